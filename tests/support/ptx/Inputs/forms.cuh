// What the kernels that forms.py writes run in. The program reads columns of
// inputs from the file INPUTS, and prints a line of hex words for each output.

#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

using Word = unsigned long long;
constexpr unsigned BlockSize = 64;

struct Arrays {
  const Word *Inputs;
  Word *Outputs;
  ulonglong2 *Scratch;
};

/// One thread's view: its row of each column, and 16 bytes of each memory.
struct Thread {
  Arrays All;
  ulonglong2 *SharedRows;
  unsigned Row = blockIdx.x * BlockSize + threadIdx.x;

  template <class T> __device__ T input(unsigned Column) const {
    return *reinterpret_cast<const T *>(&All.Inputs[Column * ROWS + Row]);
  }

  // Not memcpy: ptxas 13.0 miscompiles a store of the low byte of an f16 result.
  template <class T> __device__ void output(unsigned Column, T Value) const {
    *reinterpret_cast<T *>(&All.Outputs[Column * ROWS + Row]) = Value;
  }

  __device__ ulonglong2 *global() const { return &All.Scratch[Row]; }
  __device__ ulonglong2 *shared() const {
    return &SharedRows[threadIdx.x * 5 % BlockSize];
  }
  __device__ unsigned sharedAddress() const {
    return static_cast<unsigned>(__cvta_generic_to_shared(SharedRows)) +
           threadIdx.x * 5 % BlockSize * 16;
  }

  __device__ void fill(ulonglong2 *Memory, unsigned Column) const {
    Memory->x = input<Word>(Column);
    Memory->y = ~input<Word>(Column) * 0x9e3779b97f4a7c15ULL;
    __syncthreads();
  }

  __device__ void dump(const ulonglong2 *Memory, unsigned Column) const {
    __syncthreads();
    output(Column, Memory->x);
    output(Column + 1, Memory->y);
  }
};

static void check(cudaError_t Status) {
  if (Status != cudaSuccess) {
    fprintf(stderr, "%s\n", cudaGetErrorString(Status));
    exit(1);
  }
}

static Arrays allocate(size_t InputColumns, size_t OutputColumns) {
  Word *Inputs = nullptr;
  Arrays All{};
  check(cudaMallocManaged(&Inputs, InputColumns * ROWS * sizeof(Word)));
  check(cudaMallocManaged(&All.Outputs, OutputColumns * ROWS * sizeof(Word)));
  check(cudaMalloc(&All.Scratch, ROWS * sizeof(ulonglong2)));
  memset(All.Outputs, 0, OutputColumns * ROWS * sizeof(Word));
  FILE *File = fopen(INPUTS, "rb");
  if (!File || fread(Inputs, ROWS * sizeof(Word), InputColumns, File) != InputColumns)
    check(cudaErrorInvalidValue);
  All.Inputs = Inputs;
  return All;
}

static void print(Arrays All, size_t OutputColumns) {
  check(cudaGetLastError());
  check(cudaDeviceSynchronize());
  for (size_t I = 0; I < OutputColumns * ROWS; ++I)
    printf("%llx%c", All.Outputs[I], (I + 1) % ROWS == 0 ? '\n' : ' ');
}
