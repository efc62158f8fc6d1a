#include "cpu/runtime/DeviceMemory.h"
#include "cpu/runtime/Block.h"
#include "cpu/runtime/Sanitizer.h"
#include <algorithm>
#include <atomic>
#include <cstring>
#include <map>
#include <mutex>
#include <sstream>
#include <sys/mman.h>
#include <sys/resource.h>

namespace hipify::cpu {

/// The unmapped bytes after an allocation.
static constexpr uint64_t GapBytes = 64 * PageBytes;
/// Each gap costs two of the 65,530 mappings that Linux gives a process.
static constexpr size_t MostGaps = 8192;
/// What the unused bytes next to an allocation hold.
static constexpr char Canary = '\xa5';
/// Added to an address, it gives one of the operating system's, which faults.
static constexpr uintptr_t Forbidden = 0xffff800000000000;

static uint64_t roundUp(uint64_t Bytes, uint64_t Unit) {
  return (Bytes + Unit - 1) / Unit * Unit;
}

static uintptr_t number(const void *Address) {
  return reinterpret_cast<uintptr_t>(Address);
}

namespace {

struct Memory {
  /// Recursive, since a report of a fault may come from under it.
  std::recursive_mutex Lock;
  std::map<uintptr_t, Allocation> Live;
  /// The size of each piece of the arena that is in use, by its offset.
  std::map<uint64_t, uint64_t> Pieces;
  /// Searching from the last allocation delays the reuse of freed addresses.
  uint64_t NextOffset = GapBytes;
  uint64_t DeviceBytes = 0;
  /// Counts the ranges that kernels have lost.
  std::atomic<uint64_t> Forgotten = 0;
};

struct Arena {
  char *Start = nullptr;
  uint64_t Span = uint64_t{1} << 39;

