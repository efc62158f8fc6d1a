// cuBLASLt's attributes and NVTX's events. The 6.4 headers lack both libraries.
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: %run-on-cpu --arch gfx942 %t/out.hip | FileCheck %s

#include <cstdio>
#include <cublasLt.h>
#include <nvtx3/nvToolsExt.h>
#include <nvtx3/nvToolsExtCudaRt.h>

// hipify-half: off
int roctxRangePushA(const char *text) { return puts(text); }
void roctxMarkA(const char *text) { puts(text); }
// hipify-half: on

bool accepts(cudaDataType_t scale) {
  return cublasLtMatmulDescSetAttribute(nullptr, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &scale, sizeof scale) == CUBLAS_STATUS_SUCCESS;
}

int main() {
  printf("%d %d\n", accepts(CUDA_R_32F), accepts(CUDA_R_16F));
  // CHECK: 1 0

  nvtxEventAttributes_t event = {};
  event.version = NVTX_VERSION;
  event.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
  event.colorType = NVTX_COLOR_ARGB;
  event.messageType = NVTX_MESSAGE_TYPE_ASCII;
  event.message.ascii = "forward";
  nvtxRangePushEx(&event);
  // CHECK-NEXT: forward

  const nvtxDomainHandle_t domain = nvtxDomainCreateA("model");
  char name[] = "layer";
  event.messageType = NVTX_MESSAGE_TYPE_REGISTERED;
  event.message.registered = nvtxDomainRegisterStringA(domain, name);
  name[0] = 0;
  nvtxDomainRangePushEx(domain, &event);
  // CHECK-NEXT: model: layer
  nvtxNameCudaStreamA(cudaStream_t(), "copies");
  // CHECK-NEXT: copies
}

static_assert(cublasLtReductionScheme_t(4) == CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE);
