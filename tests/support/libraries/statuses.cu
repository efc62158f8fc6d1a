// Programs name each status of a library in a switch, behind a test for that library's header.
//
// RUN: rm -rf %t && mkdir %t && hipify-half %s | grep -x '#ifdef HIPSPARSE_H'
// DEFINE: %{nvcc} = hipify-nvcc --rocm-path=%sdk/rocm-7.2 --offload-arch=gfx942 -Xcompiler -Werror -c
// RUN: %{nvcc} %s -o %t/ported.o
// RUN: cp %s %t/host.cpp && %{nvcc} %t/host.cpp -o %t/host.o

#include <cstdlib>
#include <cufft.h>
#include <cusparse.h>

constexpr int describe(cufftResult status) {
  switch (status) {
  case CUFFT_SUCCESS:
    return 0;
  case CUFFT_NVRTC_FAILURE:
    return 1;
  }
  return status == CUFFT_MISSING_DEPENDENCY ? 2 : 3;
}
static_assert(describe(CUFFT_NVRTC_FAILURE) == 1 && describe(CUFFT_MISSING_DEPENDENCY) == 2);
static_assert(describe(CUFFT_ALLOC_FAILED) == 3);

#ifdef CUSPARSEAPI
bool good(cusparseStatus_t status) { return status == CUSPARSE_STATUS_SUCCESS; }
#endif
bool start(cusparseHandle_t *handle) { return good(cusparseCreate(handle)); }

// GCC has no warning for this.
float draw() { return float(std::rand()) / RAND_MAX; }
