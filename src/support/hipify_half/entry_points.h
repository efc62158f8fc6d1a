// Looking up the driver's functions by name, and its launch attributes. HIP 6.4
// lacks both, and libraries declare them beside code that needs neither.

#ifndef HIPIFY_HALF_ENTRY_POINTS_H
#define HIPIFY_HALF_ENTRY_POINTS_H

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime_api.h>

#include "tensor_map.h"

// NOLINTBEGIN(modernize-use-using, modernize-macro-to-enum): C reads this too.

#if HIP_VERSION_MAJOR < 7
typedef struct hipLaunchAttribute_st {
  hipLaunchAttributeID id;
  union {
    hipLaunchAttributeValue val, value;
  };
} hipLaunchAttribute;
#endif

#ifndef hipEnableDefault
#define hipEnableDefault 0x0

typedef enum hipDriverEntryPointQueryResult {
  hipDriverEntryPointSuccess,
  hipDriverEntryPointSymbolNotFound,
  hipDriverEntryPointVersionNotSufficent
} hipDriverEntryPointQueryResult;

static inline hipError_t
hipGetDriverEntryPoint(const char *symbol, void **function,
                       unsigned long long flags,
                       hipDriverEntryPointQueryResult *found __dparm(nullptr)) {
  hipDriverProcAddressQueryResult result =
      HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND;
  const hipError_t status = hipGetProcAddress(
      symbol, function, (HIP_VERSION_MAJOR * 100) + HIP_VERSION_MINOR, flags,
      &result);
  if (found)
    *found = (hipDriverEntryPointQueryResult)result;
  return status;
}
#endif

/// CUDA's version picks among the signatures that a function has had. A port
/// calls it with the signature that this HIP has.
static inline hipError_t hipify_half_driver_entry_point(
    const char *symbol, void **function, unsigned version,
    unsigned long long flags,
    hipDriverEntryPointQueryResult *found __dparm(nullptr)) {
  (void)version;
  return hipGetDriverEntryPoint(symbol, function, flags, found);
}

// No lookup finds these functions, and each use of their types is reported.

typedef hipError_t (*PFN_cuTensorMapEncodeTiled)(
    CUtensorMap *, CUtensorMapDataType, uint32_t, void *, const uint64_t *,
    const uint64_t *, const uint32_t *, const uint32_t *, CUtensorMapInterleave,
    CUtensorMapSwizzle, CUtensorMapL2promotion, CUtensorMapFloatOOBfill);
typedef PFN_cuTensorMapEncodeTiled PFN_cuTensorMapEncodeTiled_v12000;

typedef hipError_t (*PFN_cuTensorMapEncodeIm2col)(
    CUtensorMap *, CUtensorMapDataType, uint32_t, void *, const uint64_t *,
    const uint64_t *, const int *, const int *, uint32_t, uint32_t,
    const uint32_t *, CUtensorMapInterleave, CUtensorMapSwizzle,
    CUtensorMapL2promotion, CUtensorMapFloatOOBfill);
typedef PFN_cuTensorMapEncodeIm2col PFN_cuTensorMapEncodeIm2col_v12000;

// NOLINTEND(modernize-use-using, modernize-macro-to-enum)

#endif // __HIPCC_RTC__
#endif // HIPIFY_HALF_ENTRY_POINTS_H
