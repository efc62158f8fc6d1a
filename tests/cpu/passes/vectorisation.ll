; What would keep a work-item loop scalar is taken out of it.
; RUN: %retarget --passes=on-cpu-grid-loops %s | FileCheck %s --check-prefix=GRID --implicit-check-not='call void @on.cpu'
; RUN: %retarget --passes=on-cpu-host-target,on-cpu-work-item-loops,on-cpu-split-pairs,on-cpu-math,verify %s | FileCheck %s --check-prefix=PAIRS

target triple = "amdgcn-amd-amdhsa"

; Only the loop that strides by the grid's size gets a reconvergence point.
; GRID: across:
; GRID-NEXT: phi
; GRID-NEXT: call void @on.cpu.reconverge()
define amdgpu_kernel void @strides(i32 %count) {
entry:
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %blocks = load i32, ptr addrspace(4) %hidden
  %stride = shl i32 %blocks, 8
  br label %across
across:
  %i = phi i32 [ 0, %entry ], [ %i.next, %across ]
  %i.next = add i32 %i, %stride
  %more = icmp ult i32 %i.next, %count
  br i1 %more, label %across, label %along
along:
  %j = phi i32 [ 0, %across ], [ %j.next, %along ]
  %j.next = add i32 %j, 256
  %again = icmp ult i32 %j.next, %blocks
  br i1 %again, label %along, label %done
done:
  ret void
}

; PAIRS-LABEL: define internal void @pairs(
; PAIRS-NOT: <2 x half>
; PAIRS: load i32, ptr addrspace(1)
; PAIRS-COUNT-2: call float @hipifyCpuExp2(float {{.*}}) [[FORMS:#[0-9]+]]
; PAIRS: store i32 {{.*}}, ptr addrspace(1)
; PAIRS: attributes [[FORMS]] = {{.*}}(hipifyCpuExp2x8)
define amdgpu_kernel void @pairs(ptr addrspace(1) %data) {
  %pair = load <2 x half>, ptr addrspace(1) %data
  %powers = call <2 x half> @llvm.exp2(<2 x half> %pair)
  store <2 x half> %powers, ptr addrspace(1) %data
  ret void
}
