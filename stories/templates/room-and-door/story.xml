<!-- The words. Where several texts fit, the first one wins, so special cases come first. -->
<story version="1" title="A room and a door" manager="accommodate" describe="authored">
  <summary>Places, a thing to carry and a lock, with one ending and one dead end.</summary>

  <opening>You came up for the spare chairs, and the wind has shut you in.</opening>

  <!-- An object's text shows while it is in sight. "if" asks about the facts on this page. -->
  <object id="attic" name="the attic">
    <text>Rain ticks on the skylight.</text>
  </object>
  <object id="landing" name="the landing"/>
  <object id="iron-key" name="iron key">
    <text if="(at iron-key attic)">An iron key hangs from a rafter.</text>
  </object>
  <object id="low-door" name="low door">
    <text if="(locked low-door)">The low door is locked.</text>
    <text>The low door stands ajar.</text>
  </object>

  <!-- {?key} is the name of whatever fills that blank. -->
  <action is="(take ?who ?key ?here)">
    <choice>Take {?key}</choice>
    <text>{?key} is colder than you expected.</text>
  </action>
  <action is="(unlock ?who ?door ?key ?here)">
    <choice>Unlock {?door}</choice>
    <text>It takes both hands, but {?key} turns.</text>
  </action>
  <action is="(go-through ?who ?door ?here ?there)">
    <choice>Go out to {?there}</choice>
    <text>You duck through {?door}.</text>
  </action>
  <action is="(throw-away ?who ?key ?door)">
    <choice>Throw {?key} out of the skylight, for someone to find</choice>
    <text>You hear it slide down the slates and settle in the gutter.</text>
  </action>

  <ending title="Downstairs">You are halfway down before you remember the chairs.</ending>
  <dead-end title="Shut in">At least there is plenty to sit on.</dead-end>
</story>
