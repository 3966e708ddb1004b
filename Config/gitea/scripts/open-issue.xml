<script screen="../issues.xml">
  <respond url="http://localhost:3000/api/v1/user" body='{"id": 1, "login": "ada"}'/>
  <respond url="http://localhost:3000/api/v1/repos/issues/search*" file="../responses/issues-1.json" headers='{"Link": "&lt;?page=2>; rel=next"}'/>
  <respond url="http://localhost:3000/api/v1/repos/issues/search?page=2" file="../responses/issues-2.json"/>
  <respond url="http://localhost:3000/api/v1/user/repos*" file="../responses/repositories.json"/>
  <respond url="http://localhost:3000/api/v1/repos/ridge/trails/issues" method="POST" status="201" body='{"number": 49}'/>
  <respond url="http://localhost:3000/api/v1/repos/ridge/maps/issues" method="POST" status="422" body='{"message": "This repository is archived."}'/>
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
