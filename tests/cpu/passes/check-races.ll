; The detector hears of shared memory, and of signals through global memory.
; The last operand holds AccessFlags.
; RUN: %retarget --passes=on-cpu-host-target,on-cpu-check-races %s | FileCheck %s --implicit-check-not='call void @on.cpu.access'

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @accesses(
; CHECK: store i16
; CHECK: call void @on.cpu.access({{.*}}, i64 2, i32 1)
; CHECK: %any = load
; CHECK: call void @on.cpu.access(ptr %flat, i64 16, i32 0)
; CHECK: atomicrmw
; CHECK: call void @on.cpu.access({{.*}}, i64 4, i32 11)
; CHECK: %guess = load
; CHECK: call void @on.cpu.access({{.*}}, i64 4, i32 2)
; CHECK: cmpxchg
; CHECK: call void @on.cpu.access({{.*}}, i64 4, i32 11)
define void @accesses(ptr addrspace(3) %shared, ptr %flat, ptr addrspace(1) %global) {
  store i16 1, ptr addrspace(3) %shared
  %any = load <4 x i32>, ptr %flat
  store i32 1, ptr addrspace(1) %global
  atomicrmw add ptr addrspace(1) %global, i32 1 monotonic
  %guess = load i32, ptr addrspace(3) %shared
  cmpxchg ptr addrspace(3) %shared, i32 %guess, i32 1 monotonic monotonic
  ret void
}
