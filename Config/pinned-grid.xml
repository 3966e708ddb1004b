<?xml-model href="sectional.xsd"?>
<screen version="1" title="Spectrum">
  <template name="tile">
    <param name="color"/>
    <box background="{color}" corner-radius="24"/>
  </template>
  <section id="warm">
    <compositional insets="0 16" group-spacing="16">
      <group axis="horizontal" height="50%w-8" count="2" spacing="16"><slot/></group>
    </compositional>
    <header pinned="true"><text style="large-title bold" padding="16 0 12 0">Warm</text></header>
    <tile id="red" color="red"/>
    <tile id="orange" color="orange"/>
    <tile id="yellow" color="yellow"/>
    <tile id="pink" color="pink"/>
    <footer><text style="footnote" color="secondary-label" padding="12 0">Warm colours seem to come forward.</text></footer>
  </section>
  <section id="cool">
    <compositional insets="0 16" group-spacing="16">
      <group axis="horizontal" height="50%w-8" count="2" spacing="16"><slot/></group>
    </compositional>
    <header pinned="true"><text style="large-title bold" padding="16 0 12 0">Cool</text></header>
    <tile id="mint" color="mint"/>
    <tile id="teal" color="teal"/>
    <tile id="cyan" color="cyan"/>
    <tile id="blue" color="blue"/>
    <tile id="indigo" color="indigo"/>
    <tile id="purple" color="purple"/>
    <footer><text style="footnote" color="secondary-label" padding="12 0">Cool colours seem to recede.</text></footer>
  </section>
</screen>
