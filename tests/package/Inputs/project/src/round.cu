#include <real.cuh>
__global__ void roundAll(const real *in, int *out) {
  out[threadIdx.x] = __bfloat162int_rn(in[threadIdx.x]);
}
