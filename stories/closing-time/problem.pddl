(define (problem ten-to-eight)
  (:domain closing-time)
  (:init
    (at you desk) (at pavlik computers) (at nadia computers) (upstairs)
    (feels pavlik tense)
    (beside desk table) (beside table desk) (beside table computers) (beside computers table)
    (worse settled tense) (worse tense angry) (worse angry furious) (worse furious furious))
  (:goal (or (sent) (gone) (alarm) (hurt you) (hurt nadia))))
