<?xml version="1.0" encoding="UTF-8"?>
<story version="1" title="Salt for the Pig" player="you" manager="pruned" wait="always"
       describe="authored">
  <summary>One penny, one errand, and a robber who is not where everybody says he is. A merchant, a
    guard and a bandit each act on what they have seen, or been told.</summary>

  <opening>
    They killed the pig at first light, and it was only when he was hanging from the barn door that
    anyone looked in the salt box.

    Your mother folds your fingers round the household’s one penny. “A peck of grey, from Dame
    Sabeth, and be back by dark or he’ll turn. And keep away from the lime kiln. Everyone knows
    that’s where Long Hob lies up.”
  </opening>

  <!-- Who is where, and whether Hob is taken, are known only by seeing or being told. -->
  <fact is="(at you ?where)" believed="yes"/>
  <fact is="(at wat ?where)" believed="yes"/>
  <fact is="(at hob ?where)" believed="yes"/>
  <fact is="(caught hob)" believed="yes"/>

  <object id="farm" name="the farm">
    <text if="(not (has you penny))">Your mother is at the barn door with her sleeves rolled. She has
      not seen you yet.</text>
    <text>The pig turns slowly on his rope. The lane goes up between bare hedges to the
      crossroads.</text>
  </object>
  <object id="cross" name="the crossroads">
    <text was="(at you cross)">Wind hums in the thorn tree.</text>
    <text>A stone cross leans under a thorn tree. The high road runs on to market, and a white cart
      track climbs to the kiln.</text>
  </object>
  <object id="kiln" name="the lime kiln">
    <text was="(at you kiln)">A jackdaw looks down at you from the rim.</text>
    <text>The kiln is a cold stone throat, with nettles growing in the door. Behind it a slope of
      scree drops straight to your own back field.</text>
  </object>
  <object id="market" name="the market">
    <text was="(at you market)"/>
    <text>The market is all geese and mud, and smells of every pig in the parish.</text>
  </object>

  <object id="you">
    <text if="(and (has you penny) (has you salt))">You have the salt on your shoulder, and the penny
      too.</text>
    <text if="(has you salt)">The salt is heavy on your shoulder.</text>
    <text if="(has you penny)">The penny is hot in your fist.</text>
    <text>Your hands are empty.</text>
  </object>
  <object id="penny" name="penny"/>
  <object id="salt" name="the salt"/>

  <object id="sabeth" name="Dame Sabeth" pronoun="she">
    <goal is="(wanted you)" priority="3" if="(thief you)">the law set on the thief</goal>
    <goal is="(rewarded you)" priority="2" if="(caught hob)">to thank whoever cleared the road</goal>
    <goal is="(nagged wat)" priority="1" if="(and (at you market) (not (thief you)))">Wat to earn his
      pay</goal>
    <believes that="(at hob kiln)"/>
    <text if="(thief you)">Dame Sabeth has not taken her eyes off you.</text>
    <text if="(has sabeth salt)">Dame Sabeth sits behind her last sack of salt, with hands as cracked
      as a dry pond.</text>
    <text>Dame Sabeth is brushing the last grains off her board with a goose wing.</text>
  </object>

  <object id="wat" name="Wat" pronoun="he">
    <goal is="(caught you)" priority="4" if="(wanted you)">the salt thief caught</goal>
    <!-- Without this, the lazy stage would have him wait for the thief to come back. Likewise Hob. -->
    <goal is="(and (caught you) (not (at wat market)))" priority="4"
          if="(and (wanted you) (not (at you market)))">to run the thief down</goal>
    <goal is="(caught hob)" priority="3" if="(wanted hob)">Long Hob caught</goal>
    <goal is="(not (has wat penny))" priority="2">the penny back with its owner</goal>
    <goal is="(not (has wat salt))" priority="2">the salt back with its owner</goal>
    <!-- The unique-endings stage comes before priorities, and would spare anyone from arrest. So he
         does not think of home while he knows where to find a wanted person. -->
    <goal is="(at wat market)" priority="1"
          if="(not (exists (?who - person ?where - place)
                     (and (wanted ?who) (not (caught ?who)) (at ?who ?where) (lair ?where))))">to be
      back at his brazier</goal>
    <believes that="(at hob kiln)"/>
    <text if="(caught hob)">Wat the guard stands a good inch taller than he did this morning.</text>
    <text if="(armed wat)">Wat the guard is here, holding his billhook like a man who has been left
      with a baby.</text>
    <!-- Seen only under `random`, as is Hob without his cudgel. -->
    <text>Wat, the town’s one guard, is warming the back of his legs at a brazier.</text>
  </object>

  <object id="hob" name="Long Hob" pronoun="he">
    <goal is="(at hob kiln)" priority="3" if="(and (at hob cross) (at wat cross))">to be where the
      guard is not</goal>
    <goal is="(has hob salt)" priority="2"
          if="(and (has you salt) (or (at you cross) (at you kiln)))">the salt</goal>
    <goal is="(has hob penny)" priority="2"
          if="(and (has you penny) (or (at you cross) (at you kiln)))">the penny</goal>
    <goal is="(and (has hob penny) (at hob kiln))" priority="2"
          if="(and (has you penny) (at you kiln))">the penny that got away</goal>
    <goal is="(at hob cross)" priority="1" if="(and (at wat market) (not (at you kiln)))">to be where
      the travellers are</goal>
    <believes that="(at wat market)"/>
    <text if="(caught hob)">Long Hob is on the end of a rope, explaining that there has been a
      mistake.</text>
    <text if="(or (has hob penny) (has hob salt))">Long Hob is admiring what used to be yours.</text>
    <text if="(armed hob)">Long Hob is here: six and a half feet of him, and three of
      blackthorn.</text>
    <text>Long Hob is here, folded up like a heron, with a sack over his shoulders.</text>
  </object>

  <!-- You -->

  <action is="(go ?who kiln farm)">
    <choice>Slide down the scree to the farm</choice>
    <text>You go down the scree on your heels, and then on the seat of your breeches.</text>
  </action>
  <action is="(go ?who ?from farm)">
    <choice>Take the lane home</choice>
    <text>You run down the lane towards the smoke of your own chimney.</text>
  </action>
  <action is="(go ?who farm ?to)">
    <choice>Set off up the lane</choice>
    <text>You set off, cracking the ice in the ruts.</text>
  </action>
  <action is="(go ?who ?from ?to)">
    <choice if="(and (at hob ?from) (not (caught hob)))">Run for {?to}</choice>
    <choice>Go to {?to}</choice>
    <text was="(and (at hob ?from) (not (caught hob)))">You put your head down and run for
      {?to}.</text>
    <text>You take the road to {?to}.</text>
  </action>
  <action is="(buy ?who)">
    <choice>Buy the salt</choice>
    <text>Dame Sabeth bites your penny, finds it no worse than most, and heaves the sack on to your
      shoulder.</text>
  </action>
  <action is="(steal ?who)">
    <choice>Snatch the salt</choice>
    <text>You get both arms round the sack and pull. “I know your mother!” cries Dame Sabeth.</text>
  </action>
  <action is="(report ?who ?where)">
    <tells who="wat" that="(at hob ?where)"/>
    <choice>Tell Wat that Long Hob is at {?where}</choice>
    <text>“Long Hob’s at {?where},” you say. Wat searches your face for some hope that you are
      lying, and decides that he had better believe you.</text>
  </action>
  <action is="(give-up ?who)">
    <choice>Go and tell your mother</choice>
    <text>You cross the yard. It has never seemed so short.</text>
  </action>
  <action is="(wait)">
    <choice>Stay where you are</choice>
    <text>You stamp your feet to keep them warm.</text>
  </action>

  <!-- Everyone else -->

  <action is="(nag ?who)">
    <text>“Three of my customers robbed since Sunday,” Dame Sabeth says, in a voice meant for Wat,
      “and the whole town knows he’s at the kiln. What do we pay you for?”</text>
  </action>
  <action is="(denounce ?who)">
    <text>“Wat! That child has had my salt!” Dame Sabeth’s voice lifts the pigeons off the
      church.</text>
  </action>
  <action is="(reward ?who salt)">
    <text>Dame Sabeth pushes the sack across to you. “That’s for having eyes in your head. No, I
      won’t be paid for it.”</text>
  </action>
  <action is="(reward ?who penny)">
    <text>Dame Sabeth finds your penny in her apron and presses it back on you. “That’s for having
      eyes in your head.”</text>
  </action>
  <action is="(arm wat)">
    <text>Wat sighs, and takes his billhook down from the wall.</text>
  </action>
  <action is="(arm hob)">
    <text>A heap of sacking unfolds, and goes on unfolding. It is Long Hob, and he has a cudgel.
      “What’s that you’re holding so tight?”</text>
  </action>
  <action is="(march ?who ?from ?to)">
    <text if="(and (at you ?to) (caught hob))">Wat comes in from {?from}, leading Long Hob on a
      rope.</text>
    <text if="(at you ?to)" was="(at wat ?from)">Wat comes puffing along the same road.</text>
    <text if="(at you ?to)">Wat comes tramping in from {?from}, looking about him.</text>
    <text was="(and (at wat ?from) (caught hob))">Wat leads his prisoner away towards {?to}.</text>
    <text>Wat shoulders his billhook and tramps off towards {?to}.</text>
  </action>
  <action is="(arrest ?who hob ?where)">
    <text>Wat hooks Long Hob by the ankle, sits on him, and goes through his sack. Nobody is more
      surprised than Wat.</text>
  </action>
  <action is="(arrest ?who you ?where)">
    <text>Wat’s hand comes down on your collar. “I’d sooner it had been anyone else,” he says.</text>
  </action>
  <action is="(hand-back ?who ?what ?where)">
    <text>“Yours, I think,” says Wat, and hands you {?what}.</text>
  </action>
  <action is="(slink ?who ?from ?to)">
    <text if="(at you ?to)">Long Hob comes loping up from {?from}.</text>
    <text if="(at wat ?from)">Long Hob takes one look at the billhook, and bolts for {?to}.</text>
    <text>Long Hob slopes off towards {?to}.</text>
  </action>
  <action is="(rob ?who penny ?where)">
    <text>Long Hob opens your fingers one at a time, quite gently, and takes the penny.</text>
  </action>
  <action is="(rob ?who salt ?where)">
    <text>Long Hob lifts the sack off your shoulder. “That’s too heavy for a child,” he says.</text>
  </action>

  <ending title="The stocks" score="0" if="(caught you)">
    The stocks were built for a grown man, and you could slip your feet out whenever you liked. You
    leave them in. Your mother is coming up the high road, and it seems the safest place to be.
  </ending>
  <ending title="Fresh pork" score="1" if="(given-up you)">
    Your mother looks at your hands, and then for some time at the pig. “Well,” she says. “Go and
    ask the neighbours to supper.”

    It is the best week’s eating that the parish can remember. You think of it often, in February.
  </ending>
  <ending title="A taste to it" score="2" if="(thief you)">
    The pig is in the trough by dark, and your mother says that you are a good child. The bacon
    keeps beautifully.

    But there is only one market, and Dame Sabeth is at it every week, and you will need salt again
    next year.
  </ending>
  <ending title="Salt and silver" score="5" if="(has you penny)">
    You put the sack on the table. Then, when she has turned round, you put the penny on top of it.

    Your mother makes you tell it twice. By Christmas you were the one who sat on Long Hob, and Wat
    only held the rope.
  </ending>
  <ending title="A quiet road" score="4" if="(caught hob)">
    You rub in salt until your knuckles sting, and the pig is laid down for the winter.

    That night a carter goes by the crossroads, singing, with his purse on the outside of his coat.
  </ending>
  <ending title="Bacon till Easter" score="3">
    “You took your time,” says your mother, and has the sack open before it is off your shoulder.

    The pig is saved, in a manner of speaking. Up on the hill a small fire is burning, where
    somebody long and patient is waiting for the next child with a penny.
  </ending>
</story>
