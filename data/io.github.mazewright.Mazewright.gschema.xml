<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="mazewright">
  <schema id="io.github.mazewright.Mazewright" path="/io/github/mazewright/Mazewright/">
    <key name="window-size" type="(ii)">
      <default>(1200, 800)</default>
      <summary>Width and height of a new window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximized</summary>
    </key>
    <key name="show-welcome" type="b">
      <default>true</default>
      <summary>Show the ways to begin above an empty level</summary>
    </key>
    <key name="show-bfs" type="b">
      <default>false</default>
      <summary>Show the BFS overlay</summary>
    </key>
    <key name="show-dfs" type="b">
      <default>false</default>
      <summary>Show the DFS overlay</summary>
    </key>
    <key name="show-grid" type="b">
      <default>true</default>
      <summary>Show grid lines</summary>
    </key>
    <key name="show-panel" type="b">
      <default>true</default>
      <summary>Difficulty panel</summary>
    </key>
    <key name="show-heat" type="b">
      <default>false</default>
      <summary>Where time is lost</summary>
    </key>
    <key name="show-tour" type="b">
      <default>false</default>
      <summary>The tour</summary>
    </key>
    <key name="show-chokepoints" type="b">
      <default>false</default>
      <summary>Chokepoints</summary>
    </key>
    <key name="show-branches" type="b">
      <default>false</default>
      <summary>Dead-end branches</summary>
    </key>
    <key name="show-sealed" type="b">
      <default>false</default>
      <summary>Sealed-off floor</summary>
    </key>
    <key name="show-stuck-walk" type="b">
      <default>false</default>
      <summary>The walk on which a player gets stuck</summary>
    </key>
    <key name="show-deaths" type="b">
      <default>false</default>
      <summary>Where bots die</summary>
    </key>
    <key name="show-art" type="b">
      <default>true</default>
      <summary>Show a game’s map in its own tiles</summary>
    </key>
    <key name="fog" type="b">
      <default>false</default>
      <summary>Play in fog</summary>
    </key>
  </schema>
</schemalist>
