// libcu++ on the C++ standard library, whose constexpr functions Clang lets
// device code call. Where libcu++ differs from that, the names are our own.

#ifndef HIPIFY_HALF_CUDA_STD_H
#define HIPIFY_HALF_CUDA_STD_H

#if defined(__HIP__) && !defined(__HIPCC_RTC__)
#include <hip/hip_runtime.h>

// A using-declaration names only the overloads that come before it.
#include "detail/floats/math.h"
#endif

#include "detail/std/array.h"
#include "detail/std/complex.h"
#include "detail/std/math.h"
#include "detail/threads/thread_scope.h"

namespace hipify_half::cuda {

#define HIPIFY_HALF_EXTREME(name, second_wins)                                 \
  template <class T = void> struct name {                                      \
    constexpr T operator()(const T &a, const T &b) const {                     \
      return second_wins ? b : a;                                              \
    }                                                                          \
  };                                                                           \
  template <> struct name<void> {                                              \
    template <class A, class B>                                                \
    constexpr ::std::common_type_t<A, B> operator()(const A &a,                \
                                                    const B &b) const {        \
      return second_wins ? b : a;                                              \
    }                                                                          \
  };
HIPIFY_HALF_EXTREME(maximum, a < b)
HIPIFY_HALF_EXTREME(minimum, !(a < b))
#undef HIPIFY_HALF_EXTREME

template <class A, class B>
constexpr ::std::common_type_t<A, B> ceil_div(A a, B b) {
  return a / b + (a % b != 0);
}
template <class A, class B>
constexpr ::std::common_type_t<A, B> round_up(A a, B b) {
  return cuda::ceil_div(a, b) * b;
}
template <class A, class B>
constexpr ::std::common_type_t<A, B> round_down(A a, B b) {
  return a / b * b;
}

} // namespace hipify_half::cuda

#endif // HIPIFY_HALF_CUDA_STD_H
