<?xml-model href="../sectional.xsd"?>
<screen version="1" app="org.example.GiteaIssues" icon="icon.svg" title="Issues">
  <include src="shared/session.xml"/>
  <include src="shared/parts.xml"/>
  <state name="query" value=""/>
  <state name="filter" value="open"/>
  <data name="first" src="{api}/repos/issues/search?type=issues&amp;state={filter}&amp;q={query}&amp;limit=20"
        status="load" debounce="0.3"/>
  <state name="issues" value="{first}"/>
  <state name="next" value="{load.links.next}"/>
  <state name="page"/>
  <state name="more"/>
  <state name="created"/>
  <let name="is-signed-out" value="{load.code == 401 or (next and more.code == 401)}"/>
  <let name="has-failed" value="{(load.failed or (next and more.failed)) and not is-signed-out}"/>

  <on-appear unless="token"><open src="sign-in.xml" as="root"/></on-appear>
  <on-refresh><reload data="first"/></on-refresh>
  <on-near-end>
    <fetch src="{next}" into="page" status="more"/>
    <!-- An issue that was opened meanwhile pushes others onto the next page. -->
    <append state="issues" value="{[i for i in page if not any(i.id == known.id for known in issues)]}" each="true"/>
    <set state="next" value="{more.links.next}"/>
  </on-near-end>

  <navigation-bar large-title="true">
    <button id="account" icon="person.crop.circle" accessibility-label="Account" align-self="leading">
      <menu-item title="Sign Out" icon="logout" destructive="true">
        <confirm title="Sign out {login}?" message="You will need a token to sign in again." button="Sign Out"/>
        <set state="token" value=""/>
        <open src="sign-in.xml" as="root"/>
      </menu-item>
    </button>
    <button id="new" icon="plus" accessibility-label="New issue">
      <on-tap>
        <open src="new-issue.xml" as="sheet" into="created"/>
        <reload data="first"/>
        <toast text="Opened #{created.number}"/>
      </on-tap>
    </button>
    <search-field id="search" bind="query"/>
  </navigation-bar>

  <section id="filters">
    <picker id="filter" bind="filter" margin="4 16" accessibility-label="State">
      <option value="open" title="Open"/>
      <option value="closed" title="Closed"/>
    </picker>
  </section>

  <section id="issues" unless="is-signed-out">
    <list/>
    <for-each in="issues" as="listed">
      <let name="i" value="{edits[listed.id].updated_at >= listed.updated_at ? edits[listed.id] : listed}"/>
      <hstack id="{listed.id}" padding="12 16" spacing="12" align="top">
        <icon name="{i.state == 'open' ? 'adjust' : 'task_alt'}" color="{i.state == 'open' ? theme.open : theme.closed}"
              size="22" accessibility-label="{i.state == 'open' ? 'Open' : 'Closed'}"/>
        <vstack grow="1" spacing="5">
          <text style="headline" lines="{env.large-text ? 6 : 2}">{i.title}</text>
          <issue-labels of="{i.labels}"/>
          <hstack spacing="8" column-from="ax1">
            <text style="footnote" color="secondary-label" grow="1">{i.repository.name} #{i.number} · {i.created_at|relative}</text>
            <hstack if="i.comments" spacing="3" accessibility-label="{i.comments} {i.comments == 1 ? 'comment' : 'comments'}">
              <icon name="chat_bubble_outline" size="14" color="secondary-label"/>
              <text style="footnote" color="secondary-label">{i.comments}</text>
            </hstack>
          </hstack>
        </vstack>
        <on-tap><open src="issue.xml" with="{record(issue: i)}"/></on-tap>
      </hstack>
    </for-each>
  </section>

  <section id="status">
    <spinner id="loading" if="load.loading or more.loading" margin="24"/>
    <notice id="empty" if="load.code == 200 and not load.failed and not issues" icon="{query ? 'search' : 'inbox'}"
            title="{query ? 'No Results' : 'No ' + (filter == 'open' ? 'Open' : 'Closed') + ' Issues'}"
            detail="{query ? 'Try other words.' : ''}"/>
    <notice id="signed-out" if="is-signed-out" icon="lock" title="Signed Out" detail="The server no longer accepts your token.">
      <button id="sign-in-again" style="filled" margin="top:12">Sign In
        <on-tap><set state="token" value=""/><open src="sign-in.xml" as="root"/></on-tap>
      </button>
    </notice>
  </section>

  <bar id="offline" if="has-failed" edge="bottom" background="material">
    <hstack padding="4 8 4 16" spacing="10" column-from="ax1">
      <icon unless="env.large-text" name="cloud_off" color="secondary-label"/>
      <text style="subheadline up-to:ax2" grow="1">
        {(load.failed ? load.code : more.code) ? 'The server could not list the issues.' : 'The server cannot be reached.'}
      </text>
      <button id="retry">Try Again<on-tap><set state="more" value="{null}"/><reload data="first"/></on-tap></button>
    </hstack>
  </bar>
</screen>
