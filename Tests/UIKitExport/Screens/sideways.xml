<screen version="1" axis="horizontal" section-spacing="12" insets="6 20 10 8">
  <data name="sizes" src="sizes.json"/>
  <section id="column">
    <header><box width="28"/></header>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="groups">
    <compositional insets="4 8 12 16" group-spacing="6">
      <group axis="vertical" width="40%-10" height="100%-30" spacing="5"><slot height="25%-8"/></group>
    </compositional>
    <footer width="20" height="100%-50" pinned="true"><box/></footer>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="carousel">
    <compositional scroll="continuous" insets="4 8 12 16">
      <group width="50%-20" height="30%-5"><slot/></group>
    </compositional>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="fixed">
    <flow item-width="90" item-height="70" insets="8 12 3 5"/>
    <header><box width="28"/></header>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="rows">
    <flow columns="3" aspect-ratio="2/3"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="measured">
    <flow columns="4"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="tags">
    <flow align="leading"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="full">
    <flow item-height="100%-40"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
</screen>
