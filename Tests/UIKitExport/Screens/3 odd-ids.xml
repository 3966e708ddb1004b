<screen version="1">
  <section id="class">
    <compositional><group height="30"><slot><badge name="class"><box/></badge></slot></group></compositional>
    <decoration><box/></decoration><box/>
  </section>
  <section id="2024">
    <compositional><group height="30"><slot><badge name="2024"><box/></badge></slot></group></compositional>
    <decoration><box/></decoration><box/>
  </section>
  <section id="a-b">
    <compositional><group height="30"><slot><badge name="a-b"><box/></badge></slot></group></compositional>
    <decoration><box/></decoration><box/>
  </section>
  <section id="a b">
    <compositional><group height="30"><slot><badge name="a b"><box/></badge></slot></group></compositional>
    <decoration><box/></decoration><box/>
  </section>
  <section id="aB">
    <compositional><group height="30"><slot><badge name="aB"><box/></badge></slot></group></compositional>
    <decoration><box/></decoration><box/>
  </section>
  <section id="">
    <compositional><group height="30"><slot><badge name="init"><box/></badge></slot></group></compositional>
    <decoration><box/></decoration><box/>
  </section>
  <section id="say &quot;hi&quot; \(1) */ &#10;// x">
    <compositional><group height="30"><slot><badge name="say &quot;hi&quot; \(1) */ &#10;// x"><box/></badge></slot></group></compositional>
    <decoration><box/></decoration><box/>
  </section>
  <section id="日本語">
    <compositional><group height="30"><slot><badge name="日本語"><box/></badge></slot></group></compositional>
    <decoration><box/></decoration><box/>
  </section>
  <section id="🎨">
    <compositional><group height="30"><slot><badge name="🎨"><box/></badge></slot></group></compositional>
    <decoration><box/></decoration><box/>
  </section>
  <section id="e&#x301;t&#xE9;&#x202E;">
    <compositional><group height="30"><slot><badge name="e&#x301;t&#xE9;&#x202E;"><box/></badge></slot></group></compositional>
    <decoration><box/></decoration><box/>
  </section>
  <section id="&#x301;&quot;&#x301;">
    <compositional><group height="30"><slot><badge name="&#x301;&quot;&#x301;"><box/></badge></slot></group></compositional>
    <decoration><box/></decoration><box/>
  </section>
  <section id="İß">
    <compositional><group height="30"><slot><badge name="İß"><box/></badge></slot></group></compositional>
    <decoration><box/></decoration><box/>
  </section>
  <section id="٣">
    <compositional><group height="30"><slot><badge name="٣"><box/></badge></slot></group></compositional>
    <decoration><box/></decoration><box/>
  </section>
  <section id="Layout">
    <compositional><group height="30"><slot><badge name="Layout"><box/></badge></slot></group></compositional>
    <decoration><box/></decoration><box/>
  </section>
  <section><box/></section>
  <section id="class"><box/></section>
</screen>
