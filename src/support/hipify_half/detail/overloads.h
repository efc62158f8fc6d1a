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

// With native numerics, a correction serves only as the host side of a
// function that HIP offers on the device alone.
#ifdef HIPIFY_HALF_NATIVE_NUMERICS
#define HIPIFY_HALF_CORRECTED template <class = void> __host__ inline
#define HIPIFY_HALF_CORRECTED_ON_DEVICE HIPIFY_HALF_SUPPLIED_ON_DEVICE
#else
#define HIPIFY_HALF_CORRECTED HIPIFY_HALF_OUTRANK HIPIFY_HALF_BOTH_SIDES
#define HIPIFY_HALF_CORRECTED_ON_DEVICE HIPIFY_HALF_OUTRANK __device__ inline
#endif

#endif
