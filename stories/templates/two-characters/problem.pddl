; The situation. The reader plays the object called player,
; and sees what others do in the same place.

(define (problem two-characters-1)
  (:domain two-characters)

  (:objects
    player - traveller
    ines - pilot
    jetty - place)

  ; What is true at the start. All else is false.
  (:init
    (at player jetty)
    (at ines jetty))

  ; The story ends when this is true.
  (:goal (aboard player)))
