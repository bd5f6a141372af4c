; The situation. To try next: add a second place, door and
; key here, and move the goal there. The rules need no change.

(define (problem room-and-door-1)
  (:domain room-and-door)

  (:objects
    player - person
    attic landing - place
    iron-key - key
    low-door - door)

  ; What is true at the start. All else is false.
  (:init
    (at player attic)
    (at iron-key attic)
    (at low-door attic)
    (leads low-door landing)
    (fits iron-key low-door)
    (locked low-door))

  ; The story ends when this is true.
  (:goal (at player landing)))
