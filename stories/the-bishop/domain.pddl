; THE WHEREABOUTS OF THE BISHOP: event revision.
;
; A tortoise goes to bed out of sight, and the player
; sends the beds away one by one. Under "accommodate" he
; is wherever he first crawled, and may go with it.
; "event-revision" then finds another past that gives
; the same pages: he crawled somewhere else. It fails
; only when no unsearched bed is left.

(define (domain the-bishop)
  (:requirements :strips :typing :negative-preconditions
                 :equality :disjunctive-preconditions
                 :conditional-effects)

  (:types
    place person tortoise load - object
    clerk friend - person)

  (:constants
    teitur - clerk
    sigga - friend
    bishop - tortoise
    storeroom - place)

  (:predicates
    (at ?what - object ?where - place)
    (in ?who - tortoise ?load - load)
    (has ?who - person ?what - tortoise)
    (ajar ?load - load)
    (gone ?load - load)
    (ready ?who - clerk)
    (busy ?who - clerk)
    (sworn ?who - clerk)
    (accredited ?who - tortoise))

  ; THE BISHOP
  ; The player is in the courtyard, so no page shows
  ; this. That is what leaves it open to revision.

  (:action crawl-into
    :parameters (?who - tortoise ?load - load)
    :precondition (and (at ?who storeroom) (ajar ?load)
                       (not (busy teitur)))
    :effect (and (in ?who ?load)
                 (not (at ?who storeroom))))

  ; THE CLERK

  (:action promise
    :parameters (?who - clerk ?whom - friend)
    :precondition (and (= ?whom sigga) (not (ready ?who)))
    :effect (and (ready ?who) (sworn ?who)))

  (:action warn
    :parameters (?who - clerk ?whom - friend)
    :precondition (and (= ?whom sigga) (not (ready ?who)))
    :effect (ready ?who))

  ; Sending a load off shows nothing of what is in it,
  ; so it rules out no past.
  (:action send-off
    :parameters (?who - clerk ?load - load)
    :precondition (and (ready ?who) (not (gone ?load))
                       (not (has ?who bishop)))
    :effect (and (gone ?load) (busy ?who)))

  ; Searching does. Whatever it shows is true for good.
  (:action search
    :parameters (?who - clerk ?load - load)
    :precondition (and (busy ?who) (not (gone ?load))
                       (not (has ?who bishop)))
    :effect (and (gone ?load)
                 (when (in bishop ?load)
                   (has ?who bishop))))

  ; Both of these forget which loads went, so that the
  ; branches of the graph join up again.
  (:action give
    :parameters (?who - clerk ?what - tortoise
                 ?whom - friend)
    :precondition (has ?who ?what)
    :effect (and (has ?whom ?what) (not (has ?who ?what))
                 (forall (?load - load)
                   (and (gone ?load)
                        (not (in ?what ?load))))))

  (:action accredit
    :parameters (?who - clerk ?what - tortoise)
    :precondition (has ?who ?what)
    :effect (and (accredited ?what)
                 (forall (?load - load)
                   (and (gone ?load)
                        (not (in ?what ?load)))))))
