// The devices, streams and allocator of PyTorch's libc10_hip and libtorch_hip,
// for one GPU that the CPU stands in for. A stream's id is its handle.

#include <ATen/hip/HIPContextLight.h>
#include <c10/hip/impl/HIPGuardImpl.h>

namespace c10::cuda {

static hipError_t checkIndex(DeviceIndex Device) {
  return Device <= 0 ? hipSuccess : hipErrorInvalidDevice;
}

DeviceIndex device_count() noexcept { return 1; }
DeviceIndex device_count_ensure_non_zero() { return 1; }
DeviceIndex current_device() { return 0; }
bool hasPrimaryContext(DeviceIndex Device) { return Device == 0; }
hipError_t GetDeviceCount(int *Count) { return *Count = 1, hipSuccess; }
hipError_t GetDevice(DeviceIndex *Device) { return *Device = 0, hipSuccess; }
hipError_t SetDevice(DeviceIndex Device, bool) { return checkIndex(Device); }
hipError_t MaybeSetDevice(DeviceIndex Device) { return checkIndex(Device); }
void SetTargetDevice() {}
void set_device(DeviceIndex Device, bool) {
  C10_CUDA_CHECK(checkIndex(Device));
}
DeviceIndex ExchangeDevice(DeviceIndex Device) { return set_device(Device), 0; }
DeviceIndex MaybeExchangeDevice(DeviceIndex Device) {
  return ExchangeDevice(Device);
}
void device_synchronize() { C10_CUDA_CHECK(hipDeviceSynchronize()); }
void warn_or_error_on_sync() {}

CUDAErrorLogCapture::CUDAErrorLogCapture() noexcept = default;
std::string CUDAErrorLogCapture::get_error_log_suffix() noexcept { return ""; }
const char *get_cuda_check_suffix() noexcept { return ""; }

void c10_cuda_check_implementation(int32_t Status, const char *File,
                                   const char *Function, uint32_t Line, bool,
                                   CUDAErrorLogCapture *) {
  if (Status == hipSuccess)
    return;
  (void)hipGetLastError();
  throw AcceleratorError(
      {Function, File, Line}, Status,
      str("CUDA error: ", hipGetErrorString(static_cast<hipError_t>(Status))));
}

static thread_local hipStream_t CurrentStream = nullptr;

hipStream_t CUDAStream::stream() const {
  return reinterpret_cast<hipStream_t>(id());
}
bool CUDAStream::query() const {
  return hipStreamQuery(stream()) == hipSuccess;
}
void CUDAStream::synchronize() const {
  C10_CUDA_CHECK(hipStreamSynchronize(stream()));
}

CUDAStream getStreamFromExternal(hipStream_t Handle, DeviceIndex Device) {
  set_device(Device);
  return CUDAStream(
      Stream(Stream::UNSAFE, {kCUDA, 0}, reinterpret_cast<StreamId>(Handle)));
}
CUDAStream getDefaultCUDAStream(DeviceIndex Device) {
  return getStreamFromExternal(nullptr, Device);
}
CUDAStream getCurrentCUDAStream(DeviceIndex Device) {
  return getStreamFromExternal(CurrentStream, Device);
}
void setCurrentCUDAStream(CUDAStream Chosen) { CurrentStream = Chosen; }

/// Nobody gives a stream back, so the same few are handed out in turn.
CUDAStream getStreamFromPool(int, DeviceIndex Device) {
  static const auto Pool = [] {
    std::array<hipStream_t, 32> Streams{};
    for (hipStream_t &Each : Streams)
      C10_CUDA_CHECK(hipStreamCreateWithFlags(&Each, hipStreamNonBlocking));
    return Streams;
  }();
  static std::atomic<size_t> Next;
  return getStreamFromExternal(Pool[Next++ % Pool.size()], Device);
}
CUDAStream getStreamFromPool(bool, DeviceIndex Device) {
  return getStreamFromPool(0, Device);
}

namespace CUDACachingAllocator {
namespace {

#define UNSUPPORTED                                                            \
  override {                                                                   \
    TORCH_CHECK_NOT_IMPLEMENTED(false, "HIPIFY_HALF_ON_CPU lacks ", __func__); \
  }

/// It caches nothing, and all work is done when its call returns.
struct HostAllocator final : CUDAAllocator {
  /// Kernels count on the alignment that a GPU's allocations have.
  static constexpr size_t Alignment = 512;

