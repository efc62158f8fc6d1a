// RUN: rm -rf %t && mkdir %t && %exits 1 hipify-half %s -o %t/out.hip 2> %t/report
// RUN: FileCheck %s --implicit-check-not='[texture-fetch]' < %t/report
// RUN: not %hip-compile 7.2 %t/out.hip --cuda-device-only -fsyntax-only 2>&1 | grep unavailable
// RUN: env ARCH=gfx1100 %hip-compile 7.2 %t/out.hip --cuda-device-only -fsyntax-only
// RUN: hipify-half %s --offload-arch=gfx90a,gfx1100 -o %t/other.hip

__global__ void k(cudaTextureObject_t t, float *p) {
  p[0] = tex2D<float>(t, 0.5f, 0.5f);
  // CHECK: :[[@LINE-1]]:{{.*}}'tex2D' does not compile for gfx942{{.*}}[texture-fetch]
}
