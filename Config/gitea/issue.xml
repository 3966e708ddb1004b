<?xml-model href="../sectional.xsd"?>
<screen version="1" title="{issue ? '#' : ''}{issue.number}" background="grouped-background">
  <include src="shared/session.xml"/>
  <include src="shared/parts.xml"/>
  <state name="issue" scope="page"/>
  <data name="loaded" src="{api}/repos/{issue.repository.full_name}/issues/{issue.number}/comments" status="load"/>
  <state name="comments" value="{loaded}"/>
  <state name="draft" scope="page" value=""/>
  <state name="comment" scope="page"/>
  <state name="sending"/>
  <state name="changing"/>
  <let name="is-open" value="{issue.state == 'open'}"/>

  <on-refresh><reload data="loaded"/></on-refresh>
  <on-link><open-url href="{value}"/></on-link>

  <navigation-bar>
    <button id="change" if="issue" disabled="{changing.loading}">{is-open ? 'Close Issue' : 'Reopen'}
      <on-tap>
        <fetch src="{api}/repos/{issue.repository.full_name}/issues/{issue.number}" method="PATCH"
               body="{record(state: is-open ? 'closed' : 'open')}" into="issue" status="changing">
          <on-error unless="changing.code == 401">
            <alert title="The issue was not changed" message="{changing.body.message|default:The server cannot be reached.}"/>
          </on-error>
          <on-error if="changing.code == 401">
            <alert title="Signed Out" message="The server no longer accepts your token."/>
            <set state="token" value=""/>
            <open src="sign-in.xml" as="root"/>
          </on-error>
        </fetch>
        <set state="edits[issue.id]" value="{issue}"/>
        <toast text="{is-open ? 'Issue reopened' : 'Issue closed'}"/>
      </on-tap>
    </button>
  </navigation-bar>

  <section id="summary" if="issue">
    <vstack id="heading" padding="12 20 0 20" spacing="10">
      <text style="footnote semibold" color="secondary-label">{issue.repository.full_name}</text>
      <text style="title2 bold">{issue.title}</text>
      <hstack id="state" align-self="leading" padding="5 12 5 8" spacing="5" corner-radius="16"
              background="{is-open ? '#1a7f37' : '#8250df'}">
        <icon name="{is-open ? 'adjust' : 'task_alt'}" size="18" color="white"/>
        <text style="subheadline semibold" color="white">{is-open ? 'Open' : 'Closed'}</text>
      </hstack>
      <issue-labels of="{issue.labels}"/>
    </vstack>
  </section>

  <section id="description" if="issue">
    <list appearance="inset-grouped"/>
    <post id="body" of="{issue}"/>
  </section>

  <section id="comments" if="comments">
    <list appearance="inset-grouped"/>
    <header><text>{comments|count} {(comments|count) == 1 ? 'Comment' : 'Comments'}</text></header>
    <for-each in="comments" as="c"><post id="comment-{c.id}" of="{c}"/></for-each>
  </section>

  <section id="status">
    <spinner id="loading" if="load.loading" margin="24"/>
    <notice id="failed" if="load.failed" icon="cloud_off" title="The comments did not load"
            detail="{load.body.message|default:The server cannot be reached.}">
      <button id="retry">Try Again<on-tap><reload data="loaded"/></on-tap></button>
    </notice>
  </section>

  <bar id="composer" if="issue" edge="bottom" background="material">
    <hstack padding="6 8 6 16" spacing="4" align="bottom">
      <text-field id="draft" bind="draft" placeholder="Comment" lines="5" grow="1" margin="4 0" corner-radius="18"
                  disabled="{sending.loading}"/>
      <button id="send" icon="arrow_circle_up" disabled="{not trim(draft) or sending.loading}" accessibility-label="Send">
        <on-tap>
          <fetch src="{api}/repos/{issue.repository.full_name}/issues/{issue.number}/comments" method="POST"
                 body="{record(body: trim(draft))}" into="comment" status="sending">
            <on-error unless="sending.code == 401">
              <alert title="The comment was not sent" message="{sending.body.message|default:The server cannot be reached.}"/>
            </on-error>
            <on-error if="sending.code == 401">
              <alert title="Signed Out" message="The server no longer accepts your token."/>
              <set state="token" value=""/>
              <open src="sign-in.xml" as="root"/>
            </on-error>
          </fetch>
          <append state="comments" value="{comment}"/>
          <set state="draft" value=""/>
          <set state="issue.comments" value="{issue.comments + 1}"/>
          <set state="edits[issue.id]" value="{issue}"/>
          <scroll item="comment-{comment.id}" at="end"/>
        </on-tap>
      </button>
    </hstack>
  </bar>
</screen>
