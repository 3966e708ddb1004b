<script screen="../issues.xml" responses="../responses.xml">
  <respond url="http://localhost:3000/api/v1/user" status="401"/>
  <type item="token" text="example-token"/>
  <tap item="sign-in"/>
  <expect item="problem" contains="does not know this token"/>
  <respond url="http://localhost:3000/api/v1/user" body='{"id": 1, "login": "ada"}'/>
  <tap item="sign-in"/>
  <expect item="112" contains="Route is lost"/>
  <restart/>
  <expect item="112" visible="true"/>
  <tap item="account"/>
  <tap item="Sign Out"/>
  <tap item="confirm"/>
  <restart/>
  <expect item="sign-in" visible="true"/>
</script>
