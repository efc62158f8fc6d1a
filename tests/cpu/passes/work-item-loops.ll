; Each parallel region gets a work-item loop. After the barrier an address is
; computed again, a uniform value is read once for each run of lanes, and any
; other value is read from the frame for each lane.
; RUN: %retarget --passes=on-cpu-mark-uniform,on-cpu-host-target,on-cpu-reconvergence,on-cpu-address-spaces,on-cpu-work-item-loops,verify,'function(adce)' %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: define internal void @kernel(ptr
; CHECK: switch i64
; CHECK-NEXT: i64 0, label
; CHECK-NEXT: i64 -1, label
; CHECK: run{{[0-9]+}}:
; CHECK: [[COMMON:%.*]] = load i32, {{.*}} !on.cpu.uniform.slot
; CHECK: lane{{[0-9]+}}:
; CHECK: [[X:%x[0-9]*]] = phi i32
; CHECK: br i1 {{.*}} !llvm.loop
; CHECK: [[OWN:%.*]] = load i32
; CHECK: [[SUM:%.*]] = add i32 [[OWN]], [[COMMON]]
; CHECK: [[AT:%.*]] = getelementptr i32, ptr addrspace(1) {{.*}}, i32 [[X]]
; CHECK: store i32 [[SUM]], ptr addrspace(1) [[AT]]
define amdgpu_kernel void @kernel(ptr addrspace(1) %data) convergent {
  %thread = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %thread
  %own = load i32, ptr addrspace(1) %at
  %common = load i32, ptr addrspace(1) %data
  call void @llvm.amdgcn.s.barrier()
  %sum = add i32 %own, %common
  store i32 %sum, ptr addrspace(1) %at
  ret void
}
