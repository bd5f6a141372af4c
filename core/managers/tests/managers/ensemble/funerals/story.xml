<story manager="ensemble">
  <object id="hector"><goal is="(dead patroclus)">Patroclus dead</goal></object>

  <!-- The dead take no part in what is done with them. -->
  <action is="(tell ?a ?b ?fallen ?p)" involves="?b"/>
  <action is="(plead ?a ?keeper ?b)" involves="?keeper"/>
  <action is="(lift ?a ?b ?p)" involves=""/>
  <action is="(lay ?a ?b ?p)" involves=""/>
  <action is="(keep ?a ?b)" involves=""/>
  <action is="(release ?a ?b)" involves=""/>
  <action is="(prepare ?a ?b ?p)" involves=""/>
  <action is="(attend ?a ?b ?p)" involves=""/>
  <action is="(burn ?a ?b ?p)" involves=""/>

  <fact is="(dead patroclus)">
    <inspires who="odysseus" goal="(lies patroclus camp)" priority="9">the body safe</inspires>
    <inspires who="odysseus" goal="(knows achilles patroclus)" priority="8">Achilles told</inspires>
  </fact>
  <fact is="(knows achilles patroclus)">
    <inspires who="achilles" goal="(dead hector)" priority="9">revenge</inspires>
    <inspires who="achilles" goal="(kept hector)" priority="8">Hector's body</inspires>
    <inspires who="achilles" goal="(prepared patroclus)" priority="7">a pyre built</inspires>
  </fact>
  <fact is="(prepared patroclus)">
    <inspires who="odysseus" goal="(attends odysseus patroclus)">to mourn</inspires>
    <inspires who="achilles" goal="(burned patroclus)">the rites done</inspires>
  </fact>
  <fact is="(burned patroclus)">
    <inspires who="achilles" goal="(at achilles tent)">to be alone</inspires>
  </fact>

  <fact is="(dead hector)">
    <inspires who="paris" goal="(knows priam hector)">his father told</inspires>
  </fact>
  <fact is="(knows priam hector)">
    <inspires who="priam" goal="(at priam tent)" priority="9">to find Achilles</inspires>
    <inspires who="priam" goal="(pleaded hector)" priority="8">to be heard</inspires>
  </fact>
  <fact is="(pleaded hector)">
    <inspires who="achilles" goal="(released hector)">to show mercy</inspires>
  </fact>
  <fact is="(released hector)">
    <inspires who="priam" goal="(prepared hector)">his son brought home</inspires>
  </fact>
  <fact is="(prepared hector)">
    <inspires who="paris" goal="(attends paris hector)">to mourn</inspires>
    <inspires who="priam" goal="(burned hector)">the rites done</inspires>
  </fact>

  <level name="grief"/>
</story>
