; The rules: what can be true, and what can be done.
; A semicolon starts a comment.

(define (domain my-story)
  (:requirements :strips :typing :negative-preconditions)

  ; The kinds of thing in your story.
  (:types person)

  ; The facts that can be true. A name with a ? is a blank
  ; to fill in.
  (:predicates
    (begun ?who - person))

  ; An action is offered as a choice while its
  ; :precondition is true. Its :effect is what changes.
  (:action begin
    :parameters (?who - person)
    :precondition (not (begun ?who))
    :effect (begun ?who)))
