<?xml version="1.0" encoding="UTF-8"?>
<!-- Can players tell characters with reasons from characters without? Each participant plays Salt
     for the Pig two to ten times under each of two managers, in counterbalanced order, and then
     chooses between them. The world, the prose and the player's actions are the same in both. -->
<study version="1" id="salt-for-the-pig" title="An Errand, Twice Over">
  <factor id="manager" levels="pruned random" assign="within"/>

  <!-- Before you recruit, put your own approved wording here, and add `contact` to <study>. -->
  <consent>
    <p>You will play two versions of a short story about a medieval errand, and then compare them.
      It takes about twenty minutes. The story includes a robbery, in which nobody is hurt.</p>
    <p>We record your choices, your answers and how long you spend on each screen. Taking part is
      voluntary. You can withdraw at any time, and your answers will be deleted.</p>
  </consent>
  <tutorial/>
  <instructions>
    <p>You have been sent to market for salt. On the way you may meet a merchant, a guard and a
      robber. Keep an eye on what they do.</p>
    <p>You will play each version at least twice, and may play it up to ten times. Try something
      different each time: your payment does not depend on how the story ends.</p>
  </instructions>

  <block reading="page">
    <play id="errand" title="Salt for the Pig" plays="2" max-plays="10" turns="25"/>
  </block>

  <questions title="The two versions">
    <p>Choose one version each time, even if it is close.</p>
    <preference id="reasons">In which version could you more often tell why someone did what they
      did?</preference>
    <preference id="noticing">In which version did people pay more heed to what they had seen or
      been told?</preference>
    <preference id="influence">In which version did the ending depend more on you?</preference>
    <preference id="again">Which version would you give to a friend to play?</preference>
    <attention id="attention" answer="Agree">To show that you are reading, choose “Agree” for this
      one.</attention>
    <free-text id="remarks">Did anyone do something that made no sense to you? What was
      it?</free-text>
  </questions>
  <debrief>
    <p>A computer chose what the merchant, the guard and the robber did. In one version, each did
      only what served their own wishes, given what they had seen or been told. In the other, their
      actions were drawn by lot.</p>
    <p>Half of the participants meet each version first. We count the answers to learn whether
      players notice the difference. Thank you for taking part.</p>
  </debrief>
</study>
