// Launches, with HIP's limits, and what can be asked about a kernel.

#include "cpu/runtime/Block.h"
#include "cpu/runtime/api/Api.h"
#include <algorithm>
#include <cstring>

namespace hipify::cpu {
namespace {

struct Configuration {
  Dim3 Grid, Block;
  size_t SharedBytes;
  Stream *On;
};

struct LaunchAttribute {
  alignas(8) int Id;
  alignas(8) int Value[16];
};

struct ExtendedConfiguration {
  Configuration Plain;
  const LaunchAttribute *Attributes;
  unsigned AttributeCount;
};

struct FunctionAttributes {
  int BinaryVersion, CacheMode;
  size_t ConstantBytes, LocalBytes;
  int MaxDynamicSharedBytes, MaxThreads, Registers, Carveout, PtxVersion;
  size_t SharedBytes;
};

} // namespace

/// An argument of a launch may launch a kernel too.
static thread_local std::vector<Configuration> Pending;

/// Registers limit this too on the GPU, but none are allocated here.
static uint64_t residentBlocks(const Kernel &Code, uint64_t Threads,
                               size_t DynamicBytes) {
  const uint64_t Waves = (Threads + gpu().WaveSize - 1) / gpu().WaveSize;
  const uint64_t Shared =
      std::max<uint64_t>(Code.SharedBytes + DynamicBytes, 1);
  if (Threads > Code.MaxThreads)
    return 0;
  return std::min(MaxThreadsPerMultiprocessor / gpu().WaveSize / Waves,
                  gpu().SharedBytes / Shared);
}

static Status checkLimits(const Kernel &Code, Dim3 Grid, Dim3 Block,
                          size_t SharedBytes) {
  for (const auto &[Blocks, Threads] :
       {std::pair(Grid.X, Block.X), {Grid.Y, Block.Y}, {Grid.Z, Block.Z}})
    if (Blocks == 0 || Threads == 0 || Threads > MaxThreads ||
        uint64_t{Blocks} * Threads > UINT32_MAX)
      return Status::InvalidConfiguration;
  if (volume(Block) > MaxThreads)
    return Status::InvalidConfiguration;
  if (SharedBytes > gpu().SharedBytes - Code.SharedBytes)
    return Status::InvalidValue;
  return volume(Block) > Code.MaxThreads ? Status::LaunchFailure
                                         : Status::Success;
}

Status makeLaunch(Work &Result, const void *Function, Dim3 Grid, Dim3 Block,
                  void **Arguments, size_t SharedBytes, bool IsCooperative) {
  const Kernel *Code = findKernel(Function);
  if (!Code)
    return Status::InvalidDeviceFunction;
  if (const Status Fault = checkLimits(*Code, Grid, Block, SharedBytes);
      Fault != Status::Success)
    return Fault;
  if (IsCooperative &&
      volume(Grid) > residentBlocks(*Code, volume(Block), SharedBytes) *
                         resources().Multiprocessors)
    return Status::CooperativeLaunchTooLarge;
  if (!Arguments && Code->ArgumentCount != 0)
    return Status::InvalidValue;

  Launch What{Code, Grid, Block, static_cast<uint32_t>(SharedBytes),
              IsCooperative};
  for (const Range Place : std::span(Code->Arguments, Code->ArgumentCount)) {
    What.Arguments.resize((Place.Start + Place.Bytes) / sizeof(Launch::Chunk) +
                          1);
    std::memcpy(reinterpret_cast<char *>(What.Arguments.data()) + Place.Start,
                *Arguments++, Place.Bytes);
  }
  Result = [What = std::move(What)] { runGrid(What); };
  return Status::Success;
}

static Status launch(const void *Function, Configuration How, void **Arguments,
                     bool IsCooperative) {
  Work Run;
  const Status Result = makeLaunch(Run, Function, How.Grid, How.Block,
                                   Arguments, How.SharedBytes, IsCooperative);
  return Result == Status::Success ? submit(How.On, std::move(Run))
                                   : done(Result);
}

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier)
HIPIFY_EXPORT Status __hipPushCallConfiguration(Dim3 Grid, Dim3 Block,
                                                size_t SharedBytes,
                                                Stream *On) {
  Pending.push_back({Grid, Block, SharedBytes, On});
  return Status::Success;
}

