<script screen="../photos.xml">
  <tap item="1"/>
  <tap item="2"/>
  <expect item="1" selected="true" x="0"/>
  <scroll edge="end"/>
  <resize size="844x390"/>
</script>
