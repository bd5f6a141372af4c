<?xml version="1.0" encoding="UTF-8"?>
<!-- The words. Where several texts fit, the first one wins, so special cases come first.
     "if" asks about this page, and "was" about the page before. -->
<story version="1" title="Bar 177" player="player" manager="accommodate" describe="authored">
  <summary>You have one note to play tonight, and you are in the pub.</summary>

  <opening>
    Bruckner's Seventh Symphony lasts over an hour and contains one cymbal crash. It comes in
    bar 177 of the slow movement. For nineteen years you have been the person who plays it, and
    for nineteen years you have spent the first movement across the road, with a half of mild.

    Tonight there is a guest conductor. He is twenty-six, and he has a train to catch.
  </opening>

  <!-- Places -->

  <object id="pub" name="the Compasses">
    <text was="(at player pub)"/>
    <text>The radio over the till is carrying the concert live. It takes you a moment to
      recognise the slow movement, at that speed. Bar 90, or thereabouts.</text>
  </object>
  <object id="alley" name="Organ Passage">
    <text was="(at player alley)"/>
    <text>The stage door is at the far end, past the bins. The front entrance is nearer, and has
      a brass sign about latecomers that you have never had cause to read.</text>
  </object>
  <object id="foyer" name="the Foyer">
    <text>Half an acre of red carpet, and one usher.</text>
  </object>
  <object id="band-room" name="the Band Room">
    <text/>
  </object>
  <object id="platform" name="the Platform">
    <text if="(hands-full player)">Bar 172. The violins are climbing, six notes at a time, and
      the brass are coming up underneath them like a floor.

      You know the story, of course. The crash is on a strip of paper pasted into the manuscript,
      and on the strip someone has written “gilt nicht”: does not count. Nobody
      can prove that it was Bruckner. Nobody can prove that it wasn't. It has never bothered you
      until now.</text>
    <text>Bar 172. The violins are climbing. The conductor glances your way, glances at your
      hands, and begins for the first time tonight to slow down.</text>
  </object>

  <!-- People and things -->

  <object id="dilys" name="Dilys" pronoun="she"/>
  <object id="tailcoat" name="tailcoat">
    <text if="(and (at tailcoat pub) (not (settled-in player)))">Your tailcoat is on the bench,
      with the key to the cymbal case in its pocket and the landlord's bull terrier asleep on top
      of it.</text>
  </object>
  <object id="lids" name="dustbin lids" plural="yes">
    <text if="(at lids alley)">Two of the bins have galvanised lids. Eighteen-inch, you would say,
      and very nearly a matched pair.</text>
  </object>
  <object id="cymbals" name="cymbals" plural="yes">
    <text if="(in cymbals flight-case)">The cymbals lie in their green felt, twenty inches across
      and the colour of toast. Overhead, the loudspeaker turns a corner into the last long
      climb.</text>
  </object>
  <object id="flight-case" name="flight case">
    <text if="(not (open flight-case))" was="(not (at player band-room))">Your flight case stands
      against the wall, padlocked, beside the stairs to the platform.</text>
  </object>

  <!-- What you do -->

  <action is="(put-on player tailcoat pub)">
    <choice>Get your tailcoat out from under the dog</choice>
    <text>You draw it out an inch at a time. The dog revolves
      once and does not wake. The coat is wonderfully warm.

      “Bar 110,” says the landlord, who has picked up a good deal over the years. “Same
      again?”</text>
  </action>
  <action is="(stay-for-another player)">
    <choice>Have the other half. He can't keep this speed up</choice>
    <text>The landlord pulls it slowly, with one eye on the radio.</text>
  </action>

  <action is="(go player pub alley)">
    <choice if="(has player tailcoat)">Run</choice>
    <choice>Let the dog lie, and run</choice>
    <text if="(has player tailcoat)">You cross the road with your tails flying. It is raining, and
      through the wall of the Corn Exchange you can feel the tubas in your fillings.</text>
    <text>You cross the road in your shirtsleeves. It is raining, and through the wall of the Corn
      Exchange you can feel the tubas in your fillings.</text>
  </action>
  <action is="(pick-up player lids ?here)">
    <choice>Take the lids, just in case</choice>
    <text>You shake off a tea bag and try one against your knee. It is not a good sound, but there
      is a great deal of it. Behind the wall, bar 133 goes by without stopping.</text>
  </action>
  <action is="(go player alley band-room)">
    <choice>Go in by the stage door</choice>
    <text if="(and (open flight-case) (not (forced flight-case)))">Dilys, the stage manager, is
      waiting inside with a stopwatch. “Bar 157,” she says. “And you left your case unlocked. I had
      the axe down and everything.”</text>
    <text if="(has player lids)">Dilys, the stage manager, is waiting inside with a stopwatch and
      the fire axe. She looks at the lids. She has got this orchestra through a flood, two strikes
      and a tour of Belgium, and she does not mend what might work.

      “They're round,” she says, and lowers the axe.</text>
    <text if="(has player tailcoat)">Dilys, the stage manager, is waiting inside with a stopwatch
      and the fire axe. You pat your pocket, and it jingles. She lowers the axe, with some regret.

      “Bar 157,” she says. “You've got dog on you.”</text>
    <text>Dilys, the stage manager, is waiting inside with a stopwatch and the fire axe.

      “Bar 157,” she says. “Key?” You explain about the dog.</text>
  </action>
  <action is="(go player alley foyer)">
    <choice>Save time: go in by the front</choice>
    <text>You take the steps three at a time and go round with the revolving door.</text>
  </action>

  <action is="(unlock player)">
    <choice>Unlock the case</choice>
    <text>You try a throat sweet, then the key.</text>
  </action>
  <action is="(take-out player cymbals)">
    <choice>Take the cymbals</choice>
    <text>You wind the straps round your knuckles, and your hands stop shaking, as they always do.
      “Bar 165,” says Dilys. “Mind the third stair.”</text>
  </action>
  <action is="(give-up player lids)">
    <choice>Put down the lids. You are a professional</choice>
    <text was="(open flight-case)">You stand them in the sink.</text>
    <text if="(has player tailcoat)">You stand them in the sink. “Then I hope that's a key in your
      pocket,” says Dilys.</text>
    <text>You stand them in the sink, and mention that the key is under a dog.</text>
  </action>
  <action is="(go player foyer platform)">
    <choice>Walk past the usher and down the centre aisle</choice>
    <text>Eleven hundred people watch you climb on to the platform by way of a cellist.</text>
  </action>
  <action is="(go player ?from platform)">
    <choice if="(has player lids)">Go on with the lids</choice>
    <choice if="(hands-full player)">Go on</choice>
    <choice>Go on empty-handed, and trust to Dilys</choice>
    <text if="(has player lids)">You edge along behind the trombones. The timpanist sees what you
      are carrying and closes his eyes.</text>
    <text if="(hands-full player)">You edge along behind the trombones and arrive at your stand
      with the air of someone who has been there since Tuesday.</text>
    <text>You edge along behind the trombones and stand in your place. You had never realised how
      little there is to do with hands.</text>
  </action>

  <action is="(strike player ?what)">
    <choice>Play the note</choice>
    <text>Bar 176. You breathe in with the trumpets, and open your arms.</text>
  </action>
  <action is="(hold-back player)">
    <choice>Let it go by</choice>
    <text>Bar 176. You open your arms, and you leave them open.</text>
  </action>
  <action is="(wait)">
    <choice>Count the rests</choice>
    <text>A hundred and seventy-four. From under the platform comes a noise exactly like a fire axe
      meeting a padlock. A hundred and seventy-five.</text>
  </action>

  <!-- What Dilys does -->

  <action is="(force-lock dilys)">
    <text>Dilys listens to the loudspeaker with the axe on her shoulder, waits for a loud bit, and
      takes off the padlock exactly on the beat.</text>
  </action>
  <action is="(step-in dilys)">
    <text>There is a step on the stairs behind you. “Shift,” says Dilys.</text>
  </action>

  <!-- Endings -->

  <ending title="As Written" if="(and (struck player cymbals) (has player tailcoat))">
    C major breaks over the hall, the whole enormous morning of it, and the bright edge on it is
    you. You hold the cymbals up and let them ring. In row F a man who was brought by his wife
    finds that he is crying.

    It works out at eighty-five pounds a note. When you get back to the Compasses, the landlord has
    put a beer mat over your glass.
  </ending>
  <ending title="In Shirtsleeves" if="(struck player cymbals)">
    C major breaks over the hall, and at the top of it, among ninety people in black, stands one
    figure in a wet white shirt with both arms flung wide. It is the best you have ever played.

    The photograph is on the cover of next season's brochure. The padlock is stopped out of your
    wages.
  </ending>
  <ending title="The Municipal Edition" if="(struck player lids)">
    It sounds like a coal lorry arriving in heaven. A piece of eggshell carries as far as the
    violas.

    The conductor misses his train in order to find you. He takes both your hands. At last, he
    says, someone who understands that Bruckner was a peasant. You are to record it with him in
    Linz in the spring, and the council wants a deposit on the lids.
  </ending>
  <ending title="Dilys" if="(struck dilys cymbals)">
    She does it in her cardigan, with the stopwatch swinging from her neck. She has heard it from
    under the floor for thirty-one years and she has views, and all of them go into it. Dust comes
    down from the organ pipes.

    At the end the conductor points to the percussion, and you do the only decent thing, which is
    to stay in your seat and clap.
  </ending>
  <ending title="Does Not Count" if="(held-back player)">
    The chord arrives without you. It is plainer than you expected, and much larger, like a hill
    with the monument taken off. In nineteen years you have never once heard it: you were always
    making a noise at the time.

    Saturday's paper praises the young conductor's courageous scholarship. He has it framed.
  </ending>

  <dead-end title="The Other Half" if="(settled-in player)">
    He can keep this speed up. Bar 177 comes out of the radio with a small, clean hole in it, just
    your size.

    “Wasn't that you?” says the landlord.
  </dead-end>
  <dead-end title="Latecomers" if="(at player foyer)">
    “Latecomers,” says the usher, “will be admitted at a suitable break in the performance.” You
    say that you are in the performance. She says that in that case you would be in there,
    wouldn't you?

    She lets you listen at the door. It is a lovely bar, even so.
  </dead-end>
  <dead-end title="Bar 178">
    The symphony goes on without you. It has another thirty minutes to run, and there is nothing
    in them for cymbals.
  </dead-end>
</story>
