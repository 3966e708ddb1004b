<script screen="../catalogue.xml">
  <expect item="count" text="280 products"/>
  <type item="search" text="glass tea"/>
  <expect item="count" text="7 products"/>
  <expect item="232" text="Amber Glass Teapot €50.40"/>
</script>
