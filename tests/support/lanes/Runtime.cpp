//===- Runtime.cpp - The part of HIP's runtime that test programs call ----===//
//
// Device memory is the host's, and a launch returns when its kernel has ended.
//
//===----------------------------------------------------------------------===//

#include "Device.h"

#include <cstdlib>
#include <cstring>

using namespace lanes;

namespace {

constexpr int Success = 0;
constexpr unsigned MaxKernels = 1024;

/// The host's handle for each entry of Kernels.
const void *Handles[MaxKernels];

struct {
  Dim3 Grid, Block;
} Configuration;

} // namespace

// HIP's ABI fixes these names.
// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier)
extern "C" {

void *__hipRegisterFatBinary(void *Binary) { return Binary; }
void __hipUnregisterFatBinary(void *) {}
void __hipRegisterVar() {}

void __hipRegisterFunction(void *, const void *Handle, const char *Name) {
  for (unsigned I = 0; I < MaxKernels && Kernels[I].Name != nullptr; ++I)
    if (std::strcmp(Kernels[I].Name, Name) == 0)
      Handles[I] = Handle;
}

int __hipPushCallConfiguration(Dim3 Grid, Dim3 Block) {
  Configuration = {Grid, Block};
  return Success;
}

int __hipPopCallConfiguration(Dim3 *Grid, Dim3 *Block) {
  *Grid = Configuration.Grid;
  *Block = Configuration.Block;
  return Success;
}

int hipLaunchKernel(const void *Handle, Dim3 Grid, Dim3 Block,
                    void **Arguments) {
  for (unsigned I = 0; I < MaxKernels; ++I) {
    if (Handles[I] == Handle) {
      runGrid(Kernels[I], Grid, Block, Arguments);
      return Success;
    }
  }
  fail("the device code lacks a kernel that the host launches");
}

int hipMalloc(void **Memory, size_t Bytes) {
  return posix_memalign(Memory, 256, Bytes);
}

int hipMallocManaged(void **Memory, size_t Bytes) {
  return hipMalloc(Memory, Bytes);
}

int hipFree(void *Memory) {
  std::free(Memory);
  return Success;
}

int hipMemcpy(void *To, const void *From, size_t Bytes) {
  std::memcpy(To, From, Bytes);
  return Success;
}

int hipMemset(void *Memory, int Value, size_t Bytes) {
  std::memset(Memory, Value, Bytes);
  return Success;
}

int hipDeviceSynchronize() { return Success; }
int hipGetLastError() { return Success; }
const char *hipGetErrorString(int) { return "no error"; }
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)
