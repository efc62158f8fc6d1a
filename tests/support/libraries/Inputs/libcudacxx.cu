// Prints what libcu++ gives for each narrow float, on the device and on the host, and for the classes that are our own.
#include <cstdio>
#include <cstring>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/limits>
#include <cuda/std/optional>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/std/utility>
#include <cuda/type_traits>
#include <cuda_bf16.h>
#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <cuda_fp8.h>

namespace cs = cuda::std;
#define BOTH __host__ __device__

struct Log {
  struct { char name[48]; unsigned size; unsigned long long hash; } rows[512];
  int count;

  BOTH void start(const char *name) {
    auto &row = rows[count++];
    int i = 0;
    for (; name[i] && i < 47; ++i) row.name[i] = name[i];
    row.name[i] = 0, row.hash = 0;
  }
  // The size tells a half from the float that it would convert to.
  template <class T> BOTH void add(T value) {
    unsigned long long bits = 0;
    memcpy(&bits, &value, sizeof value);
    if constexpr (cuda::is_floating_point_v<T>)
      if (cs::isnan(value) && rows[count - 1].name[0] != 'L') bits = ~0ULL;
    rows[count - 1].size = sizeof value;
    rows[count - 1].hash = rows[count - 1].hash * 1000003 + bits;
  }
};
#define SHOW(...) log.start(#__VA_ARGS__), log.add(__VA_ARGS__)
#define OVER(...) log.start(#__VA_ARGS__); for (int i = 0; i < count; ++i) { const T x = at(i), y = at((i * 5 + 3) % count); (void)y; log.add(cs::__VA_ARGS__); }

template <class T> BOTH T from_bits(unsigned bits) { T x; memcpy((void *)&x, &bits, sizeof x); return x; }

template <class T, unsigned Bits> struct Narrow {
  BOTH void operator()(Log &log) const {
    using L = cs::numeric_limits<const T>;
    SHOW(L::min()), SHOW(L::max()), SHOW(L::lowest()), SHOW(L::epsilon()), SHOW(L::round_error()), SHOW(L::infinity());
    SHOW(L::quiet_NaN()), SHOW(L::signaling_NaN()), SHOW(L::denorm_min());
    log.start("numbers");
    for (int n : {L::digits, L::digits10, L::max_digits10, L::min_exponent, L::max_exponent, L::min_exponent10, L::max_exponent10, L::radix,
                  int(L::has_denorm), int(L::round_style)})
      log.add(n);
    log.start("flags");
    for (bool n : {L::is_specialized, L::is_signed, L::is_integer, L::is_exact, L::has_infinity, L::has_quiet_NaN, L::has_signaling_NaN,
                   L::is_iec559, L::is_bounded, L::is_modulo, L::traps, cs::is_floating_point_v<T>, cs::is_arithmetic_v<T>,
                   cs::is_signed_v<T>, cuda::is_floating_point_v<T>})
      log.add(n);
    const int count = 1 << Bits;
    const auto at = from_bits<T>;
    OVER(fpclassify(x)) OVER(isnan(x)) OVER(isinf(x)) OVER(isfinite(x)) OVER(isnormal(x)) OVER(signbit(x))
    OVER(fabs(x)) OVER(abs(x)) OVER(copysign(x, y))
  }
};

template <class T> struct Math {
  BOTH void operator()(Log &log) const {
#ifdef EVERY_VALUE
    const int count = 65536;
    const auto at = from_bits<T>;
#else
    const float values[] = {0.3f, 7.f, -2.5f, 0.75f, 1.5f, -0.0625f, 11.f, 3.25f};
    const int count = 8;
    const auto at = [&](int i) { return T(values[i]); };
#endif
    int exponent;
    OVER(exp(x)) OVER(exp2(x)) OVER(expm1(x)) OVER(log(x)) OVER(log2(x)) OVER(log10(x)) OVER(log1p(x)) OVER(logb(x)) OVER(ilogb(x))
    OVER(sqrt(x)) OVER(cbrt(x)) OVER(pow(x, y)) OVER(hypot(x, y)) OVER(sin(x)) OVER(cos(x)) OVER(tan(x)) OVER(asin(x)) OVER(acos(x))
    OVER(atan(x)) OVER(atan2(x, y)) OVER(sinh(x)) OVER(cosh(x)) OVER(tanh(x)) OVER(asinh(x)) OVER(acosh(x)) OVER(atanh(x))
    OVER(lgamma(x)) OVER(tgamma(x)) OVER(ceil(x)) OVER(floor(x)) OVER(trunc(x)) OVER(rint(x)) OVER(round(x)) OVER(nearbyint(x))
    OVER(lrint(x)) OVER(lround(x)) OVER(llrint(x)) OVER(llround(x)) OVER(nextafter(x, y)) OVER(frexp(x, &exponent)) OVER(ldexp(x, 3))
    OVER(scalbn(x, -2)) OVER(scalbln(x, 2L)) OVER(fmax(x, y)) OVER(fmin(x, y))
    OVER(fmax(x, 1.1f)) OVER(fmin(1.1, x)) OVER(fmax(x, 2))
  }
};

