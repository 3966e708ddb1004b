<screen version="1">
  <data name="sizes" src="sizes.json"/>
  <section id="plain">
    <list/>
    <header><box height="28"/></header>
    <footer pinned="false"><box height="18"/></footer>
    <for-each in="sizes" as="n"><row title="Row"/></for-each>
  </section>
  <section id="loose">
    <list separators="false"/>
    <header pinned="false"><text>Loose</text></header>
    <for-each in="sizes" as="n"><row title="Row"/></for-each>
  </section>
  <section id="grouped">
    <list appearance="grouped"/>
    <header pinned="true"><text>Grouped</text></header>
    <for-each in="sizes" as="n"><row title="Row"/></for-each>
  </section>
  <section id="inset">
    <list appearance="inset-grouped"/>
    <header height="60" width="50%" align="top leading"><box/></header>
    <footer><box height="18"/></footer>
    <decoration insets="4"><box/></decoration>
    <for-each in="sizes" as="n"><row title="Row"/></for-each>
  </section>
  <section id="sidebar">
    <list appearance="sidebar"/>
    <for-each in="sizes" as="n"><row title="Row"/></for-each>
  </section>
  <section id="sized-header">
    <list/>
    <header height="40" width="100%-30"><box/></header>
    <for-each in="sizes" as="n"><row title="Row"/></for-each>
  </section>
</screen>
