// Runs a launch's blocks on the host's cores.

#ifndef HIPIFY_CPU_RUNTIME_GRID_H
#define HIPIFY_CPU_RUNTIME_GRID_H

#include "cpu/runtime/Runtime.h"
#include <cstdio>
#include <vector>

namespace hipify::cpu {

inline uint64_t volume(Dim3 Extent) {
  return uint64_t{Extent.X} * Extent.Y * Extent.Z;
}

inline Dim3 indexIn(Dim3 Extent, uint64_t Rank) {
  return {static_cast<uint32_t>(Rank % Extent.X),
          static_cast<uint32_t>(Rank / Extent.X % Extent.Y),
          static_cast<uint32_t>(Rank / Extent.X / Extent.Y)};
}

struct Launch {
  /// Keeps the arguments as aligned as any type needs.
  struct alignas(256) Chunk {
    char Bytes[256];
  };

  const Kernel *Code;
  Dim3 Grid, Block;
  uint32_t DynamicSharedBytes;
  /// All blocks run at once.
  bool IsCooperative;
  std::vector<Chunk> Arguments;
};

/// Returns when every block has ended. Several threads may call it at once.
void runGrid(const Launch &What);

/// How many threads of the host share a grid.
unsigned coreCount();

/// Runs \p Main on a new thread. Returns whether the system had one.
bool startThread(std::function<void()> Main);

/// Calls \p Work with each number below \p Count, on all cores.
void forEachInParallel(uint64_t Count,
                       const std::function<void(uint64_t)> &Work);

/// The launch of the block that this thread of the host is running.
const Launch &runningLaunch();

/// Holds what a kernel prints, so that it comes out in the order of the blocks,
/// once the host waits for the device.
void printFromDevice(std::FILE *To, std::string Text);
void flushDeviceOutput();

} // namespace hipify::cpu

#endif
