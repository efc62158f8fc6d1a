// Lets std::is_invocable, std::invoke_result and their related traits see a
// call operator that is `__device__`, as they do under nvcc.

#ifndef HIPIFY_HALF_TRAITS_H
#define HIPIFY_HALF_TRAITS_H

#if defined(__HIP__) && !defined(__HIPCC_RTC__)
#include <type_traits>
#include <utility>

// libstdc++ tries the call within a host function, where Clang hides such an
// operator. Every trait asks __result_of_impl, so these two specialisations,
// which between them match any call of a function object, try it on both sides.
#ifdef __GLIBCXX__
namespace hipify_half::detail {

template <class _Callee, class... _Arguments>
__attribute__((host, device)) std::__result_of_success<
    decltype(std::declval<_Callee>()(std::declval<_Arguments>()...)),
    std::__invoke_other>
try_call(int);

template <class...>
__attribute__((host, device)) std::__failure_type try_call(...);

} // namespace hipify_half::detail

template <class _Callee> struct std::__result_of_impl<false, false, _Callee> {
  using type = decltype(hipify_half::detail::try_call<_Callee>(0));
};

template <class _Callee, class _First, class... _Rest>
struct std::__result_of_impl<false, false, _Callee, _First, _Rest...> {
  using type =
      decltype(hipify_half::detail::try_call<_Callee, _First, _Rest...>(0));
};
#endif // __GLIBCXX__

#endif // __HIP__
#endif // HIPIFY_HALF_TRAITS_H
