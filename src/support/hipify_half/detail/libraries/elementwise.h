// One kernel for what ROCm's libraries refuse or get wrong: arithmetic on each
// element of float, half or bf16 arrays with any strides. Library calls may be
// compiled by a host compiler, so HIPRTC compiles it at its first use.

#ifndef HIPIFY_HALF_DETAIL_ELEMENTWISE_H
#define HIPIFY_HALF_DETAIL_ELEMENTWISE_H

#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>

#include <algorithm>
#include <dlfcn.h>
#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace hipify_half::elementwise {

// The host and the kernel read the same declarations.
#define HIPIFY_HALF_SHARE(...)                                                 \
  __VA_ARGS__                                                                  \
  inline constexpr char declarations[] = #__VA_ARGS__;

// clang-format off
HIPIFY_HALF_SHARE(
enum class number { f32, f16, bf16 };

/// Strides count elements. They may be negative, or 0 to repeat an element.
struct array {
  const void *data;
  number type;
  long long strides[8];
};

enum class combination { sum, product, minimum, maximum, slope };
enum class activation { identity, sigmoid, relu, tanh, clipped_relu, elu };

/// result = alpha * curve(combination of the scaled inputs) + beta * result,
/// computed in float and rounded once. A beta of 0 reads no result.
///
/// An input without data is 1 if it is the first, and else left out of a sum.
/// A slope is the first input times the curve's derivative, at the curve's
/// argument, which is the second input, and its value, which is the third.
struct formula {
  combination combine = combination::sum;
  float scales[3] = {1, 1, 1};
  activation curve = activation::identity;
  float coefficient = 0;
  bool propagates_nan = false;
  float alpha = 1, beta = 0;
};

/// The result is the last of the arrays.
struct job {
  formula how;
  int rank;
  unsigned long long count, sizes[8];
  array arrays[4];
};
)
// clang-format on
#undef HIPIFY_HALF_SHARE

inline constexpr char kernel_source[] = R"(
__device__ float load(const array &from, long long at) {
  if (from.type == number::f32)
    return static_cast<const float *>(from.data)[at];
  if (from.type == number::f16)
    return static_cast<const _Float16 *>(from.data)[at];
  const unsigned bits = static_cast<const unsigned short *>(from.data)[at];
  return __builtin_bit_cast(float, bits << 16);
}

__device__ void store(const array &to, long long at, float value) {
  void *data = const_cast<void *>(to.data);
  const unsigned bits = __builtin_bit_cast(unsigned, value);
  if (to.type == number::f32)
    static_cast<float *>(data)[at] = value;
  else if (to.type == number::f16)
    static_cast<_Float16 *>(data)[at] = static_cast<_Float16>(value);
  else
    static_cast<unsigned short *>(data)[at] =
        value != value ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

__device__ float extreme(const formula &how, bool greatest, float a, float b) {
  if (how.propagates_nan && (a != a || b != b))
    return a + b;
  return greatest ? fmaxf(a, b) : fminf(a, b);
}

__device__ float curve(const formula &how, float x) {
  switch (how.curve) {
  case activation::sigmoid: return 1 / (1 + expf(-x));
  case activation::relu: return extreme(how, true, x, 0);
  case activation::tanh: return tanhf(x);
  case activation::clipped_relu:
    return extreme(how, false, extreme(how, true, x, 0), how.coefficient);
  case activation::elu: return x >= 0 ? x : how.coefficient * expm1f(x);
  default: return x;
  }
}

// Each is right too where the curve's value has overwritten its argument.
__device__ float slope(const formula &how, float dy, float x, float y) {
  switch (how.curve) {
  case activation::sigmoid: return dy * y * (1 - y);
  case activation::relu: return x > 0 ? dy : 0;
  case activation::tanh: return dy * (1 - y * y);
  case activation::clipped_relu: return x > 0 && x < how.coefficient ? dy : 0;
  case activation::elu: return x >= 0 ? dy : dy * (y + how.coefficient);
  default: return dy;
  }
}

extern "C" __global__ void hipify_half_elementwise(const job work) {
  const formula &how = work.how;
  for (unsigned long long index = blockIdx.x * blockDim.x + threadIdx.x;
       index < work.count; index += gridDim.x * blockDim.x) {
    long long at[4] = {};
    unsigned long long rest = index;
    for (int axis = 0; axis < work.rank; ++axis) {
      const unsigned long long outer =
          axis + 1 == work.rank ? 0 : rest / work.sizes[axis];
      const long long place = rest - outer * work.sizes[axis];
      for (int i = 0; i < 4; ++i)
        at[i] += place * work.arrays[i].strides[axis];
      rest = outer;
    }
    // Adding -0 changes no number, not even a zero.
    float in[3] = {how.scales[0], -0.0f, -0.0f};
    for (int i = 0; i < 3; ++i)
      if (work.arrays[i].data)
        in[i] = how.scales[i] * load(work.arrays[i], at[i]);
    float value =
        how.combine == combination::slope ? slope(how, in[0], in[1], in[2])
        : how.combine == combination::sum ? curve(how, in[0] + in[1] + in[2])
        : how.combine == combination::product
            ? in[0] * in[1]
            : extreme(how, how.combine == combination::maximum, in[0], in[1]);
    value *= how.alpha;
    if (how.beta != 0)
      value += how.beta * load(work.arrays[3], at[3]);
    store(work.arrays[3], at[3], value);
  }
}
)";

