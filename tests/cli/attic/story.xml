<story title="The Attic" manager="drama">
  <plot-point name="The diary" is="(found diary)" topic="family"/>
  <plot-point name="A locket &amp; &lt;its&gt; chain" is="(found locket)" topic="family"/>
  <plot-point name="The map" is="(found map)" topic="treasure"/>
  <action is="(creak)" does="hint">
    <points-to action="(search ?who map)"/>
    <text>A board creaks under the map chest.</text>
  </action>
</story>
