<?xml-model href="../sectional.xsd"?>
<screen version="1" title="Sign In" background="grouped-background">
  <include src="shared/session.xml"/>
  <include src="shared/parts.xml"/>
  <state name="address" value="{server}"/>
  <state name="secret" value=""/>
  <state name="me"/>
  <state name="signing"/>
  <let name="is-ready" value="{(split(address, '://')|count) == 2 and trim(secret) and not signing.loading}"/>

  <template name="field-label" help="The words over a field.">
    <param name="text"/>
    <text style="footnote semibold" color="secondary-label" margin="top:10">{text}</text>
  </template>

  <section id="welcome">
    <vstack id="form" padding="56 24 24 24" spacing="6" max-width="440" align-self="center">
      <image src="icon.svg" width="84" height="84" align-self="center" accessibility-label="Issues"/>
      <text style="title1 bold" align="center" margin="top:12">Sign in to Gitea</text>
      <text style="subheadline" color="secondary-label" align="center" margin="bottom:12">
        Follow, discuss and close the issues of all your repositories.
      </text>
      <field-label text="Server"/>
      <text-field id="server" bind="address" type="url" placeholder="https://" accessibility-label="Server"/>
      <field-label text="Access token"/>
      <text-field id="token" bind="secret" secure="true" placeholder="Token" accessibility-label="Access token">
        <on-submit if="is-ready">
          <fetch src="{trim(address)}/api/v1/user" headers="{record(Authorization: 'token ' + trim(secret))}"
                 into="me" status="signing"/>
          <set state="server" value="{trim(address)}"/>
          <set state="token" value="{trim(secret)}"/>
          <set state="login" value="{me.login}"/>
          <open src="issues.xml" as="root"/>
        </on-submit>
      </text-field>
      <text id="problem" if="signing.failed" style="footnote" color="red">
        {signing.code == 401 ? 'The server does not know this token.' : signing.body.message ? signing.body.message : 'No Gitea server answers at this address.'}
      </text>
      <button id="sign-in" style="filled" disabled="{not is-ready}" margin="top:18">
        {signing.loading ? 'Signing In…' : 'Sign In'}
        <on-tap>
          <fetch src="{trim(address)}/api/v1/user" headers="{record(Authorization: 'token ' + trim(secret))}"
                 into="me" status="signing"/>
          <set state="server" value="{trim(address)}"/>
          <set state="token" value="{trim(secret)}"/>
          <set state="login" value="{me.login}"/>
          <open src="issues.xml" as="root"/>
        </on-tap>
      </button>
      <text style="footnote" color="secondary-label" align="center" margin="top:10">
        Create a token in Gitea under Settings, Applications. It must read your user and repositories, and write issues.
      </text>
    </vstack>
  </section>
</screen>
