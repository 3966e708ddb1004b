<?xml-model href="sectional.xsd"?>
<screen version="1" title="Notes on Colour">
  <section id="notes">
    <flow item-width="100%" line-spacing="10" insets="0 16"/>
    <header><text style="large-title bold" padding="16">Notes on Colour</text></header>
    <text id="short" padding="14 16" background="secondary-background" corner-radius="18">
      Each card is as tall as its text. 🎨
    </text>
    <text id="long" padding="14 16" background="secondary-background" corner-radius="18">
      A colour is never seen alone. The same grey looks warm beside blue and cold beside orange, so judge every swatch
      next to the ones that it will live with.
    </text>
    <text id="arabic" padding="14 16" background="secondary-background" corner-radius="18" align="trailing">
      لا يُرى اللون وحده أبدًا، فهو يتغير بما يجاوره من ألوان.
    </text>
    <text id="japanese" padding="14 16" background="secondary-background" corner-radius="18">
      色は単独では見えません。隣の色によって印象が変わります。
    </text>
  </section>
  <section id="colors">
    <flow columns="2" aspect-ratio="1" insets="10 16 16 16"/>
    <box id="blue" background="blue" corner-radius="18"/>
    <box id="orange" background="orange" corner-radius="18"/>
    <box id="mint" background="mint" corner-radius="18"/>
    <box id="pink" background="pink" corner-radius="18"/>
  </section>
</screen>
