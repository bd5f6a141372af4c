; Everyone and everything. Each level of story.xml sets out its own facts.
(define (problem troy)
  (:domain troy)
  (:objects
    ; Characters act in this order, so a goddess is always a step ahead.
    aphrodite helen paris menelaus hector achilles odysseus agamemnon priam patroclus andromache
    cassandra hecuba ajax briseis aeneas nestor neoptolemus clytemnestra iphigenia thetis
    diomedes sarpedon palamedes antenor calchas penelope protesilaus chryses pandarus
    penthesilea philoctetes oenone sinon laocoon - character

    greeks trojans - side

    hall loom-room harbour gate tower palace mycenae farm strand furrow womens-court altar
    kings-hut deck beach camp inventors-hut small-town achilles-hut rampart storeroom plain
    bedroom ford stern forge-of-gods springs sheepfold cave mountain foothills fig-tree reeds
    citadel courtyard temple bath - place

    sidonian-veil suitors-roll salt baby pedlars-pack trumpet knife trojan-gold cord spear
    horn-bow torch armour new-shield olive-branch golden-urn treasure bow herbs rags axe
    old-armour net - thing

    ; Deeds, level by level.
    farewell crete elope yield lure seize - deed
    foretell confine rebuke welcome - deed
    envoys summon misgiving - deed
    feign enquire expose parting - deed
    plead restore renounce homeward - deed
    display alarm glory follow release embark - deed
    omen letter forge sacrifice offer-herself vow - deed
    disband absolve dismiss - deed
    leap shield-trick first-blood beachhead - deed
    plant condemn stoning - deed
    plunder burial - deed
    reproach climb kindness - deed
    ransom-girl plague diagnose insult draw confiscate grievance - deed
    name-them challenge taunt finish-paris - deed
    potshot honour-oath take-terms cross-over abide - deed
    prayers find-wife stay blessing - deed
    shelter wound-goddess ditch - deed
    inventory recite apologise own-fault relent - deed
    why-we-fight fire-ship hold-line - deed
    suggestion lend steal arm rise - deed
    kill-sarpedon pursue chase kill-patroclus bear-body - deed
    break-news rearm lament breakfast - deed
    harangue stay-close count-cost - deed
    ajax-kills hector-kills watch - deed
    come-in postern pact kill-hector kill-achilles drag keep-oath - deed
    last-order let-go burn-fleet look-out - deed
    cut-hair spare-captives gather-bones - deed
    leave-taking give-body second-asking supper make-peace accept-peace - deed
    promise charge kill-amazon - deed
    storm-gate shoot-heel carry-achilles keen - deed
    claim award madness talk-down fall-on-sword - deed
    coach befriend give-back come-to-troy - deed
    last-word heal cure die too-late - deed
    measure keep-secret build rehearse - deed
    scale defend concede - deed
    warn lie heed burn-horse burn-inside haul voices - deed
    stand sit-down hide-child kill-priam - deed
    claim-cassandra find-helen forgive kill-helen - deed
    lots search doom-child take-child bury-child last-look - deed
    confess stay-hand murder go-in - deed)
  (:init))
