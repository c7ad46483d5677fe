<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sarrus">
    <file>advice-bar.ui</file>
    <file>article-dialog.ui</file>
    <file>article-row.ui</file>
    <file>board-panel.ui</file>
    <file>board-tools.ui</file>
    <file>comment-card.ui</file>
    <file>document-bar.ui</file>
    <file>explore-page.ui</file>
    <file>gallery-card.ui</file>
    <file>game-panel.ui</file>
    <file>games-dialog.ui</file>
    <file>info-dialog.ui</file>
    <file>manual-window.ui</file>
    <file>map-controls.ui</file>
    <file>map-page.ui</file>
    <file>map-questions.ui</file>
    <file>map-sheet.ui</file>
    <file>moves-panel.ui</file>
    <file>picture-dialog.ui</file>
    <file>play-card.ui</file>
    <file>play-dialog.ui</file>
    <file>preferences.ui</file>
    <file>problem-bar.ui</file>
    <file>report-controls.ui</file>
    <file>report-viewer.ui</file>
    <file>report-output.ui</file>
    <file>report-page.ui</file>
    <file>review-card.ui</file>
    <file>rules-panel.ui</file>
    <file>rules-card.ui</file>
    <file>samples-shelf.ui</file>
    <file>setup-dialog.ui</file>
    <file>solver-status.ui</file>
    <file>strategy-page.ui</file>
    <file>strategy-result.ui</file>
    <file>strategy-terms.ui</file>
    <file>why-card.ui</file>
    <file>window-header.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/@APP_ID@.svg">icons/sarrus.svg</file>
    <file alias="icons/scalable/apps/@APP_ID@-symbolic.svg">icons/sarrus-symbolic.svg</file>
  </gresource>
</gresources>
