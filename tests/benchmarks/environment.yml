# What the peer scripts need: the same LibTorch and OpenCV versions as the product's, and the two runtimes as their
# makers build them.
name: enteron-peers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12.*
  - pytorch=2.10.*=cpu_mkl*
  - py-opencv=4.13.*
  - timm
  - safetensors
  - torchvision
  - umap-learn
  - time
  - pip
  - pip:
      - onnx
      - onnxruntime
      - openvino
      - nncf
