; RED INK: the morning of the delivery.

(define (problem teshie)
  (:domain red-ink)

  (:objects ayele - apprentice)

  (:init
    (at ayele yard)
    (misspelt coffin)

    ; As written, all three short cuts are fatal. A
    ; revision changes the rules, never these facts.
    (fresh coffin)        (fresh model)
    (brittle coffin)      (brittle model)
    (self-locking coffin) (self-locking model))

  (:goal (accepted coffin)))
