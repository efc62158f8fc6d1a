// A program may name the struct that a handle points to, to do without the library's header or to own the handle.
// RUN: rm -rf %t && hipify-half %s -o %t/out.hip --rocm-path=none --hip-version=7.2
// RUN: FileCheck --match-full-lines %s < %t/out.hip && %hip-compile 7.2 %t/out.hip -w -fsyntax-only
// RUN: hipify-half %t/out.hip --hip-version=7.2 | diff - %t/out.hip

// A struct that has no port stops no build that only declares it.
// RUN: env ROCM_PATH=%sdk/hip-7.2 hipify-nvcc --offload-arch=gfx942 -c %S/Inputs/solver-handle.cu -o %t/solver.o

// CHECK-NOT: {{^}}struct cublasLtContext;
struct cublasLtContext;
// CHECK: typedef hipify_half_opaque *cublasLtHandle_t;
typedef struct cublasLtContext *cublasLtHandle_t;
void open(cublasLtHandle_t &handle);

#include <cublasLt.h>
#include <cublas_v2.h>
#include <memory>

void open(cublasLtHandle_t &handle) { cublasLtCreate(&handle); }

// CHECK: struct Close { void operator()(hipify_half_opaque *handle) const { hipblasDestroy(handle); } };
struct Close { void operator()(cublasContext *handle) const { cublasDestroy(handle); } };
std::unique_ptr<cublasContext, Close> own(cublasHandle_t handle) { return {handle, {}}; }
