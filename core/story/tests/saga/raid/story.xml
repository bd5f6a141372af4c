<story title="The Raid">
  <opening>It is the last night of summer.</opening>
  <object id="ada" pronoun="she" side="town" strength="1000000" idles="yes" time="60"/>
  <object id="bo" name="Bo" pronoun="he"/>
  <object id="raiders" name="the raiders" plural="yes"/>
  <action is="(bribe ?a ?b ?place)" takes="5">
    <question>Does {?a} offer {?b} {their ?a} purse?</question>
    <choice>She offers it</choice>
    <refusal>She keeps it</refusal>
    <text>{?b} {pockets} the purse.</text>
    <failure>{?a} {thinks} better of it.</failure>
    <otherwise with="(alone ?a)" without="(hopeful ?a)"/>
  </action>
  <action is="(challenge ?a ?b)" duel="yes"/>
  <fact is="(hired ?who)">
    <inspires who="?who" goal="(has ?who pike)" priority="70">a weapon of {their} own</inspires>
  </fact>
  <idle goal="(fed ?agent)">a meal</idle>
  <army name="watch" size="90" strength="1000"/>
  <army name="crew" size="60" strength="1"/>

  <level name="inn" title="The Inn" next="quay tower"
         with="(at ada inn) (at bo inn) (at pike inn) (hopeful ada)">
    <opening>Sails have been sighted.</opening>
    <closing if="(hired bo)">They drink to it.</closing>
    <object id="ada"><goal is="(hired bo)"/></object>
    <action is="(bribe ?a ?b ?place)" takes="7"/>
    <milestone is="(hired bo)"/>
    <milestone is="(has ?who pike)"/>
    <milestone is="(ready)" if="(and (hired bo) (has bo pike))"/>
  </level>
  <level name="quay" title="The Quay" with="(at ada quay) (at bo quay)">
    <object id="bo" joins="(hired bo)" name="Sergeant Bo"/>
    <object id="ada"><goal is="(sparred ada)"/></object>
    <carry if="(ready)" with="(hopeful ada)" without="(path inn quay)"/>
    <battle field="quay">
      <side is="town"><troops of="watch" count="40"/></side>
      <side is="raiders" retreat="50"><troops of="crew"/></side>
    </battle>
    <milestone is="(retreated ?side)"/>
  </level>
  <level name="tower" title="The Tower" folder="tower">
    <trigger if="(not (ready))"/>
    <object id="cyrus"><goal is="(lit beacon)"/></object>
  </level>

  <ending title="Held" if="(retreated raiders)">The sails go back the way they came.</ending>
  <ending title="Lost">By morning there is no quay.</ending>
</story>
