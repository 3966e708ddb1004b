<?xml-model href="sectional.xsd"?>
<screen version="1" app="org.example.Expenses" title="Expenses" background="grouped-background">
  <include src="expenses/categories.xml"/>
  <data name="samples" src="data/expenses.json"/>
  <state name="expenses" persist="true" value="{samples}"/>
  <!-- An id is never used again, so that an undo cannot bring back a twin. -->
  <state name="last-id" persist="true" value="100"/>
  <state name="edited" value="{null}"/>
  <let name="latest-month" value="{max(e.day for e in expenses)|month}"/>
  <let name="latest" value="{[e for e in expenses if (e.day|month) == latest-month]}"/>
  <let name="shares" value="{[record(kind: categories[c], total: sum(e.amount for e in latest if e.category == c)) for c in category-ids]}"/>

  <navigation-bar large-title="true">
    <button id="add" icon="add" accessibility-label="Add Expense">
      <on-tap>
        <open src="expenses/editor.xml" as="sheet" into="edited"
              with="{record(draft: record(id: last-id + 1, title: '', amount: null, category: 'groceries', day: (env.now|iso:date)))}"/>
        <set state="last-id" value="{edited.id}"/>
        <append state="expenses" value="{edited}"/>
        <scroll item="{edited.id}"/>
      </on-tap>
    </button>
  </navigation-bar>

  <section id="summary" if="expenses">
    <list appearance="inset-grouped"/>
    <vstack id="card" padding="16" spacing="12">
      <vstack spacing="2">
        <text style="subheadline semibold" color="secondary-label">Spent in {latest-month}</text>
        <text id="spent" style="large-title bold up-to:ax1" tabular-figures="true">{sum(e.amount for e in latest)|currency:EUR}</text>
      </vstack>
      <hstack height="12" spacing="2" corner-radius="6">
        <for-each in="shares" as="s" where="s.total > 0" sort-by="total descending">
          <box width="0" height="12" grow="{s.total * 100 / sum(x.total for x in shares)}" background="{s.kind.color}"/>
        </for-each>
      </hstack>
      <vstack spacing="6">
        <for-each in="shares" as="s" where="s.total > 0" sort-by="total descending">
          <hstack spacing="8">
            <box width="10" height="10" corner-radius="5" background="{s.kind.color}"/>
            <hstack grow="1" spacing="8" column-from="ax1">
              <text style="subheadline" grow="1">{s.kind.title}</text>
              <text style="subheadline" color="secondary-label" tabular-figures="true">{s.total|currency:EUR}</text>
            </hstack>
          </hstack>
        </for-each>
      </vstack>
    </vstack>
  </section>

  <for-each in="expenses" as="month" sort-by="day descending, id descending" group-by="day|month">
    <section id="{month.key}">
      <list appearance="inset-grouped"/>
      <header>
        <hstack padding="10 16 6 16" spacing="8" column-from="ax1">
          <text style="headline" grow="1">{month.key}</text>
          <text id="total" style="headline" color="secondary-label" tabular-figures="true">{sum(e.amount for e in month.items)|currency:EUR}</text>
        </hstack>
      </header>
      <for-each in="month.items" as="e">
        <let name="kind" value="{categories[e.category]}"/>
        <row id="{e.id}" title="{e.title}" subtitle="{e.day|date}" value="{e.amount|currency:EUR}"
             icon="{kind.icon}" icon-background="{kind.color}"
             accessibility-label="{e.title}, {e.amount|currency:EUR}, {kind.title}, {e.day|date}">
          <on-tap>
            <open src="expenses/editor.xml" as="sheet" with="{record(draft: e, is-new: false)}" into="edited"/>
            <set if="edited" state="e" value="{edited}"/>
            <remove unless="edited" state="e"/>
            <toast unless="edited" text="Deleted {e.title}" button="Undo"><append state="expenses" value="{e}"/></toast>
          </on-tap>
          <row-action title="Delete" icon="delete" destructive="true" full-swipe="true">
            <remove state="e"/>
            <toast text="Deleted {e.title}" button="Undo"><append state="expenses" value="{e}"/></toast>
          </row-action>
        </row>
      </for-each>
    </section>
  </for-each>

  <section id="nothing" unless="expenses">
    <vstack id="empty" padding="64 32" spacing="8" align="center">
      <icon name="receipt_long" size="56" color="gray"/>
      <text style="title2 bold" align="center">No Expenses</text>
      <text color="secondary-label" align="center">What you add shows here, month by month.</text>
    </vstack>
  </section>
</screen>
