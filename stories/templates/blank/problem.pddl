; The situation: who and what there is, how things start,
; and how they end.

(define (problem my-story-1)
  (:domain my-story)

  ; The reader plays the object called player.
  (:objects player - person)

  ; What is true at the start. All else is false.
  (:init)

  ; The story ends when this is true.
  (:goal (begun player)))
