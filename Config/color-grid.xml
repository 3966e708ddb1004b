<?xml-model href="sectional.xsd"?>
<screen version="1" title="Colours">
  <section id="colors">
    <flow columns="2" aspect-ratio="1" item-spacing="12" line-spacing="12" insets="0 16 16 16"/>
    <header><text style="large-title bold" padding="16">Colours</text></header>
    <box id="blue" background="blue" corner-radius="24"/>
    <box id="pink" background="pink" corner-radius="24"/>
    <box id="yellow" background="yellow" corner-radius="24"/>
    <box id="green" background="green" corner-radius="24"/>
    <box id="indigo" background="indigo" corner-radius="24"/>
    <box id="orange" background="orange" corner-radius="24"/>
    <box id="teal" background="teal" corner-radius="24"/>
    <box id="purple" background="purple" corner-radius="24"/>
  </section>
</screen>
