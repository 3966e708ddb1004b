<script screen="../sign-up.xml">
  <type item="name" text="Ada"/>
  <type item="email" text="ada"/>
  <expect item="email-hint" visible="true"/>
  <type item="email" text="@example.com"/>
  <type item="password" text="long enough"/>
  <adjust item="plan" to="family"/>
  <tap item="submit"/>
  <expect state="form.agrees" value="false"/>
  <tap item="agrees"/>
  <tap item="submit"/>
  <expect event="sign-up" value='{"name": "Ada", "email": "ada@example.com", "plan": "family", "agrees": true}'/>
</script>
