<story title="The Harbour Light" manager="ensemble">
  <action is="(hail ?a ?b)" interrupts="yes"/>
  <action is="(light ?c ?p)" decided-by="player">
    <question>Does {?c} light the lamp?</question>
    <choice>She lights it</choice>
    <refusal>She saves the oil</refusal>
  </action>
  <fact is="(has-oil bo)">
    <inspires who="bo" goal="(hailed bo ada)">a word with Ada</inspires>
  </fact>
  <level name="dusk" title="Dusk" folder="quay" next="landing wreck">
    <object id="bo"><goal is="(has-oil bo)">oil for the stove</goal></object>
    <object id="ada"><goal is="(lit)">the lamp lit</goal></object>
    <milestone is="(lit)"/>
  </level>
  <level name="landing" title="The Landing" folder="shore">
    <trigger if="(lit)"/>
    <object id="cy"><goal is="(at cy quay)">dry land</goal></object>
  </level>
  <level name="wreck" title="The Wreck" folder="shore">
    <trigger if="(not (lit))"/>
    <object id="ada"><goal is="(at ada rocks)">to reach the boat</goal></object>
  </level>
  <ending title="Safe in" if="(lit)">The boat is home.</ending>
  <ending title="On the rocks">The boat is lost.</ending>
</story>
