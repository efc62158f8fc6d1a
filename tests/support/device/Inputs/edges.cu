// Calls each scalar device function of CUDA on the edges of its types, and prints a digest for each.
// With an argument it prints every result, which shows where two digests part.

#include <stdio.h>
#include <string.h>

using Bits = unsigned long long;
constexpr int Edges = 32, Cases = Edges * Edges;

struct Operands {
  int I, J, K;
  unsigned U, V, W;
  long long L, M;
  float A, B, C;
  double X, Y, Z;
};

__device__ Bits exact(Bits Value) { return Value; }
__device__ Bits exact(long long Value) { return Value; }
__device__ Bits exact(long Value) { return Value; }
__device__ Bits exact(int Value) { return Value; }
__device__ Bits exact(unsigned Value) { return Value; }
__device__ Bits exact(bool Value) { return Value; }
__device__ Bits exact(double Value) { return Value != Value ? ~0ull : __double_as_longlong(Value); }
__device__ Bits exact(float Value) { return Value != Value ? ~0ull : __float_as_uint(Value); }

// For the functions whose last bits neither vendor promises: the sign, the exponent and six bits.
__device__ Bits near(float Value) { return Value != Value ? ~0ull : (exact(Value) + 0x10b35) >> 17; }
__device__ Bits near(double Value) { return Value != Value ? ~0ull : (exact(Value) + 0x2166a0000000) >> 46; }

