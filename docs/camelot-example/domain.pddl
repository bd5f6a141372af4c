(define (domain forge)
  (:requirements :typing :negative-preconditions)
  (:types
    thing script - object
    position item character - thing
    location furniture entrypoint - position
    player - character
    conversation encounter - script)
  (:predicates
    (in ?what - thing ?room - location)
    (at ?what - thing ?spot - position)
    (adjacent ?exit ?entrance - entrypoint)
    (can_open ?box - furniture)
    (is_open ?box - furniture)
    (stored ?item - item ?box - furniture)
    (holds ?who - character ?item - item))

  (:action walk
    :parameters (?who - character ?spot - position ?room - location)
    :precondition (and (in ?who ?room) (at ?spot ?room))
    :effect (at ?who ?spot))
  (:action openfurniture
    :parameters (?who - character ?box - furniture ?room - location)
    :precondition (and (in ?who ?room) (at ?box ?room) (can_open ?box) (not (is_open ?box)))
    :effect (is_open ?box))
  (:action pickup
    :parameters (?who - character ?item - item ?box - furniture)
    :precondition (stored ?item ?box)
    :effect (and (not (stored ?item ?box)) (holds ?who ?item)))
  (:action instantiate_item
    :parameters (?obj - item ?box - furniture)
    :effect (stored ?obj ?box))

  (:special-action start_conversation :parameters (?who - character ?file - conversation))
  (:special-action start_encounter :parameters (?name - encounter)))
