// How a port calls a PTX instruction:
//
//   sum = add<"f16x2"_ptx>(a, b);
//   ld<"global.v2.f32"_ptx>(out(x, y), address);
//   add<"s32"_ptx>(inout(counts[i++]), 1);
//
// Operands of any scalar type become typeless registers for the function
// `op_add<Form>`, which does the work.

#ifndef HIPIFY_HALF_DETAIL_PTX_CALL_H
#define HIPIFY_HALF_DETAIL_PTX_CALL_H

#include "types.h"

#ifdef __HIP__
namespace hipify_half::ptx {

template <class Char, Char... Chars> struct spelling {
  static constexpr Char text[] = {Chars..., 0};
};

template <class Spelling, word... Words> constexpr auto parse_modifiers() {
  constexpr word next = word_at(Spelling::text, sizeof...(Words));
  if constexpr (next == 0)
    return static_cast<form<Words...> *>(nullptr);
  else
    return parse_modifiers<Spelling, Words..., next>();
}

inline constexpr form<0> *no_modifiers = nullptr;

template <class F> __host__ __device__ F pointee(F *);
template <auto Modifiers> using form_of = decltype(ptx::pointee(Modifiers));

/// What an instruction gives. It converts to any scalar type, bit for bit.
struct value {
  reg bits;
  template <class T> __device__ __forceinline__ operator T() const {
    return from_bits<T>(bits);
  }
};

template <class T>
__device__ __forceinline__ reg bits_of(HIPIFY_HALF_MAYBE_UNSET T operand) {
  return ptx::to_bits(operand);
}

/// An element of a list in braces. It is taken by reference since Clang puts a
/// constructor's `maybe_undef` on the wrong parameter.
struct source {
  reg bits;
  template <class T>
  __device__ __forceinline__ source(const T &operand)
      : bits(ptx::bits_of(operand)) {}
};

/// What `.cc` writes. An instruction that does so is given its address.
struct carry_flag {
  reg bit = 0;
};

template <unsigned N> struct list {
  reg bits[N];
};

template <class... T> struct targets {
  __device__ __forceinline__ void store(const reg *) const {}
};
template <class T, class... Rest> struct targets<T, Rest...> {
  T *first;
  targets<Rest...> rest;
  __device__ __forceinline__ void store(const reg *bits) const {
    *first = value{*bits};
    rest.store(bits + 1);
  }
};

/// Registers that stand for operands until `store` writes them there.
template <class... T> struct outputs {
  list<sizeof...(T)> registers;
  targets<T...> operands;
  __device__ __forceinline__ reg &operator[](unsigned n) {
    return registers.bits[n];
  }
  __device__ __forceinline__ void store() const {
    operands.store(registers.bits);
  }
};

/// Those that start with the operands' values. As a source of an instruction,
/// they also take its result.
template <class... T> struct updates : outputs<T...> {};

__device__ __forceinline__ targets<> targets_of() { return {}; }
template <class T, class... Rest>
__device__ __forceinline__ targets<T, Rest...> targets_of(T &first,
                                                          Rest &...rest) {
  return {&first, ptx::targets_of(rest...)};
}

// The constraints "=r" and "+r", and those for other widths.

template <class... T>
__device__ __forceinline__ outputs<T...> out(T &...operands) {
  return {{}, ptx::targets_of(operands...)};
}

template <class... T>
__device__ __forceinline__ updates<T...> inout(T &...operands) {
  return {{{{ptx::bits_of(operands)...}}, ptx::targets_of(operands...)}};
}

// Lists are walked without loops, so that they vanish in the optimiser's first
// pass.

template <unsigned N, class... Regs>
__device__ __forceinline__ list<N> read_list(const source (&all)[N],
                                             Regs... done) {
  if constexpr (sizeof...(Regs) == N)
    return {{done...}};
  else
    return ptx::read_list(all, done..., all[sizeof...(Regs)].bits);
}

template <unsigned N> struct addresses {
  reg *each[N];
};

template <unsigned N, class... Pointers>
__device__ __forceinline__ addresses<N> addresses_in(list<N> &all,
                                                     Pointers... done) {
  if constexpr (sizeof...(Pointers) == N)
    return {{done...}};
  else
    return ptx::addresses_in(all, done..., &all.bits[sizeof...(Pointers)]);
}

// What an `op_` function gets for each kind of operand.

template <class T> __device__ __forceinline__ reg argument(const T &operand) {
  return ptx::bits_of(operand);
}
__device__ __forceinline__ reg argument(value operand) { return operand.bits; }
template <class T>
__device__ __forceinline__ reg argument(const updates<T> &operand) {
  return operand.registers.bits[0];
}
template <unsigned N>
__device__ __forceinline__ auto &argument(const list<N> &operand) {
  return operand.bits;
}
__device__ __forceinline__ reg argument(carry_flag flag) { return flag.bit; }
__device__ __forceinline__ reg &argument(carry_flag *flag) { return flag->bit; }

template <class T> __device__ __forceinline__ void update(const T &, reg) {}
template <class T>
__device__ __forceinline__ void update(const updates<T> &operand, reg result) {
  operand.operands.store(&result);
}

/// Calls a function that takes the operands as they are.
template <class Function, class F, class... Operands>
__device__ __forceinline__ auto invoke(int, const Operands &...operands)
    -> decltype(Function::template call<F>(ptx::argument(operands)...)) {
  return Function::template call<F>(ptx::argument(operands)...);
}

/// Calls a function that writes a list of results, for one result.
template <class Function, class F, class... Operands>
__device__ __forceinline__ reg invoke(long, const Operands &...operands) {
  reg result = 0;
  reg *const to[] = {&result};
  Function::template call<F>(to, ptx::argument(operands)...);
  return result;
}

/// Scalars are passed by value, so that a constant needs no address. That would
/// hide the pointers in other operands from the optimiser.
template <class T> inline constexpr bool is_scalar = true;
template <class... T> inline constexpr bool is_scalar<outputs<T...>> = false;
template <class T> inline constexpr bool is_scalar<updates<T>> = false;
template <> inline constexpr bool is_scalar<carry_flag *> = false;

template <bool> struct only_if {};
template <> struct only_if<true> {
  using type = int;
};
template <bool Wanted, class... T>
using if_scalars = typename only_if<(is_scalar<T> && ...) == Wanted>::type;

template <class Function, auto Modifiers, class... Operands>
__device__ __forceinline__ auto perform(const Operands &...operands) {
  using F = form_of<Modifiers>;
  if constexpr (__is_same(decltype(ptx::invoke<Function, F>(0, operands...)),
                          void)) {
    ptx::invoke<Function, F>(0, operands...);
  } else {
    const reg result = ptx::invoke<Function, F>(0, operands...);
    (ptx::update(operands, result), ...);
    return value{result};
  }
}

template <class Function, auto Modifiers, class... T, class... Operands>
__device__ __forceinline__ void perform(const outputs<T...> &destination,
                                        const Operands &...operands) {
  list<sizeof...(T)> results = {};
  Function::template call<form_of<Modifiers>>(ptx::addresses_in(results).each,
                                              ptx::argument(operands)...);
  destination.operands.store(results.bits);
}

} // namespace hipify_half::ptx

