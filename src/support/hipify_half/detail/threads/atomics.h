// The atomic operations that every support header builds on. They work on
// managed and pinned memory too, with each Clang that ROCm ships.

#ifndef HIPIFY_HALF_DETAIL_ATOMICS_H
#define HIPIFY_HALF_DETAIL_ATOMICS_H

#include "thread_scope.h"

#ifdef __HIP__
#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

// Of the atomics on integers, PCIe carries only addition, exchange and
// compare-and-swap. Before gfx942 and gfx12, a GPU drops any other that is
// bound for the host's memory. A processor with graphics has no PCIe between.
#if defined(HIPIFY_HALF_COARSE_GRAINED_ATOMICS) || defined(__gfx942__) ||      \
    defined(__gfx950__) || defined(__gfx9_4_generic__) ||                      \
    defined(__gfx1103__) || defined(__gfx1150__) || defined(__gfx1151__)
#elif defined(__GFX8__) || defined(__GFX9__) || defined(__GFX10__) ||          \
    defined(__GFX11__)
#define HIPIFY_HALF_GPU_DROPS_ATOMICS
#endif

/// Stands before a block with atomics on floats. Without it, newer Clangs take
/// all memory for the device's own.
#if __has_extension(clang_atomic_attributes) &&                                \
    !defined(HIPIFY_HALF_COARSE_GRAINED_ATOMICS)
#define HIPIFY_HALF_ANY_MEMORY                                                 \
  [[clang::atomic(fine_grained_memory, remote_memory)]]
#else
#define HIPIFY_HALF_ANY_MEMORY
#endif

#define HIPIFY_HALF_ATOMIC __host__ __device__ __forceinline__

