<script screen="dashboard.xml">
  <adjust item="mood" to="1"/>
  <expect item="verdict" text="You gave it 1 of 5."/>
  <key name="4"/>
  <expect item="mood" value="4"/>
  <key name="right"/>
  <expect item="verdict" text="You gave it 5 of 5."/>

  <tap item="walk"/>
  <expect state="move" value="0.5"/>
  <wait seconds="0.5"/>
  <expect state="move" value="0.75"/>
  <wait seconds="0.5"/>
  <expect state="move" value="1"/>
</script>
