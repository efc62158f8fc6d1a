// Shifts by the width or more, and casts of floats that are out of an integer's
// range. C++ leaves both undefined. NVIDIA's instructions define them, and
// kernels rely on that. On the host these are the plain operations.

#ifndef HIPIFY_HALF_EDGES_H
#define HIPIFY_HALF_EDGES_H

#include "detail/overloads.h"

namespace hipify_half {
namespace edges {

#ifdef __HIP_DEVICE_COMPILE__
inline constexpr bool on_device = true;
#else
inline constexpr bool on_device = false;
#endif

template <class _Type> struct plain {
  using type = _Type;
};
template <class _Type> struct plain<_Type &> : plain<_Type> {};
template <class _Type> struct plain<_Type &&> : plain<_Type> {};
template <class _Type> struct plain<const _Type> : plain<_Type> {};
template <class _Type> struct plain<volatile _Type> : plain<_Type> {};
template <class _Type> struct plain<const volatile _Type> : plain<_Type> {};

template <class _Type, class... _Choices>
inline constexpr bool is_one_of =
    (__is_same(typename plain<_Type>::type, _Choices) || ...);

template <class _Type>
inline constexpr bool is_float = is_one_of<_Type, float, double>;

template <class _Type>
inline constexpr bool is_integer =
    is_one_of<_Type, char, signed char, unsigned char, short, unsigned short,
              int, unsigned, long, unsigned long, long long,
              unsigned long long>;

template <bool _Holds> struct only_if {};
template <> struct only_if<true> {
  using type = int;
};

/// What `cvt.rzi` gives for an integer of 32 or 64 bits.
template <class _Integer, class _Float>
HIPIFY_HALF_BOTH_SIDES constexpr _Integer saturate(_Float __value) {
  constexpr bool __has_sign = _Integer(-1) < 0;
  constexpr auto __top_bit = _Integer(1ULL << (8 * sizeof(_Integer) - 1));
  constexpr _Integer __least = __has_sign ? __top_bit : 0;
  constexpr _Integer __most = ~__least;
  if constexpr (sizeof(_Integer) == 4 && sizeof(_Float) == 4) {
    // AMD's instruction does the same, but Clang's constants do not.
    if (!__builtin_constant_p(__value))
      return static_cast<_Integer>(__value);
    if (__value != __value)
      return 0;
  }
  if (__value != __value)
    return __top_bit;
  if (__value >= (__has_sign ? -_Float(__least) : 2 * _Float(__top_bit)))
    return __most;
  return __value <= _Float(__least) ? __least : static_cast<_Integer>(__value);
}

template <class _Integer, class _Float>
HIPIFY_HALF_BOTH_SIDES constexpr _Integer convert(_Float __value) {
  if constexpr (!on_device)
    return static_cast<_Integer>(__value);
  else if constexpr (sizeof(_Integer) >= 4)
    return edges::saturate<_Integer>(__value);
  else if constexpr (_Integer(-1) < 0)
    return static_cast<_Integer>(edges::saturate<int>(__value));
  else
    return static_cast<_Integer>(edges::saturate<unsigned>(__value));
}

/// The right operand of a shift, or of a compound assignment.
template <class _Number> struct operand {
  _Number __value;
  HIPIFY_HALF_BOTH_SIDES constexpr operator _Number() const { return __value; }
};

template <class _Left>
using if_shiftable =
    typename only_if<is_integer<_Left> || is_one_of<_Left, bool> ||
                     __is_enum(_Left)>::type;

/// Only the low 32 bits of a count reach the instruction.
template <class _Result, class _Count>
HIPIFY_HALF_BOTH_SIDES constexpr bool shifts_all_out(_Count __count) {
  return on_device && static_cast<unsigned>(__count) >= 8 * sizeof(_Result);
}

template <class _Left, class _Count, if_shiftable<_Left> = 0>
HIPIFY_HALF_BOTH_SIDES constexpr auto operator<<(_Left __left,
                                                 operand<_Count> __count)
    -> decltype(__left << __count.__value) {
  return edges::shifts_all_out<decltype(+__left)>(__count.__value)
             ? 0
             : __left << static_cast<unsigned>(__count.__value);
}

template <class _Left, class _Count, if_shiftable<_Left> = 0>
HIPIFY_HALF_BOTH_SIDES constexpr auto operator>>(_Left __left,
                                                 operand<_Count> __count)
    -> decltype(__left >> __count.__value) {
  // Two steps leave only the sign.
  return edges::shifts_all_out<decltype(+__left)>(__count.__value)
             ? __left >> (8 * sizeof(+__left) - 1) >> 1
             : __left >> static_cast<unsigned>(__count.__value);
}

#define HIPIFY_HALF_COMPOUND(symbol, result)                                   \
  template <class _Left, class _Right>                                         \
  HIPIFY_HALF_BOTH_SIDES constexpr _Left &operator symbol## =                  \
      (_Left & __left, operand<_Right> __right) {                              \
    using _Plain = typename plain<_Left>::type;                                \
    if constexpr (is_integer<_Left>)                                           \
      __left = result;                                                         \
    else                                                                       \
      __left symbol## = __right.__value;                                       \
    return __left;                                                             \
  }
#define HIPIFY_HALF_SHIFT(symbol)                                              \
  HIPIFY_HALF_COMPOUND(symbol,                                                 \
                       static_cast<_Plain>(_Plain(__left) symbol __right))
#define HIPIFY_HALF_ARITHMETIC(symbol)                                         \
  HIPIFY_HALF_COMPOUND(symbol,                                                 \
                       edges::convert<_Plain>(__left symbol __right.__value))
HIPIFY_HALF_SHIFT(<<)
HIPIFY_HALF_SHIFT(>>)
HIPIFY_HALF_ARITHMETIC(+)
HIPIFY_HALF_ARITHMETIC(-)
HIPIFY_HALF_ARITHMETIC(*)
HIPIFY_HALF_ARITHMETIC(/)
#undef HIPIFY_HALF_ARITHMETIC
#undef HIPIFY_HALF_SHIFT
#undef HIPIFY_HALF_COMPOUND

} // namespace edges

// A template or a macro may use these on other types, which they pass through.

/// Stands for the count of a shift. From the width on, all bits are shifted
/// out.
template <class _Count>
HIPIFY_HALF_BOTH_SIDES constexpr auto shift_count(_Count __count) {
  if constexpr (edges::is_integer<_Count> || __is_enum(_Count))
    return edges::operand<_Count>{__count};
  else
    return __count;
}

/// Stands for the operand of a cast to `_Target`. A float saturates at 32 or 64
/// bits, and a narrower integer keeps the low bits of that.
template <class _Target, class _Source,
          typename edges::only_if<edges::is_integer<_Target> &&
                                  edges::is_float<_Source>>::type = 0>
HIPIFY_HALF_BOTH_SIDES constexpr auto saturated(const _Source &__value) {
  return edges::convert<typename edges::plain<_Target>::type,
                        typename edges::plain<_Source>::type>(__value);
}

template <class _Target, class _Source,
          typename edges::only_if<!(edges::is_integer<_Target> &&
                                    edges::is_float<_Source>)>::type = 0>
HIPIFY_HALF_BOTH_SIDES constexpr _Source &&saturated(_Source &&__value) {
  return static_cast<_Source &&>(__value);
}

/// Stands for the float in `integer += float`, whose sum is cast likewise.
template <class _Number>
HIPIFY_HALF_BOTH_SIDES constexpr auto saturating(_Number __value) {
  if constexpr (edges::is_float<_Number>)
    return edges::operand<_Number>{__value};
  else
    return __value;
}

} // namespace hipify_half

#endif // HIPIFY_HALF_EDGES_H
