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

#ifdef __HIP__
#define HIPIFY_HALF_ANY_SIDE __attribute__((host, device))
#else
#define HIPIFY_HALF_ANY_SIDE
#endif

#ifdef __HIP_DEVICE_COMPILE__
#define HIPIFY_HALF_IF_USED_ON_DEVICE inline
#else
#define HIPIFY_HALF_IF_USED_ON_DEVICE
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

} // namespace hipify_half
#endif

#endif
