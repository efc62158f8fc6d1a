// Annotated pointers reach their data, and have the sizes that nvcc gives them.
// RUN: %run-on-cpu %s | grep -x '42 1'
#include <cstdio>
#include <cuda/annotated_ptr>

using Streamed = cuda::annotated_ptr<const int, cuda::access_property::streaming>;
using Dynamic = cuda::annotated_ptr<int, cuda::access_property>;
static_assert(sizeof(Streamed) == 8 && sizeof(Dynamic) == 16);

__device__ int Data[2] = {40, 2};

__global__ void k() {
  cuda::apply_access_property(Data, sizeof Data, cuda::access_property::persisting{});
  const Streamed from(cuda::associate_access_property(Data, cuda::access_property::normal{}));
  const Dynamic to(Data + 1, cuda::access_property(cuda::access_property::persisting{}, 0.5f));
  *to += from[0];
  printf("%d %d\n", from[1], int(to - Dynamic(Data)));
}

int main() {
  k<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
