// The memory that kernels may use.
//
// Allocations lie in an arena apart from the host's heap, each at the end of
// pages of its own. The arena has two halves. The bytes are in the upper one,
// and pointers to pinned and managed memory point there. Pointers to device
// memory point to the lower half, which is never mapped, so the host faults on
// them. Kernels add the distance between the halves.

#ifndef HIPIFY_CPU_RUNTIME_DEVICEMEMORY_H
#define HIPIFY_CPU_RUNTIME_DEVICEMEMORY_H

#include "cpu/runtime/Grid.h"
#include <optional>

namespace hipify::cpu {

/// All but the last are numbered as hipMemoryType.
enum class MemoryKind : uint8_t { Pinned = 1, Device, Managed, Registered };

struct Allocation {
  /// As the program knows it.
  char *Start;
  size_t Bytes;
  MemoryKind Kind;
  unsigned Flags = 0;
};

inline constexpr size_t AllocationAlignment = 256;

/// Whether kernels may use all of the host's memory, and the host the device's.
bool isMemoryUnified();

/// Returns null if there is no room.
void *allocateMemory(size_t Bytes, MemoryKind Kind, unsigned Flags);
/// Whether \p Address is a live result of allocateMemory.
bool isAllocated(const void *Address);
void freeMemory(const void *Address);
/// Frees all allocations, and forgets the registered memory.
void resetMemory();
uint64_t allocatedDeviceBytes();

/// Lets kernels use memory outside the arena, such as a device variable.
void admitMemory(const Allocation &Range);
void forgetMemory(const void *Start);

std::optional<Allocation> allocationAt(const void *Address);

/// Where the bytes are that \p Address stands for.
char *bytesAt(const void *Address);

/// Tells \p Own where the arena is.
void describeArena(Context &Own);

/// What is wrong with an access that faulted at \p Address, in words that
/// follow `reads or writes`. Empty if the address is none of this module's.
std::string describeBadAddress(const void *Address);

/// Stops if there was a write just outside an allocation that \p Finished has
/// among its arguments. Such a write is too near for the processor to notice.
void checkMargins(const Launch &Finished);

} // namespace hipify::cpu

#endif
