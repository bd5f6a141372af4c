(define (domain quay)
  (:requirements :adl)
  (:types character place thing faction)
  (:constants
    ada bo cy - character
    inn lane quay tower - place
    key lamp - thing
    town raiders - faction)
  (:predicates
    (at ?a - character ?p - place) (road ?from ?to - place)
    (lies ?t - thing ?p - place) (has ?a - character ?t - thing)
    (greeted ?a ?b - character) (hired ?a ?b - character) (sparred ?a ?b - character)
    (rested ?a - character) (sang ?a - character) (snubbed ?a - character)
    (dead ?a - character) (slain ?a - character ?by - faction)
    (won-duel ?winner ?loser - character) (retreated ?f - faction))

  (:action walk :parameters (?a - character ?from ?to - place)
    :precondition (and (at ?a ?from) (or (road ?from ?to) (road ?to ?from)))
    :effect (and (not (at ?a ?from)) (at ?a ?to)))
  (:action take :parameters (?a - character ?t - thing ?p - place)
    :precondition (and (at ?a ?p) (lies ?t ?p)) :effect (and (not (lies ?t ?p)) (has ?a ?t)))
  (:action rest :parameters (?a - character) :precondition (at ?a inn) :effect (rested ?a))
  (:action sing :parameters (?a - character) :effect (sang ?a))
  (:action greet :parameters (?a ?b - character ?p - place)
    :precondition (and (at ?a ?p) (at ?b ?p) (not (= ?a ?b))) :effect (greeted ?a ?b))
  (:action hire :parameters (?a ?b - character ?p - place)
    :precondition (and (at ?a ?p) (at ?b ?p) (not (= ?a ?b))) :effect (hired ?a ?b))
  (:action spar :parameters (?a ?b - character ?p - place)
    :precondition (and (at ?a ?p) (at ?b ?p) (not (= ?a ?b))) :effect (sparred ?a ?b))
  (:action slay :parameters (?a ?b - character ?p - place)
    :precondition (and (at ?a ?p) (at ?b ?p) (not (= ?a ?b))) :effect (dead ?b)))
