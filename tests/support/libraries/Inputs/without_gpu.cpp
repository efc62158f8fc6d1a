// What the real MIOpen asks of HIP, Comgr and HIPRTC while it checks its arguments and picks its kernels. Nothing is
// compiled or computed. The GPU is that of $GPU, and every other function of those libraries just succeeds.

#include <cstdlib>
#include <cstring>
#include <hip/hip_runtime_api.h>

static constexpr size_t MemoryBytes = size_t{1} << 36, CodeBytes = 8;
static void *const Something = reinterpret_cast<void *>(16);

template <class T, class Value> static hipError_t give(T *To, Value Given) { return *To = T(Given), hipSuccess; }
static int lanes() { return strncmp(getenv("GPU"), "gfx9", 4) == 0 ? 64 : 32; }

extern "C" {

hipError_t hipGetDevice(int *Device) { return give(Device, 0); }
hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_t *Properties, int) {
  *Properties = {};
  strcpy(Properties->gcnArchName, getenv("GPU"));
  Properties->warpSize = lanes();
  Properties->multiProcessorCount = 96;
  Properties->sharedMemPerBlock = 1 << 16;
  return give(&Properties->totalGlobalMem, MemoryBytes);
}
hipError_t hipDeviceGetAttribute(int *Value, hipDeviceAttribute_t Which, int) {
  return give(Value, Which == hipDeviceAttributeWarpSize ? lanes() : Which == hipDeviceAttributeMultiprocessorCount ? 96 : 1 << 16);
}
hipError_t hipDeviceTotalMem(size_t *Bytes, hipDevice_t) { return give(Bytes, MemoryBytes); }
hipError_t hipMemGetInfo(size_t *Free, size_t *All) { return give(Free, *All = MemoryBytes); }
hipError_t hipMemPtrGetInfo(void *, size_t *Bytes) { return give(Bytes, MemoryBytes); }
hipError_t hipMalloc(void **Made, size_t Bytes) { return give(Made, calloc(Bytes, 1)); }
hipError_t hipMallocManaged(void **Made, size_t Bytes, unsigned) { return hipMalloc(Made, Bytes); }
hipError_t hipMallocAsync(void **Made, size_t Bytes, hipStream_t) { return hipMalloc(Made, Bytes); }
hipError_t hipModuleLoad(hipModule_t *Made, const char *) { return give(Made, Something); }
hipError_t hipModuleLoadData(hipModule_t *Made, const void *) { return give(Made, Something); }
hipError_t hipModuleGetFunction(hipFunction_t *Found, hipModule_t, const char *) { return give(Found, Something); }
hipError_t hipEventElapsedTime(float *Milliseconds, hipEvent_t, hipEvent_t) { return give(Milliseconds, 1); }
const char *hipGetErrorString(hipError_t) { return "an error"; }

int rocblas_create_handle(void **Made) { return give(Made, Something); }

// Comgr's handles are passed as 64-bit integers are.
void amd_comgr_get_version(size_t *Major, size_t *Minor) { *Major = 3, *Minor = 0; }
int amd_comgr_status_string(int, const char **Text) { return give(Text, "success"); }
int amd_comgr_action_data_count(uint64_t, int, size_t *Count) { return give(Count, 1); }
int amd_comgr_get_data(uint64_t, size_t *Bytes, char *Code) {
  if (Code)
    memset(Code, ' ', CodeBytes);
  return give(Bytes, CodeBytes);
}

int hiprtcVersion(int *Major, int *Minor) { return *Major = 9, give(Minor, 0); }
int hiprtcCreateProgram(void **Made) { return give(Made, Something); }
int hiprtcGetCodeSize(void *, size_t *Bytes) { return give(Bytes, CodeBytes); }
int hiprtcGetProgramLogSize(void *, size_t *Bytes) { return give(Bytes, 0); }
}
