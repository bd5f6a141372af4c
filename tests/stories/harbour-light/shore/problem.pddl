(define (problem shore) (:domain harbour)
  (:objects ada cy - character quay rocks - place)
  (:init (at ada quay) (at cy rocks)))
