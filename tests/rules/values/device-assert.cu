// RUN: rm -rf %t && mkdir %t
// RUN: hipify-half %s -o %t/out.hip 2>&1 | FileCheck %s --implicit-check-not=warning: --implicit-check-not=note:

#include <cassert>

void onHost(int n) { assert(n > 0); }

__global__ void pick(const int *index, int n) {
  static_assert(sizeof n == 4);
  assert(index[0] < n);
// CHECK: :[[@LINE-1]]:3: warning: if an assert fails in a kernel{{.*}} [device-assert]
  assert(index[1] < n);
}
