// What retargeted device code and the runtime library agree on.

#ifndef HIPIFY_CPU_ABI_H
#define HIPIFY_CPU_ABI_H

#include <cstddef>
#include <cstdint>

namespace hipify::cpu {

/// Changes with every change to this file, so that old objects are refused.
inline constexpr uint64_t AbiVersion = 6;

inline constexpr char ContextSymbol[] = "hipifyCpuContext";
inline constexpr char RegisterSymbol[] = "hipifyCpuRegister";
inline constexpr char OffsetSymbol[] = "hipifyCpuMemoryOffset";

struct Dim3 {
  uint32_t X, Y, Z;
};

/// It makes a Lane an odd number of cache lines, so that lanes spread over the
/// sets of the cache.
inline constexpr unsigned RegisterCount = 96;

/// Lanes run in the order of their places. A place is the address of the
/// RuntimeCall at which a lane waits, plus a multiple of this that falls with
/// each function that it enters, so that callees end first.
inline constexpr int64_t CallDepthStep = int64_t{1} << 48;
/// The place of a lane that has left the kernel.
inline constexpr int64_t Ended = INT64_MAX;

/// One thread of a block. The fields up to Depth are for one that is a fiber.
struct alignas(64) Lane {
  void *StackPointer, *ResumeAt, *Rbp, *Rbx;
  /// Who runs when this lane stops.
  Lane *Next;
  /// Where the lane says at which place it has stopped.
  int64_t *Place;
  int64_t Depth;
  uint16_t ThreadIndex[3];
  /// Within the wavefront.
  uint16_t Number;
  /// The operands and the result of the instruction that it waits at.
  uint32_t Registers[RegisterCount];
};

/// Saves the lane in %rdi and resumes its Next. It goes on, with its own lane
/// in %rdi again, when it is resumed. The offsets are those of Lane's first
/// fields, and \p R is how the caller writes `%`.
// clang-format off
#define HIPIFY_CPU_SWITCH_LANES(R)                                             \
  "leaq 1f(" R "rip), " R "rax\n"                                              \
  "movq " R "rsp, (" R "rdi)\n"                                                \
  "movq " R "rax, 8(" R "rdi)\n"                                               \
  "movq " R "rbp, 16(" R "rdi)\n"                                              \
  "movq " R "rbx, 24(" R "rdi)\n"                                              \
  "movq 32(" R "rdi), " R "rdi\n"                                              \
  "movq (" R "rdi), " R "rsp\n"                                                \
  "movq 16(" R "rdi), " R "rbp\n"                                              \
  "movq 24(" R "rdi), " R "rbx\n"                                              \
  "jmpq *8(" R "rdi)\n"                                                        \
  "1:\n"
// clang-format on

/// A block's shared and private memory lie in a window of 4 GiB, so the low
/// half of an address is the GPU's 32-bit one. Kernels' variables start at 0.
inline constexpr uint64_t WindowBytes = uint64_t{1} << 32;
/// From here on lie the shared variables that device functions use.
inline constexpr uint32_t FunctionSharedStart = 1 << 20;
inline constexpr uint32_t StacksStart = 1 << 28;
/// Threads that are no fibers keep their variables from here on.
inline constexpr uint32_t FramesStart = 3 << 29, MostFrameBytes = 1 << 19;

/// The hidden kernel arguments of code objects from version 5.
struct HiddenArguments {
  Dim3 Blocks;
  uint16_t BlockSize[3];
  uint8_t Unused1[46];
  uint16_t Dimensions;
  uint8_t Unused2[54];
  uint32_t DynamicSharedBytes;
  uint8_t Unused3[132];
};

/// HSA's kernel dispatch packet.
struct DispatchPacket {
  uint16_t Header, Dimensions, BlockSize[3], Unused1;
  Dim3 Threads;
  uint32_t PrivateBytes, SharedBytes;
  uint64_t Unused2[4];
};

/// What the lanes of a wavefront keep side by side, so that a loop over them
/// can use vectors.
struct alignas(64) WaveRows {
  /// Where each lane has stopped.
  int64_t Places[64];
  /// They stand for Lane::Registers in a call with the flag UsesRows.
  uint32_t Registers[8][64];
};

/// The lanes of a wavefront that are to run one parallel region.
struct WaveStep {
  Lane *Lanes;
  WaveRows *Rows;
  uint64_t Active;
  /// The address of the RuntimeCall at which they wait, or 0 at the kernel's
  /// start.
  int64_t From;
  /// The first lane's rank in the block.
  uint64_t First;
  /// A region after which all lanes stop at one place sets this, and not their
  /// Places.
  int64_t CommonPlace;
};

/// The block that a thread of the host is running.
struct Context {
  Lane *Running;
  char *Window;
  void (*Run)(const char *Arguments);
  const char *Arguments;
  WaveStep Step;
  uint64_t DispatchId;
  /// A pointer to device memory lies in the DeviceSpan bytes from DeviceStart,
  /// which nobody can access. Its bytes lie DeviceSpan further on.
  uint64_t DeviceStart, DeviceSpan;
  Dim3 BlockIndex;
  uint32_t DynamicSharedStart;
  HiddenArguments Hidden;
  DispatchPacket Packet;
};

// Device code emits the records below as constants, so each field takes 8
// bytes.

enum CallFlags : uint8_t {
  /// The lanes of a wavefront reconverge here. Otherwise a lane just calls
  /// Execute.
  Reconverges = 1,
  /// It lies in a loop that does little but wait for memory to change.
  Spins = 2,
  /// Its operands and its result are words, which lie in WaveRows.
  UsesRows = 4,
};

/// A place where device code leaves an instruction to the runtime.
struct RuntimeCall {
  /// The runtime sets these two. Execute takes this record, and a lane's
  /// registers or a wavefront.
  void (*Execute)(const RuntimeCall &, void *);
  mutable const void *Data;
  /// An intrinsic's name after `llvm.amdgcn.`, without and with its types.
  const char *Name, *TypedName;
  const char *Location;
  uint64_t Flags;
  /// Places in Lane::Registers.
  uint64_t ResultAt, ResultWords;
  const uint8_t *OperandAt;
  /// With UsesRows, the operands that must be constants. They are in no row.
  const uint32_t *Immediates;
  /// The lanes, among each 32, that must reach this call together, or 0.
  uint64_t ExpectedLanes;
};

/// What the race detector is told of an access.
enum AccessFlags : uint8_t {
  Writes = 1,
  /// It races with no access that is atomic too, or that releases.
  IsAtomic = 2,
  /// The warp has seen all that preceded the releases of this address.
  Acquires = 4,
  Releases = 8,
};

struct Range {
  uint64_t Start, Bytes;
};

/// What one call of a kernel runs.
// NOLINTNEXTLINE(performance-enum-size)
enum class KernelForm : uint64_t {
  /// All threads of a block, which never reconverge.
  Block,
  /// The Context's Step.
  Step,
  /// One thread, on a fiber of its own.
  Thread,
};

struct Kernel {
  const char *Name;
  void (*Run)(const char *Arguments);
  KernelForm Form;
  uint64_t MaxThreads;
  /// What counts against the GPU's limit.
  uint64_t SharedBytes;
  uint64_t DynamicSharedStart;
  const Range *SharedVariables;
  uint64_t SharedVariableCount;
  const Range *Arguments;
  uint64_t ArgumentCount;
};

struct Variable {
  /// Empty if the host cannot name it.
  const char *Name;
  void *Address;
  uint64_t Bytes;
};

/// A shared variable of device functions. The runtime gives it its place.
struct FunctionShared {
  uint32_t *Start;
  uint64_t Bytes;
};

/// One source's device code.
struct Module {
  uint64_t Version;
  /// What the host's code has in place of a GPU's binary.
  const char *Id;
  const char *Gpu;
  uint64_t WaveSize;
  /// As hipRuntimeGetVersion gives it.
  uint64_t HipVersion;
  const Kernel *Kernels;
  uint64_t KernelCount;
  const Variable *Variables;
  uint64_t VariableCount;
  const FunctionShared *Shared;
  uint64_t SharedCount;
  RuntimeCall *Calls;
  uint64_t CallCount;
};

/// The shared memory that a block may have.
constexpr uint32_t sharedLimit(bool IsGfx950) {
  return (IsGfx950 ? 160 : 64) * 1024;
}

} // namespace hipify::cpu

#endif