/// Orders are the `__ATOMIC_*` numbers. They need not be constants, but fold to
/// one instruction only where they are.
namespace hipify_half::atomics {

using scope = cuda::thread_scope;

template <scope Scope>
inline constexpr int clang_scope =
    Scope == cuda::thread_scope_thread   ? __MEMORY_SCOPE_SINGLE
    : Scope == cuda::thread_scope_block  ? __MEMORY_SCOPE_WRKGRP
    : Scope == cuda::thread_scope_device ? __MEMORY_SCOPE_DEVICE
                                         : __MEMORY_SCOPE_SYSTEM;

/// Before Clang 20, an acquire or a release orders only the address space of
/// its own operand, and only the strongest order reaches the others.
constexpr int clang_order(int order) {
#if __clang_major__ < 20 && defined(__HIP_DEVICE_COMPILE__)
  return order == __ATOMIC_RELAXED ? order : __ATOMIC_SEQ_CST;
#else
  return order;
#endif
}

/// What is left of an order when a compare-and-swap only reads.
constexpr int order_of_failure(int order) {
  return order == __ATOMIC_ACQ_REL   ? __ATOMIC_ACQUIRE
         : order == __ATOMIC_RELEASE ? __ATOMIC_RELAXED
                                     : order;
}

template <scope Scope, class T>
HIPIFY_HALF_ATOMIC T load(const T *address, int order = __ATOMIC_RELAXED) {
  T value;
  __scoped_atomic_load(const_cast<T *>(address), &value, clang_order(order),
                       clang_scope<Scope>);
  return value;
}

template <scope Scope, class T>
HIPIFY_HALF_ATOMIC void store(T *address, T value,
                              int order = __ATOMIC_RELAXED) {
  __scoped_atomic_store(address, &value, clang_order(order),
                        clang_scope<Scope>);
}

template <scope Scope, class T>
HIPIFY_HALF_ATOMIC T exchange(T *address, T value,
                              int order = __ATOMIC_RELAXED) {
  T old;
  __scoped_atomic_exchange(address, &value, &old, clang_order(order),
                           clang_scope<Scope>);
  return old;
}

/// On failure, `expected` becomes what was found.
template <scope Scope, class T>
HIPIFY_HALF_ATOMIC bool compare_exchange(T *address, T &expected, T desired,
                                         int success, int failure) {
  return __scoped_atomic_compare_exchange(
      address, &expected, &desired, false, clang_order(success),
      clang_order(failure), clang_scope<Scope>);
}

template <scope Scope, class T>
HIPIFY_HALF_ATOMIC bool compare_exchange(T *address, T &expected, T desired,
                                         int order = __ATOMIC_RELAXED) {
  return compare_exchange<Scope>(address, expected, desired, order,
                                 order_of_failure(order));
}

/// Replaces the integer at `address` by `next` of it, and returns the old one.
template <scope Scope, class T, class Next>
HIPIFY_HALF_ATOMIC T update(T *address, Next next,
                            int order = __ATOMIC_RELAXED) {
  T seen = load<Scope>(address);
  for (;;) {
    const T wanted = next(seen);
    // Most updates of a maximum change nothing, and then need no store.
    if ((order == __ATOMIC_RELAXED && wanted == seen) ||
        compare_exchange<Scope>(address, seen, wanted, order))
      return seen;
  }
}

/// A pointer moves by `operand` bytes.
template <scope Scope, class T, class Operand>
HIPIFY_HALF_ATOMIC T add(T *address, Operand operand,
                         int order = __ATOMIC_RELAXED) {
  HIPIFY_HALF_ANY_MEMORY {
    return __scoped_atomic_fetch_add(address, operand, clang_order(order),
                                     clang_scope<Scope>);
  }
}

/// PCIe has no subtraction.
template <scope Scope, class T, class Operand>
HIPIFY_HALF_ATOMIC T subtract(T *address, Operand operand,
                              int order = __ATOMIC_RELAXED) {
  if constexpr (__is_integral(Operand))
    return add<Scope>(
        address,
        static_cast<Operand>(-static_cast<unsigned long long>(operand)), order);
  else
    return add<Scope>(address, -operand, order);
}

/// Whether an operation that PCIe lacks must be a loop, outside shared memory.
/// Later GPUs do carry it out, but as a load and a store that the host can come
/// between.
template <scope Scope>
inline constexpr bool needs_loop =
#if defined(HIPIFY_HALF_GPU_DROPS_ATOMICS)
    true;
#elif defined(HIPIFY_HALF_COARSE_GRAINED_ATOMICS)
    false;
#else
    Scope == cuda::thread_scope_system;
#endif

/// Clang 19 refuses this builtin in a function that is for the host too.
__device__ __forceinline__ bool is_in_shared_memory(const void *address) {
  return __builtin_amdgcn_is_shared(
      (const __attribute__((address_space(0))) void *)address);
}

/// Calls `instruction` with the address where that is sure to take effect, and
/// otherwise stores `next` of the old value.
template <scope Scope, class T, class Instruction, class Next>
HIPIFY_HALF_ATOMIC T beyond_pcie(T *address, [[maybe_unused]] int order,
                                 Instruction instruction,
                                 [[maybe_unused]] Next next) {
#ifdef __HIP_DEVICE_COMPILE__
  if constexpr (needs_loop<Scope> && __is_integral(T)) {
    using in_shared_memory = __attribute__((address_space(3))) T;
    if (is_in_shared_memory(address))
      return instruction((T *)(in_shared_memory *)address);
    return update<Scope>(address, next, order);
  }
#endif
  return instruction(address);
}

// NOLINTBEGIN(bugprone-branch-clone): under HIPIFY_HALF_ANY_MEMORY, an
// integer's instruction could become a loop where none is needed.
#define HIPIFY_HALF_BEYOND_PCIE(name, builtin, next)                           \
  template <scope Scope, class T>                                              \
  HIPIFY_HALF_ATOMIC T name(T *address, T value,                               \
                            int order = __ATOMIC_RELAXED) {                    \
    const auto instruction = [=](T *at) {                                      \
      if constexpr (__is_integral(T))                                          \
        return builtin(at, value, clang_order(order), clang_scope<Scope>);     \
      else                                                                     \
        HIPIFY_HALF_ANY_MEMORY {                                               \
          return builtin(at, value, clang_order(order), clang_scope<Scope>);   \
        }                                                                      \
    };                                                                         \
    return beyond_pcie<Scope>(address, order, instruction,                     \
                              [=](T old) { return static_cast<T>(next); });    \
  }
HIPIFY_HALF_BEYOND_PCIE(bit_and, __scoped_atomic_fetch_and, (old & value))
HIPIFY_HALF_BEYOND_PCIE(bit_or, __scoped_atomic_fetch_or, (old | value))
HIPIFY_HALF_BEYOND_PCIE(bit_xor, __scoped_atomic_fetch_xor, (old ^ value))
HIPIFY_HALF_BEYOND_PCIE(least, __scoped_atomic_fetch_min,
                        (value < old ? value : old))
HIPIFY_HALF_BEYOND_PCIE(greatest, __scoped_atomic_fetch_max,
                        (old < value ? value : old))
#undef HIPIFY_HALF_BEYOND_PCIE
// NOLINTEND(bugprone-branch-clone)

// These count from 0 to `limit`, and wrap around. The instructions are for the
// whole device, since a wider scope is a loop outside shared memory.

template <scope Scope>
__device__ __forceinline__ unsigned increment(unsigned *address,
                                              unsigned limit) {
  return beyond_pcie<Scope>(
      address, __ATOMIC_RELAXED,
      [=](unsigned *at) {
        return __builtin_amdgcn_atomic_inc32(at, limit, __ATOMIC_RELAXED,
                                             "agent");
      },
      [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}

template <scope Scope>
__device__ __forceinline__ unsigned decrement(unsigned *address,
                                              unsigned limit) {
  return beyond_pcie<Scope>(
      address, __ATOMIC_RELAXED,
      [=](unsigned *at) {
        return __builtin_amdgcn_atomic_dec32(at, limit, __ATOMIC_RELAXED,
                                             "agent");
      },
      [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
}

// Clang 19 has only the fence that takes a constant order and scope.
#if __has_builtin(__scoped_atomic_thread_fence)
template <scope Scope> HIPIFY_HALF_ATOMIC void fence(int order) {
  __scoped_atomic_thread_fence(order, clang_scope<Scope>);
}
#else
template <scope Scope> HIPIFY_HALF_ATOMIC void fence(int order) {
#ifdef __HIP_DEVICE_COMPILE__
  if (order == __ATOMIC_RELAXED)
    return;
  if constexpr (Scope == cuda::thread_scope_thread)
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
  else if constexpr (Scope == cuda::thread_scope_block)
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
  else if constexpr (Scope == cuda::thread_scope_device)
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent");
  else
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
#else
  __atomic_thread_fence(order);
#endif
}
#endif

} // namespace hipify_half::atomics

#undef HIPIFY_HALF_ATOMIC
#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_ATOMICS_H
