; RUN: %gpu-passes --passes=keep-in-amd-layout --explain %s 2> %t | FileCheck %s
; RUN: FileCheck %s --check-prefix=SAID < %t

target triple = "amdgcn-amd-amdhsa"

; The wavefront is tested once. Its loop loads the factors in AMD's layout, and
; the sums go back behind it. A lone warp has a loop of its own.
; CHECK-LABEL: @stays(
; CHECK: @llvm.amdgcn.ballot.i64(i1 true)
; CHECK: {{^}}loop:
; CHECK-NOT: bpermute
; CHECK: load i32, ptr addrspace(3)
; CHECK-NOT: bpermute
; CHECK: call void @whole(
; CHECK-NOT: bpermute
; CHECK: call void @whole(
; CHECK-NOT: bpermute
; CHECK: br i1 %more
; CHECK-COUNT-2: @llvm.amdgcn.ds.bpermute
; CHECK: {{^}}loop.part:
; CHECK: call void @alone(
; SAID: remark: this product fills half a matrix instruction
define amdgpu_kernel void @stays(ptr addrspace(1) %out, ptr addrspace(3) %tile, i32 %steps) #0 {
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

; Two products with one A are one instruction for each warp.
; CHECK-LABEL: @pairs(
; CHECK-COUNT-2: call void @whole(
; CHECK-NOT: call void @whole(
; CHECK-COUNT-2: call void @alone(
define amdgpu_kernel void @pairs(ptr addrspace(1) %out, i32 %left, i32 %right) #0 {
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %p = call i32 @hipify_half.product(ptr @anywhere, ptr @alone, ptr @whole, i32 1, i32 %tid, i32 1, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 %left, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i1 true)
  %p0 = call i32 @hipify_half.sum(i32 %p, i32 0)
  %q = call i32 @hipify_half.product(ptr @anywhere, ptr @alone, ptr @whole, i32 1, i32 %tid, i32 1, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 %right, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i1 true)
  %q0 = call i32 @hipify_half.sum(i32 %q, i32 0)
  %both = add i32 %p0, %q0
  store i32 %both, ptr addrspace(1) %out
  ret void
}

; A product that starts from another's sums is not its neighbour.
; CHECK-LABEL: @depends(
; CHECK-COUNT-4: call void @whole(
define amdgpu_kernel void @depends(ptr addrspace(1) %out, i32 %left, i32 %right) #0 {
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %p = call i32 @hipify_half.product(ptr @anywhere, ptr @alone, ptr @whole, i32 1, i32 %tid, i32 1, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 %left, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i1 true)
  %p0 = call i32 @hipify_half.sum(i32 %p, i32 0)
  %p2 = call i32 @hipify_half.sum(i32 %p, i32 2)
  %q = call i32 @hipify_half.product(ptr @anywhere, ptr @alone, ptr @whole, i32 1, i32 %tid, i32 1, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 %right, i32 0, i32 0, i32 0, i32 %p0, i32 0, i32 %p2, i32 0, i1 true)
  %q0 = call i32 @hipify_half.sum(i32 %q, i32 0)
  store i32 %q0, ptr addrspace(1) %out
  ret void
}

; A store between two loads keeps each in its own lane.
; CHECK-LABEL: @overwrites(
; CHECK: {{^}}loop:
; CHECK: %a0 = load
; CHECK: store i32 0
; CHECK: %a1 = load
; CHECK: bpermute
; CHECK: call void @whole(
define amdgpu_kernel void @overwrites(ptr addrspace(1) %out, ptr addrspace(3) %tile, i32 %steps) #0 {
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
  store i32 0, ptr addrspace(3) %row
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

; A lone product that some lanes pass by is left to the header.
; CHECK-LABEL: @lone(
; CHECK-NOT: @whole
; CHECK: call void @anywhere(
; SAID: remark: this product keeps NVIDIA's layout
define amdgpu_kernel void @lone(ptr addrspace(1) %out) #0 {
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %first = icmp ult i32 %tid, 32
  br i1 %first, label %then, label %exit
then:
  %p = call i32 @hipify_half.product(ptr @anywhere, ptr @alone, ptr @whole, i32 1, i32 %tid, i32 1, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 2, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i1 true)
  %p0 = call i32 @hipify_half.sum(i32 %p, i32 0)
  store i32 %p0, ptr addrspace(1) %out
  br label %exit
exit:
  ret void
}

declare void @anywhere(ptr, ptr, ptr)
declare void @alone(ptr, ptr, ptr)
declare void @whole(ptr, ptr, ptr)
declare i32 @hipify_half.product(ptr, ptr, ptr, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1) convergent nounwind willreturn memory(none)
declare i32 @hipify_half.sum(i32, i32) convergent nounwind willreturn memory(none)

attributes #0 = { "target-cpu"="gfx942" }
