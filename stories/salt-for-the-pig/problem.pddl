(define (problem martinmas)
  (:domain salt-for-the-pig)
  (:init
    (at you farm) (at sabeth market) (at wat market) (at hob cross)
    (has you penny) (has sabeth salt)
    (road cross market) (road market cross)
    (road cross kiln) (road kiln cross)
    (road kiln market) (road market kiln)
    (footpath farm cross) (footpath cross farm)
    ; The scree can be slid down, but not climbed.
    (footpath kiln farm)
    (lair cross) (lair kiln))
  (:goal (or (and (at you farm) (has you salt)) (caught you) (given-up you))))
