<script screen="../shop.xml">
  <tap item="sort"/>
  <tap item="By price"/>
  <expect item="heather" visible="true"/>

  <!-- A sheet that is closed gives nothing back. -->
  <tap item="lagoon"/>
  <tap item="back"/>
  <expect state="cart" value="[]"/>

  <tap item="lagoon"/>
  <adjust item="size" to="A3"/>
  <adjust item="qty" by="1"/>
  <tap item="add"/>
  <expect item="toast" contains="Added Still Water"/>
  <expect item="basket" text="Basket 2"/>
  <tap item="pines"/>
  <tap item="add"/>
  <tap item="toast-button"/>
  <expect item="basket" selected="true"/>

  <swipe item="lagoon-A3" action="Remove"/>
  <expect item="basket" text="Basket 1"/>
  <tap item="toast-button"/>
  <expect state="cart.0.id" value="lagoon-A3"/>
  <expect item="checkout" contains="141.00"/>

  <tap item="checkout"/>
  <expect item="address" focused="true"/>
  <tap item="place"/>
  <tap item="confirm"/>
  <type item="address" text="4 Mill Lane, Ambleside"/>
  <tap item="place"/>
  <expect item="order-1001" contains="Paid"/>
  <wait seconds="10"/>
  <expect item="order-1001" contains="On its way"/>
  <tap item="more-1001"/>
  <tap item="Copy number"/>
  <expect event="copy" value="1001"/>

  <!-- The first tab has kept its order. -->
  <tap item="shop"/>
  <expect state="order" value="price"/>
</script>