/// HIPRTC's function `name`, or null. It is looked up, so that programs need
/// not link another library.
inline void *in_hiprtc(const char *name) {
  if (void *loaded = dlsym(RTLD_DEFAULT, name))
    return loaded;
  const std::string file = "libhiprtc.so." + std::to_string(HIP_VERSION_MAJOR);
  void *library = dlopen(file.c_str(), RTLD_NOW);
  return library != nullptr ? dlsym(library, name) : nullptr;
}

/// Compiles and loads the kernel for the current device.
inline hipError_t build_kernel(hipFunction_t &kernel) {
  const auto call = [](const char *name, auto... arguments) {
    auto *const function =
        reinterpret_cast<hiprtcResult (*)(decltype(arguments)...)>(
            in_hiprtc(name));
    return function != nullptr && function(arguments...) == HIPRTC_SUCCESS;
  };
  const std::string source = std::string(declarations) + kernel_source;
  const char *options[] = {"-std=c++17"}, **const no_headers = nullptr;
  hiprtcProgram program = nullptr;
  if (!call("hiprtcCreateProgram", &program, source.c_str(),
            "hipify_half_elementwise.hip", 0, no_headers, no_headers))
    return hipErrorSharedObjectInitFailed;
  size_t bytes = 0;
  bool is_built = call("hiprtcCompileProgram", program, 1, options) &&
                  call("hiprtcGetCodeSize", program, &bytes);
  std::vector<char> code(bytes);
  is_built = is_built && call("hiprtcGetCode", program, code.data());
  call("hiprtcDestroyProgram", &program);
  hipModule_t loaded = nullptr;
  const hipError_t status =
      is_built ? hipModuleLoadData(&loaded, code.data()) : hipErrorInvalidImage;
  return status != hipSuccess
             ? status
             : hipModuleGetFunction(&kernel, loaded, "hipify_half_elementwise");
}

/// The kernel of each device lasts as long as the program.
inline hipError_t find_kernel(hipFunction_t &kernel) {
  static std::mutex lock;
  static std::map<int, hipFunction_t> built;
  int device = 0;
  hipError_t status = hipGetDevice(&device);
  const std::scoped_lock held(lock);
  if (status == hipSuccess && built[device] == nullptr)
    status = build_kernel(built[device]);
  kernel = built[device];
  return status;
}

/// `given` with its axes in the order of the result's memory, and as few of
/// them as will do, since each but the last costs a division.
inline job simplified(const job &given) {
  std::vector<int> axes;
  for (int axis = 0; axis < given.rank; ++axis)
    if (given.sizes[axis] != 1)
      axes.push_back(axis);
  std::sort(axes.begin(), axes.end(), [&](int a, int b) {
    const long long *strides = given.arrays[3].strides;
    return __builtin_llabs(strides[a]) < __builtin_llabs(strides[b]);
  });
  job work = given;
  work.rank = 0;
  work.count = 1;
  for (const int axis : axes) {
    const int last = work.rank - 1;
    bool continues = last >= 0;
    for (int i = 0; i < 4 && continues; ++i)
      continues = given.arrays[i].strides[axis] ==
                  work.arrays[i].strides[last] *
                      static_cast<long long>(work.sizes[last]);
    work.count *= given.sizes[axis];
    if (continues) {
      work.sizes[last] *= given.sizes[axis];
      continue;
    }
    for (int i = 0; i < 4; ++i)
      work.arrays[i].strides[work.rank] = given.arrays[i].strides[axis];
    work.sizes[work.rank++] = given.sizes[axis];
  }
  return work;
}

/// Puts `given`, whose count need not be set, on `stream`.
inline hipError_t launch(const job &given, hipStream_t stream) {
  constexpr unsigned threads = 256;
  job work = simplified(given);
  if (work.count == 0)
    return hipSuccess;
  hipFunction_t kernel = nullptr;
  if (const hipError_t status = find_kernel(kernel); status != hipSuccess)
    return status;
  const auto blocks = static_cast<unsigned>(
      (std::min)((work.count + threads - 1) / threads, 1ULL << 16));
  void *arguments[] = {&work};
  return hipModuleLaunchKernel(kernel, blocks, 1, 1, threads, 1, 1, 0, stream,
                               arguments, nullptr);
}

} // namespace hipify_half::elementwise

#endif // HIPIFY_HALF_DETAIL_ELEMENTWISE_H
