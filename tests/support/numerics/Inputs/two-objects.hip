#include "hipify_half/convert.h"
#include "hipify_half/fp8.h"

__host__ __device__ int NAME(__half H, __half2 Pair, __hip_bfloat16 B) {
  const hipify_half::fp8_e4m3 Small(__hmax(B, B));
  return __half2int_rz(H) + __heq2_mask(Pair, Pair) + (H <= H) + Small.__x +
         hipify_half::convert<int>(B) +
         hipify_half::cvt_float_to_fp8(1, hipify_half::no_saturation, hipify_half::format_e5m2);
}
