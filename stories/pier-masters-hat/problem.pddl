(define (problem marram-sands)
  (:domain pier-masters-hat)
  (:objects
    gate office deck tea-room arcade theatre dressing-room pier-head obscura engine-house landing
    girders - place
    first-case some-cases many-cases - record
    lost-property by-laws engine-log blotter - notice
    for-love for-money by-mishap by-spirits - theory
    romance swindles bridges hauntings - book
    initials waltz widower debts crane shares patience organ tram bell steamer
    footprints - scene
    hat tide basket seat - sight
    count splash tank trust paint confession valentine lady mercy - question
    letters scraper policy card - thing
    rust loam report admiral lens - device
    dial-212 receipts dial-889 in-bunker in-cabinet hiding under-stage by-crake by-loam by-oake
    culprit - guess)
  (:init
    (at you gate)
    (way gate office) (way gate deck) (way deck tea-room) (way deck arcade) (way deck theatre)
    (way theatre dressing-room) (way deck pier-head) (way pier-head obscura)
    (way pier-head engine-house) (way pier-head landing) (way landing girders)
    (way engine-house girders)
    (hangs lost-property gate) (hangs by-laws deck) (hangs engine-log engine-house)
    (hangs blotter office)

    ; What happened on Saturday night
    (lies count gate) (lies hat pier-head) (lies splash pier-head)
    (lies tide landing) (needs tide splash)
    (lies tank dressing-room) (needs tank tide)

    ; Where Mr Loam is
    (lies basket tea-room) (lies letters office)
    (lies trust tea-room) (needs trust count) (needs trust tank) (needs trust basket)
    (needs trust letters)
    (lies hiding tea-room) (needs hiding trust)
    (lies in-bunker tea-room) (needs in-bunker trust) (settled-by in-bunker hiding)
    (lies in-cabinet tea-room) (needs in-cabinet trust) (settled-by in-cabinet hiding)
    (lies under-stage tea-room) (needs under-stage trust) (settled-by under-stage hiding)
    (lies loam obscura) (needs loam hiding)
    (lies mercy obscura) (needs mercy loam)

    ; Where the money went
    (lies receipts office) (needs receipts hat)
    (lies dial-212 office) (needs dial-212 hat) (settled-by dial-212 receipts)
    (lies dial-889 office) (needs dial-889 hat) (settled-by dial-889 receipts)
    (lies scraper engine-house)
    (lies rust girders) (needs rust scraper) (needs rust receipts)
    (lies paint engine-house) (needs paint rust)
    (lies culprit theatre) (needs culprit paint)
    (lies by-crake theatre) (needs by-crake paint) (settled-by by-crake culprit)
    (lies by-loam theatre) (needs by-loam paint) (settled-by by-loam culprit)
    (lies by-oake theatre) (needs by-oake paint) (settled-by by-oake culprit)
    (lies confession gate) (needs confession culprit)
    (lies report office) (needs report confession)

    ; What no ending needs
    (lies valentine dressing-room) (lies policy office) (lies admiral arcade) (lies lens obscura)
    (lies lady pier-head) (lies card arcade) (lies seat theatre)

    ; Scenes, which only the director can start
    (lies initials deck) (lies waltz pier-head) (needs waltz splash)
    (lies widower deck) (needs widower hat)
    (lies debts theatre) (lies crane deck) (needs crane hat)
    (lies shares pier-head) (needs shares splash)
    (lies patience engine-house) (lies organ pier-head) (needs organ splash)
    (lies tram deck) (needs tram hat)
    (lies bell landing) (lies steamer pier-head) (needs steamer splash)
    (lies footprints deck) (needs footprints hat)

    (may-hint count) (may-hint hat) (may-hint splash) (may-hint tide) (may-hint tank)
    (may-hint basket) (may-hint letters) (may-hint trust) (may-hint hiding) (may-hint loam)
    (may-hint receipts) (may-hint scraper) (may-hint rust) (may-hint paint) (may-hint culprit)
    (may-hint confession) (may-hint report) (may-hint admiral) (may-hint card)
    (may-spell-out hiding) (may-spell-out receipts) (may-spell-out culprit) (may-spell-out mercy)

    (may-happen splash) (may-happen basket) (may-happen initials) (may-happen valentine)
    (may-happen policy) (may-happen debts) (may-happen admiral) (may-happen patience)
    (may-happen lens) (may-happen lady) (may-happen bell) (may-happen card) (may-happen seat)
    (may-happen waltz) (may-happen widower) (may-happen crane) (may-happen shares)
    (may-happen organ) (may-happen tram) (may-happen steamer) (may-happen footprints)

    (may-spoil valentine) (may-spoil policy) (may-spoil admiral) (may-spoil lens) (may-spoil lady)
    (may-spoil card) (may-spoil seat)

    (may-bar arcade deck) (may-bar theatre deck) (may-bar landing pier-head))
  (:goal (or (knows you mercy) (knows you report))))
