; RUN: %gpu-passes --passes=narrow-phis,fuse-half-sums,pack-halves,dce %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; The product starts from zero, and the old sum is added by the rounding `fma`.
; CHECK-LABEL: @halves(
; CHECK: [[ONE:%.*]] = call float asm "", "=s,0"(float 1.0
; CHECK: phi i32
; CHECK: @hipify_half.product({{.*}}, i32 0, i32 0, i32 0, i32 0, i1 true)
; CHECK: [[SUM:%.*]] = call float @llvm.fma.f32(float %{{.*}}, float [[ONE]], float %wide)
; CHECK: %rounded = fptrunc float [[SUM]] to half
; CHECK: insertelement <2 x half> poison, half %rounded
define amdgpu_kernel void @halves() #0 {
entry:
  br label %loop
loop:
  %packed = phi i64 [ 0, %entry ], [ %both, %loop ]
  %low = trunc i64 %packed to i16
  %half = bitcast i16 %low to half
  %wide = fpext half %half to float
  %c = bitcast float %wide to i32
  %p = call i32 @hipify_half.product(ptr @anywhere, ptr @alone, ptr @whole, i32 1, i32 1, i32 2, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 3, i32 0, i32 0, i32 0, i32 %c, i32 %c, i32 %c, i32 %c, i1 true)
  %p0 = call i32 @hipify_half.sum(i32 %p, i32 0)
  %sum = bitcast i32 %p0 to float
  %canonical = call float @llvm.canonicalize.f32(float %sum)
  %rounded = fptrunc float %canonical to half
  %bits = bitcast half %rounded to i16
  %first = zext i16 %bits to i64
  %second = shl i64 %first, 16
  %both = or i64 %second, %first
  br label %loop
}

declare void @anywhere(ptr, ptr, ptr)
declare void @alone(ptr, ptr, ptr)
declare void @whole(ptr, ptr, ptr)
declare i32 @hipify_half.product(ptr, ptr, ptr, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1) convergent nounwind willreturn memory(none)
declare i32 @hipify_half.sum(i32, i32) convergent nounwind willreturn memory(none)

attributes #0 = { "target-cpu"="gfx942" }
