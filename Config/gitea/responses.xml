<!-- A Gitea server, for the scripts and for the option "responses". -->
<script>
  <respond url="http://localhost:3000/api/v1/user" body='{"id": 1, "login": "ada"}'/>
  <respond url="http://localhost:3000/api/v1/repos/issues/search*" file="responses/issues-1.json" headers='{"Link": "&lt;?page=2>; rel=next"}'/>
  <respond url="http://localhost:3000/api/v1/repos/issues/search?page=2" file="responses/issues-2.json"/>
  <respond url="http://localhost:3000/api/v1/repos/ridge/*" file="responses/comments.json"/>
  <respond url="http://localhost:3000/api/v1/repos/ridge/*" method="POST" status="201" file="responses/comment.json"/>
  <respond url="http://localhost:3000/api/v1/repos/ridge/*" method="PATCH" status="201" file="responses/closed.json"/>
  <respond url="http://localhost:3000/api/v1/user/repos*" file="responses/repositories.json"/>
  <respond url="http://localhost:3000/api/v1/repos/ridge/trails/issues" method="POST" status="201" body='{"number": 49}'/>
  <respond url="http://localhost:3000/api/v1/repos/ridge/maps/issues" method="POST" status="422" body='{"message": "This repository is archived."}'/>
</script>
