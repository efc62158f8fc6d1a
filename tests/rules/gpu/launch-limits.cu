// RUN: rm -rf %t && mkdir %t && %exits 1 hipify-half %s -o %t/out.hip 2> %t/report
// RUN: FileCheck %s --implicit-check-not='[launch-limits]' < %t/report
// RUN: %exits 1 hipify-half %s --offload-arch=gfx950 2>&1 >/dev/null | not grep 'bytes of shared'

__global__ void k(float *) {}
#define KIB(n) ((n) * 1024)
constexpr int Rows = 128;

void plain(float *p, int n) {
  cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, KIB(96));
  // CHECK: :[[@LINE-1]]:{{.*}} 98304 bytes{{.*}}[launch-limits]
  const size_t bytes = static_cast<size_t>(Rows) * 64 * sizeof(float4);
  k<<<1, 32, bytes>>>(p);
  // CHECK: :[[@LINE-1]]:{{.*}} 131072 bytes{{.*}}[launch-limits]
  int shrunk = KIB(96);
  shrunk /= n;
  k<<<1, 32, shrunk>>>(p);
  const size_t perRow = n * sizeof(*p);
  cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, Rows * perRow);
  k<<<1 << 23, 256, KIB(64)>>>(p);
  dim3 grid(1 << 24, 2), block(256);
  k<<<grid, block>>>(p);
  // CHECK: :[[@LINE-1]]:{{.*}} 16777216 blocks of 256 threads{{.*}}[launch-limits]
}

template <class T, int Stages, int Width = 6144> void staged(float *p) {
  constexpr int bytes = Stages * Width * sizeof(T);
  k<<<1, 128, bytes>>>(p);
  // CHECK: :[[@LINE-1]]:{{.*}} 73728, 98304 bytes{{.*}}[launch-limits]
}
template <int Stages> void outer(float *p) { staged<float, Stages + 1>(p); }
void run(float *p) { staged<short, 4>(p), outer<1>(p), outer<2>(p), staged<double, 2>(p); }
