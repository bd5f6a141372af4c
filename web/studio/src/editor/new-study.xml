<study version="1" id="my-study" title="A short interactive story">
  <!-- Half of the participants are given the advice below. -->
  <factor id="advice" levels="advised unadvised" assign="between"/>

  <!-- Before you recruit, put your own approved wording here. -->
  <consent>
    <p>You will play a short story and answer a few questions.
      We record your choices and how long you take to read.
      You may stop at any time.</p>
  </consent>

  <instructions>
    <p>Read each page, then choose what to do.</p>
    <p if="advised">Take your time: every choice matters.</p>
  </instructions>

  <block reading="page">
    <play id="story" turns="20">
      <questions>
        <likert id="agency">My choices mattered.</likert>
        <likert id="sense">The story made sense.</likert>
      </questions>
    </play>
  </block>

  <questions>
    <free-text id="remarks">Did anything seem odd?</free-text>
  </questions>

  <debrief>
    <p>Thank you. We are studying how advice changes play.</p>
  </debrief>
</study>
