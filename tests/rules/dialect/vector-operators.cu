// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: FileCheck %s --match-full-lines < %t/out.hip
// RUN: %run-on-cpu --arch gfx942 %t/out.hip | FileCheck %s --check-prefix=OUT
// RUN: %hip-compile 6.4 %t/out.hip -fsyntax-only --cuda-device-only

#include <cstdio>

typedef float2 Complex;

__host__ __device__ Complex operator*(Complex a, const Complex &b);
// CHECK: __host__ __device__ Complex HIPIFY_HALF_OWN_OPERATOR operator*(Complex a, const Complex &b);
__host__ __device__ Complex operator*(Complex a, const Complex &b) {
  return make_float2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

__host__ __device__ float2 &operator*=(float2 &a, float2 b) { return a = operator*(a, b); }
// CHECK: __host__ __device__ float2 & HIPIFY_HALF_OWN_OPERATOR operator*=(float2 &a, float2 b) { return a = operator*(a, b); }

#define ADD_FIRST(T) __host__ __device__ void operator+=(T &a, T b) { a.x += b.x; }
// CHECK: #define ADD_FIRST(T) __host__ __device__ void HIPIFY_HALF_OWN_OPERATOR operator+=(T &a, T b) { a.x += b.x; }
ADD_FIRST(int2)

// HIP's own are templates, which lose to these.
__host__ __device__ float2 operator+(float2 a, float2 b) { return make_float2(a.x + b.y, a.y + b.x); }
// CHECK: __host__ __device__ float2 operator+(float2 a, float2 b) { {{.*}} }
__host__ __device__ float2 operator*(float2 a, float b) { return make_float2(a.x * b, a.y); }
// CHECK: __host__ __device__ float2 operator*(float2 a, float b) { {{.*}} }

__global__ void compute(float2 *z, int2 *n) {
  z[0] = z[0] * z[0];
  z[1] *= z[1];
  z[2] = (z[2] + z[0]) * 2.0f;
  *n += *n;
}

int main() {
  float2 z[] = {{1, 2}, {3, 1}, {1, 2}};
  int2 n = {1, 1};
  compute<<<1, 1>>>(z, &n);
  printf("%g %g, %g %g, %g %g, %d %d\n", z[0].x, z[0].y, z[1].x, z[1].y, z[2].x, z[2].y, n.x, n.y);
// OUT: -3 4, 8 6, 10 -1, 2 1
}
