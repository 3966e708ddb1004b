<?xml-model href="sectional.xsd"?>
<screen version="1" title="Cart">
  <include src="shared/theme.xml"/>
  <data name="order" src="data/order.json"/>
  <state name="cart" value="{order.items}"/>
  <let name="pieces" value="{sum(i.qty for i in cart)}"/>
  <let name="subtotal" value="{sum(i.price * i.qty for i in cart)}"/>
  <let name="shipping" value="{subtotal >= 60 or not cart ? 0 : 4.9}"/>
  <let name="total" value="{subtotal + shipping}"/>

  <template name="line">
    <param name="item"/>
    <row title="{item.name}" subtitle="{item.qty} × €{item.price|number:2}">
      <stepper id="{item.id}-qty" bind="item.qty" min="0" max="20">
        <on-change><remove state="item" if="item.qty == 0"/></on-change>
      </stepper>
      <row-action title="Remove" icon="delete" destructive="true" full-swipe="true"><remove state="item"/></row-action>
    </row>
  </template>

  <page-title text="Cart"/>
  <section id="items">
    <list appearance="inset-grouped"/>
    <header><text id="pieces">{pieces} {pieces == 1 ? 'item' : 'items'}</text></header>
    <for-each in="cart" as="i"><line id="{i.id}" item="{i}"/></for-each>
    <when-empty><text>Your cart is empty.</text></when-empty>
  </section>
  <section id="sums">
    <list appearance="inset-grouped"/>
    <row id="subtotal" title="Subtotal" value="€{subtotal|number:2}"/>
    <row id="shipping" title="Shipping" value="{shipping ? '€' + (shipping|number:2) : 'Free'}"/>
    <row id="total" title="Total" value="€{total|number:2}"/>
    <footer if="shipping"><text>Add €{60 - subtotal|number:2} more for free shipping.</text></footer>
  </section>
  <section id="pay">
    <button id="checkout" style="filled" disabled="{not cart}" margin="16">Check Out<on-tap><send event="checkout" value="{total}"/></on-tap></button>
  </section>
</screen>
