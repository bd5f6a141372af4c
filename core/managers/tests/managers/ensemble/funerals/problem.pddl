(define (problem grief) (:domain funerals)
  (:init
    (at hector field) (at patroclus field) (at odysseus field) (at paris field)
    (at achilles tent) (at priam palace)
    (greek patroclus) (greek odysseus) (greek achilles)
    (guarded camp) (guarded tent) (guarded beach)
    (has hector spear) (wears hector bronze) (garment armour) (garment cloak)
    (stored sword tent) (stored shield tent) (stored armour tent) (stored cloak palace)
    (pyre patroclus beach) (pyre hector palace)))