  void *raw_alloc(size_t Size) override {
    void *Memory = nullptr;
    TORCH_CHECK_WITH(OutOfMemoryError,
                     Size == 0 || posix_memalign(&Memory, Alignment, Size) == 0,
                     "out of memory for ", Size, " bytes");
    return Memory;
  }
  void *raw_alloc_with_stream(size_t Size, hipStream_t) override {
    return raw_alloc(Size);
  }
  void raw_delete(void *Memory) override { free(Memory); }
  DeleterFnPtr raw_deleter() const override { return free; }
  DataPtr allocate(size_t Size) override {
    void *Memory = raw_alloc(Size);
    return {Memory, Memory, free, {kCUDA, 0}};
  }
  void copy_data(void *To, const void *From, size_t Size) const override {
    default_copy_data(To, From, Size);
  }
  std::string name() override { return "host"; }
  bool initialized() override { return true; }
  bool isEnabled() const override { return false; }
  void init(int) override {}
  void enable(bool) override {}
  void emptyCache(MempoolId_t) override {}
  void recordStream(const DataPtr &, CUDAStream) override {}
  void resetAccumulatedStats(DeviceIndex) override {}
  void resetPeakStats(DeviceIndex) override {}

  // clang-format off
  CachingDeviceAllocator::DeviceStats getDeviceStats(DeviceIndex) UNSUPPORTED
  double getMemoryFraction(DeviceIndex) UNSUPPORTED
  void setMemoryFraction(double, DeviceIndex) UNSUPPORTED
  std::vector<StreamSegmentSize> getExpandableSegmentSizes(DeviceIndex) UNSUPPORTED
  void cacheInfo(DeviceIndex, size_t *) UNSUPPORTED
  void *getBaseAllocation(void *, size_t *) UNSUPPORTED
  SnapshotInfo snapshot(MempoolId_t, bool) UNSUPPORTED
  void beginAllocateToPool(DeviceIndex, MempoolId_t, std::function<bool(hipStream_t)>) UNSUPPORTED
  void endAllocateToPool(DeviceIndex, MempoolId_t) UNSUPPORTED
  void releasePool(DeviceIndex, MempoolId_t) UNSUPPORTED
  ShareableHandle shareIpcHandle(void *) UNSUPPORTED
  std::shared_ptr<void> getIpcDevPtr(std::string) UNSUPPORTED
  void recordHistory(bool, CreateContextFn, size_t, RecordContext, bool, const std::vector<std::string> &) UNSUPPORTED
  void attachOutOfMemoryObserver(OutOfMemoryObserver) UNSUPPORTED
  void attachOomRejectionObserver(OomRejectionObserver) UNSUPPORTED
  void attachAllocatorTraceTracker(AllocatorTraceTracker) UNSUPPORTED
  void enablePeerAccess(DeviceIndex, DeviceIndex) UNSUPPORTED
  hipError_t memcpyAsync(void *, int, const void *, int, size_t, hipStream_t, bool) UNSUPPORTED
  std::shared_ptr<AllocatorState> getCheckpointState(DeviceIndex, MempoolId_t) UNSUPPORTED
  CheckpointDelta setCheckpointPoolState(DeviceIndex, std::shared_ptr<AllocatorState>) UNSUPPORTED
  // clang-format on
};

} // namespace

// Tensors may outlive this library's statics.
std::atomic<CUDAAllocator *> allocator = new HostAllocator;
static const AllocatorRegisterer<kCUDA> RegisteredAllocator(allocator);

} // namespace CUDACachingAllocator

C10_REGISTER_GUARD_IMPL(CUDA, impl::CUDAGuardImpl)

} // namespace c10::cuda

namespace at::cuda {

hipDeviceProp_t *getDeviceProperties(c10::DeviceIndex Device) {
  c10::cuda::set_device(Device);
  static hipDeviceProp_t Properties = [] {
    hipDeviceProp_t Asked;
    C10_CUDA_CHECK(hipGetDeviceProperties(&Asked, 0));
    return Asked;
  }();
  return &Properties;
}
hipDeviceProp_t *getCurrentDeviceProperties() { return getDeviceProperties(0); }
int warp_size() { return getCurrentDeviceProperties()->warpSize; }
c10::Allocator *getCUDADeviceAllocator() {
  return c10::cuda::CUDACachingAllocator::get();
}

hipblasHandle_t getCurrentCUDABlasHandle(bool) {
  static thread_local hipblasHandle_t Handle = nullptr;
  TORCH_CHECK(Handle || hipblasCreate(&Handle) == HIPBLAS_STATUS_SUCCESS);
  TORCH_CHECK(hipblasSetStream(Handle, c10::cuda::getCurrentCUDAStream()) ==
              HIPBLAS_STATUS_SUCCESS);
  return Handle;
}

hipblasLtHandle_t getCurrentCUDABlasLtHandle() {
  static thread_local hipblasLtHandle_t Handle = nullptr;
  TORCH_CHECK(Handle || hipblasLtCreate(&Handle) == HIPBLAS_STATUS_SUCCESS);
  return Handle;
}

namespace blas {
const char *_cublasGetErrorEnum(hipblasStatus_t Status) {
  static thread_local std::string Text;
  return (Text = c10::str("hipBLAS status ", static_cast<int>(Status))).c_str();
}
} // namespace blas
} // namespace at::cuda

extern "C" int hipify_half_processor_count() {
  return at::cuda::getCurrentDeviceProperties()->multiProcessorCount;
}
