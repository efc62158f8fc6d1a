// A graph runs its nodes in the order in which they were added, so each runs
// after those that it depends on. An executable graph is a copy.

#include "cpu/runtime/api/Api.h"
#include <memory>

namespace hipify::cpu {

using Node = Graph::Node;

Node *Graph::add(Work Run) {
  return Nodes.emplace_back(new Node{Nodes.size(), std::move(Run)});
}

Graph::Graph(const Graph &Other) {
  for (const Node *Item : Other.Nodes)
    add(Item->Run);
}

Graph::~Graph() {
  for (const Node *Item : Nodes)
    delete Item;
}

namespace {

struct KernelParameters {
  Dim3 Block;
  void **Extra;
  const void *Function;
  Dim3 Grid;
  void **Arguments;
  unsigned SharedBytes;
};

struct FillParameters {
  char *Address;
  unsigned ValueBytes;
  size_t Height, Pitch;
  unsigned Value;
  size_t Width;
};

struct AllocationParameters {
  char PoolProperties[88];
  const void *Access;
  size_t AccessCount, Bytes;
  void *Address;
};

struct HostParameters {
  void (*Function)(void *);
  void *Data;
};

} // namespace

static Status make(Work &Result, const KernelParameters &What) {
  if (What.Extra)
    stopAtMissing("a kernel node with packed arguments");
  return makeLaunch(Result, What.Function, What.Grid, What.Block,
                    What.Arguments, What.SharedBytes);
}

static Status make(Work &Result, const CopyParameters &What) {
  return makeCopy(Result, What);
}

static Status make(Work &Result, const FillParameters &What) {
  const size_t Pitch =
      What.Height > 1 ? What.Pitch : What.Width * What.ValueBytes;
  if (What.ValueBytes == 0 || What.ValueBytes == 3 || What.ValueBytes > 4)
    return Status::InvalidValue;
  return makeFill(Result, {What.Address, Pitch}, What.Value, What.ValueBytes,
                  {What.Width, What.Height, 1});
}

static Status make(Work &Result, const HostParameters &What) {
  Result = [What] { callBack([&] { What.Function(What.Data); }); };
  return What.Function ? Status::Success : Status::InvalidValue;
}

static Status make(Work &Result, const Graph &What) {
  Result = [Copy = std::make_shared<Graph>(What)] {
    for (const Node *Item : Copy->Nodes)
      Item->Run();
  };
  return Status::Success;
}

template <class T> static Status addNode(Node **Out, Graph *To, const T *What) {
  Work Run;
  const Status Result =
      Out && To && What ? make(Run, *What) : Status::InvalidValue;
  return Result == Status::Success ? answer(Out, To->add(Run)) : done(Result);
}

template <class T> static Status setNode(Node *Changed, const T *What) {
  Work Run;
  const Status Result =
      Changed && What ? make(Run, *What) : Status::InvalidValue;
  return Result == Status::Success ? answer(&Changed->Run, Run) : done(Result);
}

static Node *copyIn(Graph *Copy, const Node *Original) {
  return Copy && Original && Original->Index < Copy->Nodes.size()
             ? Copy->Nodes[Original->Index]
             : nullptr;
}

#define NODE_KIND(Kind, Parameters)                                            \
  HIPIFY_EXPORT Status hipGraphAdd##Kind##Node(                                \
      Node **Out, Graph *To, Node **, size_t, const Parameters *What) {        \
    return addNode(Out, To, What);                                             \
  }                                                                            \
  HIPIFY_EXPORT Status hipGraph##Kind##NodeSetParams(Node *Changed,            \
                                                     const Parameters *What) { \
    return setNode(Changed, What);                                             \
  }                                                                            \
  HIPIFY_EXPORT Status hipGraphExec##Kind##NodeSetParams(                      \
      Graph *In, Node *Changed, const Parameters *What) {                      \
    return setNode(copyIn(In, Changed), What);                                 \
  }
NODE_KIND(Kernel, KernelParameters)
NODE_KIND(Memcpy, CopyParameters)
NODE_KIND(Memset, FillParameters)
NODE_KIND(Host, HostParameters)
NODE_KIND(ChildGraph, Graph)

