; A call of a function that takes a lane mask is checked, whatever its name.
; Notes of asynchronous copies stay only for the race detector.
; RUN: %retarget --passes=on-cpu-prepare %s | FileCheck %s --implicit-check-not='call void @on.cpu'
; RUN: %retarget --passes=on-cpu-prepare --check-races %s | FileCheck %s --check-prefixes=CHECK,RACES

target triple = "amdgcn-amd-amdhsa"

@text = private addrspace(4) constant [23 x i8] c"on.cpu.takes.lane.mask\00"
@llvm.global.annotations = appending addrspace(1) global [1 x { ptr, ptr addrspace(4) }] [{ ptr, ptr addrspace(4) } { ptr @vote, ptr addrspace(4) @text }], section "llvm.metadata"

declare void @on.cpu.async.commit()

define void @vote(i32 %mask) {
  ret void
}

define void @vote_sync(i32 %mask) {
  ret void
}

; CHECK-LABEL: @kernel(
; CHECK-NEXT: call void @on.cpu.expect(i32 255)
; CHECK-NEXT: call void @vote(i32 255)
; CHECK-NEXT: call void @vote_sync(i32 15)
; RACES-NEXT: call void @on.cpu.async.commit()
; CHECK-NEXT: ret void
define amdgpu_kernel void @kernel() {
  call void @vote(i32 255)
  call void @vote_sync(i32 15)
  call void @on.cpu.async.commit()
  ret void
}
