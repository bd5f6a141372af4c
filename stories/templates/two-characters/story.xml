<!-- The words. Where several texts fit, the first one wins, so special cases come first. -->
<story version="1" title="Two characters" manager="accommodate" describe="authored">
  <summary>You, and someone who acts for herself. How you treat her decides the ending.</summary>

  <opening>The last ferry has gone, and there is one boat left at the jetty.</opening>

  <object id="jetty" name="the jetty"/>
  <object id="ines" name="Ines" pronoun="she">
    <text if="(ready ines)">Ines waits with one hand on the tiller.</text>
    <text if="(offended ines)">Ines has turned her back. It will take money now.</text>
    <text>Ines sits in the stern, peeling an orange.</text>
  </object>

  <action is="(pay ?who ?whom)">
    <choice>Pay {?whom} double the fare</choice>
    <text>{?whom} counts it twice.</text>
  </action>
  <action is="(tell-joke ?who ?whom)">
    <choice>Tell the one about the harbour master</choice>
    <text>{?whom} has met the harbour master, and laughs until {they ?whom} {coughs}.</text>
  </action>
  <action is="(criticise ?who ?whom)">
    <choice>Ask whether that thing floats</choice>
    <text>{?whom} built it {themselves ?whom}.</text>
  </action>
  <action is="(board ?who ?whom)">
    <choice>Step aboard</choice>
    <text>The boat dips, and thinks better of it.</text>
  </action>

  <!-- Another character's action needs no choice, only a text. -->
  <action is="(start-engine ?who)">
    <text>{?who} {pulls} the cord, and the engine catches.</text>
  </action>

  <!-- An ending's "if" asks about the whole world, as it is at the end. -->
  <ending title="A guest" if="(amused ines)">Halfway over, she hands you half the orange.</ending>
  <ending title="Cargo" if="(offended ines)">She finds every wave between here and the island.</ending>
  <ending title="A passenger">You cross in silence, and arrive dry.</ending>
</story>
