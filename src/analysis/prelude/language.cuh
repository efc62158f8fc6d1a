// What nvcc declares, as far as the sides of functions and the types of their
// arguments depend on it. The MEMBERS_ macros come from the mappings.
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
#define __align__(n) __attribute__((aligned(n)))
#define HIPIFY_HALF_ON_HIP(...) __VA_ARGS__
#define HIPIFY_HALF_ON_CUDA(...)
#define HIPIFY_HALF_OWN_FUNCTION
#define HIPIFY_HALF_OWN_OPERATOR

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1)
      : x(x), y(y), z(z) {}
};
extern const dim3 threadIdx, blockIdx, blockDim, gridDim;
constexpr int warpSize = 32;
int cudaConfigureCall(dim3, dim3, unsigned long = 0, long = 0);

using size_t = __SIZE_TYPE__;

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
  __half() = default;
  MEMBERS___half
};
struct __nv_bfloat16 {
  __nv_bfloat16() = default;
  MEMBERS___nv_bfloat16
};
struct __half2 {
  __half x, y;
  __half2() = default;
  MEMBERS___half2
};
struct __nv_bfloat162 {
  __nv_bfloat16 x, y;
  __nv_bfloat162() = default;
  MEMBERS___nv_bfloat162
};

// HIP's older bf16 type, which CUDA does not have.
struct hip_bfloat16 {
  hip_bfloat16() = default;
  explicit hip_bfloat16(float);
  hip_bfloat16 &operator=(const float &);
  operator float() const;
};

// A declaration of the source's own does not clash with these.
inline namespace __aliases {
using half = __half;
using half2 = __half2;
using nv_half = __half;
using nv_half2 = __half2;
using __nv_half = __half;
using __nv_half2 = __half2;
using nv_bfloat16 = __nv_bfloat16;
using nv_bfloat162 = __nv_bfloat162;
using __hip_bfloat16 = __nv_bfloat16;
using __hip_bfloat162 = __nv_bfloat162;
} // namespace __aliases
