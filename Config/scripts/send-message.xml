<script screen="../chat.xml">
  <tap item="send"/>
  <expect item="9" visible="false"/>
  <type item="draft" text="On my way"/>
  <key name="enter"/>
  <expect item="9" visible="true" text="On my way"/>
  <expect state="draft" value=""/>
  <type item="draft" text="Here!"/>
  <tap item="send"/>
  <expect item="10" visible="true" text="Here!"/>
  <expect item="-20" visible="false"/>
  <scroll edge="start"/>
  <expect item="-20" visible="true"/>
</script>
