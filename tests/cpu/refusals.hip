// The runtime refuses what ROCm refuses, also where CUDA would not.
//
// RUN: %run-on-cpu --arch gfx942 %s -w | FileCheck %s

#include <cstdio>
#include <hip/hip_runtime.h>
#include <hipblaslt/hipblaslt.h>

__device__ int Symbol;
__managed__ float Alpha[] = {2, 3}, Ones[] = {1, 1}, D[2];

int main() {
  int Value = 0;
  // CHECK: hipErrorInvalidMemcpyDirection hipErrorInvalidMemcpyDirection hipErrorNotSupported
  printf("%s ", hipGetErrorName(hipMemcpyToSymbol(Symbol, &Value, 4, 0, hipMemcpyDefault)));
  printf("%s ", hipGetErrorName(hipMemcpyFromSymbolAsync(&Value, Symbol, 4, 0, hipMemcpyDefault)));
  puts(hipGetErrorName(hipCtxSynchronize()));

  hipDeviceProp_t Properties;
  hipGetDevicePropertiesR0600(&Properties, 0);
  hipDeviceGetAttribute(&Value, hipDeviceAttributeUnifiedAddressing, 0);
  // CHECK-NEXT: unified: property 0, attribute 1
  printf("unified: property %d, attribute %d\n", Properties.unifiedAddressing, Value);

  hipblasLtHandle_t Handle;
  hipblasLtMatmulDesc_t How;
  hipblasLtMatrixLayout_t Column, Single;
  hipblasLtCreate(&Handle);
  // CHECK-NEXT: in half: 3
  printf("in half: %d\n", hipblasLtMatmulDescCreate(&How, HIPBLAS_COMPUTE_16F, HIP_R_32F));
  hipblasLtMatmulDescCreate(&How, HIPBLAS_COMPUTE_32F, HIP_R_32F);
  hipblasLtMatrixLayoutCreate(&Column, HIP_R_32F, 2, 1, 2);
  hipblasLtMatrixLayoutCreate(&Single, HIP_R_32F, 1, 1, 1);
  const float Beta = 0;
  const auto Multiply = [&](const float *C) {
    return hipblasLtMatmul(Handle, How, Alpha, Ones, Column, Ones, Single, &Beta, C, Column, D, Column, nullptr, nullptr, 0, nullptr);
  };
  // CHECK-NEXT: null C: 3
  printf("null C: %d\n", Multiply(nullptr));
  const int32_t Mode = HIPBLASLT_POINTER_MODE_DEVICE;
  hipblasLtMatmulDescSetAttribute(How, HIPBLASLT_MATMUL_DESC_POINTER_MODE, &Mode, sizeof Mode);
  Multiply(D);
  hipDeviceSynchronize();
  // CHECK-NEXT: an alpha for each row: 2 3
  printf("an alpha for each row: %g %g\n", D[0], D[1]);
}
