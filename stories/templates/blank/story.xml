<!-- The words. Whatever you leave out gets generated prose. -->
<story version="1" title="Blank story" manager="accommodate" describe="authored">
  <summary>One page, one choice and one ending, all yours to replace.</summary>

  <opening>Write the first words of your story here.</opening>

  <!-- "choice" is the link, and "text" is what the reader is told after following it. -->
  <action is="(begin ?who)">
    <choice>Begin</choice>
    <text>Say what happens next.</text>
  </action>

  <ending title="The last page">Say how it all turns out.</ending>
</story>
