// RUN: not hipify-half --no-fold %s -o %t.hip 2>&1 | FileCheck %s --implicit-check-not=warning:

#include <cstdio>
#include <iostream>

struct Release {
  int major;
};

bool hasBfloat16(const cudaDeviceProp &gpu, const Release &release) {
  printf("sm_%d%d\n", gpu.major, gpu.minor);
  std::cout << gpu.major << '\n';
  return release.major > 2 && gpu.major >= 8;
// CHECK: :[[@LINE-1]]:35: warning: an AMD GPU reports its own architecture {{.*}} [compute-capability]
}

int architecture() {
  return currentDeviceProperties()->major * 10;
// CHECK: :[[@LINE-1]]:37: warning: {{.*}} [compute-capability]
}

void query(int *value) {
  cudaDeviceGetAttribute(value, cudaDevAttrComputeCapabilityMajor, 0);
// CHECK: :[[@LINE-1]]:33: warning: {{.*}} [compute-capability]
}
