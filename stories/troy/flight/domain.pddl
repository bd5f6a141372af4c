; Streets that may be on fire by the time one reaches them.
(define (domain troy-flight)
  (:requirements :adl)
  (:types character place)
  (:predicates
    (at ?who - character ?where - place)
    (road ?from ?to - place)
    (ablaze ?where - place)
    (lame ?who - character)
    (bearing ?who ?whom - character)
    (sought ?who - character))

  (:action hurry
    :parameters (?who - character ?from ?to - place)
    :precondition (and (at ?who ?from) (not (lame ?who)) (not (ablaze ?to))
      (or (road ?from ?to) (road ?to ?from)))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))

  (:action shoulder
    :parameters (?who ?whom - character ?where - place)
    :precondition (and (at ?who ?where) (at ?whom ?where) (lame ?whom) (not (lame ?who)))
    :effect (and (not (at ?whom ?where)) (bearing ?who ?whom)))

  (:action kindle
    :parameters (?who - character ?from ?to - place)
    :precondition (and (at ?who ?from) (road ?to ?from))
    :effect (ablaze ?to))

  ; Going back for someone, wherever they were left.
  (:action seek
    :parameters (?who ?whom - character ?where - place)
    :precondition (and (at ?whom ?where) (not (at ?who ?where)))
    :effect (sought ?whom)))
