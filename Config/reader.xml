<?xml-model href="sectional.xsd"?>
<!-- Reads RSS, Atom and RDF. To try another feed, pass it on the command line as the data named feed. -->
<screen version="1" title="{channel.title|default:Notices}">
  <include src="shared/theme.xml"/>
  <data name="feed" src="data/notices.rss" format="rss" status="load"/>
  <state name="read" value="{record()}"/>
  <on-refresh><reload data="feed"/></on-refresh>

  <!-- RSS has its items in a channel, RDF has them beside it, and Atom has entries. -->
  <let name="channel" value="{feed.channel ? feed.channel : feed}"/>
  <let name="posts" value="{feed.entry ? feed.entry : feed.item ? feed.item : channel.item ? channel.item : []}"/>

  <!-- Any field may be missing, and most have several names. -->
  <template name="post">
    <param name="post"/>
    <param name="is-read"/>
    <let name="body" value="{post['dc:description'] ? post['dc:description'].0
      : post.description ? post.description.0
      : post.summary ? post.summary.0
      : post['content:encoded'] ? post['content:encoded'].0
      : post.content ? post.content.0
      : post['media:group']['media:description'] ? post['media:group']['media:description'] : ''}"/>
    <let name="day" value="{post.pubDate ? post.pubDate.0 : post.published ? post.published.0 : post.updated ? post.updated.0 : post['dc:date'] ? post['dc:date'].0 : ''}"/>
    <let name="tags" value="{post.category.0['@term'] ? post.category.0['@term'] : post.category ? (post.category|join) : ''}"/>
    <let name="picture" value="{post.enclosure.0['@type'] contains 'image' and post.enclosure.0['@url'] ? post.enclosure.0['@url']
      : post['media:thumbnail'].0['@url'] ? post['media:thumbnail'].0['@url'] : ''}"/>
    <hstack spacing="12" padding="12 16" align="top">
      <vstack spacing="3" grow="1">
        <text if="post.title" style="{is-read ? 'body' : 'headline'}"
          format="{post.title.0['@type'] == 'html' or post.title.0 contains '&lt;/' or post.title.0 contains '&amp;#' ? 'html' : 'plain'}">{post.title.0}</text>
        <text if="body" style="subheadline" color="secondary-label" lines="4"
          format="{body['@type'] == 'text' ? 'plain' : 'html'}">{body}</text>
        <text if="day or tags" style="footnote" color="secondary-label">{date(day) ? (day|date) : day}{day and tags ? ' · ' : ''}{tags}</text>
      </vstack>
      <image if="picture and not env.large-text" src="{picture}" width="76" height="76" corner-radius="10"/>
    </hstack>
  </template>

  <navigation-bar large-title="true"/>
  <section id="problem" if="load.failed">
    <text id="error" color="secondary-label" padding="8 16">{load.error}</text>
    <button id="retry" style="gray" margin="8 16">Try Again<on-tap><reload data="feed"/></on-tap></button>
  </section>
  <section id="empty" if="not (posts or load.loading or load.failed)">
    <text id="nothing" color="secondary-label" padding="8 16">{channel.title ? 'This feed has no posts.' : 'This is not a feed.'}</text>
  </section>
  <section id="posts">
    <list/>
    <for-each in="posts" as="p"
      sort-by="date(p.pubDate ? p.pubDate.0 : p.published ? p.published.0 : p.updated ? p.updated.0 : p['dc:date'] ? p['dc:date'].0 : '') descending">
      <let name="key" value="{p.guid ? p.guid : p.id ? p.id : p['@rdf:about'] ? p['@rdf:about'] : loop.number}"/>
      <post id="{key}" post="{p}" is-read="{read[key]|default:false}">
        <on-tap><set state="read[key]" value="true"/><open src="reader/post.xml" with="{record(post: p)}"/></on-tap>
      </post>
    </for-each>
  </section>
</screen>
