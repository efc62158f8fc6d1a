// PTX's `cvt`.

#ifndef HIPIFY_HALF_PTX_CONVERT_H
#define HIPIFY_HALF_PTX_CONVERT_H

#include "../detail/ptx/call.h"
#include "../detail/ptx/convert.h"

#ifdef __HIP__
namespace hipify_half::ptx {

template <class F, class... Regs>
__device__ __forceinline__ reg any_cvt(Regs... sources) {
  if constexpr (F::has("tf32"))
    return op_cvt_tf32<F>(sources...);
  else
    return op_cvt<F>(sources...);
}

HIPIFY_HALF_PTX_INSTRUCTION(cvt, any_cvt)
HIPIFY_HALF_PTX_INSTRUCTION(cvt_pack, op_cvt_pack)

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_PTX_CONVERT_H
