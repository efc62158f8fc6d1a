// What nvcc and the C library declare, as far as it bears on types. Nothing
// here is ever run, so functions have no bodies.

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

namespace __model {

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
} // namespace __model

#define MODEL_VECTORS(name, T)                                                 \
  struct name##2 { T x, y; };                                                  \
  struct name##3 { T x, y, z; };                                               \
  struct name##4 { T x, y, z, w; };                                            \
  template <int = 0> name##2 make_##name##2(T, T);                             \
  template <int = 0> name##3 make_##name##3(T, T, T);                          \
  template <int = 0> name##4 make_##name##4(T, T, T, T);
MODEL_VECTORS(char, signed char)
MODEL_VECTORS(uchar, unsigned char)
MODEL_VECTORS(short, short)
MODEL_VECTORS(ushort, unsigned short)
MODEL_VECTORS(int, int)
MODEL_VECTORS(uint, unsigned)
MODEL_VECTORS(longlong, long long)
MODEL_VECTORS(ulonglong, unsigned long long)
MODEL_VECTORS(float, float)
MODEL_VECTORS(double, double)

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1)
      : x(x), y(y), z(z) {}
};
extern const uint3 threadIdx, blockIdx;
extern const dim3 blockDim, gridDim;
constexpr int warpSize = 32;
int cudaConfigureCall(dim3, dim3, unsigned long = 0,
                      __model::unknown_type = {});

// Functions are templates, so that the source's own of the same name win.
#define MODEL_MATH(name)                                                       \
  template <int = 0> float name##f(float);                                     \
  template <class T>                                                           \
  typename __model::only_if<!__is_class(T), decltype(T() * 1.0f)>::type name(T);
#define MODEL_MATH_OF_TWO(name)                                                \
  template <int = 0> float name##f(float, float);                              \
  template <class A, class B>                                                  \
  decltype(__model::number<A>() + __model::number<B>()) name(A, B);
MODEL_MATH(ceil)
MODEL_MATH(cos)
MODEL_MATH(erf)
MODEL_MATH(exp)
MODEL_MATH(exp2)
MODEL_MATH(fabs)
MODEL_MATH(floor)
MODEL_MATH(log)
MODEL_MATH(log2)
MODEL_MATH(rint)
MODEL_MATH(round)
MODEL_MATH(rsqrt)
MODEL_MATH(sin)
MODEL_MATH(sqrt)
MODEL_MATH(tanh)
MODEL_MATH(trunc)
MODEL_MATH_OF_TWO(fmax)
MODEL_MATH_OF_TWO(fmin)
MODEL_MATH_OF_TWO(max)
MODEL_MATH_OF_TWO(min)
MODEL_MATH_OF_TWO(pow)
template <class T> __model::number<T> abs(T);
template <class T> __model::number<T> fma(T, T, T);
template <int = 0> float fmaf(float, float, float);
template <int = 0> float __expf(float);
template <int = 0> float __logf(float);
template <int = 0> float __fdividef(float, float);
template <int = 0> int rand();
template <int = 0> double drand48();
template <int = 0> int atoi(const char *);
template <int = 0> double atof(const char *);
template <int = 0> void *malloc(unsigned long);
template <int = 0> int printf(const char *, ...);
template <int = 0> void __syncthreads();

template <class T> T atomicAdd(T *, __model::number<T>);
template <class T> T __ldg(const T *);
template <class T> T __shfl_sync(unsigned, T, int, int = warpSize);
template <class T> T __shfl_up_sync(unsigned, T, unsigned, int = warpSize);
template <class T> T __shfl_down_sync(unsigned, T, unsigned, int = warpSize);
template <class T> T __shfl_xor_sync(unsigned, T, int, int = warpSize);

void *operator new(unsigned long, void *) noexcept;
