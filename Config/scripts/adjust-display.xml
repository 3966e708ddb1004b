<script screen="../settings.xml">
  <adjust item="brightness" to="85"/>
  <expect item="brightness-row" contains="85%"/>
  <key name="left"/>
  <expect item="brightness" value="80"/>
  <adjust item="minutes" by="2"/>
  <expect item="lock-row" contains="After 4 min"/>
  <adjust item="theme" to="dark"/>
  <expect item="theme" value="dark"/>
  <type item="name" text="Kitchen"/>
  <expect item="name" value="Kitchen"/>
</script>
