// Compares kernels under --on-cpu with the same work in plain C++, in processor
// time on one thread:
//   hipify-nvcc --on-cpu -O3 -Xcompiler -march=x86-64-v3 bench/on-cpu-speed.cu
//   HIPIFY_HALF_CPU_THREADS=1 ./a.out

#include <algorithm>
#include <cstdio>
#include <ctime>

constexpr int Count = 1 << 20, Threads = 256;

__global__ void saxpy(float *Y, const float *X, float A, int N) {
  const int I = blockIdx.x * blockDim.x + threadIdx.x;
  if (I < N)
    Y[I] += A * X[I];
}

__global__ void treeSum(float *Sums, const float *X) {
  __shared__ float Staged[Threads];
  Staged[threadIdx.x] = X[blockIdx.x * blockDim.x + threadIdx.x];
  __syncthreads();
  for (unsigned Half = blockDim.x / 2; Half != 0; Half /= 2) {
    if (threadIdx.x < Half)
      Staged[threadIdx.x] += Staged[threadIdx.x + Half];
    __syncthreads();
  }
  if (threadIdx.x == 0)
    Sums[blockIdx.x] = Staged[0];
}

__device__ float warpSum(float Value) {
  for (int Distance = 16; Distance != 0; Distance /= 2)
    Value += __shfl_xor_sync(~0u, Value, Distance);
  return Value;
}

__global__ void shuffleSum(float *Sums, const float *X) {
  __shared__ float Staged[Threads / 32];
  float Sum = warpSum(X[blockIdx.x * blockDim.x + threadIdx.x]);
  if (threadIdx.x % 32 == 0)
    Staged[threadIdx.x / 32] = Sum;
  __syncthreads();
  if (threadIdx.x >= 32)
    return;
  Sum = warpSum(threadIdx.x < Threads / 32 ? Staged[threadIdx.x] : 0);
  if (threadIdx.x == 0)
    Sums[blockIdx.x] = Sum;
}

/// The least of several runs, in nanoseconds for each element.
template <class Function> double cost(Function Run) {
  double Best = 1e9;
  for (int Round = 0; Round < 9; ++Round) {
    timespec Start, End;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &Start);
    Run();
    cudaDeviceSynchronize();
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &End);
    Best = std::min(Best, (End.tv_sec - Start.tv_sec) * 1e9 + (End.tv_nsec - Start.tv_nsec));
  }
  return Best / Count;
}

void report(const char *Name, double Kernel, double Loop) {
  printf("%-12s %6.2f ns, loop %5.2f ns: %5.1f times\n", Name, Kernel, Loop, Kernel / Loop);
}

int main() {
  float *X, *Y;
  cudaMallocManaged(&X, Count * sizeof(float));
  cudaMallocManaged(&Y, Count * sizeof(float));
  std::fill_n(X, Count, 1.F);
  std::fill_n(Y, Count, 1.F);
  const int Blocks = Count / Threads;
  report("saxpy", cost([&] { saxpy<<<Blocks, Threads>>>(Y, X, 2, Count); }), cost([=] {
           for (int I = 0; I < Count; ++I)
             Y[I] += 2 * X[I];
         }));
  const double Loop = cost([=] {
    for (int Block = 0; Block < Blocks; ++Block) {
      float Sum = 0;
      for (int I = 0; I < Threads; ++I)
        Sum += X[Block * Threads + I];
      Y[Block] = Sum;
    }
  });
  report("tree sum", cost([&] { treeSum<<<Blocks, Threads>>>(Y, X); }), Loop);
  report("shuffle sum", cost([&] { shuffleSum<<<Blocks, Threads>>>(Y, X); }), Loop);
}
