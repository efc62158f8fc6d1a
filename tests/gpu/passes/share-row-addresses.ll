; RUN: %gpu-passes --passes=share-row-addresses,dce %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK: @llvm.amdgcn.ds.bpermute(i32 %lane, i32 %base)
; CHECK: [[ADDRESS:%.*]] = getelementptr i8, ptr addrspace(3) %{{.*}}, i32 640
; CHECK: load i32, ptr addrspace(3) [[ADDRESS]]
define i32 @word(i32 %lane, i32 %base, i32 %within) {
  %own = add i32 %base, 640
  %row = call i32 @llvm.amdgcn.ds.bpermute(i32 %lane, i32 %own)
  %address = add i32 %row, %within
  %pointer = inttoptr i32 %address to ptr addrspace(3)
  %word = load i32, ptr addrspace(3) %pointer
  ret i32 %word
}
