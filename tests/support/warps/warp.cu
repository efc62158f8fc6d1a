// Every warp function gives an H100's results on 64-lane and 32-lane wavefronts.
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: %run-on-cpu %t/out.hip -Wall -Wextra -Werror | diff %S/Inputs/warp.h100 -

#include "record.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>

constexpr unsigned All = 0xffffffffu;

__device__ unsigned lane() { return threadRank() % warpSize; }
__device__ unsigned warp() { return threadRank() / warpSize; }
__device__ unsigned mine(unsigned Round = 0) {
  return scramble(threadRank() + 1024 * (blockIdx.x + 16 * Round));
}

template <class T> __device__ T filled() {
  const unsigned Words[2] = {mine(1), mine(2)};
  T Value;
  memcpy(static_cast<void *>(&Value), Words, sizeof(T));
  return Value;
}

template <class T> __device__ void shuffleAll(Digest &D, T Value, int By, int Width) {
  D.add(__shfl_sync(All, Value, By, Width));
  D.add(__shfl_up_sync(All, Value, By, Width));
  D.add(__shfl_down_sync(All, Value, By, Width));
  D.add(__shfl_xor_sync(All, Value, By, Width));
}

// Distances out of range too, and ones that differ from lane to lane.
__device__ void widths(Digest &D) {
  for (int Width = 1; Width <= warpSize; Width *= 2) {
    for (int By = -3; By < 70; ++By)
      shuffleAll(D, mine(), By, Width);
    shuffleAll(D, mine(), mine(3), Width);
  }
}

struct Metres {
  short Value;
  __device__ operator float() const { return Value; }
};
enum Colour { Red, Green };

// A digest includes the size of the result, which shows CUDA's conversions.
__device__ void types(Digest &D) {
  shuffleAll(D, filled<signed char>(), 3, 32);
  shuffleAll(D, filled<unsigned short>(), 3, 32);
  shuffleAll(D, mine() % 2 == 0, 3, 32);
  shuffleAll(D, Colour(mine() % 2), 3, 32);
  shuffleAll(D, filled<Metres>(), 3, 32);
  shuffleAll(D, filled<long>(), 3, 32);
  shuffleAll(D, filled<unsigned long long>(), 3, 32);
  shuffleAll(D, filled<float>(), 3, 32);
  shuffleAll(D, filled<double>(), 3, 32);
  shuffleAll(D, filled<__half>(), 3, 32);
  shuffleAll(D, filled<__half2>(), 3, 32);
  shuffleAll(D, filled<__nv_bfloat16>(), 3, 32);
  shuffleAll(D, filled<__nv_bfloat162>(), 3, 32);
}

// Uses every function that takes a mask, among the lanes of Mask.
__device__ void collectives(Digest &D, unsigned Mask, unsigned Round) {
  const unsigned Value = mine(Round);
  D.add(__shfl_sync(Mask, Value, __ffs(__ballot_sync(Mask, 1)) - 1));
  const int Votes[] = {0, 2, int(Value & 4), int(Value % 16), int(warp() % 2)};
  for (int Vote : Votes) {
    D.add(__ballot_sync(Mask, Vote));
    D.add(__any_sync(Mask, Vote));
    D.add(__all_sync(Mask, Vote));
    D.add(__uni_sync(Mask, Vote));
    int Same;
    D.add(__match_all_sync(Mask, Vote, &Same));
    D.add(Same);
  }
  __syncwarp(Mask);
  D.add(__match_any_sync(Mask, Value % 5));
  D.add(__match_any_sync(Mask, (Value % 3ull) << 40));
  D.add(__match_any_sync(Mask, __uint_as_float(Value % 2 * 0x7fc00000 | (Value & 0x80000000))));
  D.add(__reduce_add_sync(Mask, Value));
  D.add(__reduce_min_sync(Mask, Value));
  D.add(__reduce_max_sync(Mask, Value));
  D.add(__reduce_add_sync(Mask, int(Value)));
  D.add(__reduce_min_sync(Mask, int(Value)));
  D.add(__reduce_max_sync(Mask, int(Value)));
  D.add(__reduce_and_sync(Mask, Value | 0x0ff0ff0f));
  D.add(__reduce_or_sync(Mask, Value & 0x01010101));
  D.add(__reduce_xor_sync(Mask, Value));
}

__device__ void full_masks(Digest &D) { collectives(D, All, 0); }

// Each warp has a mask of its own, and its other lanes skip the calls.
__device__ void partial_masks(Digest &D) {
  for (unsigned Round = 0; Round < 8; ++Round) {
    const unsigned Mask = scramble(warp() + 8 * Round) >> 4 * Round;
    if (Mask >> lane() & 1)
      collectives(D, Mask, Round);
  }
}

// Three groups of one warp make the same calls, each with its own mask.
__device__ void disjoint_masks(Digest &D) {
  collectives(D, __match_any_sync(All, mine(9) % 3), 1);
}

// The two warps of a 64-lane wavefront take different branches and trip counts.
__device__ void diverged_halves(Digest &D) {
  if (warp() % 2 == 0)
    D.add(__shfl_xor_sync(All, mine(), 31));
  else
    D.add(__ballot_sync(All, mine() & 1));
  for (unsigned Round = 0; Round <= warp(); ++Round)
    collectives(D, All, Round);
}

// The last warp is short, and others lose lanes before they vote.
__device__ void exited_lanes(Digest &D) {
  D.add(__activemask());
  if (warp() < 2 && mine() % 4 == 0)
    return;
  collectives(D, All, 2);
}

__device__ void shared_exchange(Digest &D) {
  __shared__ unsigned Staged[128];
  for (unsigned Round = 0; Round < 3; ++Round) {
    Staged[threadRank()] = mine(Round);
    __syncwarp();
    D.add(Staged[threadRank() ^ 31]);
    __syncwarp();
  }
}

// Only lane 0 sets the value that all receive.
#pragma clang diagnostic ignored "-Wsometimes-uninitialized"
__device__ void broadcast_unset(Digest &D) {
  unsigned Value;
  if (lane() == 0)
    Value = mine();
  D.add(__shfl_sync(All, Value, 0));
}

int main() {
  RECORD(widths, 96);
  RECORD(types, 64);
  RECORD(full_masks, dim3(8, 4, 4), 2);
  RECORD(partial_masks, 128);
  RECORD(disjoint_masks, 128);
  RECORD(diverged_halves, 160);
  RECORD(exited_lanes, 107);
  RECORD(shared_exchange, 128);
  RECORD(broadcast_unset, 128);
}
