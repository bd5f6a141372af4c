; BAR 177: how the story starts, and how it may end.
;
; Play it once, then try the four edits marked TRY and
; watch the graph.

(define (problem one-note)
  (:domain bar-177)

  ; More people, places and things. The rest are
  ; :constants in domain.pddl.
  (:objects
    dilys - stage-manager
    alley foyer - place
    lids - instrument)

  ; Everything that is true on the first page.
  (:init
    (at player pub)
    (at tailcoat pub)
    (at dilys band-room)
    (at flight-case band-room)
    (in cymbals flight-case)

    ; TRY 1: put a semicolon in front of the next line.
    ; With no dustbin lids, the graph loses every branch
    ; that carried them, and one of its endings.
    (at lids alley)

    ; TRY 2: remove the semicolon from the next line.
    ; Dilys has no lock to force, so she doesn't, and you
    ; never need the key in your tailcoat.
    ; (open flight-case)

    ; Each way leads in one direction only.
    (way pub alley)
    (way alley band-room)
    (way alley foyer)
    (way band-room platform)

    ; TRY 3: remove the semicolon from the next line. The
    ; dead ends in the foyer turn into a second route to
    ; the platform.
    ; (way foyer platform)
  )

  ; The story ends as soon as any one of these is true.
  (:goal
    (or (struck player cymbals)
        (struck player lids)
        (struck dilys cymbals)
        ; TRY 4: put a semicolon in front of the next
        ; line. You can still keep silent, but those
        ; endings turn into dead ends.
        (held-back player)
    )))
