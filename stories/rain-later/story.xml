<story version="1" title="Rain Later" manager="accommodate" describe="authored">
  <summary>
    Slip past the guards on three floors of the Weather Office, and free the one forecaster who
    knows that the flood is coming. Best played in the Map view.
  </summary>

  <opening>
    The Governor ordered sunshine for his Jubilee. Ottoline Marsh, Chief Forecaster, wrote "Rain
    later, and the river over the wall by dawn", and is now locked up on the roof of her own Weather
    Office until she thinks better of it.

    Netherquay will get out of bed for the flood bell, but only for her way of ringing it. You are
    her apprentice, and you have come in by the coal chute.

    The guards take one step for each of yours. You can see their lanterns from the next room, and
    which way they are turning. The safest place is just behind one.
  </opening>

  <!-- You see what is in your own room, its doors, and any guard in the next. -->
  <perception present="(exists (?here - place) (and (at ?observer ?here)
    (or (= ?thing ?here) (at ?thing ?here) (has ?observer ?thing)
        (exists (?there - place ?heading - direction) (and (way ?here ?there ?heading)
          (or (exists (?door - door) (and (= ?door ?thing) (between ?door ?here ?there)))
              (exists (?guard - guard) (and (= ?guard ?thing) (at ?guard ?there)))))))))"/>
  <fact is="(beat ?guard ?from ?to)" seen="never"/>
  <fact is="(gatehouse ?guard ?where)" seen="never"/>
  <fact is="(meets ?guard ?from ?to)" seen="never"/>
  <fact is="(watched ?from ?to)" seen="never"/>

  <object id="coal-hole" name="the coal hole" icon="box">
    <text>Coal shifts under your boots. Nobody comes in here who does not have to, so you may wait as long as you like.</text>
  </object>
  <object id="boiler-room" name="the boiler room" icon="dial">
    <text>The boiler ticks and mutters. A path has been worn in the soot by one pair of slippers, always going the same way.</text>
  </object>
  <object id="wine-cellar" name="the wine cellar" icon="bottle">
    <text>Four hundred bottles lie ready for tomorrow's toasts. The lowest rack is already standing in water.</text>
  </object>
  <object id="laundry" name="the laundry" icon="clothes">
    <text>Jubilee bunting hangs from every line. It has been up since Monday, and it is no drier.</text>
  </object>
  <object id="pump-room" name="the pump room" icon="waves">
    <text>The pump has been switched off, since to run it would suggest that it was needed.</text>
  </object>
  <object id="landing" name="the back landing" icon="stairs">
    <text>A curtain, a mop, and room behind them for one apprentice. The night staff never use the back stairs.</text>
  </object>
  <object id="gallery" name="the long gallery" icon="crown">
    <text>Eleven portraits of the Governor, each under a bluer sky than the last.</text>
  </object>
  <object id="chart-room" name="the chart room" icon="paper">
    <text>Someone has been over the great chart with a rubber. You can still see the dent where the storm was.</text>
  </object>
  <object id="anteroom" name="the anteroom" icon="room">
    <text>A rug, a gnawed chair, and the ladder to the roof.</text>
  </object>
  <object id="typing-room" name="the typing room" icon="paper">
    <text>Twenty typewriters under twenty hoods. In each is the same sheet, and on each sheet the word FINE.</text>
  </object>
  <object id="records" name="the record room" icon="book">
    <text>Ninety years of weather in brown boxes. The wet years have been moved to the top shelf.</text>
  </object>
  <object id="pantry" name="the pantry" icon="food">
    <text>Cold shelves, and a door that shuts. The sergeant is on a diet, and does not trust himself in here.</text>
  </object>
  <object id="censors-office" name="the censor's office" icon="paper"/>
  <object id="stairhead" name="the stairhead" icon="stairs">
    <text>You crouch under the lid of the hatch, where no lantern reaches. The wind has gone round to the south-west, just as she said.</text>
  </object>
  <object id="west-leads" name="the west leads" icon="room">
    <text>Bare lead, slick with the first drops. The instrument hut stands just to the north, and the belfry at the far eastern end of the roof.</text>
  </object>
  <object id="chimneys" name="the chimney walk" icon="room">
    <text>The smoke comes out of the pots and lies down flat.</text>
  </object>
  <object id="east-leads" name="the east leads" icon="room">
    <text>From the parapet you can see the river, which is much wider than it was at supper.</text>
  </object>
  <object id="rain-gauges" name="the gauge deck" icon="waves">
    <text>Six copper rain gauges, each with a saucer put on top by order.</text>
  </object>
  <object id="skylight" name="the skylight" icon="lamp">
    <text>You edge along the glass. Below it, the tables are already laid for a picnic.</text>
  </object>
  <object id="flagstaff" name="the flagstaff" icon="room">
    <text>The Jubilee flag is cracking like a carter's whip.</text>
  </object>
  <object id="instrument-hut" name="the instrument hut" icon="bars">
    <text>Every needle in the hut is pointing at the same bad news. The sentries do not like to look in.</text>
  </object>
  <object id="belfry" name="the belfry" icon="bell">
    <text>Pigeons, rope, and a great deal of air.</text>
  </object>

  <object id="north" name="north" proper="yes"/>
  <object id="south" name="south" proper="yes"/>
  <object id="east" name="east" proper="yes"/>
  <object id="west" name="west" proper="yes"/>

  <object id="ottoline" name="Ottoline" pronoun="she">
    <text if="(tied ottoline)">Ottoline is tied to a chair with jubilee ribbon. "You are late," she says. "So is the rain, but not by much."</text>
    <text if="(not (at ottoline belfry))">Ottoline keeps a hand on your shoulder, and an eye on the clouds.</text>
  </object>
  <object id="porter" name="the porter" pronoun="he" icon="guard"/>
  <object id="sergeant" name="the sergeant" pronoun="he"/>
  <object id="clerk" name="the night clerk" pronoun="he" icon="guard"/>
  <object id="tall-sentry" name="the tall sentry" pronoun="she"/>
  <object id="short-sentry" name="the short sentry" pronoun="he"/>
  <object id="mastiff" name="the mastiff" pronoun="he" icon="animal">
    <text if="(asleep mastiff)">The mastiff is asleep, with pastry on his nose.</text>
    <text>The Governor's mastiff lies at the foot of the roof ladder, wide awake and thinking about food.</text>
  </object>
  <object id="iron-key" name="iron key">
    <text if="(at iron-key laundry)">An iron key has been left in the soap dish.</text>
  </object>
  <object id="pie" name="pork pie">
    <text if="(at pie pantry)">On the marble sits a pork pie, with the Governor's profile on the lid.</text>
  </object>
  <object id="almanac" name="Ottoline's almanac">
    <text if="(at almanac typing-room)">Ottoline's almanac lies in the tray marked FOR BURNING.</text>
  </object>
  <object id="stair-gate" name="the stair gate">
    <text if="(locked stair-gate)">An iron gate is locked across the stairs.</text>
  </object>
  <object id="hut-door" name="the hut door"/>
  <object id="flood-bell" name="the flood bell"/>

  <fact is="(coming mastiff ?where)"/>
  <fact is="(coming ?guard ?where)">
    <text if="(at you ?where)">{?guard} {is} about to walk in on you.</text>
    <text>{?guard} {is} next door, and turning towards {?where}.</text>
  </fact>

  <action is="(go ?you ?from ?to ?heading)">
    <choice>Go {?heading} to {?to}</choice>
    <text if="(arrested ?you)">A lantern opens, a yard from your face.</text>
    <text if="(stopped ?you porter)">A lantern swings up into your face. "Coal goes in the coal hole," says the porter, after some thought, and takes you there by the ear.</text>
    <text if="(stopped ?you sergeant)">You walk into a row of buttons. "Cleaners keep to the back stairs," says the sergeant. He marches you there, and writes something down.</text>
    <text if="(stopped ?you clerk)">The night clerk screams, very quietly, and asks whether you have an appointment. You are shown back to the landing.</text>
    <text if="(stopped ?you mastiff)">The mastiff takes your sleeve in his mouth, walks you all the way back to the landing, and sighs. Nobody has given him his supper.</text>
    <text if="(stopped ?you tall-sentry)">"No sightseers until tomorrow," says the tall sentry, and posts you back down the hatch like a letter.</text>
    <text if="(stopped ?you short-sentry)">"Halt," says someone at the level of your chin. The short sentry prods you all the way back to the hatch.</text>
    <text/>
  </action>
  <action is="(wait ?you ?here)">
    <choice>Wait</choice>
    <text if="(arrested ?you)">A lantern opens, a yard from your face.</text>
    <text if="(stopped ?you porter)">A lantern swings up into your face. "Coal goes in the coal hole," says the porter, after some thought, and takes you there by the ear.</text>
    <text if="(stopped ?you sergeant)">You walk into a row of buttons. "Cleaners keep to the back stairs," says the sergeant. He marches you there, and writes something down.</text>
    <text if="(stopped ?you clerk)">The night clerk screams, very quietly, and asks whether you have an appointment. You are shown back to the landing.</text>
    <text if="(stopped ?you tall-sentry)">"No sightseers until tomorrow," says the tall sentry, and posts you back down the hatch like a letter.</text>
    <text if="(stopped ?you short-sentry)">"Halt," says someone at the level of your chin. The short sentry prods you all the way back to the hatch.</text>
    <text>You keep still, and count footsteps.</text>
  </action>
  <action is="(climb ?you ?from landing)">
    <choice>Climb up to the offices</choice>
    <text>You go up on the outsides of the treads. Behind you, the water closes over the bottom step. That is the cellars done with.</text>
  </action>
  <action is="(climb ?you ?from ?to)">
    <choice>Climb up to the roof</choice>
    <text>You step over the dog and go up the ladder. Alone, you are only a nuisance. Once she is with you, it will be treason.</text>
  </action>
  <action is="(take ?you ?what ?here)">
    <choice>Take {?what}</choice>
    <text>{?what} {goes} inside your coat.</text>
  </action>
  <action is="(unlock ?you ?door ?key ?here)">
    <choice>Unlock {?door}</choice>
    <text>The key is still soapy, and turns without a sound.</text>
  </action>
  <action is="(unbolt ?you ?door ?here)">
    <choice>Unbolt {?door}</choice>
    <text>You draw the bolt under cover of the first thunder.</text>
  </action>
  <action is="(throw ?you ?what ?dog)">
    <choice>Throw the pie to the mastiff</choice>
    <text>You bowl the pie through the doorway. The Governor's profile lasts about a second.</text>
  </action>
  <action is="(untie ?you ?whom ?here)">
    <choice>Untie Ottoline</choice>
    <text>The ribbon is tied in a bow. "I could have," she says, "but I was taking readings. Now: the belfry, and let nobody see us."</text>
  </action>
  <action is="(ring ?who ?here)">
    <text>Ottoline spits on her hands and takes the rope. Three, and two, and three.</text>
  </action>

  <ending title="Exactly as forecast" if="(and (has you almanac) (not (noticed you)))">
    One window lights in Netherquay, then a street of them. By the time the river comes over the
    wall, the whole town is up on Gallows Hill with its hens.

    No guard has seen a soul all night, so the inquiry will find that the bell rang itself. You hand
    Ottoline her almanac. She looks at her watch, turns to today, and makes a small tick.
  </ending>
  <ending title="A passing shadow" if="(not (noticed you))">
    The lamps come on, street by street, and the town climbs out of the river's way. Nobody can say
    who let her out.

    "Forty years of readings, in the tray for burning," says Ottoline. "Well. We had better begin
    again. Write down: rain."
  </ending>
  <ending title="Unsettled, clearing later">
    Netherquay gets up the hill with minutes to spare, and the Jubilee platform sails out to sea with
    all its bunting flying.

    By noon there is a good likeness of you on every wall still standing. It says WANTED, and in
    most places somebody has added "for supper, any time".
  </ending>
  <dead-end title="Officially fine">
    There are lanterns on both sides of you, and nowhere left to step. The sentries find a second
    chair, and more ribbon.

    From the hut you have an excellent view of the river. "Ten past four," says Ottoline, as it
    comes over the wall. She takes no pleasure in it.
  </dead-end>
</story>
