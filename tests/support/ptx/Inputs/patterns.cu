// Shuffles whose distance and width are constants.

#include "record.h"

template <int Width, class T> __device__ void shuffle(Digest &Result, unsigned Mask, T Value) {
#pragma unroll
  for (int Distance = 1; Distance < 32; Distance *= 2) {
    Result.add(__shfl_xor_sync(Mask, Value, Distance, Width));
    Result.add(__shfl_up_sync(Mask, Value, Distance, Width));
    Result.add(__shfl_down_sync(Mask, Value, Distance, Width));
    Result.add(__shfl_sync(Mask, Value, Distance - 1, Width));
    Result.add(__shfl_sync(Mask, Value, Distance, Width));
  }
}

__device__ void widths(Digest &Result) {
  const unsigned Value = scramble(threadIdx.x);
  shuffle<32>(Result, ~0U, Value);
  shuffle<16>(Result, ~0U, Value * 0x100000001ULL + 1);
  shuffle<8>(Result, ~0U, float(Value));
  shuffle<4>(Result, ~0U, Value);
}

__device__ void oneWarp(Digest &Result) {
  if (threadIdx.x / 32 == 1)
    shuffle<32>(Result, ~0U, scramble(threadIdx.x));
}

int main() {
  RECORD(widths, 96);
  RECORD(oneWarp, 128);
}
