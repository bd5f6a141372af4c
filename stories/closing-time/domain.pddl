; A public library, ten minutes before it shuts. Preconditions say what is possible: Mr Pavlik
; could pick up a chair at any moment. His goals, in story.xml, say when he would.
(define (domain closing-time)
  (:requirements :adl)
  (:types trainee visitor pupil caretaker - person
          place mood)
  (:constants you - trainee pavlik - visitor nadia - pupil col - caretaker
              desk table computers - place
              settled tense angry furious - mood)
  (:predicates
    (at ?who - person ?where - place)
    (beside ?a ?b - place)
    (feels ?who - visitor ?mood - mood)
    (worse ?from ?to - mood)
    ; The conversation
    (asked) (explained) (offered) (shouted)
    ; The chair
    (gripping) (heaving) (threatened) (smashed)
    ; Nadia's phone
    (phone-out) (filming)
    ; Col's round
    (upstairs) (on-the-stairs) (at-the-switches) (time-called) (dark)
    ; Ways to end
    (sent) (gone) (alarm) (hurt ?who - person)
    ; What the trainee has shown. No precondition reads these.
    (crowded) (commanded) (presumed) (grappled))

  ; The trainee

  (:action step
    :parameters (?who - trainee ?from ?to - place)
    :precondition (and (at ?who ?from) (beside ?from ?to) (not (= ?to computers)))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))

  (:action close-in
    :parameters (?who - trainee ?from ?to - mood)
    :precondition (and (at ?who table) (at pavlik computers) (feels pavlik ?from) (worse ?from ?to))
    :effect (and (not (at ?who table)) (at ?who computers) (crowded)
                 (not (feels pavlik ?from)) (feels pavlik ?to)))

  (:action ask
    :parameters (?who - trainee)
    :precondition (and (not (at ?who desk)) (not (asked)))
    :effect (asked))

  ; Anyone can be brought down from a rage. Only someone who has been heard will settle.
  (:action soften
    :parameters (?who - trainee ?from ?to - mood)
    :precondition (and (at ?who table) (feels pavlik ?from) (worse ?to ?from) (not (= ?from ?to))
                       (imply (= ?to settled) (explained)))
    :effect (and (not (feels pavlik ?from)) (feels pavlik ?to)))

  (:action put-off
    :parameters (?who - trainee ?from ?to - mood)
    :precondition (and (not (explained)) (not (gripping)) (feels pavlik ?from) (worse ?from ?to))
    :effect (and (presumed) (not (feels pavlik ?from)) (feels pavlik ?to)))

  (:action command
    :parameters (?who - trainee ?from ?to - mood)
    :precondition (and (at pavlik computers) (feels pavlik ?from) (worse ?from ?to))
    :effect (and (commanded) (not (feels pavlik ?from)) (feels pavlik ?to)))

  (:action offer
    :parameters (?who - trainee)
    :precondition (and (explained) (not (offered)) (not (gripping)))
    :effect (offered))

  (:action beckon
    :parameters (?who - trainee)
    :precondition (at nadia computers)
    :effect (and (not (at nadia computers)) (at nadia desk) (not (phone-out)) (not (filming))))

  (:action radio
    :parameters (?who - trainee)
    :precondition (or (upstairs) (on-the-stairs) (at-the-switches))
    :effect (and (not (upstairs)) (not (on-the-stairs)) (not (at-the-switches))
                 (not (time-called))))

  (:action grapple
    :parameters (?who - trainee)
    :precondition (and (at ?who computers) (gripping))
    :effect (and (grappled) (hurt ?who)))

  (:action press-alarm
    :parameters (?who - trainee)
    :precondition (and (at ?who desk) (at pavlik computers))
    :effect (alarm))

  ; Mr Pavlik

  (:action explain
    :parameters (?who - visitor)
    :precondition (and (asked) (not (explained)) (not (gripping))
                       (or (feels ?who tense) (feels ?who settled)))
    :effect (explained))

  (:action shout
    :parameters (?who - visitor)
    :precondition (and (at ?who computers) (not (shouted)))
    :effect (shouted))

  (:action seize-chair
    :parameters (?who - visitor)
    :precondition (and (at ?who computers) (not (gripping)) (not (smashed)))
    :effect (and (gripping) (threatened)))

  (:action heave-chair
    :parameters (?who - visitor)
    :precondition (and (gripping) (not (heaving)))
    :effect (heaving))

  (:action throw-chair
    :parameters (?who - visitor ?mood - mood)
    :precondition (and (heaving) (feels ?who ?mood))
    :effect (and (smashed) (not (gripping)) (not (heaving))
                 (not (feels ?who ?mood)) (feels ?who tense)
                 (when (at you computers) (hurt you))
                 (when (and (at nadia computers) (not (at you computers))) (hurt nadia))))

  (:action lower-chair
    :parameters (?who - visitor)
    :precondition (gripping)
    :effect (and (not (gripping)) (not (heaving))))

  (:action storm-out
    :parameters (?who - visitor)
    :precondition (and (at ?who computers) (not (gripping)))
    :effect (gone))

  (:action come-over
    :parameters (?who - visitor)
    :precondition (and (at ?who computers) (offered) (feels ?who settled) (not (gripping)))
    :effect (and (not (at ?who computers)) (at ?who desk)))

  (:action send-form
    :parameters (?who - visitor)
    :precondition (at ?who desk)
    :effect (sent))

  ; Nadia

  (:action take-out-phone
    :parameters (?who - pupil)
    :precondition (and (at ?who computers) (at pavlik computers) (not (phone-out)))
    :effect (phone-out))

  (:action film
    :parameters (?who - pupil ?from ?to - mood)
    :precondition (and (phone-out) (not (filming)) (at pavlik computers)
                       (feels pavlik ?from) (worse ?from ?to))
    :effect (and (filming) (not (feels pavlik ?from)) (feels pavlik ?to)))

  ; Col

  (:action lock-upstairs
    :parameters (?who - caretaker)
    :precondition (upstairs)
    :effect (and (not (upstairs)) (on-the-stairs)))

  (:action come-down
    :parameters (?who - caretaker)
    :precondition (on-the-stairs)
    :effect (and (not (on-the-stairs)) (at-the-switches)))

  (:action call-time
    :parameters (?who - caretaker)
    :precondition (and (at-the-switches) (not (time-called)))
    :effect (time-called))

  (:action cut-power
    :parameters (?who - caretaker ?from ?to - mood)
    :precondition (and (time-called) (at pavlik computers) (feels pavlik ?from) (worse ?from ?to))
    :effect (and (dark) (not (time-called)) (not (at-the-switches))
                 (not (feels pavlik ?from)) (feels pavlik ?to))))
