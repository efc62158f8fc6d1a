; RUN: %gpu-passes --passes=inline-product-code %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; The lone warp's code is inlined too, and the program's own calls are not.
; CHECK-LABEL: @kernel(
; CHECK-NEXT: store i32 1
; CHECK-NEXT: call void @rarely(
define amdgpu_kernel void @kernel(ptr %sums) {
  call void @alone(ptr %sums) alwaysinline
  call void @rarely(ptr %sums)
  ret void
}

define void @alone(ptr %sums) {
  call void @rarely(ptr %sums)
  ret void
}

define void @rarely(ptr %sums) cold noinline {
  store i32 1, ptr %sums
  ret void
}
