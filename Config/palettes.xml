<?xml-model href="sectional.xsd"?>
<screen version="1" title="Palettes" selection="single">
  <section id="title"><text id="title" style="large-title bold" padding="16 16 0 16">Palettes</text></section>
  <section id="orchard" reorderable="true">
    <list appearance="inset-grouped"/>
    <header><text>Orchard</text></header>
    <row id="cherry" title="Cherry" swatch="#d62246" value="D62246"/>
    <row id="apricot" title="Apricot" swatch="#ffa552" value="FFA552"/>
    <row id="pear" title="Pear" swatch="#c9d64b" value="C9D64B"/>
    <row id="plum" title="Plum" swatch="#7b3f8c" value="7B3F8C"/>
  </section>
  <section id="harbour" reorderable="true">
    <list appearance="inset-grouped"/>
    <header><text>Harbour</text></header>
    <row id="deep" title="Deep Water" swatch="#124e78" value="124E78"/>
    <row id="tide" title="Tide" swatch="#2e9cca" value="2E9CCA"/>
    <row id="foam" title="Foam" swatch="#bfe8e4" value="BFE8E4"/>
    <row id="buoy" title="Buoy" swatch="#ff6b35" value="FF6B35"/>
  </section>
  <section id="stone" reorderable="true">
    <list appearance="inset-grouped"/>
    <header><text>Stone</text></header>
    <row id="slate" title="Slate" swatch="#4a5568" value="4A5568"/>
    <row id="sand" title="Sand" swatch="#d9c7a3" value="D9C7A3"/>
    <footer><text>Drag a colour to move it to another palette.</text></footer>
  </section>
</screen>
