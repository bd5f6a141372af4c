; THE LAST DELIVERY: how the day starts, and how it may
; end.

(define (problem valdesamo)
  (:domain last-delivery)

  (:objects
    consuls-letter - paper
    hens door - load)

  (:init
    (path square post-office) (path post-office square)
    (path square church)      (path church square)
    (path square kitchen)     (path kitchen square)

    (at amparo square)
    (at arrieta square)
    (has arrieta pen)
    (has arrieta eviction-order)

    (at drawer post-office)
    (in consuls-letter drawer)
    (in blank-sheet drawer)

    (at fermin church)
    (at bell church)
    (at mule church)

    (at eutimia kitchen)
    (at hens kitchen)
    (at door kitchen))

  ; One line for each way of getting her to go. Remove a
  ; line, and that way becomes a dead end.
  (:goal
    (or (and (departed amparo) (delivered amparo forgery))
        (and (departed amparo) (delivered amparo consuls-letter))
        (and (departed amparo) (delivered amparo eviction-order))
        (and (departed amparo) (refused amparo))
        (and (departed amparo) (offered-barn amparo)))))
