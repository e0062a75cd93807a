<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-quake3-shader">
    <comment>Quake 3 material script</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.shader"/>
  </mime-type>
  <mime-type type="text/x-lacquer-material">
    <comment>Lacquer explicit materials</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.material.toml" weight="60"/>
  </mime-type>
  <mime-type type="application/x-quake3-pk3">
    <comment>Quake 3 game archive</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.pk3"/>
  </mime-type>
</mime-info>
