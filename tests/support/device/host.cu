// Host code gets nvcc's mathematics, CUDA's versions and limits, and NVRTC's options as Clang's.
// RUN: rm -rf %t && mkdir %t && hipify-half %s --cuda-version=12.4 -o %t/out.hip
// RUN: %hip-compile 6.4 %t/out.hip --cuda-host-only -no-hip-rt -Wall -Werror -o %t/run && %t/run | FileCheck %s --match-full-lines

#include <nvrtc.h>
#include <stdio.h>

#ifdef __HIP__
extern "C" hipError_t hipRuntimeGetVersion(int *Version) { return *Version = 60443484, hipSuccess; }
extern "C" hipError_t hipDeviceSetLimit(hipLimit_t, size_t) { return hipErrorUnsupportedLimit; }
extern "C" hipError_t hipDeviceGetLimit(size_t *, hipLimit_t) { return hipErrorUnsupportedLimit; }
extern "C" hiprtcResult hiprtcCompileProgram(hiprtcProgram, int Count, const char **Options) {
  for (int I = 0; I < Count; ++I)
    printf("%s%c", Options[I], I + 1 < Count ? ' ' : '\n');
  return HIPRTC_SUCCESS;
}
#endif

#define FOLD(op, a, b) op(a, b)

int main() {
  // These lines are what nvcc 13.0's build prints.
  for (const double X : {0.0, 1e-300, 0.25, 0.999999, 1.0, 1.5, 30.0}) {
    double Sine, Cosine;
    sincospi(X, &Sine, &Cosine);
    const auto Tidy = [](double Y) { return Y != Y ? 99 : Y; };
    printf("%.12g %.12g %.12g %.12g %.12g %.12g\n", Tidy(erfinv(X)), Tidy(erfcinv(X)), erfcx(X), Tidy(normcdfinv(X)), Sine, Cosine);
  }
  // CHECK: 0 inf 1 -inf 0 1
  // CHECK-NEXT: 8.86226925453e-301 26.2094699605 1 -37.0470962994 3.14159265359e-300 1
  // CHECK-NEXT: 0.225312055012 0.813419847598 0.770346547731 -0.674489750196 0.707106781187 0.707106781187
  // CHECK-NEXT: 3.45891073728 8.86226925478e-07 0.427583849368 4.75342430882 3.14159265367e-06 -0.999999999995
  // CHECK-NEXT: inf 0 0.427583576156 inf 0 -1
  // CHECK-NEXT: 99 -0.476936276204 0.321585416454 99 -1 0
  // CHECK-NEXT: 99 99 0.0187958888614 99 0 1
  printf("%zu %zu %zu %llu\n", sizeof(sqrt(2.f)), sizeof(rsqrt(2.f)), sizeof(exp10(2.f)), FOLD(max, 1ull << 40, 1ull));
  // CHECK-NEXT: 4 4 4 1099511627776

  int Version = 0;
  size_t Bytes = 0;
  if (cudaRuntimeGetVersion(&Version) || cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 4096) ||
      cudaDeviceGetLimit(&Bytes, cudaLimitPrintfFifoSize) || !cudaDeviceSetLimit(cudaLimitStackSize, 1))
    return 1;
  printf("%d %zu\n", Version, Bytes);
  // CHECK-NEXT: 12040 4096

  const char *const Options[] = {"--gpu-architecture=compute_80", "--ftz=false", "--use_fast_math", "-fmad=false", "-DN=4",
                                 "--include-path=a b", "-std=c++14", "-lineinfo", "-arch", "sm_80", "-rdc=true"};
  return nvrtcCompileProgram(nullptr, 11, Options);
  // CHECK-NEXT: -DN=4 -Ia b -std=c++17 -fgpu-rdc -fno-hip-fp32-correctly-rounded-divide-sqrt -fgpu-approx-transcendentals -ffp-contract=off
}
