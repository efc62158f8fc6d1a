// What ROCm declares and cannot do is manual work, and its look-alikes are not.
//
// RUN: rm -rf %t && %exits 1 hipify-half %s -o %t/out.hip 2>&1 | FileCheck %s --implicit-check-not=warning:

#include <cublasLt.h>
#include <cuda.h>
#include <cusolverRf.h>
#include <nccl.h>

void f(cusolverRfHandle_t refactor, int *values) {
  // CHECK: warning: 'cusolverRfSetNumericProperties': hipSOLVER always refuses this
  cusolverRfSetNumericProperties(refactor, 0, 0);
  cusolverRfRefactor(refactor);
  // CHECK: warning: 'cudaDevAttrMaxSurface2DWidth': HIP refuses this attribute
  values[0] = cudaDevAttrMaxSurface2DWidth + cudaDevAttrMaxSurface1DWidth + cudaDevAttrMaxTexture2DWidth;
  // CHECK: warning: 'CU_POINTER_ATTRIBUTE_CONTEXT': HIP refuses this attribute
  values[1] = CU_POINTER_ATTRIBUTE_CONTEXT + CU_POINTER_ATTRIBUTE_MEMORY_TYPE;
  // CHECK: warning: 'CUBLASLT_EPILOGUE_RELU_AUX': hipBLASLt saves each value
  values[2] = CUBLASLT_EPILOGUE_RELU_AUX + CUBLASLT_EPILOGUE_GELU_AUX;
  // CHECK: warning: 'ncclFloat8e4m3': on gfx942, RCCL reduces these bytes as the FNUZ formats
  values[3] = ncclFloat8e4m3 + ncclBfloat16;
}
