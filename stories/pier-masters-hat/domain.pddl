; A mystery as a web of clues. The problem says where each lies and which others it needs, and the
; type of a clue says how it is got. Nothing that the player does can be regretted: a wrong guess
; is only one more thing known.
(define (domain pier-masters-hat)
  (:requirements :adl)
  (:types sight question thing device guess theory book scene - clue
          assessor place notice record clue)
  (:constants you - assessor)
  (:predicates
    (at ?who - assessor ?where - place)
    (way ?from ?to - place)
    (barred ?where - place)
    ; Mr Tibbs has three questions before he lets anyone through.
    (carded ?who - assessor)
    (sounded ?who - assessor)
    (admitted ?who - assessor)
    (knows ?who - assessor ?clue - clue)
    (lies ?clue - clue ?where - place)
    (hangs ?notice - notice ?where - place)
    (needs ?clue ?other - clue)
    ; A wrong guess is no longer offered once the right one has been made.
    (settled-by ?clue ?other - clue)
    (spoilt ?clue - clue)
    ; What the director may do
    (may-hint ?clue - clue)
    (may-spell-out ?clue - clue)
    (may-happen ?clue - clue)
    (may-spoil ?clue - clue)
    (may-bar ?where ?from - place))

  ; The player

  (:action own-to
    :parameters (?who - assessor ?record - record)
    :precondition (not (carded ?who))
    :effect (carded ?who))

  (:action suppose
    :parameters (?who - assessor ?theory - theory)
    :precondition (and (carded ?who) (not (sounded ?who)))
    :effect (and (sounded ?who) (knows ?who ?theory)))

  (:action lend
    :parameters (?who - assessor ?book - book)
    :precondition (and (sounded ?who) (not (admitted ?who)))
    :effect (and (admitted ?who) (knows ?who ?book)))

  (:action examine
    :parameters (?who - assessor ?clue - sight)
    :precondition (and (admitted ?who) (not (knows ?who ?clue)) (not (spoilt ?clue))
                       (forall (?c - clue) (imply (needs ?clue ?c) (knows ?who ?c)))
                       (exists (?p - place) (and (lies ?clue ?p) (at ?who ?p))))
    :effect (knows ?who ?clue))

  (:action ask
    :parameters (?who - assessor ?clue - question)
    :precondition (and (admitted ?who) (not (knows ?who ?clue)) (not (spoilt ?clue))
                       (forall (?c - clue) (imply (needs ?clue ?c) (knows ?who ?c)))
                       (exists (?p - place) (and (lies ?clue ?p) (at ?who ?p))))
    :effect (knows ?who ?clue))

  (:action take
    :parameters (?who - assessor ?clue - thing)
    :precondition (and (admitted ?who) (not (knows ?who ?clue)) (not (spoilt ?clue))
                       (forall (?c - clue) (imply (needs ?clue ?c) (knows ?who ?c)))
                       (exists (?p - place) (and (lies ?clue ?p) (at ?who ?p))))
    :effect (knows ?who ?clue))

  (:action work
    :parameters (?who - assessor ?clue - device)
    :precondition (and (admitted ?who) (not (knows ?who ?clue)) (not (spoilt ?clue))
                       (forall (?c - clue) (imply (needs ?clue ?c) (knows ?who ?c)))
                       (exists (?p - place) (and (lies ?clue ?p) (at ?who ?p))))
    :effect (knows ?who ?clue))

  (:action venture
    :parameters (?who - assessor ?clue - guess)
    :precondition (and (admitted ?who) (not (knows ?who ?clue)) (not (spoilt ?clue))
                       (forall (?c - clue) (imply (needs ?clue ?c) (knows ?who ?c)))
                       (forall (?c - clue) (imply (settled-by ?clue ?c) (not (knows ?who ?c))))
                       (exists (?p - place) (and (lies ?clue ?p) (at ?who ?p))))
    :effect (knows ?who ?clue))

  (:action read
    :parameters (?who - assessor ?notice - notice)
    :precondition (and (admitted ?who) (exists (?p - place) (and (hangs ?notice ?p) (at ?who ?p))))
    :effect (and))

  (:action go
    :parameters (?who - assessor ?from ?to - place)
    :precondition (and (admitted ?who) (at ?who ?from) (or (way ?from ?to) (way ?to ?from))
                       (not (barred ?to)))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))

  (:action consult
    :parameters (?who - assessor)
    :precondition (admitted ?who)
    :effect (and))

  ; The director

  (:action hint
    :parameters (?clue - clue)
    :precondition (and (may-hint ?clue)
                       (admitted you) (not (knows you ?clue)) (not (spoilt ?clue))
                       (forall (?c - clue) (imply (needs ?clue ?c) (knows you ?c))))
    :effect (and))

  (:action spell-out
    :parameters (?clue - clue)
    :precondition (and (may-spell-out ?clue)
                       (admitted you) (not (knows you ?clue)) (not (spoilt ?clue))
                       (forall (?c - clue) (imply (needs ?clue ?c) (knows you ?c))))
    :effect (and))

  (:action happen
    :parameters (?clue - clue)
    :precondition (and (may-happen ?clue)
                       (admitted you) (not (knows you ?clue)) (not (spoilt ?clue))
                       (forall (?c - clue) (imply (needs ?clue ?c) (knows you ?c)))
                       (exists (?p - place) (and (lies ?clue ?p) (at you ?p))))
    :effect (knows you ?clue))

  (:action spoil
    :parameters (?clue - clue)
    :precondition (and (may-spoil ?clue)
                       (admitted you) (not (knows you ?clue)) (not (spoilt ?clue))
                       (forall (?c - clue) (imply (needs ?clue ?c) (knows you ?c)))
                       (exists (?p - place) (and (lies ?clue ?p) (at you ?p))))
    :effect (spoilt ?clue))

  (:action bar
    :parameters (?where - place)
    :precondition (and (not (barred ?where))
                       (exists (?from - place) (and (may-bar ?where ?from) (at you ?from))))
    :effect (barred ?where))

  (:action unbar
    :parameters (?where - place)
    :precondition (barred ?where)
    :effect (not (barred ?where))))
