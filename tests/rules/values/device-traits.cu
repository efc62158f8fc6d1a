// Traits of calls see a __device__ call operator, in both passes. nvcc 13.0 accepts this file.
// RUN: rm -rf %t && mkdir %t && env ROCM_PATH=%sdk/hip-7.2 hipify-half %s -o %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: %hip-compile 7.2 %t/out.hip -DASSERT -fsyntax-only

#include <type_traits>
#include <utility>

struct Scale { __device__ float operator()(float x) const { return 2 * x; } };
struct Zero { __device__ int operator()() { return 0; } };
struct OnHost { long operator()(int, int) const; };

static_assert(std::is_invocable_v<Scale, int> && std::is_invocable_r_v<long, Zero &>);
static_assert(!std::is_invocable_v<Scale> && !std::is_invocable_v<const Zero> && !std::is_invocable_v<int, int>);
static_assert(std::is_same_v<std::invoke_result_t<OnHost, int, char>, long>);

struct Probe {
  template <class F> static auto test(int) -> decltype(std::declval<F>()(1.f), std::true_type());
// CHECK: template <class F> __host__ __device__ static auto test(int)
  template <class F> static std::false_type test(...);
};
#ifdef ASSERT
static_assert(decltype(Probe::test<Scale>(0))::value && !decltype(Probe::test<Zero>(0))::value);
#endif