struct Classes {
  template <class T> BOTH static int layout() { return sizeof(T) * 256 + alignof(T); }
  BOTH void operator()(Log &log) const {
    using C = cs::complex<float>;
    SHOW(layout<C>()), SHOW(layout<cs::complex<double>>()), SHOW(layout<cs::array<short, 3>>()), SHOW(layout<cs::array<int, 0>>());
    SHOW(layout<cs::span<int>>()), SHOW(layout<cs::span<int, 2>>()), SHOW(layout<cs::pair<char, int>>());
    SHOW(layout<cs::tuple<char, int, char>>()), SHOW(layout<cs::optional<short>>());
    SHOW(cs::is_integral_v<__int128>), SHOW(cs::is_signed<__int128>::value), SHOW(cs::is_unsigned_v<unsigned __int128>);
    SHOW(cs::popcount(~(unsigned __int128)1)), SHOW(cs::countr_zero((unsigned __int128)1 << 70)), SHOW(cs::countl_zero((unsigned char)9));
    SHOW(cs::rotl((unsigned short)0x8421, 19)), SHOW(cs::rotr(5U, -3)), SHOW(cs::countr_one(7U)), SHOW(cs::sqrtf(2.f));

    cs::array<int, 4> a = {1, 2, 3, 4}, b;
    b.fill(7), a.swap(b), a.back() = 9;
    const cs::array<cs::array<int, 2>, 2> rows = {{{1, 2}, {3, 4}}};
    const auto [left, right] = rows[1];
    SHOW(a[0] + a.at(3) * 10 + *b.rbegin() * 100), SHOW(b < a), SHOW(a == b), SHOW(left * 10 + right), SHOW(cs::get<2>(b));
    SHOW(cs::apply([](int x, int y) { return x - y; }, rows[0])), SHOW(cs::tuple_size<decltype(a)>::value);
    cs::span view(b);
    cs::span<const int> tail = view.subspan(1);
    SHOW(view.extent), SHOW(tail.size() * 10 + tail.front()), SHOW(view.last<2>()[0]), SHOW(cs::exchange(view[0], 5) + b[0]);

    C z(1.5f, -2.f);
    z *= C(0.5f, 4.f), z += 1.f;
    SHOW(z), SHOW(cs::conj(z) * 2.f - C(1.f)), SHOW(2.f - z / 4.f), SHOW(cs::norm(-z)), SHOW(z == C(z)), SHOW(cs::real(z));
  }
};

template <class Part> __global__ void on_device(Log *log) { Part()(*log); }

template <class Part> void run(const char *title) {
  static Log host, device;
  Log *shared;
  host.count = 0, Part()(host);
#ifdef HOST_ONLY
  device = host;
#else
  cudaMalloc(&shared, sizeof device), cudaMemset(shared, 0, sizeof device);
  on_device<Part><<<1, 1>>>(shared);
  cudaMemcpy(&device, shared, sizeof device, cudaMemcpyDeviceToHost);
#endif
  for (int i = 0; i < host.count; ++i)
    printf("%s %s: %u %llx, %u %llx\n", title, host.rows[i].name, host.rows[i].size, host.rows[i].hash, device.rows[i].size, device.rows[i].hash);
}

int main() {
  run<Narrow<__half, 16>>("half"), run<Narrow<__nv_bfloat16, 16>>("bf16");
  run<Narrow<__nv_fp8_e4m3, 8>>("e4m3"), run<Narrow<__nv_fp8_e5m2, 8>>("e5m2"), run<Narrow<__nv_fp8_e8m0, 8>>("e8m0");
  run<Narrow<__nv_fp6_e2m3, 6>>("e2m3"), run<Narrow<__nv_fp6_e3m2, 6>>("e3m2"), run<Narrow<__nv_fp4_e2m1, 4>>("e2m1");
  run<Math<__half>>("half"), run<Math<__nv_bfloat16>>("bf16"), run<Classes>("class");
}
