// RUN: rm -rf %t && mkdir %t && %exits 1 hipify-half %s -o %t/out.hip 2> %t/report
// RUN: FileCheck %s --implicit-check-not='[enum-number]' < %t/report

void query(int *value) {
  cudaDeviceGetAttribute(value, (cudaDeviceAttr)16, 0);
  // CHECK: :[[@LINE-1]]:{{.*}}another number{{.*}}[enum-number]
  cudaMemcpy(value, value, 4, static_cast<cudaMemcpyKind>(1));
}
