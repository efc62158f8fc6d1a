// nvcc's __nv_atomic functions. The lines are what an H100 prints, built by nvcc 13.0.
// RUN: %run-on-cpu --arch gfx942 --arch gfx1100 %s | FileCheck %s --match-full-lines
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip && %hip-check %t/out.hip -Wall -Wextra -Werror
#include <cstdio>

struct Totals {
  int sum, least, swaps;
  unsigned bits, mask, parity;
  unsigned long long greatest;
  float halves;
  double rest;
  short flag;
  int seen[5];
};

__global__ void update(Totals *t) {
  const int id = blockIdx.x * blockDim.x + threadIdx.x;
  __nv_atomic_fetch_add(&t->sum, id, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_add(&t->halves, 0.5f, __NV_ATOMIC_ACQ_REL);
  __nv_atomic_sub(&t->rest, 0.25, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_SYSTEM);
  __nv_atomic_fetch_min(&t->least, 7 - id, __NV_ATOMIC_SEQ_CST);
  __nv_atomic_max(&t->greatest, 1ULL << id % 40, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_or(&t->bits, 1U << id % 9, __NV_ATOMIC_RELEASE);
  __nv_atomic_fetch_and(&t->mask, ~(2U << id % 3), __NV_ATOMIC_ACQUIRE);
  __nv_atomic_xor(&t->parity, unsigned(id * id), __NV_ATOMIC_RELAXED);
  int old = __nv_atomic_load_n(&t->swaps, __NV_ATOMIC_RELAXED);
  while (!__nv_atomic_compare_exchange_n(&t->swaps, &old, old + 3, false, __NV_ATOMIC_ACQ_REL, __NV_ATOMIC_RELAXED))
    ;
}

__global__ void move(Totals *t) {
  __shared__ int cell;
  int five = 5, nine = 9, expected = 1;
  __nv_atomic_store(&cell, &five, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_BLOCK);
  __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_BLOCK);
  __nv_atomic_exchange(&cell, &nine, &t->seen[0], __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_THREAD);
  t->seen[1] = __nv_atomic_compare_exchange(&cell, &expected, &five, true, __NV_ATOMIC_SEQ_CST, __NV_ATOMIC_SEQ_CST);
  t->seen[2] = expected + __nv_atomic_exchange_n(&cell, 20, __NV_ATOMIC_CONSUME);
  t->seen[3] = __nv_atomic_fetch_sub(&cell, 6, __NV_ATOMIC_RELAXED);
  __nv_atomic_load(&cell, &t->seen[4], __NV_ATOMIC_ACQUIRE);
  __nv_atomic_store_n(&t->flag, short(-2), __NV_ATOMIC_SEQ_CST);
}

int main() {
  Totals *t;
  (void)cudaMallocManaged(&t, sizeof *t);
  *t = {};
  t->mask = 255;
  update<<<3, 50>>>(t);
  move<<<1, 1>>>(t);
  (void)cudaDeviceSynchronize();
  printf("%d %d %d %u %u %u %llu %g %g\n", t->sum, t->least, t->swaps, t->bits, t->mask, t->parity, t->greatest, t->halves, t->rest);
  // CHECK: 11175 -142 450 511 241 10533 549755813888 75 -37.5
  printf("%d %d %d %d %d %d\n", t->seen[0], t->seen[1], t->seen[2], t->seen[3], t->seen[4], t->flag);
  // CHECK-NEXT: 5 0 18 20 14 -2
  printf("%d %d %d\n", __NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_CLUSTER, __NV_THREAD_SCOPE_SYSTEM);
  // CHECK-NEXT: 4 2 4
}
