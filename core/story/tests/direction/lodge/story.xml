<story title="The Lodge" manager="drama">
  <drama plies="3" hints="Offered" features="director, topics" manipulation="0.5"/>
  <plot-point name="The gold" is="(found gold)" topic="treasure" place="cellar"/>
  <plot-point name="The key" is="(found key)" topic="Treasure" place="hall"/>
  <plot-point name="The map" is="(found map)" topic="treasure" place="cellar"/>
  <plot-point name="The diary" is="(found diary)" topic="family" place="study"/>
  <plot-point name="The letter" is="(found letter)" topic="family" place="study"/>
  <plot-point name="The confession" is="(told clerk)" topic="family" place="hall"/>
  <plot-point name="The quarrel" is="(angry clerk)"/>
  <plot-point name="The ghost" is="(haunted cellar)"/>
  <plot-point name="All the papers" is="(and (found diary) (found letter))" topic="family"/>

  <action is="(threaten ?who ?whom)"><shows style="Power gamer" by="-40"/></action>
  <action is="(ponder ?who)" asks="hint"/>
  <action is="(leave ?who)" class="movement" experience="expert"/>

  <action is="(blurt)" does="cause"><suits style="storyteller" by="4"/></action>
  <action is="(creak ?thing)" does="hint" obvious="yes">
    <points-to action="(take ?who ?thing ?where)"/>
    <text>You think of {?thing}.</text>
  </action>
  <action is="(moan)" does="cause"/>
  <action is="(burn)" does="deny"/>
  <action is="(bar ?place)" does="delay" until="(unbar ?place)" turns="3"/>
  <action is="(unbar ?place)" does="restore"/>
</story>
