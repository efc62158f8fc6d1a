// The one device: its properties, and its settings.

#include "cpu/runtime/Block.h"
#include "cpu/runtime/api/Api.h"
#include <algorithm>
#include <atomic>
#include <cstring>

namespace hipify::cpu {

const Resources &resources() {
  constexpr uint64_t GiB = uint64_t{1} << 30;
  constexpr int MiB = 1 << 20;
  // A well-known product of each. RDNA counts pairs of compute units.
  static constexpr std::pair<std::string_view, Resources> Known[] = {
      {"gfx90a",
       {"AMD Instinct MI210", 104, 64 * GiB, 1700000, 1600000, 4096, 8 * MiB}},
      {"gfx942",
       {"AMD Instinct MI300X", 304, 192 * GiB, 2100000, 1300000, 8192,
        4 * MiB}},
      {"gfx950",
       {"AMD Instinct MI355X", 256, 288 * GiB, 2400000, 2000000, 8192,
        4 * MiB}},
      {"gfx1100",
       {"AMD Radeon RX 7900 XTX", 48, 24 * GiB, 2500000, 1250000, 384,
        6 * MiB}},
      {"gfx1201",
       {"AMD Radeon RX 9070 XT", 32, 16 * GiB, 2970000, 1258000, 256, 8 * MiB}},
      {"", {"AMD GPU", 32, 16 * GiB, 2000000, 1000000, 256, 4 * MiB}}};
  return std::find_if(Known, std::end(Known) - 1,
                      [](const auto &Item) { return Item.first == gpu().Name; })
      ->second;
}

namespace {

struct Property {
  /// Its place in hipDeviceProp_t. It has 0 bytes if it is not there.
  unsigned Offset, Bytes;
  /// Its hipDeviceAttribute_t, or -1.
  int Attribute;
  uint64_t Value;
};

struct Settings {
  std::atomic<unsigned> Flags = 0;
  std::atomic<size_t> StackBytes = 1024, HeapBytes = 8 << 20;
};

} // namespace

static const std::vector<Property> &properties() {
  static const auto *const All = new std::vector<Property>{
      {288, 8, -1, resources().MemoryBytes},     // totalGlobalMem
      {296, 8, 74, gpu().SharedBytes},           // sharedMemPerBlock
      {304, 4, 71, 65536},                       // regsPerBlock
      {308, 4, 87, gpu().WaveSize},              // warpSize
      {312, 8, 58, INT32_MAX},                   // memPitch
      {320, 4, 56, MaxThreads},                  // maxThreadsPerBlock
      {324, 4, 26, MaxThreads},                  // maxThreadsDim[0]
      {328, 4, 27, MaxThreads},                  // maxThreadsDim[1]
      {332, 4, 28, MaxThreads},                  // maxThreadsDim[2]
      {336, 4, 29, INT32_MAX},                   // maxGridSize[0]
      {340, 4, 30, 65536},                       // maxGridSize[1]
      {344, 4, 31, 65536},                       // maxGridSize[2]
      {348, 4, 5, resources().Kilohertz},        // clockRate
      {352, 8, 83, INT32_MAX},                   // totalConstMem
      {360, 4, 23, gpu().Major},                 // major
      {364, 4, 61, gpu().Minor},                 // minor
      {368, 8, 81, 256},                         // textureAlignment
      {376, 8, 82, 256},                         // texturePitchAlignment
      {384, 4, 12, 1},                           // deviceOverlap
      {388, 4, 63, resources().Multiprocessors}, // multiProcessorCount
      {392, 4, 18, 0},                           // kernelExecTimeoutEnabled
      {396, 4, 16, 0},                           // integrated
      {400, 4, 3, 1},                            // canMapHostMemory
      {404, 4, 6, 0},                            // computeMode
      {576, 4, 8, 1},                            // concurrentKernels
      {580, 4, 0, 0},                            // ECCEnabled
      {584, 4, 67, 0},                           // pciBusID
      {588, 4, 68, 0},                           // pciDeviceID
      {592, 4, 69, 0},                           // pciDomainID
      {596, 4, 80, 0},                           // tccDriver
      {600, 4, 2, 2},                            // asyncEngineCount
      {604, 4, -1, 0}, // unifiedAddressing, which on a card is 0 here
      {0, 0, 85, 1},   // and 1 as an attribute
      {608, 4, 60, resources().MemoryKilohertz}, // memoryClockRate
      {612, 4, 59, resources().BusBits},         // memoryBusWidth
      {616, 4, 19, resources().CacheBytes},      // l2CacheSize
      {620, 4, 70, 0},                           // persistingL2CacheMaxSize
      {624, 4, 57, MaxThreadsPerMultiprocessor}, // maxThreadsPerMultiProcessor
      {628, 4, 78, 1},                           // streamPrioritiesSupported
      {632, 4, 14, 1},                           // globalL1CacheSupported
      {636, 4, 20, 1},                           // localL1CacheSupported
      {640, 8, 76, gpu().SharedBytes},           // sharedMemPerMultiprocessor
      {648, 4, 72, 65536},                       // regsPerMultiprocessor
      {652, 4, 24, 1},                           // managedMemory
      {656, 4, 17, 0},                           // isMultiGpuBoard
      {664, 4, 15, 1},                           // hostNativeAtomicSupported
      {672, 4, 65, isMemoryUnified()},           // pageableMemoryAccess
      {676, 4, 9, 1},                            // concurrentManagedAccess
      {680, 4, 7, 0},                            // computePreemptionSupported
      {684, 4, 4, 1},                  // canUseHostPointerForRegisteredMem
      {688, 4, 10, 1},                 // cooperativeLaunch
      {692, 4, 11, 0},                 // cooperativeMultiDeviceLaunch
      {696, 8, 75, gpu().SharedBytes}, // sharedMemPerBlockOptin
      {704, 4, 66, 0},                 // pageableMemoryAccessUsesHostPageTables
      {708, 4, 13, 0},                 // directManagedMemAccessFromHost
      {712, 4, 25,
       MaxThreadsPerMultiprocessor /
           gpu().WaveSize},                // maxBlocksPerMultiProcessor
      {716, 4, 1, 0},                      // accessPolicyMaxWindowSize
      {720, 8, 73, 0},                     // reservedSharedMemPerBlock
      {728, 4, 90, 1},                     // hostRegisterSupported
      {744, 4, 88, 1},                     // memoryPoolsSupported
      {1416, 8, 10002, gpu().SharedBytes}, // maxSharedMemoryPerMultiProcessor
      {1424, 4, 10000, 1000000},           // clockInstructionRate
      {0, 0, 10017, 100000},               // wallClockRate
      {0, 0, 10015, resources().Multiprocessors}, // physicalMultiProcessorCount
      {0, 0, 10014, 0},                           // imageSupport
      {0, 0, 89, 0},       // virtualMemoryManagementSupported
      {1468, 4, 10012, 0}, // asicRevision
  };
  return *All;
}

static Status onDevice(int Device) {
  return done(Device == 0 ? Status::Success : Status::InvalidDevice);
}

static std::string deviceName() {
  return std::string(resources().Product) + " (on the CPU)";
}

HIPIFY_EXPORT Status hipGetDevicePropertiesR0600(char *Properties, int Device) {
  constexpr size_t Bytes = 1472, ArchitectureAt = 1160;
  if (!Properties || Device != 0)
    return done(Properties ? Status::InvalidDevice : Status::InvalidValue);
  std::memset(Properties, 0, Bytes);
  deviceName().copy(Properties, 255);
  gpu().Name.copy(Properties + ArchitectureAt, 255);
  for (const Property &Item : properties())
    std::memcpy(Properties + Item.Offset, &Item.Value, Item.Bytes);
  return done();
}

HIPIFY_EXPORT Status hipDeviceGetAttribute(int *Value, int Attribute,
                                           int Device) {
  if (Device != 0)
    return onDevice(Device);
  const auto Found =
      std::ranges::find(properties(), Attribute, &Property::Attribute);
  if (Attribute < 0)
    return done(Status::InvalidValue);
  if (Found == properties().end())
    stopAtMissing("hipDeviceGetAttribute of attribute " +
                  std::to_string(Attribute));
  return answer(Value, Found->Value);
}

HIPIFY_EXPORT Status hipDeviceGetName(char *Name, int Bytes, int Device) {
  if (!Name || Bytes <= 0)
    return done(Status::InvalidValue);
  std::snprintf(Name, Bytes, "%s", deviceName().c_str());
  return onDevice(Device);
}

HIPIFY_EXPORT Status hipDeviceComputeCapability(int *Major, int *Minor,
                                                int Device) {
  if (Device != 0)
    return onDevice(Device);
  answer(Major, gpu().Major);
  return answer(Major ? Minor : nullptr, gpu().Minor);
}

HIPIFY_EXPORT Status hipDeviceTotalMem(size_t *Bytes, int Device) {
  return Device == 0 ? answer(Bytes, resources().MemoryBytes)
                     : onDevice(Device);
}

HIPIFY_EXPORT Status hipInit(unsigned Flags) {
  return done(Flags == 0 ? Status::Success : Status::InvalidValue);
}

HIPIFY_EXPORT Status hipGetDeviceCount(int *Count) { return answer(Count, 1); }
HIPIFY_EXPORT Status hipGetDevice(int *Device) { return answer(Device, 0); }
HIPIFY_EXPORT Status hipSetDevice(int Device) { return onDevice(Device); }
HIPIFY_EXPORT Status hipChooseDeviceR0600(int *Device) {
  return answer(Device, 0);
}

HIPIFY_EXPORT Status hipDeviceGet(int *Device, int Ordinal) {
  return Ordinal == 0 ? answer(Device, 0) : onDevice(Ordinal);
}

HIPIFY_EXPORT Status hipDeviceCanAccessPeer(int *Can, int Device, int Peer) {
  return (Device | Peer) == 0 ? answer(Can, 0) : onDevice(Device | Peer);
}

HIPIFY_EXPORT Status hipDeviceEnablePeerAccess() {
  return done(Status::InvalidDevice);
}

HIPIFY_EXPORT Status hipRuntimeGetVersion(int *Version) {
  return answer(Version, gpu().HipVersion);
}

HIPIFY_EXPORT Status hipDriverGetVersion(int *Version) {
  return answer(Version, gpu().HipVersion);
}

HIPIFY_EXPORT Status hipSetDeviceFlags(unsigned Flags) {
  forever<Settings>().Flags = Flags;
  return done();
}

HIPIFY_EXPORT Status hipGetDeviceFlags(unsigned *Flags) {
  return answer(Flags, forever<Settings>().Flags.load());
}

/// HIP has no limit for printf's buffer.
static std::atomic<size_t> *limit(int Which) {
  auto &All = forever<Settings>();
  return Which == 0 ? &All.StackBytes : Which == 2 ? &All.HeapBytes : nullptr;
}

HIPIFY_EXPORT Status hipDeviceSetLimit(int Which, size_t Value) {
  if (!limit(Which))
    return done(Status::UnsupportedLimit);
  *limit(Which) = Value;
  return done();
}

HIPIFY_EXPORT Status hipDeviceGetLimit(size_t *Value, int Which) {
  return limit(Which) ? answer(Value, limit(Which)->load())
                      : done(Status::UnsupportedLimit);
}

// AMD GPUs cannot configure their caches or banks, so HIP ignores these too.
HIPIFY_EXPORT Status hipDeviceSetCacheConfig() { return done(); }
HIPIFY_EXPORT Status hipDeviceSetSharedMemConfig() { return done(); }
HIPIFY_EXPORT Status hipDeviceGetCacheConfig(int *Config) {
  return answer(Config, 0);
}
HIPIFY_EXPORT Status hipDeviceGetSharedMemConfig(int *Config) {
  return answer(Config, 1);
}

// HIP has withdrawn these, and refuses them.
HIPIFY_EXPORT Status hipProfilerStart() { return done(Status::NotSupported); }
HIPIFY_EXPORT Status hipProfilerStop() { return done(Status::NotSupported); }

// It has never had these.
#define REFUSED(Name)                                                          \
  HIPIFY_EXPORT Status Name() { return done(Status::NotSupported); }
REFUSED(hipCtxSynchronize)
REFUSED(hipCtxGetApiVersion)
REFUSED(hipCtxGetFlags)
REFUSED(hipCtxGetCacheConfig)
REFUSED(hipCtxSetCacheConfig)
REFUSED(hipCtxSetSharedMemConfig)

// Without a profiler, roctx only counts ranges.
static thread_local int RangeDepth = 0;
HIPIFY_EXPORT void roctxMarkA() {}
HIPIFY_EXPORT int roctxRangePushA() { return RangeDepth++; }
HIPIFY_EXPORT int roctxRangePop() { return RangeDepth > 0 ? --RangeDepth : -1; }
HIPIFY_EXPORT void roctxRangeStop() {}
HIPIFY_EXPORT uint64_t roctxRangeStartA() {
  static std::atomic<uint64_t> Started = 0;
  return ++Started;
}

} // namespace hipify::cpu
