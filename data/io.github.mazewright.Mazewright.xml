<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazewright-level">
    <comment>Mazewright level</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.maze"/>
    <magic priority="60">
      <match type="string" offset="0:3" value="mazewright "/>
    </magic>
  </mime-type>
</mime-info>
