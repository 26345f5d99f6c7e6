<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.enteron.Enteron</id>
  <name>Enteron</name>
  <summary>Read capsule endoscopy and triage polyps</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      Enteron opens capsule videos, DICOM and colonoscopy stills, suggests lesions and polyp diagnoses with models that
      run on this computer, and writes the report. It is for research and teaching, and is not a certified medical device.
    </p>
  </description>
  <launchable type="desktop-id">enteron.desktop</launchable>
  <provides>
    <binary>enteron</binary>
    <mediatype>application/x-enteron-bundle</mediatype>
    <mediatype>application/dicom</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-05"/>
  </releases>
</component>
