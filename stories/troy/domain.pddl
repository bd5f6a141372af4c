; The world that most levels share. A deed is something that happens once. A level says who can do
; it, what they must bring and what must come first, and the characters work out the rest.
(define (domain troy)
  (:requirements :adl)
  (:types character side place thing deed)
  (:predicates
    (at ?who - character ?where - place)
    (road ?from ?to - place)
    (lies ?thing - thing ?where - place)
    (has ?who - character ?thing - thing)

    (can-do ?who - character ?deed - deed ?where - place)
    (can-meet ?who ?whom - character ?deed - deed)
    (can-ask ?who ?whom - character ?deed - deed)
    (needs ?deed - deed ?thing - thing)
    (after ?deed ?earlier - deed)
    (fatal ?deed - deed ?victim - character)
    (escorts ?who ?whom - character ?to - place ?once - deed)
    (foes ?who ?whom - character)
    (haunts ?who - character ?where - place)

    (asked ?who - character ?deed - deed)
    (done ?deed - deed)
    (refused ?deed - deed)
    (settled ?deed - deed) ; done or refused
    (fought ?who ?whom - character)
    (passed-time ?who - character)
    (dead ?who - character))

  (:action go
    :parameters (?who - character ?from ?to - place)
    :precondition (and (at ?who ?from) (or (road ?from ?to) (road ?to ?from)))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))

  (:action lead
    :parameters (?who ?whom - character ?from ?to - place)
    :precondition (and (at ?who ?from) (at ?whom ?from) (not (= ?from ?to))
      (exists (?once - deed) (and (escorts ?who ?whom ?to ?once) (done ?once))))
    :effect (and (not (at ?who ?from)) (not (at ?whom ?from)) (at ?who ?to) (at ?whom ?to)))

  (:action take
    :parameters (?who - character ?thing - thing ?where - place)
    :precondition (and (at ?who ?where) (lies ?thing ?where))
    :effect (and (not (lies ?thing ?where)) (has ?who ?thing)))

  ; A deed done alone, in its proper place.
  (:action do
    :parameters (?who - character ?deed - deed ?where - place)
    :precondition (and (can-do ?who ?deed ?where) (at ?who ?where) (not (settled ?deed))
      (forall (?thing - thing) (imply (needs ?deed ?thing) (has ?who ?thing)))
      (forall (?earlier - deed) (imply (after ?deed ?earlier) (settled ?earlier))))
    :effect (and (done ?deed) (settled ?deed)
      (when (fatal ?deed ?who) (dead ?who))))

  ; A deed done to someone, wherever they can be found.
  (:action meet
    :parameters (?who ?whom - character ?deed - deed ?where - place)
    :precondition (and (can-meet ?who ?whom ?deed) (at ?who ?where) (at ?whom ?where)
      (not (settled ?deed))
      (forall (?thing - thing) (imply (needs ?deed ?thing) (has ?who ?thing)))
      (forall (?earlier - deed) (imply (after ?deed ?earlier) (settled ?earlier))))
    :effect (and (done ?deed) (settled ?deed)
      (when (fatal ?deed ?whom) (dead ?whom))))

  ; A deed that is in someone else's gift. Being asked gives them the goal of answering.
  (:action ask
    :parameters (?who ?whom - character ?deed - deed ?where - place)
    :precondition (and (can-ask ?who ?whom ?deed) (at ?who ?where) (at ?whom ?where)
      (forall (?thing - thing) (imply (needs ?deed ?thing) (has ?who ?thing)))
      (forall (?earlier - deed) (imply (after ?deed ?earlier) (settled ?earlier))))
    :effect (asked ?whom ?deed))

  (:action grant
    :parameters (?who ?whom - character ?deed - deed ?where - place)
    :precondition (and (can-ask ?whom ?who ?deed) (asked ?who ?deed) (not (settled ?deed))
      (at ?who ?where) (at ?whom ?where))
    :effect (and (done ?deed) (settled ?deed)))

  (:action duel
    :parameters (?who ?whom - character ?where - place)
    :precondition (and (foes ?who ?whom) (at ?who ?where) (at ?whom ?where))
    :effect (fought ?who ?whom))

  (:action pass-time
    :parameters (?who - character ?where - place)
    :precondition (and (haunts ?who ?where) (at ?who ?where))
    :effect (passed-time ?who)))
