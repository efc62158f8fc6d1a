; The driver gives the bound 1025 to kernels that have none.
; RUN: %gpu-passes --passes=bound-threads %s | FileCheck %s
; RUN: sed s/1,1025/1,1024/ %s > %t.ll
; RUN: %gpu-passes --passes=bound-threads %t.ll | FileCheck %s --check-prefix=ASKED

target triple = "amdgcn-amd-amdhsa"

; 76 registers allow 768 threads in CUDA, and 4 allow all.
; CHECK: @many({{.*}}) [[MANY:#[0-9]]]
; CHECK: @few({{.*}}) [[FEW:#[0-9]]]
; CHECK: attributes [[MANY]] = { "amdgpu-flat-work-group-size"="1,768" }
; CHECK: attributes [[FEW]] = { "amdgpu-flat-work-group-size"="1,1024" }
; ASKED-NOT: 768
define amdgpu_kernel void @many(ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="1,1025" {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <4 x float>, ptr addrspace(1) %out, i32 %tid
  %x = load <4 x float>, ptr addrspace(1) %own
  br label %loop
loop:
  %s0 = phi <4 x float> [ %x, %entry ], [ %s1, %loop ]
  %s1 = phi <4 x float> [ %x, %entry ], [ %s2, %loop ]
  %s2 = phi <4 x float> [ %x, %entry ], [ %s3, %loop ]
  %s3 = phi <4 x float> [ %x, %entry ], [ %s4, %loop ]
  %s4 = phi <4 x float> [ %x, %entry ], [ %s5, %loop ]
  %s5 = phi <4 x float> [ %x, %entry ], [ %s6, %loop ]
  %s6 = phi <4 x float> [ %x, %entry ], [ %s7, %loop ]
  %s7 = phi <4 x float> [ %x, %entry ], [ %s8, %loop ]
  %s8 = phi <4 x float> [ %x, %entry ], [ %s9, %loop ]
  %s9 = phi <4 x float> [ %x, %entry ], [ %s10, %loop ]
  %s10 = phi <4 x float> [ %x, %entry ], [ %s11, %loop ]
  %s11 = phi <4 x float> [ %x, %entry ], [ %s12, %loop ]
  %s12 = phi <4 x float> [ %x, %entry ], [ %s13, %loop ]
  %s13 = phi <4 x float> [ %x, %entry ], [ %s14, %loop ]
  %s14 = phi <4 x float> [ %x, %entry ], [ %s15, %loop ]
  %s15 = phi <4 x float> [ %x, %entry ], [ %s16, %loop ]
  %s16 = phi <4 x float> [ %x, %entry ], [ %s17, %loop ]
  %s17 = phi <4 x float> [ %x, %entry ], [ %s18, %loop ]
  %s18 = phi <4 x float> [ %x, %entry ], [ %s0, %loop ]
  store volatile <4 x float> %s0, ptr addrspace(1) %own
  br label %loop
}

define amdgpu_kernel void @few(ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="1,1025" {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <4 x float>, ptr addrspace(1) %out, i32 %tid
  %x = load <4 x float>, ptr addrspace(1) %own
  br label %loop
loop:
  %s0 = phi <4 x float> [ %x, %entry ], [ %s0, %loop ]
  store volatile <4 x float> %s0, ptr addrspace(1) %own
  br label %loop
}
