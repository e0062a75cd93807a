<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.lacquer.Lacquer</id>
  <name>Lacquer</name>
  <summary>Edit Quake 3 materials and see them as the game draws them</summary>
  <!-- AppStream requires this. It covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Lacquer is an editor for the materials of Quake 3 and the games that are built on its engine. It draws the
      engine's own pixels as you type, on a shape or in your own level.
    </p>
    <ul>
      <li>Says why every value is what it is</li>
      <li>Finds each mistake on its line, and says what the game will do about it</li>
      <li>Packs a level with exactly the files that it needs</li>
      <li>Converts scripts to an explicit format that any engine can load</li>
    </ul>
  </description>
  <launchable type="desktop-id">local.lacquer.Lacquer.desktop</launchable>
  <provides>
    <binary>lacquer</binary>
    <binary>lacquer-cli</binary>
    <mediatype>text/x-quake3-shader</mediatype>
    <mediatype>text/x-lacquer-material</mediatype>
    <mediatype>application/x-quake3-pk3</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
