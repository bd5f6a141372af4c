; PLEASE CLOSE BOTH GATES: the rules of the world.
;
; The player is a lift with room for two, and four people
; must reach the roof. An action belongs to its first
; parameter. The residents act only when it brings an
; ending nearer, and no ending comes without a quorum. So
; whoever the lift leaves behind finds another way up.

(define (domain both-gates)
  (:requirements :strips :typing :equality :negative-preconditions
                 :disjunctive-preconditions :quantified-preconditions
                 :conditional-effects :derived-predicates)

  (:types floor car person topic - object)

  ; In each round the residents act in this order. It
  ; matters: the first of them who is on foot is the one
  ; who ends up carrying Mrs Batliwala.
  (:constants
    lift - car
    pinto shanta kamath batliwala - person
    second-floor terrace - floor
    proposal amendment withdrawal - topic)

  ; The reader sees a fact only when its first argument is
  ; in sight. What the lift must remember wherever it goes
  ; therefore has the lift first.
  (:predicates
    (at ?what - object ?where - floor)
    (below ?lower ?upper - floor)
    (passed ?lift - car ?where - floor)
    (carrying ?lift - car ?who - person)
    (put-out ?lift - car ?who - person)
    (frail ?who - person) ; cannot climb stairs
    (gallant ?who - person) ; is glad to give up a place
    (fond ?who - person) ; would vote to keep the lift
    (has-stalled ?lift - car) ; the trick works only once
    (stalled ?lift - car)
    ; stalled, and nobody has spoken yet
    (silence ?lift - car)
    (burnt-out ?lift - car)
    (overloaded ?lift - car)
    ; somebody has something to say
    (brewing ?what - topic)
    (raining ?where - floor)
    (sheltering ?lift - car)
    (rope-shown ?lift - car)
    (gone-down ?lift - car)
    (spoken ?what - topic)
    (votes-counted)
    (full ?lift - car)
    (running ?lift - car)
    (quorum ?where - floor)
    (undecided ?lift - car)
    (majority ?lift - car))

  ; DERIVED FACTS
  ; No action sets these. Each is true exactly when its
  ; definition is.

  (:derived (full ?lift - car)
    (exists (?one ?other - person)
      (and (carrying ?lift ?one) (carrying ?lift ?other) (not (= ?one ?other)))))

  (:derived (running ?lift - car)
    (and (not (burnt-out ?lift)) (not (overloaded ?lift))))

  (:derived (quorum ?where - floor)
    (forall (?who - person) (at ?who ?where)))

  (:derived (undecided ?lift - car)
    (and (quorum terrace) (raining terrace)
         (not (sheltering ?lift)) (not (rope-shown ?lift)) (not (gone-down ?lift))))

  ; Mr Kamath has the casting vote, so it takes all three
  ; of the others.
  (:derived (majority ?lift - car)
    (and (fond pinto) (fond shanta) (fond batliwala)))

  ; THE LIFT, ON THE WAY UP

  (:action admit
    :parameters (?lift - car ?who - person ?here - floor)
    :precondition (and (running ?lift) (not (full ?lift)) (not (stalled ?lift))
                       (at ?lift ?here) (at ?who ?here) (not (= ?here terrace))
                       (not (carrying ?lift ?who)) (not (put-out ?lift ?who)))
    :effect (and (carrying ?lift ?who) (fond ?who)))

  ; A "when" is an effect that happens only if its
  ; condition holds.
  (:action turn-out
    :parameters (?lift - car ?who - person)
    :precondition (and (running ?lift) (full ?lift) (not (stalled ?lift))
                       (at ?lift second-floor) (carrying ?lift ?who)
                       (not (carrying ?lift batliwala)))
    :effect (and (not (carrying ?lift ?who)) (put-out ?lift ?who)
                 (when (gallant ?who) (fond ?who))
                 (when (not (gallant ?who)) (not (fond ?who)))))

  ; With "forall", one action moves everybody who is
  ; aboard.
  (:action rise
    :parameters (?lift - car ?from ?to - floor)
    :precondition (and (running ?lift) (not (silence ?lift))
                       (at ?lift ?from) (below ?from ?to) (not (passed ?lift ?from)))
    :effect (and (at ?lift ?to) (not (at ?lift ?from))
                 (passed ?lift ?from) (not (stalled ?lift))
                 (forall (?who - person)
                   (when (carrying ?lift ?who)
                     (and (at ?who ?to) (not (at ?who ?from)))))))

  (:action stall
    :parameters (?lift - car)
    :precondition (and (running ?lift) (full ?lift)
                       (not (has-stalled ?lift)) (not (passed ?lift second-floor)))
    :effect (and (stalled ?lift) (has-stalled ?lift) (silence ?lift)))

  ; Two ways to stop running for good. Both are dead ends.
  (:action hold-on
    :parameters (?lift - car)
    :precondition (and (running ?lift) (stalled ?lift) (not (silence ?lift)))
    :effect (burnt-out ?lift))

  (:action take-three
    :parameters (?lift - car)
    :precondition (and (running ?lift) (full ?lift) (not (stalled ?lift))
                       (at ?lift second-floor) (not (carrying ?lift batliwala)))
    :effect (overloaded ?lift))

  ; THE RESIDENTS, ON THE WAY UP

  ; What comes of being stuck depends on who is stuck with
  ; whom.
  (:action break-silence
    :parameters (?who ?other - person)
    :precondition (and (silence lift) (not (= ?who ?other))
                       (carrying lift ?who) (carrying lift ?other))
    :effect (and (not (silence lift))
                 (when (and (carrying lift pinto) (not (carrying lift kamath)))
                   (brewing proposal))
                 (when (and (carrying lift pinto) (carrying lift kamath))
                   (not (fond pinto)))
                 (when (and (carrying lift shanta) (carrying lift kamath))
                   (brewing amendment))
                 (when (and (carrying lift shanta) (carrying lift batliwala))
                   (fond pinto))
                 (when (and (carrying lift kamath) (carrying lift batliwala))
                   (brewing withdrawal))))

  (:action carry-up
    :parameters (?who ?whom - person)
    :precondition (and (passed lift second-floor) (frail ?whom) (not (frail ?who))
                       (at ?who second-floor) (at ?whom second-floor))
    :effect (and (at ?who terrace) (not (at ?who second-floor))
                 (at ?whom terrace) (not (at ?whom second-floor))
                 (when (= ?who pinto) (and (fond pinto) (fond ?whom)))
                 (when (= ?who shanta) (brewing amendment))
                 (when (= ?who kamath) (brewing withdrawal))))

  ; Nobody takes the stairs until the lift has gone
  ; without them.
  (:action climb
    :parameters (?who - person ?from ?to - floor)
    :precondition (and (at ?who ?from) (below ?from ?to)
                       (passed lift ?from) (not (frail ?who)))
    :effect (and (at ?who ?to) (not (at ?who ?from))))

  ; THE TERRACE

  ; An action with no parameters belongs to the director.
  (:action monsoon
    :parameters ()
    :precondition (and (at lift terrace) (not (raining terrace)))
    :effect (raining terrace))

  (:action give-shelter
    :parameters (?lift - car)
    :precondition (undecided ?lift)
    :effect (sheltering ?lift))

  (:action show-rope
    :parameters (?lift - car)
    :precondition (undecided ?lift)
    :effect (rope-shown ?lift))

  (:action slip-away
    :parameters (?lift - car)
    :precondition (undecided ?lift)
    :effect (gone-down ?lift))

  (:action speak-up
    :parameters (?who - person ?what - topic)
    :precondition (and (sheltering lift) (brewing ?what)
                       (or (and (= ?who pinto) (= ?what proposal))
                           (and (= ?who shanta) (= ?what amendment))
                           (and (= ?who kamath) (= ?what withdrawal))))
    :effect (spoken ?what))

  (:action count-votes
    :parameters (?who - person)
    :precondition (and (= ?who kamath)
                       (or (rope-shown lift)
                           (and (sheltering lift)
                                (not (exists (?what - topic) (brewing ?what))))))
    :effect (votes-counted)))
