// HIP's runtime, through HIP's own headers.
// RUN: %run-on-cpu --arch gfx942 %s -w | FileCheck %s --check-prefixes=CHECK,NEW
// RUN: %run-on-cpu --arch gfx1100 --hip 6.4 %s -w | FileCheck %s --check-prefixes=CHECK,OLD

#include <hip/hip_runtime.h>

#include <hip/hip_cooperative_groups.h>
#include <stdio.h>

__constant__ int Table[4];
static __device__ int Counter = 5;
__managed__ int Both = 3;

__global__ void add(int *To, int Value) { To[threadIdx.x] += Value; }
__global__ void useSymbols() { Counter += Table[2] + Both++; }

__global__ __launch_bounds__(64) void bounded() {
  __shared__ volatile char Staged[1024];
  Staged[threadIdx.x] = 1;
}

__global__ void rotate(int *Values) {
  const auto Grid = cooperative_groups::this_grid();
  const int Next = Values[(blockIdx.x + 1) % gridDim.x];
  Grid.sync();
  Values[blockIdx.x] = Next;
}

__global__ void print() {
  char *Text = static_cast<char *>(malloc(2));
  Text[0] = 'a' + blockIdx.x, Text[1] = 0;
  printf("[%s %-3d|%5.1f %llx %*c%%]", Text, -int(blockIdx.x), 0.25f, 1ULL << 40, 2, 'z');
  free(Text);
}

void error() { printf("%s ", hipGetErrorName(hipGetLastError())); }

void device() {
  hipDeviceProp_t Is;
  int Shared = 0;
  hipGetDeviceProperties(&Is, 0);
  hipDeviceGetAttribute(&Shared, hipDeviceAttributeMaxSharedMemoryPerBlock, 0);
  printf("%s %d.%d %d %d %zu %d\n", Is.gcnArchName, Is.major, Is.minor, Is.warpSize,
         Is.maxThreadsDim[2], Is.sharedMemPerBlock, Shared);
  // NEW: gfx942 9.4 64 1024 65536 65536
  // OLD: gfx1100 11.0 32 1024 65536 65536
}

void limits() {
  add<<<1, 1025>>>(nullptr, 0), error();
  add<<<1 << 22, 1024>>>(nullptr, 0), error();
  bounded<<<1, 64, 64513>>>(), error();
  bounded<<<1, 64, 64512>>>(), error();
  bounded<<<1, 65>>>(), error();
  // CHECK-NEXT: hipErrorInvalidConfiguration hipErrorInvalidConfiguration hipErrorInvalidValue hipSuccess hipErrorLaunchFailure
  hipFuncAttributes Of;
  hipFuncGetAttributes(&Of, reinterpret_cast<void *>(bounded));
  printf("\n%zu %d ", Of.sharedSizeBytes, Of.maxThreadsPerBlock);
  hipFuncSetAttribute(reinterpret_cast<void *>(bounded),
                      hipFuncAttributeMaxDynamicSharedMemorySize, 96 << 10);
  hipDeviceSynchronize(), error(), puts("");
  // NEW-NEXT: 1024 64 hipErrorInvalidValue
  // OLD-NEXT: 1024 64 hipSuccess
}

void memory() {
  hipPitchedPtr Box;
  char Text[] = "abcdefgh", Back[13] = {};
  hipMalloc3D(&Box, {3, 2, 2});
  hipMemset3D(Box, '.', {3, 2, 2});
  hipMemcpy3DParms Copy = {};
  Copy.srcPtr = {Text, 2, 2, 2}, Copy.dstPtr = Box, Copy.dstPos = {1, 0, 0};
  Copy.extent = {2, 2, 2}, Copy.kind = hipMemcpyHostToDevice;
  hipMemcpy3D(&Copy);
  hipMemcpy2D(Back, 3, Box.ptr, Box.pitch, 3, 4, hipMemcpyDeviceToHost);
  hipPointerAttribute_t Is;
  hipPointerGetAttributes(&Is, static_cast<char *>(Box.ptr) + 1);
  printf("%s %d ", Back, Is.type == hipMemoryTypeDevice);
  hipMemset(Box.ptr, 0, 4 * Box.pitch + 1), error();
  hipFree(Box.ptr), error();
  hipFree(Box.ptr), error(), puts("");
  // CHECK-NEXT: .ab.cd.ef.gh 1 hipErrorInvalidValue hipSuccess hipErrorInvalidValue

  int Value = 20;
  hipMemcpyToSymbol(Table, &Value, 4, 8);
  useSymbols<<<1, 1>>>();
  hipMemcpyFromSymbol(&Value, Counter, 4);
  printf("%d %d\n", Value, Both);
  // CHECK-NEXT: 28 4
}

void graphs() {
  int *Sum;
  hipStream_t First, Second;
  hipEvent_t Fork;
  hipGraph_t Graph;
  hipGraphExec_t Ready;
  hipHostMalloc(&Sum, 4), *Sum = 0;
  hipStreamCreate(&First), hipStreamCreate(&Second), hipEventCreate(&Fork);
  hipStreamBeginCapture(First, hipStreamCaptureModeGlobal);
  add<<<1, 1, 0, First>>>(Sum, 1);
  hipEventRecord(Fork, First), hipStreamWaitEvent(Second, Fork);
  hipLaunchHostFunc(Second, [](void *Data) { *static_cast<int *>(Data) *= 10; }, Sum);
  hipEventRecord(Fork, Second), hipStreamWaitEvent(First, Fork);
  hipStreamSynchronize(First), error();
  hipStreamEndCapture(First, &Graph);
  printf("%d ", *Sum);
  hipGraphInstantiate(&Ready, Graph, nullptr, nullptr, 0);
  for (const hipStream_t On : {First, Second})
    hipGraphLaunch(Ready, On), hipStreamSynchronize(On);
  printf("%d\n", *Sum);
  // CHECK-NEXT: hipErrorStreamCaptureUnsupported 0 110
}

void cooperation() {
  int *Values;
  hipMallocManaged(&Values, 4 * 40);
  for (int I = 0; I < 40; ++I)
    Values[I] = I;
  void *Arguments[] = {&Values};
  hipLaunchCooperativeKernel(rotate, 40, 96, Arguments, 0, nullptr);
  hipDeviceSynchronize();
  printf("%d %d ", Values[0], Values[39]);
  hipLaunchCooperativeKernel(rotate, 100000, 96, Arguments, 0, nullptr), error(), puts("");
  // CHECK-NEXT: 1 0 hipErrorCooperativeLaunchTooLarge
}

int main() {
  device(), limits(), memory(), graphs(), cooperation();
  print<<<2, 1>>>();
  // CHECK-NEXT: [a 0 | 0.2 10000000000 z%][b -1 | 0.2 10000000000 z%]
}
