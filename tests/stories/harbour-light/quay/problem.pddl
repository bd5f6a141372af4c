(define (problem quay) (:domain harbour)
  (:objects bo ada - character quay shed loft - place)
  (:init (at ada quay) (at bo shed) (oil-at shed) (oil-at loft) (lamp-at quay)))
