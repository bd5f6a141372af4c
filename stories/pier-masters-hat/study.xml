<?xml version="1.0" encoding="UTF-8"?>
<!-- Do players enjoy the mystery more when a director steers it? Each participant plays once, with
     or without one, and rates what they met. The ratings can then become the director's cases. -->
<study version="1" id="pier-masters-hat" title="A Seaside Mystery">
  <factor id="manager" levels="drama none" assign="between"/>

  <!-- Before you recruit, put your own approved wording here, and add `contact` to <study>. -->
  <consent>
    <p>You will play a mystery set on a seaside pier, and then say how much you liked each part of
      it. It takes about half an hour.</p>
    <p>We record your choices, your ratings and how long you spend on each screen. Your choices and
      ratings may be published as part of the story, with nothing that says who you are. Taking part
      is voluntary. You can withdraw at any time, and your answers will be deleted.</p>
  </consent>
  <instructions>
    <p>You are an insurance assessor. Read each page, and choose what to do. Follow whatever
      interests you: your payment does not depend on how the story ends.</p>
  </instructions>

  <block reading="page">
    <play id="mystery" title="The Pier-Master’s Hat" turns="400"><ratings/></play>
  </block>

  <questions title="A few last questions">
    <likert id="lost">I often did not know what to do next.</likert>
    <attention id="attention" answer="Disagree">To show that you are reading, choose “Disagree” for
      this one.</attention>
    <likert id="pushed">The story pushed me where I did not want to go.</likert>
    <free-text id="remarks">Is there anything that you would change?</free-text>
  </questions>
  <debrief>
    <p if="drama">A computer was steering your story. It guessed what you would enjoy from earlier
      players’ ratings, and could drop hints, bring things about, or put things in your way.</p>
    <p if="none">Nothing was steering your story. For other people, a computer guessed what they
      would enjoy, and steered them towards it.</p>
    <p>We compare the ratings to learn whether that helps. Thank you for taking part.</p>
  </debrief>
</study>
