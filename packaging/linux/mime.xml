<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$media_type">
    <comment$language>$file_type</comment>
    <sub-class-of type="application/json"/>
    <icon name="beltminer"/>
    <glob pattern="*.beltminer"/>
  </mime-type>
</mime-info>
