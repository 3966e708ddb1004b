<?xml-model href="../sectional.xsd"?>
<screen version="1" title="Basket">
  <state name="cart" value="{[]}"/>
  <let name="total" value="{sum(line.price * line.qty for line in cart)}"/>

  <navigation-bar large-title="true"/>
  <section id="lines">
    <list appearance="inset-grouped"/>
    <for-each in="cart" as="line">
      <row id="{line.id}" title="{line.name}" subtitle="{line.size} · {line.qty} × {line.price|currency:EUR}">
        <stepper id="{line.id}-qty" bind="line.qty" min="1" max="99"/>
        <row-action title="Remove" icon="delete" destructive="true" full-swipe="true">
          <remove state="line"/>
          <toast text="Removed {line.name}" button="Undo"><append state="cart" value="{line}" at="{loop.index}"/></toast>
        </row-action>
        <menu-item title="Remove" icon="delete" destructive="true">
          <remove state="line"/>
          <toast text="Removed {line.name}" button="Undo"><append state="cart" value="{line}" at="{loop.index}"/></toast>
        </menu-item>
      </row>
    </for-each>
    <when-empty><text id="empty">Your basket is empty.</text></when-empty>
  </section>

  <bar id="pay" edge="bottom" background="material" if="cart">
    <button id="checkout" style="filled" margin="8 16">
      Check out · {total|currency:EUR}
      <on-tap><open src="checkout.xml" as="sheet"/></on-tap>
    </button>
  </bar>
</screen>
