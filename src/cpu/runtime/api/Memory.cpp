// Memory of every kind is the host's heap, where AddressSanitizer can watch it.

#include "cpu/runtime/api/Api.h"
#include <cstdlib>
#include <map>
#include <mutex>

namespace hipify::cpu {
namespace {

/// All but the last are numbered as hipMemoryType.
enum class Kind : uint8_t { Pinned = 1, Device, Managed, Registered };

struct Allocation {
  char *Start;
  size_t Bytes;
  Kind Type;
  unsigned Flags;
};

struct Heap {
  std::mutex Lock;
  std::map<const void *, Allocation> Live;
  uint64_t DeviceBytes = 0;
  uint64_t ReleaseThreshold = 0;
};

struct PointerAttributes {
  int Type, Device;
  const void *DevicePointer, *HostPointer;
  int IsManaged;
  unsigned Flags;
};

} // namespace

static constexpr size_t Alignment = 256;

static std::optional<Allocation> allocationAt(const void *Address) {
  auto &All = forever<Heap>();
  const std::scoped_lock Held(All.Lock);
  const auto After = All.Live.upper_bound(Address);
  if (After == All.Live.begin())
    return std::nullopt;
  const Allocation &Found = std::prev(After)->second;
  return Address < Found.Start + Found.Bytes ? std::optional(Found)
                                             : std::nullopt;
}

std::optional<size_t> bytesAllocatedFrom(const void *Address) {
  if (const auto Found = allocationAt(Address))
    return Found->Start + Found->Bytes - static_cast<const char *>(Address);
  return std::nullopt;
}

static Status allocate(void **Memory, size_t Bytes, Kind Type,
                       unsigned Flags = 0) {
  if (!Memory)
    return done(Status::InvalidValue);
  *Memory = nullptr;
  if (Bytes == 0)
    return done();
  auto &All = forever<Heap>();
  const std::scoped_lock Held(All.Lock);
  const uint64_t Counted = Type == Kind::Device ? Bytes : 0;
  if (Counted > resources().MemoryBytes - All.DeviceBytes ||
      posix_memalign(Memory, Alignment, Bytes) != 0)
    return done(Status::OutOfMemory);
  All.DeviceBytes += Counted;
  All.Live[*Memory] = {static_cast<char *>(*Memory), Bytes, Type, Flags};
  return done();
}

HIPIFY_EXPORT Status hipFree(void *Memory) {
  if (!Memory)
    return done();
  auto &All = forever<Heap>();
  const std::scoped_lock Held(All.Lock);
  const auto Found = All.Live.find(Memory);
  if (Found == All.Live.end() || Found->second.Type == Kind::Registered)
    return done(Status::InvalidValue);
  if (Found->second.Type == Kind::Device)
    All.DeviceBytes -= Found->second.Bytes;
  All.Live.erase(Found);
  std::free(Memory);
  return done();
}

HIPIFY_EXPORT Status hipHostFree(void *Memory) { return hipFree(Memory); }
HIPIFY_EXPORT Status hipFreeHost(void *Memory) { return hipFree(Memory); }

HIPIFY_EXPORT Status hipMalloc(void **Memory, size_t Bytes) {
  return allocate(Memory, Bytes, Kind::Device);
}

HIPIFY_EXPORT Status hipMallocManaged(void **Memory, size_t Bytes,
                                      unsigned Flags) {
  return allocate(Memory, Bytes, Kind::Managed, Flags);
}

HIPIFY_EXPORT Status hipHostMalloc(void **Memory, size_t Bytes,
                                   unsigned Flags) {
  return allocate(Memory, Bytes, Kind::Pinned, Flags);
}

HIPIFY_EXPORT Status hipHostAlloc(void **Memory, size_t Bytes, unsigned Flags) {
  return allocate(Memory, Bytes, Kind::Pinned, Flags);
}

HIPIFY_EXPORT Status hipMallocHost(void **Memory, size_t Bytes) {
  return allocate(Memory, Bytes, Kind::Pinned);
}

HIPIFY_EXPORT Status hipMemAllocHost(void **Memory, size_t Bytes) {
  return allocate(Memory, Bytes, Kind::Pinned);
}

HIPIFY_EXPORT Status hipMallocPitch(void **Memory, size_t *Pitch, size_t Width,
                                    size_t Height) {
  size_t Bytes = 0;
  if (!Pitch)
    return done(Status::InvalidValue);
  *Pitch = (Width + Alignment - 1) / Alignment * Alignment;
  if (*Pitch < Width || __builtin_mul_overflow(*Pitch, Height, &Bytes))
    return done(Status::OutOfMemory);
  return hipMalloc(Memory, Bytes);
}

HIPIFY_EXPORT Status hipMalloc3D(PitchedPointer *Memory, Extent Size) {
  if (!Memory)
    return done(Status::InvalidValue);
  *Memory = {nullptr, 0, Size.Width, Size.Height};
  return hipMallocPitch(reinterpret_cast<void **>(&Memory->Address),
                        &Memory->Pitch, Size.Width, Size.Height * Size.Depth);
}

HIPIFY_EXPORT Status hipMallocAsync(void **Memory, size_t Bytes, Stream *On) {
  if (isCapturing(On))
    stopAtMissing("hipMallocAsync in a graph");
  return hipMalloc(Memory, Bytes);
}

HIPIFY_EXPORT Status hipFreeAsync(void *Memory, Stream *On) {
  if (isCapturing(On))
    stopAtMissing("hipFreeAsync in a graph");
  return hipFree(Memory);
}

HIPIFY_EXPORT Status hipDeviceGetDefaultMemPool(Heap **Pool, int Device) {
  return Device == 0 ? answer(Pool, &forever<Heap>())
                     : done(Status::InvalidDevice);
}

HIPIFY_EXPORT Status hipDeviceGetMemPool(Heap **Pool, int Device) {
  return hipDeviceGetDefaultMemPool(Pool, Device);
}

HIPIFY_EXPORT Status hipMallocFromPoolAsync(void **Memory, size_t Bytes,
                                            Heap * /*Pool*/, Stream *On) {
  return hipMallocAsync(Memory, Bytes, On);
}

static uint64_t &poolAttribute(Heap &Pool, int Attribute) {
  constexpr int ReleaseThreshold = 4;
  if (Attribute != ReleaseThreshold)
    stopAtMissing("a memory pool's attribute " + std::to_string(Attribute));
  return Pool.ReleaseThreshold;
}

HIPIFY_EXPORT Status hipMemPoolSetAttribute(Heap *Pool, int Attribute,
                                            const uint64_t *Value) {
  return answer(&poolAttribute(*Pool, Attribute), *Value);
}

HIPIFY_EXPORT Status hipMemPoolGetAttribute(Heap *Pool, int Attribute,
                                            uint64_t *Value) {
  return answer(Value, poolAttribute(*Pool, Attribute));
}

HIPIFY_EXPORT Status hipHostRegister(char *Memory, size_t Bytes,
                                     unsigned Flags) {
  if (!Memory || Bytes == 0)
    return done(Status::InvalidValue);
  if (allocationAt(Memory))
    return done(Status::HostMemoryAlreadyRegistered);
  auto &All = forever<Heap>();
  const std::scoped_lock Held(All.Lock);
  All.Live[Memory] = {Memory, Bytes, Kind::Registered, Flags};
  return done();
}

HIPIFY_EXPORT Status hipHostUnregister(void *Memory) {
  auto &All = forever<Heap>();
  const std::scoped_lock Held(All.Lock);
  const auto Found = All.Live.find(Memory);
  if (Found == All.Live.end() || Found->second.Type != Kind::Registered)
    return done(Status::HostMemoryNotRegistered);
  All.Live.erase(Found);
  return done();
}

HIPIFY_EXPORT Status hipHostGetDevicePointer(void **Device, void *Host) {
  return answer(allocationAt(Host) ? Device : nullptr, Host);
}

HIPIFY_EXPORT Status hipHostGetFlags(unsigned *Flags, void *Host) {
  const auto Found = allocationAt(Host);
  return Found ? answer(Flags, Found->Flags) : done(Status::InvalidValue);
}

HIPIFY_EXPORT Status hipPointerGetAttributes(PointerAttributes *Out,
                                             const void *Address) {
  const auto Found = allocationAt(Address);
  if (!Found)
    return answer(Out, PointerAttributes{0, -2});
  const Kind Type =
      Found->Type == Kind::Registered ? Kind::Pinned : Found->Type;
  return answer(Out, PointerAttributes{static_cast<int>(Type), 0, Address,
                                       Type == Kind::Device ? nullptr : Address,
                                       Type == Kind::Managed, Found->Flags});
}

HIPIFY_EXPORT Status hipMemGetAddressRange(void **Start, size_t *Bytes,
                                           void *Address) {
  const auto Found = allocationAt(Address);
  if (Found && Start)
    *Start = Found->Start;
  if (Found && Bytes)
    *Bytes = Found->Bytes;
  return done(Found ? Status::Success : Status::InvalidValue);
}

HIPIFY_EXPORT Status hipMemGetInfo(size_t *Free, size_t *Total) {
  auto &All = forever<Heap>();
  const std::scoped_lock Held(All.Lock);
  if (Free)
    *Free = resources().MemoryBytes - All.DeviceBytes;
  if (Total)
    *Total = resources().MemoryBytes;
  return done();
}

/// These say where managed memory should be, and there is only one place.
static Status advise(const void *Memory, size_t Bytes) {
  return done(Memory && bytesAllocatedFrom(Memory).value_or(Bytes) >= Bytes
                  ? Status::Success
                  : Status::InvalidValue);
}

#define ADVICE(Name)                                                           \
  HIPIFY_EXPORT Status Name(const void *Memory, size_t Bytes) {                \
    return advise(Memory, Bytes);                                              \
  }
ADVICE(hipMemAdvise)
ADVICE(hipMemAdvise_v2) // NOLINT(readability-identifier-naming)
ADVICE(hipMemPrefetchAsync)
ADVICE(hipMemPrefetchAsync_v2) // NOLINT(readability-identifier-naming)

HIPIFY_EXPORT Status hipStreamAttachMemAsync(Stream * /*On*/, void *Memory,
                                             size_t Bytes) {
  return advise(Memory, Bytes);
}

HIPIFY_EXPORT Status hipDeviceReset() {
  auto &All = forever<Heap>();
  const std::scoped_lock Held(All.Lock);
  for (const auto &[Address, Block] : All.Live)
    if (Block.Type != Kind::Registered)
      std::free(Block.Start);
  All.Live.clear();
  All.DeviceBytes = 0;
  return done();
}

} // namespace hipify::cpu
