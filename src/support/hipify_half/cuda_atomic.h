// libcu++'s atomics. The standard library's cannot be used on the device.

#ifndef HIPIFY_HALF_CUDA_ATOMIC_H
#define HIPIFY_HALF_CUDA_ATOMIC_H

#include "cuda_std.h"
#include "detail/floats/types.h"
#include "detail/threads/atomics.h"

#ifdef __HIP__
#ifndef __HIPCC_RTC__
#include <atomic>
#endif

namespace hipify_half::cuda {

using ::std::memory_order;
using ::std::memory_order_acq_rel;
using ::std::memory_order_acquire;
using ::std::memory_order_consume;
using ::std::memory_order_relaxed;
using ::std::memory_order_release;
using ::std::memory_order_seq_cst;

} // namespace hipify_half::cuda

namespace hipify_half::types {

/// The operations on the T that `Owner::address()` points to. They serve a
/// volatile object too.
template <class Owner, class T, cuda::thread_scope Scope>
class atomic_operations {
  using order = ::std::memory_order;
  static constexpr order strongest = ::std::memory_order_seq_cst;

  __host__ __device__ T *at() const volatile {
    return static_cast<const Owner *>(
               const_cast<const atomic_operations *>(this))
        ->address();
  }

  /// A pointer moves by elements, and Clang's builtins move it by bytes.
  using step = ::std::conditional_t<::std::is_pointer_v<T>, ptrdiff_t, T>;
  static constexpr step in_bytes(step operand) {
    if constexpr (::std::is_pointer_v<T>)
      return operand * ptrdiff_t{sizeof(::std::remove_pointer_t<T>)};
    else
      return operand;
  }

public:
  using value_type = T;
  static constexpr bool is_always_lock_free = sizeof(T) <= 8;

  __host__ __device__ T load(order how = strongest) const volatile {
    return atomics::load<Scope>(at(), int(how));
  }
  __host__ __device__ void store(T value, order how = strongest) const
      volatile {
    atomics::store<Scope>(at(), value, int(how));
  }
  __host__ __device__ T exchange(T value, order how = strongest) const
      volatile {
    return atomics::exchange<Scope>(at(), value, int(how));
  }

  __host__ __device__ bool compare_exchange_strong(T &expected, T desired,
                                                   order success,
                                                   order failure) const
      volatile {
    return atomics::compare_exchange<Scope>(at(), expected, desired,
                                            int(success), int(failure));
  }
  __host__ __device__ bool compare_exchange_strong(T &expected, T desired,
                                                   order how = strongest) const
      volatile {
    return atomics::compare_exchange<Scope>(at(), expected, desired, int(how));
  }
  template <class... Orders>
  __host__ __device__ bool compare_exchange_weak(T &expected, T desired,
                                                 Orders... how) const volatile {
    return compare_exchange_strong(expected, desired, how...);
  }

  /// Spins, so there is nobody to wake. A lane must not wait for another of its
  /// wavefront.
  __host__ __device__ void wait(T old, order how = strongest) const volatile {
    using bytes = ::std::array<char, sizeof(T)>;
    for (;;) {
      const auto now = __builtin_bit_cast(bytes, load(how));
      for (size_t i = 0; i < sizeof(T); ++i)
        if (now[i] != __builtin_bit_cast(bytes, old)[i])
          return;
#ifdef __HIP_DEVICE_COMPILE__
      __builtin_amdgcn_s_sleep(1);
#endif
    }
  }
  __host__ __device__ void notify_one() const volatile {}
  __host__ __device__ void notify_all() const volatile {}

#define HIPIFY_HALF_FETCH(name, operation)                                     \
  __host__ __device__ T name(step operand, order how = strongest)              \
      const volatile {                                                         \
    return atomics::operation<Scope>(at(), in_bytes(operand), int(how));       \
  }
#define HIPIFY_HALF_UPDATE(name, operation, op)                                \
  HIPIFY_HALF_FETCH(name, operation)                                           \
  __host__ __device__ T operator op## = (step operand) const volatile {        \
    return name(operand) op operand;                                           \
  }
  HIPIFY_HALF_UPDATE(fetch_add, add, +)
  HIPIFY_HALF_UPDATE(fetch_sub, subtract, -)
  HIPIFY_HALF_UPDATE(fetch_and, bit_and, &)
  HIPIFY_HALF_UPDATE(fetch_or, bit_or, |)
  HIPIFY_HALF_UPDATE(fetch_xor, bit_xor, ^)
  HIPIFY_HALF_FETCH(fetch_min, least)
  HIPIFY_HALF_FETCH(fetch_max, greatest)
#undef HIPIFY_HALF_UPDATE
#undef HIPIFY_HALF_FETCH

  __host__ __device__ operator T() const volatile { return load(); }
  __host__ __device__ T operator++() const volatile { return *this += 1; }
  __host__ __device__ T operator--() const volatile { return *this -= 1; }
  __host__ __device__ T operator++(int) const volatile { return fetch_add(1); }
  __host__ __device__ T operator--(int) const volatile { return fetch_sub(1); }
};

} // namespace hipify_half::types

namespace hipify_half::cuda {

template <class T, thread_scope Scope = thread_scope_system>
class atomic : public types::atomic_operations<atomic<T, Scope>, T, Scope> {
  friend types::atomic_operations<atomic, T, Scope>;

  __host__ __device__ T *address() const { return &value; }
  alignas(sizeof(T)) mutable T value;

public:
  atomic() = default;
  constexpr atomic(T initial) : value(initial) {}
  atomic(const atomic &) = delete;
  __host__ __device__ T operator=(T desired) {
    this->store(desired);
    return desired;
  }
  __host__ __device__ T operator=(T desired) volatile {
    this->store(desired);
    return desired;
  }
};

template <class T, thread_scope Scope = thread_scope_system>
class atomic_ref
    : public types::atomic_operations<atomic_ref<T, Scope>, T, Scope> {
  friend types::atomic_operations<atomic_ref, T, Scope>;

  __host__ __device__ T *address() const { return target; }
  T *const target;

public:
  constexpr explicit atomic_ref(T &object) : target(&object) {}
  __host__ __device__ T operator=(T desired) const {
    this->store(desired);
    return desired;
  }
};

__host__ __device__ inline void
atomic_thread_fence(memory_order how,
                    thread_scope scope = thread_scope_system) {
  switch (scope) {
  case thread_scope_thread:
    return atomics::fence<thread_scope_thread>(int(how));
  case thread_scope_block:
    return atomics::fence<thread_scope_block>(int(how));
  case thread_scope_device:
    return atomics::fence<thread_scope_device>(int(how));
  default:
    return atomics::fence<thread_scope_system>(int(how));
  }
}

namespace std {
template <class T> using atomic = cuda::atomic<T>;
template <class T> using atomic_ref = cuda::atomic_ref<T>;
using cuda::atomic_thread_fence, cuda::memory_order, cuda::memory_order_acq_rel,
    cuda::memory_order_acquire, cuda::memory_order_consume,
    cuda::memory_order_relaxed, cuda::memory_order_release,
    cuda::memory_order_seq_cst;
using atomic_bool = atomic<bool>;
using atomic_int = atomic<int>;
using atomic_uint = atomic<unsigned>;
using atomic_size_t = atomic<size_t>;
} // namespace std

} // namespace hipify_half::cuda
#endif // __HIP__

#endif // HIPIFY_HALF_CUDA_ATOMIC_H
