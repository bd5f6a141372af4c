<?xml version="1.0" encoding="UTF-8"?>
<story version="1" title="The Whereabouts of the Bishop" player="teitur" manager="event-revision" describe="authored">
  <summary>Tangier, 1956. The Icelandic consulate closes at noon, and the tortoise has gone to bed in something. Shows event revision.</summary>

  <start name="a loose slat in the crate" with="(ajar crate)"/>
  <fixed/>
  <fact is="(gone ?load)" seen="always"/>

  <opening>
    To the Ministry, Reykjavík. Sir, you ask why the closing of this consulate, for which one
    morning was allowed, has given rise to a correspondence.

    On 30 October three loads remained in the storeroom: a sack of confidential papers, a hamper of
    linen, and a crate of the salt cod which it had been our mission to make popular. The boat was
    at noon. At ten the Consul's daughter Sigga, aged seven, informed me in the courtyard that her
    tortoise had been yawning since Sunday and was now nowhere. He is called the Bishop, from a
    resemblance. She asked whether I would find him. I had been nine years in the service without
    being asked a direct question.
  </opening>

  <object id="teitur" name="Teitur" pronoun="he"/>
  <object id="sigga" name="Sigga" pronoun="she"/>
  <object id="driss" name="Driss" pronoun="he"/>
  <object id="bishop" name="the Bishop" pronoun="he"/>
  <object id="storeroom" name="storeroom"/>
  <object id="sack" name="sack of papers"/>
  <object id="hamper" name="linen hamper"/>
  <object id="crate" name="crate of cod"/>
  <object id="courtyard" name="the Courtyard">
    <text if="(has teitur bishop)">It was then twenty to twelve. The export of tortoises is
      forbidden, except with the household of an accredited person, which since eleven none of us
      had been. I still had the seal. Sigga was holding open her muff. Driss, who had brought the
      Bishop a fig every day for six years and been docked for it, was looking at the wall.</text>
    <text if="(or (and (gone sack) (gone hamper)) (and (gone sack) (gone crate)) (and (gone hamper) (gone crate)))">One
      load was left. The boat sounded its siren, and the Consul, from the taxi, sounded his.</text>
    <text if="(busy teitur)">The doorway was now clear, and I could have had a load carried out
      and gone through it. I would point out that I was wearing my good trousers.</text>
    <text if="(ready teitur)">Driss, our porter, had wedged his handcart in the storeroom door.
      Nobody could get in, he explained, until something came out. He asked what it should
      be.</text>
  </object>

  <action is="(crawl-into bishop ?load)">
    <text>The Bishop, after reflection, retired into {?load}.</text>
  </action>

  <action is="(promise teitur sigga)">
    <choice>Promise that he will be on the boat</choice>
    <text>I gave an undertaking. She had me repeat it with my hand on the telephone
      directory.</text>
  </action>
  <action is="(warn teitur sigga)">
    <choice>Explain that Iceland may not suit a tortoise</choice>
    <text>I gave her the mean July temperature of Reykjavík. She has never been there, and had
      supposed from her father's songs that it was a kind of garden. She sat down on the edge of
      the fountain to think.</text>
  </action>

  <action is="(send-off teitur sack)">
    <choice>Seal the papers and send them to the archives</choice>
    <text>The sack went off under wax, not to be opened for fifty years. Driss remarked that it
      was heavy, for a country to which so little had happened.</text>
    <failure>I called for the wax, to seal the sack. The wax had been packed. The sack
      stayed.</failure>
  </action>
  <action is="(send-off teitur hamper)">
    <choice>Send the linen to the nuns</choice>
    <text>The hamper went up the hill to the Franciscan sisters, who are enclosed, and take
      deliveries through a revolving cupboard. Nothing has ever been known to come back
      round.</text>
    <failure>I ordered the hamper to the convent. Driss said that the sisters would be at prayer,
      and that he had interrupted them once.</failure>
  </action>
  <action is="(send-off teitur crate)">
    <choice>Send the cod to our one customer</choice>
    <text>The crate left for Fez, consigned to a Mr Benjelloun, who has taken one every year and
      is understood to be roofing something.</text>
    <failure>I ordered the crate to the station. Driss smelled it, and said that the railway had
      spoken to him about this before.</failure>
  </action>

  <action is="(search teitur sack)">
    <choice>Go through the papers</choice>
    <text if="(has teitur bishop)">I had the sack brought out, and went in to the shoulder. He was
      between Fisheries and Miscellaneous, asleep. He had eaten part of 1951.</text>
    <text>I had the sack brought out and emptied. It contained no tortoise. It did contain the
      Consul's annual report on me, in which I am “punctual”. I let it go to the archives.</text>
  </action>
  <action is="(search teitur hamper)">
    <choice>Go through the linen</choice>
    <text if="(has teitur bishop)">I had the hamper brought out, and lifted eleven tablecloths.
      Under the last was the national flag, and in the flag was the Bishop, lying in state. One
      foot moved.</text>
    <text>I had the hamper brought out, and shook forty napkins, bought for a dinner that we were
      always about to give. He was in none of them. The nuns have them now.</text>
  </action>
  <action is="(search teitur crate)">
    <choice>Go through the cod</choice>
    <text if="(has teitur bishop)">I had the crate brought out. One slat swung on its nail like a
      cat door. He was in the third layer, the only resident of Morocco ever to have approached the
      product of his own accord.</text>
    <text>I had the crate brought out and prised open, and examined sixty cod, any of which might
      have been a tortoise for hardness. None was. They went on to Fez. I attach a claim for the
      trousers.</text>
  </action>

  <action is="(give teitur bishop sigga)">
    <choice>Put him in Sigga's muff</choice>
    <text>I have no knowledge of how he came to be in the muff.</text>
  </action>
  <action is="(give teitur bishop driss)">
    <choice>Leave him with Driss</choice>
    <text>I handed him to Driss, who took off his cap to carry him in.</text>
  </action>
  <action is="(accredit teitur bishop)">
    <choice>Use the seal one last time</choice>
    <text>There was one blank commission left. I filled it in on my knee, and breathed on the
      seal.</text>
  </action>
  <action is="(wait)">
    <choice>Await instructions</choice>
    <text>I awaited instructions.</text>
  </action>

  <ending title="Persona Grata" if="(accredited bishop)">
    He left Tangier as Honorary Vice-Consul, and was saluted. Being himself accredited, he was
    entitled to a household, and the rest of us travelled as that.

    I accept that the appointment was irregular. I am advised, however, that he can be dismissed
    only after a hearing, and he will not be awake until April. In the meantime I note that the
    Ministry's own review, having found no complaint against him, has moved him up a grade. I now
    report to him, and have never been better treated.
  </ending>
  <ending title="As Undertaken" if="(and (has sigga bishop) (sworn teitur))">
    The customs officer asked the young lady whether she had anything in there besides her hands.
    She said that she had a bishop. He laughed, and chalked her.

    The animal now lives behind the hot pipes at Laugavegur 40. I am asked there on Sundays, and
    introduced as “Teitur, who does what he says”. I understand that I am to be reprimanded, and
    should be glad if those words could go on the same file.
  </ending>
  <ending title="The Mean July Temperature" if="(has sigga bishop)">
    She carried him aboard, but she had been thinking about my figures. By Lisbon she had
    unravelled her father's scarf, and by Leith had knitted it up again, with six holes.

    She has since written to the Director of the greenhouses at Hveragerði, in pencil, and the
    Bishop has a post there under the bananas. The Director states that he had no choice. I believe
    that the Ministry should approach her before the British do.
  </ending>
  <ending title="A Form of Words" if="(sworn teitur)">
    I told Sigga on the gangway that my undertaking had been subject to circumstances. She asked
    what those were. I said that she would understand when she was older, and she said that she
    hoped not.

    Driss writes that the Bishop is well and has a fig tree of his own. I have forwarded the
    letter twice. It comes back with my name corrected to Mr Jónsson.
  </ending>
  <ending title="Our Man in Tangier">
    “It's only eleven degrees,” Sigga told Driss. “In July.” She gave him the toothbrush with which
    the shell is done, and showed him the direction. She did not cry until the Spanish coast, and
    then on me.

    Driss reports quarterly. “He came out. He had a fig. He went in.” These are the dispatches
    about which you inquire, Sir, and I can only say that they are fuller than ours were.
  </ending>

  <dead-end title="Closed Until 2006" if="(in bishop sack)">
    We sailed without him. It was off Cádiz that Sigga asked me why a sack of paper should have
    been heavy.

    I have applied to the National Archives, who reply that the rule is fifty years and that they
    do not make exceptions for rustling. The night porter, a humane man, has unpicked one corner
    and puts in lettuce. Sigga will be fifty-seven. She has made an appointment.
  </dead-end>
  <dead-end title="Received into the Order" if="(in bishop hamper)">
    We sailed without him. In April the sisters unfolded the Icelandic flag and something walked
    out of it, on Easter morning, during a discussion of doubt.

    I have asked for him back. The Mother Superior answers that the matter is with Rome. Sigga has
    asked how old one has to be to become a nun, and the Consul, who is a Lutheran, holds me
    responsible.
  </dead-end>
  <dead-end title="Goods Not as Described">
    We sailed without him. I had had one load left, Sir, and one tortoise, and I am told that a
    child could have drawn the inference. A child did, at some length, as far as Leith.

    Mr Benjelloun has written from Fez to say that one of this year's cod was much better than the
    others, and follows him about. He would like two hundred more. It is the only order that the
    mission ever obtained.
  </dead-end>
</story>
