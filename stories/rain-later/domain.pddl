; RAIN LATER: a game of stealth, made for the Map view.
;
; Guards are not left to the manager, who would keep them
; out of your way. Each takes one step of a fixed beat
; whenever you go or wait. Nothing else takes any time.

(define (domain rain-later)
  (:requirements :adl :derived-predicates)
  (:types person guard place thing door direction)
  (:constants
    ottoline - person
    flood-bell pie - thing
    mastiff - guard
    north south east west - direction)

  (:predicates
    (at ?what - object ?where - place)
    (has ?who - person ?what - thing)
    ; The map lays rooms out by these three.
    (way ?from ?to - place ?heading - direction)
    (stairs-up ?from ?to - place)
    (between ?door - door ?one ?other - place)
    (locked ?door - door)
    (fits ?key - thing ?door - door)
    (portable ?what - thing)
    (beat ?guard - guard ?from ?to - place)
    ; Where a guard sends you back to.
    (gatehouse ?guard - guard ?where - place)
    (asleep ?guard - guard)
    (coming ?guard - guard ?where - place)
    (meets ?guard - guard ?from ?to - place)
    (watched ?from ?to - place)
    (stopped ?who - person ?guard - guard)
    (noticed ?who - person)
    (arrested ?who - person)
    (leading ?who - person)
    (tied ?who - person)
    (player ?who - person)
    (rung ?what - thing))

  (:derived (coming ?guard - guard ?where - place)
    (and (not (asleep ?guard))
         (exists (?now - place)
           (and (at ?guard ?now) (beat ?guard ?now ?where)))))

  ; You end up in the same room, or collide in the doorway.
  (:derived (meets ?guard - guard ?from ?to - place)
    (and (or (= ?from ?to)
             (exists (?heading - direction) (way ?from ?to ?heading)))
         (or (coming ?guard ?to)
             (and (at ?guard ?to) (coming ?guard ?from)))))

  (:derived (watched ?from ?to - place)
    (exists (?guard - guard) (meets ?guard ?from ?to)))

  (:action go
    :parameters (?you - person ?from ?to - place ?heading - direction)
    :precondition
      (and (player ?you) (not (arrested ?you))
           (at ?you ?from) (way ?from ?to ?heading)
           (not (exists (?door - door)
                  (and (between ?door ?from ?to) (locked ?door)))))
    :effect
      (and (not (at ?you ?from))
           (when (not (watched ?from ?to)) (at ?you ?to))
           (when (leading ?you)
             (and (at ?you ?to)
                  (not (at ottoline ?from)) (at ottoline ?to)))
           (when (and (leading ?you) (watched ?from ?to)) (arrested ?you))
           (forall (?guard - guard) (not (stopped ?you ?guard)))
           (forall (?guard - guard ?gate - place)
             (when (and (gatehouse ?guard ?gate) (meets ?guard ?from ?to)
                        (not (leading ?you)))
               (and (stopped ?you ?guard) (noticed ?you) (at ?you ?gate))))
           (forall (?guard - guard ?a ?b - place)
             (when (and (beat ?guard ?a ?b) (at ?guard ?a))
               (and (not (at ?guard ?a)) (at ?guard ?b))))))

  (:action wait
    :parameters (?you - person ?here - place)
    :precondition (and (player ?you) (not (arrested ?you)) (at ?you ?here))
    :effect
      (and (when (and (leading ?you) (watched ?here ?here)) (arrested ?you))
           (forall (?guard - guard) (not (stopped ?you ?guard)))
           (forall (?guard - guard ?gate - place)
             (when (and (gatehouse ?guard ?gate) (meets ?guard ?here ?here)
                        (not (leading ?you)))
               (and (stopped ?you ?guard) (noticed ?you)
                    (not (at ?you ?here)) (at ?you ?gate))))
           (forall (?guard - guard ?a ?b - place)
             (when (and (beat ?guard ?a ?b) (at ?guard ?a))
               (and (not (at ?guard ?a)) (at ?guard ?b))))))

  (:action climb
    :parameters (?you - person ?from ?to - place)
    :precondition
      (and (player ?you) (at ?you ?from) (stairs-up ?from ?to)
           (not (exists (?door - door) (and (at ?door ?from) (locked ?door)))))
    :effect (and (not (at ?you ?from)) (at ?you ?to)))

  (:action take
    :parameters (?you - person ?what - thing ?here - place)
    :precondition
      (and (player ?you) (portable ?what) (at ?you ?here) (at ?what ?here))
    :effect (and (not (at ?what ?here)) (has ?you ?what)))

  (:action unlock
    :parameters (?you - person ?door - door ?key - thing ?here - place)
    :precondition
      (and (player ?you) (has ?you ?key) (fits ?key ?door) (locked ?door)
           (at ?you ?here) (at ?door ?here))
    :effect (not (locked ?door)))

  (:action unbolt
    :parameters (?you - person ?door - door ?here - place)
    :precondition
      (and (player ?you) (locked ?door) (at ?you ?here)
           (exists (?there - place) (between ?door ?here ?there)))
    :effect (not (locked ?door)))

  (:action throw
    :parameters (?you - person ?what - thing ?dog - guard)
    :precondition
      (and (player ?you) (= ?what pie) (= ?dog mastiff) (has ?you ?what)
           (exists (?here ?there - place ?heading - direction)
             (and (at ?you ?here) (way ?here ?there ?heading) (at ?dog ?there))))
    :effect (and (not (has ?you ?what)) (asleep ?dog)))

  (:action untie
    :parameters (?you ?whom - person ?here - place)
    :precondition
      (and (player ?you) (tied ?whom) (at ?you ?here) (at ?whom ?here))
    :effect (and (not (tied ?whom)) (leading ?you)))

  ; The one thing that the manager has anyone do.
  (:action ring
    :parameters (?who - person ?here - place)
    :precondition
      (and (= ?who ottoline) (at ?who ?here) (at flood-bell ?here))
    :effect (rung flood-bell)))
