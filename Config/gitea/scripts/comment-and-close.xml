<script screen="../issues.xml">
  <respond url="http://localhost:3000/api/v1/user" body='{"id": 1, "login": "ada"}'/>
  <respond url="http://localhost:3000/api/v1/repos/issues/search*" file="../responses/issues-1.json" headers='{"Link": "&lt;?page=2>; rel=next"}'/>
  <respond url="http://localhost:3000/api/v1/repos/issues/search?page=2" file="../responses/issues-2.json"/>
  <respond url="http://localhost:3000/api/v1/repos/ridge/*" file="../responses/comments.json"/>
  <respond url="http://localhost:3000/api/v1/repos/ridge/*" method="POST" status="201" file="../responses/comment.json"/>
  <respond url="http://localhost:3000/api/v1/repos/ridge/*" method="PATCH" status="201" file="../responses/closed.json"/>
  <type item="token" text="example-token"/>
  <tap item="sign-in"/>
  <tap item="112"/>
  <type item="draft" text="Fixed in 2.4."/>
  <tap item="send"/>
  <expect request="POST http://localhost:3000/api/v1/repos/ridge/trails/issues/48/comments" body='{"body": "Fixed in 2.4."}'/>
  <expect item="comment-3" contains="Fixed in 2.4."/>
  <tap item="change"/>
  <expect request="PATCH http://localhost:3000/api/v1/repos/ridge/trails/issues/48" body='{"state": "closed"}'/>
  <expect item="toast" contains="Issue closed"/>
  <back/>
  <expect item="112" contains="Closed"/>
</script>
