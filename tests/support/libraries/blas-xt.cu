// cuBLASXt multiplies matrices on the host and on the device, in tiles that do not divide them.
//
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip 2>&1 | grep 'does all the work'
// RUN: grep -v '^ *//' %t/out.hip | FileCheck %s
// RUN: %hip-compile 6.4 %t/out.hip -Wall -Wextra -Wno-unused-value -Wno-unused-result -Werror -fsyntax-only
// DEFINE: %{run} = hipify-nvcc --rocm-path=%sdk/rocm-7.2 --on-cpu -lcublas -run -o %t/program
// RUN: %{run} %s | grep -x '0 wrong'
// RUN: cp %s %t/host.cpp && %{run} %t/host.cpp | grep -x '0 wrong'

#include <cstdio>
#include <cublasXt.h>
#include <cuda_runtime.h>
#include <vector>

constexpr size_t m = 7, n = 5, stride = 13;

template <class T, class Gemm>
int count_wrong(cublasXtHandle_t handle, Gemm gemm, bool flip_a, bool flip_b, size_t k) {
  std::vector<T> a(stride * stride), b = a, c = a;
  for (size_t i = 0; i < a.size(); ++i)
    a[i] = T(i % 7), b[i] = T(i % 5) - 2, c[i] = T(i % 3);
  std::vector<T> right = c;
  const T alpha = 2, beta = 3;
  for (size_t i = 0; i < m; ++i)
    for (size_t j = 0; j < n; ++j) {
      T sum = 0;
      for (size_t l = 0; l < k; ++l)
        sum += a[flip_a ? l + i * stride : i + l * stride] * b[flip_b ? j + l * stride : l + j * stride];
      right[i + j * stride] = alpha * sum + beta * c[i + j * stride];
    }
  T *b_on_device;
  cudaMalloc(&b_on_device, b.size() * sizeof(T));
  cudaMemcpy(b_on_device, b.data(), b.size() * sizeof(T), cudaMemcpyHostToDevice);
  const cublasStatus_t status =
      gemm(handle, flip_a ? CUBLAS_OP_T : CUBLAS_OP_N, flip_b ? CUBLAS_OP_T : CUBLAS_OP_N, m, n, k, &alpha,
           a.data(), stride, b_on_device, stride, &beta, c.data(), stride);
  cudaFree(b_on_device);
  return status != CUBLAS_STATUS_SUCCESS || c != right;
}

int main() {
  // CHECK: hipify_half::blas_xt::handle handle;
  cublasXtHandle_t handle;
  int devices[] = {0}, side = 0, wrong = 0;
  cublasXtCreate(&handle);
  cublasXtDeviceSelect(handle, 1, devices);
  cublasXtSetBlockDim(handle, 4);
  cublasXtGetBlockDim(handle, &side);
  wrong += side != 4;
  for (int flips = 0; flips < 4; ++flips)
    for (size_t k : {3, 8, 11}) {
      // CHECK: count_wrong<float>(handle, hipify_half::blas_xt::sgemm,
      wrong += count_wrong<float>(handle, cublasXtSgemm, flips & 1, flips & 2, k);
      wrong += count_wrong<double>(handle, cublasXtDgemm, flips & 1, flips & 2, k);
    }
  cublasXtDestroy(handle);
  std::printf("%d wrong\n", wrong);
}
