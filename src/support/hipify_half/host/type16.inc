// One 16-bit type and its pair; see half.h, which includes this once for each.
// HIPIFY_HALF_NAMED(a, b) puts the type's word between the parts of a name.

#define HIPIFY_HALF_PASTE_NOW(a, b) a##b
#define HIPIFY_HALF_PASTE(a, b) HIPIFY_HALF_PASTE_NOW(a, b)
#define HIPIFY_HALF_RAW HIPIFY_HALF_PASTE(HIPIFY_HALF_ONE, _raw)
#define HIPIFY_HALF_RAW_PAIR HIPIFY_HALF_PASTE(HIPIFY_HALF_PAIR, _raw)
#define HIPIFY_HALF_FORMAT hipify_half::host::format<HIPIFY_HALF_FRACTION_BITS>
#define HIPIFY_HALF_INTEGERS(EACH)                                             \
  EACH(short, short)                                                           \
  EACH(unsigned short, ushort)                                                 \
  EACH(int, int)                                                               \
  EACH(unsigned, uint)                                                         \
  EACH(long long, ll)                                                          \
  EACH(unsigned long long, ull)
// Short names, for this file alone.
#pragma push_macro("One")
#pragma push_macro("Pair")
#pragma push_macro("Bits")
#pragma push_macro("Value")
#undef One
#undef Pair
#undef Bits
#undef Value
#define One HIPIFY_HALF_ONE
#define Pair HIPIFY_HALF_PAIR
#define Bits(x) One(HIPIFY_HALF_RAW{static_cast<unsigned short>(x)})
#define Value(x) static_cast<double>(static_cast<float>(x))

struct alignas(2) HIPIFY_HALF_RAW {
  unsigned short x;
};
struct alignas(4) HIPIFY_HALF_RAW_PAIR {
  unsigned short x, y;
};

struct alignas(2) One {
  One() = default;
  constexpr One(const HIPIFY_HALF_RAW &raw) : __x(raw.x) {}
  operator HIPIFY_HALF_RAW() const { return {__x}; }
  operator float() const { return HIPIFY_HALF_FORMAT::widen(__x); }
  constexpr operator bool() const { return (__x & 0x7FFF) != 0; }

#define HIPIFY_HALF_FROM(Number)                                               \
  One(Number x)                                                                \
      : __x(static_cast<unsigned short>(HIPIFY_HALF_FORMAT::narrow(x))) {}
#define HIPIFY_HALF_TO(Int)                                                    \
  operator Int() const {                                                       \
    return hipify_half::host::truncate<Int>(HIPIFY_HALF_FORMAT::widen(__x));   \
  }
#define HIPIFY_HALF_BOTH_WAYS(Int, word)                                       \
  HIPIFY_HALF_FROM(Int) HIPIFY_HALF_TO(Int)
  HIPIFY_HALF_FROM(float)
  HIPIFY_HALF_FROM(double)
  HIPIFY_HALF_INTEGERS(HIPIFY_HALF_BOTH_WAYS)
  HIPIFY_HALF_BOTH_WAYS(long, l)
  HIPIFY_HALF_BOTH_WAYS(unsigned long, ul)
  HIPIFY_HALF_TO(char)
  HIPIFY_HALF_TO(signed char)
  HIPIFY_HALF_TO(unsigned char)
#undef HIPIFY_HALF_BOTH_WAYS
#undef HIPIFY_HALF_TO
#undef HIPIFY_HALF_FROM

protected:
  unsigned short __x;
};

struct alignas(4) Pair {
  One x, y;

  Pair() = default;
  constexpr Pair(const One &low, const One &high) : x(low), y(high) {}
  Pair(const HIPIFY_HALF_RAW_PAIR &raw) : x(Bits(raw.x)), y(Bits(raw.y)) {}
  operator HIPIFY_HALF_RAW_PAIR() const {
    return {x.operator HIPIFY_HALF_RAW().x, y.operator HIPIFY_HALF_RAW().x};
  }
#if HIPIFY_HALF_FRACTION_BITS == 7
  // HIP's has one of its own, so calls pass it in memory.
  Pair(const Pair &other) : x(other.x), y(other.y) {}
  Pair &operator=(const Pair &) = default;
#endif
};

