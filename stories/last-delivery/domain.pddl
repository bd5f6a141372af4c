; THE LAST DELIVERY: the rules of the world.
;
; Every ending needs the same three things: Eutimia must
; agree to go, she must have something to ride, and Fermin
; must have saved what he can of the bell. Each can come
; about in more than one way. The player opens some ways
; and shuts others, and the other characters take the
; shortest that is left.
;
; An action belongs to its first parameter.

(define (domain last-delivery)
  (:requirements :strips :typing :equality :negative-preconditions
                 :disjunctive-preconditions :quantified-preconditions
                 :conditional-effects :derived-predicates)

  (:types
    place person thing - object
    postwoman widow sexton engineer - person
    paper load - thing)

  ; In each round the other characters act in this order.
  (:constants
    amparo - postwoman
    eutimia - widow
    fermin - sexton
    arrieta - engineer
    square post-office church kitchen - place
    blank-sheet forgery eviction-order - paper
    drawer pen mule bell clapper - thing)

  ; The reader sees a fact only when its first argument is
  ; in sight. What Amparo must remember wherever she goes
  ; therefore has her first.
  (:predicates
    (at ?what - object ?where - place)
    (path ?from ?to - place)
    (in ?what ?container - thing)
    (open ?container - thing)
    (has ?who - person ?what - thing)
    (visited ?who - postwoman ?where - place)
    (knows-waterline ?who - postwoman)
    ; no more wandering about the village
    (committed ?who - postwoman)
    (delivered ?who - postwoman ?what - paper)
    (said-no-post ?who - postwoman)
    (refused ?who - postwoman)
    (offered-barn ?who - postwoman)
    (confessed ?who - postwoman)
    (turned-back ?who - postwoman)
    (departed ?who - postwoman)
    (willing ?who - widow)
    (has-ride ?who - widow)
    (content ?who - sexton)
    (water-rising)
    (bag-empty ?who - postwoman)
    (has-spoken ?who - postwoman)
    (all-gathered ?where - place))

  ; DERIVED FACTS
  ; No action sets these. Each is true exactly when its
  ; definition is.

  (:derived (bag-empty ?who - postwoman)
    (not (exists (?what - paper) (has ?who ?what))))

  ; A blank sheet does not count, so reading from it is a
  ; dead end.
  (:derived (has-spoken ?who - postwoman)
    (or (offered-barn ?who)
        (refused ?who)
        (exists (?what - paper)
          (and (delivered ?who ?what) (not (= ?what blank-sheet))))))

  (:derived (all-gathered ?where - place)
    (and (has-ride eutimia) (content fermin)
         (forall (?who - person) (at ?who ?where))
         (forall (?what - load) (at ?what ?where))))

  ; AMPARO, ABOUT THE VILLAGE

  ; What is "in" something stays out of sight until that
  ; thing is "open".
  (:action open-drawer
    :parameters (?who - postwoman)
    :precondition (and (at ?who post-office) (not (open drawer)))
    :effect (open drawer))

  (:action take
    :parameters (?who - postwoman ?what - paper)
    :precondition (and (at ?who post-office) (open drawer) (in ?what drawer) (bag-empty ?who))
    :effect (and (has ?who ?what) (not (in ?what drawer))))

  (:action put-back
    :parameters (?who - postwoman ?what - paper)
    :precondition (and (at ?who post-office) (has ?who ?what))
    :effect (and (in ?what drawer) (not (has ?who ?what))))

  (:action borrow-pen
    :parameters (?who - postwoman)
    :precondition (and (at ?who square) (not (committed ?who))
                       (has ?who blank-sheet) (has arrieta pen))
    :effect (and (has ?who pen) (not (has arrieta pen))))

  (:action forge
    :parameters (?who - postwoman)
    :precondition (and (at ?who square) (not (committed ?who))
                       (has ?who blank-sheet) (has ?who pen))
    :effect (and (has ?who forgery) (not (has ?who blank-sheet))))

  (:action look-through-level
    :parameters (?who - postwoman)
    :precondition (and (at ?who square) (not (committed ?who)) (not (knows-waterline ?who)))
    :effect (knows-waterline ?who))

  (:action claim-mule
    :parameters (?who - postwoman)
    :precondition (and (at ?who church) (at mule church))
    :effect (and (has ?who mule) (not (at mule church))))

  ; AMPARO, AT EUTIMIA'S TABLE

  (:action read-out
    :parameters (?who - postwoman ?what - paper)
    :precondition (and (at ?who kitchen) (has ?who ?what) (not (has-spoken ?who))
                       (or (not (committed ?who)) (= ?what eviction-order)))
    :effect (and (delivered ?who ?what) (not (has ?who ?what)) (committed ?who)))

  (:action offer-barn
    :parameters (?who - postwoman)
    :precondition (and (at ?who kitchen) (not (committed ?who))
                       (knows-waterline ?who) (has ?who mule))
    :effect (and (offered-barn ?who) (committed ?who)))

  (:action say-no-post
    :parameters (?who - postwoman)
    :precondition (and (at ?who kitchen) (not (committed ?who)))
    :effect (and (said-no-post ?who) (committed ?who)))

  (:action refuse
    :parameters (?who - postwoman)
    :precondition (has ?who eviction-order)
    :effect (and (refused ?who) (not (has ?who eviction-order))))

  ; AMPARO, COMING AND GOING

  (:action walk
    :parameters (?who - postwoman ?from ?to - place)
    :precondition (and (at ?who ?from) (path ?from ?to) (not (committed ?who)))
    :effect (and (at ?who ?to) (not (at ?who ?from)) (visited ?who ?from)))

  (:action abandon-round
    :parameters (?who - postwoman)
    :precondition (and (at ?who square) (not (committed ?who))
                       (bag-empty ?who) (not (has ?who mule)))
    :effect (committed ?who))

  (:action carry-out
    :parameters (?who - postwoman ?what - load)
    :precondition (and (at ?who kitchen) (at ?what kitchen) (willing eutimia))
    :effect (and (at ?who square) (not (at ?who kitchen))
                 (at ?what square) (not (at ?what kitchen))))

  (:action confess
    :parameters (?who - postwoman)
    :precondition (and (all-gathered square) (delivered ?who forgery) (not (confessed ?who)))
    :effect (confessed ?who))

  (:action depart
    :parameters (?who - postwoman)
    :precondition (all-gathered square)
    :effect (departed ?who))

  ; Nothing brings her back from this, so it is a dead
  ; end.
  (:action turn-back
    :parameters (?who - postwoman)
    :precondition (all-gathered square)
    :effect (and (turned-back ?who) (not (at ?who square)) (at ?who post-office)))

  ; THE DIRECTOR
  ; An action with no parameters belongs to nobody in the
  ; story. This one also clears away facts that no longer
  ; matter, so that playthroughs which differ only in
  ; those facts join up again in the graph.

  (:action close-sluices
    :parameters ()
    :precondition (and (has-spoken amparo) (not (water-rising)))
    :effect (and (water-rising)
                 (not (knows-waterline amparo)) (not (open drawer))
                 (not (has amparo pen)) (not (has arrieta pen))
                 (forall (?where - place) (not (visited amparo ?where)))
                 (forall (?what - paper) (and (not (in ?what drawer)) (not (has amparo ?what))))))

  ; EUTIMIA

  (:action answer
    :parameters (?who - widow)
    :precondition (and (water-rising) (not (refused amparo)) (not (willing ?who)))
    :effect (willing ?who))

  ; A "when" is an effect that happens only if its
  ; condition holds.
  (:action leave-home
    :parameters (?who - widow)
    :precondition (and (willing ?who) (at ?who kitchen) (at amparo square))
    :effect (and (at ?who square) (not (at ?who kitchen))
                 (when (has amparo mule) (has-ride ?who))
                 (when (at arrieta kitchen)
                   (and (at arrieta square) (not (at arrieta kitchen))))))

  ; FERMIN: the whole bell if he has the mule, and the
  ; clapper if he has not.

  (:action haul-bell
    :parameters (?who - sexton)
    :precondition (and (water-rising) (at mule church))
    :effect (and (content ?who)
                 (at ?who square) (not (at ?who church))
                 (at mule square) (not (at mule church))
                 (at bell square) (not (at bell church))))

  (:action unhook-clapper
    :parameters (?who - sexton)
    :precondition (and (has amparo mule) (not (content ?who)))
    :effect (and (content ?who) (has ?who clapper)))

  (:action fetch
    :parameters (?who - sexton ?what - load)
    :precondition (and (content ?who) (at eutimia square) (at ?what kitchen))
    :effect (and (at ?what square) (not (at ?what kitchen))
                 (at ?who square) (not (at ?who church))))

  ; ARRIETA

  (:action offer-pen
    :parameters (?who - engineer)
    :precondition (and (at amparo square) (not (committed amparo))
                       (has amparo blank-sheet) (has ?who pen))
    :effect (and (has amparo pen) (not (has ?who pen))))

  (:action bring-order
    :parameters (?who - engineer)
    :precondition (and (said-no-post amparo) (has ?who eviction-order))
    :effect (and (at ?who kitchen) (not (at ?who square))
                 (has amparo eviction-order) (not (has ?who eviction-order))))

  (:action confide
    :parameters (?who - engineer)
    :precondition (and (water-rising) (refused amparo) (not (willing eutimia)))
    :effect (willing eutimia))

  (:action make-room
    :parameters (?who - engineer)
    :precondition (and (at ?who square) (at eutimia square) (not (has-ride eutimia)))
    :effect (has-ride eutimia)))
