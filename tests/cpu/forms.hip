// A kernel runs as a loop over threads, as a loop over lanes or, under -g, on
// fibers. Each must compute what the same C++ does.
// RUN: %run-on-cpu %s | FileCheck %s
// RUN: %run-on-cpu --arch gfx942 %s -g | FileCheck %s

#include <hip/hip_runtime.h>
#include <stdio.h>
#include <sys/mman.h>

constexpr unsigned Threads = 150;

__host__ __device__ __noinline__ void stir(unsigned *Own, unsigned By) {
  unsigned Scratch[5] = {By, 3, 5, 7, 11};
  *Own = *Own * 31 + Scratch[*Own % 5];
}

__device__ __noinline__ unsigned rank() { return threadIdx.y * blockDim.x + threadIdx.x; }

/// An array, a pointer into it, and values of several sizes that trade places
/// all outlast \p Meet. Lanes leave the inner loop in different rounds.
template <class Wait, class Vote>
__host__ __device__ __forceinline__ unsigned work(unsigned Rank, unsigned Rounds, Wait Meet,
                                                  Vote Any) {
  alignas(64) unsigned Own[7] = {Rank, 1, 2, 3, 4, 5, 6};
  unsigned A = Rank, B = ~Rank;
  unsigned char Small = Rank;
  double Wide = Rank;
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    unsigned *Chosen = &Own[(Rank + Round) % 7];
    const bool IsOdd = *Chosen % 2;
    Meet();
    stir(Chosen, A);
    for (unsigned Step = 0; Step < Rank % 5; ++Step) {
      const unsigned Kept = A;
      if (Step != Round && Any(IsOdd) && IsOdd)
        Small += B;
      A = B, B = Kept;
    }
    Wide += Small * 0.5;
  }
  return Own[Rank % 7] + 3 * A + B + unsigned(Wide) + size_t(Own) % 64;
}

__global__ void keep(unsigned *Out, unsigned Rounds) {
  const unsigned Result =
      work(rank(), Rounds, [] { __syncthreads(); }, [](bool Own) { return __any(Own); });
  Out[blockIdx.x * Threads + rank()] = Result;
}
// CHECK: keep: 0 wrong

__global__ void shift(int *To, const int *From, int Count) {
  const int I = blockIdx.x * blockDim.x + threadIdx.x;
  if (I < Count)
    To[I] += From[I];
}
// CHECK-NEXT: shift: 0 wrong

int main() {
  unsigned *Out, Wrong = 0;
  (void)hipMallocManaged(&Out, 2 * Threads * sizeof *Out);
  keep<<<2, dim3(Threads / 3, 3)>>>(Out, 9);
  (void)hipDeviceSynchronize();
  for (unsigned I = 0; I < 2 * Threads; ++I)
    Wrong += Out[I] != work(I % Threads, 9, [] {}, [](bool Own) { return Own; });
  printf("keep: %u wrong\n", Wrong);

  // The threads past the end touch nothing: neither the page after their
  // source, nor the rest of their target.
  constexpr int Page = 4096, Count = 301;
  auto *Pages = static_cast<char *>(
      mmap(nullptr, 2 * Page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  mprotect(Pages + Page, Page, PROT_NONE);
  int *From = reinterpret_cast<int *>(Pages + Page) - Count, To[512];
  for (int I = 0; I < 512; ++I)
    To[I] = I;
  for (int I = 0; I < Count; ++I)
    From[I] = 2 * I;
  (void)hipHostRegister(Pages, Page, 0), (void)hipHostRegister(To, sizeof To, 0);
  shift<<<2, 256>>>(To, From, Count);
  (void)hipDeviceSynchronize();
  Wrong = 0;
  for (int I = 0; I < 512; ++I)
    Wrong += To[I] != (I < Count ? 3 * I : I);
  printf("shift: %u wrong\n", Wrong);
}
