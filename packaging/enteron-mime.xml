<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-enteron-bundle">
    <comment>Enteron study bundle</comment>
    <icon name="enteron"/>
    <magic priority="50"><match type="string" offset="0" value="Enteron bundle "/></magic>
    <glob pattern="*.enteron"/>
  </mime-type>
</mime-info>
