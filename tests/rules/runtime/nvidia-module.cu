// RUN: rm -rf %t && mkdir %t && %exits 1 hipify-half %s -o %t/out.hip 2> %t/report
// RUN: FileCheck %s --implicit-check-not='[nvidia-module]' < %t/report

#include <cuda.h>
static const char text[] = ".version 7.0\n.target sm_80\n.visible .entry k() { ret; }\n";
// CHECK: :[[@LINE-1]]:{{.*}}HIP loads no PTX{{.*}}[nvidia-module]
void load(CUmodule *m, const void *image) {
  cuModuleLoadData(m, text);
  cuModuleLoad(m, "kernels.fatbin");
  // CHECK: :[[@LINE-1]]:{{.*}}must hold an AMD code object{{.*}}[nvidia-module]
  cuModuleLoadData(m, image);
  cuModuleLoad(m, "kernels.hsaco");
}
