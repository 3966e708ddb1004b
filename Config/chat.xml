<?xml-model href="sectional.xsd"?>
<screen version="1" title="Ridge Walk" anchor="end">
  <include src="shared/theme.xml"/>
  <data name="messages" src="data/chat.json"/>
  <state name="chat" value="{messages}"/>
  <state name="draft" value=""/>
  <state name="older" value="data/chat-older-1.json"/>
  <state name="page"/>
  <state name="load"/>
  <let name="outgoing" value="{record(id: max(0, max(m.id for m in chat)) + 1, mine: true, text: trim(draft))}"/>

  <on-near-start>
    <fetch src="{older}" into="page" status="load"/>
    <append state="chat" value="{page.messages}" each="true" at="start"/>
    <set state="older" value="{page.next}"/>
  </on-near-start>

  <navigation-bar>
    <button id="call" icon="videocam" accessibility-label="Video call"><on-tap><send event="call"/></on-tap></button>
  </navigation-bar>

  <section id="messages">
    <flow item-width="100%" line-spacing="6" insets="8 {theme.gutter} 16 {theme.gutter}"/>
    <header>
      <text style="caption1 medium" color="secondary-label" align="center" padding="12 16 4 16">
        {load.loading ? 'Loading…' : (chat.0.sent|date) + ' at ' + (chat.0.sent|time)}
      </text>
    </header>
    <for-each in="chat" as="message">
      <image if="message.photo" id="{message.id}" src="{message.photo}" width="240" align-self="leading"
             corner-radius="20 20 20 6" accessibility-label="Photo"/>
      <choose on="message.mine" if="message.text">
        <case value="true">
          <text id="{message.id}" max-width="78%" align-self="trailing" padding="9 14" color="white"
                background="{theme.brand}" corner-radius="20 20 6 20">{message.text}</text>
        </case>
        <otherwise>
          <text id="{message.id}" max-width="78%" align-self="leading" padding="9 14" background="fill"
                corner-radius="20 20 20 6" format="html">{message.text}</text>
        </otherwise>
      </choose>
    </for-each>
  </section>

  <bar id="composer" edge="bottom" background="material">
    <hstack padding="6 {theme.gutter} 6 8" spacing="4" align="bottom">
      <text-field id="draft" bind="draft" placeholder="Message" lines="4" grow="1" margin="4 0" corner-radius="18">
        <on-submit if="outgoing.text">
          <append state="chat" value="{outgoing}"/>
          <set state="draft" value=""/>
        </on-submit>
      </text-field>
      <button id="send" icon="arrow_circle_up" disabled="{not outgoing.text}" accessibility-label="Send">
        <on-tap>
          <append state="chat" value="{outgoing}"/>
          <set state="draft" value=""/>
        </on-tap>
      </button>
    </hstack>
  </bar>
</screen>
