<?xml version="1.0" encoding="UTF-8"?>
<story version="1" title="Whose Child Is Marisol?" player="cuca" manager="superposition" describe="authored">
  <summary>Havana, 1949. The serial is live, the father's name is in an envelope, and two of the three candidates must die by nine. Shows superposition.</summary>

  <start name="the Doctor's child" with="(father doctor)" without="(father colonel)"/>
  <start name="the Sailor's child" with="(father sailor)" without="(father colonel)"/>
  <fact is="(father ?who)" seen="never"/>

  <opening>
    Ten seconds, Cuca. Episode 312, live, and from here to Santiago the cinemas have stopped the
    picture and put a radio on the stage, because tonight Marisol finds her father. The author
    sealed the name in an envelope and left for Mexico. Fito, the announcer, has it in his pocket.
    Nobody has looked.

    And now a note from the sponsor, Swan of the Antilles Soap: from Monday it will pay for one
    leading man. You have three. There is no script for that, and no actor ever died voluntarily,
    but on the radio whatever is heard has happened, and you do the sound effects. Get rid of two.
    Leave the girl a father. Red light.
  </opening>

  <object id="cuca" name="Cuca" pronoun="she"/>
  <object id="fito" name="Fito" pronoun="he"/>
  <object id="colonel" name="the Colonel" pronoun="he"/>
  <object id="doctor" name="the Doctor" pronoun="he"/>
  <object id="sailor" name="the Sailor" pronoun="he"/>
  <object id="wedding" name="wedding"/>
  <object id="hurricane" name="hurricane"/>

  <fact is="(playing ?what)">
    <text if="(not (exists (?who - man) (dead ?who)))">Three men, one microphone. The Colonel has
      called you “little noises” for six years. The Doctor owes you forty pesos. The Sailor married
      your sister, and you have heard how that is going. On your table: a pistol, a wineglass, a
      tub of water.</text>
    <text if="(exists (?who - man) (and (named ?who) (not (dead ?who)) (exists (?a ?b - man) (and (dead ?a) (dead ?b) (not (= ?a ?b))))))">Ninety
      seconds. You knock for him, three times, on the little door that stands on your table.
      Marisol, who off the air is fifty-four and has been knitting, looks over her glasses to see
      what she feels. There is also the sheet of tin, for thunderbolts. You have had such a good
      night.</text>
    <text>Two men, one microphone, and both of them watching your hands. One is smiling at you. The
      other has begun, without being asked, to mention how well he feels.</text>
  </fact>

  <action is="(open-with cuca wedding)">
    <choice>Open with wedding bells</choice>
    <text>Three brake drums and a soup ladle: the cathedral. “My wedding day,” gasps Marisol, to
      whom it is news, “and nobody to give me away!”</text>
  </action>
  <action is="(open-with cuca hurricane)">
    <choice>Open with a hurricane</choice>
    <text>You crank the wind and pour rice on a drum. In Matanzas, people get up and take in their
      washing. “To perish,” cries Marisol, catching on, “and never know his name!”</text>
  </action>

  <action is="(name fito ?whom)">
    <text if="(not (exists (?who - man) (dead ?who)))">Fito cannot bear a silence. He has the
      envelope open before you can reach his ankle. “Little does she know,” he tells five million
      people, “that her father is {?whom}!” You hear the scream come in from the street. Well,
      that's said. That can never not have been said.</text>
    <text>Fito has run out of soap. He slits the envelope, reads it, and crosses himself. “Her
      father,” he says, “is {?whom}!” And {?whom}, who is breathing, who is actually still
      breathing, says that he always felt it.</text>
  </action>
  <action is="(sell-soap fito)">
    <text if="(exists (?who - man) (dead ?who))">Out comes the envelope again. Fito gets a thumb
      under the flap. “Death,” he says, “comes to us all. But need it find us with a grey collar?”
      A brick arrives through the window of the lobby.</text>
    <text>Fito takes out the envelope and crackles it at the microphone. “Her father, señoras, is
      none other than... a man who would appreciate a really white shirt.” He does the whole swan
      song, both verses. The envelope goes back in the pocket, shut.</text>
  </action>

  <action is="(kill cuca colonel)">
    <choice>Shoot the Colonel</choice>
    <text>You fire into the wastebasket. “Missed!” says the Colonel. You fire again, and drop a
      sack of yams. He looks at the yams; he is a professional; he asks to be buried facing
      Spain.</text>
    <failure>You aim into the wastebasket, and the pistol goes tick. “Hark, a cricket,” says the
      Colonel, looking straight at you.</failure>
  </action>
  <action is="(kill cuca doctor)">
    <choice>Poison the Doctor</choice>
    <text>Cork, trickle, swallow. “Doctor,” says Marisol, “not the blue bottle!” He says that it
      was only a sip. You do four more swallows and smash the glass. He goes, diagnosing himself to
      the last.</text>
    <failure>You pull at the cork, and it breaks off in the neck. “On second thoughts,” says the
      Doctor, “I am not thirsty.”</failure>
  </action>
  <action is="(kill cuca sailor)">
    <choice>Drown the Sailor</choice>
    <text>A plank creaks; a melon goes into the tub. “Luckily I swim,” calls the Sailor. You give
      him a shark, with a wet glove and a head of celery. That one is from your sister.</text>
    <failure>You drop a melon in the tub, but the night cleaner has emptied it. “Dry land!” cries
      the Sailor.</failure>
  </action>

  <action is="(let-in cuca ?whom)">
    <choice>Open the door to {?whom}</choice>
    <text>Latch. Hinge, the slow one that you never let them oil. Two steps, and then you kiss the
      inside of your own wrist, for the whole Republic.</text>
  </action>
  <action is="(shut-out cuca ?whom)">
    <choice>Bolt the door. He is twenty years late</choice>
    <text>You shoot the bolt. Marisol puts down her knitting. She has been fainting for 311
      episodes, and you see her fill her lungs.</text>
  </action>
  <action is="(finish-off cuca ?whom)">
    <choice>Strike {?whom} by lightning</choice>
    <text>You take the tin in both hands. It is the finest thunderbolt of your career, and you
      follow it with a little frying.</text>
    <failure>You reach for the tin. Marisol has put her foot on it, and goes on counting
      stitches.</failure>
  </action>
  <action is="(wait)">
    <choice>Hold for Fito</choice>
    <text>You hold still. Five million people listen to the ceiling fan.</text>
  </action>

  <ending title="Full Military Honours" if="(welcome colonel)">
    “My daughter,” says the Colonel, and his voice cracks, which it has never been able to do on
    purpose. The President telephones. The soap sells out in Camagüey.

    On Monday there is a carnation in your tub. He has worked out that a man in his position lives
    from one episode to the next, and it is “Señora Caridad” now, and he carries your gravel up the
    stairs.
  </ending>
  <ending title="Paid in Full" if="(welcome doctor)">
    “I delivered you myself,” sobs the Doctor, “and I thought you looked familiar.” It makes no
    sense, and eleven hundred girls are christened Marisol by Easter.

    He stops at your table afterwards to say that, about the forty pesos, things are a little
    difficult. You pick up the blue bottle and ease the cork, just enough to squeak. It turns out
    that he has it on him.
  </ending>
  <ending title="Home from the Sea" if="(welcome sailor)">
    “I have been a poor sort of man,” says the Sailor, “always out, and lying about where.” There
    is no script, so he has to get it from somewhere. He goes on for the full ninety seconds, and
    he is not looking at Marisol.

    Your sister has the radio on, like everybody. She says it was overacted. She says it from
    behind him, doing his collar, and you put the celery away for another time.
  </ending>
  <ending title="Who Gives This Woman" if="(playing wedding)">
    “Who gives this woman?” says Fito, being the bishop. “I do,” says Marisol. “And I've a good
    mind to keep her.” You do her heels, all the way down the aisle and out, and then, since you
    have the coconuts, a horse.

    The sponsor is livid until he sees that he need not pay any leading man at all. It runs for
    nine more years. You are the horse in all of them.
  </ending>
  <ending title="A Night Like This">
    “There is a hurricane out here!” he calls. “There was one in 1926,” says Marisol, “and Mamá
    was out in it, with me.” She tells him what shoes cost. She tells him who paid for the teeth.
    You let the wind drop, so that it will carry.

    Next morning, all over the island, men who have been away for some time turn up with groceries.
    Nobody has ever given you a prize, but you count that.
  </ending>

  <dead-end title="An Orphan After All" if="(forall (?who - man) (dead ?who))">
    Three bodies, a minute to go, and nobody left with a line. Marisol says, “Oh.” Fito reads the
    shipping forecast.

    The sponsor had said one leading man, and he is a person who counts. From Monday the half hour
    goes to a dance band. They let you stay on, for the maracas.
  </dead-end>
  <dead-end title="But You Said">
    Fito leans in. “When we said her father,” he begins, “we meant, of course, in the sense
    of...” But they heard him. They heard the name, and then they heard what you did to it, and
    every light on the switchboard is on.

    By ten there are women in the Prado burning soap, which takes determination. If only that
    envelope had stayed shut a little longer, it might have been anybody. You leave by the back,
    doing your own footsteps.
  </dead-end>
</story>
