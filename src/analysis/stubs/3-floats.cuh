// The layout of the narrow float types. Their member functions, in the MEMBERS_
// macros, and the functions that take them come from the database.

struct __half_raw {
  unsigned short x;
};
struct __half2_raw {
  unsigned short x, y;
};
struct __nv_bfloat16_raw {
  unsigned short x;
};
struct __nv_bfloat162_raw {
  unsigned short x, y;
};

struct __nv_bfloat16;
struct __half {
  unsigned short __x;
  __half() = default;
  MEMBERS___half
};
struct __nv_bfloat16 {
  unsigned short __x;
  __nv_bfloat16() = default;
  MEMBERS___nv_bfloat16
};

// nvcc takes `__half2({a, b})`, which Clang would find ambiguous but for the
// constructor from an array.
#define FLOAT_PAIR(Pair, Lane)                                                 \
  struct Pair {                                                                \
    Lane x, y;                                                                 \
    Pair() = default;                                                          \
    template <class T> Pair(const T (&)[2]);                                   \
    MEMBERS_##Pair                                                             \
  };
FLOAT_PAIR(__half2, __half)
FLOAT_PAIR(__nv_bfloat162, __nv_bfloat16)

// HIP's older bf16 type, which CUDA has no twin of.
struct hip_bfloat16 {
  unsigned short data;
  hip_bfloat16() = default;
  explicit hip_bfloat16(float);
  hip_bfloat16 &operator=(const float &);
  operator float() const;
};

namespace __stubs {

template <class Bits, int Format> struct fp8 {
  Bits __x;
  fp8() = default;
  template <class From> explicit fp8(const From &);
  template <class To> explicit operator To() const;
};

namespace fallback {
using half = __half;
using half2 = __half2;
using nv_half = __half;
using nv_half2 = __half2;
using __nv_half = __half;
using __nv_half2 = __half2;
using __nv_half_raw = __half_raw;
using __nv_half2_raw = __half2_raw;
using nv_bfloat16 = __nv_bfloat16;
using nv_bfloat162 = __nv_bfloat162;
using __hip_bfloat16 = __nv_bfloat16;
using __hip_bfloat162 = __nv_bfloat162;
using __hip_bfloat16_raw = __nv_bfloat16_raw;
using __hip_bfloat162_raw = __nv_bfloat162_raw;

using __nv_fp8_storage_t = unsigned char;
using __nv_fp8x2_storage_t = unsigned short;
using __nv_fp8x4_storage_t = unsigned;
using __nv_fp8_e4m3 = fp8<unsigned char, 4>;
using __nv_fp8_e5m2 = fp8<unsigned char, 5>;
using __nv_fp8x2_e4m3 = fp8<unsigned short, 4>;
using __nv_fp8x2_e5m2 = fp8<unsigned short, 5>;
using __nv_fp8x4_e4m3 = fp8<unsigned, 4>;
using __nv_fp8x4_e5m2 = fp8<unsigned, 5>;
} // namespace fallback
} // namespace __stubs

// For: wmma
namespace nvcuda::wmma {
struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
template <class Use, int M, int N, int K, class T, class Layout = void>
struct fragment {
  static constexpr int num_elements = 8;
  T x[num_elements];
};
} // namespace nvcuda::wmma

// For: hipify_half
namespace hipify_half {
template <class To, class From> __remove_cvref(To) convert(From &&);
template <class To, class From> __remove_cvref(To) convert_if_narrow(From &&);
using fp8_e4m3 = __stubs::fallback::__nv_fp8_e4m3;
using fp8_e5m2 = __stubs::fallback::__nv_fp8_e5m2;
using fp8x2_e4m3 = __stubs::fallback::__nv_fp8x2_e4m3;
using fp8x2_e5m2 = __stubs::fallback::__nv_fp8x2_e5m2;
using fp8x4_e4m3 = __stubs::fallback::__nv_fp8x4_e4m3;
using fp8x4_e5m2 = __stubs::fallback::__nv_fp8x4_e5m2;
} // namespace hipify_half
