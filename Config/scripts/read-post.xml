<script screen="../reader.xml">
  <tap item="dusk"/>
  <expect item="article" contains="Before you go • Wear a helmet"/>
  <back/>
  <expect state="read.dusk" value="true"/>
</script>
