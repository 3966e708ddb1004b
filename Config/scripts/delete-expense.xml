<script screen="../expenses.xml">
  <tap item="11"/>
  <tap item="delete"/>
  <expect item="spent" text="€192.30"/>
  <tap item="toast-button"/>
  <expect item="spent" text="€288.65"/>

  <swipe item="10" full="true"/>
  <wait seconds="5"/>
  <restart/>
  <expect item="spent" text="€220.85"/>
</script>
