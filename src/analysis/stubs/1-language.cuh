// What nvcc and the C library declare, as far as it bears on types and is not
// in the database. Nothing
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

// Stand-ins for names that nothing declares.
struct __attribute__((annotate("stand-in"))) unknown_type {
  unknown_type() = default;
  template <class T> constexpr unknown_type(const T &) {}
  template <class T> operator T() const;
};
// A handle or an enumeration of CUDA's, and so no narrow float.
struct vendor_type {
  vendor_type() = default;
  template <class T> constexpr vendor_type(const T &) {}
  template <class T> operator T() const;
};
enum { vendor_constant };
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

using __other = __stubs::vendor_type;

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

// <cmath> computes in double where an argument is of another type than the rest.
namespace __stubs {
template <class... T>
using promoted =
    typename only_if<(__is_arithmetic(T) && ...) && !(__is_same(T, float) && ...) &&
                         !(__is_same(T, double) && ...),
                     double>::type;
}

// The C library's functions that CUDA does not declare again. They are
// templates, so that the source's own of the same name win.
#define STUB_FUNCTION(name, Result, ...)                                       \
  template <int = 0> Result name(__VA_ARGS__);                                 \
  namespace std {                                                              \
  using ::name;                                                                \
  }
STUB_FUNCTION(atof, double, const char *)
STUB_FUNCTION(atoi, int, const char *)
STUB_FUNCTION(drand48, double)
STUB_FUNCTION(malloc, void *, unsigned long)
STUB_FUNCTION(printf, int, const char *, ...)
STUB_FUNCTION(rand, int)

void *operator new(unsigned long, void *) noexcept;
