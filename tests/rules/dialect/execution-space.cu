// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: %hip-compile 6.4 %t/out.hip --cuda-device-only -O1 -S -o %t/out.s
// RUN: %hip-compile 7.2 %t/out.hip --cuda-host-only -fsyntax-only
// RUN: hipify-half %t/out.hip -o %t/again.hip && cmp %t/out.hip %t/again.hip
// RUN: hipify-half %s --style=portable -o %t/both.cu && %hip-compile 7.2 %t/both.cu --cuda-device-only -fsyntax-only

__device__ float gain(float x);
// CHECK: __device__ float __host__ gain(float x);
float bias(const float *, int count = 1);
// CHECK: float __host__ __device__ bias(const float *, int count = 1);
float bias(double);
// CHECK: {{^}}float bias(double);

struct Filter {
  __device__ float apply(float) const;
  // CHECK: __device__ float __host__ apply(float) const;
  float apply(int) const;
  // CHECK: {{^}}  float apply(int) const;
};
struct Other {
  float apply(float) const;
  // CHECK: {{^}}  float apply(float) const;
};
float Filter::apply(float x) const { return x; }
// CHECK: float __host__ __device__ Filter::apply(float x) const

#ifdef __CUDA_ARCH__
#define EVERYWHERE __host__ __device__
#else
#define EVERYWHERE
#endif
// CHECK: #define EVERYWHERE HIPIFY_HALF_ANY_SIDE __host__ __device__
// CHECK: #define EVERYWHERE HIPIFY_HALF_ANY_SIDE{{$}}
EVERYWHERE float twice(float x) { return 2 * x; }

#ifdef __CUDA_ARCH__
__host__ __device__
#endif
float thrice(float x) { return 3 * x; }
// CHECK: HIPIFY_HALF_ANY_SIDE float thrice

float hostGain() { return 1.5f; }
template <class T> __host__ __device__ T boosted(T x) { return x * hostGain(); }
__host__ __device__ float boostedOnce(float x) { return boosted(x); }
// CHECK: __host__ __device__ float HIPIFY_HALF_IF_USED_ON_DEVICE boostedOnce

__global__ void run(float *p) { *p = gain(*p) + bias(p) + Filter().apply(*p) + twice(*p) + thrice(*p); }

__host__ __device__ float gain(float x) { return x + 1; }
__device__ float bias(const float *from, int count) { return from[count]; }
// CHECK: __device__ float __host__ bias(const float *from, int count)
