// The forms of the graph calls that have data for each edge. In HIP every edge
// is of the default kind, whose data is all zeros: the later node waits for the
// whole of the earlier one. The other kinds only let it start sooner.

#ifndef HIPIFY_HALF_DETAIL_GRAPH_EDGES_H
#define HIPIFY_HALF_DETAIL_GRAPH_EDGES_H

#include <hip/hip_runtime_api.h>

// Older releases of HIP lack it, so only templates look inside.
struct hipGraphEdgeData;

namespace hipify_half::detail {

template <class Edge> void set_default_edges(Edge *data, const size_t *count) {
  for (size_t index = 0; data && count && index < *count; ++index)
    data[index] = Edge();
}

} // namespace hipify_half::detail

template <class = void>
hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                   const hipGraphNode_t *to,
                                   const hipGraphEdgeData *, size_t count) {
  return hipGraphAddDependencies(graph, from, to, count);
}

template <class = void>
hipError_t hipGraphRemoveDependencies(hipGraph_t graph,
                                      const hipGraphNode_t *from,
                                      const hipGraphNode_t *to,
                                      const hipGraphEdgeData *, size_t count) {
  return hipGraphRemoveDependencies(graph, from, to, count);
}

template <class = void>
hipError_t hipGraphAddNode(hipGraphNode_t *node, hipGraph_t graph,
                           const hipGraphNode_t *dependencies,
                           const hipGraphEdgeData *, size_t count,
                           hipGraphNodeParams *parameters) {
  return hipGraphAddNode(node, graph, dependencies, count, parameters);
}

template <class = void>
hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream,
                                              hipGraphNode_t *dependencies,
                                              const hipGraphEdgeData *,
                                              size_t count,
                                              unsigned flags = 0) {
  return hipStreamUpdateCaptureDependencies(stream, dependencies, count, flags);
}

template <class Edge = hipGraphEdgeData>
hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t *from,
                            hipGraphNode_t *to, hipGraphEdgeData *data,
                            size_t *count) {
  hipify_half::detail::set_default_edges<Edge>(data, count);
  return hipGraphGetEdges(graph, from, to, count);
}

template <class Edge = hipGraphEdgeData>
hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node,
                                       hipGraphNode_t *nodes,
                                       hipGraphEdgeData *data, size_t *count) {
  hipify_half::detail::set_default_edges<Edge>(data, count);
  return hipGraphNodeGetDependencies(node, nodes, count);
}

template <class Edge = hipGraphEdgeData>
hipError_t
hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t *nodes,
                              hipGraphEdgeData *data, size_t *count) {
  hipify_half::detail::set_default_edges<Edge>(data, count);
  return hipGraphNodeGetDependentNodes(node, nodes, count);
}

template <class Edge = hipGraphEdgeData>
hipError_t
hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status,
                        unsigned long long *id, hipGraph_t *graph,
                        const hipGraphNode_t **dependencies,
                        const hipGraphEdgeData **data, size_t *count) {
  // The caller does not free this array, and only reads it.
  constexpr size_t most = 1 << 16;
  static Edge defaults[most];
  const hipError_t result = hipStreamGetCaptureInfo_v2(
      stream, status, id, graph, dependencies, count);
  if (result != hipSuccess || !data || *status != hipStreamCaptureStatusActive)
    return result;
  *data = defaults;
  return count && *count > most ? hipErrorOutOfMemory : hipSuccess;
}

#endif // HIPIFY_HALF_DETAIL_GRAPH_EDGES_H
