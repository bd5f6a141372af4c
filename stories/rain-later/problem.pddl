; RAIN LATER: three floors, each with its own guards.

(define (problem jubilee-eve)
  (:domain rain-later)
  (:objects
    you - person
    porter sergeant clerk tall-sentry short-sentry - guard
    iron-key almanac - thing
    stair-gate hut-door - door
    coal-hole boiler-room wine-cellar laundry pump-room
    landing gallery chart-room anteroom typing-room
    records pantry censors-office
    stairhead west-leads chimneys east-leads rain-gauges
    skylight flagstaff instrument-hut belfry - place)

  (:init
    (player you) (at you coal-hole)

    ; THE CELLARS: one guard, and a key on his round.
    (way coal-hole boiler-room east) (way boiler-room coal-hole west)
    (way boiler-room wine-cellar east) (way wine-cellar boiler-room west)
    (way boiler-room laundry south) (way laundry boiler-room north)
    (way wine-cellar pump-room south) (way pump-room wine-cellar north)
    (way laundry pump-room east) (way pump-room laundry west)
    (at porter boiler-room) (gatehouse porter coal-hole)
    (beat porter boiler-room wine-cellar)
    (beat porter wine-cellar pump-room)
    (beat porter pump-room laundry)
    (beat porter laundry boiler-room)
    (at iron-key laundry) (portable iron-key) (fits iron-key stair-gate)
    (at stair-gate wine-cellar) (locked stair-gate)
    (stairs-up wine-cellar landing)

    ; THE OFFICES: two beats that cross, and a dog.
    (way landing gallery east) (way gallery landing west)
    (way gallery chart-room east) (way chart-room gallery west)
    (way chart-room anteroom east) (way anteroom chart-room west)
    (way gallery typing-room south) (way typing-room gallery north)
    (way chart-room records south) (way records chart-room north)
    (way typing-room records east) (way records typing-room west)
    (way gallery pantry north) (way pantry gallery south)
    (way records censors-office east) (way censors-office records west)
    (at sergeant gallery) (gatehouse sergeant landing)
    (beat sergeant typing-room gallery)
    (beat sergeant records typing-room)
    (beat sergeant chart-room records)
    (beat sergeant gallery chart-room)
    (at clerk records) (gatehouse clerk landing)
    (beat clerk records censors-office)
    (beat clerk censors-office records)
    (at mastiff anteroom) (gatehouse mastiff landing)
    (beat mastiff anteroom anteroom)
    (at pie pantry) (portable pie)
    (at almanac typing-room) (portable almanac)
    (stairs-up anteroom stairhead)

    ; THE ROOF: two sentries on one round. Once Ottoline
    ; is with you, there is no second chance.
    (way stairhead west-leads east) (way west-leads stairhead west)
    (way west-leads chimneys east) (way chimneys west-leads west)
    (way chimneys east-leads east) (way east-leads chimneys west)
    (way west-leads instrument-hut north) (way instrument-hut west-leads south)
    (way west-leads flagstaff south) (way flagstaff west-leads north)
    (way east-leads rain-gauges south) (way rain-gauges east-leads north)
    (way flagstaff skylight east) (way skylight flagstaff west)
    (way skylight rain-gauges east) (way rain-gauges skylight west)
    (way east-leads belfry east) (way belfry east-leads west)
    (at tall-sentry west-leads) (gatehouse tall-sentry stairhead)
    (beat tall-sentry west-leads chimneys)
    (beat tall-sentry chimneys east-leads)
    (beat tall-sentry east-leads rain-gauges)
    (beat tall-sentry rain-gauges skylight)
    (beat tall-sentry skylight flagstaff)
    (beat tall-sentry flagstaff west-leads)
    (at short-sentry rain-gauges) (gatehouse short-sentry stairhead)
    (beat short-sentry west-leads chimneys)
    (beat short-sentry chimneys east-leads)
    (beat short-sentry east-leads rain-gauges)
    (beat short-sentry rain-gauges skylight)
    (beat short-sentry skylight flagstaff)
    (beat short-sentry flagstaff west-leads)
    (between hut-door west-leads instrument-hut)
    (between hut-door instrument-hut west-leads) (locked hut-door)
    (at ottoline instrument-hut) (tied ottoline)
    (at flood-bell belfry))

  (:goal (rung flood-bell)))
