// CUDA's blocks for each multiprocessor become wavefronts for each SIMD.
// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: FileCheck %s --check-prefix=PORT < %t/out.hip
// RUN: %hip-compile 7.2 %t/out.hip --cuda-device-only -S -emit-llvm -o - | FileCheck %s
// PORT: {{^}}#include "hipify_half/launch_bounds.h"

extern "C" __global__ void __launch_bounds__(64, 4) one_wavefront() {}
// CHECK: @one_wavefront() {{.*}}#[[ONE:[0-9]+]]
extern "C" __global__ void __launch_bounds__(96, 5) odd() {}
// CHECK: @odd() {{.*}}#[[ODD:[0-9]+]]
extern "C" __global__ void __launch_bounds__(512, 2) large() {}
// CHECK: @large() {{.*}}#[[LARGE:[0-9]+]]
enum Shape { Warps = 4 };
template <class T, size_t Blocks> __global__ void __launch_bounds__(Warps * 32, Blocks / sizeof(T)) computed() {}
template __global__ void computed<short, 8>();
// CHECK: @{{.*}}computed{{.*}}() {{.*}}#[[COMPUTED:[0-9]+]]

// CHECK: #[[ONE]] = {{.*}}-size"="1,64" {{.*}}"amdgpu-waves-per-eu"="1"
// CHECK: #[[ODD]] = {{.*}}-size"="1,96" {{.*}}"amdgpu-waves-per-eu"="3"
// CHECK: #[[LARGE]] = {{.*}}-size"="1,512" {{.*}}"amdgpu-waves-per-eu"="2"
// CHECK: #[[COMPUTED]] = {{.*}}-size"="1,128" {{.*}}"amdgpu-waves-per-eu"="2"
