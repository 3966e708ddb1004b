<screen version="1" title="List" selection="single">
  <data name="people"/>
  <section id="people">
    <list appearance="inset-grouped"/>
    <header><text>People</text></header>
    <row id="alerts" title="Alerts" icon="bell" accessory="switch" on="true"/>
    <for-each in="people" as="person"><row id="{person.id}" title="{person.name}"/></for-each>
  </section>
</screen>
