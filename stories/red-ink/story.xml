<?xml version="1.0" encoding="UTF-8"?>
<story version="1" title="Red Ink" player="ayele" manager="domain-revision" describe="authored">
  <summary>Accra, 1994. Deliver a coffin in the shape of a ballpoint pen to a headmistress who is not dead and means to mark it. Shows domain revision.</summary>

  <fixed action="present-bill"/>

  <!-- The player learns a rule only by seeing it work. With "tested" hidden too, a short cut that
       does no harm counts as failed, and reads the same under domain-revision and intervene. -->
  <perception present="(= ?thing ?thing)"/>
  <fact is="(fresh ?what)" seen="never"/>
  <fact is="(brittle ?what)" seen="never"/>
  <fact is="(self-locking ?what)" seen="never"/>
  <fact is="(tested ?what)" seen="never"/>

  <opening>
    In our shop we bury you in what you were. A fisherman gets a fish. Last month we did an onion.
    So when Madam Quartey, forty years headmistress, came to order, Master did not even ask. It is
    a red ballpoint, eight feet long, with the cap chewed.

    Madam is not dead. She wants it by four o'clock so that she can check it. And Master has been
    in bed with fever since the planks came, so every inch is mine, Ayele, who is here to sweep.
    All he did was get up one night and paint the words. If she pays, we keep the shop. I have the
    coffin, and I have the small model that I made first: same wood, same paint, same catch.
  </opening>

  <object id="ayele" name="Ayele" pronoun="she"/>
  <object id="coffin" name="coffin"/>
  <object id="model" name="model"/>
  <object id="yard" name="the Yard">
    <text if="(at ayele yard)" was="(not (at ayele yard))">The harmattan has been at it overnight,
      and my red pen is brown. There is the hose. The paint went on yesterday, out of a tin with
      the label gone. Also, down the side, in Master's beautiful letters, it says RECIEVE HER O
      LORD. Nobody has ever corrected Master.</text>
    <text if="(at ayele yard)">The lorry driver has started leaning on his horn. It still says
      RECIEVE.</text>
  </object>
  <object id="junction" name="Nungua Junction">
    <text if="(at ayele junction)" was="(not (at ayele junction))">At Nungua Junction the driver
      says his price was to the junction. So now I am on top of a lorry with a coffin. There is a
      heap of builder's sand below, not very far, and dropping is free. A barrow boy wants my
      lunch money. Across the road some big men are playing draughts, and every one of them has
      Madam's handwriting.</text>
    <text if="(at ayele junction)">It is past three. The barrow boy is still there, and the
      draughts players have turned their bench round to watch.</text>
  </object>
  <object id="veranda" name="Madam's Veranda">
    <text if="(at ayele veranda)" was="(not (at ayele veranda))">Madam is eighty-eight and the size
      of a Class Five. She does not read the side yet; she keeps the writing for last. She hands me
      her stick, climbs in, and lies down with her handbag. “Now the lid,” she says. “I wish to
      know if it is quiet.” The catch is the deep-freezer kind. I never thought about it from the
      inside.</text>
    <text if="(at ayele veranda)">Madam is feeling along the seams with one finger, and getting
      out her reading glasses. Whatever I am going to say, it is now.</text>
  </object>

  <!-- First moment: the paint -->

  <action is="(hose ayele coffin)">
    <choice>Hose the dust off the coffin</choice>
    <text>I open the tap. For one second it is the reddest thing in Teshie. Then the gutter
      is.</text>
    <failure>I open the tap and hold my breath. The water stands up on the paint in beads and rolls
      off, and not one drop is pink. Whatever was in that tin, it was meant for ships.</failure>
  </action>
  <action is="(hose ayele model)">
    <choice>Hose the model</choice>
    <text>I give the model one squirt. The red slides off it like stew off a plate, and down my arm
      to the elbow. So that is the kind of paint it is.</text>
    <failure>I give the model a squirt, and rub it with my thumb. My thumb stays the same
      colour.</failure>
  </action>
  <action is="(set-off ayele)">
    <choice>Wipe it, leave Master's spelling, and go</choice>
    <text>I go over it with my headscarf. Master took me in when I had one dress, and he can put
      his I where he likes. We rope it on the lorry, nib first, and the traffic makes way.</text>
  </action>
  <action is="(correct-spelling ayele)">
    <choice>Wipe it, correct Master's spelling, and go</choice>
    <text>I go over it with my headscarf, and then I take the small brush and make two letters
      change places. Behind Master's shutter the coughing stops, and then goes on. We rope it on
      the lorry, nib first, and I don't look back.</text>
  </action>

  <!-- Second moment: the wood -->

  <action is="(drop ayele coffin)">
    <choice>Drop the coffin on to the sand</choice>
    <text>I put my foot against the cap and push. It goes down nicely. It is only the arriving
      that is bad.</text>
    <failure>I put my foot against the cap and push. It lands with a boom like a chief's drum, and
      I climb down and go over every joint. Nothing. Not even a hair. A woman selling oranges says
      she would like one of those.</failure>
  </action>
  <action is="(drop ayele model)">
    <choice>Drop the model on to the sand</choice>
    <text>I let the model fall. It opens from end to end like a groundnut. There is a thing Master
      says about cheap wawa wood, and I say it, and tie the halves up with string.</text>
    <failure>I let the model fall. It bounces, and a small boy throws it back up to me in one
      piece.</failure>
  </action>
  <action is="(hire-barrow ayele)">
    <choice>Pay the barrow boy, and go by the back lanes</choice>
    <text>There goes my kenkey and fish. We ease it on to the barrow, cover it with cement bags,
      and go round behind the Methodist church, where only goats see us.</text>
  </action>
  <action is="(call-bearers ayele)">
    <choice>Tell the draughts players whose it is</choice>
    <text>I only say the name. Six grown men stand up and tuck in their shirts. They take it on
      their shoulders, and somebody starts the school song, and by Madam's gate we are two hundred,
      walking on the left, no talking.</text>
  </action>

  <!-- Third moment: the catch -->

  <action is="(shut ayele coffin)">
    <choice>Shut the lid on Madam, as she asks</choice>
    <text>I lower the lid. It makes a small, rich, satisfied click.</text>
    <failure>I lower the lid, and count ten, and pull. It comes up as sweetly as a biscuit tin's.
      “I could hear you breathing through your mouth,” says Madam. “Otherwise, good.”</failure>
  </action>
  <action is="(shut ayele model)">
    <choice>Shut the model's lid</choice>
    <text>I turn my back and close the model. Click. I try my nail, then my teeth. If anybody was
      in there, they would be staying.</text>
    <failure>I turn my back and close the model, and it opens again with one finger.</failure>
  </action>
  <action is="(own-up ayele)">
    <choice>Tell her who really made it</choice>
    <text>“Please, Madam, Master is sick. It was me.” She climbs out. She walks all the way round
      it, with the glasses on, and when she comes to the words she stays there some time.</text>
  </action>
  <action is="(present-bill ayele)">
    <choice>Give her Master's bill, and let her read the side</choice>
    <text>I say it is all Master's own work, with his compliments. She climbs out, takes the bill,
      and goes round to the words.</text>
    <failure>I feel for the bill, but it has slipped down inside the lining of my pocket. “Stop
      fidgeting,” says Madam. “Have you something to tell me or not?”</failure>
  </action>
  <action is="(wait)">
    <choice>Stand up straight</choice>
    <text>I stand up straight.</text>
  </action>

  <ending title="See Me" if="(and (known ayele) (misspelt coffin))">
    “And the spelling? That is also you?” I think of Master, holding on to the wall to paint it. I
    say yes, Madam.

    “It is not. I taught Ebenezer Tetteh in 1958, and I know that R.” She counts out the whole
    price. “Carpentry, ten. Lying, two. You will come on Tuesdays and Fridays until you can do it
    properly or have enough English not to need to.” That is how I come to have my certificate. She
    never let us fix the word. She said that she would take it up with Him herself.
  </ending>
  <ending title="Read Out at Assembly" if="(and (known ayele) (famous coffin))">
    She goes to the veranda rail, and two hundred people stop scratching. “This girl,” she says,
    “has made no mistakes.” A bank manager begins to cry. He waited six years to hear that.

    By dark I have orders for a sewing machine, a Bible and a Mercedes. Master says nothing for a
    week. Then I come to work and he is up the ladder, adding to the signboard, AND DAUGHTER. He
    has asked somebody how to spell it.
  </ending>
  <ending title="Own Work" if="(known ayele)">
    “Then why is your name not on it? What do I do with work that has no name?” Please, Madam, you
    tear it up. She gives me her own red pen, the real one, and I crawl in and sign under the
    pillow.

    She pays, and she lives nine more years, keeping her blankets in it. At the funeral everybody
    praises Master. I don't mind. I know what she has under her head.
  </ending>
  <ending title="Much Improved">
    “Ebenezer Tetteh spelled that?” She looks at the two letters that are shinier than the rest,
    and at the paint on my finger. Then she pays, and writes on the bill, Much improved.

    Master has it framed. Thirty-six years he has been afraid of that woman, and he shows it to
    every customer. He has never said one word to me about it, but there is a boy now who does the
    sweeping.
  </ending>

  <dead-end title="Pink" if="(streaked coffin)">
    There is no more in the tin. I take it anyway, and Madam looks at eight feet of wet pink wood
    and asks whether she is to meet her Maker in a sausage.

    We sell it in the end to a butcher's family, at half price. The shop is a place for charging
    car batteries now. I sweep there.
  </dead-end>
  <dead-end title="In Two Parts" if="(cracked coffin)">
    It has split from the nib to the cap. The draughts players come over and take off their hats,
    and one of them says it was always the way with those pens.

    At four o'clock I am still sitting on the sand. Madam sends a child with a note. It says,
    Absent.
  </dead-end>
  <dead-end title="Kept In" if="(locked coffin)">
    It takes the fire service fifty minutes and an axe. She breathes through the nib. Through the
    nib, also, she takes the firemen's names, and finds that she taught four of them.

    When she steps out, what is left would not bury a pencil. “It is not quiet,” she tells me. She
    has decided against dying altogether, and so far as I know she has kept to it.
  </dead-end>
  <dead-end title="I Before E">
    She opens her handbag. She takes out the real one, uncaps it, and draws a ring round the word,
    as big as a dinner plate.

    “I will not lie behind that until the Last Day. Tell Ebenezer Tetteh to do it again.” She means
    the whole coffin. She means a hundred times.
  </dead-end>
</story>
