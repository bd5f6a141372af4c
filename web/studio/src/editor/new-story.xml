<story version="1" title="Untitled story">
  <opening>Write the first words of your story here.</opening>

  <!-- Whatever you leave out keeps its generated prose. With your own names, write:

  <object id="cellar" name="the wine cellar">
    <text>It is cold here, and smells of oak.</text>
  </object>

  <action is="(move ?who ?to ?from)">
    <choice>Go to {?to}</choice>
    <text>{?who} {walks} to {?to}.</text>
  </action>

  <ending title="Home at last">You close the door behind you.</ending>
  -->
</story>
