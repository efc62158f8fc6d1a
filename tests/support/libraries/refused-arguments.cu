// Calls and arguments that ROCm refuses work as in CUDA. The CPU's runtime refuses them too, as cpu/refusals.hip shows.
//
// RUN: rm -rf %t && hipify-half %s -o %t/port.hip --hip-version=7.2 2> /dev/null
// RUN: %run-on-cpu --arch gfx942 %t/port.hip -Wall -Wextra -Werror 2> %t/errors | FileCheck %s
// RUN: FileCheck %s --check-prefix=TOLD < %t/errors
// RUN: %hip-compile 7.2 %t/port.hip -DHIP_API_PER_THREAD_DEFAULT_STREAM --cuda-host-only -S -o - | FileCheck %s --check-prefix=PER-THREAD

#include <cstdio>
#include <cublasLt.h>
#include <cuda.h>
#include <cudaProfiler.h>
#include <cuda_fp16.h>

__constant__ int Table[4];
__global__ void kernel() {}

static void symbols() {
  int In[4] = {1, 2, 3, 4}, Out[4] = {};
  const cudaMemcpyKind Any = cudaMemcpyDefault;
  // PER-THREAD: hipMemcpyToSymbol_spt
  const bool Failed = cudaMemcpyToSymbol(Table, In, sizeof In, 0, Any) ||
                      cudaMemcpyToSymbolAsync(static_cast<const void *>(Table), In + 3, 4, 4, Any) ||
                      cudaMemcpyFromSymbol(Out, Table, 8, 0, Any) || cudaMemcpyFromSymbolAsync(Out + 2, Table, 8, 8);
  // CHECK: symbols: 0, 1 4 3 4, wrong kind 1
  printf("symbols: %d, %d %d %d %d, wrong kind %d\n", Failed || cuCtxSynchronize(), Out[0], Out[1], Out[2], Out[3],
         cudaMemcpyToSymbol(Table, In, 4, 0, cudaMemcpyDeviceToHost) == cudaErrorInvalidMemcpyDirection);

  void *Targets[] = {Out, Out + 3}, *Sources[] = {In + 1, In};
  size_t Sizes[] = {8, 4}, First = 0;
  cudaMemcpyAttributes Attributes = {};
  Attributes.srcAccessOrder = cudaMemcpySrcAccessOrderDuringApiCall;
  const int Status = cudaMemcpyBatchAsync(Targets, Sources, Sizes, 2, &Attributes, &First, 1, cudaStreamPerThread);
  // CHECK-NEXT: batch: 0, 2 3 3 1
  printf("batch: %d, %d %d %d %d\n", Status, Out[0], Out[1], Out[2], Out[3]);
}

static void queries() {
  cudaDeviceProp Properties;
  cudaFuncAttributes Attributes;
  unsigned Flags = 0;
  const bool Failed = cudaGetDeviceProperties(&Properties, 0) || cudaFuncGetAttributes(&Attributes, kernel) ||
                      cuDevicePrimaryCtxSetFlags(0, CU_CTX_SCHED_YIELD) || cuCtxGetFlags(&Flags) ||
                      cuCtxSetCacheConfig(CU_FUNC_CACHE_PREFER_L1) || cuProfilerStart();
  // CHECK-NEXT: queries: 0, unified 1, yields 1, sm_80 sm_80, 12090
  printf("queries: %d, unified %d, yields %d, sm_%d sm_%d, %zu\n", Failed, Properties.unifiedAddressing, Flags == CU_CTX_SCHED_YIELD,
         Attributes.ptxVersion, Attributes.binaryVersion, cublasLtGetCudartVersion());

  // TOLD: this GPU refuses a kernel 81920 bytes of dynamic shared memory
  // TOLD-NOT: refuses
  for (const int Kilobytes : {64, 80, 96})
    (void)cudaFuncSetAttribute((const void *)kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, Kilobytes << 10);
}

/// Prints alpha * A * A + beta * D, for the 2 by 2 matrix A = [1 3; 2 4] and a D of tens.
template <class T, class Scale>
static void product(cudaDataType Type, cublasComputeType_t Compute, cudaDataType OfScale, cublasLtPointerMode_t Mode, float Beta) {
  cublasLtHandle_t Handle;
  cublasLtMatmulDesc_t How;
  cublasLtMatrixLayout_t Square;
  T *A;
  Scale *Scales;
  if (cudaMallocManaged(&A, 8 * sizeof(T)) || cudaMallocManaged(&Scales, 3 * sizeof(Scale)))
    return;
  T *D = A + 4;
  for (int I = 0; I < 8; ++I)
    A[I] = T(I < 4 ? I + 1.f : 10.f);
  Scales[0] = Scale(2.f), Scales[1] = Scale(100.f), Scales[2] = Scale(Beta);
  cublasLtPointerMode_t Kept;
  const bool Failed =
      cublasLtCreate(&Handle) || cublasLtMatmulDescCreate(&How, Compute, OfScale) || cublasLtMatrixLayoutCreate(&Square, Type, 2, 2, 2) ||
      cublasLtMatmulDescSetAttribute(How, CUBLASLT_MATMUL_DESC_POINTER_MODE, &Mode, sizeof Mode) ||
      cublasLtMatmulDescGetAttribute(How, CUBLASLT_MATMUL_DESC_POINTER_MODE, &Kept, sizeof Kept, nullptr) || Kept != Mode ||
      cublasLtMatmul(Handle, How, Scales, A, Square, A, Square, Scales + 2, Beta == 0 ? nullptr : D, Square, D, Square, nullptr,
                     nullptr, 0, 0) ||
      cublasLtMatmulDescDestroy(How) || cudaDeviceSynchronize();
  printf("product: %d, %g %g %g %g\n", Failed, double(float(D[0])), double(float(D[1])), double(float(D[2])), double(float(D[3])));
}

int main() {
  symbols();
  queries();
  // CHECK-NEXT: product: 0, 14 20 30 44
  product<float, float>(CUDA_R_32F, CUBLAS_COMPUTE_32F, CUDA_R_32F, CUBLASLT_POINTER_MODE_HOST, 0);
  // CHECK-COUNT-3: product: 0, 19 25 35 49
  product<float, float>(CUDA_R_32F, CUBLAS_COMPUTE_32F, CUDA_R_32F, CUBLASLT_POINTER_MODE_DEVICE, 0.5f);
  product<double, double>(CUDA_R_64F, CUBLAS_COMPUTE_64F, CUDA_R_64F, CUBLASLT_POINTER_MODE_DEVICE, 0.5f);
  product<half, half>(CUDA_R_16F, CUBLAS_COMPUTE_16F, CUDA_R_16F, CUBLASLT_POINTER_MODE_HOST, 0.5f);
  // CHECK-NEXT: product: 0, 14 20 30 44
  product<half, half>(CUDA_R_16F, CUBLAS_COMPUTE_16F, CUDA_R_16F, CUBLASLT_POINTER_MODE_DEVICE, 0);
  // CHECK-NEXT: product: 0, 14 1000 30 2200
  product<float, float>(CUDA_R_32F, CUBLAS_COMPUTE_32F, CUDA_R_32F, CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST, 0);
}
