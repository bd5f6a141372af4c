<cases version="1">
  <action is="(search player diary)" chosen="2" expected="0.8333"/>
  <action is="(leave player)" chosen="2" expected="1"/>
  <action is="(creak)"/>
  <point name="Tom &amp; the &quot;diary&quot;"/>
  <case overall="0.5" confidence="0.75" experience="novice" seconds="41" trace="0 1" points="0@1:-0.5" deeds="2@0"/>
  <case overall="-1" confidence="0" simulated="yes" trace="0 1" points="0@1:1"/>
  <counted plays="2a ffffffffffffffff"/>
</cases>
