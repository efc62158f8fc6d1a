// nvcc's __nv_atomic functions, which take an order and a scope.

#ifndef HIPIFY_HALF_ATOMIC_BUILTINS_H
#define HIPIFY_HALF_ATOMIC_BUILTINS_H

#include "detail/threads/atomics.h"

#ifdef __HIP__

enum {
  __NV_ATOMIC_RELAXED = __ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME = __ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE = __ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE = __ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL = __ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST = __ATOMIC_SEQ_CST,
};

enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM,
};

namespace hipify_half::atomics {

template <class T> struct without_qualifiers {
  using type = __remove_cv(T);
};

/// As a parameter's type, it takes no part in deducing `T`.
template <class T> using plain = typename without_qualifiers<T>::type;

} // namespace hipify_half::atomics

/// Calls an operation for the narrowest scope that holds `scope`.
#define HIPIFY_HALF_IN_SCOPE(operation, ...)                                   \
  (scope <= __NV_THREAD_SCOPE_BLOCK                                            \
       ? hipify_half::atomics::operation<                                      \
             hipify_half::cuda::thread_scope_block>(__VA_ARGS__)               \
   : scope <= __NV_THREAD_SCOPE_DEVICE                                         \
       ? hipify_half::atomics::operation<                                      \
             hipify_half::cuda::thread_scope_device>(__VA_ARGS__)              \
       : hipify_half::atomics::operation<                                      \
             hipify_half::cuda::thread_scope_system>(__VA_ARGS__))
#define HIPIFY_HALF_VALUE hipify_half::atomics::plain<T>
#define HIPIFY_HALF_ON_ADDRESS(operation, ...)                                 \
  HIPIFY_HALF_IN_SCOPE(operation, const_cast<HIPIFY_HALF_VALUE *>(address),    \
                       __VA_ARGS__)
#define HIPIFY_HALF_BUILTIN(Result, name, ...)                                 \
  template <class T>                                                           \
  __device__ __forceinline__ Result name(T *address, __VA_ARGS__,              \
                                         int scope = __NV_THREAD_SCOPE_SYSTEM)

HIPIFY_HALF_BUILTIN(HIPIFY_HALF_VALUE, __nv_atomic_load_n, int order) {
  return HIPIFY_HALF_ON_ADDRESS(load, order);
}
HIPIFY_HALF_BUILTIN(void, __nv_atomic_load, HIPIFY_HALF_VALUE *result,
                    int order) {
  *result = __nv_atomic_load_n(address, order, scope);
}

HIPIFY_HALF_BUILTIN(void, __nv_atomic_store_n, HIPIFY_HALF_VALUE value,
                    int order) {
  HIPIFY_HALF_ON_ADDRESS(store, value, order);
}
HIPIFY_HALF_BUILTIN(void, __nv_atomic_store, const HIPIFY_HALF_VALUE *value,
                    int order) {
  __nv_atomic_store_n(address, *value, order, scope);
}

HIPIFY_HALF_BUILTIN(HIPIFY_HALF_VALUE, __nv_atomic_exchange_n,
                    HIPIFY_HALF_VALUE value, int order) {
  return HIPIFY_HALF_ON_ADDRESS(exchange, value, order);
}
HIPIFY_HALF_BUILTIN(void, __nv_atomic_exchange, const HIPIFY_HALF_VALUE *value,
                    HIPIFY_HALF_VALUE *old, int order) {
  *old = __nv_atomic_exchange_n(address, *value, order, scope);
}

// A strong exchange is one of the ways in which a weak one may behave.
HIPIFY_HALF_BUILTIN(bool, __nv_atomic_compare_exchange_n,
                    HIPIFY_HALF_VALUE *expected, HIPIFY_HALF_VALUE desired,
                    bool /*weak*/, int success, int failure) {
  return HIPIFY_HALF_ON_ADDRESS(compare_exchange, *expected, desired, success,
                                failure);
}
HIPIFY_HALF_BUILTIN(bool, __nv_atomic_compare_exchange,
                    HIPIFY_HALF_VALUE *expected,
                    const HIPIFY_HALF_VALUE *desired, bool weak, int success,
                    int failure) {
  return __nv_atomic_compare_exchange_n(address, expected, *desired, weak,
                                        success, failure, scope);
}

#define HIPIFY_HALF_UPDATE(name, fetching, operation)                          \
  HIPIFY_HALF_BUILTIN(HIPIFY_HALF_VALUE, fetching, HIPIFY_HALF_VALUE value,    \
                      int order) {                                             \
    return HIPIFY_HALF_ON_ADDRESS(operation, value, order);                    \
  }                                                                            \
  HIPIFY_HALF_BUILTIN(void, name, HIPIFY_HALF_VALUE value, int order) {        \
    HIPIFY_HALF_ON_ADDRESS(operation, value, order);                           \
  }
HIPIFY_HALF_UPDATE(__nv_atomic_add, __nv_atomic_fetch_add, add)
HIPIFY_HALF_UPDATE(__nv_atomic_sub, __nv_atomic_fetch_sub, subtract)
HIPIFY_HALF_UPDATE(__nv_atomic_and, __nv_atomic_fetch_and, bit_and)
HIPIFY_HALF_UPDATE(__nv_atomic_or, __nv_atomic_fetch_or, bit_or)
HIPIFY_HALF_UPDATE(__nv_atomic_xor, __nv_atomic_fetch_xor, bit_xor)
HIPIFY_HALF_UPDATE(__nv_atomic_min, __nv_atomic_fetch_min, least)
HIPIFY_HALF_UPDATE(__nv_atomic_max, __nv_atomic_fetch_max, greatest)

__device__ __forceinline__ void
__nv_atomic_thread_fence(int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  HIPIFY_HALF_IN_SCOPE(fence, order);
}

#undef HIPIFY_HALF_UPDATE
#undef HIPIFY_HALF_BUILTIN
#undef HIPIFY_HALF_ON_ADDRESS
#undef HIPIFY_HALF_VALUE
#undef HIPIFY_HALF_IN_SCOPE

#endif // __HIP__
#endif // HIPIFY_HALF_ATOMIC_BUILTINS_H
