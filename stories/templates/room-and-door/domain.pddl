; The rules: what can be true, and what can be done.

(define (domain room-and-door)
  (:requirements :strips :typing :negative-preconditions)

  (:types person place key door)

  ; The reader sees whatever is "at" the same place, and
  ; whatever they "has".
  (:predicates
    (at ?what - object ?where - place)
    (has ?who - person ?key - key)
    (leads ?door - door ?to - place)
    (fits ?key - key ?door - door)
    (locked ?door - door))

  (:action take
    :parameters (?who - person ?key - key ?here - place)
    :precondition (and (at ?who ?here) (at ?key ?here))
    :effect (and (has ?who ?key) (not (at ?key ?here))))

  (:action unlock
    :parameters (?who - person ?door - door ?key - key ?here - place)
    :precondition (and (at ?who ?here) (at ?door ?here) (locked ?door)
                       (has ?who ?key) (fits ?key ?door))
    :effect (not (locked ?door)))

  (:action go-through
    :parameters (?who - person ?door - door ?here ?there - place)
    :precondition (and (at ?who ?here) (at ?door ?here)
                       (leads ?door ?there) (not (locked ?door)))
    :effect (and (at ?who ?there) (not (at ?who ?here))))

  ; Nothing brings the key back, so this makes a dead end.
  ; Delete it, and watch the graph change.
  (:action throw-away
    :parameters (?who - person ?key - key ?door - door)
    :precondition (and (has ?who ?key) (fits ?key ?door) (locked ?door))
    :effect (not (has ?who ?key))))
