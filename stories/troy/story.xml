<?xml version="1.0" encoding="UTF-8"?>
<story version="1" title="Troy" manager="ensemble" describe="authored">
  <summary>Ten years of war, and a hundred moments at which somebody might have done otherwise.
    Decide for them all, or follow one of them through it.</summary>

  <ensemble max-turns="60"/>

  <!-- The cast. A text introduces whoever the reader follows. Strength counts in duels, and on
    the field for those who have a side. -->

  <object id="aphrodite" name="Aphrodite" pronoun="she">
    <text>Aphrodite means no harm. She just likes people to get what they want.</text>
  </object>
  <object id="helen" name="Helen" pronoun="she">
    <text>Helen is the most beautiful woman in the world, and has never found out what else she
      is.</text>
  </object>
  <object id="paris" name="Paris" pronoun="he" strength="12" idles="yes">
    <text>Paris was left on a mountain as a baby, because of a dream that he would burn the city. He
      was found, and everyone was so pleased that they forgot about the dream.</text>
  </object>
  <object id="menelaus" name="Menelaus" pronoun="he" strength="30">
    <text>Menelaus is a decent, red-haired, second-best sort of man, who has never understood why
      Helen picked him.</text>
  </object>
  <object id="hector" name="Hector" pronoun="he" strength="20">
    <text>Hector does not care for fighting. He has learned to be good at it because somebody had
      to.</text>
  </object>
  <object id="achilles" name="Achilles" pronoun="he" strength="150">
    <text>Achilles is the best at everything, and it has not made him easy to live with.</text>
  </object>
  <object id="odysseus" name="Odysseus" pronoun="he">
    <text>Odysseus wants to stay at home, and there is nothing that he will not do to get back
      there.</text>
  </object>
  <object id="agamemnon" name="Agamemnon" pronoun="he">
    <text>Agamemnon is king over kings, and lies awake wondering whether they know it.</text>
  </object>
  <object id="priam" name="Priam" pronoun="he">
    <text>Priam saw Troy sacked once, as a boy, and has spent his life building it up again.</text>
  </object>
  <object id="patroclus" name="Patroclus" pronoun="he" idles="yes">
    <text>Patroclus killed a playmate over a game of knucklebones when he was small, and has been
      gentle ever since.</text>
  </object>
  <object id="andromache" name="Andromache" pronoun="she">
    <text>Andromache married into Troy from a small town, and notices things.</text>
  </object>
  <object id="cassandra" name="Cassandra" pronoun="she" idles="yes">
    <text>Cassandra knows how this ends. She would be glad to be wrong.</text>
  </object>
  <object id="hecuba" name="Hecuba" pronoun="she">
    <text>Hecuba is queen of Troy, and has borne nineteen sons. She can still say them in
      order.</text>
  </object>
  <object id="ajax" name="Ajax" pronoun="he" strength="24">
    <text>Ajax is the only one of the great men whom no god ever helps.</text>
  </object>
  <object id="briseis" name="Briseis" pronoun="she">
    <text>Briseis lives in a small town down the coast, and has barely heard of Helen.</text>
  </object>
  <object id="aeneas" name="Aeneas" pronoun="he" strength="20">
    <text>Aeneas is a cousin, and is generally put at the far end of the table.</text>
  </object>
  <object id="nestor" name="Nestor" pronoun="he" idles="yes">
    <text>Nestor is too old for this war, and would not miss it for anything.</text>
  </object>
  <object id="neoptolemus" name="Neoptolemus" pronoun="he">
    <text>Neoptolemus grows up on an island, hearing about his father.</text>
  </object>
  <object id="clytemnestra" name="Clytemnestra" pronoun="she">
    <text>Clytemnestra is Helen’s sister. She is the clever one.</text>
  </object>
  <object id="iphigenia" name="Iphigenia" pronoun="she">
    <text>Iphigenia is her father’s favourite.</text>
  </object>
  <object id="thetis" name="Thetis" pronoun="she">
    <text>Thetis cannot die, and has a son who can.</text>
  </object>
  <object id="diomedes" name="Diomedes" pronoun="he" side="greeks" strength="60"/>
  <object id="sarpedon" name="Sarpedon" pronoun="he"/>
  <object id="palamedes" name="Palamedes" pronoun="he" idles="yes"/>
  <object id="antenor" name="Antenor" pronoun="he"/>
  <object id="calchas" name="Calchas" pronoun="he"/>
  <object id="penelope" name="Penelope" pronoun="she"/>
  <object id="protesilaus" name="Protesilaus" pronoun="he"/>
  <object id="chryses" name="Chryses" pronoun="he"/>
  <object id="pandarus" name="Pandarus" pronoun="he"/>
  <object id="penthesilea" name="Penthesilea" pronoun="she"/>
  <object id="philoctetes" name="Philoctetes" pronoun="he"/>
  <object id="oenone" name="Oenone" pronoun="she"/>
  <object id="sinon" name="Sinon" pronoun="he"/>
  <object id="laocoon" name="Laocoon" pronoun="he"/>
  <object id="dolon" name="Dolon" pronoun="he"/>
  <object id="creusa" name="Creusa" pronoun="she"/>
  <object id="anchises" name="Anchises" pronoun="he"/>
  <object id="looter" name="a looter" pronoun="he"/>
  <object id="greeks" name="the Greeks" plural="yes"/>
  <object id="trojans" name="the Trojans" plural="yes"/>

  <!-- The front ranks. Whoever falls in one battle is missing from the next. -->

  <army name="argives" leader="agamemnon" size="11000" strength="4"/>
  <army name="boeotians" size="1100" strength="4"/>
  <army name="myrmidons" leader="achilles" size="1200" strength="8"/>
  <army name="townsmen" leader="hector" size="10000" strength="4"/>
  <army name="lycians" leader="sarpedon" size="1400" strength="5"/>
  <army name="thracians" size="1000" strength="5"/>
  <army name="amazons" leader="penthesilea" size="700" strength="8"/>
  <army name="wall-guard" leader="aeneas" size="1700" strength="6"/>

  <!-- What holds in every level. Comings and goings pass in silence unless a level tells them. -->

  <action is="(go ?who ?from ?to)"><text/><failure/></action>
  <action is="(take ?who ?thing ?where)"><text/><failure/></action>
  <action is="(do ?who ?deed ?where)">
    <otherwise with="(refused ?deed) (settled ?deed)"/>
  </action>
  <action is="(meet ?who ?whom ?deed ?where)">
    <otherwise with="(refused ?deed) (settled ?deed)"/>
  </action>
  <action is="(grant ?who ?whom ?deed ?where)" decided-by="player">
    <otherwise with="(refused ?deed) (settled ?deed)"/>
  </action>
  <action is="(duel ?who ?whom ?where)" duel="yes" interrupts="yes"/>

  <fact is="(asked ?who ?deed)">
    <inspires who="?who" goal="(settled ?deed)" priority="9">to give an answer</inspires>
  </fact>
  <fact is="(slain diomedes ?side)">
    <begins>Diomedes, who feared neither men nor gods, is killed from behind by somebody’s
      groom.</begins>
  </fact>
  <fact is="(dead ?who)"><begins/></fact>

  <idle goal="(passed-time ?agent)" if="(exists (?where - place) (haunts ?agent ?where))">something
    to do</idle>

  <!-- Levels -->


  <level name="sparta" title="The Guest" next="bride oath"
    with="(at menelaus hall) (at paris hall) (at helen hall) (at aphrodite loom-room)
      (road hall harbour) (road hall loom-room) (lies sidonian-veil harbour)
      (can-meet menelaus helen farewell) (can-do menelaus crete harbour) (after crete farewell)
      (can-ask paris helen elope) (needs elope sidonian-veil) (can-ask aphrodite helen yield)
      (can-ask paris helen lure) (can-meet paris helen seize) (after seize lure)
      (escorts paris helen harbour elope) (escorts paris helen harbour yield)
      (escorts paris helen harbour lure) (escorts paris helen harbour seize)">
    <summary>Paris comes to Sparta, and Menelaus is called away.</summary>
    <opening>It begins with good manners. A stranger comes to Sparta, and Menelaus feeds him for
      nine days before asking his business. The stranger is Paris, a son of the king of Troy. He
      once judged a quarrel among three goddesses, and Aphrodite bribed him with the most beautiful
      woman in the world. She did not mention that the woman was married.</opening>

    <object id="menelaus">
      <goal is="(done farewell)">to leave his house in good hands</goal>
      <goal is="(done crete)">to bury his grandfather</goal>
    </object>
    <object id="helen">
      <goal is="(at helen loom-room)" if="(and (done farewell) (not (settled elope)))">to be by
        herself</goal>
    </object>
    <object id="paris">
      <goal is="(asked helen elope)" if="(done crete)">Helen</goal>
      <goal is="(at helen harbour)" if="(or (done elope) (done yield) (done lure) (done seize))">to
        be at sea with Helen</goal>
    </object>
    <fact is="(refused elope)">
      <inspires who="aphrodite" goal="(asked helen yield)" priority="5">to pay what she
        promised</inspires>
    </fact>
    <fact is="(refused yield)">
      <inspires who="paris" goal="(asked helen lure)" priority="5">to get Helen aboard
        somehow</inspires>
    </fact>
    <fact is="(refused lure)">
      <inspires who="paris" goal="(settled seize)" priority="5">what he was promised</inspires>
    </fact>

    <action is="(meet menelaus helen farewell ?where)">
      <text>Word comes that Menelaus’s grandfather has died in Crete. He packs for the funeral.
        “Look after our guest,” he tells Helen. “See that he has everything he wants.” He will have
        a long time to think about that sentence.</text>
    </action>
    <action is="(do menelaus crete ?where)">
      <text>Menelaus sails for Crete with a fair wind and an easy mind.</text>
    </action>
    <action is="(go helen ?from loom-room)">
      <text>Helen goes up to her loom and shuts the door. For nine days she has been careful not to
        look at the guest, and it has taken all her attention.</text>
    </action>
    <action is="(take paris sidonian-veil ?where)">
      <text>Paris watches his host’s sail out of sight. Then he goes through his own cargo until he
        finds a veil from Sidon, so fine that it will pass through a ring.</text>
    </action>
    <action is="(ask paris helen elope ?where)">
      <text>Paris lays the veil across Helen’s loom. He had a speech ready, but what he says is,
        “The ship goes tonight.” Through the wall they can hear her daughter Hermione, who is nine,
        counting something.</text>
    </action>
    <action is="(grant helen paris elope ?where)">
      <question>Does Helen go with Paris?</question>
      <choice>She goes</choice>
      <refusal>She gives him back the veil</refusal>
      <text>“Tonight, then,” says Helen. All her life she has been carried off, competed for and
        awarded. It is the first time that anyone has asked.</text>
      <failure>Helen folds the veil in four and hands it back. “You have eaten my husband’s bread,”
        she says. “Have some more, and go home.”</failure>
    </action>
    <action is="(ask aphrodite helen yield ?where)">
      <text>An old woman who cards wool in the house plucks at Helen’s sleeve. Her throat is a
        girl’s, and her eyes are nothing human. “I made you loved,” says Aphrodite. “I can make you
        hated just as easily. Go down to the ship.”</text>
    </action>
    <action is="(grant helen aphrodite yield ?where)">
      <question>Does Helen give way to the goddess?</question>
      <choice>She is afraid, and goes</choice>
      <refusal>She defies her</refusal>
      <text>Helen has seen what becomes of people whom the gods stop liking. She pulls her shawl
        over her head.</text>
      <failure>“If you like him so much,” says Helen, “marry him yourself.” Nobody has spoken so to
        Aphrodite before, and she is too surprised to do anything about it.</failure>
    </action>
    <action is="(ask paris helen lure ?where)">
      <text>Paris comes to Helen all apology. He will leave at once. But it is the custom in Troy
        for the lady of the house to bless a ship, and it would only take a moment.</text>
    </action>
    <action is="(grant helen paris lure ?where)">
      <question>Does Helen agree to bless the ship?</question>
      <choice>It is only polite</choice>
      <refusal>She can bless it from here</refusal>
      <text>Helen is so glad he is going that she agrees.</text>
      <failure>Helen blesses it from the window.</failure>
    </action>
    <action is="(meet paris helen seize ?where)" decided-by="player">
      <question>Paris has fifty rowers, and the house has no master. Does he take Helen by
        force?</question>
      <choice>He calls his men</choice>
      <refusal>He lets her be</refusal>
      <text>It takes four men, and one of them keeps the marks of Helen’s teeth for life. The songs
        will leave this out.</text>
      <failure>Paris stands a while at Helen’s door. He was a shepherd before he was a prince, and
        he knows what he thought then of men who came by night for other people’s flocks. He goes
        down to the ship alone.</failure>
    </action>
    <action is="(lead paris helen ?from harbour)">
      <text if="(done lure)">Helen is pouring wine over the stern when she notices that the quay is
        moving. Paris does not meet her eye.</text>
      <text>Paris brings Helen down to the harbour in the dark. His men come behind, carrying
        Menelaus’s silver, since they are there.</text>
    </action>

    <closing if="(at helen harbour)">The ship is gone by morning. Little Hermione goes from room to
      room of the house, opening doors.</closing>
    <closing>The Trojan ship leaves with nothing aboard that it did not bring.</closing>
    <milestone is="(done lure)"/>
    <milestone is="(done seize)"/>
    <milestone is="(done yield)"/>
    <milestone is="(helen-taken)" if="(at helen harbour)"/>
  </level>

  <level name="bride" title="What the Ship Brought"
    with="(at helen gate) (at paris gate) (at cassandra tower) (at priam palace) (at hector palace)
      (road tower gate) (road gate palace) (can-meet cassandra helen foretell)
      (can-meet priam cassandra confine) (can-meet hector paris rebuke)
      (can-meet priam helen welcome)">
    <summary>Troy takes Helen in, though Cassandra knows better.</summary>
    <trigger if="(helen-taken)"/>
    <opening>Troy stands on a windy hill and takes a toll from every ship that passes. King Priam
      has fifty sons and has never been able to refuse any of them. Now Paris is at the gate with
      another man’s wife, and the whole town has climbed on the roofs to look.</opening>

    <object id="cassandra">
      <goal is="(done foretell)">to be believed</goal>
    </object>
    <object id="hector">
      <goal is="(done rebuke)" if="(settled confine)">his brother to understand what he has
        done</goal>
    </object>
    <object id="priam">
      <goal is="(done welcome)" if="(done rebuke)">to do right by a guest</goal>
    </object>
    <fact is="(done foretell)">
      <inspires who="priam" goal="(settled confine)" priority="5">quiet at the gate</inspires>
    </fact>

    <action is="(go cassandra ?from gate)">
      <text>Cassandra comes down from the tower at a run. Apollo gave her the truth about everything
        to come, and when she would not sleep with him he added that no one should believe
        it.</text>
    </action>
    <action is="(meet cassandra helen foretell ?where)" interrupts="yes">
      <text>Cassandra takes Helen’s face in her hands. “It isn’t your fault,” she says, “but there
        is fire in that street, and that one, and they are throwing the baby off the wall.” People
        look at their feet. Helen asks what baby.</text>
    </action>
    <action is="(meet priam cassandra confine ?where)" decided-by="player">
      <question>Does Priam have Cassandra shut away?</question>
      <choice>For her own good</choice>
      <refusal>She is his daughter; let her talk</refusal>
      <text>Priam has Cassandra taken to a room at the top of the tower, with a nurse and a good
        view. He means to visit.</text>
      <failure>Priam puts his own cloak round Cassandra. “Say whatever you need to, my dear,” he
        tells her. “I shall always listen.” He does not promise more than that.</failure>
    </action>
    <action is="(meet hector paris rebuke ?where)">
      <text>Hector, the eldest, takes Paris aside. “Do you know how many ships they have?” Paris
        does not. “Nor do I,” says Hector. “I expect we shall be able to count them.”</text>
    </action>
    <action is="(meet priam helen welcome ?where)">
      <text if="(or (done seize) (done lure))">Helen tells Priam that she did not ask to come. The
        old man is truly sorry. He gives her the best rooms in the palace, and calls her his dear
        child, and does not give her a ship.</text>
      <text>Priam looks at Helen for some time. “I blame the gods,” he says, and gives her his arm
        up the hill. It is kindly meant, and it settles the matter for fifty thousand people.</text>
    </action>

    <closing>Helen has come to stay. That week Hector has the walls measured.</closing>
    <milestone is="(done confine)"/>
  </level>

  <level name="oath" title="The Oath" next="ithaca"
    with="(at menelaus hall) (at agamemnon mycenae) (at clytemnestra mycenae) (at palamedes mycenae)
      (road hall mycenae) (lies suitors-roll hall) (can-ask menelaus agamemnon envoys)
      (needs envoys suitors-roll) (can-meet agamemnon palamedes summon)
      (can-meet clytemnestra agamemnon misgiving)">
    <summary>Menelaus takes his grievance to his brother.</summary>
    <trigger if="(helen-taken)"/>
    <opening>Every king in Greece once came courting Helen, and to keep them from murdering the
      winner her father made them swear to defend him. They swore gladly. Each thought that it would
      be himself.</opening>

    <object id="menelaus">
      <goal is="(asked agamemnon envoys)">his wife back</goal>
    </object>
    <object id="agamemnon">
      <goal is="(done summon)" if="(settled envoys)">an army</goal>
    </object>
    <fact is="(done summon)">
      <inspires who="clytemnestra" goal="(done misgiving)" priority="5">to know the price</inspires>
    </fact>

    <action is="(take menelaus suitors-roll ?where)">
      <text>Menelaus comes home from Crete with presents for everyone. He walks through the house
        once. Then he gets out the list of those who swore.</text>
    </action>
    <action is="(ask menelaus agamemnon envoys ?where)">
      <text>Menelaus puts the list in front of his brother at Mycenae. Agamemnon is sorry for him,
        and has also been thinking for years about the tolls of Troy. “We might just ask for her
        first,” says Menelaus.</text>
    </action>
    <action is="(grant agamemnon menelaus envoys ?where)">
      <question>Will Agamemnon send envoys before he sends an army?</question>
      <choice>It costs nothing to ask</choice>
      <refusal>One does not bargain with thieves</refusal>
      <text>“Ask, by all means,” says Agamemnon. “It will take me that long to build the
        ships.”</text>
      <failure>“And have it known that one may rob us and then discuss it?” says Agamemnon. Menelaus
        supposes not.</failure>
    </action>
    <action is="(meet agamemnon palamedes summon ?where)">
      <text>Agamemnon hands the list to Palamedes, who invented dice and several letters of the
        alphabet, and tells him to fetch everybody on it.</text>
    </action>
    <action is="(meet clytemnestra agamemnon misgiving ?where)">
      <text>“All this for my sister,” says Clytemnestra that night. “What will it cost us?”
        Agamemnon says that it will cost them nothing; the others bring their own ships. Down the
        passage their daughter Iphigenia is singing in the bath.</text>
    </action>

    <closing>The summons goes out, and all over Greece men look at their half-grown barley and
      swear.</closing>
    <milestone is="(done envoys)"/>
  </level>

  <level name="ithaca" title="Salt" next="embassy skyros"
    with="(at odysseus farm) (at penelope farm) (at palamedes strand) (road farm furrow)
      (road strand farm) (lies salt farm) (lies baby farm) (can-do odysseus feign furrow)
      (needs feign salt) (can-meet palamedes penelope enquire) (can-meet palamedes odysseus expose)
      (needs expose baby) (can-meet penelope odysseus parting)">
    <summary>Odysseus tries to be too mad to go.</summary>
    <opening>The oath was Odysseus’s idea, and he never imagined that it would apply to him. He has
      a rocky island, a wife he likes talking to, and a son one month old. An oracle has told him
      that if he goes to Troy he will be twenty years getting back.</opening>

    <object id="odysseus">
      <goal is="(done feign)">to be thought mad</goal>
    </object>
    <fact is="(done feign)">
      <inspires who="palamedes" goal="(done enquire)" priority="5">to know what ails
        Odysseus</inspires>
    </fact>
    <fact is="(done enquire)">
      <inspires who="palamedes" goal="(settled expose)" priority="5">to prove Odysseus
        sane</inspires>
    </fact>
    <fact is="(settled expose)">
      <inspires who="penelope" goal="(done parting)" priority="5">to say goodbye properly</inspires>
    </fact>

    <action is="(take odysseus salt ?where)">
      <text>Seeing a sail, Odysseus puts on a silly hat and takes a sack of salt from the
        kitchen.</text>
    </action>
    <action is="(do odysseus feign ?where)">
      <text>Odysseus yokes an ox with a donkey, and ploughs up and down, sowing salt and
        singing.</text>
    </action>
    <action is="(meet palamedes penelope enquire ?where)">
      <text>Penelope tells Palamedes, Agamemnon’s envoy, that her poor husband has been like this
        for weeks. She does it very well. Palamedes notices that the furrows are perfectly
        straight.</text>
    </action>
    <action is="(take palamedes baby ?where)">
      <text>Palamedes asks Penelope if he may hold the baby, and strolls out with him towards the
        field.</text>
    </action>
    <action is="(meet palamedes odysseus expose ?where)" interrupts="yes" decided-by="player">
      <question>Does Palamedes lay the child in front of the plough?</question>
      <choice>A madman would not stop</choice>
      <refusal>There are things he will not do</refusal>
      <text>Palamedes puts the baby down in the furrow. The blade stops a hand’s breadth short.
        Odysseus picks up his son, takes off the hat, and gives Palamedes a long, sane look.</text>
      <failure>Palamedes sits down on the wall with the baby on his knee. “I can stay all year,” he
        calls. “How much salt have you got?” At the end of the next furrow Odysseus begins to
        laugh.</failure>
    </action>
    <action is="(meet penelope odysseus parting ?where)">
      <text>Odysseus tells Penelope to marry again if he is not back when the boy has a beard.
        Penelope says that she will think about it, and that she has some weaving to finish
        first.</text>
    </action>

    <closing>So Odysseus goes to the war after all, with twelve ships. Nothing grows in that field
      for years.</closing>
    <milestone is="(done expose)"/>
  </level>

  <level name="embassy" title="Asking Nicely" next="skyros"
    with="(at menelaus gate) (at odysseus gate) (at antenor gate) (at priam palace)
      (at paris palace) (at helen palace) (road gate palace) (can-meet odysseus antenor plead)
      (can-ask antenor priam restore) (can-ask antenor paris renounce)
      (can-ask helen menelaus homeward)">
    <summary>Menelaus and Odysseus ask Troy to give Helen back.</summary>
    <trigger if="(done envoys)"/>
    <excludes group="first-errand" priority="2"/>
    <opening>Two Greeks come to Troy unarmed, to ask for Helen. They lodge with old Antenor, who has
      nineteen sons of fighting age and is therefore for peace.</opening>

    <object id="odysseus">
      <goal is="(done plead)">a friend on the council</goal>
    </object>
    <fact is="(done plead)">
      <inspires who="antenor" goal="(asked priam restore)" priority="5">Helen sent home</inspires>
    </fact>
    <fact is="(done restore)">
      <inspires who="antenor" goal="(asked paris renounce)" priority="5">Paris’s consent</inspires>
    </fact>
    <fact is="(done renounce)">
      <inspires who="helen" goal="(asked menelaus homeward)" priority="5">to go home</inspires>
    </fact>

    <action is="(meet odysseus antenor plead ?where)">
      <text>Odysseus stands staring at the ground like a man who has forgotten his errand. Then he
        begins, and the words come down like snow, and by the end Antenor can see each of his sons
        laid out in the yard.</text>
    </action>
    <action is="(ask antenor priam restore ?where)">
      <text>Antenor goes straight up to the palace. “She is a wonder,” he tells Priam. “I am glad to
        have seen her. Send her home.”</text>
    </action>
    <action is="(grant priam antenor restore ?where)">
      <question>Does Priam agree that Helen should go back?</question>
      <choice>He agrees, if Paris will</choice>
      <refusal>Troy does not give up a guest</refusal>
      <text>Priam says that Antenor is right, and that someone had better tell Paris.</text>
      <failure>Priam says that the Greeks once carried off his own sister, and nobody sent her back.
        He had not known until now that he was still angry.</failure>
    </action>
    <action is="(ask antenor paris renounce ?where)">
      <text>Antenor puts it to Paris: one woman, or everybody.</text>
    </action>
    <action is="(grant paris antenor renounce ?where)">
      <question>Does Paris give Helen up?</question>
      <choice>He gives her up</choice>
      <refusal>Anything but that</refusal>
      <text>Paris cries, and says yes. The silver, unfortunately, he has spent.</text>
      <failure>“They can have the silver,” says Paris, “and as much again.” He is quite gentle about
        it, and there is no moving him.</failure>
    </action>
    <action is="(ask helen menelaus homeward ?where)">
      <text>Helen walks down to the gate by herself, in the dress she came in. “There’s no silver,”
        she tells Menelaus. “There is only me. Is that enough?”</text>
    </action>
    <action is="(grant menelaus helen homeward ?where)">
      <question>Is it enough for Menelaus?</question>
      <choice>It is enough</choice>
      <refusal>He wants Paris’s head as well</refusal>
      <text>Menelaus has rehearsed a great many things to say. “Hermione has lost a tooth,” he
        says.</text>
      <failure>Menelaus looks past Helen at the palace, where Paris is alive and has had his dinner.
        “No,” he says, and is sorry before he reaches the ship, and does not turn round.</failure>
    </action>

    <closing if="(done homeward)">Three Greeks sail home, where two came.</closing>
    <closing>The envoys leave without Helen. Some of the princes are for killing them on the road,
      and Antenor walks them to their ship himself.</closing>
    <milestone is="(done homeward)"/>
  </level>

  <level name="skyros" title="The Tall Girl" next="aulis"
    with="(at odysseus strand) (at achilles womens-court) (at patroclus strand)
      (at thetis womens-court) (road strand womens-court) (lies pedlars-pack strand)
      (lies trumpet strand) (can-do odysseus display womens-court) (needs display pedlars-pack)
      (can-meet odysseus achilles alarm) (needs alarm trumpet) (after alarm display)
      (can-ask odysseus achilles glory) (after glory alarm) (can-ask patroclus achilles follow)
      (can-meet thetis achilles release) (can-meet thetis achilles embark)">
    <summary>Achilles is found among the daughters of the king of Skyros.</summary>
    <trigger if="(not (done homeward))"/>
    <excludes group="first-errand" priority="1"/>
    <opening>The prophets say that Troy cannot be taken without Achilles. His mother Thetis, a sea
      goddess, knows the rest: he can have a long life that no one remembers, or a short one that no
      one forgets. She has put him in a dress and hidden him among the princesses of Skyros, one of
      whom has since had a baby.</opening>

    <object id="odysseus">
      <goal is="(asked achilles glory)">Achilles for the army</goal>
    </object>
    <object id="thetis">
      <goal is="(done embark)" if="(or (done glory) (done follow) (done release))">to pack for her
        son</goal>
    </object>
    <fact is="(refused glory)">
      <inspires who="patroclus" goal="(asked achilles follow)" priority="5">to keep his own
        oath</inspires>
    </fact>
    <fact is="(refused follow)">
      <inspires who="thetis" goal="(settled release)" priority="5">her son to be happy</inspires>
    </fact>

    <action is="(take odysseus pedlars-pack ?where)">
      <text>Odysseus lands on Skyros as a pedlar, with a pack of ribbons and, underneath the
        ribbons, a spear.</text>
    </action>
    <action is="(do odysseus display ?where)">
      <text>Odysseus spreads his wares in the women’s court. The princesses try on everything. One
        of them, a tall girl, keeps not looking at the spear.</text>
    </action>
    <action is="(meet odysseus achilles alarm ?where)" interrupts="yes">
      <text>Odysseus steps behind a pillar and blows the alarm on a trumpet. All the girls run
        indoors but one, who is standing in the gateway with the spear, dress torn to the waist,
        looking radiantly about for the enemy.</text>
    </action>
    <action is="(ask odysseus achilles glory ?where)">
      <text>“Achilles, I think,” says Odysseus. “I won’t lie to you, since your mother has told you
        already. You would not come back. But they would know your name in countries that haven’t
        been found yet.”</text>
    </action>
    <action is="(grant achilles odysseus glory ?where)">
      <question>Does Achilles choose the short life?</question>
      <choice>He chooses to be remembered</choice>
      <refusal>He would like to grow old</refusal>
      <text>Achilles is seventeen, and death seems to him a fair price and a long way off.</text>
      <failure>Achilles leans the spear against the wall. “I have a son,” he says. “He can nearly
        stand.”</failure>
    </action>
    <action is="(ask patroclus achilles follow ?where)">
      <text>Patroclus, who grew up with Achilles and has always been the slower and the kinder,
        comes to say goodbye. He swore the oath, so he must go. “I shall be all right,” he says.
        “I’ll stay near the back.”</text>
    </action>
    <action is="(grant achilles patroclus follow ?where)">
      <question>Does Achilles go, for Patroclus’s sake?</question>
      <choice>He cannot let him go alone</choice>
      <refusal>He stays</refusal>
      <text>“You don’t know where the back is,” says Achilles, and goes to find his sandals.</text>
      <failure>Achilles wishes Patroclus luck, in a voice that he does not recognise.</failure>
    </action>
    <action is="(meet thetis achilles release ?where)" decided-by="player">
      <question>Achilles has stopped eating, and sits all day facing east. Does Thetis tell him to
        go?</question>
      <choice>She lets him go</choice>
      <refusal>She would rather have him wretched and alive</refusal>
      <text>“Go on, then,” says Thetis. “I wanted to keep you, and this isn’t you.”</text>
      <failure>Thetis brings Achilles his meals and says nothing. She has for ever, and she can wait
        for him to forgive her.</failure>
    </action>
    <action is="(meet thetis achilles embark ?where)">
      <text>Thetis packs Achilles a chest of warm cloaks, for it is windy at Troy. She packs enough
        for ten years. She knows just how many he will need.</text>
    </action>

    <closing if="(done embark)">Achilles sails with Patroclus beside him, and fifty ships of his
      father’s Myrmidons behind.</closing>
    <closing>The ship leaves without Achilles. Prophets have been wrong before, says Odysseus,
      though he cannot think when.</closing>
    <milestone is="(done embark)"/>
  </level>

  <level name="aulis" title="Aulis" next="wind landing"
    with="(at calchas altar) (at agamemnon kings-hut) (at odysseus kings-hut)
      (at clytemnestra mycenae) (at iphigenia mycenae) (road altar kings-hut)
      (road kings-hut mycenae) (lies knife kings-hut) (can-meet calchas agamemnon omen)
      (can-do agamemnon letter kings-hut) (can-do odysseus forge kings-hut)
      (escorts clytemnestra iphigenia altar letter) (escorts clytemnestra iphigenia altar forge)
      (can-meet agamemnon iphigenia sacrifice) (needs sacrifice knife) (fatal sacrifice iphigenia)
      (can-do iphigenia offer-herself altar) (fatal offer-herself iphigenia)
      (can-meet clytemnestra agamemnon vow)">
    <summary>The fleet cannot sail, and the prophet names a price.</summary>
    <opening>A thousand ships gather at Aulis, and the wind blows from the north-east for seven
      weeks. The ropes rot. The men have eaten everything within a day’s walk and have begun to look
      thoughtfully at their officers.</opening>

    <object id="calchas">
      <goal is="(done omen)">to be rid of what he knows</goal>
    </object>
    <object id="clytemnestra">
      <goal is="(at iphigenia altar)" if="(or (done letter) (done forge))">to see her daughter
        married</goal>
    </object>
    <fact is="(done omen)">
      <inspires who="agamemnon" goal="(settled letter)" priority="5">a wind</inspires>
    </fact>
    <fact is="(refused letter)">
      <inspires who="odysseus" goal="(settled forge)" priority="5">the war begun, so that it can
        end</inspires>
    </fact>
    <fact is="(at iphigenia altar)">
      <inspires who="agamemnon" goal="(settled sacrifice)" priority="5">to have it over</inspires>
    </fact>
    <fact is="(refused sacrifice)">
      <inspires who="iphigenia" goal="(settled offer-herself)" priority="5">her father safe from his
        own men</inspires>
    </fact>
    <fact is="(dead iphigenia)">
      <inspires who="clytemnestra" goal="(done vow)" priority="5">her husband to remember
        this</inspires>
    </fact>

    <action is="(meet calchas agamemnon omen ?where)">
      <text>Calchas the prophet asks to see Agamemnon alone. Artemis is angry, he says. She will
        turn the wind for the king’s eldest daughter. Agamemnon asks what the goddess wants her for,
        and then he sees.</text>
    </action>
    <action is="(do agamemnon letter ?where)" decided-by="player">
      <question>Does Agamemnon send for Iphigenia?</question>
      <choice>He writes that she is to be married</choice>
      <refusal>He breaks the tablet</refusal>
      <text>Agamemnon writes to his wife that he has found a splendid husband for Iphigenia. He
        seals it, and opens it, and seals it again.</text>
      <failure>Agamemnon breaks the tablet over his knee and tells Calchas to look at some other
        birds.</failure>
    </action>
    <action is="(do odysseus forge ?where)" decided-by="player">
      <question>Odysseus has overheard, and can copy any seal. Does he send for the girl
        himself?</question>
      <choice>Somebody has to</choice>
      <refusal>He has a child of his own</refusal>
      <text>Odysseus writes to Mycenae in the king’s name, promising a wedding. Every week at Aulis
        is another week away from home; that is how he puts it to himself.</text>
      <failure>Odysseus gets as far as warming the wax. Then he thinks of a furrow, and goes to
        bed.</failure>
    </action>
    <action is="(lead clytemnestra iphigenia ?from altar)">
      <text>Clytemnestra brings Iphigenia to Aulis in a cart full of wedding things. The girl is
        fourteen. She wonders why none of the soldiers will look at her, and why the altar has been
        built so long.</text>
    </action>
    <action is="(meet agamemnon iphigenia sacrifice ?where)" decided-by="player">
      <question>Iphigenia runs to hug her father, and feels the knife under his cloak. Does
        Agamemnon go through with it?</question>
      <choice>The army is watching</choice>
      <refusal>He cannot</refusal>
      <text>Agamemnon has her gagged, so that she cannot curse the house, and lifted up like a kid.
        Her saffron dress pours to the ground. Some say afterwards that the goddess snatched her
        away and left a deer. They were standing a long way back.</text>
      <failure>Agamemnon drops the knife and holds on to his daughter. A sound goes through the army
        like shingle dragging.</failure>
    </action>
    <action is="(do iphigenia offer-herself ?where)" decided-by="player">
      <question>The soldiers are picking up stones. Does Iphigenia offer herself?</question>
      <choice>She walks to the altar</choice>
      <refusal>She wants to live</refusal>
      <text>“Nobody is to hold me,” says Iphigenia. She has worked out that they will kill her
        father first and then her, and that this way is one fewer. Calchas does it.</text>
      <failure>“I don’t want to,” says Iphigenia, loudly, in a child’s voice. “I like being alive.”
        It carries to the back. One after another the men find that they are holding stones, and put
        them down.</failure>
    </action>
    <action is="(meet clytemnestra agamemnon vow ?where)">
      <text>Clytemnestra does not scream. She folds the wedding things and puts them back in the
        cart. “Come home safely,” she tells Agamemnon. “I shall be waiting.”</text>
    </action>

    <closing if="(dead iphigenia)">Iphigenia is dead, and in the night the wind goes round to the
      west. That is the horror of it: it works.</closing>
    <closing>Iphigenia lives, and the wind goes on blowing.</closing>
  </level>

  <level name="wind" title="The Wind" next="landing"
    with="(at nestor kings-hut) (at agamemnon kings-hut) (at menelaus strand) (at odysseus strand)
      (road kings-hut strand) (can-ask nestor agamemnon disband)
      (can-ask agamemnon menelaus absolve) (can-do odysseus dismiss strand)">
    <summary>With no sacrifice, the army begins to melt away.</summary>
    <trigger if="(not (dead iphigenia))"/>
    <excludes group="crossing" priority="2"/>
    <opening>Ten weeks at Aulis; twelve. The Boeotians, who live nearest, go home to get the harvest
      in and do not come back.</opening>

    <object id="nestor">
      <goal is="(asked agamemnon disband)">a decision</goal>
    </object>
    <fact is="(done disband)">
      <inspires who="agamemnon" goal="(asked menelaus absolve)" priority="5">to be let
        off</inspires>
    </fact>
    <fact is="(done absolve)">
      <inspires who="odysseus" goal="(settled dismiss)" priority="5">to tell the men
        something</inspires>
    </fact>

    <action is="(ask nestor agamemnon disband ?where)">
      <text>Nestor of Pylos, who has outlived two generations and likes to tell the third about it,
        advises Agamemnon that an army is like a fish, and does not keep.</text>
    </action>
    <action is="(grant agamemnon nestor disband ?where)">
      <question>Is Agamemnon ready to give up the war?</question>
      <choice>If his brother will</choice>
      <refusal>Not after all this</refusal>
      <text>Agamemnon finds that he is tired of Troy without ever having seen it. He says that it is
        his brother’s quarrel, and his brother must say.</text>
      <failure>Agamemnon says that he will sit on this beach until he takes root.</failure>
    </action>
    <action is="(ask agamemnon menelaus absolve ?where)">
      <text>Agamemnon finds Menelaus on the shore, and asks him to release the kings from their
        oath.</text>
    </action>
    <action is="(grant menelaus agamemnon absolve ?where)">
      <question>Does Menelaus release them?</question>
      <choice>No wife is worth a daughter</choice>
      <refusal>He holds them to it</refusal>
      <text>“I saw your face when Calchas had been,” says Menelaus. “I won’t have anyone else look
        like that on my account.”</text>
      <failure>“She is over there,” says Menelaus, pointing into the wind. It is the only argument
        he has ever had.</failure>
    </action>
    <action is="(do odysseus dismiss ?where)" decided-by="player">
      <question>The men were promised plunder, and Odysseus must address them. Does he talk them
        into going home?</question>
      <choice>He speaks of their wives</choice>
      <refusal>He speaks of the gold</refusal>
      <text>Odysseus describes to forty thousand men the smell of their own kitchens. It is the best
        speech of his life, and no poet takes it down.</text>
      <failure>Odysseus means to speak of home. But he mentions the gold of Troy in passing, and
        feels the crowd lean, and he has never been able to resist an audience.</failure>
    </action>

    <closing if="(done dismiss)">The war is called off. By evening there are sails all over the
      gulf, running south before that same wind.</closing>
    <closing>The army stays. In the autumn the wind drops by itself, as winds do, and the fleet
      sails. Calchas keeps to his tent.</closing>
    <milestone is="(done dismiss)"/>
  </level>

  <level name="landing" title="The Beach" next="grudge lyrnessus rope"
    with="(at protesilaus deck) (at odysseus deck) (at ajax deck) (at hector beach)
      (road deck beach) (can-do protesilaus leap deck) (can-meet odysseus protesilaus shield-trick)
      (can-meet hector protesilaus first-blood) (fatal first-blood protesilaus)
      (can-do ajax beachhead beach)">
    <summary>The Greeks fight their way ashore.</summary>
    <trigger if="(not (done dismiss))"/>
    <excludes group="crossing" priority="1"/>
    <battle field="plain">
      <side is="greeks" retreat="60">
        <troops of="argives" count="2200"/>
        <troops of="boeotians" count="400" if="(dead iphigenia)"/>
        <troops of="myrmidons" count="300" if="(done embark)"/>
      </side>
      <side is="trojans" retreat="60">
        <troops of="townsmen" count="2700"/>
      </side>
    </battle>
    <opening>From the walls of Troy it looks as though the sea has grown a forest. The Trojans come
      down to meet it at the water’s edge. It is known throughout the fleet that the first man to
      touch the land will die, so the Greeks fight for a while from the decks and the shallows, and
      everybody is very courteous about the gangplank.</opening>

    <object id="protesilaus">
      <goal is="(done leap)" if="(or (retreated trojans) (retreated greeks))">someone to go
        first</goal>
      <goal is="(at protesilaus beach)" if="(or (done leap) (done shield-trick))">to be
        ashore</goal>
    </object>
    <object id="ajax">
      <goal is="(done beachhead)" if="(done first-blood)">the ships safe on land</goal>
    </object>
    <fact is="(retreated greeks)">
      <begins>The Greeks have the worst of it, and some ships are already backing water.</begins>
    </fact>
    <fact is="(retreated trojans)">
      <begins>There are always more ships, and the Trojans begin to give ground. Still no Greek has
        set foot on it.</begins>
    </fact>
    <fact is="(refused leap)">
      <inspires who="odysseus" goal="(done shield-trick)" priority="5">the army ashore, and himself
        alive</inspires>
    </fact>
    <fact is="(at protesilaus beach)">
      <inspires who="hector" goal="(done first-blood)" priority="5">the Greeks kept off the
        land</inspires>
    </fact>

    <action is="(do protesilaus leap ?where)" decided-by="player">
      <question>Protesilaus has been married for one day. Does he jump first?</question>
      <choice>Someone must</choice>
      <refusal>He waits for somebody else</refusal>
      <text>Protesilaus thinks of his wife, and of his house, which has no roof on yet. Then he
        thinks that everyone has something of the kind, and jumps.</text>
      <failure>Protesilaus looks hard at a knot in the planking.</failure>
    </action>
    <action is="(meet odysseus protesilaus shield-trick ?where)">
      <text>Odysseus throws his shield on the sand and jumps down on to it. Seeing him go,
        Protesilaus follows with a light heart. He has run ten yards before he wonders why Odysseus
        is standing so still.</text>
    </action>
    <action is="(meet hector protesilaus first-blood ?where)" interrupts="yes">
      <text>Hector meets Protesilaus at the tide line and kills him with one thrust. He has never
        killed a Greek before. He is surprised how much the man looks like anybody.</text>
    </action>
    <action is="(do ajax beachhead ?where)">
      <text if="(retreated greeks)">The landing has failed. But Ajax of Salamis, the biggest man in
        the army and the least talkative, finds an empty cove two miles off, and spends the night
        hauling ships up it.</text>
      <text>Ajax of Salamis, the biggest man in the army and the least talkative, plants his shield
        in the sand and says that the camp will be here.</text>
    </action>

    <closing>The Greeks are ashore. They put up huts of driftwood, nothing solid, since they will be
      home by spring. Nine years go by.</closing>
  </level>

  <level name="grudge" title="The Well-Made Case"
    with="(at odysseus camp) (at palamedes kings-hut) (at agamemnon kings-hut) (road camp kings-hut)
      (road camp inventors-hut) (lies trojan-gold camp) (haunts palamedes kings-hut)
      (can-do odysseus plant inventors-hut) (needs plant trojan-gold)
      (can-ask odysseus agamemnon condemn) (can-meet agamemnon palamedes stoning)
      (fatal stoning palamedes)">
    <summary>Odysseus has not forgotten the plough.</summary>
    <trigger if="(done expose)"/>
    <opening>In the long boredom of the siege the best-loved man in the camp is Palamedes, who has
      taught the army to play draughts. Odysseus sees him every day, and every day he sees a baby
      lying in a furrow.</opening>

    <object id="odysseus">
      <goal is="(done plant)">Palamedes paid back</goal>
    </object>
    <fact is="(done plant)">
      <inspires who="odysseus" goal="(asked agamemnon condemn)" priority="5">a trial</inspires>
    </fact>
    <fact is="(done condemn)">
      <inspires who="agamemnon" goal="(done stoning)" priority="5">an example made</inspires>
    </fact>

    <action is="(pass-time palamedes ?where)">
      <text>Palamedes sits outside the king’s hut, working out a fairer way to share the
        barley.</text>
    </action>
    <action is="(do odysseus plant ?where)" decided-by="player">
      <question>Odysseus has a bag of Trojan gold, and Palamedes is out. Does he bury it under the
        bed?</question>
      <choice>He digs</choice>
      <refusal>He lets it go</refusal>
      <text>Odysseus buries the gold under Palamedes’s bed, and writes a letter from Priam to go
        with it. It is a pity, he thinks, to use the man’s own alphabet.</text>
      <failure>Odysseus stands in the hut among the little models of lighthouses. Then he takes the
        gold away again, and that evening lets Palamedes beat him at draughts.</failure>
    </action>
    <action is="(ask odysseus agamemnon condemn ?where)">
      <text>Odysseus brings Agamemnon a letter that has come into his hands. He hopes very much that
        there is nothing in it. Perhaps if they looked under the bed?</text>
    </action>
    <action is="(grant agamemnon odysseus condemn ?where)">
      <question>Does Agamemnon believe that Palamedes is a traitor?</question>
      <choice>There is the gold</choice>
      <refusal>It is all a little too neat</refusal>
      <text>Agamemnon has never liked being the second cleverest man in a room, let alone the
        third.</text>
      <failure>“What a complete case,” says Agamemnon, looking at Odysseus. He keeps the gold, and
        says no more about it.</failure>
    </action>
    <action is="(meet agamemnon palamedes stoning ?where)" interrupts="yes">
      <text>Agamemnon has Palamedes stoned by the whole army, so that it will be nobody’s fault. “I
        am sorry for Truth,” Palamedes says. “She has died before me.”</text>
    </action>

    <closing if="(done stoning)">The men go on playing draughts. It is not mentioned who taught
      them.</closing>
    <closing>Palamedes lives, and goes on to invent a better kind of bucket.</closing>
  </level>

  <level name="lyrnessus" title="The Small Towns"
    with="(at achilles small-town) (at patroclus small-town) (at briseis small-town)
      (road small-town achilles-hut) (can-meet achilles briseis plunder)
      (can-ask briseis achilles burial) (escorts patroclus briseis achilles-hut plunder)">
    <summary>Achilles raids the coast, and takes Briseis.</summary>
    <trigger if="(done embark)"/>
    <opening>An army has to eat. While Troy holds out, Achilles sacks twenty-three towns that have
      nothing to do with Helen. One of them is called Lyrnessus.</opening>

    <object id="achilles">
      <goal is="(done plunder)">the town taken by noon</goal>
    </object>
    <object id="patroclus">
      <goal is="(at briseis achilles-hut)" if="(settled burial)">to be of some use to the
        captive</goal>
    </object>
    <fact is="(done plunder)">
      <inspires who="briseis" goal="(asked achilles burial)" priority="5">her dead buried</inspires>
    </fact>

    <action is="(meet achilles briseis plunder ?where)">
      <text>Achilles kills a man in a doorway, and three more in the yard, and is not out of breath.
        They are the husband and the brothers of Briseis, who is standing at the well with a jar.
        When the shares are made up she is put in his.</text>
    </action>
    <action is="(ask briseis achilles burial ?where)">
      <text>Briseis walks up to Achilles in front of his men. “You have left four people lying in my
        yard,” she says.</text>
    </action>
    <action is="(grant achilles briseis burial ?where)">
      <question>Does Achilles stay to bury them?</question>
      <choice>He will miss the tide</choice>
      <refusal>There is no time</refusal>
      <text>Achilles looks at her, and sends for spades. He burns them in their armour and heaps the
        mound himself. She does not thank him, but she has seen that he can be asked.</text>
      <failure>Achilles says that if he buried them all he would never get anything done. Briseis
        watches the birds over the town until the headland hides them.</failure>
    </action>
    <action is="(lead patroclus briseis ?from achilles-hut)">
      <text>On the way back to the camp Patroclus sits down by Briseis. He does not tell her to stop
        crying. He says he will see to it that Achilles marries her, with a proper feast. It is an
        absurd thing to offer, and she never forgets it.</text>
    </action>

    <closing>Briseis lives in Achilles’s hut, and pours his wine. In time there is something between
      them, for which neither language has a word.</closing>
    <milestone is="(done burial)"/>
  </level>

  <level name="rope" title="The Rope" next="quarrel duel"
    with="(at helen loom-room) (at hector rampart) (at andromache loom-room)
      (road loom-room rampart) (road loom-room storeroom) (lies cord storeroom)
      (can-meet andromache helen reproach) (can-do helen climb rampart) (needs climb cord)
      (can-meet hector helen kindness)">
    <summary>Helen thinks of ending the war by herself.</summary>
    <opening>In Troy, Helen is weaving the war. It is a great purple web with all the battles in it,
      and she has to keep adding to the side.</opening>

    <object id="andromache">
      <goal is="(done reproach)">Helen to know the cost</goal>
    </object>
    <fact is="(done reproach)">
      <inspires who="helen" goal="(settled climb)" priority="5">to put a stop to it</inspires>
    </fact>
    <fact is="(settled climb)">
      <inspires who="hector" goal="(done kindness)" priority="5">no harm to come to Helen</inspires>
    </fact>

    <action is="(meet andromache helen reproach ?where)">
      <text>Andromache, Hector’s wife, stops to look at the web. “You have left out my father,” she
        says, “and my seven brothers. It was all one afternoon. They would go about there.”</text>
    </action>
    <action is="(take helen cord ?where)">
      <text>That night Helen takes forty feet of well rope from the storeroom.</text>
    </action>
    <action is="(do helen climb ?where)" decided-by="player">
      <question>It is a long way down, and the Greek fires are a long way off. Does Helen go over
        the wall?</question>
      <choice>She ties the rope</choice>
      <refusal>Her nerve fails</refusal>
      <text>Helen ties the rope to a battlement and gets one leg over. She has never tied anything
        but thread, and the knot is already sliding.</text>
      <failure>Helen stands on the wall with the rope in her arms until it begins to get
        light.</failure>
    </action>
    <action is="(meet hector helen kindness ?where)" interrupts="yes">
      <text if="(done climb)">Hector, going his rounds, catches Helen by the wrist as the rope drops
        into the dark. “They wouldn’t go home, you know,” he says. “Not now. It stopped being about
        you years ago.” He tells no one, but he remembers the place, and has a sound rope hidden
        there.</text>
      <text>Hector, going his rounds, finds Helen and takes the rope from her as though it were a
        heavy basket. In nine years he has never said a hard word to her. She sometimes wishes that
        he would.</text>
    </action>

    <closing>Helen goes back to her loom, and puts in eight small figures near the edge.</closing>
    <milestone is="(done climb)"/>
  </level>

  <level name="quarrel" title="The Quarrel" next="duel"
    with="(at chryses strand) (at agamemnon kings-hut) (at achilles kings-hut)
      (at briseis achilles-hut) (at thetis strand) (at calchas kings-hut) (road strand kings-hut)
      (road kings-hut achilles-hut) (can-ask chryses agamemnon ransom-girl)
      (can-do chryses plague strand) (can-meet calchas agamemnon diagnose)
      (can-meet agamemnon achilles insult) (can-meet achilles agamemnon draw)
      (can-meet agamemnon briseis confiscate) (can-meet achilles thetis grievance)">
    <summary>Agamemnon loses one captive and takes another.</summary>
    <trigger if="(done embark)"/>
    <excludes group="tenth-year" priority="2"/>
    <opening>In the tenth year an old man comes along the shore to the Greek camp, pushing
      everything he owns on a handcart. He is Chryses, a priest of Apollo, and Agamemnon has his
      daughter.</opening>

    <object id="chryses">
      <goal is="(asked agamemnon ransom-girl)">his daughter back</goal>
    </object>
    <object id="agamemnon">
      <goal is="(done insult)" if="(or (done ransom-girl) (done diagnose))">to be seen to be
        king</goal>
      <goal is="(done confiscate)" if="(settled draw)">Achilles’s prize</goal>
    </object>
    <fact is="(refused ransom-girl)">
      <inspires who="chryses" goal="(done plague)" priority="5">Apollo to hear of it</inspires>
    </fact>
    <fact is="(done plague)">
      <inspires who="calchas" goal="(done diagnose)" priority="5">the plague ended</inspires>
    </fact>
    <fact is="(done insult)">
      <inspires who="achilles" goal="(settled draw)" priority="5">satisfaction</inspires>
    </fact>
    <fact is="(done confiscate)">
      <inspires who="achilles" goal="(settled grievance)" priority="5">his mother</inspires>
    </fact>

    <action is="(ask chryses agamemnon ransom-girl ?where)">
      <text>Chryses wishes Agamemnon victory and a safe journey home, and asks if he may buy his
        child.</text>
    </action>
    <action is="(grant agamemnon chryses ransom-girl ?where)">
      <question>Does Agamemnon take the ransom?</question>
      <choice>He takes it, with a bad grace</choice>
      <refusal>He sends the old man packing</refusal>
      <text>The whole army shouts that he should, and so Agamemnon does. He is now the only king
        without a prize, and he thinks he hears someone laugh.</text>
      <failure>“She will grow old at my loom,” says Agamemnon, “and in my bed. Don’t let me find you
        here again.”</failure>
    </action>
    <action is="(do chryses plague ?where)">
      <text>Chryses walks a good way down the beach before he prays. The mules die first, then the
        dogs. For nine days the pyres do not go out.</text>
    </action>
    <action is="(meet calchas agamemnon diagnose ?where)">
      <text>Calchas, having first asked Achilles to protect him, explains the plague. The girl must
        go back, and now there will be no ransom. “Have you ever once,” says Agamemnon, “foreseen
        anything nice?”</text>
    </action>
    <action is="(meet agamemnon achilles insult ?where)">
      <text>Agamemnon announces that if he must lose his woman he will have someone else’s. Achilles
        calls him a wine sack with the eyes of a dog. “Yours, then,” says Agamemnon. “Briseis, isn’t
        it?”</text>
    </action>
    <action is="(meet achilles agamemnon draw ?where)" interrupts="yes" decided-by="player">
      <question>Does Achilles draw his sword on the king?</question>
      <choice>He draws</choice>
      <refusal>He swears an oath instead</refusal>
      <text>The sword is half out when something takes Achilles by the hair. No one else sees
        Athena. He stands with his head dragged back, arguing with the air; then he rams the blade
        home, and says that he has fought his last for Agamemnon.</text>
      <failure>Achilles picks up the speaker’s staff. When this puts out leaves, he says, he will
        fight for Agamemnon again. He throws it on the ground.</failure>
    </action>
    <action is="(meet agamemnon briseis confiscate ?where)">
      <text>Agamemnon has Briseis fetched from Achilles’s hut. She goes slowly, looking back. It is
        the second time that she has been moved with the furniture.</text>
    </action>
    <action is="(meet achilles thetis grievance ?where)" decided-by="player">
      <question>Achilles goes down to the sea and calls his mother. Does he ask her to turn Zeus
        against the Greeks?</question>
      <choice>Let them learn what he is worth</choice>
      <refusal>He only weeps</refusal>
      <text>Thetis comes up out of the water like a mist. “Let them be killed among their ships,”
        says Achilles, “until they miss me.” She goes to ask. Neither of them thinks to make any
        exceptions.</text>
      <failure>Thetis comes up out of the water like a mist, and Achilles puts his head in her lap.
        He was to have a short life and honour. It now appears that it will just be short.</failure>
    </action>

    <closing>Briseis is in the king’s hut, and Achilles has left the war. He sits by his ships and
      plays the lyre, and his Myrmidons throw the discus.</closing>
    <milestone is="(done grievance)"/>
    <milestone is="(done plague)"/>
  </level>

  <level name="duel" title="The Two Husbands" next="truce"
    with="(at paris plain) (at menelaus plain) (at hector plain) (at aphrodite plain)
      (at helen rampart) (at priam rampart) (lies spear plain) (can-meet priam helen name-them)
      (can-ask hector paris challenge) (can-ask menelaus paris taunt) (foes menelaus paris)
      (can-meet menelaus paris finish-paris) (needs finish-paris spear)
      (escorts aphrodite paris bedroom challenge) (escorts aphrodite paris bedroom taunt)">
    <summary>Paris and Menelaus may settle it between themselves.</summary>
    <excludes group="tenth-year" priority="1"/>
    <opening>The armies are drawn up on the plain when Paris strolls out in a leopard skin and
      offers to fight any Greek alive. Menelaus gets down from his chariot. Paris finds that he has
      stepped back among his friends, like a man who has seen a snake.</opening>

    <object id="priam">
      <goal is="(done name-them)">to know who is who</goal>
    </object>
    <object id="hector">
      <goal is="(asked paris challenge)" if="(done name-them)">the war settled by those who began
        it</goal>
    </object>
    <object id="menelaus">
      <goal is="(fought menelaus paris)" if="(or (done challenge) (done taunt))">to fight
        Paris</goal>
    </object>
    <fact is="(won-duel menelaus paris)">
      <begins>Menelaus’s sword breaks in four on Paris’s helmet. He takes hold of the crest with his
        bare hand and drags him round until he stops kicking.</begins>
      <inspires who="menelaus" goal="(done finish-paris)" priority="5">Paris dead</inspires>
    </fact>
    <fact is="(won-duel paris menelaus)">
      <begins>Menelaus’s sword breaks in four on Paris’s helmet. Paris, with his eyes shut, pushes;
        and there is Menelaus on the ground with a spear through his thigh. No one is more
        astonished than Paris.</begins>
    </fact>
    <fact is="(refused challenge)">
      <inspires who="menelaus" goal="(asked paris taunt)" priority="5">Paris within reach</inspires>
    </fact>
    <fact is="(has menelaus spear)">
      <inspires who="aphrodite" goal="(at paris bedroom)" priority="5">her favourite out of
        danger</inspires>
    </fact>

    <action is="(meet priam helen name-them ?where)">
      <text>On the wall Priam makes room for Helen and asks her to name the Greeks for him. She
        knows them all. She looks for her two brothers, and supposes that they were ashamed to come.
        They have been dead for years, and nobody has told her.</text>
    </action>
    <action is="(ask hector paris challenge ?where)">
      <text>“They think you must be our champion, because of your looks,” Hector tells Paris. “Go
        and find out what kind of man you robbed. The winner takes her, and everyone else goes
        home.”</text>
    </action>
    <action is="(grant paris hector challenge ?where)">
      <question>Does Paris fight Menelaus?</question>
      <choice>He fights</choice>
      <refusal>He would rather not</refusal>
      <text>“That’s perfectly fair,” says Paris, who never resents the truth, and borrows a
        breastplate.</text>
      <failure>Paris says that he is really more of an archer.</failure>
    </action>
    <action is="(ask menelaus paris taunt ?where)">
      <text>Menelaus walks along the Trojan line, asking in a carrying voice whether anyone has seen
        his guest. Some of the Trojans point.</text>
    </action>
    <action is="(grant paris menelaus taunt ?where)">
      <question>Helen is watching from the wall. Does Paris come out?</question>
      <choice>He comes out</choice>
      <refusal>He stays where he is</refusal>
      <text>Paris looks up at the wall, and comes out, grey as a dishcloth. It is the bravest thing
        he ever does.</text>
      <failure>Paris stays where he is. His own side would hand him over if they could get at
        him.</failure>
    </action>
    <action is="(duel menelaus paris ?where)">
      <text>Lambs are killed and oaths are sworn, and both armies sit down on the grass, happy as
        children. Menelaus and Paris throw their spears, and close.</text>
    </action>
    <action is="(take menelaus spear ?where)">
      <text>Menelaus turns away for a moment to pick up a spear.</text>
    </action>
    <action is="(meet menelaus paris finish-paris ?where)">
      <text>Menelaus stands over Paris with the spear.</text>
      <failure>Menelaus turns back to finish it, and there is a helmet on the grass with nobody in
        it. He goes up and down like a dog that has lost a hare.</failure>
    </action>
    <action is="(lead aphrodite paris ?from bedroom)" interrupts="yes">
      <text>Aphrodite looks after her own. There is a patch of mist, and Paris is lying on his bed
        in Troy, smelling of cedar.</text>
    </action>

    <closing if="(won-duel menelaus paris)">Menelaus has won, and Paris has vanished. Nobody is sure
      what the oath says about that.</closing>
    <closing if="(won-duel paris menelaus)">Paris has won. By the oath, the Greeks must now go home
      without Helen.</closing>
    <closing>There is no duel. The men who had begun to unbuckle their armour buckle it up
      again.</closing>
    <milestone is="(menelaus-won)" if="(won-duel menelaus paris)"/>
    <milestone is="(paris-won)" if="(won-duel paris menelaus)"/>
  </level>

  <level name="truce" title="The Oath on the Grass" next="gates battle"
    with="(at pandarus plain) (at menelaus plain) (at agamemnon plain) (at antenor rampart)
      (at priam rampart) (at helen rampart) (road rampart plain) (lies horn-bow plain)
      (can-meet pandarus menelaus potshot) (needs potshot horn-bow)
      (can-ask antenor priam honour-oath) (can-ask antenor agamemnon take-terms)
      (can-ask priam helen cross-over) (can-ask menelaus agamemnon abide)">
    <summary>For an hour, the war could be over.</summary>
    <opening if="(or (menelaus-won) (paris-won))">The truce still holds. Men who have been trying to
      kill each other for nine years are passing a wineskin about and comparing children.</opening>
    <opening>Champion or no champion, neither army is in a hurry to begin. The heralds go to and
      fro, and there is talk of terms.</opening>

    <object id="pandarus">
      <goal is="(done potshot)">to be famous</goal>
    </object>
    <object id="antenor">
      <goal is="(asked priam honour-oath)" if="(and (refused potshot) (not (paris-won)))">Troy to
        make peace while it can</goal>
    </object>
    <object id="menelaus">
      <goal is="(asked agamemnon abide)" if="(and (refused potshot) (paris-won))">to keep his
        word</goal>
    </object>
    <fact is="(done honour-oath)">
      <inspires who="antenor" goal="(asked agamemnon take-terms)" priority="5">the Greeks to
        agree</inspires>
    </fact>
    <fact is="(done take-terms)">
      <inspires who="priam" goal="(asked helen cross-over)" priority="5">Helen’s own
        answer</inspires>
    </fact>

    <action is="(take pandarus horn-bow ?where)">
      <text>Among the Trojans is an archer called Pandarus, who left his horses at home to save
        their feed and has had no chance to shine. A voice at his ear remarks how plainly one can
        see Menelaus from here.</text>
    </action>
    <action is="(meet pandarus menelaus potshot ?where)" interrupts="yes" decided-by="player">
      <question>Does Pandarus shoot?</question>
      <choice>One arrow would end it</choice>
      <refusal>He swore like everyone else</refusal>
      <text>The arrow goes through Menelaus’s belt and an inch of Menelaus. The blood runs down his
        leg like dye on ivory. It is not a serious wound, except to everybody else.</text>
      <failure>Pandarus unstrings the bow. No one will ever hear of him, and he has just done more
        good than any hero there.</failure>
    </action>
    <action is="(ask antenor priam honour-oath ?where)">
      <text if="(menelaus-won)">“We swore, and we lost,” Antenor tells Priam. “If we fight on now we
        fight as liars.”</text>
      <text>“Our man would not even stand up,” Antenor tells Priam. “Are the rest to die for him?
        Offer them Helen.”</text>
    </action>
    <action is="(grant priam antenor honour-oath ?where)">
      <question>Does Priam offer Helen back?</question>
      <choice>He does</choice>
      <refusal>He cannot shame his son</refusal>
      <text>Priam nods. But he will not have her handed over like a stray cow; she must be
        asked.</text>
      <failure>Priam says that he will offer the silver. Everyone knows what the answer to that will
        be.</failure>
    </action>
    <action is="(ask antenor agamemnon take-terms ?where)">
      <text>Antenor crosses the grass with Troy’s offer: Helen, and the silver. Agamemnon asks about
        nine years’ expenses. Antenor says that there is Helen, and the silver.</text>
    </action>
    <action is="(grant agamemnon antenor take-terms ?where)">
      <question>Does Agamemnon take the terms?</question>
      <choice>It is what they came for</choice>
      <refusal>It is not what he came for</refusal>
      <text>Agamemnon can feel the whole army listening. He says that if the lady comes, they will
        go.</text>
      <failure>Agamemnon says that even a child can see the Trojans must be nearly beaten, to offer
        so much.</failure>
    </action>
    <action is="(ask priam helen cross-over ?where)">
      <text>“Dear child,” says Priam to Helen, “there is your husband. I do not know what he will do
        to you. Will you go?”</text>
    </action>
    <action is="(grant helen priam cross-over ?where)">
      <question>Does Helen walk out to the Greeks?</question>
      <choice>She walks</choice>
      <refusal>She is too afraid</refusal>
      <text>Helen kisses the old man, and goes down, and the gate is opened. It is half a mile
        across the grass. Both armies stand up as she passes.</text>
      <failure>Helen looks at forty thousand men who have each lost a friend on her account, and her
        legs will not do it.</failure>
    </action>
    <action is="(ask menelaus agamemnon abide ?where)">
      <text>“I lost,” says Menelaus, while they bind his leg. “We swore, brother. Take me
        home.”</text>
    </action>
    <action is="(grant agamemnon menelaus abide ?where)">
      <question>Does Agamemnon keep the oath?</question>
      <choice>An oath is an oath</choice>
      <refusal>He did not come for Helen</refusal>
      <text>Agamemnon looks for a long time at the towers of Troy. But he cut the lambs’ throats
        himself, and he is afraid of the gods. He gives the order.</text>
      <failure>Agamemnon explains that the oath said a fight to the death, and nobody is dead. He
        will see to that now.</failure>
    </action>

    <closing if="(or (done cross-over) (done abide))">The oath holds. That evening the gates of Troy
      stand open, for no reason except that they can.</closing>
    <closing>The peace has lasted about an hour. The men get up, and give back each other’s
      wineskins, and look for their shields.</closing>
    <milestone is="(done abide)"/>
    <milestone is="(done cross-over)"/>
  </level>

  <level name="gates" title="The Horsehair Crest"
    with="(at hector gate) (at hecuba palace) (at andromache rampart) (at paris bedroom)
      (road gate palace) (road palace bedroom) (road palace rampart) (haunts paris bedroom)
      (can-meet hector hecuba prayers) (can-meet hector andromache find-wife)
      (after find-wife prayers) (can-ask andromache hector stay)
      (can-meet hector andromache blessing)">
    <summary>Hector goes home for an hour.</summary>
    <trigger if="(and (not (done cross-over)) (not (done abide)))"/>
    <opening>As the fighting begins again Hector runs back into Troy to ask the women to pray. They
      crowd round him at the gate, asking after sons and husbands. He tells them all to
      pray.</opening>

    <object id="hector">
      <goal is="(done find-wife)">to see his wife and son</goal>
      <goal is="(done blessing)" if="(settled stay)">to bless his son</goal>
    </object>
    <fact is="(done find-wife)">
      <inspires who="andromache" goal="(asked hector stay)" priority="5">her husband
        alive</inspires>
    </fact>

    <action is="(meet hector hecuba prayers ?where)">
      <text>His mother Hecuba wants Hector to sit down and have some wine. He says that if he sat
        down he would not get up. She goes to offer her best gown to Athena, and the goddess turns
        her head away.</text>
    </action>
    <action is="(pass-time paris ?where)">
      <text>Paris sits on his bed, polishing his armour. It is already very clean.</text>
    </action>
    <action is="(meet hector andromache find-wife ?where)">
      <text>Hector finds Andromache on the wall, with the nurse and the baby. He reaches for the
        boy, who screams at the horsehair crest; and they both laugh, and he takes off the helmet
        and puts it on the ground.</text>
    </action>
    <action is="(ask andromache hector stay ?where)">
      <text>“You are my father and my mother and my brothers,” says Andromache. “I have no one else
        left. Keep some men back, at least. Put them by the fig tree, where the wall is low. I have
        been watching, and that is where they will come.”</text>
    </action>
    <action is="(grant hector andromache stay ?where)">
      <question>Does Hector take her advice?</question>
      <choice>He posts men at the fig tree</choice>
      <refusal>War is men’s business</refusal>
      <text>Hector looks, and she is right. He leaves a company there that he can badly spare. But
        he cannot stay with them; he has been brave for so long that he does not know how else to
        be.</text>
      <failure>Hector tells Andromache to go home to her loom. He knows that Troy will fall, he
        says. He only hopes to be under the ground before he hears them dragging her away.</failure>
    </action>
    <action is="(meet hector andromache blessing ?where)">
      <text>Hector tosses little Astyanax in the air, and prays that people will say he is a much
        better man than his father. He gives him back to Andromache, who is laughing and crying.
        Then he picks up the helmet.</text>
    </action>

    <closing>Hector goes back to the battle. In his house the women begin the lament for him, to be
      ready.</closing>
    <milestone is="(done stay)"/>
    <milestone is="(refused stay)"/>
  </level>

  <level name="battle" title="The Plain" next="offer raid"
    with="(at diomedes plain) (at aeneas plain) (at aphrodite plain) (at nestor camp)
      (at agamemnon camp) (foes diomedes aeneas) (can-meet aphrodite aeneas shelter)
      (can-meet diomedes aphrodite wound-goddess) (can-ask nestor agamemnon ditch)">
    <summary>A day’s fighting between the rivers.</summary>
    <trigger if="(and (not (done cross-over)) (not (done abide)))"/>
    <battle field="plain" interrupts="15">
      <side is="greeks" retreat="60">
        <troops of="argives" count="2600"/>
        <troops of="boeotians" count="400" if="(dead iphigenia)"/>
      </side>
      <side is="trojans" retreat="60">
        <troops of="townsmen" count="2200"/>
        <troops of="townsmen" count="300" if="(refused stay)"/>
        <troops of="lycians" count="400"/>
      </side>
    </battle>
    <opening>The armies meet with a noise like two rivers in one gorge. Each man who falls was from
      somewhere. One was born on a riverbank while his mother was minding sheep; one kept open house
      by the high road, and none of his guests is here to help him.</opening>

    <object id="diomedes">
      <goal is="(fought diomedes aeneas)">to be the best of the Greeks for a day</goal>
    </object>
    <object id="nestor">
      <goal is="(asked agamemnon ditch)" if="(and (or (retreated greeks) (retreated trojans)) (or (settled wound-goddess) (won-duel aeneas diomedes) (dead diomedes)))">the
        ships protected</goal>
    </object>
    <fact is="(won-duel diomedes aeneas)">
      <begins>Diomedes breaks Aeneas’s hip with a stone that two men could not lift today.</begins>
      <inspires who="aphrodite" goal="(done shelter)" priority="5">her son saved</inspires>
    </fact>
    <fact is="(won-duel aeneas diomedes)">
      <begins>Aeneas beats Diomedes to his knees, and then, being Aeneas, goes back to see to a
        wounded driver.</begins>
    </fact>
    <fact is="(retreated greeks)">
      <begins>It thunders on the Greeks’ left, and their line begins to go back.</begins>
    </fact>
    <fact is="(retreated trojans)">
      <begins>The Trojans are pushed back as far as the oak tree, but for once they do not go
        inside.</begins>
    </fact>
    <fact is="(done shelter)">
      <inspires who="diomedes" goal="(settled wound-goddess)" priority="5">his prize</inspires>
    </fact>

    <action is="(duel diomedes aeneas ?where)">
      <text>Young Diomedes of Argos is having the day of his life. In the thick of it he meets
        Aeneas, a quiet cousin of the royal house, whose mother is Aphrodite.</text>
    </action>
    <action is="(meet aphrodite aeneas shelter ?where)" interrupts="yes">
      <text>Aphrodite throws her white arms round Aeneas, and a fold of her dress.</text>
    </action>
    <action is="(meet diomedes aphrodite wound-goddess ?where)" decided-by="player">
      <question>There is a goddess in the way. Does Diomedes strike?</question>
      <choice>He strikes</choice>
      <refusal>He knows his place</refusal>
      <text>Diomedes stabs Aphrodite in the wrist. She shrieks and flies home to her mother. She has
        been the cause of a good deal of pain, and had no idea that it was like this.</text>
      <failure>Diomedes lowers his spear. Men are like leaves, he has been told, and should not pick
        fights with the tree.</failure>
    </action>
    <action is="(ask nestor agamemnon ditch ?where)">
      <text>At dusk Nestor points out to Agamemnon that in nine years it has not occurred to anyone
        to put a wall round the ships.</text>
    </action>
    <action is="(grant agamemnon nestor ditch ?where)">
      <question>Does Agamemnon build a wall?</question>
      <choice>They dig all night</choice>
      <refusal>It would look like fear</refusal>
      <text>Agamemnon has it built in a night, with a ditch and stakes. The men notice that they are
        now the ones inside a wall.</text>
      <failure>Agamemnon says that he came to besiege, and not to be besieged.</failure>
    </action>

    <closing>Both sides go out with carts for the dead. They have to wash the faces to know whose
      they are.</closing>
    <milestone is="(done ditch)"/>
  </level>

  <level name="offer" title="Seven Tripods"
    with="(at agamemnon kings-hut) (at odysseus kings-hut) (at ajax kings-hut)
      (at briseis kings-hut) (at achilles achilles-hut) (at patroclus achilles-hut)
      (road kings-hut achilles-hut) (haunts patroclus achilles-hut)
      (can-meet agamemnon odysseus inventory) (can-meet odysseus achilles recite)
      (can-ask ajax agamemnon apologise) (can-meet agamemnon achilles own-fault)
      (can-meet achilles agamemnon relent) (escorts agamemnon briseis achilles-hut relent)">
    <summary>Agamemnon tries to buy Achilles back.</summary>
    <trigger if="(done embark)"/>
    <opening>That night the Trojans camp on the plain for the first time, a thousand fires with
      fifty men at each. Agamemnon looks at them and weeps like a spring running down a
      rock.</opening>

    <object id="agamemnon">
      <goal is="(done inventory)">Achilles back in the line</goal>
    </object>
    <fact is="(done inventory)">
      <inspires who="odysseus" goal="(done recite)" priority="5">to deliver the offer</inspires>
    </fact>
    <fact is="(done recite)">
      <inspires who="ajax" goal="(asked agamemnon apologise)" priority="5">an end to this
        nonsense</inspires>
    </fact>
    <fact is="(done apologise)">
      <inspires who="agamemnon" goal="(settled own-fault)" priority="5">to get it said</inspires>
    </fact>
    <fact is="(done own-fault)">
      <inspires who="achilles" goal="(settled relent)" priority="5">to know his own mind</inspires>
    </fact>
    <fact is="(done relent)">
      <inspires who="agamemnon" goal="(at briseis achilles-hut)" priority="5">to give back what he
        took</inspires>
    </fact>

    <action is="(meet agamemnon odysseus inventory ?where)">
      <text>Agamemnon tells Odysseus what he will give Achilles: seven tripods, twenty cauldrons,
        twelve horses, seven towns, and Briseis, untouched. It is a magnificent list. The word
        “sorry” is not on it.</text>
    </action>
    <action is="(pass-time patroclus ?where)">
      <text>Patroclus cuts up meat and mixes the wine. He has a feeling that there will be
        visitors.</text>
    </action>
    <action is="(meet odysseus achilles recite ?where)">
      <text>Odysseus recites the king’s gifts, and Achilles hears him out. “You can get cattle by
        raiding,” he says, “and tripods by trade. But when a man’s breath has gone out past his
        teeth, what does he buy it back with? I have had time to think, and I don’t believe that any
        of this is worth dying for.”</text>
    </action>
    <action is="(ask ajax agamemnon apologise ?where)">
      <text>“He doesn’t want pots,” Ajax tells Agamemnon. It is his first speech in council. “Go and
        say it yourself.”</text>
    </action>
    <action is="(grant agamemnon ajax apologise ?where)">
      <question>Does Agamemnon go to Achilles in person?</question>
      <choice>He swallows it</choice>
      <refusal>A king does not</refusal>
      <text>Agamemnon puts down his sceptre, takes off his good cloak, and asks which hut it
        is.</text>
      <failure>Agamemnon says that there are limits.</failure>
    </action>
    <action is="(meet agamemnon achilles own-fault ?where)" decided-by="player">
      <question>Agamemnon stands at Achilles’s door. Does he own the fault?</question>
      <choice>“I was wrong”</choice>
      <refusal>“Some god must have blinded me”</refusal>
      <text>“I was wrong,” says Agamemnon. He waits for the sky to fall, and goes on. “You are worth
        more than I am, and I could not bear it.”</text>
      <failure>Agamemnon explains that Zeus took away his wits, as might happen to anyone. Achilles
        says that in that case Zeus had better come and apologise.</failure>
    </action>
    <action is="(meet achilles agamemnon relent ?where)" decided-by="player">
      <question>Does Achilles give up his anger?</question>
      <choice>He takes the king’s hand</choice>
      <refusal>It is all he has left</refusal>
      <text>Achilles looks for his anger, and it is like feeling for a tooth that has come out. He
        gives Agamemnon his hand. Behind him Patroclus lets out a long breath.</text>
      <failure>Achilles has lived on his anger for so long that it is sweeter than honey to him. He
        will fight when the fire reaches his own ships, he says, and not before.</failure>
    </action>
    <action is="(lead agamemnon briseis ?from achilles-hut)">
      <text>Agamemnon brings Briseis back himself. Nobody has asked her, but as it happens she is
        glad.</text>
    </action>

    <closing if="(done relent)">The quarrel is over. Down the beach the Myrmidons are getting out
      their whetstones.</closing>
    <closing>Achilles will not come. The army lies down in its armour.</closing>
    <milestone is="(done relent)"/>
  </level>

  <level name="raid" title="Night Work" next="ships" folder="raid">
    <summary>Odysseus goes out in the dark, and meets a man doing the same.</summary>
    <opening>No one can sleep. Each side decides to send out a spy, and there is only one path
      through the dead.</opening>

    <object id="dolon">
      <goal is="(at dolon ditch-side)">to count the Greek ships</goal>
    </object>
    <object id="odysseus">
      <goal is="(scouted odysseus)" if="(not (at dolon watch-fires))">to learn what the Trojans have
        out there</goal>
    </object>
    <fact is="(scouted odysseus)">
      <inspires who="odysseus" goal="(dead dolon)" priority="9">no witness</inspires>
      <inspires who="odysseus" goal="(stampeded)" priority="5">the Thracian horses</inspires>
    </fact>

    <action is="(creep dolon ?from no-mans-land)">
      <text>Dolon, an ugly man with five sisters, has been promised the best horses in the Greek
        camp if he will go and look at it. He sets out in a wolfskin and a weasel cap.</text>
    </action>
    <action is="(creep dolon ?from ditch-side)">
      <text>Dolon creeps on towards the ships, stepping over a body that seems to be still
        warm.</text>
    </action>
    <action is="(creep odysseus ?from no-mans-land)">
      <text if="(not (scouted odysseus))">Odysseus goes out past the sentries, hears feet, and lies
        down among the corpses, where he will not be noticed.</text>
    </action>
    <action is="(creep odysseus ?from thracian-lines)">
      <text>Odysseus finds the Thracians asleep in three neat rows. Their king, Rhesus, is having a
        bad dream.</text>
    </action>
    <action is="(creep ?who ?from ?to)">
      <text/>
    </action>
    <action is="(pounce odysseus dolon ?where)" interrupts="yes">
      <text>Odysseus runs Dolon down within sight of the Greek fires. “Don’t give death a thought,”
        he says.</text>
      <failure>Odysseus springs, but the spy is quicker than he looks, and has gone by.</failure>
    </action>
    <action is="(question odysseus dolon ?where)">
      <text>Dolon’s teeth are chattering so that he has to say it all twice. The Thracians came in
        today. They are on the far left, with no sentries, and their horses are whiter than
        snow.</text>
    </action>
    <action is="(silence odysseus dolon ?where)" decided-by="player">
      <question>Dolon has told everything, and reaches up to beg. Does Odysseus kill him?</question>
      <choice>He would only come again</choice>
      <refusal>He ties him to a tamarisk</refusal>
      <text>Odysseus does it while Dolon is still talking, and hangs the weasel cap on a bush to
        mark the way back.</text>
      <failure>Odysseus ties Dolon to a tamarisk with his own bowstring. He is found in the morning,
        and lives to be a great trial to his sisters.</failure>
    </action>
    <action is="(stampede odysseus ?where)" decided-by="player">
      <question>Does Odysseus risk going in among the Thracians?</question>
      <choice>He wants those horses</choice>
      <refusal>He has pushed his luck far enough</refusal>
      <text>Odysseus kills Rhesus in his sleep, and drives off the white horses, whacking them with
        a bow. The Thracians have been at the war for one evening. At dawn they go home.</text>
      <failure>A dog lifts its head. Odysseus has one long look at the horses, and goes back the way
        he came.</failure>
    </action>

    <closing>Odysseus wades into the sea and washes, and has breakfast. It is getting
      light.</closing>
    <milestone is="(thracians-gone)" if="(stampeded)"/>
  </level>

  <level name="ships" title="Fire" next="plea all-in"
    with="(at hector ford) (at sarpedon ford) (at ajax deck) (road ford camp) (road camp deck)
      (lies torch camp) (can-meet sarpedon hector why-we-fight) (can-do hector fire-ship deck)
      (needs fire-ship torch) (can-meet ajax hector hold-line)">
    <summary>Hector breaks into the Greek camp.</summary>
    <battle field="plain">
      <side is="greeks" retreat="60">
        <troops of="argives" count="2200"/>
        <troops of="argives" count="500" if="(done ditch)"/>
        <troops of="argives" count="300" if="(not (done plague))"/>
      </side>
      <side is="trojans" retreat="60">
        <troops of="townsmen" count="2000"/>
        <troops of="lycians" count="400"/>
        <troops of="thracians" count="400" if="(not (thracians-gone))"/>
        <troops of="townsmen" count="500" if="(done grievance)"/>
      </side>
    </battle>
    <opening>By mid-morning Agamemnon is wounded, and Odysseus, and the doctor. An eagle flies over
      the Trojans and drops a live snake among them, and they ask Hector whether that is not a bad
      sign. He says that there is only one good sign, which is to fight for your home.</opening>

    <object id="sarpedon">
      <goal is="(done why-we-fight)">to earn his dinners</goal>
    </object>
    <object id="hector">
      <goal is="(done fire-ship)" if="(done why-we-fight)">the ships burnt</goal>
    </object>
    <fact is="(retreated greeks)">
      <begins>The Greek line breaks, and the men run for their camp.</begins>
    </fact>
    <fact is="(retreated trojans)">
      <begins>The Trojan rush spends itself, and the main body draws off to form again. Hector goes
        on with whoever will follow.</begins>
    </fact>
    <fact is="(done fire-ship)">
      <inspires who="ajax" goal="(done hold-line)" priority="5">the other ships saved</inspires>
    </fact>

    <action is="(meet sarpedon hector why-we-fight ?where)">
      <text>“If we could live for ever by missing this,” says Sarpedon of Lycia to Hector, “I would
        not go, and I wouldn’t send you. But since we can’t, come on.”</text>
    </action>
    <action is="(go hector ?from camp)">
      <text if="(done ditch)">Hector picks up a boulder and throws it through the gate of the new
        wall, and comes in after it with a face like nightfall.</text>
      <text>There is nothing between Hector and the Greek huts but washing.</text>
    </action>
    <action is="(take hector torch ?where)">
      <text>Hector pulls a burning log from somebody’s breakfast fire.</text>
    </action>
    <action is="(do hector fire-ship ?where)" chance="60">
      <text>Hector gets a hand on the stern of a ship, and lops the head off Ajax’s pike, and throws
        the fire in. It is the ship that brought Protesilaus. Nine summers have dried it
        nicely.</text>
      <failure>Hector comes at the ships with fire, and Ajax, striding from deck to deck with a
        thirty-foot pike, knocks him back.</failure>
    </action>
    <action is="(meet ajax hector hold-line ?where)" interrupts="yes">
      <text>Ajax stands in the smoke with a headless pole, between Hector and the next ship. “Do you
        think there’s another army behind us?” he roars at the Greeks. “That is the sea.”</text>
    </action>

    <closing>One ship is burning. The smoke can be seen from Troy, where they are cheering, and from
      every hut on the beach.</closing>
  </level>

  <level name="plea" title="The Armour" next="borrowed all-in burning"
    with="(at patroclus camp) (at nestor camp) (at achilles achilles-hut) (road camp achilles-hut)
      (road achilles-hut stern) (lies armour stern) (can-meet nestor patroclus suggestion)
      (can-ask patroclus achilles lend) (can-do patroclus steal stern) (can-do patroclus arm stern)
      (needs arm armour) (can-meet achilles patroclus rise)">
    <summary>Patroclus begs to go in Achilles’s place.</summary>
    <trigger if="(and (done embark) (not (done relent)))"/>
    <excludes group="rescue" priority="2"/>
    <opening>Achilles has been watching from the stern of his ship. He sends Patroclus to ask who
      that was on the stretcher. It is a small errand, and the beginning of the end.</opening>

    <object id="nestor">
      <goal is="(done suggestion)">the Myrmidons in the fight</goal>
    </object>
    <object id="patroclus">
      <goal is="(done arm)" if="(or (done lend) (done steal))">to pass for Achilles</goal>
    </object>
    <fact is="(done suggestion)">
      <inspires who="patroclus" goal="(asked achilles lend)" priority="5">to save the
        ships</inspires>
    </fact>
    <fact is="(refused lend)">
      <inspires who="patroclus" goal="(settled steal)" priority="5">to go anyway</inspires>
    </fact>
    <fact is="(refused steal)">
      <inspires who="achilles" goal="(settled rise)" priority="5">Patroclus to stop looking like
        that</inspires>
    </fact>

    <action is="(meet nestor patroclus suggestion ?where)">
      <text>Nestor keeps Patroclus standing through a long story about a cattle raid. At the end of
        it he says, as if it had just come to him, “You are much of a height, you two. In his
        armour, who would know?”</text>
    </action>
    <action is="(ask patroclus achilles lend ?where)">
      <text>Patroclus comes back in tears. Achilles says that he looks like a little girl who wants
        to be picked up. “The sea was your mother, all right,” says Patroclus, “and your father was
        a cliff. If you won’t go, lend me the armour.”</text>
    </action>
    <action is="(grant achilles patroclus lend ?where)">
      <question>Does Achilles lend it?</question>
      <choice>He lends it</choice>
      <refusal>He will not risk him</refusal>
      <text>“Clear the ships and come straight back,” says Achilles. “Don’t go near the city. Do you
        hear? Come straight back.”</text>
      <failure>“No,” says Achilles. “Not you. They can all burn, but not you.”</failure>
    </action>
    <action is="(do patroclus steal ?where)" decided-by="player">
      <question>The armour is in a chest at the stern, and the chest is not locked. Does Patroclus
        take it?</question>
      <choice>For once he disobeys</choice>
      <refusal>He has never gone behind his back</refusal>
      <text>Patroclus lifts the lid very quietly.</text>
      <failure>Patroclus sits down on the chest and listens to the screaming.</failure>
    </action>
    <action is="(do patroclus arm ?where)">
      <text>Patroclus puts on the greaves, the starry breastplate and the helmet. He leaves the
        spear, which only Achilles can lift. The Myrmidons know perfectly well who it is, and fall
        in behind him like wolves.</text>
    </action>
    <action is="(meet achilles patroclus rise ?where)" decided-by="player">
      <question>Patroclus will not speak to him. Does Achilles go out himself?</question>
      <choice>For him, not for Agamemnon</choice>
      <refusal>He launches his ships for home</refusal>
      <text>“Oh, get off the chest,” says Achilles. “I need what’s in it.”</text>
      <failure>Achilles orders the Myrmidon ships run down to the water. Patroclus is the last
        aboard, and sits facing the stern.</failure>
    </action>

    <closing if="(done arm)">Patroclus has gone out in the armour. Achilles pours wine to Zeus from
      a cup that no one else uses, and asks for two things: that his friend may save the ships, and
      that he may come back.</closing>
    <closing if="(done rise)">Achilles is arming. The news goes down the beach faster than a man
      could run.</closing>
    <closing>Achilles has gone home, and taken the last hope of the army with him.</closing>
    <milestone is="(done arm)"/>
    <milestone is="(refused rise)"/>
  </level>

  <level name="borrowed" title="Patroclus" next="grief all-in"
    with="(at patroclus camp) (at hector gate) (at sarpedon camp) (at ajax camp) (road camp ford)
      (road ford gate) (can-meet patroclus sarpedon kill-sarpedon) (fatal kill-sarpedon sarpedon)
      (can-do patroclus pursue ford) (can-do hector chase gate)
      (can-meet hector patroclus kill-patroclus) (fatal kill-patroclus patroclus)
      (can-do ajax bear-body ford)">
    <summary>Patroclus saves the ships, and has to know when to stop.</summary>
    <trigger if="(done arm)"/>
    <battle field="plain">
      <side is="greeks" retreat="60">
        <troops of="myrmidons" count="900"/>
        <troops of="argives" count="1000"/>
      </side>
      <side is="trojans" retreat="60">
        <troops of="townsmen" count="1300"/>
        <troops of="lycians" count="400"/>
      </side>
    </battle>
    <opening>The Trojans look up from the burning ship and see the armour of Achilles coming, and
      every man glances round for the way out.</opening>

    <object id="patroclus">
      <goal is="(done kill-sarpedon)">the ships cleared</goal>
      <goal is="(done pursue)" if="(and (dead sarpedon) (or (retreated trojans) (retreated greeks)))">to
        finish what he began</goal>
    </object>
    <object id="hector">
      <goal is="(done kill-patroclus)" if="(or (done pursue) (done chase))">the man in Achilles’s
        armour</goal>
    </object>
    <fact is="(retreated trojans)">
      <begins>The Trojans pour back across the plain, with chariots overturning in the
        river.</begins>
    </fact>
    <fact is="(refused pursue)">
      <inspires who="hector" goal="(settled chase)" priority="5">to know who is in that
        armour</inspires>
    </fact>
    <fact is="(dead patroclus)">
      <inspires who="ajax" goal="(done bear-body)" priority="5">the body brought home</inspires>
    </fact>

    <action is="(meet patroclus sarpedon kill-sarpedon ?where)" interrupts="yes">
      <text>Only Sarpedon stands, and Patroclus, who has always been thought of as good with horses,
        kills him with one cast. Sarpedon was a son of Zeus. It rains a little, red.</text>
    </action>
    <action is="(do patroclus pursue ?where)" decided-by="player">
      <question>The ships are safe, and Troy is just across the river. Does Patroclus go
        on?</question>
      <choice>He could end the war today</choice>
      <refusal>He turns back</refusal>
      <text>Patroclus has never been the best at anything before. He whips up the horses. Three
        times he gets a foot on the wall of Troy, and the fourth time something strikes him between
        the shoulders, and the helmet rolls away.</text>
      <failure>Patroclus reins in at the ford. It is the hardest thing that he has ever
        done.</failure>
    </action>
    <action is="(do hector chase ?where)" decided-by="player">
      <question>Hector has noticed that this Achilles has the wrong spear. Does he go after
        him?</question>
      <choice>He goes after him</choice>
      <refusal>He has had enough for one day</refusal>
      <text>Hector calls for fresh horses. He comes up with the Greek rearguard at the river, where
        one man has stayed behind to help the wounded over.</text>
      <failure>Hector leans on the gatepost and lets him go. His arms are trembling with
        tiredness.</failure>
    </action>
    <action is="(meet hector patroclus kill-patroclus ?where)" interrupts="yes">
      <text>Hector drives his spear through Patroclus’s belly, and sees the face, and is
        disappointed. “You haven’t long yourself,” Patroclus tells him, without malice. Hector pulls
        off the armour and puts it on. It nearly fits.</text>
    </action>
    <action is="(do ajax bear-body ?where)">
      <text>Ajax stands over the naked body of Patroclus until sunset, and then walks backwards all
        the way to the ships, while others carry it. Achilles’s horses will not be led. They stand
        with their heads down, crying.</text>
    </action>

    <closing if="(dead patroclus)">Patroclus is dead. Zeus was asked for two things, and has granted
      one.</closing>
    <closing>Patroclus comes back, filthy and shining. Achilles shouts at him for some time, and
      then says that tomorrow he had better come too.</closing>
    <milestone is="(settled pursue)"/>
  </level>

  <level name="grief" title="The News" next="hector"
    with="(at nestor camp) (at achilles achilles-hut) (at thetis strand) (at briseis kings-hut)
      (at agamemnon kings-hut) (road camp achilles-hut) (road strand achilles-hut)
      (road strand forge-of-gods) (road kings-hut achilles-hut) (lies new-shield forge-of-gods)
      (can-meet nestor achilles break-news) (can-meet thetis achilles rearm)
      (needs rearm new-shield) (can-meet briseis achilles lament)
      (can-ask agamemnon achilles breakfast)">
    <summary>Achilles learns what his anger has cost.</summary>
    <trigger if="(dead patroclus)"/>
    <excludes group="aftermath" priority="2"/>
    <opening>Achilles is standing in front of his hut, wondering why the Greeks are coming back so
      slowly.</opening>

    <object id="nestor">
      <goal is="(done break-news)">to tell it before someone else does</goal>
    </object>
    <fact is="(done break-news)">
      <inspires who="thetis" goal="(done rearm)" priority="5">her son armed</inspires>
    </fact>
    <fact is="(done rearm)">
      <inspires who="briseis" goal="(done lament)" priority="5">to mourn her friend</inspires>
    </fact>
    <fact is="(done lament)">
      <inspires who="agamemnon" goal="(asked achilles breakfast)" priority="5">the army fed before
        it fights</inspires>
    </fact>

    <action is="(meet nestor achilles break-news ?where)" interrupts="yes">
      <text>For once Nestor is brief. “Patroclus is dead, and Hector has the armour.” Achilles lies
        down and pours ashes on his face. The old man holds both his hands, for fear of what he may
        do with them.</text>
    </action>
    <action is="(go thetis ?from forge-of-gods)">
      <text>Thetis hears it at the bottom of the sea. She goes to the smith of the gods, who owes
        her a kindness, and asks for armour for a son who will not need it long.</text>
    </action>
    <action is="(take thetis new-shield ?where)">
      <text>The smith makes Thetis a shield with the whole world on it: a wedding, a lawsuit,
        ploughmen being handed a drink at the end of the furrow, boys and girls dancing. It is
        everything that Achilles is not going to have.</text>
    </action>
    <action is="(meet thetis achilles rearm ?where)">
      <text>Thetis lays the new armour on the sand. “You die next after Hector,” she says. “You know
        that.” “Then let it be soon,” says Achilles.</text>
    </action>
    <action is="(meet briseis achilles lament ?where)">
      <text>Briseis is sent back, with the tripods. She walks past Achilles and kneels by the body.
        “You were always gentle,” she says. The other captive women wail too, for Patroclus, and
        each for her own reasons.</text>
    </action>
    <action is="(ask agamemnon achilles breakfast ?where)">
      <text>Agamemnon comes with a speech of reconciliation. Achilles says yes, yes, it does not
        matter now. Agamemnon asks if the men may at least eat first.</text>
    </action>
    <action is="(grant achilles agamemnon breakfast ?where)">
      <question>Does Achilles wait for the army to eat?</question>
      <choice>He waits, and eats nothing</choice>
      <refusal>He goes now, alone if need be</refusal>
      <text>Achilles sits with the shield on his knees while forty thousand men chew.</text>
      <failure>Achilles is already walking. The army runs after him with its mouth full.</failure>
    </action>

    <closing>That day Achilles kills so many that the river is dammed with them and rises to
      complain. He is looking for one man.</closing>
  </level>

  <level name="all-in" title="Everyone Who Can Stand" next="hector champions burning"
    with="(at agamemnon camp) (at hector ford) (at achilles camp) (at patroclus camp)
      (can-do hector harangue ford) (can-meet patroclus achilles stay-close)
      (can-do agamemnon count-cost camp)">
    <summary>Both sides put in all that they have left.</summary>
    <trigger if="(and (not (dead patroclus)) (not (refused rise)) (or (not (done arm)) (settled pursue)))"/>
    <excludes group="rescue" priority="1"/>
    <excludes group="aftermath" priority="1"/>
    <battle field="plain">
      <side is="greeks" retreat="60">
        <troops of="argives" count="11000"/>
        <troops of="boeotians" count="1100" if="(dead iphigenia)"/>
        <troops of="myrmidons" count="1200" if="(done embark)"/>
      </side>
      <side is="trojans" retreat="60">
        <troops of="townsmen" count="10000"/>
        <troops of="lycians" count="1400"/>
        <troops of="thracians" count="1000" if="(not (thracians-gone))"/>
      </side>
    </battle>
    <opening if="(done embark)">Both sides know that the next day will settle it. The cooks are
      given spears, and the wounded who can stand are stood. But the Myrmidons are in the line
      again, and Achilles is in front of them.</opening>
    <opening>Both sides know that the next day will settle it. The cooks are given spears, and the
      wounded who can stand are stood. Many of the Greeks think about a boy on Skyros who was
      supposed to make all the difference.</opening>

    <object id="hector">
      <goal is="(done harangue)">the Greeks in the sea</goal>
    </object>
    <object id="patroclus">
      <goal is="(done stay-close)" if="(done embark)">to keep Achilles in sight</goal>
    </object>
    <object id="agamemnon">
      <goal is="(done count-cost)" if="(or (retreated greeks) (retreated trojans))">to know what he
        has left</goal>
    </object>
    <object id="achilles" joins="(done embark)"/>
    <fact is="(retreated greeks)">
      <begins>It is decided by the men who are not there: the ones spent on the beach, and the
        plain, and among the huts. The Greek line is one rank deep, and then it is not a
        line.</begins>
    </fact>
    <fact is="(retreated trojans)">
      <begins>About noon the Trojans find that there is nobody behind them to step into the gaps.
        They run for the city.</begins>
    </fact>

    <action is="(do hector harangue ?where)">
      <text>Hector tells the Trojans that whoever dies today will leave his wife safe and his house
        standing. He almost believes it.</text>
    </action>
    <action is="(meet patroclus achilles stay-close ?where)">
      <text>Patroclus takes the reins, and Achilles gets up behind him. They have not been so happy
        for weeks.</text>
    </action>
    <action is="(do agamemnon count-cost ?where)">
      <text>Agamemnon sends for the roll, and has it read until he cannot stand the silences.</text>
    </action>

    <closing if="(retreated greeks)">The Greeks have lost the field, and have nothing to put in it
      tomorrow.</closing>
    <closing>The Trojans have lost the field. They crowd in at the gate like fawns, and one man
      stays outside to see them in.</closing>
    <milestone is="(army-broken)" if="(retreated greeks)"/>
  </level>

  <level name="champions" title="The Wall and the Tower" next="burning lemnos"
    with="(at ajax plain) (at hector gate) (at andromache rampart) (road plain gate)
      (foes ajax hector) (can-meet ajax hector ajax-kills) (fatal ajax-kills hector)
      (can-meet hector ajax hector-kills) (fatal hector-kills ajax)
      (can-do andromache watch rampart)">
    <summary>With no Achilles, it falls to Ajax to face Hector.</summary>
    <trigger if="(and (not (done embark)) (not (army-broken)))"/>
    <opening>Someone has to fight Hector. The Greeks shake lots in a helmet, each man praying that
      it will be Ajax, and it is.</opening>

    <object id="ajax">
      <goal is="(fought ajax hector)">to do what the lot says</goal>
    </object>
    <object id="andromache">
      <goal is="(done watch)" if="(or (dead hector) (dead ajax))">to know</goal>
    </object>
    <fact is="(won-duel ajax hector)">
      <begins>The second stone is a millstone. It folds Hector’s shield round him and lays him on
        his back.</begins>
      <inspires who="ajax" goal="(done ajax-kills)" priority="5">to finish it decently</inspires>
    </fact>
    <fact is="(won-duel hector ajax)">
      <begins>At dusk Hector finds the one place that the great shield does not cover.</begins>
      <inspires who="hector" goal="(done hector-kills)" priority="5">to finish it
        decently</inspires>
    </fact>

    <action is="(duel ajax hector ?where)">
      <text>Ajax comes up to the gate behind seven thicknesses of oxhide, smiling, which is
        terrible. He and Hector have been meeting for nine years, and have come to think well of
        each other. They use spears, and then stones.</text>
    </action>
    <action is="(meet ajax hector ajax-kills ?where)">
      <text>Ajax makes it quick. Then he carries Hector to the gate in his arms, armour and all, and
        knocks.</text>
    </action>
    <action is="(meet hector ajax hector-kills ?where)">
      <text>Hector stays by Ajax until it is over, and lays his own sword on the big man’s
        chest.</text>
    </action>
    <action is="(do andromache watch ?where)">
      <text if="(dead hector)">Andromache has seen it all from the wall. She had water heating for
        his bath.</text>
      <text>Andromache has seen it all from the wall. She finds that she has bitten through her
        veil.</text>
    </action>

    <closing if="(dead hector)">Hector is dead, and Troy has only its walls.</closing>
    <closing>Ajax is dead, and no other Greek will put his lot in the helmet.</closing>
  </level>

  <level name="hector" title="Outside the Gate" next="burning pyre ransom"
    with="(at hector gate) (at priam gate) (at andromache loom-room) (at achilles ford)
      (road ford springs) (road gate springs) (road gate loom-room) (can-ask priam hector come-in)
      (can-meet hector andromache postern) (can-ask hector achilles pact) (foes achilles hector)
      (can-meet achilles hector kill-hector) (fatal kill-hector hector)
      (can-meet hector achilles kill-achilles) (fatal kill-achilles achilles)
      (can-do achilles drag springs) (can-do achilles keep-oath springs)">
    <summary>Hector waits for Achilles.</summary>
    <trigger if="(and (done embark) (not (army-broken)))"/>
    <opening>All the Trojans who are coming in have come in. Hector is still outside. It was he who
      kept the army in the field, against advice, and he is thinking about what people will say. Far
      off on the plain there is a point of light, like the star that brings fevers.</opening>

    <object id="priam">
      <goal is="(asked hector come-in)">his son inside the walls</goal>
    </object>
    <object id="hector">
      <goal is="(asked achilles pact)" if="(and (or (refused come-in) (done postern)) (at achilles springs))">a
        decent burial for the loser</goal>
    </object>
    <object id="achilles">
      <goal is="(at achilles springs)">to find Hector</goal>
      <goal is="(done drag)" if="(and (dead hector) (refused pact))">it to stop hurting</goal>
      <goal is="(done keep-oath)" if="(and (dead hector) (done pact))">to keep his word, in his own
        time</goal>
    </object>
    <fact is="(won-duel achilles hector)">
      <begins>There is a gap where the collarbone meets the neck. Achilles has been looking at
        nothing else.</begins>
      <inspires who="achilles" goal="(done kill-hector)" priority="5">Hector dead</inspires>
    </fact>
    <fact is="(won-duel hector achilles)">
      <begins>Zeus holds up his scales, and looks, and looks again. Achilles has put his heel on a
        wet washing-stone.</begins>
      <inspires who="hector" goal="(done kill-achilles)" priority="5">to live</inspires>
    </fact>
    <fact is="(done come-in)">
      <inspires who="hector" goal="(done postern)" priority="5">his son to have a way out</inspires>
    </fact>
    <fact is="(settled pact)">
      <inspires who="achilles" goal="(fought achilles hector)" priority="5">Hector</inspires>
    </fact>

    <action is="(ask priam hector come-in ?where)">
      <text>Priam leans over the gate and begs. He has lost so many sons, he says; and he tells
        Hector what the dogs will do to an old man’s body, his own dogs, that he feeds at
        table.</text>
    </action>
    <action is="(grant hector priam come-in ?where)">
      <question>Does Hector come inside?</question>
      <choice>For one night</choice>
      <refusal>He stands his ground</refusal>
      <text>Hector comes in. Nobody reproaches him; the widows just move aside to let him pass. By
        midnight he knows that he will go out again in the morning.</text>
      <failure>Hector props his shield against the wall and does not look up.</failure>
    </action>
    <action is="(meet hector andromache postern ?where)">
      <text>Hector spends his night showing Andromache a drain behind the palace that comes out
        among the reeds. He makes her walk it twice, carrying a bag of flour the weight of the
        boy.</text>
    </action>
    <action is="(go hector ?from springs)">
      <text>Hector means to stand. But when he sees Achilles close, he runs: three times round the
        city, past the fig tree and the stone troughs where the women did the washing in peacetime.
        At the springs he stops, and turns round.</text>
    </action>
    <action is="(ask hector achilles pact ?where)">
      <text>“Let us swear one thing,” says Hector to Achilles. “Whoever wins gives back the
        body.”</text>
    </action>
    <action is="(grant achilles hector pact ?where)">
      <question>Does Achilles swear?</question>
      <choice>He swears</choice>
      <refusal>Lions do not make terms with men</refusal>
      <text if="(dead patroclus)">Achilles is looking at his own old armour, and at the stain on it.
        He nods, because it is quicker.</text>
      <text>Achilles swears readily. He has nothing against Hector, except that there cannot be two
        of them.</text>
      <failure>“Do wolves swear oaths with lambs?” says Achilles. “Think of everything you know
        about fighting.”</failure>
    </action>
    <action is="(duel achilles hector ?where)">
      <text>Achilles throws, and misses. Hector throws, and hits the middle of the shield, and calls
        to his brother for another spear; but there is no one there. He draws his sword. “Let it be
        something worth telling, at least,” he says, and runs in.</text>
    </action>
    <action is="(meet achilles hector kill-hector ?where)">
      <text>The spear misses the windpipe, so that Hector can still speak. He asks to be sent home.
        Then he mentions Paris, and the gate, and a day not far off. “Die,” says Achilles. “I’ll
        take mine when it comes.”</text>
    </action>
    <action is="(meet hector achilles kill-achilles ?where)">
      <text>Hector strikes before he has understood. Achilles looks up at him with great interest.
        “So they can be wrong,” he says, and dies.</text>
    </action>
    <action is="(do achilles drag ?where)">
      <text>Achilles threads a strap through Hector’s ankles and drives off with the dark head
        bumping in the dust. He had thought that he would feel better.</text>
    </action>
    <action is="(do achilles keep-oath ?where)">
      <text>Achilles lifts Hector into the chariot. He swore to give the body back, but he did not
        say when. Let them come and ask.</text>
    </action>

    <closing if="(dead hector)">Hector is dead, and Achilles has the body. Andromache is indoors,
      weaving flowers, with water heating for his bath. She hears the noise from the wall, and drops
      the shuttle.</closing>
    <closing>Achilles is dead. Hector walks in at the gate on his own feet, and asks if there is any
      hot water.</closing>
    <milestone is="(done postern)"/>
  </level>

  <level name="burning" title="The Ships"
    with="(at odysseus camp) (at agamemnon camp) (at hector ford) (at helen rampart)
      (road camp ford) (lies olive-branch camp) (lies torch ford)
      (can-meet agamemnon odysseus last-order) (can-ask odysseus hector let-go)
      (needs let-go olive-branch) (can-meet hector agamemnon burn-fleet) (needs burn-fleet torch)
      (fatal burn-fleet agamemnon) (can-do helen look-out rampart)">
    <summary>The Greeks have lost, and Hector must say how badly.</summary>
    <trigger if="(or (army-broken) (refused rise) (dead achilles) (dead ajax))"/>
    <opening>It is over, and the Greeks know it. They are dragging the ships down to the water, and
      the keels have sat so long that they have to be dug out. It will take until morning. The
      Trojans are a bowshot away, with fire.</opening>

    <object id="agamemnon">
      <goal is="(done last-order)">to save what he can</goal>
    </object>
    <object id="helen">
      <goal is="(done look-out)" if="(or (done let-go) (done burn-fleet))">to see the last of
        them</goal>
    </object>
    <fact is="(done last-order)">
      <inspires who="odysseus" goal="(asked hector let-go)" priority="5">one night’s
        grace</inspires>
    </fact>
    <fact is="(refused let-go)">
      <inspires who="hector" goal="(done burn-fleet)" priority="5">no Greek to come again</inspires>
    </fact>

    <action is="(meet agamemnon odysseus last-order ?where)">
      <text>Agamemnon asks Odysseus if he has any more ideas. Odysseus says that he has one, but it
        is not very clever: they could ask.</text>
    </action>
    <action is="(ask odysseus hector let-go ?where)">
      <text>Odysseus walks out to Hector with a branch in his hand, and for once in his life says
        just what he means. “We have children too. Give us until morning.”</text>
    </action>
    <action is="(grant hector odysseus let-go ?where)">
      <question>Does Hector let the Greeks go?</question>
      <choice>Let them go home</choice>
      <refusal>They would only come back</refusal>
      <text>Hector thinks of all the men he has burned on pyres, and tries to want more. “Until the
        sun is on the top of Ida,” he says.</text>
      <failure>“You would be back in ten years,” says Hector, “and my son would be just old
        enough.”</failure>
    </action>
    <action is="(meet hector agamemnon burn-fleet ?where)" interrupts="yes">
      <text>Hector fires the ships from both ends of the beach. Agamemnon dies in the shallows,
        giving orders. It goes on all night, and it is not fighting.</text>
    </action>
    <action is="(do helen look-out ?where)">
      <text if="(done let-go)">Helen watches the sails from the wall, trying to make out one with a
        Spartan stripe. There is nobody left now who will ever come for her.</text>
      <text>Helen watches from the wall. It is bright enough to weave by.</text>
    </action>

    <closing>The siege of Troy is over, and the city stands.</closing>
    <milestone is="(done burn-fleet)"/>
    <milestone is="(done let-go)"/>
  </level>

  <level name="pyre" title="The Pyre"
    with="(at achilles achilles-hut) (at briseis achilles-hut) (at nestor strand)
      (road achilles-hut strand) (lies golden-urn achilles-hut) (haunts nestor strand)
      (can-do achilles cut-hair strand) (can-ask briseis achilles spare-captives)
      (can-do achilles gather-bones strand) (needs gather-bones golden-urn)">
    <summary>Patroclus is burned.</summary>
    <trigger if="(and (dead patroclus) (dead hector))"/>
    <opening>Patroclus comes to Achilles in a dream, looking just as usual, and says, “You are
      asleep, and have forgotten me. Bury me, so that I can go in.” Achilles reaches for him and it
      is like reaching for smoke.</opening>

    <object id="achilles">
      <goal is="(done cut-hair)">to mourn Patroclus</goal>
    </object>
    <fact is="(done cut-hair)">
      <inspires who="briseis" goal="(asked achilles spare-captives)" priority="5">no more
        killing</inspires>
    </fact>
    <fact is="(settled spare-captives)">
      <inspires who="achilles" goal="(done gather-bones)" priority="5">Patroclus at rest</inspires>
    </fact>

    <action is="(pass-time nestor ?where)">
      <text>Nestor sees to the woodcutting, and tells the mule drivers about some funerals he has
        enjoyed.</text>
    </action>
    <action is="(do achilles cut-hair ?where)">
      <text>Achilles cuts off the long lock that he was keeping for the river at home, against his
        safe return, and closes Patroclus’s fingers round it.</text>
    </action>
    <action is="(ask briseis achilles spare-captives ?where)">
      <text>Twelve Trojan boys are roped beside the pyre, to be killed on it. Briseis stands in
        front of them. “You knew him best,” she says to Achilles. “Tell me that he would like
        this.”</text>
    </action>
    <action is="(grant achilles briseis spare-captives ?where)">
      <question>Does Achilles spare the twelve?</question>
      <choice>He cuts the rope</choice>
      <refusal>He has promised them to the dead</refusal>
      <text>Achilles opens his mouth to tell her so, and cannot. He cuts the rope. The boys run all
        the way to Troy.</text>
      <failure>Achilles does it himself, one after another. Even the poet, who forgives him most
        things, says that this was evil.</failure>
    </action>
    <action is="(do achilles gather-bones ?where)">
      <text>The pyre burns all night. In the morning Achilles picks out the bones and lays them in a
        golden urn. He tells them not to seal it, and not to build the mound very high just
        yet.</text>
    </action>

    <closing>Patroclus is buried. There are games, with good prizes. Achilles still cannot
      sleep.</closing>
  </level>

  <level name="ransom" title="The Old Man" next="amazon"
    with="(at priam palace) (at hecuba palace) (at achilles achilles-hut) (at briseis achilles-hut)
      (at agamemnon kings-hut) (road palace storeroom) (road palace ford) (road ford achilles-hut)
      (road achilles-hut kings-hut) (lies treasure storeroom) (can-meet priam hecuba leave-taking)
      (can-ask priam achilles give-body) (needs give-body treasure) (after give-body leave-taking)
      (can-ask briseis achilles second-asking) (can-meet achilles priam supper)
      (can-ask priam achilles make-peace) (can-ask achilles agamemnon accept-peace)">
    <summary>Priam goes by night to ask for his son.</summary>
    <trigger if="(dead hector)"/>
    <opening>For eleven days Hector lies behind Achilles’s hut, and for eleven days Priam lies in
      the palace yard with dung in his hair. On the twelfth he gets up and asks for the mule
      cart.</opening>

    <object id="priam">
      <goal is="(asked achilles give-body)">his son’s body</goal>
    </object>
    <object id="achilles">
      <goal is="(done supper)" if="(or (done give-body) (done second-asking))">to treat the old man
        as a guest</goal>
    </object>
    <fact is="(refused give-body)">
      <inspires who="briseis" goal="(asked achilles second-asking)" priority="5">the old man to have
        his son</inspires>
    </fact>
    <fact is="(done supper)">
      <inspires who="priam" goal="(asked achilles make-peace)" priority="5">more than a
        truce</inspires>
    </fact>
    <fact is="(done make-peace)">
      <inspires who="achilles" goal="(asked agamemnon accept-peace)" priority="5">the war
        over</inspires>
    </fact>

    <action is="(meet priam hecuba leave-taking ?where)">
      <text>Hecuba tells Priam that he has lost his mind. For her part she would like to eat that
        man’s liver. Then she fetches a cup of wine, so that he can at least pray before he is
        murdered.</text>
    </action>
    <action is="(take priam treasure ?where)">
      <text>Priam loads twelve robes, twelve blankets, ten bars of gold, and a cup from Thrace that
        he has always been fond of.</text>
    </action>
    <action is="(go priam ?from ford)">
      <text>At the ford, in the dark, a young man whom Priam does not know takes the reins and calls
        him father. All the Greek sentries happen to be asleep.</text>
    </action>
    <action is="(ask priam achilles give-body ?where)">
      <text>Nobody sees Priam come in. He is simply there, on his knees, kissing Achilles’s hands.
        “Think of your own father,” he says. “He is my age, and he still hopes to see you. I have
        done what no one ever did. I have put my lips to the hands that killed my son.”</text>
    </action>
    <action is="(grant achilles priam give-body ?where)">
      <question>Does Achilles give Hector back?</question>
      <choice>He thinks of his father</choice>
      <refusal>Not yet; not for gold</refusal>
      <text>Achilles moves the old man gently away, and then they are both crying, each for his own,
        and the sound fills the house.</text>
      <failure>“Don’t provoke me, old man,” says Achilles. He is shaking. He goes outside so as not
        to kill him.</failure>
    </action>
    <action is="(ask briseis achilles second-asking ?where)">
      <text if="(done burial)">Briseis goes after Achilles. “You dug a grave for mine,” she says,
        “and you didn’t even know their names.”</text>
      <text>Briseis goes after Achilles. “Mine are still lying in the yard,” she says. “I think of
        it every day. Did it do you any good?”</text>
    </action>
    <action is="(grant achilles briseis second-asking ?where)">
      <question>Does Achilles listen to Briseis?</question>
      <choice>He gives way</choice>
      <refusal>He keeps the body</refusal>
      <text>Achilles stands a long time in the dark. Then he tells her to warm some water and find a
        clean shirt.</text>
      <failure>Achilles has Priam put back on his cart, with all his gold, and driven to the
        ford.</failure>
    </action>
    <action is="(meet achilles priam supper ?where)">
      <text>Achilles has Hector washed, and lifts him on to the cart himself. Then he kills a sheep,
        since even the bereaved must eat. Afterwards he and Priam sit and look at each other, and
        each thinks how fine the other is.</text>
    </action>
    <action is="(ask priam achilles make-peace ?where)">
      <text>Achilles asks how many days are needed for the funeral. “Eleven,” says Priam, “and on
        the twelfth we will fight, if we must.” He turns the cup round. “Must we?”</text>
    </action>
    <action is="(grant achilles priam make-peace ?where)">
      <question>Will Achilles try to end the war?</question>
      <choice>He will speak to Agamemnon</choice>
      <refusal>It is too late for him</refusal>
      <text>Achilles had not thought of it as a thing that could be asked. He says that he will
        see.</text>
      <failure>“I am afraid so,” says Achilles. He holds the old man’s wrist a moment, so that he
        will not be frightened.</failure>
    </action>
    <action is="(ask achilles agamemnon accept-peace ?where)">
      <text>Achilles wakes Agamemnon. Troy will give Helen, and the silver, and half the tolls. “And
        if that is not enough, you can take the place without me.”</text>
    </action>
    <action is="(grant agamemnon achilles accept-peace ?where)">
      <question>Does Agamemnon accept?</question>
      <choice>It is enough</choice>
      <refusal>He will have the city</refusal>
      <text>Agamemnon goes through it twice, looking for the insult, and there is none. “Half the
        tolls,” he says, and begins to cry.</text>
      <failure>Agamemnon says that he has paid too much for Troy to go home with half. Achilles
        finds that he has not the strength for another quarrel.</failure>
    </action>

    <closing if="(done supper)">At dawn the mule cart comes back to Troy, with Hector on it. They
      are nine days bringing in the wood.</closing>
    <closing>At dawn the mule cart comes back to Troy, with nothing on it but gold. They raise a
      mound for Hector anyway.</closing>
    <milestone is="(done accept-peace)"/>
    <milestone is="(done supper)"/>
  </level>

  <level name="amazon" title="The Last Allies" next="heel"
    with="(at penthesilea gate) (at achilles camp) (at priam gate) (road gate ford) (road camp ford)
      (can-meet penthesilea priam promise) (can-meet penthesilea achilles charge)
      (after charge promise) (can-meet achilles penthesilea kill-amazon)
      (fatal kill-amazon penthesilea)">
    <summary>The Amazons come to the help of Troy.</summary>
    <trigger if="(not (done accept-peace))"/>
    <battle field="plain">
      <side is="greeks" retreat="60">
        <troops of="argives" count="1000"/>
        <troops of="myrmidons" count="400"/>
      </side>
      <side is="trojans" retreat="60">
        <troops of="amazons" count="700"/>
        <troops of="townsmen" count="500"/>
      </side>
    </battle>
    <opening>Troy has one more friend. Penthesilea, queen of the Amazons, killed her own sister by
      accident out hunting, and has been looking ever since for a war big enough to die
      in.</opening>

    <object id="penthesilea">
      <goal is="(done charge)">to meet Achilles</goal>
    </object>
    <object id="achilles">
      <goal is="(at achilles ford)">to see who is doing all that</goal>
    </object>
    <fact is="(retreated greeks)">
      <begins>The Greeks, who had been making jokes about women, are chased across the
        river.</begins>
    </fact>
    <fact is="(retreated trojans)">
      <begins>The Amazons are borne back by sheer weight, shooting over their horses’ tails; all but
        one.</begins>
    </fact>
    <fact is="(done charge)">
      <inspires who="achilles" goal="(settled kill-amazon)" priority="5">to answer her</inspires>
    </fact>

    <action is="(meet penthesilea priam promise ?where)">
      <text>Penthesilea promises Priam that she will kill Achilles. He has heard this from a number
        of people, but he gives her dinner and lets himself hope.</text>
    </action>
    <action is="(meet penthesilea achilles charge ?where)" interrupts="yes">
      <text>Penthesilea rides through the Greeks like a gale through washing, and breaks two spears
        on Achilles’s shield. It is the first thing that has interested him since Hector.</text>
    </action>
    <action is="(meet achilles penthesilea kill-amazon ?where)" decided-by="player">
      <question>Her horse is down, and Achilles has his arm drawn back. Does he throw?</question>
      <choice>He throws</choice>
      <refusal>He has killed enough</refusal>
      <text>Achilles takes off her helmet afterwards, and sees someone he could have talked to. A
        Greek called Thersites makes a joke about it, and Achilles kills him too, with his
        fist.</text>
      <failure>Achilles grounds his spear. “It doesn’t help,” he tells Penthesilea. “I’ve tried it.”
        She curses him, and rides home, and has to live.</failure>
    </action>

    <closing>No one else is coming to help Troy.</closing>
  </level>

  <level name="heel" title="The Scaean Gate" next="arms"
    with="(at achilles ford) (at paris bedroom) (at ajax ford) (at thetis strand) (road ford gate)
      (road bedroom gate) (lies bow bedroom) (can-do achilles storm-gate gate)
      (can-meet paris achilles shoot-heel) (needs shoot-heel bow) (fatal shoot-heel achilles)
      (can-do ajax carry-achilles gate) (can-do thetis keen strand)">
    <summary>The best of the Greeks is killed by the least of the Trojans.</summary>
    <opening>Achilles has known for some time which day it would be. It is a fine one, with a little
      wind.</opening>

    <object id="achilles">
      <goal is="(done storm-gate)">to get it over</goal>
    </object>
    <fact is="(done storm-gate)">
      <inspires who="paris" goal="(done shoot-heel)" priority="5">the gate to hold</inspires>
    </fact>
    <fact is="(dead achilles)">
      <inspires who="ajax" goal="(done carry-achilles)" priority="5">the body brought
        home</inspires>
    </fact>
    <fact is="(done carry-achilles)">
      <inspires who="thetis" goal="(done keen)" priority="5">to mourn her son</inspires>
    </fact>

    <action is="(do achilles storm-gate ?where)">
      <text>Achilles drives the whole Trojan army in at the Scaean Gate, and puts his shoulder to
        it, and the bar begins to crack.</text>
    </action>
    <action is="(take paris bow ?where)">
      <text>Paris hears the gate cracking. He takes down his bow, the one thing that he was ever
        good at, and finds a place behind a pillar.</text>
    </action>
    <action is="(meet paris achilles shoot-heel ?where)" interrupts="yes" chance="60">
      <text>Apollo steadies Paris’s elbow. The arrow goes in above the heel, a stupid little wound.
        Achilles sits down against the gate, and seems to be listening for someone. It is a long
        time before anybody dares to come near.</text>
      <failure>Paris shoots, and the arrow skips off Achilles’s shoulder like a straw.</failure>
    </action>
    <action is="(do ajax carry-achilles ?where)">
      <text>Ajax takes Achilles on his back, armour and all, and carries him two miles under the
        arrows, while Odysseus keeps off the pursuit.</text>
    </action>
    <action is="(do thetis keen ?where)">
      <text if="(dead patroclus)">Thetis comes out of the sea with all her sisters, and the sound is
        such that the army runs for the ships. She puts his bones in the golden urn with those of
        Patroclus, and now it can be sealed.</text>
      <text>Thetis comes out of the sea with all her sisters, and the sound is such that the army
        runs for the ships. She gives the urn to Patroclus, who will be an old man before he joins
        him in it.</text>
    </action>

    <closing>Achilles is dead, at twenty-seven. You have heard of him; so that part of the bargain
      was kept.</closing>
  </level>

  <level name="arms" title="The Prize" next="lemnos"
    with="(at ajax camp) (at odysseus camp) (at agamemnon kings-hut) (road camp kings-hut)
      (road camp sheepfold) (road sheepfold strand) (can-meet odysseus agamemnon claim)
      (can-ask ajax agamemnon award) (can-do ajax madness sheepfold)
      (can-meet odysseus ajax talk-down) (can-do ajax fall-on-sword sheepfold)
      (fatal fall-on-sword ajax)">
    <summary>Ajax and Odysseus both claim the armour of Achilles.</summary>
    <opening>The armour of Achilles is to go to the best man left. It would have been kinder to
      throw it in the sea.</opening>

    <object id="odysseus">
      <goal is="(done claim)">the armour</goal>
    </object>
    <object id="ajax">
      <goal is="(asked agamemnon award)" if="(done claim)">what he has earned</goal>
    </object>
    <fact is="(refused award)">
      <inspires who="ajax" goal="(done madness)" priority="5">the kings dead</inspires>
    </fact>
    <fact is="(done madness)">
      <inspires who="odysseus" goal="(settled talk-down)" priority="5">to undo what he has
        won</inspires>
    </fact>
    <fact is="(refused talk-down)">
      <inspires who="ajax" goal="(done fall-on-sword)" priority="5">not to be laughed at</inspires>
    </fact>

    <action is="(meet odysseus agamemnon claim ?where)">
      <text>Odysseus speaks for an hour on the theme that wars are won by brains. Even Agamemnon,
        who is judging, feels cleverer for having heard it.</text>
    </action>
    <action is="(ask ajax agamemnon award ?where)">
      <text>Ajax stands up in his turn. “You were all there,” he says. “You saw.” He tries to think
        of something else, and sits down.</text>
    </action>
    <action is="(grant agamemnon ajax award ?where)">
      <question>Does Agamemnon give the armour to Ajax?</question>
      <choice>To Ajax</choice>
      <refusal>To Odysseus</refusal>
      <text>Agamemnon gives it to Ajax. It is too small for him. He hangs it in his hut and dusts it
        every day.</text>
      <failure>Agamemnon gives it to Odysseus. Ajax nods several times, and walks off between the
        huts.</failure>
    </action>
    <action is="(do ajax madness ?where)">
      <text>That night Ajax kills Agamemnon, Menelaus and Odysseus, over and over. When the sun
        comes up he is sitting in the sheepfold, and it is sheep.</text>
    </action>
    <action is="(meet odysseus ajax talk-down ?where)" interrupts="yes" decided-by="player">
      <question>Ajax is fixing his sword in the ground, point up. Does Odysseus go to
        him?</question>
      <choice>He goes, and brings the armour</choice>
      <refusal>He is the last man Ajax would want</refusal>
      <text>Odysseus sits down in the blood beside Ajax. “I talk well,” he says. “That’s all it was.
        Everyone knows who held the ships.” They stay there all day, and in the evening Ajax pulls
        up the sword.</text>
      <failure>Odysseus watches from behind the fence, and pities him, and thinks that it would be
        tactless.</failure>
    </action>
    <action is="(do ajax fall-on-sword ?where)">
      <text>Ajax says goodbye to the daylight, and to Salamis, and to the rivers of Troy, which have
        given him water for ten years. No enemy ever managed to wound him. He has to try
        twice.</text>
    </action>

    <closing if="(dead ajax)">Ajax is dead by his own hand. The kings want him left for the birds,
      and it is Odysseus who makes them bury him.</closing>
    <closing>Ajax lives. The war goes on, like a cart with nobody driving.</closing>
  </level>

  <level name="lemnos" title="The Man They Left" next="oenone plan"
    with="(at odysseus strand) (at neoptolemus strand) (at philoctetes cave) (road strand cave)
      (can-meet odysseus neoptolemus coach) (can-meet neoptolemus philoctetes befriend)
      (can-meet neoptolemus philoctetes give-back) (can-ask neoptolemus philoctetes come-to-troy)">
    <summary>The Greeks need a bow, and the man they marooned with it.</summary>
    <trigger if="(dead hector)"/>
    <opening if="(done embark)">Now the prophets say that Troy cannot fall without Achilles’s son,
      and the bow of Heracles. The boy, Neoptolemus, is easily fetched. The bow belongs to
      Philoctetes, whom the Greeks left on a desert island ten years ago, because he had a bad foot
      and it smelled.</opening>
    <opening>Now the prophets say that Achilles’s son will do instead, with the bow of Heracles. The
      boy, Neoptolemus, has grown up ashamed of a father who keeps bees, and comes at once. The bow
      belongs to Philoctetes, whom the Greeks left on a desert island ten years ago, because he had
      a bad foot and it smelled.</opening>

    <object id="odysseus">
      <goal is="(done coach)">the bow, by any means</goal>
    </object>
    <object id="neoptolemus">
      <goal is="(done give-back)" if="(done befriend)">to be able to look at himself</goal>
    </object>
    <fact is="(done coach)">
      <inspires who="neoptolemus" goal="(done befriend)" priority="5">the bow</inspires>
    </fact>
    <fact is="(done give-back)">
      <inspires who="neoptolemus" goal="(asked philoctetes come-to-troy)" priority="5">Philoctetes
        to come freely</inspires>
    </fact>

    <action is="(meet odysseus neoptolemus coach ?where)">
      <text>“He would shoot me on sight,” Odysseus tells Neoptolemus. “Say that you hate us all, and
        offer him a passage home. Give me one day of lying, and you can be honest for the rest of
        your life.”</text>
    </action>
    <action is="(meet neoptolemus philoctetes befriend ?where)">
      <text>Philoctetes cries at the sound of Greek. He shows Neoptolemus his cave, his wooden cup,
        his rags drying. When the pain comes on he gives the boy the bow to hold, and faints,
        trusting him.</text>
    </action>
    <action is="(meet neoptolemus philoctetes give-back ?where)" decided-by="player">
      <question>Neoptolemus has the bow, and the ship is waiting. Does he give it back?</question>
      <choice>He tells the truth</choice>
      <refusal>He follows orders</refusal>
      <text>Neoptolemus is still there when Philoctetes wakes. He tells him everything, and puts the
        bow in his hands. It feels like putting down a load of stones.</text>
      <failure>Neoptolemus walks down to the ship with the bow, while the voice behind him goes from
        pleading to cursing. He finds that one can simply not listen. It is a useful thing to have
        learned.</failure>
    </action>
    <action is="(ask neoptolemus philoctetes come-to-troy ?where)">
      <text>“There are doctors at Troy,” says Neoptolemus. “But I said I would take you home, and I
        will if you want.”</text>
    </action>
    <action is="(grant philoctetes neoptolemus come-to-troy ?where)">
      <question>Does Philoctetes go to Troy?</question>
      <choice>For the boy’s sake</choice>
      <refusal>He wants to go home</refusal>
      <text>Philoctetes says goodbye to his cave, and his spring, and the noise of the sea. He is
        surprised to find that he will miss them.</text>
      <failure>Philoctetes says that the Greeks can go to the crows. Neoptolemus takes him home, and
        comes on to Troy without the bow.</failure>
    </action>

    <closing if="(refused come-to-troy)">The prophets, on being told that there will be no bow, find
      that it was not essential.</closing>
    <closing>The bow comes to Troy. Its arrows were dipped in the Hydra’s blood, and a scratch is
      enough.</closing>
    <milestone is="(done come-to-troy)"/>
    <milestone is="(done give-back)"/>
    <milestone is="(refused give-back)"/>
  </level>

  <level name="oenone" title="The First Wife" next="plan"
    with="(at paris gate) (at oenone mountain) (at helen gate) (road gate foothills)
      (road foothills mountain) (lies herbs mountain) (can-meet paris helen last-word)
      (can-ask paris oenone heal) (after heal last-word) (can-meet oenone paris cure)
      (needs cure herbs) (can-do paris die foothills) (fatal die paris)
      (can-do oenone too-late foothills) (needs too-late herbs)">
    <summary>Paris is shot, and only the woman he left can cure him.</summary>
    <trigger if="(or (done come-to-troy) (refused give-back))"/>
    <excludes group="last-throw" priority="2"/>
    <opening>The first arrow from the bow of Heracles grazes Paris on the wrist. By evening the arm
      is black. There is one person who can cure it: Oenone, who was his wife when he was a shepherd
      on Mount Ida, and whom he left without a word.</opening>

    <object id="paris">
      <goal is="(asked oenone heal)">to live</goal>
    </object>
    <fact is="(done heal)">
      <inspires who="oenone" goal="(done cure)" priority="5">Paris well</inspires>
    </fact>
    <fact is="(refused heal)">
      <inspires who="paris" goal="(done die)" priority="5">to get home</inspires>
    </fact>
    <fact is="(dead paris)">
      <inspires who="oenone" goal="(done too-late)" priority="5">to take it back</inspires>
    </fact>

    <action is="(meet paris helen last-word ?where)">
      <text>Paris tells Helen where he is going. She says that it is a good idea, and tucks the
        blanket round him. They have been polite for years.</text>
    </action>
    <action is="(ask paris oenone heal ?where)">
      <text>Paris has himself carried up the mountain, past trees with Oenone’s name cut in them in
        his writing. The letters have grown. “It wasn’t my idea,” he tells her. “It was the
        gods.”</text>
    </action>
    <action is="(grant oenone paris heal ?where)">
      <question>Does Oenone heal him?</question>
      <choice>She fetches her herbs</choice>
      <refusal>Let Helen do it</refusal>
      <text>Oenone calls him several things, and goes to get her basket.</text>
      <failure>“Go and ask Helen,” says Oenone. “I hear she is good at everything.”</failure>
    </action>
    <action is="(meet oenone paris cure ?where)">
      <text>It takes Oenone nine nights. When Paris can stand he goes to the door and looks down at
        Troy, very small in the sun; and then he asks if she still has the sheep.</text>
    </action>
    <action is="(do paris die ?where)">
      <text>Paris dies on the way down, among shepherds who knew him as a boy. They remember that he
        was good with lambs.</text>
    </action>
    <action is="(do oenone too-late ?where)">
      <text>Oenone holds out for an hour. Then she snatches up her basket and runs down through the
        woods, and sees the smoke of the pyre, and does not slow down.</text>
    </action>

    <closing if="(dead paris)">Paris is dead, and it makes no difference. Helen is given to one of
      his brothers.</closing>
    <closing>Paris never comes down from the mountain, and it makes no difference. Helen is given to
      one of his brothers.</closing>
  </level>

  <level name="plan" title="Carpentry" next="assault horse"
    with="(at odysseus camp) (at agamemnon kings-hut) (at helen palace) (at sinon camp)
      (road camp kings-hut) (road camp palace) (lies rags camp) (can-do odysseus measure palace)
      (needs measure rags) (can-meet helen odysseus keep-secret) (can-ask odysseus agamemnon build)
      (can-meet odysseus sinon rehearse)">
    <summary>Odysseus has an idea.</summary>
    <excludes group="last-throw" priority="1"/>
    <opening>The prophets have run out of things to ask for, and the walls of Troy are exactly as
      high as before. Odysseus has taken to going off by himself and looking at the gate.</opening>

    <object id="odysseus">
      <goal is="(done measure)">the width of the gate</goal>
    </object>
    <fact is="(done measure)">
      <inspires who="helen" goal="(settled keep-secret)" priority="5">news from home</inspires>
    </fact>
    <fact is="(settled keep-secret)">
      <inspires who="odysseus" goal="(asked agamemnon build)" priority="5">to go home</inspires>
    </fact>
    <fact is="(done build)">
      <inspires who="odysseus" goal="(done rehearse)" priority="5">a liar to leave behind</inspires>
    </fact>

    <action is="(take odysseus rags ?where)">
      <text>Odysseus has himself flogged, puts on a slave’s rags, and limps into Troy to beg.</text>
    </action>
    <action is="(do odysseus measure ?where)" chance="70">
      <failure>The sentry at the gate of Troy has had enough of beggars, and sends Odysseus off with
        a kick. He waits for the guard to change.</failure>
      <text>Odysseus paces out the gateway of Troy, pretending to be drunk, and works his way up to
        the palace kitchens.</text>
    </action>
    <action is="(meet helen odysseus keep-secret ?where)" interrupts="yes" decided-by="player">
      <question>Helen knows the beggar at once. Does she keep his secret?</question>
      <choice>She says nothing</choice>
      <refusal>She calls the guard</refusal>
      <text>Helen has the beggar bathed, and does it herself. “Is Hermione married?” she whispers.
        Odysseus tells her what he knows, and then, since she has his life in her hands anyway, what
        he is planning.</text>
      <failure>Helen screams; these people have been kind to her. Odysseus leaves by the sewer, with
        the measurements.</failure>
    </action>
    <action is="(ask odysseus agamemnon build ?where)">
      <text>Odysseus explains it to Agamemnon with a loaf and some olives. The loaf is a horse. The
        olives are inside the loaf.</text>
    </action>
    <action is="(grant agamemnon odysseus build ?where)">
      <question>Does Agamemnon agree to the horse?</question>
      <choice>It is mad enough to work</choice>
      <refusal>He will take Troy like a soldier</refusal>
      <text>Agamemnon asks who would be fool enough to take it in. “People who want very much for it
        to be over,” says Odysseus. Agamemnon sends for the carpenters.</text>
      <failure>Agamemnon says that he will not be remembered as the man who won with a toy, and
        orders ladders.</failure>
    </action>
    <action is="(meet odysseus sinon rehearse ?where)">
      <text>Odysseus picks his cousin Sinon, who has an honest face, and takes him through the story
        until he cries at the right places.</text>
    </action>

    <closing if="(done build)">For three days there is a sound of sawing from the Greek
      camp.</closing>
    <closing>For three days the Greeks make ladders, and give each other messages for
      home.</closing>
    <milestone is="(done build)"/>
    <milestone is="(refused build)"/>
  </level>

  <level name="assault" title="Ladders" next="horse palace helen flight"
    with="(at agamemnon camp) (at odysseus camp) (at neoptolemus fig-tree) (at aeneas fig-tree)
      (can-do neoptolemus scale fig-tree) (can-do aeneas defend fig-tree)
      (can-meet agamemnon odysseus concede)">
    <summary>The Greeks try the walls with everyone they have left.</summary>
    <trigger if="(refused build)"/>
    <battle field="plain">
      <side is="greeks" retreat="60">
        <troops of="argives" count="4500"/>
        <troops of="boeotians" count="600" if="(dead iphigenia)"/>
        <troops of="myrmidons" count="200" if="(done embark)"/>
      </side>
      <side is="trojans" retreat="60">
        <troops of="townsmen" count="4000"/>
        <troops of="wall-guard" count="1100"/>
        <troops of="wall-guard" count="600" if="(done stay)"/>
      </side>
    </battle>
    <opening>They go at dusk, at the place by the fig tree where the wall is low. Every man who is
      left is in it, on both sides, and the Trojan women are carrying up roof tiles.</opening>

    <object id="neoptolemus">
      <goal is="(done scale)">to be first on the wall</goal>
    </object>
    <object id="aeneas">
      <goal is="(done defend)">the wall held</goal>
    </object>
    <object id="agamemnon">
      <goal is="(done concede)" if="(retreated greeks)">another way</goal>
    </object>
    <fact is="(retreated greeks)">
      <begins>The ladders go over one by one, with the men still on them.</begins>
    </fact>
    <fact is="(retreated trojans)">
      <begins>There are not enough Trojans left to go round the wall. Somebody gets down the inside
        stair and lifts the bar.</begins>
    </fact>

    <action is="(do neoptolemus scale ?where)">
      <text>Neoptolemus gets a knee on the parapet, and stands up against the sky, and for a moment
        the Trojans think that it is Achilles.</text>
    </action>
    <action is="(do aeneas defend ?where)">
      <text if="(done stay)">Aeneas finds a company already at the fig tree, dug in and well
        supplied. They say that Hector put them there, and that it was his wife’s idea.</text>
      <text>Aeneas runs to the fig tree with whoever he can collect. He cannot think why no one was
        ever posted here.</text>
    </action>
    <action is="(meet agamemnon odysseus concede ?where)">
      <text>Agamemnon sits for a while with his head in his hands. “Tell me again about the loaf,”
        he says to Odysseus.</text>
    </action>

    <closing if="(retreated trojans)">The gate of Troy is open, and night is coming on.</closing>
    <closing>The wall has held. For three days there is a sound of sawing from the Greek
      camp.</closing>
    <milestone is="(done concede)"/>
    <milestone is="(city-taken)" if="(retreated trojans)"/>
  </level>

  <level name="horse" title="The Horse" next="palace helen flight"
    with="(at priam beach) (at sinon reeds) (at laocoon citadel) (at cassandra tower)
      (at helen beach) (at odysseus beach) (road reeds beach) (road citadel beach)
      (road tower beach) (lies axe tower) (can-meet laocoon priam warn) (can-meet sinon priam lie)
      (can-ask cassandra priam heed) (needs heed axe) (can-ask laocoon priam burn-horse)
      (can-do odysseus burn-inside beach) (fatal burn-inside odysseus) (can-do priam haul beach)
      (can-meet helen odysseus voices)">
    <summary>The Greeks have gone, and left something behind.</summary>
    <trigger if="(or (done build) (done concede))"/>
    <opening>One morning the Greeks are gone. The Trojans come out and wander about the empty camp
      like people on holiday: here was the kings’ hut, here is where the ships were. On the beach
      stands a horse made of fir planks, as high as a house. Odysseus is inside it, with thirty men
      and a bucket.</opening>

    <object id="laocoon">
      <goal is="(done warn)">the thing destroyed</goal>
    </object>
    <object id="priam">
      <goal is="(done haul)" if="(or (refused heed) (refused burn-horse))">the horse inside the
        walls</goal>
    </object>
    <fact is="(done warn)">
      <inspires who="sinon" goal="(done lie)" priority="5">to be believed</inspires>
    </fact>
    <fact is="(done lie)">
      <inspires who="cassandra" goal="(asked priam heed)" priority="5">to be believed,
        once</inspires>
    </fact>
    <fact is="(done heed)">
      <inspires who="laocoon" goal="(asked priam burn-horse)" priority="5">fire</inspires>
    </fact>
    <fact is="(done burn-horse)">
      <inspires who="odysseus" goal="(done burn-inside)" priority="5">a way out</inspires>
    </fact>
    <fact is="(done haul)">
      <inspires who="helen" goal="(settled voices)" priority="5">to know who is in there</inspires>
    </fact>

    <action is="(meet laocoon priam warn ?where)">
      <text>Laocoon the priest comes running down from the citadel. “Have you met the Greeks?” he
        shouts at Priam. He throws a spear into the horse’s side, and it stands there quivering, and
        something in the belly goes clank.</text>
    </action>
    <action is="(meet sinon priam lie ?where)">
      <text>Shepherds drag a Greek out of the reeds. His name is Sinon; he was to be sacrificed for
        a wind, he says, and ran away. The horse is for Athena. It was built so big in order that
        the Trojans should never get it inside, for then their city could not fall. Priam unties him
        with his own hands.</text>
    </action>
    <action is="(go cassandra ?from beach)">
      <text if="(done confine)">In the general joy someone has left the tower unlocked, and
        Cassandra comes down to the beach for the first time in ten years.</text>
    </action>
    <action is="(ask cassandra priam heed ?where)">
      <text>Cassandra has brought an axe. “Father, you needn’t believe me,” she says. “I know you
        can’t. Only do it anyway, as a present, because I ask.”</text>
    </action>
    <action is="(grant priam cassandra heed ?where)">
      <question>Does Priam humour Cassandra?</question>
      <choice>It is only a plank or two</choice>
      <refusal>Not today, of all days</refusal>
      <text>Priam does not believe a word of it. But he has given her very little, and he says that
        she may have one plank off.</text>
      <failure>Priam takes the axe away from Cassandra and kisses her forehead. It is all over now,
        he says. She can rest.</failure>
    </action>
    <action is="(ask laocoon priam burn-horse ?where)">
      <text>Behind the plank there is darkness, and a smell. Laocoon calls for brushwood. But two
        great snakes have been seen in the bay, making for his sons, and the crowd is moaning that
        Athena is angry.</text>
    </action>
    <action is="(grant priam laocoon burn-horse ?where)">
      <question>Does Priam dare to burn an offering to Athena?</question>
      <choice>He lights it</choice>
      <refusal>He fears the goddess more</refusal>
      <text>Priam takes the torch himself, so that the sin will be no one else’s. For a time there
        is only crackling. Then the horse begins to scream.</text>
      <failure>The snakes come ashore, and take Laocoon’s boys, and Laocoon when he runs to them.
        That seems to settle it. Priam has the plank nailed back.</failure>
    </action>
    <action is="(do odysseus burn-inside ?where)">
      <text>The trapdoor has swollen and will not shift. Odysseus, who has always thought of
        something, thinks of Penelope.</text>
    </action>
    <action is="(do priam haul ?where)">
      <text>Priam has the horse put on rollers. Children hold the ropes, for luck. Four times it
        sticks in the gateway, and four times it clanks, and they sing louder.</text>
    </action>
    <action is="(meet helen odysseus voices ?where)" decided-by="player">
      <question>After dark Helen walks round the horse. She can mimic anyone. Does she call to the
        men in their wives’ voices?</question>
      <choice>She calls</choice>
      <refusal>She goes to light a lamp for the fleet</refusal>
      <text>Helen calls them softly, one by one. She could not tell you why. When she does Penelope,
        Odysseus has both hands over another man’s mouth, and nothing to put over his own
        ears.</text>
      <failure>Helen pats the horse’s leg, and goes up, and sets a lamp in a window that faces the
        sea. Through a crack Odysseus sees it.</failure>
    </action>

    <closing if="(done burn-horse)">The horse burns on the beach with thirty men in it. The fleet,
      waiting behind the island for a signal, sees a bigger fire than it expected.</closing>
    <closing>The horse is inside. Troy goes to bed drunk and happy, with no sentries, and a little
      after midnight Sinon draws the bolt.</closing>
    <milestone is="(done burn-horse)"/>
    <milestone is="(city-taken)" if="(done haul)"/>
  </level>

  <level name="palace" title="The Altar" next="women"
    with="(at neoptolemus gate) (at priam palace) (at hecuba courtyard) (at andromache palace)
      (road gate courtyard) (road palace courtyard) (road palace storeroom)
      (lies old-armour storeroom) (can-do priam stand courtyard) (needs stand old-armour)
      (can-meet hecuba priam sit-down) (can-do andromache hide-child palace)
      (can-meet neoptolemus priam kill-priam) (fatal kill-priam priam)">
    <summary>Neoptolemus comes to the house of Priam.</summary>
    <trigger if="(city-taken)"/>
    <opening>There is fire in that street, and that one. It is all just as Cassandra said.</opening>

    <object id="priam">
      <goal is="(done stand)">to defend his house</goal>
    </object>
    <object id="andromache">
      <goal is="(done hide-child)" if="(or (done postern) (done climb))">her son out of the
        city</goal>
    </object>
    <fact is="(done stand)">
      <inspires who="hecuba" goal="(done sit-down)" priority="5">her husband beside her</inspires>
    </fact>
    <fact is="(done sit-down)">
      <inspires who="neoptolemus" goal="(settled kill-priam)" priority="5">to do something his
        father never did</inspires>
    </fact>

    <action is="(take priam old-armour ?where)">
      <text>Priam gets out the armour that he wore as a young man. He cannot do up the
        straps.</text>
    </action>
    <action is="(do priam stand ?where)">
      <text>Priam totters into the courtyard with a spear. By the altar, under an old bay tree, his
        wife and daughters are huddled like doves in a storm.</text>
    </action>
    <action is="(meet hecuba priam sit-down ?where)">
      <text>“What do you think you look like?” says Hecuba. “Hector himself could do nothing now.
        Come and sit by me.” She makes room for Priam on the step.</text>
    </action>
    <action is="(do andromache hide-child ?where)" decided-by="player">
      <question>Andromache knows a way out, but only a nurse and a child could pass unnoticed. Does
        she send Astyanax away?</question>
      <choice>She lets go of him</choice>
      <refusal>She cannot</refusal>
      <text if="(done postern)">Andromache takes the nurse to the drain that Hector showed her, and
        hands the boy in after. He weighs just the same as the flour. Then she goes back, to be
        seen, carrying a bundle.</text>
      <text>Helen once told Andromache where Hector kept a rope. She lets the nurse down the wall
        with it, and then the boy, in a basket. Then she goes back, to be seen, carrying a
        bundle.</text>
      <failure>Andromache gets as far as the door. But he has his fist wound in her hair, and she
        thinks that surely no one would hurt a baby.</failure>
    </action>
    <action is="(go neoptolemus ?from courtyard)">
      <text>Neoptolemus goes through the palace doors with an axe, and down the long rooms, and out
        under the bay tree.</text>
    </action>
    <action is="(meet neoptolemus priam kill-priam ?where)" interrupts="yes" decided-by="player">
      <question>Priam throws his spear, and it hangs from the boy’s shield like a burr. Does
        Neoptolemus kill him?</question>
      <choice>At the altar</choice>
      <refusal>He lowers the sword</refusal>
      <text if="(done supper)">“Your father gave me supper,” says Priam. “Go and tell him about me,
        then,” says Neoptolemus, and winds a hand in the white hair. Hecuba is near enough to be
        splashed.</text>
      <text>Neoptolemus winds one hand in the white hair. It is hardly any work. Hecuba is near
        enough to be splashed.</text>
      <failure if="(done give-back)">Neoptolemus has seen an old man helpless before, in a cave, and
        remembers what it was like to put the load down. He pulls the spear out of his shield and
        hands it back to Priam.</failure>
      <failure>Neoptolemus had imagined someone bigger. He stands there, a boy in a stranger’s
        house, and at last tells his men that these are prisoners.</failure>
    </action>

    <closing if="(dead priam)">Priam is dead, who was lord of all that coast. The bay tree catches
      about dawn.</closing>
    <closing>Priam lives to see the roof of his house fall in. He is not sure that he has been done
      a kindness.</closing>
    <milestone is="(done hide-child)"/>
  </level>

  <level name="helen" title="The Room at the Top"
    with="(at menelaus gate) (at helen bedroom) (at cassandra temple) (at agamemnon temple)
      (road gate bedroom) (can-meet agamemnon cassandra claim-cassandra)
      (can-meet menelaus helen find-helen) (can-ask helen menelaus forgive)
      (can-meet menelaus helen kill-helen) (fatal kill-helen helen)">
    <summary>Menelaus finds his wife.</summary>
    <trigger if="(city-taken)"/>
    <opening>Menelaus has promised the army that he will kill Helen himself. He has been seeing it
      for ten years, every night, in detail.</opening>

    <object id="agamemnon">
      <goal is="(done claim-cassandra)">the best of the captives</goal>
    </object>
    <object id="menelaus">
      <goal is="(done find-helen)" if="(done claim-cassandra)">Helen</goal>
    </object>
    <fact is="(done find-helen)">
      <inspires who="helen" goal="(asked menelaus forgive)" priority="5">to be heard
        first</inspires>
    </fact>
    <fact is="(refused forgive)">
      <inspires who="menelaus" goal="(settled kill-helen)" priority="5">to keep his
        promise</inspires>
    </fact>

    <action is="(meet agamemnon cassandra claim-cassandra ?where)">
      <text>Agamemnon has other business. He finds Cassandra in Athena’s temple, where she has been
        dragged from the statue and worse. He tells her that she is to come home with him. She looks
        at something just behind his head, and says, “Yes, I know.”</text>
    </action>
    <action is="(go menelaus ?from bedroom)">
      <text>Menelaus climbs through a burning house with his sword out, opening doors.</text>
    </action>
    <action is="(meet menelaus helen find-helen ?where)">
      <text>Helen is sitting by the loom with her hands in her lap. She is forty. Menelaus had not
        allowed for that; he has been hating a girl.</text>
    </action>
    <action is="(ask helen menelaus forgive ?where)">
      <text if="(or (done seize) (done lure))">“I said no,” says Helen. “I said it in your house,
        and on the ship, and here. I don’t suppose that anybody told you.”</text>
      <text if="(done yield)">“A goddess threatened me, and I was afraid,” says Helen. “You have
        been afraid too, I expect, by now.”</text>
      <text>“I could say that it was the goddess,” says Helen. “But I went. I have been sorry since
        about the second day.”</text>
    </action>
    <action is="(grant menelaus helen forgive ?where)">
      <question>Does Menelaus put down the sword?</question>
      <choice>He lets it fall</choice>
      <refusal>He grips it harder</refusal>
      <text>The sword makes a great noise on the floor. “You’ll need a cloak,” says Menelaus. “It’s
        cold on the ship.”</text>
      <failure>Menelaus says that she should have thought of that. He is not sure what he
        means.</failure>
    </action>
    <action is="(meet menelaus helen kill-helen ?where)" decided-by="player">
      <question>Helen lifts her hair out of the way. Does Menelaus strike?</question>
      <choice>He strikes</choice>
      <refusal>He will do it tomorrow</refusal>
      <text>It is over at once. Menelaus stands in the room with what forty thousand men came to
        fetch.</text>
      <failure>Menelaus decides that it had better be done in Sparta, properly. In Sparta he will
        decide to wait until after the harvest.</failure>
    </action>

    <closing if="(dead helen)">Helen is dead. The great web burns on the loom, with everybody in
      it.</closing>
    <closing>Helen goes down to the ships behind her husband. The soldiers have stones ready, and as
      she passes they forget to throw them.</closing>
    <milestone is="(done claim-cassandra)"/>
  </level>

  <level name="flight" title="What Can Be Carried" folder="flight">
    <summary>Aeneas tries to get his family out of the burning city.</summary>
    <trigger if="(city-taken)"/>
    <opening>Aeneas dreams that Hector is standing by the bed, covered with dust, telling him to
      run. He wakes, and the window is the wrong colour.</opening>

    <object id="aeneas">
      <goal is="(and (bearing aeneas anchises) (at aeneas cypress))">his family out of Troy</goal>
    </object>
    <object id="creusa">
      <goal is="(at creusa market)" if="(at aeneas market)">to keep up</goal>
    </object>
    <object id="looter">
      <goal is="(ablaze broad-street)" if="(at aeneas market)">to see it all burn</goal>
    </object>
    <fact is="(at aeneas cypress)">
      <inspires who="aeneas" goal="(sought creusa)" priority="9">his wife</inspires>
    </fact>

    <action is="(shoulder aeneas anchises ?where)">
      <text>His father Anchises is lame, and says that he is too old to be a refugee. Aeneas puts a
        lion skin over his shoulders and crouches down. “Get on,” he says. He takes his little son
        by the hand, and tells Creusa, his wife, to follow a few steps behind.</text>
    </action>
    <action is="(hurry aeneas house market)">
      <text>Aeneas has stood in the front rank for ten years without a tremor. Now, with the old man
        on his back and the boy trotting beside him, he jumps at every noise.</text>
    </action>
    <action is="(hurry creusa ?from market)">
      <text>Creusa follows, with the bread and the blankets. It is hard to keep a few steps behind a
        man who does not look round.</text>
    </action>
    <action is="(kindle looter ?from broad-street)" involves="">
      <text>A Greek who has found nothing worth stealing throws his torch into an oil shop, and the
        broad street goes up from end to end.</text>
    </action>
    <action is="(hurry aeneas market broad-street)">
      <text>Aeneas makes for the broad street.</text>
      <failure>Aeneas turns into the broad street, and it is a tunnel of fire. He will have to try
        the tanners’ alleys.</failure>
    </action>
    <action is="(hurry aeneas ?from alleys)">
      <text>Aeneas goes left, and right, and through somebody’s kitchen, by ways that he does not
        know himself.</text>
    </action>
    <action is="(hurry aeneas ?from cypress)">
      <text>Outside the walls there is an old cypress. Aeneas gets there, and counts his family, and
        counts again. Creusa is not with them.</text>
    </action>
    <action is="(hurry ?who ?from ?to)">
      <text/>
    </action>
    <action is="(seek aeneas creusa ?where)" decided-by="player">
      <question>Does Aeneas go back into the city for Creusa?</question>
      <choice>He goes back</choice>
      <refusal>He has the boy and the old man to think of</refusal>
      <text>Aeneas runs back through the streets, shouting her name, not caring who hears. He finds
        Creusa in the market, sitting on the blankets. “I thought that if I stayed in one place,”
        she says, “you might think to look.”</text>
      <failure>Aeneas stands facing the fire until morning. Afterwards he will say that Creusa’s
        ghost came and told him it was all for the best, and that he tried three times to hold
        her.</failure>
    </action>

    <closing>By daybreak there are some hundreds under the cypress, with bundles. They seem to think
      that Aeneas knows where to go. He picks up his father and starts towards the
      mountain.</closing>
    <milestone is="(creusa-found)" if="(sought creusa)"/>
  </level>

  <level name="women" title="The Morning After" next="homecoming"
    with="(at hecuba beach) (at andromache beach) (at cassandra beach) (at odysseus camp)
      (at agamemnon camp) (at neoptolemus camp) (road camp beach) (road beach rampart)
      (haunts cassandra beach) (can-meet odysseus hecuba lots) (can-meet odysseus andromache search)
      (can-ask odysseus agamemnon doom-child) (can-meet neoptolemus andromache take-child)
      (can-do hecuba bury-child beach) (can-do hecuba last-look beach)">
    <summary>The women of Troy are shared out, and one child is left.</summary>
    <opening>The women of Troy sit on the beach in rows, waiting to be told whose they
      are.</opening>

    <object id="odysseus">
      <goal is="(done lots)">the business finished</goal>
      <goal is="(done search)" if="(and (done lots) (done hide-child))">Hector’s son accounted
        for</goal>
      <goal is="(asked agamemnon doom-child)" if="(and (done lots) (not (done hide-child)))">no
        second war</goal>
    </object>
    <object id="hecuba">
      <goal is="(done last-look)" if="(or (done bury-child) (done search) (refused doom-child) (refused take-child))">to
        see Troy once more</goal>
    </object>
    <fact is="(done doom-child)">
      <inspires who="neoptolemus" goal="(settled take-child)" priority="5">to carry out the
        order</inspires>
    </fact>
    <fact is="(done take-child)">
      <inspires who="hecuba" goal="(done bury-child)" priority="5">her grandson buried</inspires>
    </fact>

    <action is="(meet odysseus hecuba lots ?where)">
      <text>Odysseus reads out the list. Andromache goes to Neoptolemus, and Cassandra to Agamemnon.
        Hecuba, who bore nineteen princes, is to look after the hens in Ithaca. She asks him to
        speak up.</text>
    </action>
    <action is="(pass-time cassandra ?where)">
      <text>Cassandra is plaiting herself a wedding wreath out of seaweed. She is the only one who
        is not afraid of what comes next.</text>
    </action>
    <action is="(meet odysseus andromache search ?where)">
      <text>Odysseus asks Andromache for the child. She says that he is among the dead. He has told
        enough lies to know a good one, and he looks at the hills for a while; then he makes a mark
        on the list.</text>
    </action>
    <action is="(ask odysseus agamemnon doom-child ?where)">
      <text>Odysseus points out to Agamemnon that Hector’s son is two years old, and in twenty years
        will be twenty-two. He has a boy of his own, who would have to fight him.</text>
    </action>
    <action is="(grant agamemnon odysseus doom-child ?where)">
      <question>Does Agamemnon order the child killed?</question>
      <choice>From the wall</choice>
      <refusal>There has been enough</refusal>
      <text if="(dead iphigenia)">Agamemnon did not spare his own, and does not see why he should
        spare Hector’s.</text>
      <text>Agamemnon says that he supposes so, and that he does not wish to be told when.</text>
      <failure>“No,” says Agamemnon. “Not another child.” Odysseus is so relieved that he has to sit
        down.</failure>
    </action>
    <action is="(meet neoptolemus andromache take-child ?where)" decided-by="player">
      <question>It is Neoptolemus who is sent for the child. Does he do it?</question>
      <choice>He takes him up the wall</choice>
      <refusal>He refuses</refusal>
      <text>Andromache smells the back of the boy’s neck, and then they undo her fingers.
        Neoptolemus carries him up the tower. Astyanax is not afraid of the helmet this time; he has
        been told that it is only horsehair.</text>
      <failure>Neoptolemus looks at the child, who offers him a shell. “The mother is mine,” he
        tells the kings, “and so is her luggage. Does anyone want to argue?”</failure>
    </action>
    <action is="(do hecuba bury-child ?where)">
      <text>Hecuba lays out Astyanax in his father’s shield. The strap still has the mark of
        Hector’s sweat. “What will they put on the stone?” she says. “Here lies a baby, of whom the
        Greeks were afraid.”</text>
    </action>
    <action is="(do hecuba last-look ?where)">
      <text>The trumpet goes for the ships. Hecuba looks round, but there is so much dust that she
        cannot tell where it was. “Come along, legs,” she says.</text>
    </action>

    <closing if="(done take-child)">Hector’s son is dead, and the fleet sails, low in the
      water.</closing>
    <closing>The fleet sails, low in the water. Hector’s son is alive.</closing>
    <milestone is="(done take-child)"/>
  </level>

  <level name="homecoming" title="The Red Carpet"
    with="(at agamemnon harbour) (at cassandra harbour) (at clytemnestra mycenae)
      (road harbour mycenae) (road mycenae bath) (lies net bath)
      (escorts agamemnon cassandra mycenae claim-cassandra) (can-ask cassandra agamemnon confess)
      (can-meet clytemnestra agamemnon stay-hand) (can-meet clytemnestra agamemnon murder)
      (needs murder net) (fatal murder agamemnon) (can-do cassandra go-in mycenae)
      (fatal go-in cassandra)">
    <summary>Clytemnestra has been waiting.</summary>
    <trigger if="(dead iphigenia)"/>
    <opening>A chain of bonfires carries the news from Troy to Mycenae in one night. Clytemnestra
      arranged it herself. She has had a man lying on the roof for a year, so as not to be taken by
      surprise.</opening>

    <object id="agamemnon">
      <goal is="(at cassandra mycenae)">to be home</goal>
    </object>
    <object id="clytemnestra">
      <goal is="(done murder)" if="(or (refused confess) (refused stay-hand))">justice for her
        daughter</goal>
    </object>
    <fact is="(at cassandra mycenae)">
      <inspires who="cassandra" goal="(asked agamemnon confess)" priority="5">to say it, for the
        last time</inspires>
    </fact>
    <fact is="(done confess)">
      <inspires who="clytemnestra" goal="(settled stay-hand)" priority="5">to know what she
        wants</inspires>
    </fact>
    <fact is="(dead agamemnon)">
      <inspires who="cassandra" goal="(done go-in)" priority="5">to have done</inspires>
    </fact>

    <action is="(lead agamemnon cassandra ?from mycenae)">
      <text>Agamemnon drives up to his own door with Cassandra beside him among the luggage. His
        wife has spread crimson cloth all the way up the steps. He says that it is too much, and
        takes off his boots.</text>
    </action>
    <action is="(ask cassandra agamemnon confess ?where)">
      <text>“This house smells of blood,” Cassandra tells Agamemnon. “Never mind believing me. Only,
        before you ask for your bath, you might say the girl’s name.”</text>
    </action>
    <action is="(grant agamemnon cassandra confess ?where)">
      <question>Does Agamemnon speak of Iphigenia?</question>
      <choice>He says her name</choice>
      <refusal>He makes a speech about victory</refusal>
      <text>Agamemnon turns round on the steps. “Iphigenia,” he says to his wife. “Every day. I
        would give it all back.” It is not enough, and he does not say that it is.</text>
      <failure>Agamemnon thanks the gods, and the army, and all those who worked so hard at home. He
        says that he could do with a bath.</failure>
    </action>
    <action is="(meet clytemnestra agamemnon stay-hand ?where)" decided-by="player">
      <question>Clytemnestra has had everything ready for ten years. Does she let him
        live?</question>
      <choice>Let him live with it</choice>
      <refusal>It is too late for that</refusal>
      <text>Clytemnestra had prepared for everything but this. “You will sleep over the stable,” she
        says at last. “And you will say it again tomorrow.”</text>
      <failure>“Thank you,” says Clytemnestra, and means it. “Your bath is getting cold.”</failure>
    </action>
    <action is="(meet clytemnestra agamemnon murder ?where)">
      <text>Clytemnestra holds out a robe for Agamemnon as he stands up in the water. She wove it
        herself, and it has no holes for the head or hands. She strikes three times, and the blood
        falls on her like rain on barley.</text>
    </action>
    <action is="(do cassandra go-in ?where)">
      <text>Cassandra takes off her prophet’s ribbons and leaves them on the step. She hopes that it
        will be one blow. Then she goes in, as she has always seen herself do.</text>
    </action>

    <closing if="(dead agamemnon)">Agamemnon is dead. He had been home for about an hour.</closing>
    <closing>The crimson cloth is taken up and put away. That night something heavy is dropped down
      the well.</closing>
    <milestone is="(done murder)"/>
  </level>

  <!-- Endings. The first that fits is told. -->

  <ending title="A Quiet Life" if="(not (helen-taken))">Menelaus comes back from Crete and asks how
    they got on with the guest. Helen says that he left early.

    Hector dies at eighty, of a cold. Achilles is known for some miles around as a good judge of
    horses. Troy silts up, and is given over to goats, and no one ever digs there, since there is no
    reason to. Sometimes, at the loom, Helen has a feeling of having been about to be someone. It
    passes, and she calls Hermione in to supper.</ending>

  <ending title="The Embassy" if="(done homeward)">Agamemnon is left with four hundred half-built
    ships, and never really forgives his brother. They are sold off for the grain trade, mostly to
    Troy.

    People stare at Helen for a year or two, and then there is some other scandal. Odysseus is home
    before his son can walk. Antenor’s nineteen sons all marry, and he complains about the expense;
    and Cassandra wakes one morning, and looks down the street, and it is only a street.</ending>

  <ending title="The Wind Wins" if="(done dismiss)">The great expedition against Troy never sails,
    and is remembered as a fiasco. Agamemnon is a joke from Pylos to Thessaly, the king who called
    out all Greece and took it to the seaside.

    Helen grows old in Troy, and Menelaus in Sparta, and each sometimes asks travellers about the
    other. Iphigenia marries a man with vineyards. Her father comes to stay rather too often, and
    sits in the yard with her children climbing on him, and when the wind is in the north-east he
    will not let any of them out of his sight.</ending>

  <ending title="Half a Mile of Grass" if="(done cross-over)">Menelaus waits until Helen is quite
    close, and then, not knowing what else to do, takes her bundle.

    The kings grumble, but the men are already carrying things to the ships. Nine years have been
    spent to arrive at what could have been had for the asking, and no poet can make anything of it.
    Hector teaches his son to ride. Every spring a jar of Spartan honey comes for Priam, with no
    message.</ending>

  <ending title="Helen of Troy" if="(done abide)">The Greeks go home because they said they would.
    It is so unusual that for centuries afterwards, on both sides of the sea, people swear by the
    lambs of Troy.

    Paris tells the story of the duel at every dinner for forty years, and it improves. Helen lets
    him. Menelaus walks with a stick, and marries a plain, cheerful woman from Argos, and is ashamed
    of how happy he is.</ending>

  <ending title="Tamer of Horses" if="(done let-go)">The Greeks get home in ones and twos, and say
    that it was the plague.

    Hector is king after Priam, and a rather dull one; he is interested in drains. He will not have
    the war sung in his hall. But sometimes he walks down to the beach, where the keel marks still
    show after rain, and stands among the mounds of both sides, until Andromache sends the boy to
    tell him that his bath is ready.</ending>

  <ending title="The Burning of the Ships" if="(done burn-fleet)">Hardly one ship in fifty gets
    away. In Greece a generation of women run the farms, and Penelope, in the end, finishes her
    weaving.

    Troy is safe for ever, and grows very great, and in time sends out fleets of its own. Hector is
    given a statue. He does not sleep well, and his son, who worships him, cannot understand why he
    is never allowed to play with the helmet.</ending>

  <ending title="The Twelfth Day" if="(done accept-peace)">There are eleven days of truce for
    Hector’s funeral, and on the twelfth nobody fights. Helen goes down to the ships, and Andromache
    does not come to see her off.

    Achilles was promised a short life and everlasting fame, and has mislaid both. He gets home in
    time to nurse his father. He marries Briseis, with a proper feast. If he is remembered at all it
    is for a supper that he once gave to an old man, and he comes to think that this is about
    right.</ending>

  <ending title="Cassandra’s Day" if="(done burn-horse)">The best of the Greeks were in the horse,
    and the rest do not stay to ask for the ashes.

    Troy has lost Hector and most of its sons, but it has its roofs. The people agree that it was a
    lucky whim of the king’s; it does not occur to anyone that Cassandra was right. She does not
    mind. She has come to the end of what she foresaw, and every morning now she has no idea what is
    going to happen.</ending>

  <ending title="The Net" if="(done murder)">So the war comes home, to a bath in Mycenae. There is a
    son, Orestes, who will have to kill his mother for killing his father, and Furies who will come
    for him; it will take a new kind of thing, a law court, to make it stop.

    Troy is a mound. Mycenae will be one soon. On the beach at Aulis the wind blows from one quarter
    and then from another, as it would have done in any case.</ending>

  <ending title="What Was Spared" if="(and (not (dead priam)) (not (done take-child)))">Troy is
    burnt, and nothing makes up for that. But at two or three moments, someone with a sword in his
    hand did not use it.

    Priam lives three more years, in a back room in Greece, and is asked for advice about horses.
    Hector’s son grows up with a foreign accent. When he is a man he goes back and finds the two
    springs, one warm and one cold, and the stone troughs; and he builds a hut there, and after a
    while somebody comes to do her washing.</ending>

  <ending title="A Seed" if="(not (done take-child))">Priam lies on the shore without a name, and
    the city is a black place on a hill. The Greeks have little joy of it. Storms take half of them,
    and the rest come home to strangers.

    But the boy is alive. He does not remember Troy, or his father, except that he once saw
    something tall with a nodding crest, and screamed, and that it took off its head and turned into
    someone laughing.</ending>

  <ending title="Ashes">There is no one left to avenge Troy, which was the idea. The gods who wanted
    it burnt are disgusted, and wreck the fleet on the way home.

    Grass covers the hill. All that remains is what Hecuba said on the beach, when the women asked
    her what it had been for: that if the gods had not turned them upside down, nobody would ever
    have heard of them, and there would be no song. She did not say that it was worth it.</ending>
</story>
