; RUN: %gpu-passes --passes=unroll-array-loops %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK: br i1 %more, label %loop, label %exit, !llvm.loop
; CHECK: llvm.loop.unroll.full
define amdgpu_kernel void @sums() #0 {
entry:
  %array = alloca [4 x i32], addrspace(5)
  %p = call i32 @hipify_half.product(ptr @anywhere, ptr @alone, ptr @whole, i32 1, i32 1, i32 2, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 3, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i1 true)
  %p0 = call i32 @hipify_half.sum(i32 %p, i32 0)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %element = getelementptr i32, ptr addrspace(5) %array, i32 %i
  store i32 %p0, ptr addrspace(5) %element
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

declare void @anywhere(ptr, ptr, ptr)
declare void @alone(ptr, ptr, ptr)
declare void @whole(ptr, ptr, ptr)
declare i32 @hipify_half.product(ptr, ptr, ptr, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1) convergent nounwind willreturn memory(none)
declare i32 @hipify_half.sum(i32, i32) convergent nounwind willreturn memory(none)

attributes #0 = { "target-cpu"="gfx942" }
