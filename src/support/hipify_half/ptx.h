// All of ptx/ but the matrix instructions, and the spelling of inline PTX in
// the ports of releases 0.1 and 0.2:
//
//   run([](auto *r_) { r_[0] = HIPIFY_HALF_PTX(op_mov, "b32")(r_[1]); },
//       out(a), in(b));

#ifndef HIPIFY_HALF_PTX_H
#define HIPIFY_HALF_PTX_H

#include "ptx/atomic.h"
#include "ptx/barriers.h"
#include "ptx/bits.h"
#include "ptx/compare.h"
#include "ptx/convert.h"
#include "ptx/threads.h"

#ifdef __HIP__

#define HIPIFY_HALF_PTX_WORD(modifiers, n)                                     \
  ::hipify_half::ptx::word_at(modifiers, n)

/// The function for an instruction with up to seven dot-separated modifiers.
#define HIPIFY_HALF_PTX(function, modifiers)                                   \
  ::hipify_half::ptx::function<::hipify_half::ptx::form<                       \
      HIPIFY_HALF_PTX_WORD(modifiers, 0), HIPIFY_HALF_PTX_WORD(modifiers, 1),  \
      HIPIFY_HALF_PTX_WORD(modifiers, 2), HIPIFY_HALF_PTX_WORD(modifiers, 3),  \
      HIPIFY_HALF_PTX_WORD(modifiers, 4), HIPIFY_HALF_PTX_WORD(modifiers, 5),  \
      HIPIFY_HALF_PTX_WORD(modifiers, 6)>>

namespace hipify_half::ptx {

template <class T>
__device__ __forceinline__ value in(HIPIFY_HALF_MAYBE_UNSET T operand) {
  return {ptx::to_bits(operand)};
}

template <class T> __device__ __forceinline__ reg argument(const outputs<T> &) {
  return 0;
}

__device__ __forceinline__ void write_back(const value &, const reg *) {}
template <class T>
__device__ __forceinline__ void write_back(const outputs<T> &operand,
                                           const reg *result) {
  operand.operands.store(result);
}

/// Reads every operand, runs `body` on the registers, and writes the outputs.
template <class Body, class... Operands>
__device__ __forceinline__ void run(Body body, Operands... operands) {
  reg registers[] = {ptx::argument(operands)..., 0};
  [[clang::always_inline]] body(registers);
  [[maybe_unused]] const reg *next = registers;
  (ptx::write_back(operands, next++), ...);
}

} // namespace hipify_half::ptx
#endif // __HIP__
#endif // HIPIFY_HALF_PTX_H
