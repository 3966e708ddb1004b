<?xml-model href="sectional.xsd"?>
<screen version="1" title="Settings">
  <include src="shared/theme.xml"/>
  <state name="airplane" value="false"/>
  <state name="wifi" value="true"/>
  <state name="network" value="Home"/>
  <state name="previews" value="true"/>

  <page-title text="Settings"/>
  <section id="connections">
    <list appearance="inset-grouped"/>
    <header><text>Connections</text></header>
    <row id="airplane" title="Airplane Mode" icon="airplane" icon-background="orange" accessory="switch" on="{airplane}">
      <on-tap><toggle state="airplane"/></on-tap>
    </row>
    <row id="wifi" title="Wi-Fi" icon="wifi" icon-background="blue" accessory="switch" on="{wifi}">
      <on-tap><toggle state="wifi"/></on-tap>
    </row>
    <row id="networks" if="wifi" title="Network" value="{network}" icon="router" icon-background="indigo" accessory="disclosure">
      <on-tap><open src="networks.xml"/></on-tap>
    </row>
    <row id="mobile" unless="airplane" title="Mobile Data" value="2.4 GB" icon="cell_tower" icon-background="green"/>
  </section>
  <section id="alerts">
    <list appearance="inset-grouped"/>
    <header><text>Alerts</text></header>
    <row id="sounds" title="Sounds" icon="speaker.wave.2" icon-background="pink" accessory="switch" on="true"/>
    <row id="previews" title="Previews" subtitle="On the lock screen" icon="bell.fill" icon-background="red"
         accessory="switch" on="{previews}">
      <on-tap><toggle state="previews"/></on-tap>
    </row>
    <footer if="previews"><text>Anyone holding your phone can read the first line of a message.</text></footer>
  </section>
  <section id="about">
    <list appearance="inset-grouped"/>
    <header><text>About</text></header>
    <row id="version" title="Version" value="4.2" icon="info.circle" icon-background="gray"/>
    <row id="sign-out" title="Sign Out" color="red"><on-tap><send event="sign-out"/></on-tap></row>
  </section>
</screen>
