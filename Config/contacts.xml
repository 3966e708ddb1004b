<?xml-model href="sectional.xsd"?>
<screen version="1" title="Contacts" selection="single">
  <include src="shared/theme.xml"/>
  <data name="contacts" src="data/contacts.json"/>

  <page-title text="Contacts"/>
  <for-each in="contacts" as="letter" sort-by="name" group-by="name|initial">
    <section id="{letter.key}">
      <list appearance="plain"/>
      <header><text>{letter.key}</text></header>
      <for-each in="letter.items" as="contact">
        <row id="{contact.id}" title="{contact.name}" value="{contact.kind}" icon="phone" icon-background="{contact.color}">
          <row-action title="Call" side="leading"><send event="call" value="{contact.id}"/></row-action>
          <row-action title="Delete" destructive="true"><send event="delete" value="{contact.id}"/></row-action>
        </row>
      </for-each>
    </section>
  </for-each>
</screen>
