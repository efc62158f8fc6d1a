// The roc libraries have types of their own for 16-bit and complex numbers,
// with the same bits as HIP's.

#ifndef HIPIFY_HALF_DETAIL_ROC_CALL_H
#define HIPIFY_HALF_DETAIL_ROC_CALL_H

#include <hip/hip_complex.h>

namespace hipify_half::roc {

/// The type that a port has where a library takes `T`.
template <class T> struct in_port {
  using type = T;
};
template <class T> using in_port_t = typename in_port<T>::type;
template <class T> struct in_port<const T> {
  using type = const in_port_t<T>;
};
template <class T> struct in_port<T *> {
  using type = in_port_t<T> *;
};

template <class To, class From> To same_bits(const From &from) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): most arguments are pointers.
  constexpr auto bytes = sizeof(To), given = sizeof(From);
  static_assert(bytes == given);
  To to;
  __builtin_memcpy(static_cast<void *>(&to), static_cast<const void *>(&from),
                   bytes);
  return to;
}

template <auto Function> struct caller;
template <class Status, class... Parameters, Status (*Function)(Parameters...)>
struct caller<Function> {
  static Status call(in_port_t<Parameters>... arguments) {
    return Function(roc::same_bits<Parameters>(arguments)...);
  }
};

/// `Function`, taking HIP's types of numbers.
template <auto Function> inline constexpr auto &call = caller<Function>::call;

} // namespace hipify_half::roc

#endif // HIPIFY_HALF_DETAIL_ROC_CALL_H
