<?xml-model href="../sectional.xsd"?>
<screen version="1" title="Check Out" sheet-height="320">
  <state name="cart" value="{[]}"/>
  <state name="orders" value="{[]}"/>
  <state name="tab" value="shop"/>
  <state name="address" value=""/>
  <let name="total" value="{sum(line.price * line.qty for line in cart)}"/>

  <on-appear><focus item="address"/></on-appear>

  <navigation-bar/>
  <section id="delivery">
    <list appearance="inset-grouped"/>
    <header><text>Deliver to</text></header>
    <text-field id="address" bind="address" placeholder="Street and town" lines="3"/>
  </section>

  <bar id="actions" edge="bottom" background="material">
    <button id="place" style="filled" margin="8 16">
      Pay {total|currency:EUR}
      <on-tap unless="trim(address)"><alert title="Where should it go?" message="Enter an address first."/></on-tap>
      <on-tap if="trim(address)">
        <append state="orders" at="0" value="{record(id: 1001 + (orders|count), total: total, stage: 0)}"/>
        <set state="cart" value="{[]}"/>
        <set state="tab" value="orders"/>
        <back/>
      </on-tap>
    </button>
  </bar>
</screen>
