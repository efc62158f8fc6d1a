# What `hipify-half-harvest cccl` and `pytorch` compare. src/harvest/Recipe.h explains the fields.
namespaces:
  # ROCm's public headers are read more widely, so that a name counts as missing only if none of them has it.
  - {cuda: cub, hip: hipcub, cuda_headers: cub/cub\.cuh, hip_headers: 'hipcub/((agent|block|device|grid|iterator|thread|warp)/)?[^/]*\.hpp'}
  - {cuda: thrust, hip: thrust, cuda_headers: 'thrust/(iterator/)?[^/]*\.h', hip_headers: 'thrust/((iterator|type_traits)/)?[^/]*\.h'}
pytorch_folders: [ATen/cuda, ATen/native/cuda, c10/cuda]
