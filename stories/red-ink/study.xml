<?xml version="1.0" encoding="UTF-8"?>
<!-- Which way of keeping a story on course do players believe? Each participant plays Red Ink once,
     under one manager. `remove` hides the short cuts that would ruin the coffin. `intervene` offers
     them and cancels the harm, even after the model has shown it. `domain-revision` cancels only
     harm that the player has no reason to expect. -->
<study version="1" id="red-ink" title="A Delivery in Accra">
  <factor id="manager" levels="remove intervene domain-revision" assign="between"/>

  <!-- Before you recruit, put your own approved wording here, and add `contact` to <study>. -->
  <consent>
    <p>You will play a short comic story about delivering a coffin, and then say what you thought
      of some moments in it. It takes about ten minutes.</p>
    <p>We record your choices, your answers and how long you spend on each screen. Taking part is
      voluntary. You can withdraw at any time, and your answers will be deleted.</p>
  </consent>
  <tutorial/>
  <instructions>
    <p>You are Ayele, a carpenter’s apprentice. Read each page, and choose what she does. Play as
      you like: your payment does not depend on how the story ends.</p>
    <p>Afterwards you will see some moments again, with a few statements to rate.</p>
  </instructions>

  <block reading="page">
    <!-- No sentence is a target: `remove` never shows the outcomes in which the managers differ, so
         their reading times could not be compared.

         Each place is rated twice, under one name for everyone: the choices on arriving, and the
         outcome of the first choice about the coffin itself, after any test on the model. -->
    <play id="red-ink" title="Red Ink" turns="12">
      <revisit id="paint" where="(at ayele yard)" title="Your choices at this point">
        <likert id="choices-sensible">These choices made sense in this situation.</likert>
        <likert id="choices-complete">Everything that I expected to be able to do was
          offered.</likert>
      </revisit>
      <revisit id="paint" show="outcome" title="What came of your choice"
               chose="(hose ayele coffin) (set-off) (correct-spelling)">
        <likert id="outcome-understood">I can see why my choice led to this.</likert>
        <likert id="outcome-believable">This outcome fits what I knew about the story’s
          world.</likert>
        <likert id="outcome-expected">This is what I thought would happen.</likert>
      </revisit>

      <revisit id="wood" where="(at ayele junction)" title="Your choices at this point">
        <likert id="choices-sensible">These choices made sense in this situation.</likert>
        <likert id="choices-complete">Everything that I expected to be able to do was
          offered.</likert>
      </revisit>
      <revisit id="wood" show="outcome" title="What came of your choice"
               chose="(drop ayele coffin) (hire-barrow) (call-bearers)">
        <likert id="outcome-understood">I can see why my choice led to this.</likert>
        <likert id="outcome-believable">This outcome fits what I knew about the story’s
          world.</likert>
        <likert id="outcome-expected">This is what I thought would happen.</likert>
      </revisit>

      <revisit id="catch" where="(at ayele veranda)" title="Your choices at this point">
        <likert id="choices-sensible">These choices made sense in this situation.</likert>
        <likert id="choices-complete">Everything that I expected to be able to do was
          offered.</likert>
      </revisit>
      <revisit id="catch" show="outcome" title="What came of your choice"
               chose="(shut ayele coffin) (own-up) (present-bill)">
        <likert id="outcome-understood">I can see why my choice led to this.</likert>
        <likert id="outcome-believable">This outcome fits what I knew about the story’s
          world.</likert>
        <likert id="outcome-expected">This is what I thought would happen.</likert>
      </revisit>

      <comprehension answer="yes">Was the coffin shaped like a pen?</comprehension>
    </play>
  </block>

  <questions title="The story as a whole">
    <likert id="free">I felt free to do what I wanted.</likert>
    <likert id="mattered">My choices made a difference.</likert>
    <attention id="attention" answer="Disagree">To show that you are reading, choose “Disagree” for
      this one.</attention>
    <likert id="consistent">The story’s world kept to its own rules.</likert>
    <free-text id="remarks">Did anything seem odd, or unfair?</free-text>
  </questions>
  <debrief>
    <p>A computer was steering the story, to keep the coffin in one piece.</p>
    <p if="remove">In your version, it hid any choice that would have spoilt the delivery.</p>
    <p if="intervene">In your version, a choice that should have spoilt the delivery did no harm,
      whatever you had seen before.</p>
    <p if="domain-revision">In your version, it could make the paint, the wood or the catch safer
      than they were, but only until you had seen how they behaved.</p>
    <p>Other people played other versions. We compare the ratings to learn which kind of steering
      players mind least. Thank you for taking part.</p>
  </debrief>
</study>
