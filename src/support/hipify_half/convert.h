// hipify_half::convert<To>(x) is a cast with CUDA's result where either type is
// half or bfloat16, and a static_cast otherwise, so it can stand in a template.
// It includes none of HIP's headers.
#ifndef HIPIFY_HALF_CONVERT_H
#define HIPIFY_HALF_CONVERT_H

#ifdef __HIP__
#include "detail/floats/formats16.h"

struct __half_raw;

namespace hipify_half {
namespace fp {

template <class T> using plain = __remove_cv(__remove_reference_t(T));

/// HIP cannot copy these types from a volatile object.
template <class T> HIPIFY_HALF_BOTH_SIDES T read(const volatile T &x) {
  using bits [[gnu::may_alias]] = unsigned short;
  return from_bits<T>(*reinterpret_cast<const volatile bits *>(&x));
}

} // namespace fp

/// From a built-in type. By value, so that a bit-field can be converted too.
template <class To, class From>
HIPIFY_HALF_BOTH_SIDES constexpr
    typename fp::only_if<!__is_class(From), fp::plain<To>>::type
    convert(From x) {
  if constexpr (fp::is_16_bit<fp::plain<To>> && __is_enum(From))
    return fp::narrow<fp::plain<To>>(static_cast<__underlying_type(From)>(x));
  else if constexpr (fp::is_16_bit<fp::plain<To>> && __is_arithmetic(From))
    return fp::narrow<fp::plain<To>>(+x);
  else
    return static_cast<fp::plain<To>>(x);
}

/// From a class.
template <class To, class From>
HIPIFY_HALF_BOTH_SIDES constexpr
    typename fp::only_if<__is_class(fp::plain<From>), fp::plain<To>>::type
    convert(From &&x) {
  using Source = fp::plain<From>;
  using Target = fp::plain<To>;
  if constexpr (__is_volatile(__remove_reference_t(From)) &&
                (fp::is_16_bit<Source> || __is_same(Source, __half_raw)))
    return hipify_half::convert<Target>(fp::read<Source>(x));
  else if constexpr (!fp::is_16_bit<Source> || __is_same(Source, Target))
    return static_cast<Target>(static_cast<From &&>(x));
  else if constexpr (__is_integral(Target) && !__is_same(Target, bool))
    return fp::to_integer<Target>(fp::widen(x));
  else if constexpr (__is_arithmetic(Target) || fp::is_16_bit<Target>)
    return hipify_half::convert<Target>(fp::widen(x));
  else
    return static_cast<Target>(x);
}

} // namespace hipify_half

#else

namespace hipify_half {

/// Other compilers get HIP's much smaller 16-bit types, and their casts.
template <class To, class From> constexpr To convert(const From &x) {
  return static_cast<To>(x);
}

} // namespace hipify_half

#endif

#endif
