<?xml-model href="sectional.xsd"?>
<screen version="1" title="Catalogue">
  <include src="shared/theme.xml"/>
  <state name="search" value=""/>
  <data name="products" src="data/catalogue.sqlite" key="id" order-by="cents"
    query="SELECT * FROM products WHERE instr(lower(name), lower(trim(:search)))"/>

  <page-title text="Catalogue"/>
  <section id="search"><search-field id="search" bind="search" margin="0 16 8 16"/></section>
  <section id="products">
    <list header-top-padding="0"/>
    <header><text id="count">{products|count|number} {(products|count) == 1 ? 'product' : 'products'}</text></header>
    <for-each in="products" as="p">
      <row id="{p.id}" title="{p.name}" value="{p.cents / 100|currency:EUR}" swatch="{p.color}"/>
    </for-each>
    <when-empty><text>Nothing matches.</text></when-empty>
  </section>
</screen>
