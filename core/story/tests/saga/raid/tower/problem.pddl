(define (problem top) (:domain tower)
  (:objects beacon - thing cyrus ada - character)
  (:init (awake cyrus)))
