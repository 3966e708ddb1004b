<?xml-model href="sectional.xsd"?>
<screen version="1" title="Inbox" selection="{editing ? 'multiple' : 'none'}" selected="picked">
  <include src="shared/theme.xml"/>
  <data name="received" src="data/mail.json"/>
  <state name="mail" value="{received}"/>
  <state name="query" value=""/>
  <state name="editing" value="false"/>
  <state name="picked" value="{[]}"/>
  <let name="unread" value="{count(m for m in mail if m.unread)}"/>

  <on-refresh><send event="check-mail"/></on-refresh>

  <page-title text="Inbox"/>
  <section id="mail">
    <list header-top-padding="0"/>
    <header>
      <vstack padding="4 16 8 16" spacing="8">
        <search-field id="search" bind="query"/>
        <hstack spacing="8">
          <text id="status" style="subheadline" color="secondary-label" grow="1">
            {editing ? (picked|count) : unread} {editing ? 'selected' : 'unread'}
          </text>
          <button id="delete" if="editing" disabled="{not picked}">Delete
            <on-tap>
              <for-each in="mail" as="m" where="picked contains m.id"><remove state="m"/></for-each>
              <set state="editing" value="false"/>
            </on-tap>
          </button>
          <button id="edit">{editing ? 'Done' : 'Edit'}<on-tap><toggle state="editing"/></on-tap></button>
        </hstack>
      </vstack>
    </header>
    <for-each in="mail" as="m" where="m.from contains query or m.subject contains query" sort-by="flagged descending, sent descending">
      <hstack id="{m.id}" padding="10 16" spacing="10">
        <icon if="editing" name="{picked contains m.id ? 'check_circle' : 'radio_button_unchecked'}"/>
        <vstack grow="1" spacing="2">
          <text style="{m.unread ? 'headline' : 'body'}">{m.from}</text>
          <text style="subheadline" color="secondary-label" lines="2">{m.subject}</text>
        </vstack>
        <icon if="m.flagged" name="flag" color="orange" size="18" accessibility-label="Flagged"/>
        <box if="m.unread" width="10" height="10" corner-radius="5" background="blue" accessibility-label="Unread"/>
        <on-tap unless="editing"><set state="m.unread" value="false"/></on-tap>
        <row-action title="Delete" icon="delete" destructive="true" full-swipe="true"><remove state="m"/></row-action>
        <row-action title="{m.flagged ? 'Unflag' : 'Flag'}" icon="flag" color="#b25000"><toggle state="m.flagged"/></row-action>
        <row-action title="{m.unread ? 'Read' : 'Unread'}" icon="mail" side="leading" full-swipe="true">
          <toggle state="m.unread"/>
        </row-action>
      </hstack>
    </for-each>
    <when-empty><text>{query ? 'Nothing matches.' : 'No mail.'}</text></when-empty>
  </section>
</screen>
