// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip 2> /dev/null
// RUN: grep -v '^ *//' %t/out.hip | FileCheck %s --implicit-check-not=opaque_accumulator
// RUN: hipify-half %t/out.hip -o %t/again.hip 2> /dev/null && diff %t/out.hip %t/again.hip
// RUN: hipify-half %s -o %t/portable.hip --style=portable 2> /dev/null
// RUN: %hip-compile 7.2 %t/out.hip --cuda-device-only -fsyntax-only -Wall -Werror
// RUN: %hip-compile 7.2 %t/portable.hip --cuda-device-only -fsyntax-only -Wall -Werror

#include <mma.h>
using namespace nvcuda::wmma;

using A = fragment<matrix_a, 16, 16, 16, half, row_major>;
using B = fragment<matrix_b, 16, 16, 16, half, row_major>;
using C = fragment<accumulator, 16, 16, 16, float>;

__device__ void unseen(float *out, const A &a, const B &b) {
  // CHECK: fragment<hipify_half::nvcuda::wmma::opaque_accumulator, 16, 16, 16, float> first[2][2], second;
  fragment<accumulator, 16, 16, 16, float> first[2][2], second;
  fill_fragment(first[0][1], 0);
  mma_sync(second, a, b, first[0][1]);
  store_matrix_sync(out, second, 16, mem_row_major);
}

__device__ float indexed(const A &a, const B &b) {
  fragment<accumulator, 16, 16, 16, float> first;
  fragment<accumulator, 16, 16, 16, float> second;
  fill_fragment(first, 0);
  mma_sync(second, a, b, first);
  return second.x[0];
}

__device__ void mixed(C &out, const A &a, const B &b) {
  fragment<accumulator, 16, 16, 16, float> first;
  fill_fragment(first, 0);
  mma_sync(out, a, b, first);
}

__device__ void passed(const A &a, const B &b) {
  fragment<accumulator, 16, 16, 16, float> first;
  mixed(first, a, b);
}

#define FIRST_ELEMENT hidden.x[0]
__device__ float inMacro() {
  fragment<accumulator, 16, 16, 16, float> hidden;
  fill_fragment(hidden, 0);
  return FIRST_ELEMENT;
}