/// Makes an instruction's modifiers, such as `"rn.f16.f32"_ptx`, a template
/// argument, which a string cannot be in C++17.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgnu-string-literal-operator-template"
template <class Char, Char... Chars> constexpr auto operator""_ptx() {
  using Spelling = hipify_half::ptx::spelling<Char, Chars...>;
  return hipify_half::ptx::parse_modifiers<Spelling>();
}
#pragma clang diagnostic pop

/// Wraps the function template `function` in the class `name`.
#define HIPIFY_HALF_PTX_FUNCTION(name, function)                               \
  struct name {                                                                \
    template <class F, class... Arguments>                                     \
    static __device__ __forceinline__ auto call(Arguments &&...arguments)      \
        -> decltype(function<F>(arguments...)) {                               \
      return function<F>(arguments...);                                        \
    }                                                                          \
  };

/// Defines `name` for ports to call. The parentheses keep out a macro `min`.
#define HIPIFY_HALF_PTX_INSTRUCTION(name, function)                            \
  HIPIFY_HALF_PTX_FUNCTION(name##_function, function)                          \
  template <auto Modifiers = no_modifiers, class... T,                         \
            if_scalars<true, T...> = 0>                                        \
  __device__ __forceinline__ auto(name)(                                       \
      HIPIFY_HALF_MAYBE_UNSET T... operands) {                                 \
    return ptx::perform<name##_function, Modifiers>(                           \
        value{ptx::to_bits(operands)}...);                                     \
  }                                                                            \
  template <auto Modifiers = no_modifiers, class... T,                         \
            if_scalars<false, T...> = 0>                                       \
  __device__ __forceinline__ auto(name)(const T &...operands) {                \
    return ptx::perform<name##_function, Modifiers>(operands...);              \
  }

/// The same, for an instruction that takes an address and one value or a list.
#define HIPIFY_HALF_PTX_STORE(name, function)                                  \
  template <auto Modifiers, unsigned N>                                        \
  __device__ __forceinline__ void name(source address,                         \
                                       const source(&values)[N]) {             \
    function<form_of<Modifiers>>(address.bits, read_list(values).bits);        \
  }                                                                            \
  template <auto Modifiers, class Address, class T>                            \
  __device__ __forceinline__ void name(Address address,                        \
                                       HIPIFY_HALF_MAYBE_UNSET T only) {       \
    function<form_of<Modifiers>>(ptx::bits_of(address), {ptx::bits_of(only)}); \
  }

#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_PTX_CALL_H
