<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/mazewright/Mazewright">
    <file>banner.ui</file>
    <file>death-scale.ui</file>
    <file>details-dialog.ui</file>
    <file>difficulty-panel.ui</file>
    <file>export-dialog.ui</file>
    <file>folder-panel.ui</file>
    <file>form.ui</file>
    <file>framing-form.ui</file>
    <file>gallery.ui</file>
    <file>game-dialog.ui</file>
    <file>ghosts-dialog.ui</file>
    <file>import-dialog.ui</file>
    <file>keep-list.ui</file>
    <file>legend-editor.ui</file>
    <file>level-row.ui</file>
    <file>new-dialog.ui</file>
    <file>options-bar.ui</file>
    <file>piece-chooser.ui</file>
    <file>pin-dialog.ui</file>
    <file>play-bar.ui</file>
    <file>playtest-panel.ui</file>
    <file>problem-list.ui</file>
    <file>problems-panel.ui</file>
    <file>recipe-form.ui</file>
    <file>record-panel.ui</file>
    <file>run-bar.ui</file>
    <file>resize-dialog.ui</file>
    <file>search-legend.ui</file>
    <file>style.css</file>
    <file>variants-dialog.ui</file>
    <file>verdict-bar.ui</file>
    <file>watch-bar.ui</file>
    <file>tile-dialog.ui</file>
    <file>variant-tile.ui</file>
    <file>rename-dialog.ui</file>
    <file>compare-dialog.ui</file>
    <file>welcome.ui</file>
    <file>window.ui</file>
    <file>examples/arcade.maze</file>
    <file>examples/cellar.maze</file>
    <file>examples/first-steps.maze</file>
    <file>examples/sealed-vault.maze</file>
    <file>examples/tunnels.maze</file>
    <file>examples/two-keys.maze</file>
  </gresource>
  <gresource prefix="/io/github/mazewright/Mazewright/icons/scalable/actions">
    <file alias="io.github.mazewright.Mazewright-symbolic.svg">icons/io.github.mazewright.Mazewright-symbolic.svg</file>
    <file alias="io.github.mazewright.Mazewright.svg">icons/io.github.mazewright.Mazewright.svg</file>
    <file alias="mw-crop-symbolic.svg">icons/mw-crop-symbolic.svg</file>
    <file alias="mw-end-symbolic.svg">icons/mw-end-symbolic.svg</file>
    <file alias="mw-eraser-symbolic.svg">icons/mw-eraser-symbolic.svg</file>
    <file alias="mw-fill-symbolic.svg">icons/mw-fill-symbolic.svg</file>
    <file alias="mw-incomplete-symbolic.svg">icons/mw-incomplete-symbolic.svg</file>
    <file alias="mw-invert-symbolic.svg">icons/mw-invert-symbolic.svg</file>
    <file alias="mw-line-symbolic.svg">icons/mw-line-symbolic.svg</file>
    <file alias="mw-lock-symbolic.svg">icons/mw-lock-symbolic.svg</file>
    <file alias="mw-piece-symbolic.svg">icons/mw-piece-symbolic.svg</file>
    <file alias="mw-pin-symbolic.svg">icons/mw-pin-symbolic.svg</file>
    <file alias="mw-rectangle-symbolic.svg">icons/mw-rectangle-symbolic.svg</file>
    <file alias="mw-select-symbolic.svg">icons/mw-select-symbolic.svg</file>
    <file alias="mw-solvable-symbolic.svg">icons/mw-solvable-symbolic.svg</file>
    <file alias="mw-start-symbolic.svg">icons/mw-start-symbolic.svg</file>
    <file alias="mw-treat-symbolic.svg">icons/mw-treat-symbolic.svg</file>
    <file alias="mw-unsolvable-symbolic.svg">icons/mw-unsolvable-symbolic.svg</file>
    <file alias="mw-wall-symbolic.svg">icons/mw-wall-symbolic.svg</file>
  </gresource>
</gresources>
