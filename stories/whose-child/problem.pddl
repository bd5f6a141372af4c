; WHOSE CHILD IS MARISOL?: episode 312.

(define (problem havana)
  (:domain whose-child)

  (:objects
    cuca - technician
    colonel doctor sailor - man
    wedding hurricane - scene)

  ; story.xml hides this fact, and gives a <start> for
  ; each of the other two men.
  (:init (father colonel))

  (:goal
    (exists (?who - man)
      (or (welcome ?who) (banished ?who)))))
