// RUN: rm -rf %t && hipify-half %s -o %t/out.hip 2>&1 | grep -c '\[own-typedef\]' | grep -x 2
// RUN: grep -v '^ *//' %t/out.hip | FileCheck --match-full-lines %s
// RUN: %hip-compile 7.2 %t/out.hip -fsyntax-only
// RUN: hipify-half %t/out.hip | diff - %t/out.hip

// CHECK:      typedef unsigned char uint8_t;
// CHECK-NEXT: #if !(defined(__HIP__) || defined(__HIP_PLATFORM_AMD__))
// CHECK-NEXT: typedef unsigned long long uint64_t;
// CHECK-NEXT: #endif
// CHECK-NEXT: #if !(defined(__HIP__) || defined(__HIP_PLATFORM_AMD__))
// CHECK-NEXT: using int8_t = char;
typedef unsigned char uint8_t;
typedef unsigned long long uint64_t;
using int8_t = char;

__global__ void widen(uint64_t *out, int8_t a, uint8_t b) { out[threadIdx.x] = a + b; }
