#include "hipify_half/convert.h"
#include "hipify_half/fp8.h"

#include <cstdio>

int main() {
  using namespace hipify_half;
  const fp8_e4m3 Largest(1000);
  const __half Decoded = cvt_fp8_to_halfraw(0x3c, format_e4m3);
  std::printf("%x %x %x %g %g\n", fp8_e4m3(1.0).__x, Largest.__x,
              fp8_e5m2(1e9F).__x, float(Largest), convert<float>(Decoded));
}
