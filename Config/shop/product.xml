<?xml-model href="../sectional.xsd"?>
<screen version="1" title="{print.name|default:Print}" sheet-height="600">
  <state name="print"/>
  <state name="size" value="A4"/>
  <state name="qty" value="1"/>
  <let name="price" value="{(print ? print.price : 0) * (size == 'A3' ? 1.5 : 1)}"/>

  <navigation-bar/>
  <section id="picture" if="print">
    <vstack spacing="10" padding="4 16 0 16">
      <image src="{print.image}" aspect-ratio="16/9" corner-radius="18" accessibility-label="{print.name}"/>
      <text style="subheadline" color="secondary-label">{print.note}</text>
    </vstack>
  </section>
  <section id="choices">
    <list appearance="inset-grouped"/>
    <row title="Size"><picker id="size" bind="size"><option value="A4"/><option value="A3"/></picker></row>
    <row title="Copies" value="{qty}"><stepper id="qty" bind="qty" min="1" max="9"/></row>
  </section>

  <bar id="actions" edge="bottom" background="material">
    <button id="add" style="filled" margin="8 16" disabled="{not print}">
      Add for {price * qty|currency:EUR}
      <on-tap>
        <back value="{record(id: print.id + '-' + size, name: print.name, size: size, price: price, qty: qty)}"/>
      </on-tap>
    </button>
  </bar>
</screen>
