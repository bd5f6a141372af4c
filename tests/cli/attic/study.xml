<study id="attic" title="The Attic">
  <consent><p>May we?</p></consent>
  <block reading="page"><play id="attic" manager="random"><ratings/></play></block>
  <questions><attention id="check" answer="Disagree">Choose “Disagree”.</attention></questions>
</study>
