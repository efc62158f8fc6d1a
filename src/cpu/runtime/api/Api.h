// What the functions of HIP's runtime API share. The project builds without
// ROCm, so the types here restate HIP's ABI, and the tests call them through
// HIP's own headers.

#ifndef HIPIFY_CPU_RUNTIME_API_API_H
#define HIPIFY_CPU_RUNTIME_API_API_H

#include "cpu/runtime/DeviceMemory.h"
#include "cpu/runtime/Queues.h"
#include <optional>

namespace hipify::cpu {

// NOLINTNEXTLINE(performance-enum-size)
enum class Status : int {
#define HIP_STATUS(Name, Number, Text) Name = (Number),
#include "cpu/runtime/api/Status.def"
};

/// Notes \p Result for hipGetLastError, and returns it.
Status done(Status Result = Status::Success);

/// Gives \p Value to the caller.
template <class T, class U> Status answer(T *Out, const U &Value) {
  if (!Out)
    return done(Status::InvalidValue);
  *Out = static_cast<T>(Value);
  return done();
}

/// Each node depends only on earlier ones.
struct Graph {
  struct Node {
    size_t Index;
    Work Run;
  };
  std::vector<Node *> Nodes;

  Node *add(Work Run);
  Graph() = default;
  Graph(const Graph &Other);
  Graph &operator=(const Graph &) = delete;
  ~Graph();
};

struct Stream;

/// When a piece of work runs, as the thread that submits it sees it.
enum class Runs : uint8_t {
  Later,
  BeforeReturning,
  /// Later, and on a thread of the runtime's, since it calls the program.
  OnAnotherThread,
};

/// Adds \p What to the stream \p On, or to the graph that it is capturing.
void addWork(Stream *On, Work What, Runs When);

inline Status submit(Stream *On, Work What, Runs When = Runs::Later) {
  addWork(On, std::move(What), When);
  return done();
}

bool isCapturing(Stream *On);

/// The bytes from \p Address to the end of the allocation that it lies in.
std::optional<size_t> bytesAllocatedFrom(const void *Address);

/// Whether \p Address is the host's own memory, of which HIP knows nothing.
inline bool isPageable(const void *Address) { return !allocationAt(Address); }

/// Allocates memory that a graph owns. It stays until the device is reset.
Status allocateForGraph(void **Memory, size_t Bytes);

/// What the named GPU has.
struct Resources {
  const char *Product;
  unsigned Multiprocessors;
  uint64_t MemoryBytes;
  unsigned Kilohertz, MemoryKilohertz, BusBits, CacheBytes;
};
const Resources &resources();

inline constexpr unsigned MaxThreadsPerMultiprocessor = 2048;

/// Checks a launch as HIP does, and takes a copy of its arguments.
Status makeLaunch(Work &Result, const void *Function, Dim3 Grid, Dim3 Block,
                  void **Arguments, size_t SharedBytes,
                  bool IsCooperative = false);

struct Extent {
  size_t Width, Height, Depth;
};

struct PitchedPointer {
  char *Address;
  size_t Pitch, Width, Height;
};

struct CopyParameters {
  struct Side {
    const void *Array;
    Extent Start;
    PitchedPointer Memory;
  } From, To;
  Extent Size;
  int Kind;
};

Status makeCopy(Work &Result, const CopyParameters &What);

/// Fills rows with a value of \p ValueBytes bytes. Size.Width counts values.
Status makeFill(Work &Result, PitchedPointer Where, uint32_t Value,
                unsigned ValueBytes, Extent Size);

} // namespace hipify::cpu

#endif
