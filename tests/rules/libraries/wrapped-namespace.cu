// RUN: rm -rf %t && hipify-half %s -o %t/out.hip && grep -v '^ *//' %t/out.hip | FileCheck %s
// RUN: %hip-compile 7.2 %t/out.hip --cuda-device-only -fsyntax-only
#define CUB_WRAPPED_NAMESPACE mine
#include <cub/cub.cuh>

namespace mine {
constexpr int Threads = 64;
}

__global__ void sum(float *p) {
  // CHECK: *p = hipify_half::cub32::BlockReduce<float, mine::Threads>().Sum(*p);
  *p = mine::cub::BlockReduce<float, mine::Threads>().Sum(*p);
  // CHECK: ::hipcub::KeyValuePair<int, float> pair(0, *p);
  ::mine::cub::KeyValuePair<int, float> pair(0, *p);
}
