// How a function that HIP lacks, or gets wrong, joins HIP's overload set.
#ifndef HIPIFY_HALF_DETAIL_OVERLOADS_H
#define HIPIFY_HALF_DETAIL_OVERLOADS_H

#ifdef __HIP__
#define HIPIFY_HALF_BOTH_SIDES __attribute__((host, device)) inline
#else
#define HIPIFY_HALF_BOTH_SIDES inline
#endif

// A template loses to a plain function with the same parameters, so a supplied
// function gives way to a later HIP's and to the program's own.
#define HIPIFY_HALF_SUPPLIED template <class = void> HIPIFY_HALF_BOTH_SIDES
#define HIPIFY_HALF_SUPPLIED_ON_DEVICE template <class = void> __device__ inline

// Clang takes a function with enable_if for another overload than one without,
// and prefers it when the two are otherwise equally good.
#define HIPIFY_HALF_OUTRANK __attribute__((enable_if(true, "")))

/// Stands before a program's own operator on a 16-bit type. It is then called
/// in place of HIP's and of the corrected one, and redefines neither.
#ifdef __HIP__
#define HIPIFY_HALF_OWN_OPERATOR HIPIFY_HALF_OUTRANK HIPIFY_HALF_OUTRANK
#else
#define HIPIFY_HALF_OWN_OPERATOR
#endif

// Ours and HIP's are both inline and have the same names, so a linker would
// keep either one for both.
#ifdef HIPIFY_HALF_NATIVE_NUMERICS
#define HIPIFY_HALF_TAGGED __attribute__((abi_tag("hipify_half_native")))
#else
#define HIPIFY_HALF_TAGGED __attribute__((abi_tag("hipify_half")))
#endif

// With native numerics, a correction gives way to HIP's function on the device.
#if defined(HIPIFY_HALF_NATIVE_NUMERICS) && defined(__HIP_DEVICE_COMPILE__)
#define HIPIFY_HALF_CORRECTED template <class = void>
#else
#define HIPIFY_HALF_CORRECTED HIPIFY_HALF_OUTRANK
#endif
#define HIPIFY_HALF_CORRECTED_ON_DEVICE HIPIFY_HALF_CORRECTED __device__ inline

// See native16.h.
#define HIPIFY_HALF_IF_NATIVE(...)

#endif
