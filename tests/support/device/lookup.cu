// A program's unqualified calls find its own functions, and none of the support headers' helpers.
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: %hip-compile 6.4 %t/out.hip --cuda-device-only -fsyntax-only

#include <cooperative_groups.h>
#include <cuda/atomic>
#include <cuda_fp4.h>

struct Own {};
template <class T> __device__ Own widen(T);
template <class T> __device__ Own relu(T);
template <class To, class T> __device__ Own convert(const T &);
template <class T> __device__ Own convert_implicitly(T);
template <class T> __device__ Own read_lane(T, unsigned);

template <class T> __device__ void callOwn(T &X) {
  Own All[] = {widen(&X), relu(&X), convert<float>(X), convert_implicitly(&X), read_lane(&X, 0u)};
}

// An overload that follows the template which calls it.
template <class T> __device__ int describe(T);
template <class T> __device__ Own late(T X) { return describe(X); }
__device__ Own describe(__nv_fp8_e4m3);
__device__ Own describe(__nv_fp4x2_e2m1);

__device__ void calls(__nv_fp8_e4m3 Byte, __nv_fp4x2_e2m1 Nibbles, __nv_saturation_t Saturation,
                      cooperative_groups::thread_block_tile<32> Tile, cuda::atomic<int> &Counter,
                      cudaLaunchConfig_t Config) {
  callOwn(Byte), callOwn(Nibbles), callOwn(Saturation), callOwn(Tile), callOwn(Counter), callOwn(Config);
  Own All[] = {widen(Byte), relu(Byte), late(Byte), late(Nibbles)};
}
