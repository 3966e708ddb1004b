<screen version="1">
  <data name="sizes" src="sizes.json"/>
  <section id="fixed">
    <flow item-width="100" item-height="60" insets="8 16 4 9"/>
    <header><box height="28"/></header>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="fractional">
    <flow item-width="30%-3" item-height="44.25" item-spacing="7.1"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="one-or-two">
    <flow item-width="340" item-height="20"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="leading">
    <flow item-width="70" align="leading"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="columns">
    <flow columns="3" item-spacing="7" insets="5 9"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="stretched">
    <flow columns="3" stretch="true"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="one-column">
    <flow columns="1" aspect-ratio="16/3" insets="0 7.25"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="least-width">
    <flow min-column-width="110" aspect-ratio="3/2" item-spacing="2"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="no-gaps">
    <flow min-column-width="77.7" item-height="30" item-spacing="0" line-spacing="0"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="ratio">
    <flow item-height="40" aspect-ratio="2"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="full">
    <flow item-width="100%" insets="3 16"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="centred">
    <flow item-width="100%-40"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="trailing">
    <flow item-width="75%" align="trailing"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="tags">
    <flow align="leading" item-spacing="6" insets="8 16"/>
    <header><box height="28"/></header>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="even-tags">
    <flow align="leading" item-height="uniform(30)"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <shelf id="shelf" title="Shelf" item-width="50%-24"><box height="40"/><box height="70"/><box/></shelf>
</screen>
