<?xml version="1.0" encoding="UTF-8"?>
<story version="1" title="The Last Delivery" player="amparo" manager="accommodate" describe="authored">
  <summary>León, 1968. The valley is flooded today, and one woman is still waiting for the post.</summary>

  <opening>
    They close the dam today. By Sunday there will be trout in the school at Valdesamo, and of the
    sixty-one addresses on your round, sixty have been taken away on lorries.

    Eutimia Robles will not go. Her son in Argentina writes four times a year, and if she moved he
    would not know where to send it. She cannot read, so you read the letters to her. You also
    write them. Tomás has been dead for eleven years, and on the morning the news came she had just
    put out a cup for you, and you thought: I will tell her tomorrow.
  </opening>

  <!-- Places. A first visit gets the full description, and later ones a glance. -->

  <object id="square" name="the Square">
    <text if="(committed amparo)"/>
    <text was="(at amparo square)"/>
    <text if="(not (visited amparo square))">The houses round the square have had their roofs
      taken off, for the tiles. Señor Arrieta, the engineer, has set up his surveyor's level beside
      a Land Rover full of files. He cannot leave until he has certified the village empty. “I have
      an order I could serve on her,” he says. “I would so much rather you thought of
      something.”</text>
    <text if="(has amparo consuls-letter)" was="(at amparo post-office)">Arrieta sees the black
      edge of the envelope, and takes off his hat until you have gone by.</text>
    <text if="(has amparo mule)" was="(at amparo church)">Urgente stops at every doorway in the
      square, as she always has, and waits for as long as it used to take.</text>
    <text was="(at amparo kitchen)">Arrieta looks behind you to see whether anyone is following.
      Then he winds his watch.</text>
    <text was="(at amparo church)">The fountain is still running. Nobody could find out how to turn
      it off.</text>
    <text>Swallows are going in and out of the mayor's bedroom.</text>
  </object>
  <object id="post-office" name="the Post Office">
    <text was="(at amparo post-office)"/>
    <text if="(visited amparo post-office)">There is a pale circle on the wall, and you look at it
      to see the time.</text>
    <text>The Ministry has collected the scales, the clock and the ink. It has overlooked the date
      stamp, for which you signed in 1946, and the counter, which is bolted down.</text>
  </object>
  <object id="church" name="the Church">
    <text was="(at amparo church)"/>
    <text if="(and (visited amparo church) (has amparo mule))">Fermín is sitting against the bell
      with the clapper across his knees. He has nothing to add.</text>
    <text if="(visited amparo church)">Fermín has moved the bell about the length of a bed. “It's
      all downhill from here,” he says, keeping between you and the mule.</text>
    <text>The saints went in March, standing up in a cattle truck. The bishop did not want the
      bell, which is cracked, so Fermín the sexton has lowered it on to a threshing sledge by
      himself. To the sledge he has harnessed Urgente, who is the property of the Post Office.

      “She was just standing there,” he says. “You weren't going anywhere steep, were you?”</text>
  </object>
  <object id="kitchen" name="Eutimia's Kitchen">
    <text if="(committed amparo)"/>
    <text was="(at amparo kitchen)"/>
    <text if="(visited amparo kitchen)">The cup is where it was, with a saucer on top to keep it
      warm. “Well?” says Eutimia.</text>
    <text>Hers is the only chimney smoking. She has whitewashed the step. Inside, four hens are
      walking about under the table, and on the shelf is the quince tin where she keeps his
      letters, all forty-three.

      Eutimia puts out a cup for you. “Anything from America?” she says.</text>
  </object>

  <!-- People and things -->

  <object id="amparo" name="Amparo" pronoun="she"/>
  <object id="eutimia" name="Eutimia" pronoun="she"/>
  <object id="fermin" name="Fermín" pronoun="he"/>
  <object id="arrieta" name="Arrieta" pronoun="he"/>
  <object id="mule" name="Urgente" pronoun="she"/>
  <object id="drawer" name="drawer">
    <text if="(not (open drawer))">Under the counter is the drawer
      for things that cannot be delivered.</text>
  </object>
  <object id="consuls-letter" name="consul's letter"/>
  <object id="forgery" name="new letter"/>
  <object id="blank-sheet" name="blank sheet">
    <text if="(and (at amparo kitchen) (not (committed amparo)))">The sheet in your bag is still
      blank. She does not know her letters, but there is nothing wrong with her eyes.</text>
  </object>
  <object id="bell" name="bell">
    <text if="(at bell square)" was="(not (at bell square))">The bell has got as far as the
      fountain, with Urgente steaming in front of it. It hums a little whenever anyone
      speaks.</text>
  </object>
  <object id="hens" name="hens" plural="yes"/>
  <object id="door" name="front door"/>

  <fact is="(has ?who ?what)"/>
  <fact is="(knows-waterline amparo)">
    <text if="(and (at amparo kitchen) (not (committed amparo)) (not (has amparo mule)))">Through
      the window you can see her hay barn, high up. It is no use speaking of it unless you have
      something to carry her there.</text>
  </fact>
  <fact is="(all-gathered square)">
    <text was="(not (all-gathered square))">The river has come into the low end of the square,
      without any noise, carrying straw. Arrieta gives it five minutes to cut the road. It is
      already over the post office step, and the date stamp is still in there, and you signed for
      it.</text>
  </fact>

  <!-- About the village -->

  <action is="(walk amparo ?from post-office)">
    <choice>Go to the post office</choice>
    <text if="(visited amparo post-office)"/>
    <text>You unlock the door, although the window has been taken out.</text>
  </action>
  <action is="(walk amparo ?from church)">
    <choice if="(visited amparo church)">Go back to the church</choice>
    <choice>Look for your mule at the church</choice>
    <text if="(visited amparo church)"/>
    <text>You follow the hoofprints.</text>
  </action>
  <action is="(walk amparo ?from kitchen)">
    <choice>Go to Eutimia's</choice>
    <text if="(visited amparo kitchen)"/>
    <text if="(bag-empty amparo)">You go down Mill Lane with nothing in your bag.</text>
    <text>You go down Mill Lane with one hand on the flap of your bag.</text>
  </action>
  <action is="(walk amparo ?from square)">
    <choice if="(at amparo kitchen)">Say you have left something at the office</choice>
    <choice if="(at mule church)">Leave him the mule, and go back to the square</choice>
    <choice>Go back to the square</choice>
    <text/>
  </action>
  <action is="(abandon-round amparo)">
    <choice>Hand in your bag, and walk out of the valley</choice>
    <text>You hang the bag on the Land Rover's mirror. Arrieta begins to say something, and then
      writes you a receipt.</text>
  </action>

  <action is="(open-drawer amparo)">
    <choice>Open the drawer</choice>
    <text>It sticks, as it should. Inside are two things. One is the letter from the consul in
      Rosario, with a black edge, dated the ninth of May 1957. The other is your last sheet of
      airmail paper.</text>
  </action>
  <action is="(take amparo consuls-letter)">
    <choice>Take the consul's letter</choice>
    <text>Four grams. You weighed it once, to see.</text>
  </action>
  <action is="(take amparo blank-sheet)">
    <choice>Take the airmail paper</choice>
    <text if="(has amparo pen)">It is so thin that you can see your thumb through it.</text>
    <text>It is so thin that you can see your thumb through it. One more, then, and he can tell her
      to move. You will have to find something to write with.</text>
  </action>
  <action is="(take amparo forgery)">
    <choice>Take the letter you wrote</choice>
    <text>You read it over. It is one of his best.</text>
  </action>
  <action is="(put-back amparo ?what)">
    <choice>Put {?what} in the drawer</choice>
    <text if="(= ?what consuls-letter)">It goes back into the clean shape it has left in the
      dust.</text>
    <text>You lay it beside the consul's, where the two of them can think it over.</text>
  </action>

  <action is="(offer-pen arrieta)">
    <text>Arrieta looks at the blue corner sticking out of your bag. He has been through every
      record in this village, including the register of foreign mail, in which there has been no
      entry since 1957. He uncaps his fountain pen, lays it on the bonnet, and goes to study a
      wall.</text>
  </action>
  <action is="(borrow-pen amparo)">
    <choice>Ask Arrieta for his pen</choice>
    <text>“Official business?” he says. You say that it is foreign mail. He gives you the pen, and
      goes to study a wall.</text>
  </action>
  <action is="(forge amparo)">
    <choice>Write one more letter from Tomás</choice>
    <text>You write on the warm bonnet, sloping to the left. It comes easily; it always has. You
      have given him a hardware shop, a wife called Nélida and a lemon tree, and you know the way
      from his door to the river, past the tram sheds, better than you know the way to León.</text>
  </action>
  <action is="(look-through-level amparo)">
    <choice>Ask to look through the level</choice>
    <text>The mountain hangs upside down with a hair across it. “Everything on that side of the
      hair is water,” Arrieta says. You swing it slowly along: the walnut trees, the cemetery, the
      top meadow. Then Eutimia's hay barn, and the hair passes clear of its doorstep.

      “By two metres,” he says. “But there's no road. You would need a mule.”</text>
  </action>
  <action is="(claim-mule amparo)">
    <choice>Take back your mule</choice>
    <text>You undo the traces. Fermín does not stop you. He only says that this bell rang for your
      christening, and for hail, and that without the mule it will not go a yard.</text>
  </action>
  <action is="(unhook-clapper fermin)">
    <text>He tries the sledge once with his own shoulder. Then he lies down, reaches up inside the
      bell as far as his armpit, like a man with a calving cow, and draws out the clapper. “They
      can drown it,” he says, “but they won't get a word out of it.”</text>
  </action>

  <!-- At the table -->

  <action is="(read-out amparo forgery)">
    <choice>Read her the letter from Tomás</choice>
    <text>“Dear Mother. I hope this finds you as it leaves me. We have heard about the dam even
      here. I have been to the head post office and seen the man in charge, and he assures me that
      a letter will follow a person anywhere. So go where it is dry. The lemon tree has nine
      lemons. How is the speckled hen?”</text>
  </action>
  <action is="(read-out amparo consuls-letter)">
    <choice>Read her the consul's letter</choice>
    <text>You remain standing. It is five lines long: a grain elevator, a loose plate, he cannot
      have suffered. You read the date as well. Then you say who has been writing since, and you
      put your hands behind your back like a child.</text>
  </action>
  <action is="(read-out amparo blank-sheet)">
    <choice>Hold up the blank sheet, and make it up</choice>
    <text>“Dear Mother,” you begin. You are sitting with your back to the window, and the sun comes
      straight through the page.</text>
  </action>
  <action is="(read-out amparo eviction-order)">
    <choice>Read her the order</choice>
    <text>You read it all, the whereas and the forthwith. You have only the one voice for reading
      in this kitchen, and so it comes out in his.</text>
  </action>
  <action is="(offer-barn amparo)">
    <choice>Tell her about the hay barn</choice>
    <text>You tell her about the hair and the two metres. You say that the barn is within the
      parish, and that as far as the Post Office is concerned, an address is wherever the door
      is.</text>
  </action>
  <action is="(say-no-post amparo)">
    <choice>Tell her there is no post today</choice>
    <text>“Then it'll be tomorrow,” says Eutimia, and puts another log on.</text>
  </action>
  <action is="(bring-order arrieta)">
    <text>Arrieta has been watching the chimney. When the smoke thickens he comes down the lane,
      knocks, and holds out a paper with two seals on it. Eutimia does not look at him. “Amparo
      does my reading,” she says, and so he hands it to you.</text>
  </action>
  <action is="(refuse amparo)">
    <choice>Refuse. It has no stamp on it</choice>
    <text>You turn it over, say that it is insufficiently franked, and put it on the fire.</text>
  </action>

  <action is="(close-sluices)">
    <text>Far down the valley a siren goes, for a long minute. When it stops, something else has
      stopped too. It is the river. You had not known that it made a sound.</text>
  </action>

  <action is="(answer eutimia)">
    <text if="(delivered amparo forgery)">“Nine lemons,” says Eutimia. She folds the letter into
      the quince tin and ties the tin into her apron. “Well, if he has seen the man in charge. I
      shall want the hens, and the front door.”</text>
    <text if="(delivered amparo consuls-letter)">“A grain elevator,” says Eutimia. “I did wonder
      how.” She moves your cup a little nearer to you. “Six years he wrote to me, and it was always
      for money. And then one day he asks after the hens. Sit down, woman. I thought, that poor
      Amparo, she has nobody to write to.”

      After a while she says that she will want the hens, and the front door.</text>
    <text if="(offered-barn amparo)">Eutimia goes to the window and looks up for some time. “It
      faces north,” she says. “It has bats.” She begins taking down the onions. “Somebody bring the
      hens. And the door, then, since that's the address.”</text>
    <text>“That's not like him,” says Eutimia. Then she sees the seals, and the engineer's shoes,
      and grows smaller. She asks whether a person is allowed hens, where she is going, and whether
      she may take her own front door.</text>
  </action>
  <action is="(confide arrieta)">
    <text>Arrieta watches his order burn. Then he sits down, unasked, and takes from his waistcoat
      an iron key as long as his hand. “Number 4, Street of the Ovens,” he says. “It is under the
      Ebro. I was nineteen. My mother locked up.” Eutimia weighs the key, and asks what the beans
      were like there, and he tells her.

      “She should have taken the door,” she says at last. “I shall take the door. And the
      hens.”</text>
  </action>

  <!-- Leaving -->

  <action is="(carry-out amparo hens)">
    <choice>Carry the hens</choice>
    <text>They go into the mailbag, two and two, and it mutters against your hip all the way up to
      the square.</text>
  </action>
  <action is="(carry-out amparo door)">
    <choice>Carry the door</choice>
    <text>It lifts off its pins as if it had been expecting to. You go up to the square bent
      double, seeing the way through the letter slot.</text>
  </action>
  <action is="(leave-home eutimia)">
    <text if="(has amparo mule)">Eutimia stays to sweep. Then she comes after you, climbs on to the
      rim of the fountain, and from there on to Urgente, sideways, like a queen on a coin.</text>
    <text>Eutimia stays to sweep. Then she comes after you, a few steps at a time. It is nine
      kilometres to the main road, and the only mule is pulling a bell.</text>
  </action>
  <action is="(fetch fermin hens)">
    <text>Fermín, without being asked, goes back for the hens, and returns with one under each arm
      and two in his surplice.</text>
  </action>
  <action is="(fetch fermin door)">
    <text>Fermín, without being asked, goes back for the door. He brings it up the lane on his
      shoulders at the pace he uses on Good Friday.</text>
  </action>
  <action is="(make-room arrieta)">
    <text>Arrieta looks at Eutimia's feet, and at the Land Rover. He lifts the files off the
      passenger seat, six years of them, stacks them on the edge of the fountain, and dusts the
      seat with his sleeve.</text>
  </action>

  <action is="(confess amparo)">
    <choice>Tell her who wrote it</choice>
    <text>You say it quickly, to her shoes: the consul, the drawer, all forty-four.

      “The speckled hen was born in April,” says Eutimia. “I never told him about her.” She
      tucks the tin in more firmly. “I've known since the first one. My Tomás never hoped that
      anything found anybody.”</text>
  </action>
  <action is="(depart amparo)">
    <choice if="(offered-barn amparo)">Lead the mule up the mountain</choice>
    <choice if="(and (delivered amparo forgery) (not (confessed amparo)))">Say nothing, and take the road</choice>
    <choice>Take the road</choice>
    <text if="(offered-barn amparo)">Arrieta writes “Inhabitants: none”, and takes care not to see
      which way you go.</text>
    <text if="(at bell square)">You cross the bridge with the water just touching the planks. The
      bell comes last, and speaks once, at the pothole.</text>
    <text>You cross the bridge with the water just touching the planks. At the top of the hill,
      when it is six o'clock, Fermín swings the clapper three times against the air.</text>
  </action>
  <action is="(turn-back amparo)">
    <choice>Wade back for the date stamp</choice>
    <text>You tell them to go on, and that you will be one minute.</text>
  </action>

  <ending title="By Return of Post" if="(confessed amparo)">
    They give her a flat in León, on the third floor, where the door stands in the hall and the
    hens are not officially on the balcony. You are put on parcels. You suppose that it is over.

    In December she stops you in the market. “He's late,” she says. You begin to explain, again.
    “I know that. But Nélida was expecting, and I am not going to be left wondering.” So you go
    round on Sundays now, with the paper, and the two of you decide. It is a girl.
  </ending>
  <ending title="Your Loving Son" if="(delivered amparo forgery)">
    The letters follow her to León, just as the man in charge had promised. You change buses twice
    to bring them. Tomás opens a second shop.

    She dies in the spring of 1974, and leaves you the quince tin. Under the letters is a receipt
    from the priest at Valdesamo, for one Mass for the soul of Tomás Robles, paid for in eggs. It
    is dated June 1957.
  </ending>
  <ending title="Eleven Years in Transit" if="(delivered amparo consuls-letter)">
    In León she buys a black dress, and wears it for a year exactly, as she was never able to while
    he was keeping so well. She has the consul's letter framed. The other forty-three she keeps by
    the bed.

    You come on Thursdays, with no bag. It is hard going at first. “Never mind Argentina,” she
    says. “What have you been doing?” and you find that you have to go and do something, so as to
    have it to tell.
  </ending>
  <ending title="Same Address" if="(offered-barn amparo)">
    The water climbs all winter and stops two metres below the barn, like a dog that has been told.
    The door is too small for the doorway. She stuffs the gap with bracken.

    The village has been struck off the map, but nobody tells the Post Office, and you are issued
    with a boat. It is the shortest round in Spain. Four times a year you row out over the square
    with a letter from America, and on still days you can look down and see the bell, lying on its
    sledge with its mouth open.
  </ending>
  <ending title="Returned to Sender" if="(refused amparo)">
    Arrieta is reprimanded for the loss of a sealed order, and never builds another dam. He finds
    her a ground floor in León, with a yard, and hangs the door himself. On Sundays he comes to eat
    beans and be told that they were better at home.

    You bring a letter at Christmas, as usual. “Put it on the shelf,” she says, “I'll hear it
    later. I have company.” You are surprised, on the bus, by how much you mind.
  </ending>
  <ending title="By Order">
    Everything is done correctly. She is given Bed 19 at the provincial home, and the hens are
    given to the kitchen. The door is put in a store, with a label.

    You go in November with a letter from Tomás, a good one. She listens as far as “Dear Mother”.
    “No, thank you, Amparo,” she says. “I know what else that voice can say.”
  </ending>

  <dead-end title="Nothing on It" if="(delivered amparo blank-sheet)">
    “There's nothing on it,” says Eutimia. “You have always taken the trouble before.”

    She takes back the cup, and sees you out, and you hear the bar come down. In the end it takes
    four Civil Guards and a boat. You are not there. You have gone over that sentence many times
    since, and it is the word “always” that you stop at.
  </dead-end>
  <dead-end title="Property of the State" if="(and (turned-back amparo) (offered-barn amparo))">
    The stamp has rolled under the counter. By the time you have it the square is a lake, and
    Urgente, who will climb for nobody but you, has been led off to the main road with Eutimia on
    her back.

    A boat takes you off the post office wall on the second day. From it you have a good view of
    the barn, quite dry. You hand in the stamp. They had written it off.
  </dead-end>
  <dead-end title="Property of the State" if="(turned-back amparo)">
    The stamp has rolled under the counter. By the time you have it, the bridge is a line of
    ripples, and you spend the night on top of the post office wall with your shoes round your
    neck, watching the moon come into one house after another.

    A boat takes you off on the second day. The others have been sent wherever they were sent, and
    the list is not available to the public. You hand in the stamp. They had written it off.
  </dead-end>
  <dead-end title="Gone Away">
    It is nine kilometres to the main road, and from eight of them you can see her smoke.

    You hear afterwards that the Civil Guard fetched her out on the Friday, in her chair, and that
    she asked them to wait until the post had been.
  </dead-end>
</story>
