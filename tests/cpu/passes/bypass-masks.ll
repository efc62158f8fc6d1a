; An empty mask skips a store with what only it needs, and a full one is dropped.
; RUN: %retarget --passes=on-cpu-bypass-masks,verify %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @copies(
; CHECK-NEXT: [[ANY:%.*]] = call i1 @llvm.vector.reduce.or.v8i1(<8 x i1> %mask)
; CHECK-NEXT: br i1 [[ANY]]
; CHECK: load <8 x i32>, ptr %from
; CHECK: @llvm.masked.load
; CHECK: store <8 x i32> {{.*}}, ptr %to
; CHECK: @llvm.masked.store
define void @copies(ptr %to, ptr %from, <8 x i1> %mask) {
  %value = call <8 x i32> @llvm.masked.load(ptr %from, <8 x i1> %mask, <8 x i32> poison)
  call void @llvm.masked.store(<8 x i32> %value, ptr %to, <8 x i1> %mask)
  ret void
}

; CHECK-LABEL: @returns(
; CHECK-NOT: reduce.or
; CHECK: ret
define <8 x i32> @returns(ptr %from, <8 x i1> %mask) {
  %value = call <8 x i32> @llvm.masked.load(ptr %from, <8 x i1> %mask, <8 x i32> zeroinitializer)
  ret <8 x i32> %value
}
