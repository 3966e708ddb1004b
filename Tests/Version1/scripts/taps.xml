<script screen="../list.xml"><tap item="alerts"/><tap item="2"/><resize size="320x200"/></script>
