<script screen="../issues.xml" responses="../responses.xml">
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
