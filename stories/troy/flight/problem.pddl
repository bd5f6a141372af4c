(define (problem what-can-be-carried)
  (:domain troy-flight)
  (:objects
    aeneas creusa anchises looter - character
    house market broad-street oil-shop alleys tannery cypress - place)
  (:init
    (at aeneas house) (at creusa house) (at anchises house) (lame anchises) (at looter oil-shop)
    (road house market) (road market broad-street) (road broad-street cypress)
    (road broad-street oil-shop) (road market alleys) (road alleys tannery) (road tannery cypress)))
