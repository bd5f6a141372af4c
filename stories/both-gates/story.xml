<?xml version="1.0" encoding="UTF-8"?>
<story version="1" title="Please Close Both Gates" player="lift" manager="accommodate" describe="authored">
  <summary>Bombay, 1987. The building is about to vote on scrapping its lift. You are the lift.</summary>

  <opening>
    I was installed at Neptune Court, Marine Drive, in 1938, and I have never dropped anyone. I am
    teak and brass, with a bevelled mirror, a folding seat and a plate that says TWO PERSONS ONLY.
    The stairs go round me. We do not get on.

    At seven this evening the Housing Society meets on the terrace. Item 4 is that I be sold by
    weight. There are four votes, and the Secretary's settles a tie, so I need the other three. I
    cannot speak. I can open my gates to a person, or not; I can go up; and about once a day, if I
    concentrate, I can stick.

    There is also the matter of my rope, which nobody knows about but me.
  </opening>

  <object id="lift" name="the lift"/>
  <object id="ground-floor" name="the Lobby"/>
  <object id="first-floor" name="the First Floor"/>
  <object id="second-floor" name="the Second Floor"/>
  <object id="terrace" name="the Terrace">
    <text if="(undecided lift)">So we have a quorum, and it is getting wet. The only roof up here
      is mine. I could offer it. I could sink a few feet instead, and let them see what I hang
      from: five strands gone since Holi, and a sixth going. Or I could recall an engagement on the
      ground floor. Mr Kamath has only the one copy of that quotation.</text>
  </object>

  <!-- Each resident is introduced once, on the page where the lift first meets them. -->

  <object id="kamath" name="Mr Kamath" pronoun="he">
    <text if="(at lift ground-floor)" was="(not (at lift ground-floor))">Mr Kamath, the Honorary
      Secretary, is pressing my button as if it were an ant. Under his arm is a quotation for a
      steel box with automatic doors.</text>
  </object>
  <object id="shanta" name="Shanta" pronoun="she">
    <text if="(at lift ground-floor)" was="(not (at lift ground-floor))">Behind him is Shanta, who
      cleans all four flats, with the tea urn on her hip and a letter from Dubai tucked in at her
      waist. It is the proxy for Flat 1, though she has told nobody yet. She has never ridden in me.
      There is a notice about servants.</text>
  </object>
  <object id="pinto" name="Dr Pinto" pronoun="he">
    <text if="(at lift first-floor)" was="(not (at lift first-floor))">Dr Pinto, the dentist, is
      waiting on the landing in a clean collar. He votes with whoever was last kind to him. For
      twenty-two years he has been on the point of saying something to Mrs Batliwala upstairs, and
      has rehearsed it in my mirror.</text>
  </object>
  <object id="batliwala" name="Mrs Batliwala" pronoun="she">
    <text if="(at lift second-floor)" was="(not (at lift second-floor))">Mrs Batliwala is ready on
      a cane chair outside her door, in pearls. She came to this building as a bride, in me. She is
      seventy-nine and has not managed a stair since the Emergency, and it has not crossed her mind
      that I might go up without her.</text>
  </object>

  <!-- Taking people in, and turning them out -->

  <action is="(admit lift kamath ?here)">
    <choice>Open for Mr Kamath</choice>
    <text if="(at lift ground-floor)">I let him in. One is a public service. He stands with his
      back to my mirror, timing me on his wristwatch, and I notice, not for the first time, that he
      never touches my walls. He has been like that since he was six.</text>
    <text>I relent. He falls on to my folding seat with his mouth open, and as soon as he is able,
      makes a note of the delay.</text>
  </action>
  <action is="(admit lift shanta ?here)">
    <choice>Open for Shanta</choice>
    <text if="(at lift ground-floor)">I slide my gate back in front of her and keep it there until
      she understands. “There is a notice,” says Mr Kamath. “I can't read, saheb,” says Shanta, who
      does his crossword when he is at the bank. She steps in and puts down the urn.</text>
    <text>I open in front of her. She looks at the stairs she has climbed, and at the stairs she
      has not. “Now you ask,” she says; but she comes in, and puts down the urn, and runs one
      finger along my brass to see who has been doing it.</text>
  </action>
  <action is="(admit lift pinto ?here)">
    <choice>Open for Dr Pinto</choice>
    <text>“Oh, how kind,” says Dr Pinto, and wipes his feet. He is the only one who does. That is
      one vote, provided nobody is kind to him in the meantime.</text>
  </action>
  <action is="(admit lift batliwala ?here)">
    <choice>Open for Mrs Batliwala</choice>
    <text>I draw level with the landing to a sixteenth of an inch. It takes her a full minute to
      cross it. “There you are, you old fraud,” she says, and pats my panelling in the place that
      her ring has worn pale.</text>
  </action>

  <action is="(turn-out lift ?who)">
    <choice>Buzz until {?who} gets out</choice>
    <text if="(= ?who pinto)">I have barely cleared my throat. “But of course, dear lady, take my
      place,” cries Dr Pinto, and springs out on to the landing. It is the best thing that has
      happened to him this year, and he knows whom to thank.</text>
    <text if="(= ?who shanta)">I buzz. Nobody even wonders who is meant. Shanta picks up the urn
      and steps out. “Just like the rest of them,” she tells me, quite softly. I have had a pipe
      burst down my shaft and felt it less.</text>
    <text>I buzz whenever he breathes in. After a minute he gets out to inspect me from the
      landing, and I fall silent. “This will be minuted,” says Mr Kamath.</text>
  </action>
  <action is="(take-three lift)">
    <choice>Make it three. She weighs hardly anything</choice>
    <text>They breathe in, and she is fitted between them like a letter into a full box. Forty-one
      kilos, with the pearls.</text>
  </action>

  <!-- Going up -->

  <action is="(rise lift ?from ?to)">
    <choice if="(and (stalled lift) (at lift second-floor) (not (carrying lift batliwala)))">Recover, and go up without her</choice>
    <choice if="(stalled lift)">Recover, and go on up</choice>
    <choice if="(and (at lift second-floor) (not (carrying lift batliwala)))">Go up without her</choice>
    <choice if="(not (exists (?who - person) (carrying lift ?who)))">Go up empty</choice>
    <choice>Go up</choice>
    <text if="(and (at lift terrace) (not (carrying lift batliwala)))">I go up. Her face sinks past
      my gate, one diamond of it at a time, still expecting me to stop. Then I am in my little
      hut on the roof, looking out at four folding chairs and the Arabian Sea.</text>
    <text if="(at lift terrace)">I take the last floor as I would a tray of full glasses, and come
      out in my little hut on the roof. Four folding chairs have been set in a row, facing the
      Arabian Sea.</text>
    <text was="(stalled lift)">I give a small cough, and proceed to the next floor as though
      nothing had been said.</text>
    <text if="(and (at lift first-floor) (not (exists (?who - person) (carrying lift ?who))))">I
      leave with nobody in me at all. It is bad politics, but oh, the lightness.</text>
    <text if="(at lift first-floor)">I gather myself and rise, at the speed that was thought
      correct in 1938, through a smell of frying pomfret.</text>
    <text>Up again. Halfway between the floors my counterweight goes by in the other direction, as
      it always does, without a word.</text>
  </action>

  <action is="(climb kamath ground-floor ?to)">
    <text>Mr Kamath takes the stairs. He arrives soon after I do, composing a paragraph.</text>
  </action>
  <action is="(climb kamath first-floor ?to)">
    <text>Mr Kamath hauls himself round the turn by the banister. The quotation has gone limp
      under his arm.</text>
  </action>
  <action is="(climb kamath second-floor ?to)">
    <text>Mr Kamath appears at the stairhead and calls the meeting to order, in instalments.</text>
  </action>
  <action is="(climb shanta ground-floor ?to)">
    <text>Shanta had not expected anything else. She comes up the stairs with the urn, and is not
      even out of breath.</text>
  </action>
  <action is="(climb shanta first-floor ?to)">
    <text>Shanta follows on foot, changing hips. She does these stairs thirty times a day, and I
      have watched her do them for eleven years.</text>
  </action>
  <action is="(climb shanta second-floor ?to)">
    <text>Shanta walks up, sets down the urn, and sits on one of the members' chairs. She lays the
      proxy for Flat 1 on her knee, where it can be read.</text>
  </action>
  <action is="(climb pinto first-floor ?to)">
    <text>“No, no, quite right,” says Dr Pinto, below me, and trots up after us with his hand on
      his collar stud.</text>
  </action>
  <action is="(climb pinto second-floor ?to)">
    <text>Dr Pinto comes up by the stairs, apologising to them.</text>
  </action>

  <action is="(carry-up pinto batliwala)">
    <text>From the stairwell I hear, “If you would permit me,” and a small shriek. Dr Pinto comes
      out on to the terrace with Mrs Batliwala in his arms. He is purple. She has lost a shoe and
      about thirty years. They both glance at me as though I had planned it, and I let
      them.</text>
  </action>
  <action is="(carry-up shanta batliwala)">
    <text>It is Shanta who brings her, on her back, with the pearls swinging. “How often do you climb
      these?” I hear Mrs Batliwala ask, and Shanta tells her, and there is a silence lasting nine
      steps. By the top they are discussing the bye-laws. Shanta, it appears, holds the proxy for
      Flat 1.</text>
  </action>
  <action is="(carry-up kamath batliwala)">
    <text>Without her there is no quorum, and nobody else is on hand. So Mr Kamath
      carries the opposition upstairs himself. “And how long will they take to put in the new one?”
      she asks his ear. Seven months, he gasps. “I go out twice a day,” says Mrs Batliwala.</text>
  </action>

  <!-- Sticking -->

  <action is="(stall lift)">
    <choice>Stick, and let these two get acquainted</choice>
    <text>I rise four feet, think of something sad, and stop.</text>
  </action>
  <action is="(break-silence ?who ?other)">
    <text if="(and (carrying lift shanta) (carrying lift kamath))">Mr Kamath's breath begins to
      whistle. Shanta sits him down, draws him a glass of tea, and has him count the bars of my
      gate aloud until he can do it in order. Then she shows him the letter from Dubai. It is the
      proxy for Flat 1. “So I am a member tonight,” she says. “Can a member move an amendment?” He
      says, into the tea, that a member can.</text>
    <text if="(and (carrying lift pinto) (carrying lift kamath))">“Does it often do this?” asks
      Dr Pinto. Mr Kamath, with his eyes tight shut, gives him the dates. He asks him to picture a
      certain lady, trapped here alone, at night. Then he offers him a cardamom. It is a kindness;
      I feel the vote go out of me like a tooth.</text>
    <text if="(and (carrying lift pinto) (carrying lift shanta))">Dr Pinto, to pass the time, asks
      after Shanta's molar. She says never mind her molar. She says that she dusts a certain
      dressing table, and that in the left-hand drawer are twenty-two reminder cards from his
      surgery, tied in a ribbon. “But she has had dentures since 1970,” says Dr Pinto. “Yes,
      doctor,” says Shanta, and waits for him to get there.</text>
    <text if="(carrying lift pinto)">Dr Pinto observes that we appear to have stopped. He observes
      that it is close, for June. “Aloysius,” says Mrs Batliwala, “the shaft comes up past my
      bathroom. I have heard it every morning for twenty-two years, and the version with the
      sunset is the best. Do it tonight. I am not getting any taller.”</text>
    <text if="(carrying lift shanta)">They have known each other for eleven years and have never
      both been sitting down. Shanta, on the urn, mentions that she holds the proxy for Flat 1.
      “Then we only want the dentist,” says Mrs Batliwala, and puts her face to my gate.
      “Aloysius! How well that collar suits you. You are voting with us.” There is a faint, happy
      cry from the landing.</text>
    <text>Mr Kamath has gone the colour of ghee. “It was this same lift, Vasant,” says Mrs
      Batliwala. “The day the docks blew up. Four hours, and you six years old, and I sang you
      Daisy, Daisy.” He says that he has no recollection. “Every window on the Drive came in. Your
      bed was full of glass. And where were you?” He says nothing. After a time I realise that he
      is humming.</text>
  </action>
  <fact is="(stalled lift)">
    <text if="(running lift)">There is a smell of hot varnish from my motor. I am not built to keep
      this up.</text>
  </fact>
  <action is="(hold-on lift)">
    <choice>Hold on a little longer</choice>
    <text>I hold on. I have so seldom been where the conversation is.</text>
  </action>

  <!-- The meeting -->

  <action is="(monsoon)">
    <text>The sea has gone black. A crow goes past backwards; and the monsoon,
      nine days late, walks in over the wall.</text>
  </action>
  <fact is="(undecided lift)">
    <text if="(majority lift)">I go along the row of faces, counting. If it came to a vote this
      minute, I believe I should have my three.</text>
    <text>I go along the row of faces, counting, and it does not take as long as I should like. If
      it comes to a vote, I am scrap. Somebody would have to change the subject.</text>
  </fact>
  <action is="(give-shelter lift)">
    <choice>Open both gates and take them in</choice>
    <text>I set my brake, put on my lamp and open wide. They crowd in under my lintel, steaming
      gently, and Items 1 to 3 are taken as read.</text>
  </action>
  <action is="(show-rope lift)">
    <choice>Show them the rope</choice>
    <text>I empty myself, sink until my roof is level with their feet, and stay there. It is like
      undressing for the doctor. The broken wires stand out in the rain, each with a drop on
      it.</text>
  </action>
  <action is="(slip-away lift)">
    <choice>Leave them to the rain</choice>
    <text>I wait until they are all out and looking at the sky. Then I close both gates.</text>
  </action>
  <action is="(speak-up pinto proposal)">
    <text>“Item 4,” says Mr Kamath. “On a point of order,” says Dr Pinto, and gets down on one
      knee, in stages.</text>
  </action>
  <action is="(speak-up shanta amendment)">
    <text>“Item 4,” says Mr Kamath. “Amendment,” says Shanta. “For the word ‘lift’, put the word
      ‘notice’.”</text>
  </action>
  <action is="(speak-up kamath withdrawal)">
    <text>“Item 4,” says Mr Kamath, and looks at it for some time, and then at Mrs Batliwala. “Item
      5,” he says. “Pigeons.”</text>
  </action>
  <action is="(count-votes kamath)">
    <text>“Item 4,” says Mr Kamath. “Those in favour of disposal. Those against.”</text>
  </action>

  <ending title="Any Other Business" if="(spoken proposal)">
    He does the version with the sunset, although it is pouring. She corrects him in two places and
    accepts. Nobody can get him up again, and in the confusion Item 4 is held over until next year.

    They are married in November, and keep both flats, since neither can abide the other's
    furniture. He buys me a new rope out of his own pocket, having noticed it while on his knee. I
    take him up at six and bring him down at ten. Lately I have been bringing him down at seven in
    the morning, and I have not said a word.
  </ending>
  <ending title="As Amended" if="(spoken amendment)">
    Mr Kamath searches the bye-laws and finds nothing against it. Resolved, therefore, that the
    notice be sold by weight. It fetches forty paise.

    I now make sixty more journeys a day, with the milk, the ironing and the man who grinds the
    knives. It was he who heard what was wrong with my rope, and he has a cousin in ropes. For
    forty-nine years I believed that I was exclusive. It turns out that I was lonely.
  </ending>
  <ending title="Withdrawn" if="(spoken withdrawal)">
    The minutes say that the Secretary, on reflection, found the quotation to be on the high side.

    He comes down that night in his vest, with a torch and a tin of grease, and goes over me from
    top to bottom. When he gets to the rope he says a word that I did not know he had. It is
    replaced by Friday, under Sundries. He still times me; but he leans on the wall while he does
    it.
  </ending>
  <ending title="A Special Levy" if="(and (rope-shown lift) (majority lift))">
    One hand for; three against. “But it has just shown you that it is unsafe!” cries Mr Kamath.

    “Yes,” says Shanta. “Will the new one?”

    The rope costs nine hundred rupees a flat, and is spoken of for years. It comes from Calcutta
    on a wooden drum, black and sweet with oil. On the first morning I go from the lobby to the
    terrace with nobody in me and nothing on my mind.
  </ending>
  <ending title="Honourably Discharged" if="(rope-shown lift)">
    It is unanimous. I would have put up my own hand. But Mr Kamath, who has won, goes on looking
    at the rope, and then strikes out “by weight” and writes “with thanks”.

    They stand me in the corner of the terrace, with a money plant. People come and sit in me in the
    evenings, two persons only. I had been told about the sunset, by a dentist, but I had no idea
    that it went on so long.
  </ending>
  <ending title="Motion Defeated" if="(and (votes-counted) (majority lift))">
    One hand for; three against. Mr Kamath counts them twice. There is tea, and Mrs Batliwala
    proposes my health, and says that in all these years I have never given her a moment's anxiety.

    I take them down afterwards, in two loads, very gently. It is a famous victory. Some time
    after midnight, with a sound like a sitar in another building, the sixth strand goes.
  </ending>
  <ending title="Sold by Weight" if="(votes-counted)">
    I needed three, and I have not got them. It is hard to be voted out by people who are standing
    in you to keep dry.

    I come to six hundred and twelve kilos. My gates are now on a poultry farm at Panvel, and my
    mirror is at a barber's, where I still hear a certain amount. The new lift has a recorded voice
    that tells you which floor you are on. I always assumed that people knew.
  </ending>
  <ending title="Adjourned">
    The quotation dissolves in under a minute. The minute book takes a little longer. I listen from
    the lobby as all four of them press my button, in turn and then together, and at last begin the
    long business of getting Mrs Batliwala down the stairs.

    No vote having been taken, I am safe for a year. She has a cough until September. She still
    rides in me, since she must, but she keeps her hands in her lap.
  </ending>

  <dead-end title="Two Persons Only" if="(overloaded lift)">
    It is not a fall. I wish that understood. It is a descent, of great dignity, with the brake
    full on and smoking, past the first floor and past the lobby to the springs at the bottom of
    the pit, where there turns out to be a cricket ball.

    Nobody is hurt and no meeting is needed. The Inspector of Lifts reads my own plate aloud to me,
    and seals my gates with wax.
  </dead-end>
  <dead-end title="The Fire Brigade">
    Something overhead goes “tock”, and my lamp goes out, and when I decide to move I find that it
    is no longer up to me.

    The fire brigade comes at ten and opens me like a tin of cheese. There is no quorum and no
    vote. There is only a card on a string, saying OUT OF ORDER, and in time a second card, because
    the first has faded.
  </dead-end>
</story>
