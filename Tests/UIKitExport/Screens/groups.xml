<screen version="1" section-spacing="7.5">
  <data name="sizes" src="sizes.json"/>
  <section id="less-points">
    <compositional insets="4 16 6 9" group-spacing="5">
      <group width="100%-40" height="1/3w-7" edge-spacing="leading:flexible(0) top:3">
        <slot width="50%-11" height="100%-4" insets="1 2 3 4"/>
      </group>
    </compositional>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="as-many-as-fit">
    <compositional>
      <group height="12%h-5" spacing="9" insets="2 5">
        <slot width="25%-30" height="10%w"/><slot width="40" edge-spacing="leading:3 bottom:flexible(1)"/>
      </group>
    </compositional>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="nested">
    <compositional insets="0 10">
      <group height="60%w" spacing="flexible(6)" count="2">
        <group axis="vertical" width="50%-3" spacing="4" repeat="3"><slot width="100%-13" height="1/3-2"/></group>
      </group>
    </compositional>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="count-of-several">
    <compositional>
      <group height="70" count="3" spacing="7">
        <slot height="50%"/><slot height="80%" edge-spacing="trailing:5"/>
      </group>
    </compositional>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="repeat-of-several">
    <compositional>
      <group axis="vertical" height="auto(90)" repeat="3" spacing="2">
        <slot width="50%" height="auto(30)"/><slot height="20"/>
      </group>
    </compositional>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="uniform">
    <compositional>
      <group height="uniform(40)" repeat="3" spacing="4"><slot width="1/3" height="uniform(40)"/></group>
    </compositional>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="wrapping">
    <compositional>
      <group height="auto(30)" spacing="6"><slot width="auto(60)"/><slot width="30%-9" height="20"/></group>
    </compositional>
    <for-each in="sizes" as="n"><box width="{n.w}" height="{n.h}"/></for-each>
  </section>
  <section id="custom">
    <compositional insets="0 16">
      <group axis="custom" height="40%w" insets="5">
        <slot width="50%-4" insets="2"/><slot x="50%" y="6" width="1/3" height="100%-20"/>
      </group>
    </compositional>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="custom-inside">
    <compositional>
      <group height="90" spacing="8">
        <slot width="1/3"/>
        <group axis="custom" width="2/3"><slot width="60%" height="50%"/><slot x="100%-40" y="50%" width="40" height="40"/></group>
      </group>
    </compositional>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="continuous">
    <compositional scroll="continuous" insets="6 12" group-spacing="10">
      <group width="100%-60" height="20%h-9"><slot/></group>
    </compositional>
    <header width="100%-20" height="20"><box/></header>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="group-leading">
    <compositional scroll="group-leading" insets="6 12" group-spacing="10">
      <group width="100%-60" height="20%h-9"><slot/></group>
    </compositional>
    <header width="100%-20" height="20"><box/></header>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="paging">
    <compositional scroll="paging" insets="6 12" group-spacing="10">
      <group width="100%-60" height="20%h-9"><slot/></group>
    </compositional>
    <header width="100%-20" height="20"><box/></header>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="group-paging">
    <compositional scroll="group-paging" insets="6 12" group-spacing="10">
      <group width="100%-60" height="20%h-9"><slot/></group>
    </compositional>
    <header width="100%-20" height="20"><box/></header>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
  <section id="group-paging-centered">
    <compositional scroll="group-paging-centered" insets="6 12" group-spacing="10">
      <group width="100%-60" height="20%h-9"><slot/></group>
    </compositional>
    <header width="100%-20" height="20"><box/></header>
    <for-each in="sizes" as="n"><box/></for-each>
  </section>
</screen>
