// HIP's calls that allocate memory, register it, or ask about it.

#include "cpu/runtime/api/Api.h"

namespace hipify::cpu {
namespace {

using Kind = MemoryKind;

struct MemoryPool {
  uint64_t ReleaseThreshold = 0;
};

struct PointerAttributes {
  int Type, Device;
  const void *DevicePointer, *HostPointer;
  int IsManaged;
  unsigned Flags;
};

} // namespace

static constexpr size_t Alignment = AllocationAlignment;
/// Marks the device memory that a graph owns, in Allocation::Flags.
static constexpr unsigned OwnedByGraph = 1U << 31;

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
  watchForFaults();
  if (Type != Kind::Device ||
      Bytes <= resources().MemoryBytes - allocatedDeviceBytes())
    *Memory = allocateMemory(Bytes, Type, Flags);
  return done(*Memory ? Status::Success : Status::OutOfMemory);
}

Status allocateForGraph(void **Memory, size_t Bytes) {
  return allocate(Memory, Bytes, Kind::Device, OwnedByGraph);
}

/// A graph's memory has the same address at each launch, so it stays.
static void release(void *Memory) {
  if (const auto Found = allocationAt(Memory);
      Found && (Found->Kind != Kind::Device || Found->Flags != OwnedByGraph))
    freeMemory(Memory);
}

HIPIFY_EXPORT Status hipFree(void *Memory) {
  if (!Memory)
    return done();
  if (!isAllocated(Memory))
    return done(Status::InvalidValue);
  waitForAllWork();
  release(Memory);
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
  return isCapturing(On) ? allocateForGraph(Memory, Bytes)
                         : hipMalloc(Memory, Bytes);
}

HIPIFY_EXPORT Status hipFreeAsync(void *Memory, Stream *On) {
  if (!isAllocated(Memory))
    return done(Memory ? Status::InvalidValue : Status::Success);
  return submit(On, [Memory] { release(Memory); });
}

HIPIFY_EXPORT Status hipDeviceGetDefaultMemPool(MemoryPool **Pool, int Device) {
  return Device == 0 ? answer(Pool, &forever<MemoryPool>())
                     : done(Status::InvalidDevice);
}

HIPIFY_EXPORT Status hipDeviceGetMemPool(MemoryPool **Pool, int Device) {
  return hipDeviceGetDefaultMemPool(Pool, Device);
}

HIPIFY_EXPORT Status hipMallocFromPoolAsync(void **Memory, size_t Bytes,
                                            MemoryPool * /*Pool*/, Stream *On) {
  return hipMallocAsync(Memory, Bytes, On);
}

static uint64_t &poolAttribute(MemoryPool &Pool, int Attribute) {
  constexpr int ReleaseThreshold = 4;
  if (Attribute != ReleaseThreshold)
    stopAtMissing("a memory pool's attribute " + std::to_string(Attribute));
  return Pool.ReleaseThreshold;
}

HIPIFY_EXPORT Status hipMemPoolSetAttribute(MemoryPool *Pool, int Attribute,
                                            const uint64_t *Value) {
  return answer(&poolAttribute(*Pool, Attribute), *Value);
}

HIPIFY_EXPORT Status hipMemPoolGetAttribute(MemoryPool *Pool, int Attribute,
                                            uint64_t *Value) {
  return answer(Value, poolAttribute(*Pool, Attribute));
}

HIPIFY_EXPORT Status hipHostRegister(char *Memory, size_t Bytes,
                                     unsigned Flags) {
  if (!Memory || Bytes == 0)
    return done(Status::InvalidValue);
  if (allocationAt(Memory))
    return done(Status::HostMemoryAlreadyRegistered);
  admitMemory({Memory, Bytes, Kind::Registered, Flags});
  return done();
}

HIPIFY_EXPORT Status hipHostUnregister(void *Memory) {
  const auto Found = allocationAt(Memory);
  if (!Found || Found->Start != Memory || Found->Kind != Kind::Registered)
    return done(Status::HostMemoryNotRegistered);
  waitForAllWork();
  forgetMemory(Memory);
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
      Found->Kind == Kind::Registered ? Kind::Pinned : Found->Kind;
  return answer(Out, PointerAttributes{static_cast<int>(Type), 0, Address,
                                       Type == Kind::Device ? nullptr : Address,
                                       Type == Kind::Managed,
                                       Found->Flags & ~OwnedByGraph});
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
  if (Free)
    *Free = resources().MemoryBytes - allocatedDeviceBytes();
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
  waitForAllWork();
  resetMemory();
  return done();
}

} // namespace hipify::cpu
