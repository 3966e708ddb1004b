<?xml-model href="../sectional.xsd"?>
<screen version="1">
  <let name="categories" value="{record(
    groceries: record(title: 'Groceries', icon: 'shopping_basket', color: 'green'),
    dining: record(title: 'Eating Out', icon: 'restaurant', color: 'orange'),
    transport: record(title: 'Transport', icon: 'directions_transit', color: 'blue'),
    home: record(title: 'Home', icon: 'home', color: 'indigo'),
    leisure: record(title: 'Leisure', icon: 'local_activity', color: 'pink'),
    other: record(title: 'Other', icon: 'receipt_long', color: 'gray'))}"/>
  <let name="category-ids" value="{['groceries', 'dining', 'transport', 'home', 'leisure', 'other']}"/>
</screen>
