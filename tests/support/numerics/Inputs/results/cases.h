// The expressions whose results are compared with an NVIDIA GPU's. The includer
// defines:
//   DEVICE(Type, Count, Expression)  for device code alone
//   BOTH(Type, Count, Expression)    for the host too
//   CLOSE(Type, Reference, Expression)  for a transcendental function
// Expression has Count operands of Type, named a, b and c.

// clang-format off

#define DEVICE_1(Type, Name) DEVICE(Type, 1, Name(a))
#define DEVICE_3(Type, Name) DEVICE(Type, 3, Name(a, b, c))
#define BOTH_1(Type, Name) BOTH(Type, 1, Name(a))
#define BOTH_2(Type, Name) BOTH(Type, 2, Name(a, b))

// Conversions by function.

#define INTEGER_CONVERSIONS(Int, Name) \
  DEVICE_1(Half, __half2##Name##_rn) BOTH_1(Half, __half2##Name##_rz) \
  DEVICE_1(Half, __half2##Name##_rd) DEVICE_1(Half, __half2##Name##_ru) \
  BOTH_1(Int, __##Name##2half_rn) BOTH_1(Int, __##Name##2half_rz) \
  BOTH_1(Int, __##Name##2half_rd) BOTH_1(Int, __##Name##2half_ru) \
  DEVICE_1(Bf16, __bfloat162##Name##_rn) BOTH_1(Bf16, __bfloat162##Name##_rz) \
  DEVICE_1(Bf16, __bfloat162##Name##_rd) DEVICE_1(Bf16, __bfloat162##Name##_ru) \
  BOTH_1(Int, __##Name##2bfloat16_rn) DEVICE_1(Int, __##Name##2bfloat16_rz) \
  DEVICE_1(Int, __##Name##2bfloat16_rd) DEVICE_1(Int, __##Name##2bfloat16_ru)

INTEGER_CONVERSIONS(short, short)
INTEGER_CONVERSIONS(UShort, ushort)
INTEGER_CONVERSIONS(int, int)
INTEGER_CONVERSIONS(unsigned, uint)
INTEGER_CONVERSIONS(Long, ll)
INTEGER_CONVERSIONS(ULong, ull)

#define FORMAT_CONVERSIONS(T, Pair, Name) \
  BOTH_1(float, __float2##Name) BOTH_1(float, __float2##Name##_rn) \
  BOTH_1(float, __float2##Name##_rz) BOTH_1(float, __float2##Name##_rd) \
  BOTH_1(float, __float2##Name##_ru) BOTH_1(double, __double2##Name) \
  BOTH_1(float, __float2##Name##2_rn) BOTH_2(float, __floats2##Name##2_rn) \
  BOTH(float, 2, __float22##Name##2_rn(make_float2(a, b))) \
  BOTH_1(T, __##Name##2float) BOTH_1(Pair, __##Name##22float2) \
  BOTH_1(T, __##Name##2char_rz) BOTH_1(T, __##Name##2uchar_rz) \
  BOTH_1(T, __##Name##_as_short) BOTH_1(T, __##Name##_as_ushort) \
  BOTH_1(short, __short_as_##Name) BOTH_1(UShort, __ushort_as_##Name) \
  BOTH_1(T, __##Name##2##Name##2) BOTH_2(T, make_##Name##2) \
  BOTH_2(T, __halves2##Name##2) BOTH_1(Pair, __lowhigh2highlow) \
  BOTH_1(Pair, __low2float) BOTH_1(Pair, __high2float) \
  BOTH_1(Pair, __low2##Name) BOTH_1(Pair, __high2##Name) \
  BOTH_1(Pair, __low2##Name##2) BOTH_1(Pair, __high2##Name##2) \
  BOTH_2(Pair, __lows2##Name##2) BOTH_2(Pair, __highs2##Name##2)

FORMAT_CONVERSIONS(Half, Half2, half)
FORMAT_CONVERSIONS(Bf16, Bf162, bfloat16)

// Conversions by cast.

#define CASTS_BOTH_WAYS(T, Other) \
  BOTH(T, 1, convert<Other>(a)) BOTH(Other, 1, convert<T>(a))
#define CASTS(T) \
  CASTS_BOTH_WAYS(T, float) CASTS_BOTH_WAYS(T, short) CASTS_BOTH_WAYS(T, UShort) \
  CASTS_BOTH_WAYS(T, int) CASTS_BOTH_WAYS(T, unsigned) CASTS_BOTH_WAYS(T, long) \
  CASTS_BOTH_WAYS(T, Long) CASTS_BOTH_WAYS(T, ULong) \
  BOTH(double, 1, convert<T>(a)) BOTH(T, 1, convert<bool>(a)) \
  BOTH(T, 1, convert<char>(a)) BOTH(T, 1, convert<signed char>(a)) \
  BOTH(T, 1, convert<unsigned char>(a))

CASTS(Half)
CASTS(Bf16)
CASTS_BOTH_WAYS(Half, Bf16)

// The casts that ports leave to HIP.
BOTH_1(float, Half) BOTH_1(double, Half) BOTH_1(int, Half) BOTH_1(ULong, Half)
BOTH_1(float, Bf16) BOTH_1(short, Bf16) BOTH_1(UShort, Bf16)
BOTH_1(Half, float) BOTH_1(Half, bool) BOTH_1(Bf16, float) BOTH_1(Bf16, bool)

// Arithmetic and comparisons.

#define ROUNDED(T, Name) BOTH_2(T, Name) BOTH_2(T, Name##_rn) BOTH_2(T, Name##_sat)
#define ARITHMETIC(T, Lanes) \
  ROUNDED(T, __hadd##Lanes) ROUNDED(T, __hsub##Lanes) ROUNDED(T, __hmul##Lanes) \
  BOTH_2(T, __h##Lanes##div) BOTH_1(T, __hneg##Lanes) BOTH_1(T, __habs##Lanes) \
  BOTH_2(T, __hmax##Lanes) BOTH_2(T, __hmax##Lanes##_nan) \
  BOTH_2(T, __hmin##Lanes) BOTH_2(T, __hmin##Lanes##_nan) \
  DEVICE_3(T, __hfma##Lanes) DEVICE_3(T, __hfma##Lanes##_sat) \
  DEVICE_3(T, __hfma##Lanes##_relu) BOTH_1(T, __hisnan##Lanes) \
  DEVICE_1(T, h##Lanes##ceil) DEVICE_1(T, h##Lanes##floor) \
  DEVICE_1(T, h##Lanes##rint) DEVICE_1(T, h##Lanes##trunc) \
  DEVICE_1(T, h##Lanes##rcp) DEVICE_1(T, h##Lanes##sqrt) \
  DEVICE(T, 2, addAtomically(Scratch, a, b))

#define OPERATORS(T) \
  BOTH(T, 2, a + b) BOTH(T, 2, a - b) BOTH(T, 2, a * b) BOTH(T, 2, a / b) \
  BOTH(T, 2, a += b) BOTH(T, 2, a -= b) BOTH(T, 2, a *= b) BOTH(T, 2, a /= b) \
  BOTH(T, 1, +a) BOTH(T, 1, -a) BOTH(T, 1, ++a) BOTH(T, 1, --a) \
  BOTH(T, 1, (a++, a)) BOTH(T, 1, (a--, a)) \
  BOTH(T, 2, a == b) BOTH(T, 2, a != b) BOTH(T, 2, a < b) BOTH(T, 2, a <= b) \
  BOTH(T, 2, a > b) BOTH(T, 2, a >= b)

#define RELATION(T, Pair, Name) \
  BOTH_2(T, __h##Name) BOTH_2(Pair, __h##Name##2) \
  BOTH_2(Pair, __hb##Name##2) BOTH_2(Pair, __h##Name##2_mask)
#define RELATIONS(T, Pair, Name) RELATION(T, Pair, Name) RELATION(T, Pair, Name##u)

#define TRANSCENDENTAL(T, Pair, Name, Reference) \
  CLOSE(T, Reference, h##Name(a)) \
  CLOSE(T, Reference, h2##Name(Pair(a, b)).x) \
  CLOSE(T, Reference, h2##Name(Pair(b, a)).y)

#define FUNCTIONS(T, Pair) \
  ARITHMETIC(T, ) ARITHMETIC(Pair, 2) OPERATORS(T) OPERATORS(Pair) \
  BOTH_1(T, __hisinf) DEVICE_3(Pair, __hcmadd) \
  RELATIONS(T, Pair, eq) RELATIONS(T, Pair, ne) RELATIONS(T, Pair, lt) \
  RELATIONS(T, Pair, le) RELATIONS(T, Pair, gt) RELATIONS(T, Pair, ge) \
  TRANSCENDENTAL(T, Pair, sin, sin) TRANSCENDENTAL(T, Pair, cos, cos) \
  TRANSCENDENTAL(T, Pair, exp, exp) TRANSCENDENTAL(T, Pair, log, log) \
  TRANSCENDENTAL(T, Pair, exp2, exp2) TRANSCENDENTAL(T, Pair, log2, log2) \
  TRANSCENDENTAL(T, Pair, exp10, exp10) TRANSCENDENTAL(T, Pair, log10, log10) \
  TRANSCENDENTAL(T, Pair, tanh, tanh) TRANSCENDENTAL(T, Pair, tanh_approx, tanh) \
  TRANSCENDENTAL(T, Pair, rsqrt, 1 / sqrt)

FUNCTIONS(Half, Half2)
FUNCTIONS(Bf16, Bf162)

// The 8-bit formats. coded<T> gives the object of type T that has those bits.

#define FP8_FROM_CODE(T, To) BOTH(UShort, 1, static_cast<To>(coded<T>(a)))
#define FP8_BOTH_WAYS(T, Other) BOTH_1(Other, T) FP8_FROM_CODE(T, Other)
#define FP8_TYPES(T) \
  FP8_BOTH_WAYS(T, float) FP8_BOTH_WAYS(T, double) FP8_BOTH_WAYS(T, Half) \
  FP8_BOTH_WAYS(T, Bf16) FP8_BOTH_WAYS(T, short) FP8_BOTH_WAYS(T, UShort) \
  FP8_BOTH_WAYS(T, int) FP8_BOTH_WAYS(T, unsigned) FP8_BOTH_WAYS(T, Long) \
  FP8_BOTH_WAYS(T, ULong) FP8_FROM_CODE(T, bool) FP8_FROM_CODE(T, char) \
  FP8_FROM_CODE(T, unsigned char) \
  FP8_BOTH_WAYS(T##x2, Half2) BOTH_1(Bf162, T##x2) FP8_FROM_CODE(T##x2, float2) \
  BOTH(float, 2, T##x2(make_float2(a, b))) BOTH(double, 2, T##x2(make_double2(a, b))) \
  BOTH_2(Half2, T##x4) BOTH_2(Bf162, T##x4) \
  BOTH(float, 3, T##x4(make_float4(a, b, c, -a))) \
  BOTH(unsigned, 1, static_cast<float4>(coded<T##x4>(a)))

FP8_TYPES(E4m3)
FP8_TYPES(E5m2)
FP8_TYPES(E8m0)
FP8_FROM_CODE(E8m0x2, Bf162)

#define FP8_ENCODE(T, ...) \
  BOTH(float, 1, coded<T>(__nv_cvt_float_to_fp8(a, __VA_ARGS__))) \
  BOTH(double, 1, coded<T>(__nv_cvt_double_to_fp8(a, __VA_ARGS__))) \
  BOTH(Half, 1, coded<T>(__nv_cvt_halfraw_to_fp8(a, __VA_ARGS__))) \
  BOTH(Bf16, 1, coded<T>(__nv_cvt_bfloat16raw_to_fp8(a, __VA_ARGS__))) \
  BOTH(float, 2, coded<T##x2>(__nv_cvt_float2_to_fp8x2(make_float2(a, b), __VA_ARGS__))) \
  BOTH(double, 2, coded<T##x2>(__nv_cvt_double2_to_fp8x2(make_double2(a, b), __VA_ARGS__))) \
  BOTH(Half2, 1, coded<T##x2>(__nv_cvt_halfraw2_to_fp8x2(a, __VA_ARGS__))) \
  BOTH(Bf162, 1, coded<T##x2>(__nv_cvt_bfloat16raw2_to_fp8x2(a, __VA_ARGS__)))
#define FP8_FUNCTIONS(T, Format) \
  FP8_ENCODE(T, Overflow, Format) FP8_ENCODE(T, Saturate, Format) \
  BOTH(UShort, 1, Half(__nv_cvt_fp8_to_halfraw(a & 0xFF, Format))) \
  BOTH(UShort, 1, Half2(__nv_cvt_fp8x2_to_halfraw2(a, Format)))

FP8_FUNCTIONS(E4m3, AsE4m3)
FP8_FUNCTIONS(E5m2, AsE5m2)

#define E8M0_ENCODE(...) \
  BOTH(float, 1, __nv_cvt_float_to_e8m0(a, __VA_ARGS__)) \
  BOTH(double, 1, __nv_cvt_double_to_e8m0(a, __VA_ARGS__)) \
  BOTH(Bf16, 1, __nv_cvt_bfloat16raw_to_e8m0(a, __VA_ARGS__)) \
  BOTH(float, 2, __nv_cvt_float2_to_e8m0x2(make_float2(a, b), __VA_ARGS__)) \
  BOTH(double, 2, __nv_cvt_double2_to_e8m0x2(make_double2(a, b), __VA_ARGS__)) \
  BOTH(Bf162, 1, __nv_cvt_bfloat162raw_to_e8m0x2(a, __VA_ARGS__))

E8M0_ENCODE(Overflow, Down)
E8M0_ENCODE(Overflow, Up)
E8M0_ENCODE(Saturate, Down)
E8M0_ENCODE(Saturate, Up)
BOTH(UShort, 1, Bf16(__nv_cvt_e8m0_to_bf16raw(a & 0xFF)))
BOTH(UShort, 1, Bf162(__nv_cvt_e8m0x2_to_bf162raw(a)))
