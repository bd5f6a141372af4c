; A mission to a duke's court: five characters, nine places and fourteen actions.
(define (domain court)
  (:requirements :adl)
  (:types character place thing)
  (:constants
    envoy consul steward pilot duke - character
    lodge garden library tower hall kitchen stable dock isle - place
    chart gift seal - thing)
  (:predicates
    (at ?a - character ?p - place) (aboard ?a - character)
    (lies ?t - thing ?p - place) (has ?a - character ?t - thing)
    (advised ?a - character) (aloof ?a - character) (fed ?a - character) (merry ?a - character)
    (greeted ?a ?b - character) (shown ?a ?b - character)
    (hired ?a ?b - character) (allied ?a ?b - character))

  (:action walk :parameters (?a - character ?from ?to - place)
    :precondition (and (at ?a ?from) (not (= ?from ?to)) (not (= ?from isle)) (not (= ?to isle)))
    :effect (and (not (at ?a ?from)) (at ?a ?to)))
  (:action board :parameters (?a - character)
    :precondition (at ?a dock) :effect (and (not (at ?a dock)) (aboard ?a)))
  (:action sail :parameters (?a - character)
    :precondition (aboard ?a) :effect (and (not (aboard ?a)) (at ?a isle)))

  (:action take :parameters (?a - character ?t - thing ?p - place)
    :precondition (and (at ?a ?p) (lies ?t ?p) (advised ?a))
    :effect (and (not (lies ?t ?p)) (has ?a ?t)))
  (:action drop :parameters (?a - character ?t - thing ?p - place)
    :precondition (and (at ?a ?p) (has ?a ?t)) :effect (and (not (has ?a ?t)) (lies ?t ?p)))
  (:action borrow :parameters (?a ?b - character ?t - thing ?p - place)
    :precondition (and (at ?a ?p) (at ?b ?p) (greeted ?a ?b) (has ?b ?t))
    :effect (and (not (has ?b ?t)) (has ?a ?t)))
  (:action give :parameters (?a ?b - character ?t - thing ?p - place)
    :precondition (and (at ?a ?p) (at ?b ?p) (greeted ?a ?b) (has ?a ?t))
    :effect (and (not (has ?a ?t)) (has ?b ?t)))

  (:action greet :parameters (?a ?b - character ?p - place)
    :precondition (and (at ?a ?p) (at ?b ?p) (not (= ?a ?b)) (or (not (aloof ?b)) (hired ?a pilot)))
    :effect (greeted ?a ?b))
  (:action consult :parameters (?a ?b - character ?p - place)
    :precondition (and (at ?a ?p) (at ?b ?p) (= ?b steward)) :effect (advised ?a))
  (:action show-chart :parameters (?a ?b - character ?p - place)
    :precondition (and (at ?a ?p) (at ?b ?p) (greeted ?a ?b) (has ?a chart)) :effect (shown ?a ?b))
  (:action hire :parameters (?a ?b - character ?p - place)
    :precondition (and (at ?a ?p) (at ?b ?p) (shown ?a ?b)) :effect (hired ?a ?b))
  (:action bargain :parameters (?a ?b - character ?p - place)
    :precondition (and (at ?a ?p) (at ?b ?p) (greeted ?a ?b) (has ?b seal)) :effect (allied ?a ?b))

  (:action eat :parameters (?a - character) :precondition (at ?a kitchen) :effect (fed ?a))
  (:action drink :parameters (?a - character) :precondition (at ?a hall) :effect (merry ?a)))
