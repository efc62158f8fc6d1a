// The lane-wise operators that HIP's vectors have and CUDA's lack. ROCm's
// libraries and branches for AMD use them. Each is a template that converts its
// operands, so any operator of the program's own is the better match.

#ifndef HIPIFY_HALF_DETAIL_VECTOR_OPERATORS_H
#define HIPIFY_HALF_DETAIL_VECTOR_OPERATORS_H

#include <hip/amd_detail/host_defines.h>

#include <stddef.h>
#include <type_traits>

template <class _Lane, unsigned _Length> struct HIP_vector_type;

/// A vector, or a number for all of its lanes.
template <class _Lane, unsigned _Length> struct hipify_half_lanes {
  HIP_vector_type<_Lane, _Length> __lanes;

  __host__ __device__
  hipify_half_lanes(const HIP_vector_type<_Lane, _Length> &__vector)
      : __lanes(__vector) {}
  template <class _Number, class = typename std::enable_if<
                               std::is_arithmetic<_Number>::value>::type>
  __host__ __device__ hipify_half_lanes(_Number __number) {
    for (unsigned __i = 0; __i < _Length; ++__i)
      __lanes[__i] = static_cast<_Lane>(__number);
  }
};

#define HIPIFY_HALF_FRIEND template <class = void> friend __host__ __device__

#define HIPIFY_HALF_LANE_WISE(length, symbol)                                  \
  HIPIFY_HALF_FRIEND HIP_vector_type operator symbol(_Operand __a,             \
                                                     _Operand __b) {           \
    for (unsigned __i = 0; __i < (length); ++__i)                              \
      __a.__lanes[__i] symbol## = __b.__lanes[__i];                            \
    return __a.__lanes;                                                        \
  }                                                                            \
  HIPIFY_HALF_FRIEND HIP_vector_type &operator symbol## =                      \
      (HIP_vector_type & __a, _Operand __b) {                                  \
    for (unsigned __i = 0; __i < (length); ++__i)                              \
      __a[__i] symbol## = __b.__lanes[__i];                                    \
    return __a;                                                                \
  }

#define HIPIFY_HALF_UNARY_LANE_WISE(length, symbol)                            \
  HIPIFY_HALF_FRIEND HIP_vector_type operator symbol(_Operand __a) {           \
    for (unsigned __i = 0; __i < (length); ++__i)                              \
      __a.__lanes[__i] = static_cast<_Lane>(symbol __a.__lanes[__i]);          \
    return __a.__lanes;                                                        \
  }

/// The members and friends of a vector.
#define HIPIFY_HALF_VECTOR_OPERATORS(length)                                   \
  using _Operand = hipify_half_lanes<_Lane, length>;                           \
  __host__ __device__ _Lane &operator[](size_t __i) { return (&x)[__i]; }      \
  __host__ __device__ const _Lane &operator[](size_t __i) const {              \
    return (&x)[__i];                                                          \
  }                                                                            \
  HIPIFY_HALF_LANE_WISE(length, +)                                             \
  HIPIFY_HALF_LANE_WISE(length, -)                                             \
  HIPIFY_HALF_LANE_WISE(length, *)                                             \
  HIPIFY_HALF_LANE_WISE(length, /)                                             \
  HIPIFY_HALF_LANE_WISE(length, %)                                             \
  HIPIFY_HALF_LANE_WISE(length, &)                                             \
  HIPIFY_HALF_LANE_WISE(length, |)                                             \
  HIPIFY_HALF_LANE_WISE(length, ^)                                             \
  HIPIFY_HALF_LANE_WISE(length, <<)                                            \
  HIPIFY_HALF_LANE_WISE(length, >>)                                            \
  HIPIFY_HALF_UNARY_LANE_WISE(length, -)                                       \
  HIPIFY_HALF_UNARY_LANE_WISE(length, ~)                                       \
  HIPIFY_HALF_FRIEND bool operator==(_Operand __a, _Operand __b) {             \
    bool __same = true;                                                        \
    for (unsigned __i = 0; __i < (length); ++__i)                              \
      __same &= __a.__lanes[__i] == __b.__lanes[__i];                          \
    return __same;                                                             \
  }                                                                            \
  HIPIFY_HALF_FRIEND bool operator!=(_Operand __a, _Operand __b) {             \
    return !(__a.__lanes == __b);                                              \
  }

#endif
