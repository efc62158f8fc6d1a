// The graph calls take data for each edge, under CUDA 12's names and under CUDA 13's.
//
// RUN: rm -rf %t && hipify-half %s -o %t/12.hip --cuda-version=12.9 && FileCheck %s --check-prefix=PORT < %t/12.hip
// RUN: hipify-half %s -o %t/13.hip --cuda-version=13.0
// RUN: %hip-check %t/12.hip && %hip-check %t/13.hip
// RUN: %run-on-cpu --arch gfx942 %t/12.hip | FileCheck %s

#include <cstdio>
#include <cuda.h>
#include <cuda_runtime.h>

cudaError_t bypass(cudaGraph_t graph, cudaGraphNode_t node) {
  cudaGraphNode_t before, after;
  cudaGraphEdgeData edge;
  size_t count = 1;
#if CUDART_VERSION >= 13000
  (void)cudaGraphNodeGetDependencies(node, &before, nullptr, &count);
  (void)cudaGraphNodeGetDependentNodes(node, &after, &edge, &count);
  (void)cudaGraphRemoveDependencies(graph, &node, &after, NULL, 1);
  return cudaGraphAddDependencies(graph, &before, &after, &edge, 1);
#else
  // PORT: {{^}}  (void)hipGraphNodeGetDependencies(node, &before, nullptr, &count);
  (void)cudaGraphNodeGetDependencies_v2(node, &before, nullptr, &count);
  (void)cuGraphNodeGetDependentNodes_v2(node, &after, &edge, &count);
  (void)cudaGraphRemoveDependencies_v2(graph, &node, &after, NULL, 1);
  (void)cudaStreamUpdateCaptureDependencies_v2(0, &node, &edge, 1);
  return cudaGraphAddDependencies_v2(graph, &before, &after, &edge, 1);
#endif
}

#if CUDART_VERSION < 13000
__global__ void kernel() {}

int main() {
  cudaStream_t stream;
  (void)cudaStreamCreate(&stream);
  (void)cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  kernel<<<1, 1, 0, stream>>>();
  cudaStreamCaptureStatus status;
  const cudaGraphNode_t *last;
  const cudaGraphEdgeData *edges = nullptr;
  size_t count = 0;
  const cudaError_t result = cudaStreamGetCaptureInfo_v3(stream, &status, nullptr, nullptr, &last, &edges, &count);
  // CHECK: result 0, 1 edge from port 0 of type 0
  printf("result %d, %zu edge from port %d of type %d\n", result, count, edges->from_port, edges->type);
}
#endif
