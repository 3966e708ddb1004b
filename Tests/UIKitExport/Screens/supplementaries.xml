<screen version="1">
  <data name="sizes" src="sizes.json"/>
  <section id="pinned">
    <compositional insets="8 16">
      <group height="50" count="2" spacing="8"><slot/></group>
    </compositional>
    <header pinned="true"><box height="28"/></header>
    <footer pinned="true" height="20"><box/></footer>
    <decoration insets="2 4 -6 8"><box/></decoration>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="corners">
    <compositional insets="8 16">
      <group height="50" count="2" spacing="8"><slot/></group>
    </compositional>
    <header width="50%-10" height="30" align="top trailing" offset="-10% 4"><box/></header>
    <footer width="auto(60)" align="bottom leading" offset="3 -2" extends-boundary="false"><box width="80" height="12"/></footer>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="sides">
    <compositional insets="8 16">
      <group height="50" count="2" spacing="8"><slot/></group>
    </compositional>
    <header width="12" height="40" align="leading"><box/></header>
    <footer width="12" height="5%w" align="center"><box/></footer>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="badges">
    <compositional insets="8 16">
      <group height="30%w" count="2" spacing="8" insets="3">
        <slot insets="4">
          <badge name="dot" offset="50% -50%"><box/></badge>
          <badge name="bar" width="100%-12" height="25%" anchor="bottom" self-anchor="top" offset="4 -50%"><box/></badge>
        </slot>
        <badge name="corner" width="10%" anchor="leading" offset="-5 2"><box/></badge>
      </group>
    </compositional>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="one-name">
    <compositional>
      <group height="50">
        <slot width="50%"><badge anchor="top leading"><box/></badge></slot>
        <slot width="50%"><badge anchor="center"><box/></badge></slot>
      </group>
    </compositional>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
</screen>