// Conversions.

inline unsigned short HIPIFY_HALF_NAMED(__, _as_ushort)(One x) {
  return x.operator HIPIFY_HALF_RAW().x;
}
inline short HIPIFY_HALF_NAMED(__, _as_short)(One x) {
  return static_cast<short>(HIPIFY_HALF_NAMED(__, _as_ushort)(x));
}
inline One HIPIFY_HALF_NAMED(__ushort_as_, )(unsigned short x) {
  return Bits(x);
}
inline One HIPIFY_HALF_NAMED(__short_as_, )(short x) { return Bits(x); }
inline One HIPIFY_HALF_NAMED(__float2, )(float x) { return x; }
inline One HIPIFY_HALF_NAMED(__double2, )(double x) { return x; }
inline float HIPIFY_HALF_NAMED(__, 2float)(One x) { return x; }

#define HIPIFY_HALF_ROUNDED(Number, word, mode)                                \
  inline One HIPIFY_HALF_NAMED(__##word##2, _##mode)(Number x) {               \
    return Bits(HIPIFY_HALF_FORMAT::narrow(x, hipify_half::host::mode));       \
  }
#define HIPIFY_HALF_FROM(Number, word)                                         \
  HIPIFY_HALF_ROUNDED(Number, word, rn)                                        \
  HIPIFY_HALF_ROUNDED(Number, word, rz)                                        \
  HIPIFY_HALF_ROUNDED(Number, word, rd)                                        \
  HIPIFY_HALF_ROUNDED(Number, word, ru)
