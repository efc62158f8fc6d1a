// Ports of release 0.2 wrap with these what CUDA's 16-bit classes accept and
// HIP's do not. They leave other types alone, so that they can stand in a
// template. None of HIP's headers is included.
#ifndef HIPIFY_HALF_HALF_FORMS_H
#define HIPIFY_HALF_HALF_FORMS_H

#include "convert.h"

#ifdef __HIP__

struct __half2;
struct __hip_bfloat162;

namespace hipify_half {
namespace fp {

template <class From> struct unconverted {
  From value;

  template <class To,
            typename only_if<is_16_bit<To> || __is_convertible(From, To),
                             int>::type = 0>
  HIPIFY_HALF_BOTH_SIDES constexpr operator To() const {
    return hipify_half::convert<To>(value);
  }
};

template <class Lane> struct [[gnu::may_alias]] lanes {
  Lane x, y;
};

template <class To, class From>
constexpr bool converts_narrow =
    !__is_same(To, From) &&
    ((is_16_bit<To> &&
      (__is_arithmetic(From) || __is_enum(From) || is_16_bit<From>)) ||
     (is_16_bit<From> && __is_integral(To)));

template <class T> constexpr bool is_half_raw = __is_same(plain<T>, __half_raw);

} // namespace fp

/// Names the type of a braced value: `p = type_of<decltype(p)>{a, b}`.
template <class T> using type_of = fp::plain<T>;

/// Like convert, to whichever type the context asks for.
template <class From>
HIPIFY_HALF_BOTH_SIDES constexpr fp::unconverted<From>
convert_implicitly(From x) {
  return {x};
}

/// As convert where a 16-bit float is made or becomes an integer, and otherwise
/// the value as it is. It stands where the port could not tell the type.
template <
    class To, class From,
    typename fp::only_if<!__is_class(From) && !__is_union(From), int>::type = 0>
HIPIFY_HALF_BOTH_SIDES constexpr auto convert_if_narrow(From x) {
  if constexpr (fp::converts_narrow<fp::plain<To>, From>)
    return hipify_half::convert<To>(x);
  else
    return x;
}
template <class To, class From,
          typename fp::only_if<__is_class(fp::plain<From>) ||
                                   __is_union(fp::plain<From>),
                               int>::type = 0>
HIPIFY_HALF_BOTH_SIDES constexpr decltype(auto) convert_if_narrow(From &&x) {
  if constexpr (fp::converts_narrow<fp::plain<To>, fp::plain<From>>)
    return hipify_half::convert<To>(x);
  else
    return static_cast<From &&>(x);
}

/// CUDA's half prefers a float parameter to a double one; HIP's does not.
template <class T>
HIPIFY_HALF_BOTH_SIDES constexpr decltype(auto) half_as_float(T &&x) {
  if constexpr (fp::is_half<fp::plain<T>>)
    return hipify_half::convert<float>(x);
  else
    return static_cast<T &&>(x);
}

/// A pair in a form that a structured binding can take apart.
template <class T> HIPIFY_HALF_BOTH_SIDES decltype(auto) lanes_of(T &&pair) {
  if constexpr (!__is_same(fp::plain<T>, __half2) &&
                !__is_same(fp::plain<T>, __hip_bfloat162)) {
    return static_cast<T>(static_cast<T &&>(pair));
  } else {
    using Lanes = fp::lanes<decltype(pair.x)>;
    if constexpr (!__is_reference(T))
      return Lanes{pair.x, pair.y};
    else if constexpr (__is_const(__remove_reference_t(T)))
      return reinterpret_cast<const Lanes &>(pair);
    else
      return reinterpret_cast<Lanes &>(pair);
  }
}

/// The raw half with these bits, as a lane of HIP's raw pair or of ours.
template <class Raw = __half_raw, class Bits>
HIPIFY_HALF_BOTH_SIDES constexpr auto raw_half(Bits bits) {
  struct Lane : Raw {
    HIPIFY_HALF_BOTH_SIDES constexpr operator unsigned short() const {
      return this->x;
    }
  };
  return Lane{{.x = static_cast<unsigned short>(bits)}};
}

/// A lane of a raw pair as the integer that it is in CUDA.
template <class T> HIPIFY_HALF_BOTH_SIDES constexpr auto &&bits_of(T &&lane) {
  if constexpr (fp::is_half_raw<T>)
    return static_cast<T &&>(lane).x;
  else
    return static_cast<T &&>(lane);
}

/// A constant expression may read only the member of a union that was written,
/// and HIP's half reads the float.
template <class Raw>
HIPIFY_HALF_BOTH_SIDES constexpr Raw constant_raw(Raw raw) {
  if constexpr (fp::is_half_raw<Raw>)
    return {.data = __builtin_bit_cast(_Float16, raw.x)};
  else
    return raw;
}

/// Makes an assignment to a half take the one overload of HIP's that device
/// code may call, which is that for a constant raw value.
template <class T, class Raw = __half_raw>
HIPIFY_HALF_BOTH_SIDES decltype(auto) as_raw(T &&x) {
  if constexpr (fp::is_half_raw<T> || fp::is_half<fp::plain<T>>)
    return static_cast<const Raw>(hipify_half::convert<Raw>(x));
  else
    return static_cast<T &&>(x);
}

} // namespace hipify_half

#else

#include <type_traits>

// Other compilers get 16-bit types from HIP that are built like CUDA's.
namespace hipify_half {

template <class T> using type_of = std::decay_t<T>;

template <class To, class From>
constexpr const From &convert_if_narrow(const From &x) {
  return x;
}

#define HIPIFY_HALF_UNCHANGED(name)                                            \
  template <class T> constexpr T name(T &&x) { return static_cast<T &&>(x); }
HIPIFY_HALF_UNCHANGED(convert_implicitly)
HIPIFY_HALF_UNCHANGED(half_as_float)
HIPIFY_HALF_UNCHANGED(lanes_of)
HIPIFY_HALF_UNCHANGED(raw_half)
HIPIFY_HALF_UNCHANGED(bits_of)
HIPIFY_HALF_UNCHANGED(constant_raw)
HIPIFY_HALF_UNCHANGED(as_raw)
#undef HIPIFY_HALF_UNCHANGED

} // namespace hipify_half

#endif

#endif
