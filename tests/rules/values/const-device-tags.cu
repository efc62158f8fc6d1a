// The host may use a const device object that holds no data, whoever declares it.
// RUN: rm -rf %t && mkdir %t && env ROCM_PATH=%sdk/hip-7.2 hipify-half --verify %s -o %t/out.hip 2> %t/said
// RUN: not grep const-device-data] %t/said
// RUN: grep -v // %t/out.hip | FileCheck %s

#include <thrust/execution_policy.h>
#include <thrust/functional.h>

struct Empty {};
struct Nested : Empty {
  Empty inner;
};
#define TAG static const __device__
TAG Nested nested{};
__device__ const Empty plain{};
// CHECK: {{^}}__device__ const Empty plain

template <class... T> void take(const T &...) {}
void use() { take(thrust::device, thrust::placeholders::_1, nested, plain); }
