// RUN: rm -rf %t && %exits 1 hipify-half %s -o %t/out.hip 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: grep -v '^ *//' %t/out.hip | FileCheck --check-prefix=PORT %s
// CHECK: :[[@LINE+1]]:10: warning: this file uses cuTENSOR, which is not ported: {{.+}} [unsupported-library]
#include <cutensor.h>
// CHECK: :[[@LINE+1]]:10: warning: this file uses TensorRT, which is not ported: {{.+}} [unsupported-library]
#include <NvInfer.h>
#include <NvOnnxParser.h>

// PORT: #include <cutensor.h>
// PORT: void start(cutensorHandle_t *handle, hipStream_t stream) {
void start(cutensorHandle_t *handle, cudaStream_t stream) {
  cutensorCreate(handle);
  cutensorSetStream(*handle, stream);
}
