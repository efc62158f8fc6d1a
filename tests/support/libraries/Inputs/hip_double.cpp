// HIP's memory on the host, and a HIPRTC that compiles a kernel for the host, whose threads then run in turn.
// It keeps the kernel's source as kernel.hip in the working folder. Link with -rdynamic.

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <fstream>
#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>

static const char ForHost[] = R"(
#include <math.h>
#define __device__
#define __global__
static struct { unsigned x; } threadIdx, blockIdx, blockDim, gridDim;
#include "kernel.hip"
template <class T> static void call(void (*Kernel)(T), void *Argument) { Kernel(*static_cast<T *>(Argument)); }
extern "C" void launch(unsigned Blocks, unsigned Threads, void *Argument) {
  gridDim.x = Blocks, blockDim.x = Threads;
  for (blockIdx.x = 0; blockIdx.x < Blocks; ++blockIdx.x)
    for (threadIdx.x = 0; threadIdx.x < Threads; ++threadIdx.x)
      call(hipify_half_elementwise, Argument);
}
)";

extern "C" {

hipError_t hipMalloc(void **Made, size_t Bytes) { return *Made = memset(malloc(Bytes), 0xff, Bytes), hipSuccess; }
hipError_t hipMallocManaged(void **Made, size_t Bytes, unsigned) { return hipMalloc(Made, Bytes); }
hipError_t hipMallocAsync(void **Made, size_t Bytes, hipStream_t) { return hipMalloc(Made, Bytes); }
hipError_t hipFreeAsync(void *Made, hipStream_t) { return free(Made), hipSuccess; }
hipError_t hipDeviceSynchronize() { return hipSuccess; }
hipError_t hipGetDevice(int *Device) { return *Device = 0, hipSuccess; }

hiprtcResult hiprtcCreateProgram(hiprtcProgram *, const char *Source, const char *, int, const char *const *, const char *const *) {
  std::ofstream("kernel.hip") << Source;
  std::ofstream("kernel.cpp") << ForHost;
  return HIPRTC_SUCCESS;
}
hiprtcResult hiprtcCompileProgram(hiprtcProgram, int, const char *const *) {
  return system("clang++-22 -std=c++17 -shared -fPIC kernel.cpp -o kernel.so") ? HIPRTC_ERROR_COMPILATION : HIPRTC_SUCCESS;
}
hiprtcResult hiprtcGetCodeSize(hiprtcProgram, size_t *Bytes) { return *Bytes = sizeof "./kernel.so", HIPRTC_SUCCESS; }
hiprtcResult hiprtcGetCode(hiprtcProgram, char *Code) { return strcpy(Code, "./kernel.so"), HIPRTC_SUCCESS; }
hiprtcResult hiprtcDestroyProgram(hiprtcProgram *) { return HIPRTC_SUCCESS; }

hipError_t hipModuleLoadData(hipModule_t *Made, const void *Code) {
  *Made = static_cast<hipModule_t>(dlopen(static_cast<const char *>(Code), RTLD_NOW));
  return *Made ? hipSuccess : hipErrorInvalidImage;
}
hipError_t hipModuleGetFunction(hipFunction_t *Found, hipModule_t Module, const char *Name) {
  *Found = static_cast<hipFunction_t>(dlsym(Module, "launch"));
  return dlsym(Module, Name) ? hipSuccess : hipErrorNotFound;
}
hipError_t hipModuleLaunchKernel(hipFunction_t Kernel, unsigned Blocks, unsigned, unsigned, unsigned Threads, unsigned, unsigned,
                                 unsigned, hipStream_t, void **Arguments, void **) {
  reinterpret_cast<void (*)(unsigned, unsigned, void *)>(Kernel)(Blocks, Threads, Arguments[0]);
  return hipSuccess;
}
}
