// Calls whose types differ in ROCm's libraries reach them with the right values.
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// DEFINE: %{run} = %run-on-cpu --arch gfx942
// RUN: %{run} --hip 7.2 %t/out.hip -include %S/Inputs/mock_libraries.h | FileCheck %s
// RUN: %{run} --hip 6.4 %t/out.hip -include %S/Inputs/mock_libraries.h | FileCheck %s
// RUN: %hip-compile 6.4 %t/out.hip -DUNCALLED -fsyntax-only --cuda-host-only -Wall -Werror
// RUN: %hip-compile 7.2 %t/out.hip -DUNCALLED -fsyntax-only --cuda-host-only -Wall -Werror

#include <cstdio>
#include <cublas_v2.h>
#include <cuda_profiler_api.h>

template <class T, int Factor> __global__ void scale(T *value, __grid_constant__ const long by) {
  cudaGridDependencySynchronize();
  *value *= Factor * by;
}

int main() {
  const cublasHandle_t handle = nullptr;
  const cublasOperation_t op = CUBLAS_OP_N;
  unsigned short bits[] = {1, 2, 3, 4, 5};
  half *h = reinterpret_cast<half *>(bits);
  cublasHgemm(handle, op, op, 6, 7, 8, h, h + 1, 9, h + 2, 10, h + 3, h + 4, 11);
  // CHECK: Hgemm 6 7 8, 9 10 11, 1 2 3 4 5

  const float one = 1;
  cublasGemmEx(handle, op, op, 1, 1, 1, h, h, CUDA_R_16F, 1, h, CUDA_R_16F, 1, h, h, CUDA_R_16F, 1,
               CUDA_R_16F, CUBLAS_GEMM_DEFAULT_TENSOR_OP);
  // CHECK-NEXT: GemmEx bf16=0 float=0 16F default=1
  cublasGemmEx(handle, op, op, 1, 1, 1, &one, h, CUDA_R_16BF, 1, h, CUDA_R_16BF, 1, &one, h, CUDA_R_32F, 1,
               CUBLAS_COMPUTE_32F, CUBLAS_GEMM_ALGO3);
  // CHECK-NEXT: GemmEx bf16=1 float=1 32F default=1
  cublasSgemmEx(handle, op, op, 1, 1, 1, &one, h, CUDA_R_16F, 1, h, CUDA_R_16F, 1, &one, h, CUDA_R_32F, 1);
  // CHECK-NEXT: GemmEx bf16=0 float=1 32F default=1

  printf("%d %d\n", cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH), cudaProfilerStart());
  // CHECK-NEXT: 0 0
  (void)cudaFuncSetAttribute(scale<int, 2>, cudaFuncAttributePreferredSharedMemoryCarveout, cudaSharedmemCarveoutMaxShared);
  // CHECK-NEXT: attribute 100 of a kernel: 1

  cudaLaunchAttribute attribute;
  attribute.id = cudaLaunchAttributeProgrammaticStreamSerialization;
  attribute.val.programmaticStreamSerializationAllowed = 1;
  cudaLaunchConfig_t config = {};
  config.gridDim = 2;
  config.attrs = &attribute;
  config.numAttrs = 1;
  int value = 1;
  (void)cudaHostRegister(&value, sizeof value, 0);
  (void)cudaLaunchKernelEx(&config, scale<int, 2>, &value, 3);
  (void)cudaDeviceSynchronize();
  printf("%d\n", value);
  // CHECK-NEXT: 36
  attribute.id = cudaLaunchAttributeCooperative;
  (void)cudaLaunchKernelEx(&config, scale<int, 2>, &value, 3);
  // CHECK-NEXT: cooperative launch of 2
}

#ifdef UNCALLED
__constant__ int table[4];
void CUDART_CB done(void *) {}

bool otherForms(cublasHandle_t handle, cublasOperation_t op, const half *const *in, half *const *out, cuComplex *z,
                cudaStream_t stream, cudaGraph_t graph, void **arguments, int **mapped) {
  cublasHgemmBatched(handle, op, op, 1, 1, 1, *in, in, 1, in, 1, *in, out, 1, 2);
  cublasHgemmStridedBatched(handle, op, op, 1, 1, 1, *in, *in, 1, 4, *in, 1, 4, *in, *out, 1, 4, 2);
  const auto *sources = reinterpret_cast<const void *const *>(in);
  cublasGemmBatchedEx(handle, op, op, 1, 1, 1, *in, sources, CUDA_R_16F, 1, sources, CUDA_R_16F, 1, *in,
                      reinterpret_cast<void *const *>(out), CUDA_R_16F, 1, 2, CUBLAS_COMPUTE_16F, CUBLAS_GEMM_DFALT);
  cublasGemmStridedBatchedEx(handle, op, op, 1, 1, 1, *in, *in, CUDA_R_16F, 1, 4, *in, CUDA_R_16F, 1, 4, *in, *out,
                             CUDA_R_16F, 1, 4, 2, CUDA_R_32F, CUBLAS_GEMM_DEFAULT);
  cublasCgemm_v2(handle, op, op, 1, 1, 1, z, z, 1, z, 1, z, z, 1);
  puts(cublasGetStatusString(cublasSetWorkspace(handle, z, 8)));

  cudaFuncAttributes attributes;
  cudaEvent_t event;
  cudaGraphExec_t executable;
  cudaGraphExecUpdateResultInfo outcome;
  cudaStreamCaptureStatus capture;
  return cudaFuncGetAttributes(&attributes, scale<int, 2>) || cudaFuncSetCacheConfig(scale<int, 2>, cudaFuncCachePreferL1) ||
         cudaLaunchKernel(scale<int, 2>, 1, 1, arguments) || cudaLaunchCooperativeKernel(scale<int, 2>, 1, 1, arguments) ||
         cudaEventCreate(&event, cudaEventDisableTiming) || cudaMallocHost(mapped, 4) ||
         cudaHostGetDevicePointer(mapped, *mapped, 0) || cudaGraphInstantiate(&executable, graph) ||
         cudaGraphExecUpdate(executable, graph, &outcome) || cudaStreamGetCaptureInfo(stream, &capture) ||
         cudaMemcpyToSymbolAsync(table, *mapped, 4) || cudaMemcpyFromSymbolAsync(*mapped, table, 4) ||
         cudaLaunchHostFunc(stream, done, nullptr);
}
#endif
