(define (problem town) (:domain raid)
  (:objects ada bo - character inn quay - place pike - item town raiders - faction)
  (:init (path inn quay) (sister ada bo)))
