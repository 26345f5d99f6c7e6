# What the peer scripts need: the same LibTorch and OpenCV versions as the product's.
name: enteron-peers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - pytorch=2.10.*=cpu_mkl*
  - py-opencv=4.13.*
  - timm
  - safetensors
  - torchvision
  - umap-learn
  - time
