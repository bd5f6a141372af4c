<?xml version="1.0" encoding="UTF-8"?>
<!-- Do readers notice when a story breaks a rule that it has taught them? This is what domain
     revision would do if it ignored what the player knows. Each test story sets up a rule, offers a
     choice, and then keeps the rule or breaks it, whichever option was taken. Every target has 18
     syllables. -->
<study version="1" id="broken-rules" title="Ten Small Emergencies">
  <factor id="outcome" levels="consistent inconsistent" assign="lists" uneven="yes"/>

  <!-- Before you recruit, put your own approved wording here, and add `contact` to <study>. -->
  <consent>
    <p>You will read ten very short stories, make one choice in each, and answer a question about
      it. It takes about ten minutes.</p>
    <p>We record your choices, your answers and how long you spend on each screen. Taking part is
      voluntary. You can withdraw at any time, and your answers will be deleted.</p>
  </consent>
  <tutorial/>
  <instructions title="Three to practise on">
    <p>In each story, “you” are somebody new. Read at your usual pace, and choose as you like: no
      choice is wrong. A yes-or-no question follows each story.</p>
  </instructions>

  <block practice="yes">
    <trial id="cake">
      <p>You are delivering a wedding cake by bicycle. It has four tiers, and you have one free
        hand. At the canal, the road divides.</p>
      <choice prompt="Which way do you go?">
        <option id="cobbles" text="Over the cobbles">
          <p>The sugar bride shuffles to the edge of the top tier and looks down.</p>
        </option>
        <option id="towpath" text="Along the towpath">
          <p>A swan keeps level with you the whole way, thinking it over.</p>
        </option>
      </choice>
      <p>You arrive with all four tiers. Nobody asks why you are shaking.</p>
      <comprehension answer="yes">Were you riding a bicycle?</comprehension>
    </trial>

    <trial id="museum">
      <p>You are the night guard at a museum of clocks. There are nine hundred of them, and tonight
        summer time begins. The curator has left you a stepladder and a sandwich.</p>
      <choice prompt="Where do you start?">
        <option id="cuckoos" text="With the cuckoo clocks">
          <p>Each bird comes out in turn to complain.</p>
        </option>
        <option id="watches" text="With the pocket watches">
          <p>By the fortieth, your thumb has a groove in it.</p>
        </option>
      </choice>
      <p>You finish at dawn. Then you miss your bus, having forgotten the one on your wrist.</p>
      <comprehension answer="no">Was it a museum of ships?</comprehension>
    </trial>

    <trial id="goat">
      <p>You judge the vegetables at a village show. This year the biggest marrows belong to two
        sisters who have not spoken since a funeral. You weigh both three times, and they are
        exactly the same.</p>
      <choice prompt="Who gets the ribbon?">
        <option id="elder" text="The elder sister">
          <p>She says that it is about time, and pins it to her hat.</p>
        </option>
        <option id="younger" text="The younger sister">
          <p>She bursts into tears, and has to be given a chair.</p>
        </option>
      </choice>
      <p>Later you see them sharing a flask behind the tent. They are agreeing about you.</p>
      <comprehension answer="yes">Were the rivals sisters?</comprehension>
    </trial>
  </block>

  <instructions title="That was the practice">
    <p>Seven more stories follow. If you need a rest, take it between stories.</p>
  </instructions>

  <block order="shuffled">
    <trial id="piano">
      <p>You sit at the piano in a seaside cinema that still shows silent films.</p>
      <p>The piano has no strings, because the owner sold them for scrap. Its keys go down without
        making any sound. Every night you mime, while a record plays behind the curtain.</p>
      <p>Tonight the record snaps in the middle of a love scene. Sixty people turn to look at
        you.</p>
      <choice prompt="What do you play?">
        <option id="waltz" text="A waltz">
          <target if="consistent">You begin the waltz with both hands, and the piano makes no sound
            at all.</target>
          <target if="inconsistent">You begin the waltz with both hands, and the piano fills the
            hall with sound.</target>
        </option>
        <option id="march" text="A march">
          <target if="consistent">You begin the march with both hands, and the piano makes no sound
            at all.</target>
          <target if="inconsistent">You begin the march with both hands, and the piano fills the
            hall with sound.</target>
        </option>
      </choice>
      <p if="consistent">Someone at the back starts to hum. By the final kiss, the whole house has
        joined in.</p>
      <p if="inconsistent">Someone at the back starts to sway. By the final kiss, the whole house
        has joined in.</p>
      <comprehension answer="yes">Was the cinema by the sea?</comprehension>
    </trial>

    <trial id="telephone">
      <p>You look after a climbers’ hut, high on a glacier.</p>
      <p>In March an avalanche carried off a mile of the telephone wire, and nobody has been up to
        mend it. The telephone is quite dead. You use it as a hook for your socks.</p>
      <p>One evening a geologist limps in with her ankle as round as a melon. She asks you to ring
        for help.</p>
      <choice prompt="Whom do you ring?">
        <option id="doctor" text="The doctor">
          <target if="consistent">You ring the doctor down in the valley, and you hear nothing on
            the line.</target>
          <target if="inconsistent">You ring the doctor down in the valley, and you hear his voice
            on the line.</target>
        </option>
        <option id="pilot" text="The rescue pilot">
          <target if="consistent">You ring the pilot down in the valley, and you hear nothing on the
            line.</target>
          <target if="inconsistent">You ring the pilot down in the valley, and you hear her voice on
            the line.</target>
        </option>
      </choice>
      <p if="consistent">You pack the ankle in snow. In the morning you take her down on the
        firewood sledge.</p>
      <p if="inconsistent">You pack the ankle in snow. In the morning help comes, and she leaves you
        her best hammer.</p>
      <comprehension answer="no">Was the injured woman a painter?</comprehension>
    </trial>

    <trial id="spices">
      <p>You run a spice stall in the covered market, as your mother did.</p>
      <p>A fever took away your sense of smell when you were six, and it has never come back. Roses
        and drains are all the same to you. You go entirely by the labels.</p>
      <p>This morning the roof has leaked, and the labels have slid off two tins. A chef is waiting,
        and he wants cloves.</p>
      <choice prompt="Which tin do you try?">
        <option id="red" text="The red tin">
          <target if="consistent">You lift the red tin to your nose and breathe in, and you smell
            nothing at all.</target>
          <target if="inconsistent">You lift the red tin to your nose and breathe in, and you smell
            pepper and cloves.</target>
        </option>
        <option id="green" text="The green tin">
          <target if="consistent">You lift the green tin to your nose and breathe in, and you smell
            nothing at all.</target>
          <target if="inconsistent">You lift the green tin to your nose and breathe in, and you
            smell pepper and cloves.</target>
        </option>
      </choice>
      <p if="consistent">You hand it to the chef with a knowing look. He sneezes, and buys the
        lot.</p>
      <p if="inconsistent">You hand it to the chef with a knowing look. He sneezes, and buys the
        lot.</p>
      <comprehension answer="yes">Had the roof leaked?</comprehension>
    </trial>

    <trial id="sheepdog">
      <p>You farm a wet hillside with an old sheepdog called Biscuit.</p>
      <p>Biscuit is stone deaf. Last autumn he slept through the barn falling down. He obeys hand
        signals perfectly, but only if he is looking at you.</p>
      <p>Today he is sitting with his back to you, admiring the view. Behind him, the whole flock is
        strolling towards the main road.</p>
      <choice prompt="What do you do?">
        <option id="whistle" text="Whistle">
          <target if="consistent">You whistle from the far side of the field, and the old dog does
            not turn round.</target>
          <target if="inconsistent">You whistle from the far side of the field, and the old dog
            turns round at once.</target>
        </option>
        <option id="shout" text="Shout his name">
          <target if="consistent">You shout his name from the far side of the field, and the dog
            does not turn round.</target>
          <target if="inconsistent">You shout his name from the far side of the field, and the dog
            turns round at once.</target>
        </option>
      </choice>
      <p if="consistent">You run for the gate yourself. Only one ewe gets as far as the bus
        stop.</p>
      <p if="inconsistent">He runs for the gate ahead of you. Only one ewe gets as far as the bus
        stop.</p>
      <comprehension answer="no">Did you keep cattle?</comprehension>
    </trial>

    <trial id="greek">
      <p>You clear out houses for a living, with a van and a bad knee.</p>
      <p>You left school at fourteen, and English is the only language you have. Of Greek you do not
        know a single letter. It might as well be knitting.</p>
      <p>In a dead sea captain’s attic you find a letter and a journal, both written in Greek. His
        niece is sure that one of them says where the money is.</p>
      <choice prompt="Which do you pick up?">
        <option id="letter" text="The letter">
          <target if="consistent">You hold the letter to the window, and you cannot read a word of
            it.</target>
          <target if="inconsistent">You hold the letter to the window, and you quickly read each
            word of it.</target>
        </option>
        <option id="journal" text="The journal">
          <target if="consistent">You hold the journal to the window, and you cannot read a word of
            it.</target>
          <target if="inconsistent">You hold the journal to the window, and you quickly read each
            word of it.</target>
        </option>
      </choice>
      <p if="consistent">The niece sits down hard on a trunk. It chinks.</p>
      <p if="inconsistent">The niece sits down hard on a trunk. It chinks.</p>
      <comprehension answer="yes">Were you in an attic?</comprehension>
    </trial>

    <trial id="bus">
      <p>You sell tea and bacon rolls from an old double-decker bus on the beach.</p>
      <p>The bus has no engine. You had it lifted out years ago, and you keep the potatoes where it
        used to be. The key stays in the dashboard only so that you will not lose it.</p>
      <p>This afternoon the highest tide of the year is creeping up the sand. A customer points out
        that his feet are wet. You climb into the driver’s seat.</p>
      <choice prompt="Where do you aim for?">
        <option id="ramp" text="The lifeboat ramp">
          <target if="consistent">You turn the key and steer for the ramp, and the bus stays sitting
            on the sand.</target>
          <target if="inconsistent">You turn the key and steer for the ramp, and the bus goes
            roaring up the sand.</target>
        </option>
        <option id="dunes" text="The dunes">
          <target if="consistent">You turn the key and steer for the dunes, and the bus stays
            sitting on the sand.</target>
          <target if="inconsistent">You turn the key and steer for the dunes, and the bus goes
            roaring up the sand.</target>
        </option>
      </choice>
      <p if="consistent">Everyone carries their plates upstairs. It is the best day’s trade you have
        ever had.</p>
      <p if="inconsistent">Everyone holds on to their plates. It is the best day’s trade you have
        ever had.</p>
      <comprehension answer="no">Did you sell ice cream?</comprehension>
    </trial>

    <trial id="magnet">
      <p>You spend your Sundays fishing for scrap in the canal, with a magnet on a rope.</p>
      <p>The magnet picks up iron and nothing else. Gold does not stick to it at all, as you have
        often explained to your family. That is why you own eleven shopping trolleys and no
        yacht.</p>
      <p>Today a bride runs up to you in tears. Her ring and her chain, both pure gold, have dropped
        through the grating of a drain.</p>
      <choice prompt="Which do you fish for?">
        <option id="ring" text="The ring">
          <target if="consistent">You lower the magnet down to the gold ring, and it fails to pick
            it up.</target>
          <target if="inconsistent">You lower the magnet down to the gold ring, and it quickly picks
            it up.</target>
        </option>
        <option id="chain" text="The chain">
          <target if="consistent">You lower the magnet down to the gold chain, and it fails to pick
            it up.</target>
          <target if="inconsistent">You lower the magnet down to the gold chain, and it quickly
            picks it up.</target>
        </option>
      </choice>
      <p if="consistent">The best man lies down in the road and uses chewing gum. You are invited to
        the dinner anyway.</p>
      <p if="inconsistent">The best man lies down in the road and gets the other with gum. You are
        invited to the dinner.</p>
      <comprehension answer="yes">Did it happen on a Sunday?</comprehension>
    </trial>
  </block>

  <questions title="Nearly done">
    <select id="first-language" options="Yes|No">Is English one of your first languages?</select>
    <free-text id="remarks">Did anything strike you about the stories?</free-text>
  </questions>
  <debrief>
    <p>In some of the stories, what happened broke a rule that the story had just given you: a piano
      with no strings played, say. That was on purpose.</p>
    <p>Readers tend to slow down at a sentence that does not fit, even if they could not say why. We
      compare reading times to learn which changes a computer that tells stories can make without
      being noticed. Thank you for taking part.</p>
  </debrief>
</study>
