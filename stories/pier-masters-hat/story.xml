<?xml version="1.0" encoding="UTF-8"?>
<story version="1" title="The Pier-Master’s Hat" player="you" manager="drama" describe="authored">
  <summary>A hat on the end of a pier, a splash in the dark, and two thousand pounds to pay. A
    mystery that learns what you enjoy.</summary>

  <opening>Marram Sands, October 1931. On Saturday night Mr Edwin Loam, pier-master, walked to the
    end of his pier and did not walk back. The police have found a hat and are satisfied. The
    Provident Mutual, which stands to lose two thousand pounds, has sent you, with a return ticket
    and Garrow’s Handbook for Assessors.

    The pier is shut until you have reported. At the turnstile a small, clean man reads both sides
    of your card. “Tibbs,” he says. “Cashier. And have you done much of this sort of thing?
    Mysteries, and so on?”</opening>

  <drama plies="3" neighbours="25" features="styles experience" manipulation="8"/>
  <style name="sleuth"/>
  <style name="auditor"/>
  <style name="gossip"/>
  <style name="tinkerer"/>
  <style name="dreamer"/>

  <!-- Plot points -->

  <plot-point name="Nobody came off" is="(knows you count)" topic="the night" place="gate"/>
  <plot-point name="The hat that stayed put" is="(knows you hat)" topic="the night" place="pier-head"/>
  <plot-point name="A splash at eleven" is="(knows you splash)" topic="the night" place="pier-head"/>
  <plot-point name="No sea to fall in" is="(knows you tide)" topic="the night" place="landing"/>
  <plot-point name="Dolly’s sandbag" is="(knows you tank)" topic="the night" place="dressing-room"/>
  <plot-point name="The supper basket" is="(knows you basket)" topic="hearts" place="tea-room"/>
  <plot-point name="Nineteen proposals" is="(knows you letters)" topic="hearts" place="office"/>
  <plot-point name="Mrs Pell reads her post" is="(knows you trust)" topic="hearts" place="tea-room"/>
  <plot-point name="The hiding place" is="(knows you hiding)" topic="hearts" place="tea-room"/>
  <plot-point name="The late Mr Loam" is="(knows you loam)" topic="hearts" place="obscura"/>
  <plot-point name="A kind lie" is="(knows you mercy)" topic="hearts" place="obscura"/>
  <plot-point name="The initials on the rail" is="(knows you initials)" topic="hearts" place="deck"/>
  <plot-point name="The brass valentine" is="(knows you valentine)" topic="hearts" place="dressing-room"/>
  <plot-point name="Forty new girders" is="(knows you receipts)" topic="money" place="office"/>
  <plot-point name="Paint over rust" is="(knows you rust)" topic="money" place="girders"/>
  <plot-point name="What Oake was sent" is="(knows you paint)" topic="money" place="engine-house"/>
  <plot-point name="A fault of spelling" is="(knows you culprit)" topic="money" place="theatre"/>
  <plot-point name="The bungalow" is="(knows you confession)" topic="money" place="gate"/>
  <plot-point name="A trunk call" is="(knows you report)" topic="money" place="office"/>
  <plot-point name="Who gets the money" is="(knows you policy)" topic="money" place="office"/>
  <plot-point name="The Alderman’s bills" is="(knows you debts)" topic="money" place="theatre"/>
  <plot-point name="Inside the Admiral" is="(knows you admiral)" topic="machines" place="arcade"/>
  <plot-point name="Starting Patience" is="(knows you patience)" topic="machines" place="engine-house"/>
  <plot-point name="How the picture is made" is="(knows you lens)" topic="machines" place="obscura"/>
  <plot-point name="The lady who pays" is="(knows you lady)" topic="ghosts" place="pier-head"/>
  <plot-point name="The bell of Old Marram" is="(knows you bell)" topic="ghosts" place="landing"/>
  <plot-point name="Your fortune" is="(knows you card)" topic="ghosts" place="arcade"/>
  <plot-point name="Seat F9" is="(knows you seat)" topic="ghosts" place="theatre"/>
  <plot-point name="A waltz in the wind" is="(knows you waltz)" topic="hearts" place="pier-head"/>
  <plot-point name="Two teas" is="(knows you widower)" topic="hearts" place="deck"/>
  <plot-point name="The watch that nobody wins" is="(knows you crane)" topic="money" place="deck"/>
  <plot-point name="Sid’s investment" is="(knows you shares)" topic="money" place="pier-head"/>
  <plot-point name="The fog signal" is="(knows you organ)" topic="machines" place="pier-head"/>
  <plot-point name="The luggage tram" is="(knows you tram)" topic="machines" place="deck"/>
  <plot-point name="The last steamer" is="(knows you steamer)" topic="ghosts" place="pier-head"/>
  <plot-point name="Wet footprints" is="(knows you footprints)" topic="ghosts" place="deck"/>
  <plot-point name="Suspecting love" is="(knows you for-love)" topic="hearts" place="gate"/>
  <plot-point name="Suspecting money" is="(knows you for-money)" topic="money" place="gate"/>
  <plot-point name="Suspecting the ironwork" is="(knows you by-mishap)" topic="machines" place="gate"/>
  <plot-point name="Suspecting the sea" is="(knows you by-spirits)" topic="ghosts" place="gate"/>
  <plot-point name="Lending a love story" is="(knows you romance)" topic="hearts" place="gate"/>
  <plot-point name="Lending a book of swindles" is="(knows you swindles)" topic="money" place="gate"/>
  <plot-point name="Lending a book of bridges" is="(knows you bridges)" topic="machines" place="gate"/>
  <plot-point name="Lending a book of hauntings" is="(knows you hauntings)" topic="ghosts" place="gate"/>

  <!-- Places -->

  <fact is="(barred ?where)" seen="always"/>

  <object id="gate" name="the turnstiles">
    <text if="(not (carded you))"/>
    <text if="(not (sounded you))">His foot stays over the pedal. “And what do you make of it, so
      far? I should like to hear a professional view.”</text>
    <text if="(not (admitted you))">He has noticed the other book under your arm, the one that you
      finished on the train. “The days are very long,” he says, “with the pier shut.”</text>
    <text was="(and (admitted you) (at you gate))">Mr Tibbs is putting pennies into piles, all with
      the King facing the same way.</text>
    <text>Two iron turnstiles, one for on and one for off, each with a brass counter. Mr Tibbs sits
      between them in a kiosk that fits him like an egg.</text>
  </object>
  <object id="office" name="the pier-master’s office">
    <text was="(and (admitted you) (at you office))">The barometer still says Change.</text>
    <text>A desk, a telephone, a barometer stuck at Change. The safe in the corner wants three
      figures.</text>
  </object>
  <object id="deck" name="the promenade deck">
    <text was="(and (admitted you) (at you deck))">The planks give a little as you shift your
      feet.</text>
    <text>A quarter of a mile of wet planks, OPENED 1889 in iron over your head. The tea room, the
      arcade and the theatre huddle half-way along, like people waiting for a tram.</text>
  </object>
  <object id="tea-room" name="the tea room">
    <text was="(and (admitted you) (at you tea-room))">Mrs Pell wipes a clean counter.</text>
    <text>Thirty tables with their chairs on top, and no customers since Saturday. Mrs Pell, in deep
      black, is frying a kipper. She is humming, until she sees you.</text>
  </object>
  <object id="arcade" name="the penny arcade">
    <text was="(and (admitted you) (at you arcade))">The Admiral’s eyes are painted so as to follow
      you, and do.</text>
    <text>Under the dust sheets are a haunted churchyard, an execution, and What the Lodger Heard.
      At the far end a life-sized Admiral sits in a cabinet as big as a wardrobe, and tells
      fortunes.</text>
  </object>
  <object id="theatre" name="the Pavilion Theatre">
    <text was="(and (admitted you) (at you theatre))">“A loss,” the Alderman tells the gallery. “An
      irreparable loss. A sad loss.”</text>
    <text>Six hundred tip-up seats face a painted Venice. Alderman Crake, chairman of the Pier
      Company, stands on the trapdoor in a fur collar, rehearsing his grief.</text>
  </object>
  <object id="dressing-room" name="the dressing room">
    <text was="(and (admitted you) (at you dressing-room))">Dolly offers you the jar.</text>
    <text>Miss Dolly Finch, the Human Gannet, dives sixty feet twice daily into a tank on the pier
      head. Out of season she darns her costume and eats pickled onions from the jar.</text>
  </object>
  <object id="pier-head" name="the pier head">
    <text was="(and (admitted you) (at you pier-head))">Sid has not had a bite.</text>
    <text>Wind, gulls, a diving tank under a tarpaulin, and the white turret of the camera obscura.
      A boy called Sid is fishing, as he has been through the whole affair.</text>
  </object>
  <object id="obscura" name="the camera obscura">
    <text was="(and (admitted you) (at you obscura))">On the table a tiny Mrs Pell shakes out a
      cloth. The picture shifts an inch, to keep her in the middle.</text>
    <text>A round black room with a low boarded ceiling. On a white table lies a living picture,
      thrown down from the turret. The handle that turns it is padlocked. On Saturday, says the
      slate, it was left showing the lighthouse; it is showing the tea-room door.</text>
  </object>
  <object id="engine-house" name="the engine house">
    <text was="(and (admitted you) (at you engine-house))">Mr Oake wipes his hands on a rag that
      makes them worse.</text>
    <text>Warm oil and bright brass. Mr Oake, the engineer, is shovelling the last of the coal from
      a bunker as tall as he is, and nods without losing the stroke.</text>
  </object>
  <object id="landing" name="the landing stage">
    <text was="(and (admitted you) (at you landing))">The sea comes up through the grating, looks
      round, and goes back.</text>
    <text>Iron steps go down to a grating slung with weed, where the steamers used to call. The
      month’s tides are pasted on a board.</text>
  </object>
  <object id="girders" name="the catwalk">
    <text was="(and (admitted you) (at you girders))">Tick, says the pier. Tick.</text>
    <text>Under the pier, a plank runs between ranks of girders, all a beautiful fresh green.
      Overhead, something ticks whenever a wave goes by.</text>
  </object>

  <!-- The way in, and the way about -->

  <action is="(own-to ?who first-case)" class="conversation" experience="novice">
    <choice>“This is my first.”</choice>
    <text>“Then you’ll want to keep that Handbook by you,” says Mr Tibbs kindly.</text>
  </action>
  <action is="(own-to ?who some-cases)" class="conversation" experience="regular">
    <choice>“One or two.”</choice>
    <text>“This will make a nice rest for you, then,” says Mr Tibbs.</text>
  </action>
  <action is="(own-to ?who many-cases)" class="conversation" experience="expert">
    <choice>“Enough that I like to be left to it.”</choice>
    <text>“Quite,” says Mr Tibbs, and charges you twopence.</text>
  </action>
  <action is="(suppose ?who for-love)" class="conversation">
    <shows style="gossip" by="100"/>
    <choice>“When a man of fifty vanishes, somebody is in love.”</choice>
    <text>“In Marram?” says Mr Tibbs. But he glances up the pier, to where a chimney is
      smoking.</text>
  </action>
  <action is="(suppose ?who for-money)" class="conversation">
    <shows style="auditor" by="100"/>
    <choice>“It is money. It is always money.”</choice>
    <text>“What a sad outlook,” says Mr Tibbs, and moves a pile of pennies a little farther from
      you.</text>
  </action>
  <action is="(suppose ?who by-mishap)" class="conversation">
    <shows style="tinkerer" by="100"/>
    <choice>“I should want to see what the railings are made of.”</choice>
    <text>“Iron, I have always understood,” says Mr Tibbs. “I am not mechanical.”</text>
  </action>
  <action is="(suppose ?who by-spirits)" class="conversation">
    <shows style="dreamer" by="100"/>
    <choice>“Some places take a man now and then.”</choice>
    <text>Mr Tibbs looks at the sea, for the first time, and quickly back. “It does go on so,” he
      says.</text>
  </action>
  <action is="(lend ?who romance)" class="conversation">
    <shows style="gossip" by="100"/>
    <choice>Lend him The Constant Lighthouse-Keeper</choice>
    <text>He turns to the last page, to make sure that they do, and treads on the pedal.</text>
  </action>
  <action is="(lend ?who swindles)" class="conversation">
    <shows style="auditor" by="100"/>
    <choice>Lend him Great Swindles of the Nineteenth Century</choice>
    <text>“And were they all caught?” Only the ones in the book, you say. He treads on the
      pedal.</text>
  </action>
  <action is="(lend ?who bridges)" class="conversation">
    <shows style="tinkerer" by="100"/>
    <choice>Lend him Why Bridges Stay Up</choice>
    <text>It falls open at the Tay. He shuts it again, and treads on the pedal.</text>
  </action>
  <action is="(lend ?who hauntings)" class="conversation">
    <shows style="dreamer" by="100"/>
    <choice>Lend him Hauntings of the East Coast</choice>
    <text>“We’re in that,” he says. “Chapters four to nine.” He treads on the pedal.</text>
  </action>
  <action is="(go ?who ?from ?to)" class="movement">
    <choice>Go to {?to}</choice>
    <text/>
  </action>
  <action is="(consult ?who)" class="no-effect" asks="hint">
    <choice>Stop and think, with Garrow’s help</choice>
    <text>You put your back to the draught, and let the Handbook fall open.</text>
  </action>

  <!-- Four hands -->

  <action is="(read ?who lost-property)" class="no-effect">
    <choice>Read the lost-property book</choice>
    <text>It is kept in Mr Tibbs’s copperplate. “Aug. 3, one parasol. Aug. 9, upper teeth. Aug. 20,
      recieved from the Arcade, one child (claimed). Sept. 1, lower teeth, not a pair with the
      above.”</text>
  </action>
  <action is="(read ?who by-laws)" class="no-effect">
    <choice>Read the by-laws</choice>
    <text>The Alderman has added one in his own hand. “No person shall fish, spit or preach unless
      permision has been received from ME.”</text>
  </action>
  <action is="(read ?who engine-log)" class="no-effect">
    <choice>Read the engine log</choice>
    <text>Mr Oake writes in pencil, pressing hard. “Mon., received 2 ton coal. Tues., presure low.
      Weds., told them again about the noise.”</text>
  </action>
  <action is="(read ?who blotter)" class="no-effect">
    <choice>Read the blotter</choice>
    <text>Mr Loam made notes to himself. “Regatta, 3,000 expected. Wrote to Board, no answer
      received. Wrote again.” And in one corner: “SAFE. If you forget again, you old fool, take off
      your hat.”</text>
  </action>

  <!-- What happened on Saturday night -->

  <action is="(ask ?who count)" class="conversation">
    <shows style="sleuth" by="10"/>
    <choice>Ask Mr Tibbs who left on Saturday</choice>
    <text>“Two hundred and twelve on, two hundred and twelve off. Then the staff, by the wicket, and
      I know their faces. Mr Loam was not one of them.” He squares a pile of pennies. “There is no
      other way ashore. So you see he must be drowned. It’s only arithmetic.”</text>
  </action>
  <action is="(examine ?who hat)" class="using">
    <shows style="sleuth" by="10"/>
    <choice>Look at the hat</choice>
    <text>The police have left it where it lay, inside a chalk ring: a pier-master’s cap, by Dunn of
      Hull, size 6⅞. It blew a gale on Saturday, and you wonder that it stayed. Then you try to pick
      it up. It has been fixed to the deck with a drawing pin.</text>
  </action>
  <action is="(ask ?who splash)" class="conversation">
    <shows style="sleuth" by="10"/>
    <choice>Ask Sid what he heard</choice>
    <text>“Splash,” says Sid. “Big one. Church had just gone eleven. I was round the lee side, and
      when I come round there was the hat.” He thinks. “It was a lovely splash. I’d give it
      nine.”</text>
  </action>
  <action is="(examine ?who tide)" class="using">
    <shows style="sleuth" by="10"/>
    <choice>Look up Saturday’s tides</choice>
    <text>Saturday: low water, 10.52 at night, and the lowest of the year. At eleven o’clock the sea
      was half a mile away. A man who went off this pier would have made a number of noises, but not
      a splash.</text>
  </action>
  <action is="(ask ?who tank)" class="conversation">
    <shows style="sleuth" by="10"/>
    <choice>Ask Dolly where one finds water at low tide</choice>
    <text>She looks at you for the length of an onion. “It was a sandbag,” she says. “Off my top
      board, into my tank. I told him the tide was wrong, but he’d put it in his diary.” She will
      not say where he is. “Only that he’s sick of hearing feet on the roof, and I don’t mean
      people’s.”</text>
  </action>

  <!-- Where Mr Loam is -->

  <action is="(examine ?who basket)" class="using">
    <shows style="gossip" by="10"/>
    <choice>Look in the basket under the counter</choice>
    <text>Inside are a flask, a clean collar and the crossword. There is no speck of coal or dust on
      it, and tied to the handle are twelve feet of sash cord. “For the poor,” says Mrs Pell.</text>
  </action>
  <action is="(take ?who letters)" class="taking">
    <shows style="gossip" by="10"/>
    <choice>Go through the desk</choice>
    <text>Behind the string are nineteen envelopes, stamped and never posted, one for each season
      since 1913. All are to Mrs Pell. The first runs to eleven pages. This year’s says, “Dear Ada,
      I wonder if you would,” and stops. You put them in your pocket.</text>
  </action>
  <action is="(ask ?who trust)" class="conversation">
    <shows style="gossip" by="10"/>
    <choice>Tell Mrs Pell he is alive, and deliver her letters</choice>
    <text>She reads all nineteen, in order, while the kipper burns. “Three days I’ve been feeding
      that man,” she says, “and he talked about rivets.”

      She blows her nose. “I swore I wouldn’t tell where he is, and I won’t. But if you were to tell
      me, I shouldn’t contradict.”</text>
  </action>
  <action is="(venture ?who in-bunker)" class="conversation">
    <choice>“He is in the coal bunker.”</choice>
    <text>“With a clean collar every day? You’ve seen my basket. Does it look as if it’s been near
      coal?”</text>
  </action>
  <action is="(venture ?who in-cabinet)" class="conversation">
    <choice>“He is inside the Admiral.”</choice>
    <text>“There isn’t room in there for a kipper. And what would I want with a cord?”</text>
  </action>
  <action is="(venture ?who hiding)" class="conversation">
    <shows style="sleuth" by="10"/>
    <choice>“He is in the roof of the camera obscura.”</choice>
    <text>Mrs Pell does not contradict. She goes to the door, looks straight up the pier at the
      white turret, and for the first time in nineteen years she waves.

      “Two knocks and then one,” she says. “Tell him I’ve had my post.”</text>
  </action>
  <action is="(venture ?who under-stage)" class="conversation">
    <choice>“He is under the stage.”</choice>
    <text>“With the Alderman going on overhead? He’d sooner drown. Besides, it’s not that sort of
      feet.”</text>
  </action>
  <action is="(work ?who loam)" class="using">
    <shows style="gossip" by="10"/>
    <choice>Knock on the ceiling: two, and then one</choice>
    <text>A board slides back, a cord comes down, and after it a long grey face.

      “She’s rotten, you know,” says the late Mr Loam. “The pier. The repair money’s been stolen, I
      don’t know who by, and they meant to put three thousand people on her for the Regatta. I wrote
      and wrote. Then I thought, they’d shut her for a death.” He swallows. “Was that Ada
      waving?”</text>
  </action>
  <action is="(ask ?who mercy)" class="conversation">
    <shows style="gossip" by="10"/>
    <choice>Tell him he had better stay drowned, and close the case</choice>
    <text>You take out the claim form, rest it on the picture of the tea-room door, and unscrew your
      pen.</text>
  </action>

  <!-- Where the money went -->

  <action is="(venture ?who dial-212)" class="using">
    <choice>Try 2-1-2 on the safe</choice>
    <text>The handle does not stir. That was Saturday’s crowd, and Mr Loam could hardly have known
      it in advance.</text>
  </action>
  <action is="(venture ?who receipts)" class="using">
    <shows style="auditor" by="10"/>
    <choice>Try 6-7-8 on the safe</choice>
    <text>Six and seven-eighths. The door swings out on the Repair Fund, which is fourpence, and a
      receipt. The Northern Iron Company, of no address, has had £1,900 for forty new girders.
      “Recieved with thanks,” it says, in capitals that might be anyone’s, above a squiggle.</text>
  </action>
  <action is="(venture ?who dial-889)" class="using">
    <choice>Try 8-8-9 on the safe</choice>
    <text>Nothing. The pier’s birthday is over the deck in letters a foot high, and even Mr Loam
      would have thought that rash.</text>
  </action>
  <action is="(take ?who scraper)" class="taking">
    <shows style="tinkerer" by="10"/>
    <choice>Borrow a paint scraper</choice>
    <text>“Bring it back,” says Mr Oake. “And don’t lean on anything.”</text>
  </action>
  <action is="(work ?who rust)" class="using">
    <shows style="tinkerer" by="10"/>
    <choice>Scrape one of the new girders</choice>
    <text>The green comes off in a strip. So does the girder. You push the scraper in up to the
      handle, as into a Christmas cake, and then you take your other hand off the rail. Nothing down
      here is newer than 1889, except the paint.</text>
  </action>
  <action is="(ask ?who paint)" class="conversation">
    <shows style="auditor" by="10"/>
    <choice>Ask Mr Oake about the forty girders</choice>
    <text>“Girders? I had forty gallons of green, and a typed note to put it on thick.” He sits down
      slowly on the coal. “There’s four of us can draw on that fund. Me, Mr Loam, Mr Tibbs and the
      Alderman. You’d best tell the Alderman which. He’s the magistrate, even if it’s him.”</text>
  </action>
  <action is="(venture ?who by-crake)" class="conversation">
    <choice>“You wrote that receipt, Alderman.”</choice>
    <text>He holds it at arm’s length. “I have been called a thief by experts,” he says, “but I was
      at a good school for nearly a year, and I before E is the one thing I got.”</text>
  </action>
  <action is="(venture ?who by-loam)" class="conversation">
    <choice>“Mr Loam wrote that receipt.”</choice>
    <text>“And then kept it in his own safe, and sent the Board eleven letters begging us to look at
      the girders? I didn’t read them, but I weighed them. Have you compared his writing?”</text>
  </action>
  <action is="(venture ?who by-oake)" class="conversation">
    <choice>“Mr Oake wrote that receipt.”</choice>
    <text>“Oake goes under that pier every day of his life. Would you, if you knew? Look at his log,
      and see if he makes the same mistakes.”</text>
  </action>
  <action is="(venture ?who culprit)" class="conversation">
    <shows style="auditor" by="10"/>
    <choice>“Mr Tibbs wrote that receipt.”</choice>
    <text>Anyone can disguise his hand, you say, but he cannot disguise a mistake that he does not
      know he makes. The Alderman sends for the lost-property book, and lays the two side by side.
      Recieved; recieved.

      “Tibbs,” he says, in quite a small, real voice. “And he never would come out past the
      turnstiles. We thought it was his chest.”</text>
  </action>
  <action is="(ask ?who confession)" class="conversation">
    <shows style="auditor" by="10"/>
    <choice>Ask Mr Tibbs to spell “received”</choice>
    <text>He gets as far as the C, and sees your face.

      “It was for a bungalow,” he says. “Inland. Thirty-one years I’ve listened to that sea.” He
      lifts the cushion off his stool, and there it all is, in bundles, with the King facing the
      same way. “I did think it would last one more Regatta. I worked it out.”</text>
  </action>
  <action is="(work ?who report)" class="using">
    <shows style="auditor" by="10"/>
    <choice>Telephone head office, and close the case</choice>
    <text>The exchange takes eleven minutes to find London. You use them to put it all in
      order.</text>
  </action>

  <!-- What no ending needs -->

  <action is="(ask ?who valentine)" class="conversation">
    <shows style="gossip" by="40"/>
    <choice>Ask Dolly about the keepsake on her mirror</choice>
    <text>It is a gannet, two inches long, filed out of a brass tap. “Mr Oake leaves one every
      Friday and runs,” says Dolly. “I’ve got sixty. I go off that board with my eyes open, and I
      can’t get up the nerve to go in the engine house.”</text>
  </action>
  <action is="(take ?who policy)" class="taking">
    <shows style="auditor" by="40"/>
    <choice>Take down the insurance file</choice>
    <text>Mr Loam has paid the Provident four shillings a week since 1919. Last month he struck out
      his sister in Goole. The two thousand pounds now goes “to the Pier, for iron, the same to be
      counted on delivery”.</text>
  </action>
  <action is="(work ?who admiral)" class="using">
    <shows style="tinkerer" by="40"/>
    <choice>Open the Admiral’s works</choice>
    <text>He is solid clockwork from neck to boots. One drum of pins works the eyes, the arm and the
      bellows of his cough; and a little feeler weighs your penny, so that worn ones, from poor
      pockets, get the better fortunes. Somebody added that by hand.</text>
  </action>
  <action is="(work ?who lens)" class="using">
    <shows style="tinkerer" by="40"/>
    <choice>Work out how the picture is made</choice>
    <text>A mirror at the top of the turret looks out, a lens as wide as a plate looks down, and
      there is nothing else to it. A sheet of paper, lifted off the table, picks up a whole gull.
      The turning gear runs up through the ceiling, where it could be worked by hand.</text>
  </action>
  <action is="(ask ?who lady)" class="conversation">
    <shows style="dreamer" by="40"/>
    <choice>Ask Sid if the pier is haunted</choice>
    <text>“Grey coat,” says Sid. “Comes down for the last steamer, that went on the sands in ’98.
      She asks you the time, and whatever you say, she says, ‘Then I’ve missed it.’ ” He reels in a
      little. “I tell her it’s running late. It seems to cheer her up.”</text>
  </action>
  <action is="(take ?who card)" class="taking">
    <shows style="dreamer" by="40"/>
    <choice>Have your fortune told</choice>
    <text>The Admiral coughs, salutes, and deals. YOU WILL MEET A TALL MAN WHO IS DEAD, says the
      card, AND HE WILL ASK AFTER A FRIEND. On the back is the number of your return ticket. You
      check it twice.</text>
  </action>
  <action is="(examine ?who seat)" class="using">
    <shows style="dreamer" by="40"/>
    <choice>Sit behind the seat that seems to be taken</choice>
    <text>Every seat in the house is tipped up but F9. The plush is dented, and warm. When the
      Alderman reaches the end of his speech, the seat rises slowly by itself, and a moment later
      the door at the back swings, as for someone who has heard enough.</text>
  </action>

  <!-- The director: hints -->

  <action is="(hint count)" does="hint">
    <points-to action="(ask ?who count)"/>
    <text>Garrow, chapter one: “Before asking where a man went, ask whoever keeps the gate where he
      did not.”</text>
  </action>
  <action is="(hint hat)" does="hint">
    <points-to action="(examine ?who hat)"/>
    <text>“The police,” says Garrow, “look at a thing until they have a name for it. Go and look for
      longer.” The hat is still at the pier head.</text>
  </action>
  <action is="(hint splash)" does="hint">
    <points-to action="(ask ?who splash)"/>
    <text>“There is always a boy,” says Garrow, “and nobody has asked him.” You can see a fishing
      rod at the pier head.</text>
  </action>
  <action is="(hint tide)" does="hint">
    <points-to action="(examine ?who tide)"/>
    <text>Garrow is firm that a drowning requires water. The steamers kept a table of it, down on
      the landing stage.</text>
  </action>
  <action is="(hint tank)" does="hint">
    <points-to action="(ask ?who tank)"/>
    <text>“When an effect is theatrical,” says Garrow, “inquire backstage.” Who on this pier makes
      splashes for a living?</text>
  </action>
  <action is="(hint basket)" does="hint">
    <points-to action="(examine ?who basket)"/>
    <text>The wind brings you a smell of kipper. It is an odd thing to be cooking, in a tea room
      with no customers.</text>
  </action>
  <action is="(hint letters)" does="hint">
    <points-to action="(take ?who letters)"/>
    <text>Garrow on desks: “The front of the drawer is the office. The back is the man.”</text>
  </action>
  <action is="(hint trust)" does="hint">
    <points-to action="(ask ?who trust)"/>
    <text>You are carrying nineteen letters with stamps on. Garrow holds that the post should go
      through, and the tea room is not far.</text>
  </action>
  <action is="(hint hiding)" does="hint">
    <points-to action="(venture ?who hiding)"/>
    <text>Mrs Pell is waiting for your answer. A cord is for hauling things up; and what has feet,
      and walks on roofs?</text>
  </action>
  <action is="(hint loam)" does="hint">
    <points-to action="(work ?who loam)"/>
    <text>Two knocks and then one. Up at the pier head, the white turret seems to be holding its
      breath.</text>
  </action>
  <action is="(hint receipts)" does="hint">
    <points-to action="(venture ?who receipts)"/>
    <text>“A man who cannot remember a number,” says Garrow, “will use one that he carries about
      with him.” The office blotter might say where.</text>
  </action>
  <action is="(hint scraper)" does="hint">
    <points-to action="(take ?who scraper)"/>
    <text>“Never take paint’s word for anything,” says Garrow. There will be tools in the engine
      house.</text>
  </action>
  <action is="(hint rust)" does="hint">
    <points-to action="(work ?who rust)"/>
    <text>Forty new girders would be worth seeing. They ought to be under your feet, along the
      catwalk.</text>
  </action>
  <action is="(hint paint)" does="hint">
    <points-to action="(ask ?who paint)"/>
    <text>Somebody put that paint on, and Mr Oake has green in the creases of his knuckles.</text>
  </action>
  <action is="(hint culprit)" does="hint">
    <points-to action="(venture ?who culprit)"/>
    <text>Four people, and each has left some writing about the pier. Garrow: “Attend to the
      spelling.” Then it will be time for the theatre.</text>
  </action>
  <action is="(hint confession)" does="hint">
    <points-to action="(ask ?who confession)"/>
    <text>From the direction of the turnstiles comes the sound of someone counting, rather
      fast.</text>
  </action>
  <action is="(hint report)" does="hint">
    <points-to action="(work ?who report)"/>
    <text>“A case is not solved,” says Garrow, “until head office has been told so.” There is a
      telephone on Mr Loam’s desk.</text>
  </action>
  <action is="(hint admiral)" does="hint">
    <points-to action="(work ?who admiral)"/>
    <text>In the arcade, something with a great many small wheels runs for a moment and
      stops.</text>
  </action>
  <action is="(hint card)" does="hint">
    <points-to action="(take ?who card)"/>
    <text>There is a penny in your glove that you did not put there. It is very cold, and just the
      size for the arcade.</text>
  </action>
  <action is="(spell-out hiding)" does="hint" obvious="yes">
    <points-to action="(venture ?who hiding)"/>
    <text>A cord to haul up his supper, gulls on the roof, a picture that follows her about. Go and
      tell Mrs Pell that he is over the camera obscura.</text>
  </action>
  <action is="(spell-out receipts)" does="hint" obvious="yes">
    <points-to action="(venture ?who receipts)"/>
    <text>Take off your hat, Mr Loam told himself; and his hat is a six and seven-eighths. The
      office safe will open to 6-7-8.</text>
  </action>
  <action is="(spell-out culprit)" does="hint" obvious="yes">
    <points-to action="(venture ?who culprit)"/>
    <text>The receipt says “recieved”, and so does Mr Tibbs’s lost-property book. The Alderman
      should be told.</text>
  </action>
  <action is="(spell-out mercy)" does="hint" obvious="yes">
    <points-to action="(ask ?who mercy)"/>
    <text>You could end this now, in the camera obscura, with a signature. Garrow has no chapter on
      it.</text>
  </action>

  <!-- The director: things that happen by themselves -->

  <action is="(happen splash)" does="cause">
    <suits style="sleuth" by="2"/>
    <text>“Nobody’s asked me,” says Sid, to the sea, “but there was a splash. Saturday, just as the
      church went eleven. Big one. I’d give it nine.”</text>
  </action>
  <action is="(happen basket)" does="cause">
    <suits style="gossip" by="2"/>
    <text>Mrs Pell’s foot catches a basket, and it skates out from under the counter. Inside are a
      flask, a clean collar and the crossword. There is no speck of coal or dust on it, and tied to
      the handle are twelve feet of sash cord. “For the poor,” she says.</text>
  </action>
  <action is="(happen initials)" does="cause">
    <suits style="gossip" by="4"/>
    <text>A gust throws you against the rail, and there is lettering under your hand. E.L. is cut in
      the rail opposite the tea-room window, then a plus sign, and then nothing. The E.L. has been
      painted over many times. The plus sign has been cut afresh every year.</text>
  </action>
  <action is="(happen valentine)" does="cause">
    <suits style="gossip" by="4"/>
    <text>Something drops off the mirror, and you catch it. It is a gannet, two inches long, filed
      out of a brass tap. “Mr Oake leaves one every Friday and runs,” says Dolly. “I’ve got sixty. I
      go off that board with my eyes open, and I can’t get up the nerve to go in the engine
      house.”</text>
  </action>
  <action is="(happen policy)" does="cause">
    <suits style="auditor" by="4"/>
    <text>The door bangs, and a file slides off the shelf and opens at your feet. Mr Loam has paid
      the Provident four shillings a week since 1919. Last month he struck out his sister in Goole.
      The two thousand pounds now goes “to the Pier, for iron, the same to be counted on
      delivery”.</text>
  </action>
  <action is="(happen debts)" does="cause">
    <suits style="auditor" by="4"/>
    <text>The Alderman pulls out a handkerchief, and a flock of bills comes with it. You help to
      gather them, slowly. The tailor wants £40, the wine merchant £112, and a Mr Solly of Doncaster
      would like a word. The fur collar is hired by the week. It is a fine motive; but a man who had
      lately come into money would surely have paid Mr Solly.</text>
  </action>
  <action is="(happen admiral)" does="cause">
    <suits style="tinkerer" by="4"/>
    <text>The floor shifts, and the front of the Admiral’s coat swings open. He is solid clockwork
      from neck to boots. One drum of pins works the eyes, the arm and the bellows of his cough; and
      a little feeler weighs your penny, so that worn ones, from poor pockets, get the better
      fortunes. Somebody added that by hand.</text>
  </action>
  <action is="(happen patience)" does="cause">
    <suits style="tinkerer" by="4"/>
    <text>“Hold that,” says Mr Oake, and you find that you are helping. Patience is a Crossley
      engine of 1904. The flywheel goes over, sighs, goes over again, and catches; and out along the
      whole grey length of the pier, nine hundred coloured lamps come on in broad day.</text>
  </action>
  <action is="(happen lens)" does="cause">
    <suits style="tinkerer" by="4"/>
    <text>The sun comes out, and the beam stands in the dust like a diagram. A mirror at the top of
      the turret looks out, a lens as wide as a plate looks down, and there is nothing else to it. A
      sheet of paper, lifted off the table, picks up a whole gull. The turning gear runs up through
      the ceiling, where it could be worked by hand.</text>
  </action>
  <action is="(happen lady)" does="cause">
    <suits style="dreamer" by="4"/>
    <text>“Mind out,” says Sid. “That’s where she stands.” You ask who. “Grey coat,” says Sid.
      “Comes down for the last steamer, that went on the sands in ’98. She asks you the time, and
      whatever you say, she says, ‘Then I’ve missed it.’ ” He reels in a little. “I tell her it’s
      running late. It seems to cheer her up.”</text>
  </action>
  <action is="(happen bell)" does="cause">
    <suits style="dreamer" by="4"/>
    <text>The wind drops, and leaves a sound behind. It comes up through the iron and the soles of
      your shoes: one slow bell. Old Marram church has been under the bay since 1360. You count
      thirteen strokes, and find that you have taken off your gloves, as one does.</text>
  </action>
  <action is="(happen card)" does="cause">
    <suits style="dreamer" by="4"/>
    <text>Nobody has put a penny in, but the Admiral coughs, salutes, and deals. YOU WILL MEET A
      TALL MAN WHO IS DEAD, says the card, AND HE WILL ASK AFTER A FRIEND. On the back is the number
      of your return ticket. You check it twice.</text>
  </action>
  <action is="(happen seat)" does="cause">
    <suits style="dreamer" by="4"/>
    <text>Something creaks in the stalls. Every seat in the house is tipped up but F9. The plush is
      dented, and warm. When the Alderman reaches the end of his speech, the seat rises slowly by
      itself, and a moment later the door at the back swings, as for someone who has heard
      enough.</text>
  </action>
  <action is="(happen waltz)" does="cause">
    <suits style="gossip" by="4"/>
    <text>A gramophone starts up somewhere behind the tarpaulin. “That’s Mr Oake,” says Sid. “He’s
      learning to waltz, out of a book, for if he ever gets asked. He does it with the
      shovel.”</text>
  </action>
  <action is="(happen widower)" does="cause">
    <suits style="gossip" by="4"/>
    <text>An old man has climbed the barrier with a flask, as he has every day since the pier shut.
      He pours two cups, and stands one on the bench beside him. “Forty-four years,” he tells you,
      “and she never once drank it hot.”</text>
  </action>
  <action is="(happen crane)" does="cause">
    <suits style="auditor" by="4"/>
    <text>A man is wheeling the penny crane away for the winter. Its gold watch, he says, has earned
      £310 since 1924, and is screwed to the floor. So was the last one; but a boy came with a
      screwdriver, and is now in the City.</text>
  </action>
  <action is="(happen shares)" does="cause">
    <suits style="auditor" by="4"/>
    <text>Sid asks if you know about shares. He has one, in the Pier Company, won at marbles. It has
      paid nothing since the war, but it lets him fish free and put a question at the annual
      meeting. He always asks about the dividend.</text>
  </action>
  <action is="(happen organ)" does="cause">
    <suits style="tinkerer" by="4"/>
    <text>A post beside you clears its throat, and moos. It is the fog signal: a hank of horsehair
      slackens in the damp, lets fall a catch, and leaves the waves to work the bellows. Nobody has
      touched it for thirty years, and it has never been wrong.</text>
  </action>
  <action is="(happen tram)" does="cause">
    <suits style="tinkerer" by="4"/>
    <text>A little luggage truck goes by on rails, with a mast and a brown sail and nobody aboard.
      At the far end it strikes a lever, which puts the sail about, and it starts to tack
      home.</text>
  </action>
  <action is="(happen steamer)" does="cause">
    <suits style="dreamer" by="4"/>
    <text>Out in the haze you hear paddles, and a band playing something that your grandmother knew.
      The sound comes alongside, and waits for as long as it would take to put down a plank. Sid has
      taken off his cap. Then it goes on.</text>
  </action>
  <action is="(happen footprints)" does="cause">
    <suits style="dreamer" by="4"/>
    <text>Small wet footprints are crossing a dry patch of deck, one at a time, with nobody in them.
      They stop at the chocolate machine. You put in a penny, feeling a fool; and when you look
      again the drawer is empty.</text>
  </action>

  <!-- The director: chances lost, and doors shut for a while -->

  <action is="(spoil valentine)" does="deny">
    <text>Dolly sweeps something off her mirror and into a drawer.</text>
  </action>
  <action is="(spoil policy)" does="deny">
    <text>There is a gap on the shelf, and a slip: the insurance file has gone to the
      solicitor.</text>
  </action>
  <action is="(spoil admiral)" does="deny">
    <text>The hatch to the Admiral’s works has rusted shut.</text>
  </action>
  <action is="(spoil lens)" does="deny">
    <text>It is too dark overhead to make out how the thing is done.</text>
  </action>
  <action is="(spoil lady)" does="deny">
    <text>“And I’m not telling no ghost stories,” says Sid. “Mum says.”</text>
  </action>
  <action is="(spoil card)" does="deny">
    <text>A flag drops in the Admiral’s window: NO FORTUNES.</text>
  </action>
  <action is="(spoil seat)" does="deny">
    <text>A cleaner goes along row F, banging up the seats.</text>
  </action>
  <action is="(bar arcade)" does="delay" until="(unbar arcade)" turns="5">
    <text>The wind brings the arcade’s shutter down with a crash. It will take somebody a few
      minutes to find the pole.</text>
  </action>
  <action is="(unbar arcade)" does="restore">
    <text>There is a rattle from the deck: the arcade’s shutter is up again.</text>
  </action>
  <action is="(bar theatre)" does="delay" until="(unbar theatre)" turns="5">
    <text>A card appears on the theatre door: SILENCE, ALDERMAN RESTING.</text>
  </action>
  <action is="(unbar theatre)" does="restore">
    <text>A distant boom of oratory means that the theatre is open again.</text>
  </action>
  <action is="(bar landing)" does="delay" until="(unbar landing)" turns="5">
    <text>A big sea sweeps the steps to the landing stage. You had better give it a few
      minutes.</text>
  </action>
  <action is="(unbar landing)" does="restore">
    <text>The swell has eased. The landing stage should be safe now.</text>
  </action>

  <!-- Endings -->

  <ending title="Presumed drowned" if="(knows you mercy)">Death by misadventure, you write, and add
    that the pier is not fit to bear a cat. The Provident pays. By Mr Loam’s wish it all goes on
    iron, and the Regatta is held on the sands. As for the old Repair Fund, the auditors are coming
    in the spring, and somebody at Marram is not sleeping.

    Mrs Pell gives notice, and leaves by the evening train with a very tall aunt. Every October
    after that you get a postcard of some other pier. It is never signed, but there is always a
    remark about the rivets.</ending>
  <ending title="Forty girders">Nothing to pay, you tell London, or not yet: no body, a pier made of
    paint, and a cashier in custody. You say it loudly, with the window open. Mr Tibbs gets four
    years at Leicester, which is as far from the sea as one can be.

    On the day that the first real girder is swung into place, Mr Loam is found standing on the pier
    head in a clean collar, and tells the police that he has been unwell. He is fined two pounds.
    Mrs Pell pays it, pulls out the drawing pin, and puts his hat back on him herself.</ending>
</story>
