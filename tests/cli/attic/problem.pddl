(define (problem dusk) (:domain attic)
  (:objects player - person diary locket map - thing)
  (:init)
  (:goal (gone)))
