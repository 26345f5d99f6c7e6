# Other people's readers and writers of the formats that Enteron opens and writes. `./dev test` creates it outside the
# checkout.
name: enteron-checkers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13.*
  - pycocotools=2.*
  - pydicom=3.*
  - pillow
  - qpdf=12.*
  - ffmpeg=9.*=gpl*
  - pip
  - pip:
      - fhir.resources==8.*
      - pyjpegls
      - pylibjpeg[libjpeg]
