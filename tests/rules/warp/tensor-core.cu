// RUN: rm -rf %t && mkdir %t && hipify-half --no-fold %s -o %t/out.hip 2> %t/findings
// RUN: FileCheck %s --input-file %t/out.hip --match-full-lines
// RUN: FileCheck %s --input-file %t/findings --check-prefix NOTE --implicit-check-not warning:
// RUN: %hip-check %t/out.hip -Wall -Wextra -Werror

#include <mma.h>
// CHECK-DAG: #include "hipify_half/wmma.h"
// CHECK-DAG: #include "hipify_half/ptx/matrix.h"

using namespace nvcuda;
// CHECK: using namespace hipify_half::nvcuda;

#define TRANSPOSE(x) asm("movmatrix.sync.aligned.m8n8.trans.b16 %0, %0;" : "+r"(x))
// CHECK: #define TRANSPOSE(x) hipify_half::ptx::movmatrix(hipify_half::ptx::inout(x))

__device__ void transposeTwice(unsigned &x) {
  TRANSPOSE(x);
  TRANSPOSE(x);
}

__global__ void __launch_bounds__(32) throughHelpers(unsigned *x) {
  // NOTE: :[[#@LINE+1]]:3: warning: the tensor-core code of 'throughHelpers' keeps NVIDIA's tiling on AMD's matrix cores, whose sums of floats may round differently; for full speed, build it with hipify-nvcc{{.*}} [tensor-core]
  transposeTwice(x[0]);
  TRANSPOSE(x[1]);
}

__global__ void without(unsigned *x) { *x = 0; }

template <class T> __global__ void square(const T *in, float *out) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, T, wmma::row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, T, wmma::col_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> c;
  wmma::fill_fragment(c, 0);
  // NOTE: :[[#@LINE+1]]:9: warning: the tensor-core code of 'square' keeps NVIDIA's tiling
  wmma::load_matrix_sync(a, in, 16);
  wmma::load_matrix_sync(b, in, 16);
  wmma::mma_sync(c, a, b, c);
  for (int i = 0; i < c.num_elements; ++i)
    c.x[i] *= 2;
  wmma::store_matrix_sync(out, c, 16, wmma::mem_row_major);
}
template __global__ void square(const half *, float *);
template __global__ void square(const __nv_bfloat16 *, float *);
