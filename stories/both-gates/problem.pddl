; PLEASE CLOSE BOTH GATES: how the evening starts, and how
; it may end.

(define (problem annual-general-meeting)
  (:domain both-gates)

  (:objects ground-floor first-floor - floor)

  (:init
    (below ground-floor first-floor)
    (below first-floor second-floor)
    (below second-floor terrace)

    (at lift ground-floor)
    (at kamath ground-floor)
    (at shanta ground-floor)
    (at pinto first-floor)
    (at batliwala second-floor)

    (frail batliwala)
    (gallant pinto))

  ; Any one of these ends the story. story.xml looks at
  ; the rest of the world, such as who is fond of the
  ; lift, to tell which ending it is.
  (:goal
    (or (votes-counted)
        (spoken proposal)
        (spoken amendment)
        (spoken withdrawal)
        (gone-down lift))))
