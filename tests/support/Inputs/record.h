// For CUDA programs that print digests of what their kernels compute. Built by
// nvcc, such a program records an NVIDIA GPU's results; ported and run on the
// CPU, it must print the same.

#ifndef HIPIFY_HALF_TESTS_SUPPORT_RECORD_H
#define HIPIFY_HALF_TESTS_SUPPORT_RECORD_H

#ifdef __HIP__
#include <hip/hip_runtime.h>
#define RECORD_API(Name) hip##Name
#else
#define RECORD_API(Name) cuda##Name
#endif

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// The same well-mixed word for the same seed, everywhere.
__host__ __device__ inline unsigned scramble(unsigned Seed) {
  Seed = (Seed + 0x9e3779b9U) * 0x85ebca6bU;
  Seed = (Seed ^ Seed >> 15) * 0xc2b2ae35U;
  return Seed ^ Seed >> 13;
}

__device__ inline unsigned threadRank() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

/// One thread's digest of the values that it has computed, in order.
struct Digest {
  unsigned long long State;

  template <class T> __host__ __device__ void add(const T &Value) {
    unsigned Words[(sizeof(T) + 3) / 4] = {};
    memcpy(Words, static_cast<const void *>(&Value), sizeof(T));
    for (const unsigned Word : Words)
      State = (State ^ State >> 32 ^ Word) * 0x9e3779b97f4a7c15ULL + sizeof(T);
  }
};

template <void (*Body)(Digest &)> __global__ void runBody(Digest *All) {
  const unsigned BlockSize = blockDim.x * blockDim.y * blockDim.z;
  Body(All[blockIdx.x * BlockSize + threadRank()]);
}

/// Runs Body in every thread of a launch, and prints one digest of them all.
template <void (*Body)(Digest &)>
void record(const char *Name, dim3 Block, unsigned Blocks = 1) {
  const size_t Count = size_t{Blocks} * Block.x * Block.y * Block.z;
  const size_t Bytes = Count * sizeof(Digest);
  Digest *Device = nullptr;
  auto *Host = static_cast<Digest *>(malloc(Bytes));
  int Status = RECORD_API(Malloc)(&Device, Bytes);
  Status |= RECORD_API(Memset)(Device, 0, Bytes);
  runBody<Body><<<Blocks, Block>>>(Device);
  Status |= RECORD_API(GetLastError)();
  Status |=
      RECORD_API(Memcpy)(Host, Device, Bytes, RECORD_API(MemcpyDeviceToHost));
  Status |= RECORD_API(Free)(Device);
  Digest Total{};
  for (size_t I = 0; I < Count; ++I)
    Total.add(Host[I]);
  free(Host);
  if (Status != 0)
    printf("%s failed\n", Name);
  else
    printf("%s %016llx\n", Name, Total.State);
}

#define RECORD(Body, ...) record<Body>(#Body, __VA_ARGS__)

#endif // HIPIFY_HALF_TESTS_SUPPORT_RECORD_H
