// RUN: rm -rf %t && mkdir %t && %exits 1 hipify-half %s -o %t/out.hip 2> %t/report
// RUN: FileCheck %s --implicit-check-not='[missing-field]' < %t/report

struct Own { int requiredClusterWidth; };
int probe(const cudaDeviceProp *p, Own own) {
  cudaFuncAttributes a;
  return a.numRegs + own.requiredClusterWidth + p->tccDriver +
         a.requiredClusterWidth +
         // CHECK: :[[@LINE-1]]:{{.*}}no field 'requiredClusterWidth'{{.*}}[missing-field]
         p->sparseCudaArraySupported;
         // CHECK: :[[@LINE-1]]:{{.*}}[missing-field]
}
