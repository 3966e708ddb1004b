<script screen="../expenses.xml">
  <expect item="spent" text="€288.65"/>
  <tap item="add"/>
  <type item="title" text="Coffee"/>
  <type item="amount" text="0"/>
  <expect item="hint" text="The amount must be above zero, and below a million."/>
  <key name="backspace"/>
  <type item="amount" text="3.20"/>
  <adjust item="category" to="dining"/>
  <tap item="day"/>
  <tap item="picker-previous"/>
  <tap item="day-2026-12-30"/>
  <tap item="save"/>
  <expect item="spent" text="€291.85"/>

  <!-- Another day moves it to another month. -->
  <tap item="101"/>
  <adjust item="day" to="2026-11-03"/>
  <tap item="save"/>
  <expect item="total" section="November 2026" text="€829.55"/>

  <tap item="101"/>
  <adjust item="amount" to="99"/>
  <tap item="cancel"/>
  <restart/>
  <expect state="expenses.11" value='{"id": 101, "title": "Coffee", "amount": 3.2, "category": "dining", "day": "2026-11-03"}'/>
</script>
