# What `hipify-half-harvest cccl`, `pytorch` and `libcudacxx` compare. src/harvest/Recipe.h explains the fields.
namespaces:
  # ROCm's public headers are read more widely, so that a name counts as missing only if none of them has it.
  - {cuda: cub, hip: hipcub, cuda_headers: cub/cub\.cuh, hip_headers: 'hipcub/((agent|block|device|grid|iterator|thread|warp)/)?[^/]*\.hpp'}
  - {cuda: thrust, hip: thrust, cuda_headers: 'thrust/(iterator/)?[^/]*\.h', hip_headers: 'thrust/((iterator|type_traits)/)?[^/]*\.h'}
pytorch_folders: [ATen/cuda, ATen/native/cuda, c10/cuda]
libcudacxx:
  headers: [algorithm, cassert, cfloat, climits, cmath, complex, cstddef, cstdint, cstdlib, cstring, functional,
            initializer_list, iterator, limits, memory, numeric, optional, ratio, tuple, type_traits, utility]
  ignored:
    # The support headers define these in place of the standard's.
    - (array|span|dynamic_extent|complex|polar|numeric_limits|apply|swap|exchange|to_array|bit_cast|popcount)
    - (has_single_bit|bit_(width|floor|ceil)|count[lr]_(zero|one)|rot[lr])
    - is_(integral|arithmetic|fundamental|scalar|signed|unsigned|compound)(_v)?
    # libcu++ only declares these, or not every standard library has kept them.
    - (.*(stream|string|buf|buffer|off)|w?ios(_base)?|basic_ios|char_traits|vector|terminate)
    - (is_literal_type(_v)?|(un|bin)ary_function)
  before_cxx20: [result_of, result_of_t]
