// Clang rounds to bfloat16 on the host by calling these. GCC's library, which
// most links use, has them only from release 13 on.

#ifndef HIPIFY_HALF_DETAIL_HOST_ROUNDING_H
#define HIPIFY_HALF_DETAIL_HOST_ROUNDING_H

#if defined(__HIP__) && !defined(__HIP_DEVICE_COMPILE__) && defined(__x86_64__)
extern "C" inline __attribute__((used, visibility("hidden"))) __bf16
__truncsfbf2(float x) {
  const unsigned bits = __builtin_bit_cast(unsigned, x);
  const bool is_nan = (bits & 0x7FFFFFFF) > 0x7F800000;
  const unsigned rounded = bits + 0x7FFF + (bits >> 16 & 1);
  return __builtin_bit_cast(
      __bf16, static_cast<unsigned short>(is_nan ? 0x7FFF : rounded >> 16));
}

extern "C" inline __attribute__((used, visibility("hidden"))) __bf16
__truncdfbf2(double x) {
  // An odd float that is cut short rounds as x itself does.
  const float nearest = static_cast<float>(x);
  const double error = __builtin_fabs(nearest) - __builtin_fabs(x);
  const unsigned cut = __builtin_bit_cast(unsigned, nearest) - (error > 0);
  return __truncsfbf2(
      __builtin_bit_cast(float, cut | (error > 0 || error < 0)));
}
#endif

#endif // HIPIFY_HALF_DETAIL_HOST_ROUNDING_H
