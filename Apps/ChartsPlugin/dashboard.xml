<screen version="1" title="Dashboard">
  <state name="mood" value="3"/>
  <state name="move" value="0.5"/>
  <bar-chart id="steps" title="Steps this week" values="6200 9100 4300 12000" color="orange"/>
  <section id="goals">
    <stairs step="24"/>
    <meter id="move" value="{move}" margin="8 16"/>
    <meter id="stand" value="0.5" color="blue" margin="8 16"/>
    <meter id="sleep" value="0.9" color="indigo" margin="8 16"/>
  </section>
  <section id="week">
    <list appearance="inset-grouped"/>
    <row id="rate" title="This week"><stars id="mood" bind="mood"/></row>
    <row id="verdict" title="You gave it {mood} of 5."/>
    <row id="walk" title="Log a walk"><on-tap><ease state="move" to="1" seconds="1"/></on-tap></row>
  </section>
</screen>
