// Code that Clang accepts gets no edit, from tokens or from a fix. Each part resembles something that a rule does edit.
// RUN: rm -rf %t && mkdir %t && grep -v '^ *//' %s > %t/in.cu
// RUN: %hip-compile 7.2 %t/in.cu -include hip/hip_runtime.h -fsyntax-only -w
// RUN: hipify-half %t/in.cu -D__CUDACC_RDC__ -o %t/plain.hip
// RUN: hipify-half --verify --rocm-path=%sdk/hip-7.2 %t/in.cu -o %t/checked.hip
// RUN: grep -v '^#include\|^//' %t/plain.hip | diff -B %t/in.cu -
// RUN: grep -v '^#include\|^//' %t/checked.hip | diff -B %t/in.cu -

// template-keyword
struct Shape { int width; };
constexpr Shape square{4};
template <int N> __device__ int sized() { return N; }
template <const Shape *S> __device__ int widthOf() { return sized<S->width>(); }
template <class T> struct Tile {
  T cells[4];
  template <int I> __device__ T at() const { return cells[I]; }
  __device__ T first() const { return this->at<0>(); }
};
template <class V> __device__ bool outside(V v, Tile<int> plain, int lo, int hi) {
  const bool low = v.x < lo, high = v.y > (hi - 1);
  return v.x < lo | v.x > (hi - 1) || plain.at<1>() || low || high;
}

// template-name
template <class T> T zero() { return 0; }
template <> int zero<int>() { return 0; }

// execution-space
namespace cpu { float norm(float x); }
namespace gpu { __device__ float norm(float x) { return x * threadIdx.x; } }
struct Cell {
  int value() &;
  __device__ int value() && { return threadIdx.x; }
};
template <int Size> int pick();
template <class Type> __device__ int pick() { return threadIdx.x; }
#define EMPTY_KERNEL(name) __global__ void name() {}
void start();
EMPTY_KERNEL(idle)
void start() { idle<<<dim3{1}, 1>>>(); }

// memory-space
#define TABLE(name, type) type name[4]
TABLE(weights, __constant__ float);
__constant__ const float *cursor;

// shared-initializer
struct Score { int value = -1; };
struct Empty { __device__ Empty() {} __device__ explicit Empty(int); Score *best; static Score worst; };
template <class T> struct Scan { struct Storage { char bytes[sizeof(T)]; }; };
using ScorePointer = Score *;
__global__ void stage(float *out) {
  __shared__ Empty empty;
  __shared__ Scan<Score>::Storage storage;
  __shared__ ScorePointer best;
  __shared__ Tile<Score *> pointers;
  *out = weights[0] + widthOf<&square>();
}

// missing-return
#define EVERYWHERE __host__ __device__
struct Counter {
  EVERYWHERE Counter() {}
  EVERYWHERE ~Counter() {}
  EVERYWHERE operator int() const { return 1; }
};
__device__ void (*handler())(int) { return nullptr; }
__device__ int sign(int x) { if (x < 0) return -1; else { return 1; } }
template <class T> __device__ auto touch(T *p) -> void { *p = 0; }

// unroll-pragma, pragma-macro and launch-bounds
#define EACH(i) for (int i = 0; i < 4; ++i)
#define QUOTE(pragma) #pragma
__global__ void __launch_bounds__(128, 2) fill(float *out) {
#pragma unroll
  EACH(i) out[i] = sizeof QUOTE(x);
}

// own-typedef and struct-keyword
namespace wide { typedef long long int64_t; }
typedef long int64_t;
template <class T, class U = float> struct Pair;
