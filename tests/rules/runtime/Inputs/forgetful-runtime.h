// HIP 6's last error, which each call overwrites. Every launch is refused.
#include <hip/hip_runtime.h>
#include <utility>

static hipError_t Last = hipSuccess;
extern "C" hipError_t hipDeviceSynchronize() { return Last = hipSuccess; }
extern "C" hipError_t hipPeekAtLastError() { return Last; }
extern "C" hipError_t hipGetLastError() { return std::exchange(Last, hipSuccess); }
extern "C" hipError_t __hipPushCallConfiguration(dim3, dim3, size_t, hipStream_t) { return Last = hipErrorInvalidConfiguration; }
__global__ void k();
