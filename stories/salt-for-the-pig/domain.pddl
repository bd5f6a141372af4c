; Four places and three people with minds of their own. Anyone may walk anywhere on the roads;
; their goals and beliefs, in story.xml, decide where they do.
(define (domain salt-for-the-pig)
  (:requirements :adl)
  (:types child merchant guard bandit - person
          place thing)
  (:constants you - child sabeth - merchant wat - guard hob - bandit
              farm cross kiln market - place
              penny salt - thing)
  (:predicates
    (at ?who - person ?where - place)
    (road ?from ?to - place)
    (footpath ?from ?to - place)
    (lair ?where - place)
    (has ?who - person ?what - thing)
    (armed ?who - person)
    (nagged ?who - guard)
    (wanted ?who - person)
    (caught ?who - person)
    (informer ?who - child)
    (rewarded ?who - child)
    (thief ?who - child)
    (given-up ?who - child))

  (:action go
    :parameters (?who - child ?from ?to - place)
    :precondition (and (at ?who ?from) (or (road ?from ?to) (footpath ?from ?to)))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))

  (:action buy
    :parameters (?who - child)
    :precondition (and (at ?who market) (has ?who penny) (has sabeth salt))
    :effect (and (not (has ?who penny)) (has sabeth penny)
                 (not (has sabeth salt)) (has ?who salt)))

  (:action steal
    :parameters (?who - child)
    :precondition (and (at ?who market) (has sabeth salt))
    :effect (and (not (has sabeth salt)) (has ?who salt) (thief ?who)))

  ; It need not be true.
  (:action report
    :parameters (?who - child ?where - place)
    :precondition (and (lair ?where) (not (caught hob)) (not (at wat ?where))
                       (exists (?here - place)
                         (and (at ?who ?here) (at wat ?here) (not (at hob ?here)))))
    :effect (and (wanted hob) (informer ?who)))

  (:action give-up
    :parameters (?who - child)
    :precondition (and (at ?who farm) (not (has ?who penny)))
    :effect (given-up ?who))

  ; The merchant

  (:action nag
    :parameters (?who - merchant)
    :precondition (and (at wat market) (not (wanted hob)))
    :effect (and (nagged wat) (wanted hob)))

  (:action denounce
    :parameters (?who - merchant)
    :precondition (and (at wat market) (thief you) (not (wanted you)))
    :effect (wanted you))

  (:action reward
    :parameters (?who - merchant ?what - thing)
    :precondition (and (at you market) (has ?who ?what) (informer you) (not (thief you))
                       (not (rewarded you)))
    :effect (and (not (has ?who ?what)) (has you ?what) (rewarded you)))

  ; The guard and the bandit

  (:action arm
    :parameters (?who - (either guard bandit))
    :precondition (and (not (armed ?who)) (not (caught ?who)))
    :effect (armed ?who))

  (:action march
    :parameters (?who - guard ?from ?to - place)
    :precondition (and (at ?who ?from) (road ?from ?to) (armed ?who))
    :effect (and (not (at ?who ?from)) (at ?who ?to)
                 (when (caught hob) (and (not (at hob ?from)) (at hob ?to)))))

  (:action arrest
    :parameters (?who - guard ?whom - (either child bandit) ?where - place)
    :precondition (and (at ?who ?where) (at ?whom ?where) (wanted ?whom) (not (caught ?whom))
                       (armed ?who))
    :effect (and (caught ?whom)
                 (forall (?what - thing)
                   (when (has ?whom ?what) (and (not (has ?whom ?what)) (has ?who ?what))))))

  (:action hand-back
    :parameters (?who - guard ?what - thing ?where - place)
    :precondition (and (at ?who ?where) (at you ?where) (has ?who ?what) (not (wanted you)))
    :effect (and (not (has ?who ?what)) (has you ?what)))

  (:action slink
    :parameters (?who - bandit ?from ?to - place)
    :precondition (and (at ?who ?from) (road ?from ?to) (lair ?to) (not (caught ?who)))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))

  (:action rob
    :parameters (?who - bandit ?what - thing ?where - place)
    :precondition (and (at ?who ?where) (at you ?where) (not (at wat ?where)) (has you ?what)
                       (armed ?who) (not (caught ?who)))
    :effect (and (not (has you ?what)) (has ?who ?what))))
