; RUN: %gpu-passes --passes=nest-divergent-loops %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; The inner loop ends when any lane would leave.
; CHECK-LABEL: @own_trips(
; CHECK: [[LEAVES:%.*]] = xor i1 %more, true
; CHECK: [[LANES:%.*]] = call i64 @llvm.amdgcn.ballot.i64(i1 [[LEAVES]])
; CHECK: [[NONE:%.*]] = icmp eq i64 [[LANES]], 0
; CHECK: br i1 [[NONE]]
; CHECK: br i1 %more{{.*}}, label %loop, label %exit
define amdgpu_kernel void @own_trips(ptr addrspace(1) %out, ptr addrspace(3) %tile, i32 %steps) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr [4 x i32], ptr addrspace(3) %tile, i32 %tid
  %lower = getelementptr i32, ptr addrspace(3) %row, i32 1
  %warp = lshr i32 %tid, 5
  br label %loop
loop:
  %step = phi i32 [ 0, %entry ], [ %next, %loop ]
  %upper.sum = phi i32 [ 0, %entry ], [ %p0, %loop ]
  %lower.sum = phi i32 [ 0, %entry ], [ %p2, %loop ]
  %a0 = load i32, ptr addrspace(3) %row
  %a1 = load i32, ptr addrspace(3) %lower
  %p = call i32 @hipify_half.product(ptr @anywhere, ptr @alone, ptr @whole, i32 1, i32 %a0, i32 %a1, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 %step, i32 0, i32 0, i32 0, i32 %upper.sum, i32 0, i32 %lower.sum, i32 0, i1 true)
  %p0 = call i32 @hipify_half.sum(i32 %p, i32 0)
  %p2 = call i32 @hipify_half.sum(i32 %p, i32 2)
  %next = add i32 %step, 1
  %more = icmp ult i32 %next, %warp
  br i1 %more, label %loop, label %exit
exit:
  store i32 %p0, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @same_trips(
; CHECK-NOT: ballot
; CHECK: ret void
define amdgpu_kernel void @same_trips(ptr addrspace(1) %out, ptr addrspace(3) %tile, i32 %steps) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr [4 x i32], ptr addrspace(3) %tile, i32 %tid
  %lower = getelementptr i32, ptr addrspace(3) %row, i32 1
  br label %loop
loop:
  %step = phi i32 [ 0, %entry ], [ %next, %loop ]
  %upper.sum = phi i32 [ 0, %entry ], [ %p0, %loop ]
  %lower.sum = phi i32 [ 0, %entry ], [ %p2, %loop ]
  %a0 = load i32, ptr addrspace(3) %row
  %a1 = load i32, ptr addrspace(3) %lower
  %p = call i32 @hipify_half.product(ptr @anywhere, ptr @alone, ptr @whole, i32 1, i32 %a0, i32 %a1, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 %step, i32 0, i32 0, i32 0, i32 %upper.sum, i32 0, i32 %lower.sum, i32 0, i1 true)
  %p0 = call i32 @hipify_half.sum(i32 %p, i32 0)
  %p2 = call i32 @hipify_half.sum(i32 %p, i32 2)
  %next = add i32 %step, 1
  %more = icmp ult i32 %next, %steps
  br i1 %more, label %loop, label %exit
exit:
  store i32 %p0, ptr addrspace(1) %out
  ret void
}

declare void @anywhere(ptr, ptr, ptr)
declare void @alone(ptr, ptr, ptr)
declare void @whole(ptr, ptr, ptr)
declare i32 @hipify_half.product(ptr, ptr, ptr, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1) convergent nounwind willreturn memory(none)
declare i32 @hipify_half.sum(i32, i32) convergent nounwind willreturn memory(none)

attributes #0 = { "target-cpu"="gfx942" }
