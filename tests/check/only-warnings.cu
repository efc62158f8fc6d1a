// nvcc accepts a host function that calls the device's in the device pass, and a kernel that orders a pointer and 0.
// RUN: %on-cpu -w %s -o %t && %t | grep -x host

#include <cstdio>
#include <cstdlib>

namespace names { template <int> __device__ const char *ofGpu() { return "device"; } }
#ifdef __CUDA_ARCH__
#define REQUIRE(holds) do { if (!(holds)) __trap(); } while (0)
#define SIDE names::ofGpu<0>()
#else
#define REQUIRE(holds) do { if (!(holds)) abort(); } while (0)
#define SIDE "host"
#endif
#define IS_SET(p) ((p) > 0)

__global__ void check(int count) { REQUIRE(IS_SET(SIDE) && !(0 >= &count) && *SIDE == 'd'); }

int main(int count, char **) {
  REQUIRE(count == 1);
  check<<<1, 1>>>(count);
  REQUIRE(cudaDeviceSynchronize() == cudaSuccess);
  printf("%s\n", SIDE);
}
