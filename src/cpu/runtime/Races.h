// Finds races in one block's shared memory, for `-fsanitize=thread`.
//
// Each warp of 32 lanes has a vector clock. Barriers join the clocks, and so do
// atomic and volatile accesses through which one warp signals to another. Two
// accesses of a byte race if one writes, and neither's warp had seen the other.

#ifndef HIPIFY_CPU_RUNTIME_RACES_H
#define HIPIFY_CPU_RUNTIME_RACES_H

#include "cpu/Abi.h"
#include <array>
#include <deque>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace hipify::cpu {

class RaceDetector {
public:
  static constexpr unsigned WarpLanes = 32, Warps = 32;

  RaceDetector();

  /// The running thread has just made an access with these AccessFlags.
  void access(const RuntimeCall &At, const char *Address, uint64_t Bytes,
              unsigned Flags);

  /// The running thread's last write stands for an asynchronous copy.
  void startCopy(const RuntimeCall &At, const char *Address, uint64_t Bytes);
  void commitCopies();
  /// Completes the thread's groups of copies, but for the latest \p Pending.
  void awaitCopies(uint64_t Pending);

  /// \p Count warps, from \p First on, have waited for each other.
  void join(unsigned First = 0, unsigned Count = Warps);
  void startBlock();

private:
  using Clock = std::array<uint64_t, Warps>;

  struct Access {
    const RuntimeCall *At = nullptr;
    /// The warp's own time. All warps have seen 0.
    uint64_t Time : 48 = 0;
    uint64_t Thread : 10 = 0;
    uint64_t Flags : 4 = 0;

    unsigned warp() const { return Thread / WarpLanes; }
  };

  /// What is known of one byte. Of the reads and of the atomic updates, the
  /// latest of two warps are kept: a third access differs from one of them.
  struct Cell {
    Access Write, Reads[2], Updates[2];
    /// The warps that wrote Value without waiting for each other.
    uint32_t Writers = 0;
    char Value = 0;
    /// Write is an asynchronous copy for which its thread has not waited.
    bool IsInFlight = false;
  };

  static constexpr unsigned CellsInPage = 256;
  using Group = std::vector<Range>;
  /// A thread's copies. The last group is not committed yet.
  using Copies = std::deque<Group>;

  Cell &cell(uint64_t Offset);
  Access now(const RuntimeCall *At, unsigned Flags) const;
  bool conflicts(const Access &Old, const Access &New) const;
  void check(uint64_t Offset, char Value, const Access &New);
  Copies &copiesOfThread();

  std::array<Clock, Warps> Clocks = {};
  std::vector<std::unique_ptr<Cell[]>> Pages;
  std::unordered_map<const char *, Clock> Released;
  std::unordered_map<unsigned, Copies> InFlight;
};

} // namespace hipify::cpu

#endif
