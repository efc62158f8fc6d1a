// Times the host's conversions of 16-bit floats, for bench/support-costs.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <random>
#include <vector>

/// Prints the nanoseconds for each value, in the fastest of several passes.
template <class From, class Convert>
static auto measure(const char *name, const std::vector<From> &from, Convert convert) {
  std::vector<decltype(convert(from[0]))> to(from.size());
  double best = 1e9;
  for (int pass = 0; pass < 25; ++pass) {
    const auto start = std::chrono::steady_clock::now();
    std::transform(from.begin(), from.end(), to.begin(), convert);
    asm volatile("" : : "r"(to.data()) : "memory");
    const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
    best = std::min(best, time.count() / from.size());
  }
  std::printf("%s %.2f\n", name, best);
  return to;
}

int main() {
  std::mt19937 generator(1);
  std::normal_distribution<float> normal;
  std::vector<float> floats(1 << 20);
  std::generate(floats.begin(), floats.end(), [&] { return normal(generator); });
  const auto halves = measure("__float2half", floats, [](float x) { return __float2half(x); });
  measure("__half2float", halves, [](__half x) { return __half2float(x); });
  const auto brains =
      measure("__float2bfloat16", floats, [](float x) { return __float2bfloat16(x); });
  measure("__bfloat162float", brains, [](__nv_bfloat16 x) { return __bfloat162float(x); });
}
