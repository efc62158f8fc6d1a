// Work runs apart from the host, in the GPU's own float mode.
// RUN: %on-cpu -w %s -o %t -Xcompiler -ffast-math
// RUN: %t | FileCheck %s
// RUN: env HIP_LAUNCH_BLOCKING=1 %t blocking | FileCheck %s --check-prefix=BLOCKING

#include <cfenv>
#include <cooperative_groups.h>
#include <cstdio>
#include <cstring>
#include <mutex>

__managed__ volatile int Cell[4];
cudaStream_t First, Second;

__global__ void set(int Index, int Value) { Cell[Index] = Value; }
__global__ void copy(int To, int From) { Cell[To] = Cell[From]; }
__global__ void await(int Index, int Value) {
  while (Cell[Index] != Value) {}
}

/// Holds a stream until the host opens it, so that no result depends on time.
struct Gate {
  explicit Gate(cudaStream_t In) { Cell[3] = 0, await<<<1, 1, 0, In>>>(3, 1); }
  ~Gate() { Cell[3] = 1, cudaDeviceSynchronize(); }
};

void order() {
  cudaEvent_t Done;
  cudaEventCreate(&Done);
  {
    const Gate Held(First);
    set<<<1, 1, 0, First>>>(0, 7);
    cudaEventRecord(Done, First);
    copy<<<1, 1, 0, Second>>>(1, 0);
    cudaStreamSynchronize(Second);
    // CHECK: without an event: 0, not ready 1 1, error 0
    printf("without an event: %d, not ready %d %d, ", Cell[1], cudaEventQuery(Done) == cudaErrorNotReady,
           cudaStreamQuery(First) == cudaErrorNotReady);
    printf("error %d\n", cudaGetLastError());
    cudaStreamWaitEvent(Second, Done);
    copy<<<1, 1, 0, Second>>>(1, 0);
    // The legacy stream follows both.
    copy<<<1, 1>>>(2, 1);
  }
  // CHECK-NEXT: with one: 7 7
  printf("with one: %d %d\n", Cell[1], Cell[2]);
}

void copies() {
  int *Device, *Pinned, Pageable = 5;
  cudaMalloc(&Device, 4), cudaMallocHost(&Pinned, 4), *Pinned = 0;
  {
    const Gate Held(First);
    cudaMemcpyAsync(Device, &Pageable, 4, cudaMemcpyHostToDevice, First);
    Pageable = 6;
    cudaMemcpyAsync(Pinned, Device, 4, cudaMemcpyDeviceToHost, First);
    cudaFreeAsync(Device, First);
    printf("pinned: %d, ", *Pinned);
  }
  // CHECK-NEXT: pinned: 0, then 5
  printf("then %d\n", *Pinned);
}

void waits() {
  // A kernel waits for a later one, and the host for a kernel, through memory.
  await<<<1, 1, 0, First>>>(0, 8);
  set<<<1, 1, 0, Second>>>(0, 8);
  cudaStreamSynchronize(First);
  set<<<1, 1>>>(0, 9);
  while (Cell[0] != 9) {}

  static std::mutex Lock;
  Lock.lock();
  cudaLaunchHostFunc(First, [](void *) { Lock.lock(), Cell[0] = 10, Lock.unlock(); }, nullptr);
  Lock.unlock();
  while (cudaStreamQuery(First) == cudaErrorNotReady) {}
  // CHECK-NEXT: host function: 10
  printf("host function: %d\n", Cell[0]);
}

__global__ void count(unsigned *Counts, bool ByHand) {
  if (threadIdx.x == 0)
    atomicAdd(Counts, 1);
  if (!ByHand)
    cooperative_groups::this_grid().sync();
  while (ByHand && *static_cast<volatile unsigned *>(Counts) < gridDim.x) {}
  if (threadIdx.x == 0)
    atomicAdd(Counts + 1, *Counts == gridDim.x);
}

void grids() {
  unsigned *Counts;
  cudaMallocManaged(&Counts, 8);
  for (bool ByHand : {false, true}) {
    void *Arguments[] = {&Counts, &ByHand};
    cudaMemset(Counts, 0, 8);
    if (ByHand)
      count<<<100, 64>>>(Counts, ByHand);
    else
      cudaLaunchCooperativeKernel(reinterpret_cast<void *>(count), 600, 64, Arguments);
    cudaDeviceSynchronize();
    printf("blocks: %u\n", Counts[1]);
  }
  // CHECK-NEXT: blocks: 600
  // CHECK-NEXT: blocks: 100
}

__global__ void add(unsigned A, unsigned B) {
  if (blockIdx.x == gridDim.x - 1)
    printf("%x\n", __float_as_uint(__uint_as_float(A) + __uint_as_float(B)));
}

int main(int Count, char **) {
  if (Count > 1) {
    set<<<1, 1>>>(0, 4);
    // BLOCKING: at once: 4
    return printf("at once: %d\n", Cell[0]) < 0;
  }
  cudaStreamCreate(&First), cudaStreamCreate(&Second);
  order(), copies(), waits(), grids();
  fesetround(FE_UPWARD), feenableexcept(FE_OVERFLOW);
  // CHECK-NEXT: {{^}}6
  add<<<64, 1>>>(3, 3);
  // CHECK-NEXT: 3f800000
  add<<<64, 1>>>(0x3f800000, 0x20000000);
  cudaDeviceSynchronize();
  // CHECK-NEXT: the host's mode: 1
  printf("the host's mode: %d\n", fegetround() == FE_UPWARD);
  // Work that nobody waits for runs before the program ends.
  // CHECK-NEXT: 7f800000
  add<<<64, 1>>>(0x7f7fffff, 0x7f7fffff);
}
