// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: FileCheck %s --match-full-lines < %t/out.hip
// RUN: %run-on-cpu --arch gfx942 %t/out.hip -I%S | FileCheck %s --check-prefix=OUT
// RUN: %hip-compile 6.4 %t/out.hip -I%S --cuda-device-only -S -o /dev/null

#include "Inputs/running-sum.cuh"
#include <cstdio>

struct Score {
  int value;
  __host__ __device__ Score(int value = -1) : value(value) {}
};

template <class Key, int N> struct Best {
  Key keys[N];
  Score score;
};

struct Plain {
  static constexpr int size = 4;
  using Element = Score;
  int value;
  Score *elsewhere;
  __device__ Plain() {}
  __device__ Plain(int value) : value(value) {}
  __device__ Score score() const { return value; }
};

__shared__ Score atFileScope;
// CHECK: __shared__ hipify_half::uninitialized<Score> atFileScope_storage; {{.*}}

template <class T> __device__ T *scratch() {
  static __shared__ T one;
// CHECK: static __shared__ hipify_half::uninitialized<T> one_storage; constexpr auto &one = one_storage.value;
  return &one;
}

__global__ void reverse(int *out) {
  __shared__ __align__(16) Score tile[64], last;
// CHECK: __shared__ __align__(16) hipify_half::uninitialized<Score[64]> tile_storage; constexpr auto &tile = tile_storage.value; __shared__ __align__(16) hipify_half::uninitialized<Score> last_storage; constexpr auto &last = last_storage.value;
  __shared__ Best<int, 2> best;
// CHECK: __shared__ hipify_half::uninitialized<Best<int, 2>> best_storage; {{.*}}
  __shared__ RunningSum sum;
// CHECK: __shared__ hipify_half::uninitialized<RunningSum> sum_storage; {{.*}}
  __shared__ Plain plain;
// CHECK: __shared__ Plain plain;
  extern __shared__ Score dynamic[];
// CHECK: extern __shared__ __attribute__((aligned(16))) Score dynamic[];

  const auto get = [=](int i) { return tile[i].value; };
  tile[threadIdx.x] = threadIdx.x;
  last = atFileScope = best.score = dynamic[0] = *scratch<Score>() = plain.value = sum.total = sizeof tile;
  __syncthreads();
  out[threadIdx.x] = get(63 - threadIdx.x) + last.value;
}

int main() {
  int out[64];
  (void)cudaHostRegister(out, sizeof out, 0);
  reverse<<<1, 64, 4>>>(out);
  (void)cudaDeviceSynchronize();
  printf("%d %d\n", out[0], out[63]);
// OUT: 319 256
}