HIPIFY_EXPORT Status __hipPopCallConfiguration(Dim3 *Grid, Dim3 *Block,
                                               size_t *SharedBytes,
                                               Stream **On) {
  if (Pending.empty())
    stop("a kernel was called like a function, without `<<<...>>>`");
  const Configuration Last = Pending.back();
  Pending.pop_back();
  *Grid = Last.Grid;
  *Block = Last.Block;
  *SharedBytes = Last.SharedBytes;
  *On = Last.On;
  return Status::Success;
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)

HIPIFY_EXPORT Status hipLaunchKernel(const void *Function, Dim3 Grid,
                                     Dim3 Block, void **Arguments,
                                     size_t SharedBytes, Stream *On) {
  return launch(Function, {Grid, Block, SharedBytes, On}, Arguments, false);
}

HIPIFY_EXPORT Status hipLaunchCooperativeKernel(const void *Function, Dim3 Grid,
                                                Dim3 Block, void **Arguments,
                                                unsigned SharedBytes,
                                                Stream *On) {
  return launch(Function, {Grid, Block, SharedBytes, On}, Arguments, true);
}

HIPIFY_EXPORT Status hipLaunchKernelExC(const ExtendedConfiguration *How,
                                        const void *Function,
                                        void **Arguments) {
  constexpr int Cooperative = 2;
  if (!How)
    return done(Status::InvalidValue);
  bool IsCooperative = false;
  for (const LaunchAttribute &Item :
       std::span(How->Attributes, How->AttributeCount)) {
    if (Item.Id != Cooperative)
      stopAtMissing("the launch attribute " + std::to_string(Item.Id));
    IsCooperative = Item.Value[0] != 0;
  }
  return launch(Function, How->Plain, Arguments, IsCooperative);
}

template <class Function>
static Status withKernel(const void *Handle, Function Ask) {
  const Kernel *Code = findKernel(Handle);
  return Code ? Ask(*Code) : done(Status::InvalidDeviceFunction);
}

HIPIFY_EXPORT Status hipFuncGetAttributes(FunctionAttributes *Out,
                                          const void *Function) {
  return withKernel(Function, [&](const Kernel &Code) {
    const auto Version = static_cast<int>(gpu().Major * 10 + gpu().Minor);
    return answer(
        Out, FunctionAttributes{.BinaryVersion = Version,
                                .MaxDynamicSharedBytes = static_cast<int>(
                                    gpu().SharedBytes - Code.SharedBytes),
                                .MaxThreads = static_cast<int>(Code.MaxThreads),
                                .PtxVersion = Version,
                                .SharedBytes = Code.SharedBytes});
  });
}

HIPIFY_EXPORT Status hipFuncSetAttribute(const void *Function, int Attribute,
                                         int Value) {
  constexpr int MaxDynamicShared = 8, Carveout = 9;
  return withKernel(Function, [&](const Kernel &Code) {
    const auto Room = static_cast<int>(gpu().SharedBytes - Code.SharedBytes);
    const bool IsValid =
        Attribute == MaxDynamicShared
            ? Value >= 0 && Value <= Room
            : Attribute == Carveout && Value >= -1 && Value <= 100;
    return done(IsValid ? Status::Success : Status::InvalidValue);
  });
}

// AMD GPUs cannot configure their caches or banks, so HIP ignores these too.
HIPIFY_EXPORT Status hipFuncSetCacheConfig() { return done(); }
HIPIFY_EXPORT Status hipFuncSetSharedMemConfig() { return done(); }

HIPIFY_EXPORT Status hipOccupancyMaxActiveBlocksPerMultiprocessor(
    int *Blocks, const void *Function, int Threads, size_t SharedBytes) {
  return withKernel(Function, [&](const Kernel &Code) {
    return Threads > 0
               ? answer(Blocks, residentBlocks(Code, Threads, SharedBytes))
               : done(Status::InvalidValue);
  });
}

HIPIFY_EXPORT Status hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *Blocks, const void *Function, int Threads, size_t SharedBytes) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(Blocks, Function, Threads,
                                                      SharedBytes);
}

HIPIFY_EXPORT Status hipOccupancyMaxPotentialBlockSize(int *Blocks,
                                                       int *Threads,
                                                       const void *Function,
                                                       size_t SharedBytes,
                                                       int Limit) {
  return withKernel(Function, [&](const Kernel &Code) {
    if (!Blocks)
      return done(Status::InvalidValue);
    const uint64_t Best =
        std::min<uint64_t>(Code.MaxThreads, Limit > 0 ? Limit : MaxThreads);
    *Blocks = static_cast<int>(residentBlocks(Code, Best, SharedBytes) *
                               resources().Multiprocessors);
    return answer(Threads, Best);
  });
}

} // namespace hipify::cpu
