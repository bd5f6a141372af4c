; BAR 177: the rules of the world.
;
; This file says what can happen. problem.pddl says how
; things start and how they may end, and suggests some
; first edits. story.xml holds the words. A semicolon
; starts a comment, and a name with a ? is a blank to fill
; in.

(define (domain bar-177)
  (:requirements :strips :typing :negative-preconditions :disjunctive-preconditions)

  ; The kinds of thing. "a b - c" means that a and b are
  ; kinds of c.
  (:types
    place person thing - object
    musician stage-manager - person
    instrument garment container - thing)

  ; The things that the rules below mention by name.
  (:constants
    player - musician
    pub band-room platform - place
    cymbals - instrument
    tailcoat - garment
    flight-case - container)

  ; The facts that can be true. Whatever is not stated is
  ; false.
  (:predicates
    (at ?what - object ?where - place)
    (way ?from ?to - place)
    (in ?what - thing ?box - container)
    (open ?box - container)
    (forced ?box - container)
    (has ?who - person ?what - thing)
    (hands-full ?who - musician)
    (settled-in ?who - musician)
    (struck ?who - person ?what - instrument)
    (held-back ?who - musician)
    (bar-gone))

  ; WHAT YOU CAN DO
  ; An action belongs to its first parameter. It is
  ; offered as a choice whenever its :precondition is
  ; true, and its :effect is what changes.

  (:action put-on
    :parameters (?who - musician ?coat - garment ?here - place)
    :precondition (and (at ?who ?here) (at ?coat ?here))
    :effect (and (has ?who ?coat) (not (at ?coat ?here))))

  (:action pick-up
    :parameters (?who - musician ?what - instrument ?here - place)
    :precondition (and (at ?who ?here) (at ?what ?here) (not (hands-full ?who)))
    :effect (and (has ?who ?what) (hands-full ?who) (not (at ?what ?here))))

  ; The key is in the tailcoat.
  (:action unlock
    :parameters (?who - musician)
    :precondition (and (at ?who band-room) (has ?who tailcoat)
                       (not (hands-full ?who)) (not (open flight-case)))
    :effect (open flight-case))

  (:action take-out
    :parameters (?who - musician ?what - instrument)
    :precondition (and (at ?who band-room) (not (hands-full ?who))
                       (in ?what flight-case) (open flight-case))
    :effect (and (has ?who ?what) (hands-full ?who) (not (in ?what flight-case))))

  (:action go
    :parameters (?who - musician ?from ?to - place)
    :precondition (and (at ?who ?from) (way ?from ?to) (not (settled-in ?who)))
    :effect (and (at ?who ?to) (not (at ?who ?from))))

  (:action give-up
    :parameters (?who - musician ?what - instrument)
    :precondition (and (at ?who band-room) (has ?who ?what) (in cymbals flight-case))
    :effect (and (not (has ?who ?what)) (not (hands-full ?who))))

  ; Once you are settled in you cannot go anywhere, so no
  ; ending is in reach. That is all it takes to make a
  ; dead end.
  (:action stay-for-another
    :parameters (?who - musician)
    :precondition (and (at ?who pub) (not (settled-in ?who)))
    :effect (settled-in ?who))

  (:action strike
    :parameters (?who - musician ?what - instrument)
    :precondition (and (at ?who platform) (has ?who ?what) (not (bar-gone)))
    :effect (and (struck ?who ?what) (bar-gone)))

  (:action hold-back
    :parameters (?who - musician)
    :precondition (and (at ?who platform) (hands-full ?who) (not (bar-gone)))
    :effect (and (held-back ?who) (bar-gone)))

  ; WHAT DILYS CAN DO
  ; Nothing here says when. She acts only if it brings an
  ; ending nearer, so she leaves the lock alone if you
  ; turn up with something else to hit.

  (:action force-lock
    :parameters (?who - stage-manager)
    :precondition (and (not (open flight-case))
                       (or (at player platform)
                           (and (at player band-room) (not (has player tailcoat)))))
    :effect (and (open flight-case) (forced flight-case)))

  (:action step-in
    :parameters (?who - stage-manager)
    :precondition (and (at player platform) (not (hands-full player))
                       (in cymbals flight-case) (open flight-case))
    :effect (and (at ?who platform) (not (at ?who band-room))
                 (has ?who cymbals) (not (in cymbals flight-case))
                 (struck ?who cymbals) (bar-gone))))
