(define (problem unpaid-bill)
  (:domain forge)
  (:objects
    Blacksmith Tavern - location
    Blacksmith.Door Tavern.Door - entrypoint
    apprentice - player
    smith carter - character)
  (:init
    (in apprentice Blacksmith) (in smith Blacksmith) (in carter Tavern)
    (adjacent Blacksmith.Door Tavern.Door) (adjacent Tavern.Door Blacksmith.Door)))
