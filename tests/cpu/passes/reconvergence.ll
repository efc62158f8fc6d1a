; Lanes reconverge at a cross-lane instruction. Where that lies under a branch in
; a loop, they do so at the top of the loop too, which is numbered last.
; RUN: %retarget --passes=on-cpu-host-target,on-cpu-reconvergence,on-cpu-describe %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK: @runtime.calls = {{.*}} ptr [[BARRIER:@[0-9]+]], ptr [[BARRIER]], {{.*}} ptr [[TOP:@[0-9]+]], ptr [[TOP]],
; CHECK-DAG: [[BARRIER]] = {{.*}} c"wave.barrier\00"
; CHECK-DAG: [[TOP]] = {{.*}} c"reconverge\00"
; CHECK-NOT: call void @llvm.amdgcn
define amdgpu_kernel void @kernel(i1 %waits, i1 %again) {
entry:
  br label %top
top:
  br i1 %waits, label %wait, label %bottom
wait:
  call void @llvm.amdgcn.wave.barrier()
  br label %bottom
bottom:
  br i1 %again, label %top, label %done
done:
  ret void
}
