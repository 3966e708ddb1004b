<script screen="../settings.xml">
  <tap item="networks"/>
  <expect item="studio" visible="true" text="Studio"/>
  <tap item="studio"/>
  <expect item="networks" text="Network Studio"/>
  <tap item="wifi"/>
  <expect item="wifi" on="false"/>
  <expect item="networks" visible="false"/>
</script>
