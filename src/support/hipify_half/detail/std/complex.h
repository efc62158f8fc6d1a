// libcu++'s complex. It is aligned to its whole size, so a struct that holds
// one has another layout than with the standard's.

#ifndef HIPIFY_HALF_DETAIL_STD_COMPLEX_H
#define HIPIFY_HALF_DETAIL_STD_COMPLEX_H

#include <complex>

#include "limits.h"

namespace hipify_half::cuda::std {

template <class T>
class alignas(2 * sizeof(T)) complex : public ::std::complex<T> {
  static_assert(
      !detail::is_narrow<T>,
      "cuda::std::complex of a narrow float is not ported; compute in float");

public:
  using standard = ::std::complex<T>;

  constexpr complex(T real = T(), T imag = T()) : standard(real, imag) {}
  template <class Other, enable_if_t<sizeof(Other) <= sizeof(T), int> = 0>
  constexpr complex(const ::std::complex<Other> &z)
      : standard(z.real(), z.imag()) {}
  template <class Other, enable_if_t<(sizeof(Other) > sizeof(T)), int> = 0>
  explicit constexpr complex(const ::std::complex<Other> &z)
      : standard(T(z.real()), T(z.imag())) {}

#define HIPIFY_HALF_STD_OPERATOR(op)                                           \
  template <class Other>                                                       \
  HIPIFY_HALF_BOTH_SIDES complex &operator op## = (const Other &other) {       \
    standard::operator op## = (other);                                         \
    return *this;                                                              \
  }                                                                            \
  friend HIPIFY_HALF_BOTH_SIDES complex operator op(complex a,                 \
                                                    const complex &b) {        \
    return a op## = standard(b);                                               \
  }                                                                            \
  friend HIPIFY_HALF_BOTH_SIDES complex operator op(complex a, const T &b) {   \
    return a op## = b;                                                         \
  }                                                                            \
  friend HIPIFY_HALF_BOTH_SIDES complex operator op(const T &a,                \
                                                    const complex &b) {        \
    return a op standard(b);                                                   \
  }
  HIPIFY_HALF_STD_OPERATOR(+)
  HIPIFY_HALF_STD_OPERATOR(-)
  HIPIFY_HALF_STD_OPERATOR(*)
  HIPIFY_HALF_STD_OPERATOR(/)
#undef HIPIFY_HALF_STD_OPERATOR

  friend constexpr complex operator+(const complex &z) { return z; }
  friend constexpr complex operator-(const complex &z) {
    return {-z.real(), -z.imag()};
  }
};

#define HIPIFY_HALF_STD_FUNCTION(name)                                         \
  template <class T>                                                           \
  HIPIFY_HALF_BOTH_SIDES complex<T> name(const complex<T> &z) {                \
    return ::std::name(::std::complex<T>(z));                                  \
  }
HIPIFY_HALF_STD_FUNCTION(conj)
HIPIFY_HALF_STD_FUNCTION(proj)
HIPIFY_HALF_STD_FUNCTION(exp)
HIPIFY_HALF_STD_FUNCTION(log)
HIPIFY_HALF_STD_FUNCTION(log10)
HIPIFY_HALF_STD_FUNCTION(sqrt)
HIPIFY_HALF_STD_FUNCTION(sin)
HIPIFY_HALF_STD_FUNCTION(cos)
HIPIFY_HALF_STD_FUNCTION(tan)
HIPIFY_HALF_STD_FUNCTION(asin)
HIPIFY_HALF_STD_FUNCTION(acos)
HIPIFY_HALF_STD_FUNCTION(atan)
HIPIFY_HALF_STD_FUNCTION(sinh)
HIPIFY_HALF_STD_FUNCTION(cosh)
HIPIFY_HALF_STD_FUNCTION(tanh)
HIPIFY_HALF_STD_FUNCTION(asinh)
HIPIFY_HALF_STD_FUNCTION(acosh)
HIPIFY_HALF_STD_FUNCTION(atanh)
#undef HIPIFY_HALF_STD_FUNCTION

template <class T>
HIPIFY_HALF_BOTH_SIDES complex<T> polar(const T &size, const T &angle = T()) {
  return ::std::polar(size, angle);
}
template <class T>
HIPIFY_HALF_BOTH_SIDES complex<T> pow(const complex<T> &z,
                                      const complex<T> &power) {
  return ::std::pow(::std::complex<T>(z), ::std::complex<T>(power));
}
template <class T>
HIPIFY_HALF_BOTH_SIDES complex<T> pow(const complex<T> &z, const T &power) {
  return ::std::pow(::std::complex<T>(z), power);
}

} // namespace hipify_half::cuda::std

#endif // HIPIFY_HALF_DETAIL_STD_COMPLEX_H
