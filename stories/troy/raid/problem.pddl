(define (problem night-work)
  (:domain troy-raid)
  (:objects
    dolon odysseus - character
    ditch-side no-mans-land watch-fires thracian-lines - place)
  (:init
    (at odysseus ditch-side) (at dolon watch-fires) (horses-at thracian-lines)
    (road ditch-side no-mans-land) (road no-mans-land watch-fires)
    (road no-mans-land thracian-lines)))
