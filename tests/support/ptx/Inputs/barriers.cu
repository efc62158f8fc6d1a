// Barriers for some of a block's threads. Warps read what others have written.

#include "record.h"
#include <cuda/barrier>
#include <cuda_awbarrier_primitives.h>

constexpr unsigned Rounds = 5;

__device__ void waitAt(int Number, int Threads) {
  asm volatile("bar.sync %0, %1;" ::"r"(Number), "r"(Threads) : "memory");
}
__device__ void arriveAt(int Number, int Threads) {
  asm volatile("barrier.cta.arrive.aligned %0, %1;" ::"r"(Number), "r"(Threads) : "memory");
}

/// Two warps produce and two consume; the rest of the block is not involved.
__device__ void handOver(Digest &Result) {
  __shared__ unsigned Tile[64];
  for (unsigned Round = 0; Round < Rounds && threadIdx.x < 128; ++Round) {
    if (threadIdx.x < 64) {
      if (Round > 0)
        waitAt(2, 128);
      Tile[threadIdx.x] = scramble(threadIdx.x + 64 * Round + 1000 * blockIdx.x);
      arriveAt(1, 128);
    } else {
      waitAt(1, 128);
      Result.add(Tile[127 - threadIdx.x]);
      // The last arrival is never waited for, and must not reach the next block.
      arriveAt(2, 128);
    }
  }
}

/// Groups of three warps, so that a wavefront is at two barriers at once.
__device__ void groups(Digest &Result) {
  __shared__ unsigned Tile[192];
  const unsigned Group = threadIdx.x / 96;
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    Tile[threadIdx.x] = scramble(threadIdx.x + 192 * Round);
    waitAt(14 + Group, 96);
    Result.add(Tile[96 * Group + 95 - threadIdx.x % 96]);
    __barrier_sync_count(14 + Group, 96);
  }
  waitAt(0, 192);
  Result.add(Tile[191 - threadIdx.x]);
}

__device__ void instructions(Digest &Result) {
  __shared__ unsigned Tile[128];
  __shared__ unsigned long long Objects[3];
  const auto Full = unsigned(__cvta_generic_to_shared(Objects)), Empty = Full + 8, Spare = Full + 16;
  if (threadIdx.x == 0) {
    asm volatile("mbarrier.init.shared::cta.b64 [%0], 128; mbarrier.init.shared.b64 [%1], 128;"
                 "mbarrier.init.shared.b64 [%2], 9;" ::"r"(Full), "r"(Empty), "r"(Spare) : "memory");
    for (int I = 0; I < 2; ++I) {
      unsigned Pending;
      asm volatile("{ .reg .b64 s; mbarrier.arrive.noComplete.shared.b64 s, [%1], 2;"
                   "  mbarrier.pending_count.b64 %0, s; }" : "=r"(Pending) : "r"(Spare) : "memory");
      Result.add(Pending);
    }
    asm volatile("mbarrier.inval.shared.b64 [%0];" ::"r"(Spare) : "memory");
  }
  __syncthreads();
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    Tile[threadIdx.x] = scramble(threadIdx.x + 128 * Round);
    asm volatile("cp.async.mbarrier.arrive.shared.b64 [%0];"
                 "mbarrier.arrive.release.cta.shared::cta.b64 _, [%0];" ::"r"(Full) : "memory");
    asm volatile("{ .reg .pred p; WAIT: mbarrier.try_wait.parity.shared::cta.b64 p, [%0], %1;"
                 "  @p bra DONE; bra WAIT; DONE: }" ::"r"(Full), "r"(Round % 2) : "memory");
    Result.add(Tile[127 - threadIdx.x]);
    asm volatile("{ .reg .b64 s; .reg .pred p; mbarrier.arrive.b64 s, [%0];"
                 "  WAIT: mbarrier.test_wait.b64 p, [%0], s; @!p bra WAIT; }" ::"l"(&Objects[1]) : "memory");
  }
}

__device__ void primitives(Digest &Result) {
  __shared__ unsigned Tile[Rounds][128];
  __shared__ __mbarrier_t Object;
  if (threadIdx.x == 0)
    __mbarrier_init(&Object, 128);
  __syncthreads();
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    Tile[Round][threadIdx.x] = scramble(threadIdx.x + 128 * Round);
    if (threadIdx.x >= 64 && Round == 2) {
      __mbarrier_arrive_and_drop(&Object);
      return;
    }
    const __mbarrier_token_t Token = __mbarrier_arrive(&Object);
    while (!__mbarrier_test_wait(&Object, Token)) {
    }
    Result.add(Tile[Round][(Round <= 2 ? 127 : 63) - threadIdx.x]);
  }
}

struct Count {
  unsigned *Phases;
  __device__ void operator()() const noexcept { ++*Phases; }
};

__device__ void completion(Digest &Result) {
  using Barrier = cuda::barrier<cuda::thread_scope_block, Count>;
  __shared__ __align__(16) char Room[sizeof(Barrier)];
  __shared__ unsigned Phases;
  auto *Object = reinterpret_cast<Barrier *>(Room);
  if (threadIdx.x == 0) {
    Phases = 0;
    new (Object) Barrier(128, Count{&Phases});
  }
  __syncthreads();
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    if (threadIdx.x >= 64 && Round == 2)
      return Object->arrive_and_drop();
    Object->arrive_and_wait();
    Result.add(Phases);
  }
}

int main() {
  RECORD(handOver, 160, 40);
  RECORD(groups, 192, 3);
  RECORD(instructions, 128);
  RECORD(primitives, 128);
  RECORD(completion, 128);
}
