// Integer and rounding intrinsics give an H100's results.
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: %run-on-cpu %t/out.hip -Wall -Wextra -Werror | diff %S/Inputs/intrinsics.h100 -
// RUN: %run-on-cpu --hip 6.4 --arch gfx90a %t/out.hip -Wall -Wextra -Werror \
// RUN:   | diff %S/Inputs/intrinsics.h100 -

#include "record.h"

constexpr unsigned Rounds = 256;

__device__ unsigned randomBits(unsigned Round, unsigned Operand) {
  return scramble(scramble(threadRank() + 1024 * Round) + Operand);
}

// Half of the bytes are at the edges of their ranges.
__device__ unsigned word(unsigned Round, unsigned Operand) {
  const unsigned Choices = randomBits(Round, Operand + 8);
  unsigned Word = randomBits(Round, Operand);
  for (unsigned Shift = 0; Shift < 32; Shift += 8) {
    const unsigned Choice = Choices >> Shift & 7;
    if (Choice < 4)
      Word = (Word & ~(0xffu << Shift)) | (0xff807f00u >> 8 * Choice & 0xff) << Shift;
  }
  return Word;
}

__device__ unsigned long long wide(unsigned Round, unsigned Operand) {
  return 1ull * word(Round, Operand) << 32 | word(Round, Operand + 4);
}

// Zeros, subnormals, infinities and NaNs in even rounds; ordinary sizes in odd ones.
__device__ float single(unsigned Round, unsigned Operand) {
  return Round % 2 ? int(word(Round, Operand)) / 65536.0f : __uint_as_float(word(Round, Operand));
}

__device__ double twice(unsigned Round, unsigned Operand) {
  if (Round % 4 == 0)
    return single(Round, Operand);
  if (Round % 2 == 0)
    return __longlong_as_double(wide(Round, Operand) & ~(Round % 8 == 2 ? 0x7fe0000000000000 * (Operand == 0) : 0));
  return static_cast<long long>(wide(Round, Operand)) / (Round % 4 == 1 ? 4294967296.0 : 0.75);
}

// The two vendors' NaNs have different payloads.
template <class T> __device__ void addNumber(Digest &D, T Value) { D.add(Value != Value ? T(-7) : Value); }

__device__ void simd_bytes(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const unsigned A = word(Round, 0), B = word(Round, 1);
    D.add(__vabs4(A)); D.add(__vabsss4(A)); D.add(__vneg4(A)); D.add(__vnegss4(A));
    D.add(__vabsdiffs4(A, B)); D.add(__vabsdiffu4(A, B)); D.add(__vadd4(A, B)); D.add(__vaddss4(A, B));
    D.add(__vaddus4(A, B)); D.add(__vavgs4(A, B)); D.add(__vavgu4(A, B)); D.add(__vcmpeq4(A, B));
    D.add(__vcmpges4(A, B)); D.add(__vcmpgeu4(A, B)); D.add(__vcmpgts4(A, B)); D.add(__vcmpgtu4(A, B));
    D.add(__vcmples4(A, B)); D.add(__vcmpleu4(A, B)); D.add(__vcmplts4(A, B)); D.add(__vcmpltu4(A, B));
    D.add(__vcmpne4(A, B)); D.add(__vhaddu4(A, B)); D.add(__vmaxs4(A, B)); D.add(__vmaxu4(A, B));
    D.add(__vmins4(A, B)); D.add(__vminu4(A, B)); D.add(__vsads4(A, B)); D.add(__vsadu4(A, B));
    D.add(__vseteq4(A, B)); D.add(__vsetges4(A, B)); D.add(__vsetgeu4(A, B)); D.add(__vsetgts4(A, B));
    D.add(__vsetgtu4(A, B)); D.add(__vsetles4(A, B)); D.add(__vsetleu4(A, B)); D.add(__vsetlts4(A, B));
    D.add(__vsetltu4(A, B)); D.add(__vsetne4(A, B)); D.add(__vsub4(A, B)); D.add(__vsubss4(A, B));
    D.add(__vsubus4(A, B));
  }
}

