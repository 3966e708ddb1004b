<script screen="../cart.xml">
  <expect item="total" text="Total €61.35"/>
  <adjust item="tea-qty" by="1"/>
  <expect state="cart.2.qty" value="2"/>
  <expect item="shipping" text="Shipping Free"/>
  <adjust item="kettle-qty" by="-1"/>
  <expect item="kettle" visible="false"/>
  <adjust item="tea-qty" to="3"/>
  <expect item="pieces" text="5 items"/>
  <tap item="checkout"/>
  <expect event="checkout" value="37.15"/>
</script>
