<?xml-model href="../../sectional.xsd"?>
<screen version="1">
  <state name="server" persist="true" value="http://localhost:3000"/>
  <state name="token" persist="true" value=""/>
  <state name="login" persist="true" value=""/>
  <!-- By id, the issues that have changed since the list was loaded. -->
  <state name="edits" value="{record()}"/>

  <!-- It is null until the user has signed in, and then nothing loads. -->
  <let name="api" value="{token ? server + '/api/v1' : null}"/>
  <service url="{api}" headers="{record(Authorization: 'token ' + token)}"/>
</screen>
