<script screen="../issues.xml" responses="../responses.xml">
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
  <expect state="edits.112.state" value="closed"/>
</script>
