; The choices of AMD's back end are written out.
; RUN: %retarget --passes=on-cpu-host-target,on-cpu-arithmetic %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @contracts(
; CHECK: call float @llvm.fma.f32(float %a, float %b, float %c)
define float @contracts(float %a, float %b, float %c) {
  %product = fmul contract float %a, %b
  %sum = fadd contract float %product, %c
  ret float %sum
}

; CHECK-LABEL: @keeps(
; CHECK-NOT: fma
; CHECK: fadd float
define float @keeps(float %a, float %b, float %c) {
  %product = fmul float %a, %b
  %sum = fadd contract float %product, %c
  ret float %sum
}

; CHECK-LABEL: @saturates(
; CHECK: [[WHOLE:%.*]] = call i32 @llvm.fptosi.sat.i32.f32(float %x)
; CHECK: [[COUNT:%.*]] = and i32 %by, 31
; CHECK: shl i32 [[WHOLE]], [[COUNT]]
define i32 @saturates(float %x, i32 %by) {
  %whole = fptosi float %x to i32
  %shifted = shl i32 %whole, %by
  ret i32 %shifted
}
