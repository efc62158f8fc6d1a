// Valid CUDA that resembles what a rule edits stays valid.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip
// RUN: %hip-compile 7.2 %t/out.hip --cuda-host-only -fsyntax-only -w

#include <cub/cub.cuh>
#include <cublasLt.h>
#include <cublas_v2.h>
#include <cuda.h>
#include <functional>
#include <memory>
#include <string>
#include <tuple>

// blas-cast: types and declarators are no casts.
struct Op { operator cublasOperation_t() const { return CUBLAS_OP_N; } };
struct Lt { cublasLtHandle_t h; operator cublasLtHandle_t() { return h; } };
std::function<cublasOperation_t(int)> chooser;
std::function<cublasLtHandle_t()> maker;
using Getter = cublasOperation_t(char);
cublasOperation_t (max_op)(int a);
cublasOperation_t (*table[2])(int);
void takes(cublasOperation_t), (*cb)(cublasOperation_t) = nullptr;
auto lam = [](cublasOperation_t) mutable { return 1; };
struct Holder { void operator()(cublasOperation_t) volatile; void f(cublasOperation_t) &; };
static_assert(std::is_same_v<decltype(chooser), std::function<std::remove_const_t<const cublasOperation_t>(int)>>);

// compute-capability and warp-size: members of other classes keep their types.
struct Version { int major : 8, minor : 8; int warpSize; };
void versions(Version v, cudaDeviceProp p, std::unique_ptr<cudaDeviceProp> owned) {
  int sum = v.major + p.major + owned->minor + owned->warpSize;
  v.major <<= 1, ++v.warpSize, p.major *= 1;
  std::swap(v.warpSize, sum);
  decltype(v.warpSize) unset;
  const int *lanes = &p.warpSize, *minor = (int *)&p.minor;
}

// device-address: namesakes of an address.
struct Bits { unsigned mask : 4; };
void addresses(CUdeviceptr base, CUdeviceptr mask, Bits bits) {
  base += 4, bits.mask += 1;
  { std::string base; base += "a"; }
  { constexpr int base = 4; static_assert(base * 2 == 8); }
  { struct base {}; base *pointer; }
}

// using-namespace: the program's names hide the library's.
namespace mine {
using namespace cub;
template <class T> T WarpReduce(T x) { return x; }
int use() { return WarpReduce<int>(1); }
} // namespace mine

// rename: the program's own declarations of CUDA's names.
enum class Api { cudaMalloc, cudaFree, half };
struct S { int cudaSuccess; float half; void cudaFree(); S() : cudaSuccess(0), half(1) {} int get() const; };
int S::get() const { return cudaSuccess + half; }
void S::cudaFree() { ::cudaFree(nullptr); }
template <int warpSize> __device__ int lanes() { return warpSize; }
template <class half> half twice(half x) { return x + x; }
template <class T, class cudaStream_t = int> struct Q { cudaStream_t s = 3; };
Q<int> q;
int f(int n) { int half = n / 2, float2 = 1; auto l = [](int *cudaMalloc) { return *cudaMalloc; }; return half * float2; }
int f2(int n) { auto [half, rest] = std::pair<int,int>(n, 1); return half + rest; }
int f3(int n) { for (int half = n; half; half /= 2) n += half; if (int half2 = n) return half2; return 0; }
int f4(int n) { auto l = [half = n / 2] { return half; }; goto cudaError; cudaError: return l(); }
int f5(int *a) { int (*half)[2] = nullptr; return (*half)[0]; }
int f6() { try {} catch (int cudaError) { return cudaError; } S s; return s.half + int(Api::half); }
__global__ void k(half *p) { *p = half(1.f); }
typedef void (*Callback)(cudaStream_t, cudaError_t);
struct Own { static Own &make(); __host__ Own(); explicit operator cudaStream_t() const; };
struct Failure { cudaError_t code; cudaError_t cudaError() const { return code; } };
bool failed(Failure failure) { return failure.cudaError() != cudaSuccess; }
