# Everything that builds, checks and runs Enteron. `./dev` creates it outside the checkout and
# swaps the LibTorch line for the CUDA build where an NVIDIA driver is present.
name: enteron
channels:
  - conda-forge
  - nodefaults
dependencies:
  # The newest LibTorch with a CUDA build, and the newest OpenCV and LGPL FFmpeg that install beside it.
  - libtorch=2.10.*=cpu_mkl*
  - libopencv=4.13.*=headless*
  # The GPL build could not be shipped beside MKL and CUDA.
  - ffmpeg=8.1.*=lgpl*
  - qt6-main=6.12.*
  - libsqlite
  - onednn=3.*=omp*
  - dcmtk=3.7.*
  - libfaiss=1.*=*cpu*
  - cli11=2.*
  - nlohmann_json=3.12.*
  - xxhash=0.8.*
  - zlib
  - openssl=3.*
  - libgl-devel
  - fonts-conda-forge
  # Toolchain
  - gxx=16.*
  - cmake=4.4.*
  - ninja
  - ccache
  - mold
  - pkg-config
  # Checks
  - clang-tools=22.*
  - clang-22
  - poppler
  - ruff
  - mypy
