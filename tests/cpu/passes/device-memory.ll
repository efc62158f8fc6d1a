; The distance to a pointer's bytes is asked once for each base, and not for a
; block's own memory or for a variable.
; RUN: %retarget --passes=on-cpu-host-target,on-cpu-device-memory %s | FileCheck %s --implicit-check-not='call i64 @on.cpu.offset'

target triple = "amdgcn-amd-amdhsa"

@tile = addrspace(3) global i32 poison
@variable = addrspace(1) global i32 0

; CHECK-LABEL: @walks(
; CHECK: [[OFFSET:%.*]] = call i64 @on.cpu.offset
; CHECK: loop:
; CHECK: [[BYTES:%.*]] = getelementptr i8, ptr addrspace(1) %at, i64 [[OFFSET]]
; CHECK-NEXT: store ptr addrspace(1) %at, ptr addrspace(1) [[BYTES]]
define amdgpu_kernel void @walks(ptr addrspace(1) %first, ptr addrspace(1) %end) {
entry:
  br label %loop
loop:
  %at = phi ptr addrspace(1) [ %first, %entry ], [ %next, %loop ]
  store ptr addrspace(1) %at, ptr addrspace(1) %at
  %next = getelementptr i8, ptr addrspace(1) %at, i64 8
  %more = icmp ne ptr addrspace(1) %next, %end
  br i1 %more, label %loop, label %done
done:
  store i32 1, ptr addrspace(3) @tile
  store i32 1, ptr addrspace(1) @variable
  ret void
}

; CHECK-LABEL: @chooses(
; CHECK: [[BASE:%.*]] = ptrtoint ptr %either to i64
; CHECK-NEXT: call i64 @on.cpu.offset(i64 [[BASE]])
define i32 @chooses(i1 %which, ptr %a, ptr %b) {
  %either = select i1 %which, ptr %a, ptr %b
  %value = load i32, ptr %either
  ret i32 %value
}
