// RUN: rm -rf %t && mkdir %t && %exits 1 hipify-half %s -o %t/out.hip 2> %t/report
// RUN: FileCheck %s --implicit-check-not='[device-launch]' < %t/report
// RUN: not %hip-compile 7.2 %t/out.hip --cuda-device-only -fsyntax-only

__global__ void child(float *p) { *p = 1; }
__global__ void parent(float *p) {
  child<<<1, 32>>>(p);
  // CHECK: :[[@LINE-1]]:{{.*}}HIP cannot launch a kernel from a kernel{{.*}}[device-launch]
}
void start(float *p) { parent<<<1, 1>>>(p); }
