// Device memory lies apart from the host's, and faults name their lines.
// RUN: %on-cpu %s -o %t
// RUN: %t allowed | FileCheck %s --check-prefix=ALLOWED
// RUN: not --crash %t host 2>&1 | FileCheck %s --check-prefix=HOST
// RUN: not --crash %t pageable 2>&1 | FileCheck %s --check-prefix=PAGEABLE
// RUN: not --crash %t unregistered 2>&1 | FileCheck %s --check-prefix=PAGEABLE
// RUN: not --crash %t far 2>&1 | FileCheck %s --check-prefix=FAR
// RUN: not --crash %t near 2>&1 | FileCheck %s --check-prefix=NEAR
// RUN: not --crash %t freed 2>&1 | FileCheck %s --check-prefix=FREED
// RUN: not --crash %t stack 2>&1 | FileCheck %s --check-prefix=STACK
// RUN: not --crash %t call 2>&1 | FileCheck %s --check-prefix=CALL
// RUN: not --crash prlimit --as=2000000000 %t allowed 2>&1 | FileCheck %s --check-prefix=LIMIT
// LIMIT: cannot reserve a block's memory

// With unified memory, either side may use the other's.
// RUN: env HSA_XNACK=1 %t host
// RUN: env HSA_XNACK=1 %t pageable

#include <cstdio>
#include <string>
#include <vector>

struct Rows {
  int *Of[6];
};

__device__ int Variable[2];
__managed__ int Managed[2];

__global__ void fill(int *To) {
  // PAGEABLE: device-memory.cu:[[@LINE+4]]: memory access fault: the kernel writes the host's memory at {{.*}}, which is not pinned, managed or registered
  // FAR: device-memory.cu:[[@LINE+3]]: memory access fault: the kernel writes byte 256 of an allocation of 200 bytes of device memory
  // FAR-NEXT: in block (0, 0, 0) of fill(int*)
  // FREED: device-memory.cu:[[@LINE+1]]: memory access fault: the kernel writes device memory at {{.*}}, which is freed
  To[threadIdx.x] = 1;
  // NEAR: fill(int*) wrote to byte 200 of an allocation of 200 bytes of device memory
}

/// Pointers keep their values, however a kernel comes by them.
__global__ void follow(Rows All, int **Table, int *Unused, const char *Text) {
  int Own[2] = {}, Sum = 0;
  All.Of[5] = threadIdx.x == 0 ? Own : Unused;
  for (int Row = 0; Row < 6; ++Row) {
    Table[Row] = All.Of[Row];
    atomicAdd(Table[0] + 1, ++*reinterpret_cast<int *>(reinterpret_cast<size_t>(Table[Row]) | threadIdx.x));
    Sum += *All.Of[Row];
  }
  printf("%s %d %d\n", Text, Sum, Table[0][1]);
}

__device__ __noinline__ int descend(int Depth) {
  volatile char Kept[20000];
  Kept[Depth] = 1;
  __syncthreads();
  return descend(Depth + 1) + Kept[0];
}

// STACK: stack overflow
// STACK-NEXT: in thread (0, 0, 0) of block (0, 0, 0) of recurse(int*)
__global__ void recurse(int *Out) { *Out = descend(0); }

int main(int, char **Arguments) {
  const std::string Case = Arguments[1];
  std::vector<int> Pageable(64);
  int *Device;
  cudaMalloc(&Device, 200);
  cudaMemset(Device, 0, 200);
  if (Case == "allowed") {
    Rows All = {{Device, nullptr, nullptr, Managed, Pageable.data()}};
    int **Table, *First, Unused;
    char *Text;
    cudaMallocHost(&All.Of[1], 4), *All.Of[1] = 0;
    cudaGetSymbolAddress(reinterpret_cast<void **>(&All.Of[2]), Variable);
    cudaHostRegister(Pageable.data(), 256, 0);
    cudaMalloc(&Table, sizeof All), cudaMalloc(&Text, 4);
    cudaMemcpy(Text, "sum", 4, cudaMemcpyHostToDevice);
    follow<<<1, 1>>>(All, Table, &Unused, Text);
    cudaMemcpy(&First, Table, sizeof First, cudaMemcpyDeviceToHost);
    printf("same: %d\n", First == Device);
    // ALLOWED: sum 6 6
    // ALLOWED-NEXT: same: 1
  }
  // HOST: the host reads byte 8 of an allocation of 200 bytes of device memory
  if (Case == "host")
    return static_cast<volatile int *>(Device)[2];
  if (Case == "unregistered") {
    cudaHostRegister(Pageable.data(), 256, 0);
    fill<<<1, 1>>>(Pageable.data());
    cudaHostUnregister(Pageable.data());
  }
  if (Case == "pageable" || Case == "unregistered")
    fill<<<1, 1>>>(Pageable.data());
  if (Case == "far" || Case == "near")
    fill<<<1, Case == "far" ? 65 : 51>>>(Device);
  if (Case == "freed")
    cudaFree(Device), fill<<<1, 1>>>(Device);
  if (Case == "stack")
    recurse<<<1, 2>>>(Device);
  // CALL: a kernel was called like a function
  if (Case == "call")
    reinterpret_cast<void (*)(int *)>(*reinterpret_cast<void **>(fill))(Device);
  return cudaDeviceSynchronize();
}