#define EXACT(Name, ...) CALL(Name, exact(Name(__VA_ARGS__)))
#define NEAR(Name, ...) CALL(Name, near(Name(__VA_ARGS__)))
#define MODES(Name, ...) \
  EXACT(Name##_rn, __VA_ARGS__) EXACT(Name##_rz, __VA_ARGS__) EXACT(Name##_ru, __VA_ARGS__) EXACT(Name##_rd, __VA_ARGS__)
#define UNARY(How, Name) How(Name##f, A) How(Name, X)
#define BINARY(How, Name) How(Name##f, A, B) How(Name, X, Y)

#define INTEGERS \
  EXACT(__brev, U) EXACT(__brevll, L) EXACT(__clz, I) EXACT(__clzll, L) EXACT(__ffs, I) EXACT(__ffsll, L) \
  EXACT(__popc, U) EXACT(__popcll, L) EXACT(__byte_perm, U, V, W) EXACT(__mul24, I, J) EXACT(__umul24, U, V) \
  EXACT(__mulhi, I, J) EXACT(__umulhi, U, V) EXACT(__mul64hi, L, M) EXACT(__umul64hi, L, M) EXACT(__sad, I, J, W) \
  EXACT(__usad, U, V, W) EXACT(__hadd, I, J) EXACT(__rhadd, I, J) EXACT(__uhadd, U, V) EXACT(__urhadd, U, V) \
  EXACT(__funnelshift_l, U, V, W) EXACT(__funnelshift_lc, U, V, W) EXACT(__funnelshift_r, U, V, W) \
  EXACT(__funnelshift_rc, U, V, W) EXACT(__fns, U, V % 32, K % 5) EXACT(labs, L) EXACT(llabs, L) \
  EXACT(min, I, V) EXACT(max, U, J) EXACT(umin, U, V) EXACT(umax, U, V) EXACT(llmin, L, M) EXACT(llmax, L, M) \
  EXACT(ullmin, L, M) EXACT(ullmax, L, M)

#define CONVERSIONS \
  MODES(__float2int, A) MODES(__float2uint, A) MODES(__float2ll, A) MODES(__float2ull, A) MODES(__double2int, X) \
  MODES(__double2uint, X) MODES(__double2ll, X) MODES(__double2ull, X) MODES(__double2float, X * Y) \
  MODES(__int2float, I ^ J) MODES(__uint2float, U ^ V) MODES(__ll2float, L ^ M) MODES(__ull2float, L ^ M) \
  MODES(__ll2double, L ^ M) MODES(__ull2double, L ^ M) EXACT(__int2double_rn, I) EXACT(__uint2double_rn, U) \
  EXACT(__double2hiint, X) EXACT(__double2loint, X) EXACT(__hiloint2double, I, J) EXACT(__int_as_float, I) \
  EXACT(__uint_as_float, U) EXACT(__float_as_int, A) EXACT(__longlong_as_double, L) UNARY(EXACT, lrint) \
  UNARY(EXACT, llrint) UNARY(EXACT, lround) UNARY(EXACT, llround) UNARY(EXACT, ilogb)

#define ARITHMETIC \
  MODES(__fadd, A, B) MODES(__fsub, A, B) MODES(__fmul, A, B) MODES(__fdiv, A, B) MODES(__fmaf, A, B, C) \
  MODES(__frcp, A) MODES(__fsqrt, A) EXACT(__frsqrt_rn, A) MODES(__dadd, X, Y) MODES(__dsub, X, Y) \
  MODES(__dmul, X, Y) MODES(__ddiv, X, Y) MODES(__drcp, X) MODES(__dsqrt, X) EXACT(__fma_rn, X, Y, Z) \
  EXACT(__saturatef, A) UNARY(EXACT, ceil) UNARY(EXACT, floor) UNARY(EXACT, trunc) UNARY(EXACT, round) \
  UNARY(EXACT, rint) UNARY(EXACT, nearbyint) UNARY(EXACT, fabs) UNARY(EXACT, sqrt) UNARY(EXACT, logb) \
  BINARY(EXACT, copysign) BINARY(EXACT, fdim) BINARY(EXACT, fmax) BINARY(EXACT, fmin) BINARY(EXACT, fmod) \
  BINARY(EXACT, remainder) BINARY(EXACT, nextafter) EXACT(ldexpf, A, J) EXACT(ldexp, X, J) EXACT(scalbnf, A, J) \
  EXACT(scalbn, X, J) EXACT(scalblnf, A, M) EXACT(scalbln, X, M) EXACT(fdividef, A, B) EXACT(isfinite, A) \
  EXACT(isinf, A) EXACT(isnan, A) EXACT(signbit, A)

#define FAST \
  NEAR(__expf, A) NEAR(__exp10f, A) NEAR(__logf, A) NEAR(__log2f, A) NEAR(__log10f, A) NEAR(__powf, A, B) \
  NEAR(__fdividef, A, B) NEAR(__tanhf, A)

#define MATH \
  UNARY(NEAR, acos) UNARY(NEAR, acosh) UNARY(NEAR, asin) UNARY(NEAR, asinh) UNARY(NEAR, atan) UNARY(NEAR, atanh) \
  UNARY(NEAR, cbrt) UNARY(NEAR, rcbrt) UNARY(NEAR, rsqrt) UNARY(NEAR, cos) UNARY(NEAR, cosh) UNARY(NEAR, cospi) \
  UNARY(NEAR, sin) UNARY(NEAR, sinh) UNARY(NEAR, sinpi) UNARY(NEAR, tan) UNARY(NEAR, tanh) UNARY(NEAR, erf) \
  UNARY(NEAR, erfc) UNARY(NEAR, erfcx) UNARY(NEAR, erfinv) UNARY(NEAR, erfcinv) UNARY(NEAR, exp) UNARY(NEAR, exp2) \
  UNARY(NEAR, exp10) UNARY(NEAR, expm1) UNARY(NEAR, log) UNARY(NEAR, log2) UNARY(NEAR, log10) UNARY(NEAR, log1p) \
  UNARY(NEAR, lgamma) UNARY(NEAR, tgamma) UNARY(NEAR, normcdf) UNARY(NEAR, normcdfinv) UNARY(NEAR, cyl_bessel_i0) \
  UNARY(NEAR, cyl_bessel_i1) UNARY(NEAR, j0) UNARY(NEAR, j1) UNARY(NEAR, y0) UNARY(NEAR, y1) BINARY(NEAR, atan2) \
  BINARY(NEAR, hypot) BINARY(NEAR, rhypot) BINARY(NEAR, pow) NEAR(norm3df, A, B, C) NEAR(norm3d, X, Y, Z) \
  NEAR(rnorm3df, A, B, C) NEAR(rnorm3d, X, Y, Z) NEAR(norm4df, A, B, C, A) NEAR(norm4d, X, Y, Z, X)

#ifndef FUNCTIONS
#define FUNCTIONS INTEGERS CONVERSIONS ARITHMETIC FAST MATH
#endif

#define CALL(Name, Value) #Name,
const char *const Names[] = {FUNCTIONS};
constexpr int Count = sizeof Names / sizeof *Names;
#undef CALL

__global__ void callAll(const Operands *In, Bits *Out) {
  const int Case = blockIdx.x * Edges + threadIdx.x;
  const auto [I, J, K, U, V, W, L, M, A, B, C, X, Y, Z] = In[Case];
  Out += Case;
#define CALL(Name, Value) *Out = Value, Out += Cases;
  FUNCTIONS
}

const unsigned Words[Edges] = {0, 1, 2, 3, 7, 8, 31, 32, 33, 63, 64, 127, 255, 0x3210, 0x89ab, 0xffff, 0x7fffff, 0x800000,
                               0xffffff, 0x1000001, 0x12345678, 0x40000000, 0x7fffffc0, 0x7fffffff, 0x80000000, 0x80000001,
                               0xc0000000, 0xdeadbeef, 0xff800000, 0xffffff80, 0xfffffffe, 0xffffffff};
const double Reals[Edges] = {0, -0.0, 1, -1, 0.5, -0.5, 1.5, -1.5, 2, -2, 2.5, 3, 0.1, -0.7, 0.99999994, 10, 88, -100,
                             0x1p-149, -0x1p-130, 0x1p-126, 1e-20, 16777215, 0x1p31, -0x1p31, 0x1p32, 0x1p63, -1e30,
                             0x1.fffffep127, __builtin_inf(), -__builtin_inf(), __builtin_nan("")};

// The edges of double's range stand in for those of float's.
double wide(int Edge) { return Edge == 18 ? 0x1p-1074 : Edge == 28 ? 0x1.fffffffffffffp1023 : Reals[Edge]; }
long long longWord(int Edge) { return Edge % 2 ? int(Words[Edge]) : Bits(Words[Edge]) << 32 | Words[Edge / 2]; }

int main(int ArgumentCount, char **) {
  static Operands In[Cases];
  static Bits Out[Count][Cases];
  for (int Case = 0; Case < Cases; ++Case) {
    const int P = Case % Edges, Q = Case / Edges, R = (7 * P + 3 * Q) % Edges;
    In[Case] = {int(Words[P]), int(Words[Q]), int(Words[R]), Words[P], Words[Q], Words[R], longWord(P), longWord(Q),
                float(Reals[P]), float(Reals[Q]), float(Reals[R]), wide(P), wide(Q), wide(R)};
  }
  Operands *DeviceIn;
  Bits *DeviceOut;
  if (cudaMalloc(&DeviceIn, sizeof In) || cudaMalloc(&DeviceOut, sizeof Out) ||
      cudaMemcpy(DeviceIn, In, sizeof In, cudaMemcpyHostToDevice))
    return 1;
  callAll<<<Edges, Edges>>>(DeviceIn, DeviceOut);
  if (cudaMemcpy(Out, DeviceOut, sizeof Out, cudaMemcpyDeviceToHost))
    return 1;
  for (int Row = 0; Row < Count; ++Row) {
    Bits Sum = 0;
    for (int Case = 0; Case < Cases; ++Case) {
      Sum = (Sum ^ Sum >> 32 ^ Out[Row][Case]) * 0x9e3779b97f4a7c15ull + 1;
      if (ArgumentCount > 1)
        printf("%s %x,%x,%x %llx,%llx %g,%g,%g %llx\n", Names[Row], In[Case].U, In[Case].V, In[Case].W, In[Case].L, In[Case].M,
               In[Case].A, In[Case].B, In[Case].C, Out[Row][Case]);
    }
    if (ArgumentCount == 1)
      printf("%s %016llx\n", Names[Row], Sum);
  }
}
