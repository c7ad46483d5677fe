<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sarrus/samples">
    <file>en/10-kvant-article.sgf</file>
    <file>ru/10-kvant-article.sgf</file>
  </gresource>
</gresources>
