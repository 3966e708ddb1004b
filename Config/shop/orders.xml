<?xml-model href="../sectional.xsd"?>
<screen version="1" title="Orders">
  <state name="orders" value="{[]}"/>
  <let name="stages" value="{['Paid', 'Being printed', 'On its way', 'Delivered']}"/>

  <!-- A shop with a server would <reload> its orders here. -->
  <every seconds="5">
    <for-each in="orders" as="o" where="3 > o.stage"><set state="o.stage" value="{o.stage + 1}"/></for-each>
  </every>

  <navigation-bar large-title="true"/>
  <section id="placed">
    <list appearance="inset-grouped"/>
    <for-each in="orders" as="o">
      <row id="order-{o.id}" title="Order {o.id}" subtitle="{stages[o.stage]}" value="{o.total|currency:EUR}">
        <button id="more-{o.id}" icon="more_horiz" accessibility-label="More">
          <menu-item title="Copy number" icon="content_copy"><copy value="{o.id}"/><toast text="Copied"/></menu-item>
          <menu-item title="Write to us" icon="mail"><open-url href="mailto:shop@example.com?subject=Order%20{o.id}"/></menu-item>
        </button>
      </row>
    </for-each>
    <when-empty><text>You have no orders yet.</text></when-empty>
  </section>
</screen>
