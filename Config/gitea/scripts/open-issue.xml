<script screen="../issues.xml" responses="../responses.xml">
  <type item="token" text="example-token"/>
  <tap item="sign-in"/>
  <tap item="new"/>
  <type item="title" text="Add a night mode"/>
  <adjust item="repository" to="ridge/maps"/>
  <tap item="create"/>
  <tap item="confirm"/>
  <adjust item="repository" to="ridge/trails"/>
  <tap item="create"/>
  <expect request="POST http://localhost:3000/api/v1/repos/ridge/trails/issues" body='{"title": "Add a night mode", "body": ""}'/>
  <expect item="toast" contains="Opened #49"/>
</script>
