(define (problem night) (:domain lodge) (:objects player - person)
  (:init (at player hall) (at clerk hall) (door hall study) (door hall cellar)
    (lies key hall) (lies diary study) (lies letter study) (lies map cellar))
  (:goal (rich player)))
