<?xml-model href="../../sectional.xsd"?>
<screen version="1">
  <theme>
    <color name="open" light="#1a7f37" dark="#3fb950"/>
    <color name="closed" light="#8250df" dark="#b892ff"/>
  </theme>

  <template name="notice" help="A centred symbol, title and explanation, with any buttons under them.">
    <param name="icon"/>
    <param name="title"/>
    <param name="detail" default=""/>
    <vstack padding="48 32" spacing="8" align="center">
      <icon name="{icon}" size="44" color="secondary-label" margin="bottom:4"/>
      <text style="title3 semibold" align="center">{title}</text>
      <text if="detail" style="subheadline" color="secondary-label" align="center">{detail}</text>
      <children/>
    </vstack>
  </template>

  <template name="issue-labels" help="An issue's labels, each in its own colour.">
    <param name="of"/>
    <hstack if="of" wrap="true" spacing="6" line-spacing="6">
      <for-each in="of" as="label">
        <text style="caption1 semibold" padding="2 8" corner-radius="10" background="#{label.color}"
              color="{contrasting('#' + label.color)}">{label.name}</text>
      </for-each>
    </hstack>
  </template>

  <template name="post" help="What someone has written, under their name.">
    <param name="of"/>
    <vstack padding="14 16" spacing="10">
      <hstack spacing="8" column-from="ax1">
        <text unless="env.large-text" width="28" height="28" corner-radius="14" align="center" color="white"
              style="footnote semibold up-to:l" background="{['#0b66c3', '#8250df', '#b3541e', '#1a7f37'][abs(of.user.id) % 4]}">
          {of.user.login|initial}
        </text>
        <text style="subheadline semibold" grow="1">{of.user.login}</text>
        <text style="footnote" color="secondary-label">{of.created_at|relative}</text>
      </hstack>
      <text if="of.body" format="markdown" selectable="true">{of.body}</text>
      <text unless="of.body" style="body italic" color="secondary-label">No description.</text>
    </vstack>
  </template>
</screen>
