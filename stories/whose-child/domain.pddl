; WHOSE CHILD IS MARISOL?: superposition.
;
; Any of three men may be the father, and the player
; will write two of them out. The shortest plan has
; Fito read the name at once, so "perceptual" lets him.
; Two times in three it then needs another father, and
; no revision can unsay what went out on the air.
;
; "superposition" weighs a page before showing it. It
; has Fito sell soap, which is slower, and so keeps all
; three worlds until the player has left only one.

(define (domain whose-child)
  (:requirements :strips :typing :negative-preconditions
                 :disjunctive-preconditions
                 :existential-preconditions :equality
                 :derived-predicates)

  (:types technician announcer man scene - object)

  (:constants fito - announcer)

  (:predicates
    (father ?who - man)
    (named ?who - man)
    (dead ?who - man)
    (welcome ?who - man)
    (banished ?who - man)
    (playing ?what - scene)
    (stalling ?who - announcer)
    (on-air)
    (secret-out)
    (one-left))

  (:derived (on-air)
    (exists (?what - scene) (playing ?what)))

  (:derived (secret-out)
    (exists (?who - man) (named ?who)))

  (:derived (one-left)
    (exists (?one ?other - man)
      (and (dead ?one) (dead ?other)
           (not (= ?one ?other)))))

  ; FITO
  ; The play cannot go on until he has done one of these.

  ; One step, once. But it shows who the father is.
  (:action name
    :parameters (?who - announcer ?whom - man)
    :precondition (and (on-air) (father ?whom)
                       (not (secret-out))
                       (not (stalling ?who)))
    :effect (named ?whom))

  ; A step before every death. But it shows nothing.
  (:action sell-soap
    :parameters (?who - announcer)
    :precondition (and (on-air) (not (one-left))
                       (not (secret-out))
                       (not (stalling ?who)))
    :effect (stalling ?who))

  ; THE SOUND EFFECTS

  (:action open-with
    :parameters (?who - technician ?what - scene)
    :precondition (not (on-air))
    :effect (playing ?what))

  (:action kill
    :parameters (?who - technician ?whom - man)
    :precondition (and (or (secret-out) (stalling fito))
                       (not (one-left)) (not (dead ?whom)))
    :effect (and (dead ?whom) (not (stalling fito))))

  (:action let-in
    :parameters (?who - technician ?whom - man)
    :precondition (and (one-left) (named ?whom)
                       (not (dead ?whom)))
    :effect (welcome ?whom))

  (:action shut-out
    :parameters (?who - technician ?whom - man)
    :precondition (and (one-left) (named ?whom)
                       (not (dead ?whom)))
    :effect (banished ?whom))

  ; The one dead end that no manager can prevent.
  (:action finish-off
    :parameters (?who - technician ?whom - man)
    :precondition (and (one-left) (named ?whom)
                       (not (dead ?whom)))
    :effect (dead ?whom)))
