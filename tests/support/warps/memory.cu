// Cache hints, atomics and libcu++ give an H100's results.
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: %run-on-cpu %t/out.hip -Wall -Wextra -Werror | diff %S/Inputs/memory.h100 -

#include "record.h"
#include <cuda/atomic>
#include <cuda/cmath>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/limits>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

__device__ unsigned mine(unsigned Round = 0) { return scramble(threadRank() + 1024 * Round); }

__device__ uint4 Memory[64][16];

template <class T> __device__ void moveWithHints(Digest &D, unsigned Row) {
  const uint4 Random = make_uint4(mine(), mine(1), mine(2), mine(3));
  T Value;
  memcpy(static_cast<void *>(&Value), &Random, sizeof(T));
  T *Slots = reinterpret_cast<T *>(Memory[threadRank()] + Row * 4);
  __stwb(Slots, Value);
  __stcs(Slots + 1, Value);
  __stcg(Slots + 2, Value);
  __stwt(Slots + 3, Value);
  D.add(__ldca(Slots));
  D.add(__ldcs(Slots + 1));
  D.add(__ldcg(Slots + 2));
  D.add(__ldcv(Slots + 3));
  D.add(__ldlu(Slots + 1));
}

__device__ void cache_hints(Digest &D) {
  moveWithHints<unsigned char>(D, 0);
  moveWithHints<__half>(D, 1);
  moveWithHints<__nv_bfloat162>(D, 2);
  moveWithHints<int4>(D, 3);
  __nanosleep(100);
}

__device__ void atomics(Digest &D) {
  __shared__ unsigned Counts[3];
  __shared__ long long Bits;
  float2 *Sum = reinterpret_cast<float2 *>(Memory);
  if (threadRank() == 0)
    Counts[0] = Counts[1] = Counts[2] = Bits = 0, *Sum = make_float2(0, 0);
  __syncthreads();
  atomicAdd_block(Counts, mine());
  atomicInc_system(Counts + 1, 9);
  atomicMax_block(Counts + 2, mine());
  atomicXor(&Bits, -1ll * mine());
  atomicAdd(Sum, make_float2(1, threadRank()));
  __syncthreads();
  D.add(Counts);
  D.add(Bits);
  D.add(__ldcg(Sum));
}

__device__ void scoped_atomics(Digest &D) {
  __shared__ cuda::atomic<unsigned, cuda::thread_scope_block> Count;
  __shared__ int Least;
  __shared__ float Sum;
  if (threadRank() == 0)
    Count = 5, Least = 0, Sum = 0;
  __syncthreads();
  ++Count;
  Count.fetch_add(mine(), cuda::memory_order_relaxed);
  unsigned Seen = Count.load(cuda::std::memory_order_acquire);
  while (!Count.compare_exchange_weak(Seen, Seen + 3))
    ;
  cuda::atomic_ref<int, cuda::thread_scope_device>(Least).fetch_min(int(mine()));
  cuda::atomic_ref<float, cuda::thread_scope_block>(Sum).fetch_add(0.5f);
  cuda::atomic_thread_fence(cuda::memory_order_seq_cst, cuda::thread_scope_block);
  __syncthreads();
  D.add(unsigned(Count));
  D.add(Least);
  D.add(Sum);
}

template <class T> __device__ void limits(Digest &D) {
  using L = cuda::std::numeric_limits<T>;
  const T Values[] = {L::min(), L::max(), L::lowest(), L::epsilon(), L::round_error(), L::infinity(), L::denorm_min(), L::quiet_NaN()};
  const int Sizes[] = {L::digits, L::digits10, L::max_digits10, L::min_exponent, L::max_exponent, L::min_exponent10, L::max_exponent10};
  D.add(Values);
  D.add(Sizes);
}

__device__ void standard_library(Digest &D) {
  static_assert(cuda::std::is_same_v<cuda::std::remove_cvref_t<const int &>, cuda::std::int32_t>);
  cuda::std::array<unsigned, 2> Pair = {mine(), mine(1) >> threadRank() % 32};
  cuda::std::swap(Pair[0], Pair[1]);
  const auto Both = cuda::std::make_tuple(Pair[0], cuda::std::bit_cast<int>(Pair[1]));
  D.add(cuda::std::get<1>(Both));
  D.add(cuda::std::countl_zero(Pair[0]) + cuda::std::popcount(Pair[0]));
  D.add(cuda::std::bit_ceil(Pair[0] / 2) + cuda::ceil_div(Pair[0], 7u));
}

int main() {
  RECORD(cache_hints, 64);
  RECORD(atomics, 64);
  RECORD(scoped_atomics, 64);
  RECORD(limits<__half>, 1);
  record<limits<__nv_bfloat16>>("limits<__nv_bfloat16>", 1);
  RECORD(limits<float>, 1);
  RECORD(standard_library, 64);
}
