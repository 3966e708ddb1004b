<screen version="1">
  <data name="sizes" src="sizes.json"/>
  <section id="widths">
    <flow columns="5" if="env.landscape"/>
    <flow columns="4" if="env.regular"/>
    <flow columns="2"/>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="traits">
    <list if="env.large-text"/>
    <flow columns="3" item-height="30" if="env.dark"/>
    <compositional>
      <group height="50" count="2" spacing="8"><slot/></group>
    </compositional>
    <header if="env.rtl"><box height="28"/></header>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
</screen>
