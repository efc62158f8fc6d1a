// A kernel without launch bounds gets the registers that nvcc would give it,
// unless the build or the kernel limits them, when CUDA launches any block.
//
// DEFINE: %{build} = hipify-nvcc -cubin -Xptxas -v %s -o %t.co
// RUN: %{build} 2>&1 | FileCheck %s --implicit-check-not=warning
// CHECK: info: accumulate(float*, int) for gfx942: {{[0-9]+}} registers, 0 spilled, 0 bytes of shared memory, blocks of up to 512 threads
//
// RUN: %{build} -maxrregcount=64 2>&1 | FileCheck %s --check-prefix=LIMITED
// RUN: %{build} -DLIMITS 2>&1 | FileCheck %s --check-prefix=LIMITED
// LIMITED: info: accumulate(float*, int) for gfx942: 128 registers, {{.*}} up to 1024 threads
// LIMITED: warning: accumulate(float*, int) spills {{[0-9]+}} registers on gfx942
#ifdef LIMITS
#define LIMIT __maxnreg__(64)
#else
#define LIMIT
#endif

__global__ void LIMIT accumulate(float *values, int count) {
  float sums[160] = {};
  for (int k = 0; k < count; ++k) {
    const float x = values[k * 256 + threadIdx.x];
#pragma unroll
    for (int i = 0; i < 160; ++i)
      sums[i] = sums[i] * x + float(i);
  }
#pragma unroll
  for (int i = 0; i < 160; ++i)
    values[i * 256 + threadIdx.x] = sums[i];
}
