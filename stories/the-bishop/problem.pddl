; THE WHEREABOUTS OF THE BISHOP: the last morning.

(define (problem tangier)
  (:domain the-bishop)

  (:objects
    driss - friend
    courtyard - place
    sack hamper crate - load)

  (:init
    (at teitur courtyard)
    (at sigga courtyard)
    (at driss courtyard)
    (at bishop storeroom)

    ; The crate is nailed shut. A <start> in story.xml
    ; loosens a slat, for when no history will serve
    ; and the beginning itself must be revised.
    (ajar sack)
    (ajar hamper))

  (:goal
    (or (has sigga bishop)
        (has driss bishop)
        (accredited bishop))))
