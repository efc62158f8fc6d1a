// Lets a program keep a function of its own that HIP has too, or whose sides
// Clang judges more strictly than nvcc.

#ifndef HIPIFY_HALF_OWN_H
#define HIPIFY_HALF_OWN_H

// Clang takes a function with more such attributes as a distinct and better
// overload. The second one outranks the corrections in the support headers.
#ifdef __HIP__
#define HIPIFY_HALF_OWN_FUNCTION                                               \
  __attribute__((enable_if(true, ""), enable_if(true, "")))
#else
#define HIPIFY_HALF_OWN_FUNCTION
#endif

// A specialization of the program's min or max could as well be one of Clang's
// templates, unless a namespace keeps them apart. Its body still sees both.
#ifdef __HIP__
#define HIPIFY_HALF_BEGIN_OWN                                                  \
  inline namespace hipify_half_own {                                           \
  using ::min;                                                                 \
  using ::max
#define HIPIFY_HALF_END_OWN                                                    \
  }                                                                            \
  static_assert(true, "")
#else
#define HIPIFY_HALF_BEGIN_OWN static_assert(true, "")
#define HIPIFY_HALF_END_OWN static_assert(true, "")
#endif

#ifdef __HIP__
#define HIPIFY_HALF_ANY_SIDE __attribute__((host, device))
#else
#define HIPIFY_HALF_ANY_SIDE
#endif

#ifdef __HIP_DEVICE_COMPILE__
#define HIPIFY_HALF_IF_USED_ON_DEVICE inline
#define HIPIFY_HALF_ANY_SIDE_IN_HOST_PASS
#else
#define HIPIFY_HALF_IF_USED_ON_DEVICE
#define HIPIFY_HALF_ANY_SIDE_IN_HOST_PASS HIPIFY_HALF_ANY_SIDE
#endif

#ifdef __HIP__
namespace hipify_half {

/// What a function gives that ends without a `return`.
template <class Result> constexpr Result any_result() {
  if constexpr (__is_same(Result, void) || __is_constructible(Result))
    return Result();
  else
    __builtin_trap();
}

/// A `void *` that is to be stepped, or any other pointer as it is.
template <class Pointer>
__attribute__((host, device)) auto &in_bytes(Pointer &pointer) {
  if constexpr (__is_same(Pointer, void *) || __is_same(Pointer, const void *))
    return (char *&)pointer;
  else
    return pointer;
}

/// An argument of printf: an object as its first bytes, and all else as it is.
template <class Value>
__attribute__((host, device)) auto printable(Value value) {
  if constexpr (!__is_class(Value) && !__is_union(Value)) {
    return value;
  } else if constexpr (sizeof value <= sizeof(unsigned)) {
    unsigned bits = 0;
    __builtin_memcpy(&bits, &value, sizeof value);
    return bits;
  } else {
    unsigned long long bits = 0;
    __builtin_memcpy(&bits, &value, sizeof value < 8 ? sizeof value : 8);
    return bits;
  }
}

} // namespace hipify_half
#endif

#endif
