// Gives a source for the host compiler the vector types of the ports that it is
// linked with.

#ifndef HIPIFY_HALF_HOST_VECTORS_H
#define HIPIFY_HALF_HOST_VECTORS_H

#ifdef __cplusplus
extern "C++" {
#include "../detail/vectors/plain_vectors.h"
}

#define char1 hipify_half::schar1
#define make_char1 hipify_half::make_schar1
#define char2 hipify_half::schar2
#define make_char2 hipify_half::make_schar2
#define char3 hipify_half::schar3
#define make_char3 hipify_half::make_schar3
#define char4 hipify_half::schar4
#define make_char4 hipify_half::make_schar4
#define long4 hipify_half::long4_16
#define make_long4 hipify_half::make_long4_16
#define ulong4 hipify_half::ulong4_16
#define make_ulong4 hipify_half::make_ulong4_16
#define longlong4 hipify_half::longlong4_16
#define make_longlong4 hipify_half::make_longlong4_16
#define ulonglong4 hipify_half::ulonglong4_16
#define make_ulonglong4 hipify_half::make_ulonglong4_16
#define double4 hipify_half::double4_16
#define make_double4 hipify_half::make_double4_16
#endif

#endif
