<?xml-model href="../sectional.xsd"?>
<!-- The sheet that adds or edits one expense. It gives back the record, or null to delete it. -->
<screen version="1" title="{is-new ? 'New Expense' : 'Edit Expense'}" background="grouped-background">
  <include src="categories.xml"/>
  <state name="draft" value="{record(id: 0, title: '', amount: null, category: 'groceries', day: null)}"/>
  <state name="is-new" value="true"/>
  <let name="has-amount" value="{draft.amount > 0 and 1000000 > draft.amount}"/>
  <let name="valid" value="{trim(draft.title) and has-amount and draft.day}"/>
  <let name="result" value="{record(
    id: draft.id, title: trim(draft.title), amount: round(draft.amount, 2), category: draft.category, day: draft.day)}"/>

  <on-appear><focus if="is-new" item="title"/></on-appear>

  <navigation-bar>
    <button id="cancel" align-self="leading">Cancel<on-tap><back/></on-tap></button>
    <button id="save" disabled="{not valid}">{is-new ? 'Add' : 'Save'}<on-tap><back value="{result}"/></on-tap></button>
  </navigation-bar>

  <section id="form">
    <list appearance="inset-grouped"/>
    <row id="title-row" title="Title">
      <text-field id="title" bind="draft.title" placeholder="Coffee" accessibility-label="Title" width="{env.large-text ? '100%' : 200}">
        <on-submit><focus item="amount"/></on-submit>
      </text-field>
    </row>
    <row id="amount-row" title="Amount">
      <text-field id="amount" type="number" bind="draft.amount" placeholder="{0|currency:EUR}" accessibility-label="Amount"
                  width="{env.large-text ? '100%' : 200}">
        <on-submit><back if="valid" value="{result}"/></on-submit>
      </text-field>
    </row>
    <row id="category-row" title="Category">
      <picker id="category" bind="draft.category" style="menu">
        <for-each in="category-ids" as="id"><option value="{id}" title="{categories[id].title}"/></for-each>
      </picker>
    </row>
    <row id="day-row" title="Date"><date-picker id="day" bind="draft.day"/></row>
    <footer if="draft.amount != null and not has-amount">
      <text id="hint" color="red">The amount must be above zero, and below a million.</text>
    </footer>
  </section>

  <section id="danger" unless="is-new">
    <list appearance="inset-grouped"/>
    <button id="delete" tint="red">Delete Expense<on-tap><back value="{null}"/></on-tap></button>
  </section>
</screen>
