<script screen="../issues.xml">
  <respond url="http://localhost:3000/api/v1/user" body='{"id": 1, "login": "ada"}'/>
  <respond url="http://localhost:3000/api/v1/repos/issues/search*" file="../responses/issues-1.json" headers='{"Link": "&lt;?page=2>; rel=next"}'/>
  <respond url="http://localhost:3000/api/v1/repos/issues/search?page=2" file="../responses/issues-2.json"/>
  <type item="token" text="example-token"/>
  <tap item="sign-in"/>
  <scroll item="103"/>
  <expect state="issues.11.number" value="37"/>
  <respond url="http://localhost:3000/api/v1/repos/issues/search?type=issues&amp;state=open&amp;q=dark*" file="../responses/found.json"/>
  <type item="search" text="dark"/>
  <wait seconds="0.3"/>
  <expect request="GET http://localhost:3000/api/v1/repos/issues/search?type=issues&amp;state=open&amp;q=dark&amp;limit=20"/>
  <expect item="110" contains="Contour lines"/>
  <expect item="112" visible="false"/>
</script>