  /// Under a limit it leaves most of the address space to the program.
  Arena() {
    rlimit Limit = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &Limit);
    Span = std::min<uint64_t>(Span, std::bit_floor(Limit.rlim_cur / 4));
    for (; Span > GapBytes; Span /= 2) {
      Start = static_cast<char *>(mmap(nullptr, 2 * Span, PROT_NONE,
                                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
      if (Start != MAP_FAILED)
        return;
    }
    stop("cannot reserve addresses for device memory");
  }

  bool holds(uintptr_t Address) const {
    return Address - number(Start) < 2 * Span;
  }
  uint64_t offsetOf(uintptr_t Address) const {
    return (Address - number(Start)) & (Span - 1);
  }
  char *bytes(uint64_t Offset) const { return Start + Span + Offset; }
};

} // namespace

bool isMemoryUnified() {
  static const bool IsUnified = isSwitchedOn("HSA_XNACK");
  return IsUnified;
}

char *bytesAt(const void *Address) {
  const auto &Own = forever<Arena>();
  return Own.holds(number(Address))
             ? Own.bytes(Own.offsetOf(number(Address)))
             : static_cast<char *>(const_cast<void *>(Address));
}

void describeArena(Context &Own) {
  Own.DeviceStart = number(forever<Arena>().Start);
  Own.DeviceSpan = forever<Arena>().Span;
}

/// The bytes before and after \p Block that hold the canary.
static std::array<std::span<char>, 2> marginsOf(const Allocation &Block) {
  char *Start = bytesAt(Block.Start), *End = Start + Block.Bytes;
  const size_t Before =
      std::min(number(Start) % PageBytes, AllocationAlignment);
  return {{{Start - Before, Before}, {End, -number(End) % PageBytes}}};
}

static std::optional<uint64_t> findRoom(const Memory &All, uint64_t Bytes) {
  for (uint64_t Offset : {All.NextOffset, GapBytes}) {
    for (auto Next = All.Pieces.lower_bound(Offset);
         Next != All.Pieces.end() && Next->first < Offset + Bytes; ++Next)
      Offset = Next->first + Next->second;
    if (Offset + Bytes <= forever<Arena>().Span)
      return Offset;
  }
  return std::nullopt;
}

void *allocateMemory(size_t Bytes, MemoryKind Kind, unsigned Flags) {
  const auto &Own = forever<Arena>();
  auto &All = forever<Memory>();
  const std::scoped_lock Held(All.Lock);
  if (Bytes > Own.Span)
    return nullptr;
  const uint64_t Mapped = roundUp(Bytes, PageBytes);
  const uint64_t Taken = Mapped + (All.Pieces.size() < MostGaps ? GapBytes : 0);
  const std::optional<uint64_t> Offset = findRoom(All, Taken);
  if (!Offset || mprotect(Own.bytes(*Offset), Mapped, PROT_READ | PROT_WRITE))
    return nullptr;
  if (Mapped >= 512 * PageBytes)
    madvise(Own.bytes(*Offset), Mapped, MADV_HUGEPAGE);
  All.Pieces[*Offset] = Taken;
  All.NextOffset = *Offset + Taken;

  char *Start =
      Own.bytes(*Offset + Mapped - roundUp(Bytes, AllocationAlignment));
  if (Kind == MemoryKind::Device) {
    All.DeviceBytes += Bytes;
    Start -= isMemoryUnified() ? 0 : Own.Span;
  }
  const Allocation Block{Start, Bytes, Kind, Flags};
  for (const std::span<char> Margin : marginsOf(Block)) {
    std::ranges::fill(Margin, Canary);
    if (__asan_poison_memory_region)
      __asan_poison_memory_region(Margin.data(), Margin.size());
  }
  All.Live[number(Start)] = Block;
  return Start;
}

/// The allocation nearest to \p Address, if one is within \p Slack bytes.
static std::optional<Allocation> allocationNear(uintptr_t Address,
                                                uint64_t Slack) {
  auto &All = forever<Memory>();
  const std::scoped_lock Held(All.Lock);
  const auto After = All.Live.upper_bound(Address);
  std::optional<Allocation> Found;
  if (After != All.Live.end() && After->first - Address <= Slack) {
    Found = After->second;
    Slack = After->first - Address;
  }
  if (After != All.Live.begin())
    if (const auto &[Start, Block] = *std::prev(After);
        Address - Start < Block.Bytes + Slack)
      Found = Block;
  return Found;
}

std::optional<Allocation> allocationAt(const void *Address) {
  return allocationNear(number(Address), 0);
}

bool isAllocated(const void *Address) {
  const auto Found = allocationAt(Address);
  return Found && Found->Start == Address &&
         forever<Arena>().holds(number(Address));
}

/// `byte 1024 of an allocation of 1024 bytes of device memory`.
static std::string describeByte(const Allocation &Block, const void *Byte) {
  return "byte " + std::to_string(bytesAt(Byte) - bytesAt(Block.Start)) +
         " of an allocation of " + std::to_string(Block.Bytes) + " bytes of " +
         (Block.Kind == MemoryKind::Device    ? "device"
          : Block.Kind == MemoryKind::Managed ? "managed"
                                              : "pinned") +
         " memory";
}

static void checkMargins(const Allocation &Block, const Kernel *Suspect) {
  for (const std::span<char> Margin : marginsOf(Block))
    for (const char &Byte : Margin)
      if (Byte != Canary)
        stop((Suspect ? readableName(*Suspect) : "a kernel") +
             (Block.Kind == MemoryKind::Device ? "" : ", or the host,") +
             " wrote to " + describeByte(Block, &Byte) +
             "\n  -fsanitize=address finds the line and the thread");
}

void checkMargins(const Launch &Finished) {
  const std::span Words(
      reinterpret_cast<const uintptr_t *>(Finished.Arguments.data()),
      Finished.Arguments.size() * sizeof(Launch::Chunk) / sizeof(uintptr_t));
  const auto &Own = forever<Arena>();
  const std::scoped_lock Held(forever<Memory>().Lock);
  for (const uintptr_t Word : Words)
    if (Own.holds(Word))
      if (const auto Block = allocationNear(Word, 0))
        checkMargins(*Block, Finished.Code);
}

void freeMemory(const void *Address) {
  const auto &Own = forever<Arena>();
  auto &All = forever<Memory>();
  const std::scoped_lock Held(All.Lock);
  const auto Freed = All.Live.extract(number(Address));
  if (!Freed)
    return;
  const Allocation &Block = Freed.mapped();
  checkMargins(Block, nullptr);
  if (Block.Kind == MemoryKind::Device)
    All.DeviceBytes -= Block.Bytes;
  if (__asan_unpoison_memory_region)
    for (const std::span<char> Margin : marginsOf(Block))
      __asan_unpoison_memory_region(Margin.data(), Margin.size());
  const auto Piece =
      std::prev(All.Pieces.upper_bound(Own.offsetOf(number(Address))));
  // With too many mappings this fails, and the pages serve the next allocation.
  [[maybe_unused]] const void *const Cleared =
      mmap(Own.bytes(Piece->first), Piece->second, PROT_NONE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
  All.Pieces.erase(Piece);
}

void resetMemory() {
  auto &All = forever<Memory>();
  const std::scoped_lock Held(All.Lock);
  for (const auto &[Start, Block] : std::map(All.Live))
    if (forever<Arena>().holds(Start))
      freeMemory(Block.Start);
    else if (Block.Kind == MemoryKind::Registered)
      forgetMemory(Block.Start);
}

uint64_t allocatedDeviceBytes() {
  auto &All = forever<Memory>();
  const std::scoped_lock Held(All.Lock);
  return All.DeviceBytes;
}

void admitMemory(const Allocation &Range) {
  auto &All = forever<Memory>();
  const std::scoped_lock Held(All.Lock);
  All.Live[number(Range.Start)] = Range;
}

void forgetMemory(const void *Start) {
  auto &All = forever<Memory>();
  const std::scoped_lock Held(All.Lock);
  if (const auto Lost = All.Live.extract(number(Start));
      Lost && Lost.mapped().Kind == MemoryKind::Registered)
    ++All.Forgotten;
}

/// A kernel's pointer may stand a little outside the memory that it reaches.
static bool isAdmitted(uintptr_t Base) {
  struct Known {
    uintptr_t Start, Bytes, Forgotten;
  };
  [[gnu::tls_model("initial-exec")]] static thread_local Known Recent[4];
  const uint64_t Forgotten = forever<Memory>().Forgotten;
  for (const Known &Each : Recent)
    if (Base - Each.Start < Each.Bytes && Each.Forgotten == Forgotten)
      return true;
  const auto Found = allocationNear(Base, PageBytes);
  if (Found) {
    std::shift_right(std::begin(Recent), std::end(Recent), 1);
    Recent[0] = {number(Found->Start), Found->Bytes + 1, Forgotten};
  }
  return Found.has_value();
}

/// What a kernel adds to the addresses that it derives from \p Base, a pointer
/// outside the arena.
HIPIFY_EXPORT uintptr_t hipifyCpuMemoryOffset(uintptr_t Base) {
  const Context &Own = runningContext();
  if (Base == 0 ||
      Base - number(Own.Window) + WindowMargin < WindowBytes + WindowMargin ||
      isMemoryUnified() || Base - number(&Own) < sizeof Own ||
      Base - number(Own.Arguments) <
          runningLaunch().Arguments.size() * sizeof(Launch::Chunk))
    return 0;
  return isAdmitted(Base) ? 0 : Forbidden;
}

std::string describeBadAddress(const void *Address) {
  const auto &Own = forever<Arena>();
  std::ostringstream Text;
  if (number(Address) >= Forbidden) {
    Text << "the host's memory at 0x" << std::hex << number(Address) - Forbidden
         << ", which is not pinned, managed or registered";
    return Text.str();
  }
  if (!Own.holds(number(Address)))
    return "";
  const uintptr_t Upper = number(bytesAt(Address));
  for (const uint64_t Slack : {uint64_t{0}, PageBytes, GapBytes})
    for (const uintptr_t Half : {Upper - Own.Span, Upper})
      if (const auto Block = allocationNear(Half, Slack))
        return describeByte(*Block, Address);
  Text << "device memory at " << Address
       << ", which is freed or was never allocated";
  return Text.str();
}

} // namespace hipify::cpu
