<screen version="1" title="Dashboard">
  <bar-chart id="steps" title="Steps this week" values="6200 9100 4300 12000" color="orange"/>
  <section id="goals">
    <stairs step="24"/>
    <meter id="move" value="0.8" margin="8 16"/>
    <meter id="stand" value="0.5" color="blue" margin="8 16"/>
    <meter id="sleep" value="0.9" color="indigo" margin="8 16"/>
  </section>
</screen>
