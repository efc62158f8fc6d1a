// RUN: rm -rf %t && hipify-half %s -o %t/k.hip
// RUN: grep -v '^ *//' %t/k.hip | FileCheck %s
// RUN: %root/tests/pytorch/Inputs/compile 7.2 %t/k.hip --cuda-device-only -S -o - | FileCheck %s --check-prefix=KERNELS
// RUN: hipify-half %t/k.hip | diff %t/k.hip -
// RUN: printf '#include <ATen/native/cuda/block_reduce.cuh>\n#include <ATen/cuda/New.h>\n' > %t/manual.cu
// RUN: %exits 1 hipify-half %t/manual.cu 2>&1 | FileCheck %s --check-prefix=MANUAL
// MANUAL: manual.cu:1:10: warning: {{.*}} span a wavefront
// MANUAL: manual.cu:2:10: warning: {{.*}} PyTorch's ROCm build has no such header

// Plain C++ for PyTorch stays, and so does a function of the project's own.
// RUN: printf '#include <torch/extension.h>\nint half = min(1, WARP_BALLOT(2));\n' > %t/plain.cpp
// RUN: hipify-half %t/plain.cpp | diff %t/plain.cpp -

// CHECK:      #include "hipify_half/pytorch.h"
// CHECK:      #include <ATen/Dispatch.h>
// CHECK-NEXT: #include <ATen/hip/Atomic.cuh>
// CHECK-NEXT: #include <ATen/hip/DeviceUtils.cuh>
// CHECK-NEXT: #include <c10/hip/HIPException.h>
// CHECK-NEXT: #include <c10/hip/HIPGuard.h>
#include <ATen/Dispatch.h>
#include <ATen/cuda/Atomic.cuh>
#include <ATen/cuda/DeviceUtils.cuh>
#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAGuard.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

// CHECK: #if 32 /* C10_WARP_SIZE */ != 32
#if C10_WARP_SIZE != 32
#error A warp has 32 lanes.
#endif

template <class T> __global__ void total(T *out, const T *in) {
  T value = in[threadIdx.x];
  // CHECK:      for (int step = hipify_half::warp_size / 2; step; step /= 2)
  // CHECK-NEXT:   value += hipify_half::pytorch::shfl_down(value, step);
  for (int step = C10_WARP_SIZE / 2; step; step /= 2)
    value += WARP_SHFL_DOWN(value, step);
  // CHECK: hipify_half::pytorch::ballot(value > 0, hipify_half::activemask())
  if (WARP_BALLOT(value > 0, ACTIVE_MASK()))
    gpuAtomicAdd(out, T(__shfl_xor_sync(0xffffffff, float(value), 1)));
  atomicAdd(out + 1, value);
}

// KERNELS-DAG: .amdhsa_kernel _Z3mix
__global__ void mix(at::Half *h, at::BFloat16 *b, c10::Float8_e4m3fn *e) {
  const __half x = h[0];
  h[1] = __hfma(x, x, __hmax(h[0], h[1]));
  h[2] = __shfl_xor_sync(0xffffffff, x, 1);
  const auto y = static_cast<__nv_bfloat16>(b[0]);
  b[1] = __hmul(y, __float2bfloat16(h[0]));
  b[2] = __shfl_xor_sync(0xffffffff, b[0], 1);
  e[1] = __shfl_sync(0xffffffff, e[0], 0);
  e[2] = WARP_SHFL_XOR(e[0], 1);
}

// KERNELS-DAG: .amdhsa_kernel _Z5totalIN3c104Half
// KERNELS-DAG: .amdhsa_kernel _Z5totalIN3c108BFloat16
void run(void *out, at::ScalarType type, c10::Device device) {
  const c10::cuda::CUDAGuard guard(device);
  const cudaStream_t stream = c10::cuda::getCurrentCUDAStream();
  AT_DISPATCH_FLOATING_TYPES_AND2(at::kHalf, at::kBFloat16, type, "total", [&] {
    total<<<1, 32, 0, stream>>>(static_cast<scalar_t *>(out), static_cast<scalar_t *>(out));
  });
  C10_CUDA_KERNEL_LAUNCH_CHECK();
}
