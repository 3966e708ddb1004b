<?xml-model href="../sectional.xsd"?>
<!-- One post of a feed, whole. -->
<screen version="1">
  <state name="post" scope="page"/>
  <let name="body" value="{post['content:encoded'] ? post['content:encoded'].0
    : post.content ? post.content.0
    : post.description ? post.description.0
    : post.summary ? post.summary.0 : ''}"/>

  <on-link><open-url href="{value}"/></on-link>

  <navigation-bar/>
  <section id="post" if="post">
    <vstack id="article" padding="8 16 32 16" spacing="16" max-width="700" align-self="center">
      <text if="post.title" style="title2 bold" selectable="true"
        format="{post.title.0['@type'] == 'html' or post.title.0 contains '&lt;/' ? 'html' : 'plain'}">{post.title.0}</text>
      <text if="body" format="{body['@type'] == 'text' ? 'plain' : 'html'}" selectable="true">{body}</text>
    </vstack>
  </section>
</screen>
