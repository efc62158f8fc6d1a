// hipBLAS and hipBLASLt, through their own headers.
// RUN: %on-cpu %s -w -lcublas -lcublasLt -o %t
// RUN: env HIPIFY_HALF_CPU_BLAS=0 %t | FileCheck %s
// RUN: %t | FileCheck %s
// RUN: env HIPIFY_HALF_CPU_BLAS=libblas.so.3 %t | FileCheck %s
// RUN: env HIPIFY_HALF_CPU_BLAS=libnone.so not --crash %t 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: HIPIFY_HALF_CPU_BLAS: libnone.so: cannot open

#include <hipblas/hipblas.h>
#include <hipblaslt/hipblaslt.h>
#include <stdio.h>
#include <vector>

constexpr hipblasOperation_t Plain = HIPBLAS_OP_N, Turned = HIPBLAS_OP_T;

template <class T> struct Managed {
  using value_type = T;
  T *allocate(size_t Count) {
    T *Memory;
    hipMallocManaged(&Memory, Count * sizeof(T));
    return Memory;
  }
  void deallocate(T *Memory, size_t) { hipFree(Memory); }
};
template <class T> using Vector = std::vector<T, Managed<T>>;

template <class T> void show(const Vector<T> &Values) {
  hipDeviceSynchronize();
  for (const T Value : Values)
    printf("%.4g ", double(Value));
  puts("");
}

/// Sizes that fill no tile or panel, against the definition.
void large(hipblasHandle_t Handle) {
  constexpr int M = 19, N = 600, K = 25;
  Vector<_Float16> A(2 * K * M), B(K * N);
  Vector<float> C(2 * M * N, 1);
  for (auto *Matrix : {&A, &B})
    for (size_t I = 0; I < Matrix->size(); ++I)
      (*Matrix)[I] = int(I % 13) - 6;
  const float Alpha = 2, Beta = 3;
  const auto Multiply = [&](hipblasComputeType_t Compute) {
    return hipblasGemmStridedBatchedEx(Handle, Turned, Plain, M, N, K, &Alpha, A.data(), HIP_R_16F,
                                       K, K * M, B.data(), HIP_R_16F, K, 0, &Beta, C.data(),
                                       HIP_R_32F, M, M * N, 2, Compute, HIPBLAS_GEMM_DEFAULT);
  };
  puts(hipblasStatusToString(Multiply(HIPBLAS_COMPUTE_32F_FAST_TF32)));
  // CHECK: HIPBLAS_STATUS_NOT_SUPPORTED
  Multiply(HIPBLAS_COMPUTE_32F);
  hipDeviceSynchronize();
  int Wrong = 0;
  for (int At = 0; At < 2 * M * N; ++At) {
    float Sum = 0;
    for (int Step = 0; Step < K; ++Step)
      Sum += float(A[(At / (M * N) * M + At % M) * K + Step]) * float(B[At / M % N * K + Step]);
    Wrong += C[At] != 2 * Sum + 3;
  }
  printf("%d wrong\n", Wrong);
  // CHECK-NEXT: 0 wrong
}

/// Floats need no copy. Either factor may be transposed, and has spare rows.
void inPlace(hipblasHandle_t Handle) {
  constexpr int N = 65, Leading = 67;
  Vector<float> A(N * Leading), C(N * N);
  for (size_t I = 0; I < A.size(); ++I)
    A[I] = int(I % 11) - 5;
  const float One = 1, Zero = 0;
  int Wrong = 0;
  for (const bool TurnsA : {false, true}) {
    hipblasSgemm(Handle, TurnsA ? Turned : Plain, TurnsA ? Plain : Turned, N, N, N, &One, A.data(),
                 Leading, A.data(), Leading, &Zero, C.data(), N);
    hipDeviceSynchronize();
    const auto Left = [&](int I, int K) { return TurnsA ? A[I * Leading + K] : A[K * Leading + I]; };
    for (int At = 0; At < N * N; ++At) {
      float Sum = 0;
      for (int Step = 0; Step < N; ++Step)
        Sum += Left(At % N, Step) * Left(At / N, Step);
      Wrong += C[At] != Sum;
    }
  }
  printf("%d wrong\n", Wrong);
  // CHECK-NEXT: 0 wrong
}

void vectors(hipblasHandle_t Handle) {
  Vector<double> A = {1, 2, 3, 4, 5, 6}, X = {1, -10, 100}, Y = {NAN, NAN};
  double One = 1, Zero = 0, Dot = 0, Sum = 0;
  int Largest = 0;
  hipblasDgemv(Handle, Plain, 2, 3, &One, A.data(), 2, X.data(), -1, &Zero, Y.data(), 1);
  hipblasDaxpy(Handle, 2, &One, A.data(), 2, Y.data(), 1);
  hipblasDdot(Handle, 3, A.data(), 1, X.data(), 1, &Dot);
  hipblasDasum(Handle, 3, X.data(), 1, &Sum);
  hipblasIdamax(Handle, 2, X.data(), 1, &Largest);
  show<double>({Y[0], Y[1], Dot, Sum, double(Largest)});
  // CHECK-NEXT: 76 169 281 111 2
}

void epilogues() {
  hipblasLtHandle_t Handle;
  hipblasLtMatmulDesc_t How;
  hipblasLtMatrixLayout_t Square;
  hipblasLtCreate(&Handle);
  hipblasLtMatmulDescCreate(&How, HIPBLAS_COMPUTE_32F, HIP_R_32F);
  hipblasLtMatrixLayoutCreate(&Square, HIP_R_32F, 2, 2, 2);
  Vector<float> A = {1, -2, 0, 1}, Unit = {1, 0, 0, 1}, Bias = {0, 1}, Saved(4), D(4);
  const auto Set = [&](hipblasLtMatmulDescAttributes_t Which, auto Value) {
    hipblasLtMatmulDescSetAttribute(How, Which, &Value, sizeof Value);
  };
  const auto Run = [&](hipblasLtEpilogue_t Epilogue) {
    const float One = 1, Zero = 0;
    Set(HIPBLASLT_MATMUL_DESC_EPILOGUE, Epilogue);
    hipblasLtMatmul(Handle, How, &One, A.data(), Square, Unit.data(), Square, &Zero, D.data(),
                    Square, D.data(), Square, nullptr, nullptr, 0, nullptr);
    show(D);
  };
  Set(HIPBLASLT_MATMUL_DESC_BIAS_POINTER, Bias.data());
  Set(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, Saved.data());
  Set(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, int64_t{2});
  Run(HIPBLASLT_EPILOGUE_RELU_BIAS);
  // CHECK-NEXT: 1 0 0 2
  Run(HIPBLASLT_EPILOGUE_GELU_AUX_BIAS), show(Saved);
  // CHECK-NEXT: 0.8412 -0.1588 0 1.955
  // CHECK-NEXT: 1 -1 0 2
  Run(HIPBLASLT_EPILOGUE_DGELU_BGRAD), show(Bias);
  // CHECK-NEXT: 1.083 0.1659 0 1.086
  // CHECK-NEXT: 1.083 1.252
}

int main() {
  hipblasHandle_t Handle;
  hipblasCreate(&Handle);
  large(Handle), inPlace(Handle), vectors(Handle), epilogues();
}
