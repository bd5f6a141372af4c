<?xml version="1.0" encoding="UTF-8"?>
<!-- Do readers notice when a story forgets what they have just chosen? This is what event revision
     would do if it ignored what the player knows. Each test story confirms the choice, and then
     goes on either from it or from the other option. So the same two targets serve in both
     conditions, and every one has 18 syllables. -->
<study version="1" id="swapped-choices" title="Ten Forks in the Road">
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
    <trial id="parrot">
      <p>You have inherited a parrot from your aunt. It speaks only in her voice, and mostly about
        your posture. On the train home, the inspector asks who said that.</p>
      <choice prompt="What do you tell him?">
        <option id="truth" text="That it was the parrot">
          <p>He charges you half fare for it, and stands up straighter.</p>
        </option>
        <option id="blame" text="That it was you">
          <p>He looks at you for a long time, and stands up straighter.</p>
        </option>
      </choice>
      <p>The parrot says that it is more like it.</p>
      <comprehension answer="yes">Was the parrot your aunt’s?</comprehension>
    </trial>

    <trial id="snow">
      <p>You drive the only snowplough in a small northern town. It has snowed all night, and there
        is fuel for one road. The radio is waiting to tell everyone which.</p>
      <choice prompt="Which road do you clear?">
        <option id="school" text="The road to the school">
          <p>Children line the pavement in silence to watch you do it.</p>
        </option>
        <option id="bakery" text="The road to the bakery">
          <p>A cheer goes up from every bedroom window that has a child behind it.</p>
        </option>
      </choice>
      <p>By noon it is snowing again.</p>
      <comprehension answer="no">Did you drive a taxi?</comprehension>
    </trial>

    <trial id="prompter">
      <p>You are the prompter at a small theatre. In the last act, the king forgets his dying words.
        You look down, and find that you have brought the wrong play.</p>
      <choice prompt="What do you whisper?">
        <option id="farewell" text="A plain farewell">
          <p>He says it beautifully, and takes four minutes over it.</p>
        </option>
        <option id="recipe" text="Your shopping list">
          <p>He gasps out the onions and the soap, and falls.</p>
        </option>
      </choice>
      <p>The review calls it the finest death of the season.</p>
      <comprehension answer="no">Did the queen forget her words?</comprehension>
    </trial>
  </block>

  <instructions title="That was the practice">
    <p>Seven more stories follow. If you need a rest, take it between stories.</p>
  </instructions>

  <block order="shuffled">
    <trial id="ferry">
      <p>You are taking the night ferry to a job interview. Your cabin is next to the engine, and at
        two in the morning you give up on sleep. At the end of the corridor, one staircase goes up
        to the open deck. The other goes down to the bar.</p>
      <choice prompt="Where do you go?">
        <option id="deck" text="Up to the deck">
          <p>You climb the stairs and push open the door to the deck.</p>
          <target if="consistent">Out on the deck you lean on the rail and watch the moon over the
            water.</target>
          <target if="inconsistent">Down in the bar you lean on the counter and watch the ice melt
            in your glass.</target>
        </option>
        <option id="bar" text="Down to the bar">
          <p>You go down the stairs and push open the door to the bar.</p>
          <target if="consistent">Down in the bar you lean on the counter and watch the ice melt in
            your glass.</target>
          <target if="inconsistent">Out on the deck you lean on the rail and watch the moon over the
            water.</target>
        </option>
      </choice>
      <p>A stranger in pyjamas asks what you are worried about, and you tell her everything. At ten
        the next morning, she is behind the desk.</p>
      <comprehension answer="yes">Were you going to a job interview?</comprehension>
    </trial>

    <trial id="fancy-dress">
      <p>You reach the costume shop five minutes before it shuts. The office party is tonight, and
        there are two costumes left in your size. One is a lobster. The other is a knight, in real
        tin.</p>
      <choice prompt="Which do you hire?">
        <option id="lobster" text="The lobster">
          <p>You pay for the lobster and put it on in the shop.</p>
          <target if="consistent">Your big red claws make it hard to get hold of your ticket on the
            tram ride.</target>
          <target if="inconsistent">Your stiff tin gloves make it hard to get hold of your ticket on
            the tram ride.</target>
        </option>
        <option id="knight" text="The knight">
          <p>You pay for the knight and put it on in the shop.</p>
          <target if="consistent">Your stiff tin gloves make it hard to get hold of your ticket on
            the tram ride.</target>
          <target if="inconsistent">Your big red claws make it hard to get hold of your ticket on
            the tram ride.</target>
        </option>
      </choice>
      <p>You make your entrance at eight exactly. The party, it turns out, is next Friday.</p>
      <comprehension answer="no">Was it a children’s party?</comprehension>
    </trial>

    <trial id="shelter">
      <p>You have lived alone for a year, and the flat is too quiet. On Saturday you go to the
        animal shelter, only to look. The keeper shows you an elderly greyhound. Then she shows you
        a rabbit with one ear up.</p>
      <choice prompt="Which do you take home?">
        <option id="greyhound" text="The greyhound">
          <p>You sign for the greyhound and lead him out to the car.</p>
          <target if="consistent">Back at the flat the greyhound climbs onto the sofa and falls fast
            asleep.</target>
          <target if="inconsistent">Back at the flat the rabbit climbs onto the sofa and falls fast
            asleep.</target>
        </option>
        <option id="rabbit" text="The rabbit">
          <p>You sign for the rabbit and carry him out to the car.</p>
          <target if="consistent">Back at the flat the rabbit climbs onto the sofa and falls fast
            asleep.</target>
          <target if="inconsistent">Back at the flat the greyhound climbs onto the sofa and falls
            fast asleep.</target>
        </option>
      </choice>
      <p>You eat your supper on the floor, so as not to wake him. It is just as quiet as before, but
        better.</p>
      <comprehension answer="yes">Did you go to the shelter on a Saturday?</comprehension>
    </trial>

    <trial id="island">
      <p>You are a midwife on a northern coast, and a baby is coming early on the island. The tide
        is halfway in. You could still ride the farmer’s horse across the causeway. Or you could
        borrow his boat and row.</p>
      <choice prompt="How do you cross?">
        <option id="horse" text="On the horse">
          <p>You strap your bag to the saddle and set off.</p>
          <target if="consistent">Halfway over, the horse stumbles and you grab at its mane with
            both your hands.</target>
          <target if="inconsistent">Halfway over, the boat lurches and you grab at its sides with
            both your hands.</target>
        </option>
        <option id="boat" text="In the boat">
          <p>You stow your bag under the seat and push off.</p>
          <target if="consistent">Halfway over, the boat lurches and you grab at its sides with both
            your hands.</target>
          <target if="inconsistent">Halfway over, the horse stumbles and you grab at its mane with
            both your hands.</target>
        </option>
      </choice>
      <p>You reach the cottage soaked to the waist. The baby has waited for you, but only just.</p>
      <comprehension answer="no">Were you a vet?</comprehension>
    </trial>

    <trial id="front-door">
      <p>You have made the last payment on your house, after twenty-five years. To celebrate, you
        decide to paint the front door. The shop has two tins on offer. One is as yellow as a yolk,
        and the other is midnight blue.</p>
      <choice prompt="Which do you buy?">
        <option id="yellow" text="The yellow">
          <p>You carry the yellow tin home and lever off the lid.</p>
          <target if="consistent">By the end of the day the door is bright yellow, and so are both
            your sleeves.</target>
          <target if="inconsistent">By the end of the day the door is a deep blue, and so are both
            your sleeves.</target>
        </option>
        <option id="blue" text="The blue">
          <p>You carry the blue tin home and lever off the lid.</p>
          <target if="consistent">By the end of the day the door is a deep blue, and so are both
            your sleeves.</target>
          <target if="inconsistent">By the end of the day the door is bright yellow, and so are both
            your sleeves.</target>
        </option>
      </choice>
      <p>You stand across the street to admire it. While you are there, it blows shut, with your
        keys inside.</p>
      <comprehension answer="yes">Had you finished paying for the house?</comprehension>
    </trial>

    <trial id="band">
      <p>You turn up to join the town band, although you have never played a note. The bandmaster
        says that this has not stopped the others. He unlocks a cupboard. Inside are a dented
        trumpet and a big bass drum.</p>
      <choice prompt="Which do you take?">
        <option id="trumpet" text="The trumpet">
          <p>You lift out the trumpet and blow off the dust.</p>
          <target if="consistent">At the parade you blow the trumpet so hard that a police horse
            sits down.</target>
          <target if="inconsistent">At the parade you beat the bass drum so hard that a police horse
            sits down.</target>
        </option>
        <option id="drum" text="The drum">
          <p>You lift out the drum and wipe off the dust.</p>
          <target if="consistent">At the parade you beat the bass drum so hard that a police horse
            sits down.</target>
          <target if="inconsistent">At the parade you blow the trumpet so hard that a police horse
            sits down.</target>
        </option>
      </choice>
      <p>The bandmaster takes you aside afterwards. He asks whether you could do that every
        year.</p>
      <comprehension answer="no">Had you played in a band before?</comprehension>
    </trial>

    <trial id="supper">
      <p>Your grandmother is ninety today, and for once she has agreed to let you cook. She sits in
        the corner of the kitchen with her arms folded. You have what you need for fish soup. You
        also have what you need for a plum tart.</p>
      <choice prompt="What do you make?">
        <option id="soup" text="The fish soup">
          <p>You put the big pot on the stove and start to clean the fish.</p>
          <target if="consistent">At six o’clock you ladle out the soup and set a bowl in front of
            her.</target>
          <target if="inconsistent">At six o’clock you cut into the tart and set a slice in front of
            her.</target>
        </option>
        <option id="tart" text="The plum tart">
          <p>You put the flour on the table and start to stone the plums.</p>
          <target if="consistent">At six o’clock you cut into the tart and set a slice in front of
            her.</target>
          <target if="inconsistent">At six o’clock you ladle out the soup and set a bowl in front of
            her.</target>
        </option>
      </choice>
      <p>She finishes all of it without a word. Then she asks who taught you, and you say that she
        did.</p>
      <comprehension answer="yes">Was it your grandmother’s birthday?</comprehension>
    </trial>
  </block>

  <questions title="Nearly done">
    <select id="first-language" options="Yes|No">Is English one of your first languages?</select>
    <free-text id="remarks">Did anything strike you about the stories?</free-text>
  </questions>
  <debrief>
    <p>In some of the stories, what happened next followed from the option that you did not take.
      That was on purpose: you did not press the wrong key.</p>
    <p>Readers tend to slow down at a sentence that does not fit, even if they could not say why. We
      compare reading times to learn which changes a computer that tells stories can make without
      being noticed. Thank you for taking part.</p>
  </debrief>
</study>
