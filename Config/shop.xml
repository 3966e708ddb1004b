<?xml-model href="sectional.xsd"?>
<screen version="1" title="Prints">
  <data name="catalogue" src="data/prints.json"/>
  <!-- The tabs' screens declare these states too, and so share them. -->
  <state name="prints" value="{catalogue}"/>
  <state name="cart" value="{[]}"/>
  <state name="orders" value="{[]}"/>
  <state name="tab" value="shop"/>

  <tabs bind="tab">
    <tab id="shop" title="Shop" icon="house" src="shop/prints.xml"/>
    <tab id="basket" title="Basket" icon="cart" badge="{sum(line.qty for line in cart)}" src="shop/basket.xml"/>
    <tab id="orders" title="Orders" icon="local_shipping" src="shop/orders.xml"/>
  </tabs>
</screen>
