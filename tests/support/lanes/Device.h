//===- Device.h - An AMD GPU's wavefronts, on the CPU ---------------------===//
//
// Each thread of a block is a fiber. A fiber runs alone until it reaches a
// cross-lane operation; of a wavefront's waiting lanes, those at the earliest
// site then execute the operation together, as the active lanes.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_HALF_TESTS_SUPPORT_LANES_DEVICE_H
#define HIPIFY_HALF_TESTS_SUPPORT_LANES_DEVICE_H

#include <cstdint>

namespace lanes {

constexpr unsigned MaxLanes = 64;

struct Dim3 {
  uint32_t X, Y, Z;
};

struct Kernel {
  const char *Name;
  void (*Launch)(void **Arguments);
};

// Defined by retarget.py. The table ends with a null name.
extern const unsigned LanesPerWavefront asm("lanes_per_wavefront");
extern const Kernel Kernels[] asm("lanes_kernels");

/// Runs every block of a grid, one after the other.
void runGrid(const Kernel &Code, Dim3 Grid, Dim3 Block, void **Arguments);

/// Where the calling thread stands in the launch.
struct Position {
  Dim3 Grid, Block, BlockIndex, ThreadIndex;
  unsigned Lane;
};
const Position &position();

/// The lanes that execute an operation together, and what each brought to it.
struct Meeting {
  uint64_t Active;
  uint32_t Operands[MaxLanes];

  bool isActive(unsigned Lane) const { return (Active >> Lane & 1) != 0; }
};

/// Waits for the lanes that execute the current site with the caller.
const Meeting &meet(uint32_t Operand);

/// Stops the caller's whole wavefront, inactive lanes included, until every
/// wavefront of the block has stopped or ended.
void barrier();

[[noreturn]] void fail(const char *Message);

// The calls that retarget.py inserts.
void atSite(unsigned Site) asm("lanes_at_site");
void meetAtLoopTop() asm("lanes_meet");

} // namespace lanes

#endif // HIPIFY_HALF_TESTS_SUPPORT_LANES_DEVICE_H
