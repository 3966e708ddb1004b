<?xml-model href="sectional.xsd"?>
<screen version="1" title="Interests">
  <section id="title"><text id="title" style="large-title bold" padding="16 16 0 16">Interests</text></section>
  <!-- Slots of auto width fill a row and wrap, with fixed gaps between them. -->
  <section id="outdoors">
    <compositional insets="8 16" group-spacing="8">
      <group axis="horizontal" height="auto(44)" spacing="8"><slot width="auto(90)"/></group>
    </compositional>
    <header><text style="title3 bold" padding="top:20 bottom:4">Outdoors</text></header>
    <tag id="hiking" icon="hiking">Hiking</tag>
    <tag id="sailing" icon="sailing">Sailing</tag>
    <tag id="cycling" icon="bicycle">Cycling</tag>
    <tag id="swimming" icon="pool">Open-water swimming</tag>
    <tag id="skiing" icon="downhill_skiing">Skiing</tag>
    <tag id="gardening" icon="leaf">Gardening</tag>
    <tag id="stars" icon="moon">Stargazing</tag>
  </section>
  <!-- A ready-made section does the same in one line. -->
  <tag-cloud id="making" title="Making" tags="Pottery, Bread, Letterpress, Film photography, Knitting, Woodwork, Ink, Synthesizers"/>
  <tag-cloud id="reading" title="Reading" tags="Poetry, History of science, Maps, Crime, Essays, Graphic novels, Travel"/>
</screen>
