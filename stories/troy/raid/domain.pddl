; Two spies in the dark.
(define (domain troy-raid)
  (:requirements :adl)
  (:types character place)
  (:predicates
    (at ?who - character ?where - place)
    (road ?from ?to - place)
    (horses-at ?where - place)
    (held ?who - character)
    (scouted ?who - character)
    (stampeded)
    (dead ?who - character))

  (:action creep
    :parameters (?who - character ?from ?to - place)
    :precondition (and (at ?who ?from) (not (held ?who)) (or (road ?from ?to) (road ?to ?from)))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))

  (:action pounce
    :parameters (?who ?whom - character ?where - place)
    :precondition (and (at ?who ?where) (at ?whom ?where) (not (= ?who ?whom)) (not (held ?who)))
    :effect (held ?whom))

  (:action question
    :parameters (?who ?whom - character ?where - place)
    :precondition (and (at ?who ?where) (at ?whom ?where) (held ?whom) (not (held ?who)))
    :effect (scouted ?who))

  (:action silence
    :parameters (?who ?whom - character ?where - place)
    :precondition (and (at ?who ?where) (at ?whom ?where) (held ?whom) (not (held ?who)))
    :effect (dead ?whom))

  (:action stampede
    :parameters (?who - character ?where - place)
    :precondition (and (at ?who ?where) (horses-at ?where) (scouted ?who))
    :effect (stampeded)))