HIPIFY_EXPORT Status hipGraphAddEmptyNode(Node **Out, Graph *To) {
  const Graph Nothing;
  return addNode(Out, To, &Nothing);
}

HIPIFY_EXPORT Status hipGraphAddMemcpyNode1D(Node **Out, Graph *In,
                                             Node ** /*After*/,
                                             size_t /*Count*/, char *To,
                                             char *From, size_t Bytes,
                                             int Kind) {
  const CopyParameters What{{nullptr, {}, {From, Bytes}},
                            {nullptr, {}, {To, Bytes}},
                            {Bytes, 1, 1},
                            Kind};
  return addNode(Out, In, &What);
}

HIPIFY_EXPORT Status hipGraphAddMemAllocNode(Node **Out, Graph *To,
                                             Node ** /*After*/,
                                             size_t /*Count*/,
                                             AllocationParameters *What) {
  const Status Result = What ? allocateForGraph(&What->Address, What->Bytes)
                             : done(Status::InvalidValue);
  return Result == Status::Success ? hipGraphAddEmptyNode(Out, To) : Result;
}

HIPIFY_EXPORT Status hipGraphAddMemFreeNode(Node **Out, Graph *To,
                                            Node ** /*After*/, size_t /*Count*/,
                                            void *Memory) {
  return isAllocated(Memory) ? hipGraphAddEmptyNode(Out, To)
                             : done(Status::InvalidValue);
}

HIPIFY_EXPORT Status hipGraphCreate(Graph **Out) {
  return Out ? answer(Out, new Graph) : done(Status::InvalidValue);
}

HIPIFY_EXPORT Status hipGraphClone(Graph **Out, const Graph *Of) {
  return Out && Of ? answer(Out, new Graph(*Of)) : done(Status::InvalidValue);
}

HIPIFY_EXPORT Status hipGraphInstantiate(Graph **Out, const Graph *Of) {
  return hipGraphClone(Out, Of);
}

HIPIFY_EXPORT Status hipGraphInstantiateWithFlags(Graph **Out,
                                                  const Graph *Of) {
  return hipGraphClone(Out, Of);
}

HIPIFY_EXPORT Status hipGraphDestroy(Graph *Old) {
  const Status Result = Old ? Status::Success : Status::InvalidValue;
  delete Old;
  return done(Result);
}

HIPIFY_EXPORT Status hipGraphExecDestroy(Graph *Old) {
  return hipGraphDestroy(Old);
}

HIPIFY_EXPORT Status hipGraphLaunch(const Graph *What, Stream *On) {
  Work Run;
  return What && make(Run, *What) == Status::Success
             ? submit(On, Run, Runs::OnAnotherThread)
             : done(Status::InvalidValue);
}

/// There is nowhere to upload to.
HIPIFY_EXPORT Status hipGraphUpload(const Graph *What) {
  return done(What ? Status::Success : Status::InvalidValue);
}

HIPIFY_EXPORT Status hipGraphGetNodes(const Graph *Of, Node **Nodes,
                                      size_t *Count) {
  if (!Of || !Count)
    return done(Status::InvalidValue);
  for (size_t Index = 0; Nodes && Index < *Count; ++Index)
    Nodes[Index] = Index < Of->Nodes.size() ? Of->Nodes[Index] : nullptr;
  return answer(Count,
                Nodes ? std::min(*Count, Of->Nodes.size()) : Of->Nodes.size());
}

HIPIFY_EXPORT Status hipGraphExecUpdate(Graph *Changed, const Graph *From,
                                        Node **Culprit, int *Result) {
  constexpr int TopologyChanged = 2;
  if (!Changed || !From || !Culprit || !Result)
    return done(Status::InvalidValue);
  *Culprit = nullptr;
  if (Changed->Nodes.size() != From->Nodes.size()) {
    *Result = TopologyChanged;
    return done(Status::GraphExecUpdateFailure);
  }
  for (const Node *Item : From->Nodes)
    copyIn(Changed, Item)->Run = Item->Run;
  return answer(Result, 0);
}

} // namespace hipify::cpu
