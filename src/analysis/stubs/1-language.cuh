// What nvcc and the C library declare, as far as it bears on types. Nothing
// here is ever run, so functions have no bodies.
//
// In all stubs, a line that starts with STUB_ is parsed only if the
// sources mention its first argument, and a paragraph that starts with "For:"
// only if they mention one of the names listed.

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__
#define __grid_constant__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __maxnreg__(...)
#define __cluster_dims__(...)
#define __align__(n) __attribute__((aligned(n)))
#define __builtin_align__(n) __align__(n)
#define CUDART_CB
#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define hipLaunchKernelGGL(kernel, grid, block, bytes, stream, ...)            \
  kernel<<<grid, block, bytes, stream>>>(__VA_ARGS__)
#define HIPIFY_HALF_ON_HIP(...) __VA_ARGS__
#define HIPIFY_HALF_ON_CUDA(...)
#define HIPIFY_HALF_OWN_FUNCTION
#define HIPIFY_HALF_OWN_OPERATOR

#define NULL __null
#define assert(...) ((__VA_ARGS__) ? void() : void())
#define offsetof __builtin_offsetof
#define CHAR_BIT 8
#define INT_MAX __INT_MAX__
#define INT_MIN (-__INT_MAX__ - 1)
#define UINT_MAX 0xffffffffU
#define RAND_MAX __INT_MAX__
#define FLT_MAX __FLT_MAX__
#define FLT_MIN __FLT_MIN__
#define DBL_MAX __DBL_MAX__
#define INFINITY __builtin_inff()
#define NAN __builtin_nanf("")
#define M_PI 3.14159265358979323846

namespace __stubs {

template <bool, class T = void> struct only_if {};
template <class T> struct only_if<true, T> {
  using type = T;
};
template <class T> using number = typename only_if<!__is_class(T), T>::type;

// Stand-ins for names that nothing declares.
struct unknown_type {
  unknown_type() = default;
  template <class T> constexpr unknown_type(const T &) {}
  template <class T> operator T() const;
};
enum { unknown_constant };
// No call fits it, which leaves the result's type open.
template <class Undeducible> auto unknown_function(...);

// Found only where the source declares nothing of the same name.
namespace fallback {
using size_t = unsigned long;
using ssize_t = long;
using ptrdiff_t = long;
using intptr_t = long;
using uintptr_t = unsigned long;
using int8_t = signed char;
using int16_t = short;
using int32_t = int;
using int64_t = long;
using uint8_t = unsigned char;
using uint16_t = unsigned short;
using uint32_t = unsigned;
using uint64_t = unsigned long;
using ushort = unsigned short;
using uint = unsigned;
using ulong = unsigned long;
using FILE = unknown_type;
} // namespace fallback
} // namespace __stubs

#define STUB_VECTOR(name, T, ...)                                             \
  struct name {                                                                \
    T __VA_ARGS__;                                                             \
  };                                                                           \
  template <class = void> name make_##name(T, T, T = 0, T = 0);
struct float2 {
  float x, y;
};
struct double2 {
  double x, y;
};
struct uint3 {
  unsigned x, y, z;
};
template <int = 0> float2 make_float2(float, float);
STUB_VECTOR(float3, float, x, y, z)
STUB_VECTOR(float4, float, x, y, z, w)
STUB_VECTOR(double4, double, x, y, z, w)
STUB_VECTOR(char2, signed char, x, y)
STUB_VECTOR(char4, signed char, x, y, z, w)
STUB_VECTOR(uchar2, unsigned char, x, y)
STUB_VECTOR(uchar4, unsigned char, x, y, z, w)
STUB_VECTOR(short2, short, x, y)
STUB_VECTOR(short4, short, x, y, z, w)
STUB_VECTOR(ushort2, unsigned short, x, y)
STUB_VECTOR(ushort4, unsigned short, x, y, z, w)
STUB_VECTOR(int2, int, x, y)
STUB_VECTOR(int3, int, x, y, z)
STUB_VECTOR(int4, int, x, y, z, w)
STUB_VECTOR(uint2, unsigned, x, y)
STUB_VECTOR(uint4, unsigned, x, y, z, w)
STUB_VECTOR(longlong2, long long, x, y)
STUB_VECTOR(ulonglong2, unsigned long long, x, y)

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1)
      : x(x), y(y), z(z) {}
};
extern const uint3 threadIdx, blockIdx;
extern const dim3 blockDim, gridDim;
constexpr int warpSize = 32;
int cudaConfigureCall(dim3, dim3, unsigned long = 0,
                      __stubs::unknown_type = {});

// Functions are templates, so that the source's own of the same name win.
#define STUB_MATH(name)                                                       \
  template <int = 0> float name##f(float);                                     \
  template <class T>                                                           \
  typename __stubs::only_if<!__is_class(T), decltype(T() * 1.0f)>::type name(T);
#define STUB_MATH_OF_TWO(name)                                                \
  template <int = 0> float name##f(float, float);                              \
  template <class A, class B>                                                  \
  decltype(__stubs::number<A>() + __stubs::number<B>()) name(A, B);
STUB_MATH(ceil)
STUB_MATH(cos)
STUB_MATH(erf)
STUB_MATH(exp)
STUB_MATH(exp2)
STUB_MATH(fabs)
STUB_MATH(floor)
STUB_MATH(log)
STUB_MATH(log2)
STUB_MATH(rint)
STUB_MATH(round)
STUB_MATH(rsqrt)
STUB_MATH(sin)
STUB_MATH(sqrt)
STUB_MATH(tanh)
STUB_MATH(trunc)
STUB_MATH_OF_TWO(fmax)
STUB_MATH_OF_TWO(fmin)
STUB_MATH_OF_TWO(max)
STUB_MATH_OF_TWO(min)
STUB_MATH_OF_TWO(pow)
STUB_MATH_OF_TWO(fmod)

#define STUB_FUNCTION(name, Result, ...)                                      \
  template <int = 0> Result name(__VA_ARGS__);
#define STUB_GENERIC(name, ...) template <class T> T name(__VA_ARGS__);
STUB_FUNCTION(__expf, float, float)
STUB_FUNCTION(__fdividef, float, float, float)
STUB_FUNCTION(__logf, float, float)
STUB_FUNCTION(atof, double, const char *)
STUB_FUNCTION(atoi, int, const char *)
STUB_FUNCTION(drand48, double)
STUB_FUNCTION(fmaf, float, float, float, float)
STUB_FUNCTION(malloc, void *, unsigned long)
STUB_FUNCTION(printf, int, const char *, ...)
STUB_FUNCTION(rand, int)
STUB_GENERIC(__ldg, const T *)
STUB_GENERIC(__shfl_down_sync, unsigned, T, unsigned, int = warpSize)
STUB_GENERIC(__shfl_sync, unsigned, T, int, int = warpSize)
STUB_GENERIC(__shfl_up_sync, unsigned, T, unsigned, int = warpSize)
STUB_GENERIC(__shfl_xor_sync, unsigned, T, int, int = warpSize)
STUB_GENERIC(abs, T, __stubs::number<T> * = nullptr)
STUB_GENERIC(atomicAdd, T *, __stubs::number<T>)
STUB_GENERIC(fma, T, T, __stubs::number<T>)

void *operator new(unsigned long, void *) noexcept;
