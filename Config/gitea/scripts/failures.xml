<script screen="../issues.xml" responses="../responses.xml">
  <type item="token" text="example-token"/>
  <tap item="sign-in"/>
  <!-- The connection is lost, and then comes back. -->
  <respond url="http://localhost:3000/api/v1/*" fail="true"/>
  <refresh/>
  <expect item="offline" contains="cannot be reached"/>
  <expect item="112" visible="true"/>
  <respond url="http://localhost:3000/api/v1/repos/issues/*" file="../responses/issues-1.json"/>
  <respond url="http://localhost:3000/api/v1/repos/ridge/*" file="../responses/comments.json"/>
  <tap item="retry"/>
  <expect item="offline" visible="false"/>
  <tap item="112"/>
  <respond url="http://localhost:3000/api/v1/*" method="POST" fail="true"/>
  <type item="draft" text="Still here"/>
  <tap item="send"/>
  <tap item="confirm"/>
  <expect state="draft" value="Still here"/>
  <back/>
  <!-- The token is revoked. -->
  <respond url="http://localhost:3000/api/v1/*" status="401" body='{"message": "invalid token"}'/>
  <refresh/>
  <expect item="signed-out" visible="true"/>
  <tap item="sign-in-again"/>
  <expect item="sign-in" visible="true"/>
</script>