__device__ void simd_halfwords(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const unsigned A = word(Round, 0), B = word(Round, 1);
    D.add(__vabs2(A)); D.add(__vabsss2(A)); D.add(__vneg2(A)); D.add(__vnegss2(A));
    D.add(__vabsdiffs2(A, B)); D.add(__vabsdiffu2(A, B)); D.add(__vadd2(A, B)); D.add(__vaddss2(A, B));
    D.add(__vaddus2(A, B)); D.add(__vavgs2(A, B)); D.add(__vavgu2(A, B)); D.add(__vcmpeq2(A, B));
    D.add(__vcmpges2(A, B)); D.add(__vcmpgeu2(A, B)); D.add(__vcmpgts2(A, B)); D.add(__vcmpgtu2(A, B));
    D.add(__vcmples2(A, B)); D.add(__vcmpleu2(A, B)); D.add(__vcmplts2(A, B)); D.add(__vcmpltu2(A, B));
    D.add(__vcmpne2(A, B)); D.add(__vhaddu2(A, B)); D.add(__vmaxs2(A, B)); D.add(__vmaxu2(A, B));
    D.add(__vmins2(A, B)); D.add(__vminu2(A, B)); D.add(__vsads2(A, B)); D.add(__vsadu2(A, B));
    D.add(__vseteq2(A, B)); D.add(__vsetges2(A, B)); D.add(__vsetgeu2(A, B)); D.add(__vsetgts2(A, B));
    D.add(__vsetgtu2(A, B)); D.add(__vsetles2(A, B)); D.add(__vsetleu2(A, B)); D.add(__vsetlts2(A, B));
    D.add(__vsetltu2(A, B)); D.add(__vsetne2(A, B)); D.add(__vsub2(A, B)); D.add(__vsubss2(A, B));
    D.add(__vsubus2(A, B));
  }
}

__device__ void three_way(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const unsigned A = word(Round, 0), B = word(Round, 1), C = word(Round, 2);
    D.add(__viaddmax_s16x2(A, B, C)); D.add(__viaddmax_s16x2_relu(A, B, C)); D.add(__viaddmax_s32(A, B, C));
    D.add(__viaddmax_s32_relu(A, B, C)); D.add(__viaddmax_u16x2(A, B, C)); D.add(__viaddmax_u32(A, B, C));
    D.add(__viaddmin_s16x2(A, B, C)); D.add(__viaddmin_s16x2_relu(A, B, C)); D.add(__viaddmin_s32(A, B, C));
    D.add(__viaddmin_s32_relu(A, B, C)); D.add(__viaddmin_u16x2(A, B, C)); D.add(__viaddmin_u32(A, B, C));
    D.add(__vimax3_s16x2(A, B, C)); D.add(__vimax3_s16x2_relu(A, B, C)); D.add(__vimax3_s32(A, B, C));
    D.add(__vimax3_s32_relu(A, B, C)); D.add(__vimax3_u16x2(A, B, C)); D.add(__vimax3_u32(A, B, C));
    D.add(__vimin3_s16x2(A, B, C)); D.add(__vimin3_s16x2_relu(A, B, C)); D.add(__vimin3_s32(A, B, C));
    D.add(__vimin3_s32_relu(A, B, C)); D.add(__vimin3_u16x2(A, B, C)); D.add(__vimin3_u32(A, B, C));
    D.add(__vimax_s16x2_relu(A, B)); D.add(__vimax_s32_relu(A, B)); D.add(__vimin_s16x2_relu(A, B));
    D.add(__vimin_s32_relu(A, B));
    bool Won[2] = {};
    D.add(__vibmax_s16x2(A, B, Won, Won + 1)); D.add(Won);
    D.add(__vibmax_s32(A, B, Won)); D.add(Won);
    D.add(__vibmax_u16x2(A, B, Won, Won + 1)); D.add(Won);
    D.add(__vibmax_u32(A, B, Won)); D.add(Won);
    D.add(__vibmin_s16x2(A, B, Won, Won + 1)); D.add(Won);
    D.add(__vibmin_s32(A, B, Won)); D.add(Won);
    D.add(__vibmin_u16x2(A, B, Won, Won + 1)); D.add(Won);
    D.add(__vibmin_u32(A, B, Won)); D.add(Won);
  }
}

__device__ void dot_products(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const unsigned A = word(Round, 0), B = word(Round, 1), C = word(Round, 2);
    D.add(__dp4a(A, B, C)); D.add(__dp2a_lo(A, B, C)); D.add(__dp2a_hi(A, B, C));
    D.add(__dp4a(int(A), int(B), int(C))); D.add(__dp2a_lo(int(A), int(B), int(C)));
    D.add(__dp2a_hi(int(A), int(B), int(C)));
    D.add(__dp4a(make_char4(A, B, C, -3), make_char4(C, A, B, 5), 7));
    D.add(__dp2a_hi(make_ushort2(A, B), make_uchar4(C, A, B, 5), 7u));
  }
}

