<?xml-model href="../sectional.xsd"?>
<screen version="1" title="New Issue" background="grouped-background">
  <include src="shared/session.xml"/>
  <data name="repositories" src="{api}/user/repos?limit=50" status="load"/>
  <state name="repository" value="{repositories.0.full_name|default:}"/>
  <state name="form" scope="page" value="{record(title: '', body: '')}"/>
  <state name="opened" scope="page"/>
  <state name="saving"/>

  <navigation-bar>
    <button id="close" align-self="leading">Cancel<on-tap><back/></on-tap></button>
    <button id="create" disabled="{not repository or not trim(form.title) or saving.loading}">Create
      <on-tap>
        <fetch src="{api}/repos/{repository}/issues" method="POST" body="{form}" into="opened" status="saving">
          <on-error unless="saving.code == 401">
            <alert title="The issue was not opened" message="{saving.body.message|default:The server cannot be reached.}"/>
          </on-error>
          <on-error if="saving.code == 401">
            <alert title="Signed Out" message="The server no longer accepts your token."/>
            <set state="token" value=""/>
            <open src="sign-in.xml" as="root"/>
          </on-error>
        </fetch>
        <back value="{opened}"/>
      </on-tap>
    </button>
  </navigation-bar>

  <section id="place">
    <list appearance="inset-grouped"/>
    <row id="where" title="Repository">
      <picker id="repository" if="repositories" bind="repository" style="menu">
        <for-each in="repositories" as="r"><option value="{r.full_name}" title="{r.name}"/></for-each>
      </picker>
      <spinner if="load.loading"/>
      <button id="retry" if="load.failed">Try Again<on-tap><reload data="repositories"/></on-tap></button>
    </row>
    <footer if="load.failed"><text>Your repositories did not load.</text></footer>
  </section>

  <section id="text">
    <vstack id="fields" padding="0 20" spacing="12">
      <text-field id="title" bind="form.title" placeholder="Title"/>
      <text-field id="details" bind="form.body" placeholder="Description" lines="8"/>
    </vstack>
  </section>
</screen>
