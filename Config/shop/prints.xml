<?xml-model href="../sectional.xsd"?>
<screen version="1" title="Prints">
  <state name="prints" value="{[]}"/>
  <state name="cart" value="{[]}"/>
  <state name="tab" value="shop"/>
  <state name="order" value="name"/>
  <state name="chosen"/>

  <navigation-bar large-title="true">
    <button id="sort" icon="sort" accessibility-label="Sort">
      <menu-item title="By name"><set state="order" value="name"/></menu-item>
      <menu-item title="By price"><set state="order" value="price"/></menu-item>
    </button>
  </navigation-bar>

  <section id="prints">
    <flow min-column-width="{env.large-text ? 280 : 160}" item-spacing="16" line-spacing="16" insets="8 16 16 16"/>
    <for-each in="prints" as="p" sort-by="order == 'price' ? p.price : p.name">
      <vstack id="{p.id}" spacing="2">
        <image src="{p.image}" aspect-ratio="4/3" corner-radius="16" margin="bottom:6"/>
        <text style="subheadline semibold">{p.name}</text>
        <text style="footnote" color="secondary-label">{p.price|currency:EUR}</text>
        <on-tap>
          <open src="product.xml" as="sheet" with="{record(print: p)}" into="chosen"/>
          <for-each in="cart" as="line" where="line.id == chosen.id">
            <set state="chosen.qty" value="{chosen.qty + line.qty}"/>
            <remove state="line"/>
          </for-each>
          <append state="cart" value="{chosen}"/>
          <toast text="Added {p.name}" button="View"><set state="tab" value="basket"/></toast>
        </on-tap>
      </vstack>
    </for-each>
    <when-empty><text color="secondary-label" align="center" padding="32">There are no prints just now.</text></when-empty>
  </section>
</screen>