__device__ void bit_functions(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const unsigned A = word(Round, 0), B = word(Round, 1), C = word(Round, 2);
    D.add(__clz(A)); D.add(__brev(A));
    D.add(float(__popc(A) - 16)); D.add(float(__popcll(wide(Round, 0)) - 32));
    D.add(float(__ffs(A) - 2)); D.add(float(__ffsll(wide(Round, 0)) - 2));
    D.add(__byte_perm(A, B, C)); D.add(__funnelshift_l(A, B, C)); D.add(__funnelshift_lc(A, B, C));
    D.add(__funnelshift_r(A, B, C)); D.add(__funnelshift_rc(A, B, C));
    D.add(__fns(A, B % 32, int(C % 9) - 4));
  }
}

__device__ void averages(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const unsigned A = word(Round, 0), B = word(Round, 1);
    D.add(__uhadd(A, B)); D.add(__urhadd(A, B)); D.add(__rhadd(A, B));
    D.add(__hadd(int(A), int(B)));
  }
}

__device__ void products(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const unsigned A = word(Round, 0), B = word(Round, 1), C = word(Round, 2);
    D.add(__mul24(A, B)); D.add(__umul24(A, B)); D.add(__mulhi(A, B)); D.add(__umulhi(A, B));
    D.add(__mul64hi(wide(Round, 0), wide(Round, 1))); D.add(__umul64hi(wide(Round, 0), wide(Round, 1)));
    D.add(__sad(A, B, C)); D.add(__usad(A, B, C));
  }
}

__device__ void min_max(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const unsigned A = word(Round, 0), B = word(Round, 1);
    const long long Wide = wide(Round, 2);
    D.add(min(A, int(B))); D.add(max(int(A), B)); D.add(min(Wide, wide(Round, 3)));
    D.add(umin(A, B)); D.add(llmax(Wide, A)); D.add(max(int(A) / 3.0f, int(B) / 4.0));
  }
}

#define DIRECTED(Name, ...) \
  addNumber(D, Name##_rd(__VA_ARGS__)); addNumber(D, Name##_rn(__VA_ARGS__)); \
  addNumber(D, Name##_ru(__VA_ARGS__)); addNumber(D, Name##_rz(__VA_ARGS__))

__device__ void float_rounding(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const float A = single(Round, 0), B = single(Round, 1), C = single(Round, 2);
    DIRECTED(__fadd, A, B); DIRECTED(__fsub, A, B); DIRECTED(__fsub, A, A); DIRECTED(__fmul, A, B);
    DIRECTED(__fmaf, A, B, C); DIRECTED(__fmaf_ieee, A, B, C);
  }
}

__device__ void float_quotients(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const float A = single(Round, 0), B = single(Round, 1);
    DIRECTED(__fdiv, A, B); DIRECTED(__frcp, A); DIRECTED(__fsqrt, A); addNumber(D, __frsqrt_rn(A));
  }
}

__device__ void double_rounding(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const double A = twice(Round, 0), B = twice(Round, 1);
    DIRECTED(__dadd, A, B); DIRECTED(__dsub, A, B); DIRECTED(__dmul, A, B);
  }
}

__device__ void double_quotients(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const double A = twice(Round, 0), B = twice(Round, 1);
    DIRECTED(__ddiv, A, B); DIRECTED(__drcp, A); DIRECTED(__dsqrt, A);
  }
}

__device__ void unfused(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    addNumber(D, __fadd_rn(__fmul_rn(single(Round, 0), single(Round, 1)), single(Round, 2)));
    addNumber(D, __dsub_rn(__dmul_rn(twice(Round, 0), twice(Round, 1)), twice(Round, 2)));
  }
}

__device__ void saturation(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    D.add(__saturatef(single(Round, 0)));
  }
}

__device__ void float_to_integer(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    DIRECTED(__float2ll, single(Round, 0)); DIRECTED(__float2ull, single(Round, 0));
  }
}

__device__ void double_to_integer(Digest &D) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const double A = twice(Round, 0);
    DIRECTED(__double2int, A); DIRECTED(__double2uint, A); DIRECTED(__double2ll, A); DIRECTED(__double2ull, A);
  }
}

int main() {
  RECORD(simd_bytes, 256);
  RECORD(simd_halfwords, 256);
  RECORD(three_way, 256);
  RECORD(dot_products, 256);
  RECORD(bit_functions, 256);
  RECORD(averages, 256);
  RECORD(products, 256);
  RECORD(min_max, 256);
  RECORD(float_rounding, 256);
  RECORD(float_quotients, 256);
  RECORD(double_rounding, 256);
  RECORD(double_quotients, 256);
  RECORD(unfused, 256);
  RECORD(saturation, 256);
  RECORD(float_to_integer, 256);
  RECORD(double_to_integer, 256);
}
