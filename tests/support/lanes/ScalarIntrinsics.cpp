//===- ScalarIntrinsics.cpp - AMD's intrinsics within one lane ------------===//
//
// retarget.py turns llvm.amdgcn.a.b into amdgcn_a_b. The link names any that a
// test needs and this file lacks.
//
//===----------------------------------------------------------------------===//

#include <cstdint>

template <class Byte>
static uint32_t dotOfBytes(uint32_t A, uint32_t B, uint32_t C) {
  for (unsigned Shift = 0; Shift < 32; Shift += 8)
    C += static_cast<Byte>(A >> Shift) * static_cast<Byte>(B >> Shift);
  return C;
}

static float flushed(float X) {
  return __builtin_fabsf(X) < 0x1p-126F ? __builtin_copysignf(0, X) : X;
}

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier)
extern "C" {

uint32_t amdgcn_perm(uint32_t High, uint32_t Low, uint32_t Selectors) {
  const uint64_t Bytes = uint64_t{High} << 32 | Low;
  uint32_t Result = 0;
  for (unsigned Shift = 0; Shift < 32; Shift += 8) {
    const unsigned Selector = Selectors >> Shift & 0xff;
    uint32_t Byte = Selector == 12 ? 0 : 0xff;
    if (Selector < 8)
      Byte = Bytes >> Selector * 8 & 0xff;
    else if (Selector < 12) // The sign of a halfword.
      Byte = (Bytes >> ((Selector - 8) * 16 + 15) & 1) * 0xff;
    Result |= Byte << Shift;
  }
  return Result;
}

uint32_t amdgcn_sdot4(uint32_t A, uint32_t B, uint32_t C) {
  return dotOfBytes<int8_t>(A, B, C);
}

uint32_t amdgcn_udot4(uint32_t A, uint32_t B, uint32_t C) {
  return dotOfBytes<uint8_t>(A, B, C);
}

uint32_t amdgcn_sudot4(uint8_t SignedA, uint32_t A, uint8_t SignedB, uint32_t B,
                       uint32_t C) {
  if ((SignedA & SignedB & 1) == 0)
    __builtin_trap(); // Only the signed product is modelled.
  return amdgcn_sdot4(A, B, C);
}

// The hardware approximates these to 1 ulp; the model rounds them correctly.
float amdgcn_exp2_f32(float X) { return flushed(__builtin_exp2f(X)); }
float amdgcn_log_f32(float X) { return __builtin_log2f(flushed(X)); }
float amdgcn_rcp_f32(float X) { return flushed(1 / flushed(X)); }
float amdgcn_sqrt_f32(float X) { return __builtin_sqrtf(flushed(X)); }
float amdgcn_rsq_f32(float X) {
  return static_cast<float>(1 / __builtin_sqrt(flushed(X)));
}

double amdgcn_rsq_f64(double X) { return 1 / __builtin_sqrt(X); }

/// The compiler's own helper, which libgcc has only from version 13.
__bf16 __truncsfbf2(float X) {
  const auto Bits = __builtin_bit_cast(uint32_t, X);
  const uint16_t Rounded = __builtin_isnan(X)
                               ? Bits >> 16 | 0x40
                               : (Bits + 0x7fff + (Bits >> 16 & 1)) >> 16;
  return __builtin_bit_cast(__bf16, Rounded);
}
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)
