<script screen="../todo.xml">
  <type item="draft" text="Buy oats"/>
  <key name="enter"/>
  <expect item="left" text="3 of 4 left"/>
  <drag item="4" onto="1"/>
  <expect state="tasks.0.text" value="Buy oats"/>
  <tap item="done-1"/>
  <expect state="tasks.1.done" value="true"/>
  <tap item="clear"/>
  <expect item="left" text="2 of 2 left"/>
  <expect state="tasks.1.text" value="Oil the chain"/>
</script>
