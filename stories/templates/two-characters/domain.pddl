; The rules. An action belongs to its first parameter: the
; traveller's are the reader's choices, and the manager
; picks the pilot's, whenever they bring an ending nearer.

(define (domain two-characters)
  (:requirements :strips :typing :negative-preconditions :disjunctive-preconditions)

  (:types
    person place - object
    traveller pilot - person)

  (:predicates
    (at ?who - person ?where - place)
    (paid ?who - pilot)
    (amused ?who - pilot)
    (offended ?who - pilot)
    (ready ?who - pilot)
    (aboard ?who - traveller))

  ; WHAT YOU CAN DO

  (:action pay
    :parameters (?who - traveller ?whom - pilot)
    :precondition (and (not (paid ?whom)) (not (ready ?whom)))
    :effect (paid ?whom))

  (:action tell-joke
    :parameters (?who - traveller ?whom - pilot)
    :precondition (and (not (amused ?whom)) (not (offended ?whom)) (not (ready ?whom)))
    :effect (amused ?whom))

  (:action criticise
    :parameters (?who - traveller ?whom - pilot)
    :precondition (and (not (offended ?whom)) (not (ready ?whom)))
    :effect (offended ?whom))

  (:action board
    :parameters (?who - traveller ?whom - pilot)
    :precondition (ready ?whom)
    :effect (aboard ?who))

  ; WHAT THE PILOT CAN DO
  ; Nothing says when. To try next: give her a way to
  ; forgive you, and see whether she uses it.

  (:action start-engine
    :parameters (?who - pilot)
    :precondition (and (or (paid ?who) (amused ?who)) (not (ready ?who)))
    :effect (ready ?who)))
