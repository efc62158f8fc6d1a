// RUN: rm -rf %t && mkdir %t
// RUN: env ROCM_PATH=%sdk/hip-7.2 hipify-half %s -o %t/out.hip 2>&1 | FileCheck %s --implicit-check-not=warning:

__global__ void keep(int *out, const unsigned char *mask, void *flags) {
  out[0] = reinterpret_cast<const bool *>(mask)[0] ? 7 : 3;
// CHECK: :[[@LINE-1]]:12: warning: a byte other than 0 and 1 {{.*}} [byte-as-bool]
  out[1] = ((bool *)flags)[1];
  bool copy;
  memcpy(&copy, mask + 2, 1);
// CHECK: :[[@LINE-1]]:3: note: repeated
  out[2] = copy;
}