#define HIPIFY_HALF_TO(Int, word)                                              \
  inline Int HIPIFY_HALF_NAMED(__, 2##word##_rz)(One x) { return x; }
HIPIFY_HALF_FROM(float, float)
HIPIFY_HALF_INTEGERS(HIPIFY_HALF_FROM)
HIPIFY_HALF_INTEGERS(HIPIFY_HALF_TO)
HIPIFY_HALF_TO(signed char, char)
HIPIFY_HALF_TO(unsigned char, uchar)
#undef HIPIFY_HALF_TO
#undef HIPIFY_HALF_FROM
#undef HIPIFY_HALF_ROUNDED

// Pairs and their lanes.

inline Pair HIPIFY_HALF_NAMED(__float2, 2_rn)(float x) { return {x, x}; }
inline Pair HIPIFY_HALF_NAMED(__floats2, 2_rn)(float x, float y) {
  return {x, y};
}
inline Pair HIPIFY_HALF_NAMED(__float22, 2_rn)(float2 v) { return {v.x, v.y}; }
inline float2 HIPIFY_HALF_NAMED(__, 22float2)(Pair v) {
  return make_float2(v.x, v.y);
}
inline Pair HIPIFY_HALF_PASTE(HIPIFY_HALF_NAMED(__, 2),
                              HIPIFY_HALF_NAMED(, 2))(One x) {
  return {x, x};
}
inline Pair HIPIFY_HALF_NAMED(__halves2, 2)(One x, One y) { return {x, y}; }
inline float __low2float(Pair v) { return v.x; }
inline float __high2float(Pair v) { return v.y; }
inline One HIPIFY_HALF_NAMED(__low2, )(Pair v) { return v.x; }
inline One HIPIFY_HALF_NAMED(__high2, )(Pair v) { return v.y; }
inline Pair HIPIFY_HALF_NAMED(__low2, 2)(Pair v) { return {v.x, v.x}; }
inline Pair HIPIFY_HALF_NAMED(__high2, 2)(Pair v) { return {v.y, v.y}; }
inline Pair HIPIFY_HALF_NAMED(__lows2, 2)(Pair a, Pair b) { return {a.x, b.x}; }
inline Pair HIPIFY_HALF_NAMED(__highs2, 2)(Pair a, Pair b) {
  return {a.y, b.y};
}
inline Pair __lowhigh2highlow(Pair v) { return {v.y, v.x}; }

// Arithmetic. A double has enough digits that rounding twice does no harm.

#define HIPIFY_HALF_BINARY(name, pair_name, result)                            \
  inline One name(One a, One b) { return result; }                             \
  inline Pair pair_name(Pair a, Pair b) {                                      \
    return {name(a.x, b.x), name(a.y, b.y)};                                   \
  }
#define HIPIFY_HALF_ARITHMETIC(name, op)                                       \
  HIPIFY_HALF_BINARY(name, name##2, Value(a) op Value(b))                      \
  HIPIFY_HALF_BINARY(name##_rn, name##2_rn, name(a, b))                        \
  HIPIFY_HALF_BINARY(name##_sat, name##2_sat,                                  \
                     Value(name(a, b)) > 0 ? std::fmin(Value(name(a, b)), 1.0) \
                                           : 0.0)
HIPIFY_HALF_ARITHMETIC(__hadd, +)
HIPIFY_HALF_ARITHMETIC(__hsub, -)
HIPIFY_HALF_ARITHMETIC(__hmul, *)
HIPIFY_HALF_BINARY(__hdiv, __h2div, Value(a) / Value(b))
#undef HIPIFY_HALF_ARITHMETIC

inline bool __hisnan(One x) { return std::isnan(Value(x)); }
inline Pair __hisnan2(Pair v) { return {+__hisnan(v.x), +__hisnan(v.y)}; }
inline int __hisinf(One x) {
  return std::isinf(Value(x)) ? (Value(x) < 0 ? -1 : 1) : 0;
}
inline One __hneg(One x) { return -Value(x); }
inline Pair __hneg2(Pair v) { return {__hneg(v.x), __hneg(v.y)}; }
inline One __habs(One x) { return std::fabs(Value(x)); }
inline Pair __habs2(Pair v) { return {__habs(v.x), __habs(v.y)}; }

// Minus zero is the smaller of the two zeros.
HIPIFY_HALF_BINARY(__hmax, __hmax2,
                   Value(a) == Value(b) ? Value(std::signbit(Value(a)) ? b : a)
                                        : std::fmax(Value(a), Value(b)))
HIPIFY_HALF_BINARY(__hmin, __hmin2, __hneg(__hmax(__hneg(a), __hneg(b))))
HIPIFY_HALF_BINARY(__hmax_nan, __hmax2_nan,
                   __hisnan(a) || __hisnan(b) ? Bits(0x7FFF) : __hmax(a, b))
HIPIFY_HALF_BINARY(__hmin_nan, __hmin2_nan,
                   __hisnan(a) || __hisnan(b) ? Bits(0x7FFF) : __hmin(a, b))
#undef HIPIFY_HALF_BINARY

// Comparisons. Those that end in `u` hold for NaN too.

#define HIPIFY_HALF_TEST(word, test)                                           \
  inline bool __h##word(One a, One b) { return test; }                         \
  inline Pair __h##word##2(Pair a, Pair b) {                                   \
    return {+__h##word(a.x, b.x), +__h##word(a.y, b.y)};                       \
  }                                                                            \
  inline bool __hb##word##2(Pair a, Pair b) {                                  \
    return __h##word(a.x, b.x) && __h##word(a.y, b.y);                         \
  }                                                                            \
  inline unsigned __h##word##2_mask(Pair a, Pair b) {                          \
    return (__h##word(a.x, b.x) ? 0xFFFFU : 0) |                               \
           (__h##word(a.y, b.y) ? 0xFFFF0000U : 0);                            \
  }
#define HIPIFY_HALF_COMPARISON(word, op)                                       \
  HIPIFY_HALF_TEST(word, !__hisnan(a) && !__hisnan(b) && Value(a) op Value(b)) \
  HIPIFY_HALF_TEST(word##u, __hisnan(a) || __hisnan(b) || Value(a) op Value(b))
HIPIFY_HALF_COMPARISON(eq, ==)
HIPIFY_HALF_COMPARISON(ne, !=)
HIPIFY_HALF_COMPARISON(lt, <)
HIPIFY_HALF_COMPARISON(le, <=)
HIPIFY_HALF_COMPARISON(gt, >)
HIPIFY_HALF_COMPARISON(ge, >=)
#undef HIPIFY_HALF_COMPARISON
#undef HIPIFY_HALF_TEST

// Operators, of a type whose functions end in `lanes` and whose 1 is `unit`.

#define HIPIFY_HALF_OPERATOR(T, op, function)                                  \
  inline T operator op(const T &a, const T &b) { return function(a, b); }      \
  inline T &operator op## = (T & a, const T &b) { return a = function(a, b); }
#define HIPIFY_HALF_RELATION(T, op, function)                                  \
  inline bool operator op(const T &a, const T &b) { return function(a, b); }
#define HIPIFY_HALF_STEP(T, op, function, unit)                                \
  inline T &operator op(T &x) { return x = function(x, unit); }                \
  inline T operator op(T &x, int) {                                            \
    const T before = x;                                                        \
    op x;                                                                      \
    return before;                                                             \
  }
#define HIPIFY_HALF_OPERATORS(T, lanes, all, divide, unit)                     \
  HIPIFY_HALF_OPERATOR(T, +, __hadd##lanes)                                    \
  HIPIFY_HALF_OPERATOR(T, -, __hsub##lanes)                                    \
  HIPIFY_HALF_OPERATOR(T, *, __hmul##lanes)                                    \
  HIPIFY_HALF_OPERATOR(T, /, divide)                                           \
  HIPIFY_HALF_STEP(T, ++, __hadd##lanes, unit)                                 \
  HIPIFY_HALF_STEP(T, --, __hsub##lanes, unit)                                 \
  HIPIFY_HALF_RELATION(T, ==, __h##all##eq##lanes)                             \
  HIPIFY_HALF_RELATION(T, !=, __h##all##neu##lanes)                            \
  HIPIFY_HALF_RELATION(T, <, __h##all##lt##lanes)                              \
  HIPIFY_HALF_RELATION(T, <=, __h##all##le##lanes)                             \
  HIPIFY_HALF_RELATION(T, >, __h##all##gt##lanes)                              \
  HIPIFY_HALF_RELATION(T, >=, __h##all##ge##lanes)                             \
  inline T operator+(const T &x) { return x; }                                 \
  inline T operator-(const T &x) { return __hneg##lanes(x); }
#if HIPIFY_HALF_FRACTION_BITS == 7 ? !defined(__CUDA_NO_BFLOAT16_OPERATORS__)  \
                                   : !defined(__CUDA_NO_HALF_OPERATORS__)
HIPIFY_HALF_OPERATORS(One, , , __hdiv, One(1))
#endif
#if HIPIFY_HALF_FRACTION_BITS == 7 ? !defined(__CUDA_NO_BFLOAT162_OPERATORS__) \
                                   : !defined(__CUDA_NO_HALF2_OPERATORS__)
HIPIFY_HALF_OPERATORS(Pair, 2, b, __h2div, (Pair(1, 1)))
#endif
#undef HIPIFY_HALF_OPERATORS
#undef HIPIFY_HALF_STEP
#undef HIPIFY_HALF_RELATION
#undef HIPIFY_HALF_OPERATOR

#pragma pop_macro("Value")
#pragma pop_macro("Bits")
#pragma pop_macro("Pair")
#pragma pop_macro("One")
#undef HIPIFY_HALF_INTEGERS
#undef HIPIFY_HALF_FORMAT
#undef HIPIFY_HALF_RAW_PAIR
#undef HIPIFY_HALF_RAW
#undef HIPIFY_HALF_PASTE
#undef HIPIFY_HALF_PASTE_NOW
#undef HIPIFY_HALF_NAMED
#undef HIPIFY_HALF_FRACTION_BITS
#undef HIPIFY_HALF_PAIR
#undef HIPIFY_HALF_ONE
