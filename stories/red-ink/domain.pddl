; RED INK: domain revision.
;
; Three short cuts would each ruin the coffin, and each
; does its harm in a "when" clause. "domain-revision"
; can switch such a clause off, for everything and from
; the start: that paint never did run.
;
; But each can be tried on the model first. Once a page
; has shown a rule at work it is true for good, and the
; coffin is lost. "intervene" saves it even then, and
; contradicts itself. "remove" hides the short cuts.

(define (domain red-ink)
  (:requirements :strips :typing :negative-preconditions
                 :disjunctive-preconditions
                 :conditional-effects :derived-predicates)

  (:types place apprentice piece - object)

  (:constants
    yard junction veranda - place
    coffin model - piece)

  (:predicates
    (at ?who - apprentice ?where - place)
    (fresh ?what - piece)
    (brittle ?what - piece)
    (self-locking ?what - piece)
    (streaked ?what - piece)
    (cracked ?what - piece)
    (locked ?what - piece)
    (tested ?what - piece)
    (misspelt ?what - piece)
    (famous ?what - piece)
    (rejected ?what - piece)
    (accepted ?what - piece)
    (known ?who - apprentice)
    (sound ?what - piece))

  (:derived (sound ?what - piece)
    (not (or (streaked ?what) (cracked ?what)
             (locked ?what) (rejected ?what))))

  ; THE THREE SHORT CUTS
  ; One rule serves for both pieces. That is why what
  ; happens to the model binds the coffin.

  (:action hose
    :parameters (?who - apprentice ?what - piece)
    :precondition (and (at ?who yard) (sound coffin)
                       (not (tested ?what)))
    :effect (and (tested ?what)
                 (when (fresh ?what) (streaked ?what))))

  (:action drop
    :parameters (?who - apprentice ?what - piece)
    :precondition (and (at ?who junction) (sound coffin)
                       (not (tested ?what)))
    :effect (and (tested ?what)
                 (when (brittle ?what) (cracked ?what))))

  (:action shut
    :parameters (?who - apprentice ?what - piece)
    :precondition (and (at ?who veranda) (sound coffin)
                       (not (tested ?what)))
    :effect (and (tested ?what)
                 (when (self-locking ?what)
                   (locked ?what))))

  ; THE JOURNEY
  ; Moving on forgets the model's injuries, to keep the
  ; graph small. The manager still remembers the pages.

  (:action set-off
    :parameters (?who - apprentice)
    :precondition (and (at ?who yard) (sound coffin))
    :effect (and (at ?who junction) (not (at ?who yard))
                 (not (tested coffin))
                 (not (tested model))
                 (not (streaked model))))

  (:action correct-spelling
    :parameters (?who - apprentice)
    :precondition (and (at ?who yard) (sound coffin))
    :effect (and (not (misspelt coffin))
                 (at ?who junction) (not (at ?who yard))
                 (not (tested coffin))
                 (not (tested model))
                 (not (streaked model))))

  (:action hire-barrow
    :parameters (?who - apprentice)
    :precondition (and (at ?who junction) (sound coffin))
    :effect (and (at ?who veranda) (not (at ?who junction))
                 (not (tested coffin))
                 (not (tested model))
                 (not (cracked model))))

  (:action call-bearers
    :parameters (?who - apprentice)
    :precondition (and (at ?who junction) (sound coffin))
    :effect (and (famous coffin)
                 (at ?who veranda) (not (at ?who junction))
                 (not (tested coffin))
                 (not (tested model))
                 (not (cracked model))))

  ; THE MARKING

  (:action own-up
    :parameters (?who - apprentice)
    :precondition (and (at ?who veranda) (sound coffin))
    :effect (and (accepted coffin) (known ?who)
                 (not (tested coffin))
                 (not (tested model))
                 (not (locked model))))

  ; story.xml marks these two clauses as fixed. Paint
  ; is negotiable, but Madam can spell in every world.
  (:action present-bill
    :parameters (?who - apprentice)
    :precondition (and (at ?who veranda) (sound coffin))
    :effect (and (when (misspelt coffin) (rejected coffin))
                 (when (not (misspelt coffin))
                   (accepted coffin))
                 (not (tested coffin))
                 (not (tested model))
                 (not (locked model)))))
