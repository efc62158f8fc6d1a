// The registers of translated PTX, and an instruction's modifiers as a type.

#ifndef HIPIFY_HALF_DETAIL_PTX_FORM_H
#define HIPIFY_HALF_DETAIL_PTX_FORM_H

#include "../threads/lanes.h"

#ifdef __HIP__
namespace hipify_half::ptx {

/// A register of any width. An instruction reads as many low bits as its type
/// has; the optimiser removes the rest.
using reg = unsigned long long;

/// A modifier's spelling as a number, which C++17 can pass to a template.
using word = unsigned long long;

/// Modifier `n` of a dot-separated list; 0 past its end.
constexpr word word_at(const char *modifiers, unsigned n = 0) {
  for (; n != 0 && *modifiers != 0; ++modifiers)
    n -= *modifiers == '.';
  word code = 0;
  for (; *modifiers != 0 && *modifiers != '.'; ++modifiers)
    code = code * 131 + static_cast<word>(*modifiers);
  return code;
}

/// Specialised for each modifier that names a type.
template <word> struct named_type {
  static constexpr unsigned bits = 0;
};

template <word... Words> struct form {
  static constexpr bool has(const char *modifier) {
    const word wanted = word_at(modifier);
    return ((Words == wanted) || ...);
  }

  static constexpr word at(unsigned n) {
    word found = 0;
    ((n-- == 0 ? found = Words : 0), ...);
    return found;
  }

  /// Type `n` of those among the modifiers.
  static constexpr word type(unsigned n) {
    word found = 0;
    ((named_type<Words>::bits != 0 &&n-- == 0 ? found = Words : 0), ...);
    return found;
  }
};

template <class Form, unsigned N = 0> using type_of = named_type<Form::type(N)>;

template <unsigned Bits> struct sized;
template <> struct sized<8> {
  using type = unsigned char;
};
template <> struct sized<16> {
  using type = unsigned short;
};
template <> struct sized<32> {
  using type = unsigned;
};
template <> struct sized<64> {
  using type = unsigned long long;
};
template <unsigned Bits> using unsigned_of = typename sized<Bits>::type;

/// `count` ones at the low end; `count` is at most 64.
constexpr reg low_ones(unsigned count) {
  return count == 0 ? 0 : ~reg{0} >> (64 - count);
}

template <class T> __device__ __forceinline__ T from_bits(reg bits) {
  return __builtin_bit_cast(T, static_cast<unsigned_of<8 * sizeof(T)>>(bits));
}

template <class T> __device__ __forceinline__ reg to_bits(T value) {
  return static_cast<reg>(value);
}
template <class T> __device__ __forceinline__ reg to_bits(T *value) {
  return reinterpret_cast<reg>(value);
}
__device__ __forceinline__ reg to_bits(decltype(nullptr)) { return 0; }
__device__ __forceinline__ reg to_bits(_Float16 value) {
  return __builtin_bit_cast(unsigned short, value);
}
__device__ __forceinline__ reg to_bits(float value) {
  return __builtin_bit_cast(unsigned, value);
}
__device__ __forceinline__ reg to_bits(double value) {
  return __builtin_bit_cast(reg, value);
}

/// Applies `operation` to each lane of registers of the packed type T.
template <class T, class Operation, class... Regs>
__device__ __forceinline__ reg each_lane(Operation operation, Regs... sources) {
  if constexpr (T::lanes == 1) {
    return operation(sources...);
  } else {
    reg packed = 0;
#pragma unroll
    for (unsigned at = 0; at < T::lanes * T::bits; at += T::bits)
      packed |= (operation(sources >> at...) & low_ones(T::bits)) << at;
    return packed;
  }
}

} // namespace hipify_half::ptx

#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_PTX_FORM_H
