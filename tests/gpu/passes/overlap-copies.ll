; RUN: %gpu-passes --passes=overlap-copies %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @overlaps(
; CHECK: fence syncscope("wavefront")
; CHECK: @hipify_half.product
; CHECK-NEXT: store <1 x i32> %data, ptr addrspace(3) %to
; CHECK-NEXT: fence syncscope("singlethread")
define amdgpu_kernel void @overlaps(ptr addrspace(3) %to, ptr addrspace(1) %from, i1 %more) #0 {
  %data = load <1 x i32>, ptr addrspace(1) %from
  call void @hipify_half.end_copy.1(ptr addrspace(3) %to, <1 x i32> %data)
  fence syncscope("wavefront") release
  %p = call i32 @hipify_half.product(ptr @anywhere, ptr @alone, ptr @whole, i32 1, i32 1, i32 2, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 3, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i1 true)
  fence syncscope("singlethread") seq_cst
  ret void
}

; Only the threads that have started the copy end it.
; CHECK-LABEL: @conditional(
; CHECK: [[STARTED:%.*]] = phi i1 [ true, %copy ], [ false, %0 ]
; CHECK: @hipify_half.product
; CHECK-NEXT: br i1 [[STARTED]]
; CHECK: store <1 x i32>
; CHECK: fence syncscope("singlethread")
define amdgpu_kernel void @conditional(ptr addrspace(3) %to, ptr addrspace(1) %from, i1 %more) #0 {
  %data = load <1 x i32>, ptr addrspace(1) %from
  br i1 %more, label %copy, label %join
copy:
  call void @hipify_half.end_copy.1(ptr addrspace(3) %to, <1 x i32> %data)
  br label %join
join:
  %p = call i32 @hipify_half.product(ptr @anywhere, ptr @alone, ptr @whole, i32 1, i32 1, i32 2, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 3, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i1 true)
  fence syncscope("singlethread") seq_cst
  ret void
}

; CHECK-LABEL: @meets(
; CHECK: store <1 x i32>
; CHECK-NEXT: @llvm.amdgcn.s.barrier
define amdgpu_kernel void @meets(ptr addrspace(3) %to, ptr addrspace(1) %from, i1 %more) #0 {
  %data = load <1 x i32>, ptr addrspace(1) %from
  call void @hipify_half.end_copy.1(ptr addrspace(3) %to, <1 x i32> %data)
  call void @llvm.amdgcn.s.barrier()
  %p = call i32 @hipify_half.product(ptr @anywhere, ptr @alone, ptr @whole, i32 1, i32 1, i32 2, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 3, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i1 true)
  fence syncscope("singlethread") seq_cst
  ret void
}

declare void @anywhere(ptr, ptr, ptr)
declare void @alone(ptr, ptr, ptr)
declare void @whole(ptr, ptr, ptr)
declare i32 @hipify_half.product(ptr, ptr, ptr, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1) convergent nounwind willreturn memory(none)
declare i32 @hipify_half.sum(i32, i32) convergent nounwind willreturn memory(none)
declare void @hipify_half.end_copy.1(ptr addrspace(3), <1 x i32>) nounwind

attributes #0 = { "target-cpu"="gfx942" }
