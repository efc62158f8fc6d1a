// PTX's tensor-core instructions.

#ifndef HIPIFY_HALF_PTX_MATRIX_H
#define HIPIFY_HALF_PTX_MATRIX_H

#include "../detail/ptx/quad_products.h"

#ifdef __HIP__
namespace hipify_half::ptx {

/// With `inout(...)` for C, the sums are D as well.
#define HIPIFY_HALF_PTX_PRODUCT(name, function)                                \
  HIPIFY_HALF_PTX_FUNCTION(name##_function, function)                          \
  template <auto Modifiers, class... D, unsigned A, unsigned B, unsigned C,    \
            class... Rest>                                                     \
  __device__ __forceinline__ void name(outputs<D...> d, const source(&a)[A],   \
                                       const source(&b)[B],                    \
                                       const source(&c)[C], Rest... rest) {    \
    perform<name##_function, Modifiers>(d, read_list(a), read_list(b),         \
                                        read_list(c), rest...);                \
  }                                                                            \
  template <auto Modifiers, unsigned A, unsigned B, class... C, class... Rest> \
  __device__ __forceinline__ void name(const source(&a)[A],                    \
                                       const source(&b)[B], updates<C...> c,   \
                                       Rest... rest) {                         \
    const outputs<C...> d = c;                                                 \
    perform<name##_function, Modifiers>(d, read_list(a), read_list(b),         \
                                        c.registers, rest...);                 \
  }
HIPIFY_HALF_PTX_PRODUCT(mma, op_mma)
HIPIFY_HALF_PTX_PRODUCT(mma_sp, op_mma_sparse)
HIPIFY_HALF_PTX_PRODUCT(mma_in_quads, op_mma_volta)

HIPIFY_HALF_PTX_INSTRUCTION(ldmatrix, op_ldmatrix)
HIPIFY_HALF_PTX_STORE(stmatrix, op_stmatrix)
HIPIFY_HALF_PTX_INSTRUCTION(movmatrix, op_movmatrix)

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_PTX_MATRIX_H
