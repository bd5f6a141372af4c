<?xml version="1.0" encoding="UTF-8"?>
<story version="1" title="Closing Time" player="you" manager="pruned" wait="always"
       describe="authored">
  <summary>The library shuts in ten minutes, and the man at computer four has just hit the desk. A
    scored exercise in calming things down: an illustration, not professional training.</summary>

  <opening>
    Ten to eight on a wet Thursday, and you are the only librarian in the building. You are counting
    the float when somebody brings the flat of his hand down on a desk, hard enough to make the
    pencils jump in their pot.

    It is Mr Pavlik, who comes in for the crossword and always pushes his chair in afterwards.

    (This exercise is an illustration, not professional training. At work, follow your employer’s
    own procedures.)
  </opening>

  <!-- It is one room, so everything in it is seen. -->
  <perception present="(= ?thing ?thing)"/>
  <fact is="(asked)" seen="always"/>
  <fact is="(explained)" seen="always"/>
  <fact is="(offered)" seen="always"/>
  <fact is="(gripping)" seen="always"/>
  <fact is="(heaving)" seen="always"/>
  <fact is="(threatened)" seen="always"/>
  <fact is="(smashed)" seen="always"/>
  <fact is="(phone-out)" seen="always"/>
  <fact is="(filming)" seen="always"/>
  <fact is="(dark)" seen="always"/>

  <object id="desk" name="the issue desk">
    <text if="(and (at you desk) (at pavlik computers))" was="(not (at you desk))">The counter is
      between you and the room. The alarm button is under its lip, by your right knee.</text>
    <text/>
  </object>
  <object id="table" name="the newspaper table">
    <text if="(at you table)" was="(not (at you table))">From here you can talk without raising your
      voice, and he has a clear way to the door.</text>
    <text/>
  </object>
  <object id="computers" name="the computers" plural="yes">
    <text if="(at you computers)">You are near enough to smell the rain on his coat.</text>
    <text/>
  </object>

  <object id="pavlik" name="Mr Pavlik" pronoun="he">
    <goal is="(smashed)" priority="4" if="(feels pavlik furious)">to break the thing that has beaten
      him</goal>
    <goal is="(not (gripping))" priority="4" if="(not (feels pavlik furious))">to be a man who is not
      holding a chair</goal>
    <goal is="(shouted)" priority="3" if="(and (feels pavlik angry) (not (gripping)))">somebody to
      hear him</goal>
    <goal is="(gone)" priority="2"
          if="(and (shouted) (not (gripping))
                   (or (and (feels pavlik angry) (commanded))
                       (and (feels pavlik furious) (smashed))))">to get out with what pride he has
      left</goal>
    <goal is="(explained)" priority="1" if="(and (asked) (not (gripping)))">to be understood</goal>
    <goal is="(sent)" if="(and (offered) (feels pavlik settled) (not (gripping)))">his form sent
      before midnight</goal>

    <text if="(at pavlik desk)">Mr Pavlik has his glasses on, and is typing with two fingers.</text>
    <text if="(heaving)">The chair is level with his shoulder, and its legs are shaking.</text>
    <text if="(gripping)">Mr Pavlik has both hands on the back of the chair.</text>
    <text if="(feels pavlik furious)">Mr Pavlik has gone white round the mouth, and is no longer
      looking at anyone.</text>
    <text if="(feels pavlik angry)">Mr Pavlik is on his feet, and a flush is climbing out of his
      collar.</text>
    <text if="(and (feels pavlik tense) (smashed))">Mr Pavlik is staring at what he has done.</text>
    <text if="(and (feels pavlik tense) (explained))">Mr Pavlik is watching you, to see what kind of
      no it will be.</text>
    <text if="(feels pavlik tense)">Mr Pavlik is hunched over a carrier bag of papers, breathing
      through his nose.</text>
    <text>Mr Pavlik’s shoulders have come down. He looks very tired.</text>
  </object>

  <object id="nadia" name="Nadia" pronoun="she">
    <goal is="(filming)"
          if="(and (shouted) (or (feels pavlik angry) (feels pavlik furious)))">something to show her
      friends</goal>
    <text if="(at pavlik desk)"/>
    <text if="(filming)">Nadia is filming, an arm’s length from him.</text>
    <text if="(phone-out)">Nadia has her phone in her lap.</text>
    <text if="(at nadia computers)" was="(at nadia computers)">Nadia is still in the seat next to
      his.</text>
    <text if="(at nadia computers)">In the next seat Nadia, who is thirteen and waits here for her
      mother, has stopped doing her French.</text>
    <text/>
  </object>

  <object id="col" name="Col" pronoun="he">
    <goal is="(dark)">everything switched off in time for his bus</goal>
  </object>

  <!-- The trainee -->

  <action is="(step ?who desk table)">
    <choice>Walk over as far as the newspaper table</choice>
    <text>You come out from behind the counter, not fast, and stop three paces short of him.</text>
  </action>
  <action is="(step ?who computers table)">
    <choice>Back off a few paces</choice>
    <text>You step back until the corner of the table is between you.</text>
  </action>
  <action is="(step ?who ?from desk)">
    <choice>Go back behind the desk</choice>
    <text>You go back to the desk, keeping him in the corner of your eye.</text>
  </action>
  <action is="(close-in ?who ?from ?to)">
    <choice if="(gripping)">Go right up to him</choice>
    <choice>Go and look over his shoulder</choice>
    <text if="(gripping)">You walk straight at him. He turns to keep the chair between you.</text>
    <text>You lean in. He spreads his arm over his papers: bank statements, a doctor’s letter. “Do
      you mind?”</text>
  </action>
  <action is="(ask ?who)">
    <choice>Ask him what has happened</choice>
    <text if="(or (feels pavlik angry) (feels pavlik furious))">“What’s happened, Mr Pavlik?” He is
      too far gone to answer yet, but the question stays in the room.</text>
    <text>“That sounded like a bad evening, Mr Pavlik. What’s happened?” Then you make yourself stop
      talking.</text>
  </action>
  <action is="(soften ?who furious ?to)">
    <choice>Open your hands, and say his name quietly</choice>
    <text>“Mr Pavlik.” You let your hands hang where he can see them. “Nobody’s coming any closer.
      Take your time.” His eyes find you.</text>
  </action>
  <action is="(soften ?who angry ?to)">
    <choice>Drop your voice, and let him run down</choice>
    <text>“I can see that it matters,” you say, so low that he has to be quiet to hear it. He has
      more to say, and you let him say all of it. At the end he sits.</text>
  </action>
  <action is="(soften ?who ?from settled)">
    <choice>Say back to him what you have heard</choice>
    <text>“Two hours, and it threw you out on the last page. And if it isn’t in tonight, that’s the
      rent.”

      “That’s the rent,” he says, and lets out a long breath.</text>
  </action>
  <action is="(put-off ?who ?from ?to)">
    <choice>Tell him that he can finish it tomorrow</choice>
    <text>“Whatever it is, we’re open again at nine,” you say brightly.

      “Tomorrow,” he says. “Oh, that’s good. Tomorrow.”</text>
  </action>
  <action is="(command ?who ?from ?to)">
    <choice if="(gripping)">Order him to put it down</choice>
    <choice>Tell him to calm down or leave</choice>
    <text if="(gripping)">“Put that down. Now.” His knuckles whiten.</text>
    <text>“Sir, you need to calm down, or you’ll have to leave.”

      “Sir,” he says. “Eleven years I’ve been coming here.”</text>
  </action>
  <action is="(offer ?who)">
    <choice>Offer him the staff computer while you cash up</choice>
    <text if="(feels pavlik settled)">“I can’t keep the building open. But those forms save as they
      go, my machine has no timer, and cashing up takes me a quarter of an hour. Would that
      do?”</text>
    <text>You offer him the machine on your desk. “And then that one throws me out,” he says. It is a
      good offer, but he does not yet believe that you have understood.</text>
  </action>
  <action is="(beckon ?who)">
    <choice>Find Nadia a job behind the desk</choice>
    <text if="(threatened)">“Nadia. Behind the desk, please.” For once she does not ask why.</text>
    <text>“Nadia, could you stamp the returns for me?” She has wanted to use that stamp since she was
      six. She takes her bag and goes.</text>
  </action>
  <action is="(radio ?who)">
    <choice>Radio Col to leave the power on</choice>
    <text>You turn the radio down and thumb the key. “Col, leave the computers for now, and stay
      handy.” A crackle, a sigh. “There’s another bus at twenty past.”</text>
  </action>
  <action is="(grapple ?who)">
    <choice>Take the chair off him</choice>
    <text>You get hold of a leg. He pulls, you pull, and then he lets go. The steel foot
      catches you above the eye.</text>
  </action>
  <action is="(press-alarm ?who)">
    <choice>Press the alarm</choice>
    <text if="(threatened)">You press the button. It makes no sound at all.</text>
    <text>You press the button. Six minutes later two officers walk Mr Pavlik to the door, one at each
      elbow, while he asks them what he has done.</text>
  </action>
  <action is="(wait)">
    <choice>Wait, and watch</choice>
    <text>Rain ticks on the skylight.</text>
  </action>

  <!-- Everyone else -->

  <action is="(explain ?who)">
    <text>It comes out in pieces. The housing form. Thirty-one pages, and his wife always did the
      forms. He was on page thirty when the screen said that his session had expired, and thanked
      him for using the library. It has to be in by midnight.</text>
  </action>
  <action is="(shout ?who)">
    <text>“Does anything in this place work?” Mr Pavlik shouts. “Does one single thing work?” It
      rings in the radiators.</text>
  </action>
  <action is="(seize-chair ?who)">
    <text>Mr Pavlik drags his chair out from the desk. He is looking at the screen.</text>
  </action>
  <action is="(heave-chair ?who)">
    <text>He swings the chair up off the carpet.</text>
  </action>
  <action is="(throw-chair ?who ?mood)">
    <text if="(hurt you)">He throws it at the screen. It strikes the edge of the desk, comes off
      sideways, and opens your eyebrow.</text>
    <text if="(hurt nadia)">He throws it at the screen. It strikes the edge of the desk and comes off
      sideways. Nadia gets her arm up in time, and it is the arm that breaks.</text>
    <text>He throws it. The screen goes over backwards, and the chair cartwheels across the place
      where anyone beside him would have been. Then it is very quiet.</text>
  </action>
  <action is="(lower-chair ?who)">
    <text>Mr Pavlik looks at the chair as though someone had handed it to him. He sets it straight,
      and pushes it in.</text>
  </action>
  <action is="(storm-out ?who)">
    <text>Mr Pavlik rams his papers into the bag and makes for the door. It has a soft closer, and
      will not even slam.</text>
  </action>
  <action is="(come-over ?who)">
    <text>Mr Pavlik gathers up his papers and carries them to the desk. He signs in, and there it all
      is, as far as page thirty.</text>
  </action>
  <action is="(send-form ?who)">
    <text>He reads the last page twice, and presses the key.</text>
  </action>
  <action is="(take-out-phone ?who)">
    <text>Nadia slides her phone out of her blazer.</text>
  </action>
  <action is="(film ?who ?from ?to)">
    <text>Nadia lifts the phone, and its little light comes on. Mr Pavlik sees himself being
      seen.</text>
  </action>
  <action is="(lock-upstairs ?who)">
    <text>Overhead, Col the caretaker locks Local History. He always ends his round by switching off
      the computers at the wall.</text>
  </action>
  <action is="(come-down ?who)">
    <text>Col’s keys come jingling down the back stairs, and stop at the switch cupboard.</text>
  </action>
  <action is="(call-time ?who)">
    <text>“Going off in one minute!” Col calls from the cupboard. He cannot see the room from
      there.</text>
  </action>
  <action is="(cut-power ?who ?from ?to)">
    <text>There is a clunk, and all six screens go black. Mr Pavlik is left looking at his own
      face.</text>
  </action>

  <ending title="The accident book" score="0" if="(or (hurt you) (hurt nadia))">
    The ambulance takes nineteen minutes. Mr Pavlik spends them on the carpet among the large-print
    westerns, saying sorry, sorry, to nobody in particular.

    He had never hurt anyone in his life, and now he has.
  </ending>
  <ending title="Everyone goes home" score="2" if="(and (alarm) (threatened))">
    You keep everyone back until two officers come in, shaking the rain off their caps. By then Mr
    Pavlik is sitting on the floor with his bag on his knees.

    Nobody is hurt, and once he had hold of the chair that was what mattered. You lie awake over the
    five minutes before.
  </ending>
  <ending title="Brought back" score="3" if="(and (sent) (threatened))">
    The screen gives him a reference number, and he copies it on to the back of his hand. “I don’t
    know what that was,” he says. “With the chair.”

    You tell him that you will have to write it up, and that you will write up this part too.
  </ending>
  <ending title="Nothing to report" score="4" if="(sent)">
    The screen gives him a reference number. You print it for him, and forget to charge the ten
    pence.

    “I made a noise,” he says at the door. You say that it is a library, and any noise sounds big.
    In the day book, under Incidents, you draw a line.
  </ending>
  <ending title="Out in the rain" score="1">
    The building is empty by a quarter past, and Mr Pavlik is somewhere out in the wet with his
    carrier bag. Whatever he came to do is not done.

    There is a letter that goes to people after an evening like this. For weeks, nobody does the
    crossword.
  </ending>

  <attribute name="Gives room" known="(asked)" not-known="(crowded)">
    <known>You came near enough to talk, and no nearer.</known>
    <not-known>You went within arm’s reach. That felt like a threat to him, and left you no time to
      move. The newspaper table was close enough.</not-known>
    <unobserved>You never asked him anything, so your distance was not tested.</unobserved>
  </attribute>
  <attribute name="Listens first" known="(explained)" not-known="(presumed)">
    <known>You found out what was wrong before you tried to put it right.</known>
    <not-known>You offered tomorrow to a man whose deadline was midnight. Ask first.</not-known>
    <unobserved>You never learned what the trouble was. He would have told you.</unobserved>
  </attribute>
  <attribute name="Offers a way out" known="(offered)" not-known="(commanded)">
    <known>You kept to closing time, and still gave him something to say yes to.</known>
    <not-known>An order left him two choices: to lose face, or to fight. Say what you can do for him
      instead.</not-known>
    <unobserved>You gave him neither an order nor an offer.</unobserved>
  </attribute>
  <attribute name="Looks after bystanders" known="(at nadia desk)"
             not-known="(and (at nadia computers) (or (shouted) (threatened)))">
    <known>You moved Nadia away. She was safer, and he had no audience.</known>
    <not-known>He lost his temper, and you left a child in the next seat.</not-known>
    <unobserved>He never raised his voice, so Nadia came to no harm. Moving her early would have cost
      nothing.</unobserved>
  </attribute>
  <attribute name="Knows when to get help" known="(and (alarm) (threatened))"
             not-known="(or (grappled) (and (alarm) (not (threatened))))">
    <known>When it turned physical, you got clear and called for help.</known>
    <not-known>Talk while he is only upset, and use the alarm once he is dangerous. Never try to
      handle him yourself.</not-known>
    <unobserved>You neither pressed the alarm nor tackled him. Once a chair is in the air, the alarm
      is a sound choice.</unobserved>
  </attribute>
</story>
