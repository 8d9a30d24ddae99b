<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$identifier</id>
  <name>$name</name>
  <summary$language>$summary</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>$publisher</developer_name>
  <description>
    <p$language>$description</p>
  </description>
  <url type="homepage">$homepage</url>
  <launchable type="desktop-id">beltminer.desktop</launchable>
  <provides>
    <binary>beltminer</binary>
    <mediatype>$media_type</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
