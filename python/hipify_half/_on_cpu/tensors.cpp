// PyTorch's operators for "cuda" tensors whose memory is the host's. Each is
// run by its kernel for the CPU. An extension's operators get no such help, so
// only their own CUDA kernels can pass their tests.

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/EmptyTensor.h>
#include <ATen/detail/CUDAHooksInterface.h>
#include <ATen/native/CPUFallback.h>
#include <ATen/ops/_log_softmax.h>
#include <ATen/ops/_softmax.h>
#include <c10/core/CPUAllocator.h>

namespace at {
namespace {

struct CUDAHooks final : CUDAHooksInterface {
  explicit CUDAHooks(CUDAHooksArgs) {}
  void init() const override {}
  bool isBuilt() const override { return true; }
  bool isAvailable() const override { return true; }
  bool hasCUDA() const override { return true; }
  bool hasPrimaryContext(DeviceIndex) const override { return true; }
  int getNumGPUs() const override { return 1; }
  DeviceIndex deviceCount() const override { return 1; }
  DeviceIndex current_device() const override { return 0; }
  DeviceIndex getCurrentDevice() const override { return 0; }
  void deviceSynchronize(DeviceIndex) const override {}
  Device getDeviceFromPtr(void *) const override { return {kCUDA, 0}; }
  Allocator *getCUDADeviceAllocator() const override {
    return c10::GetAllocator(kCUDA);
  }
  Allocator *getPinnedMemoryAllocator() const override {
    return c10::GetCPUAllocator();
  }
  const Generator &getDefaultGenerator(DeviceIndex) const override {
    return detail::getDefaultCPUGenerator();
  }
  Generator getNewGenerator(DeviceIndex) const override {
    return detail::createCPUGenerator();
  }
};

REGISTER_CUDA_HOOKS(CUDAHooks)

constexpr DispatchKeySet OnDevice(DispatchKey::CUDA);

Tensor makeEmpty(IntArrayRef Sizes, std::optional<ScalarType> Type,
                 std::optional<Layout>, std::optional<Device> Place,
                 std::optional<bool>, std::optional<MemoryFormat> Format) {
  const OptionalDeviceGuard Guard(Place);
  return detail::empty_generic(Sizes, c10::GetAllocator(kCUDA), OnDevice,
                               dtype_or_default(Type), Format);
}

Tensor makeStrided(IntArrayRef Sizes, IntArrayRef Strides,
                   std::optional<ScalarType> Type, std::optional<Layout>,
                   std::optional<Device> Place, std::optional<bool>) {
  const OptionalDeviceGuard Guard(Place);
  return detail::empty_strided_generic(Sizes, Strides, c10::GetAllocator(kCUDA),
                                       OnDevice, dtype_or_default(Type));
}

/// The same elements, as a tensor of the CPU's that does not own them.
Tensor onHost(const Tensor &Whole) {
  if (!Whole.is_cuda())
    return Whole;
  const Storage &Bytes = Whole.storage();
  Tensor Alias = detail::make_tensor<TensorImpl>(
      Storage({}, Bytes.nbytes(), DataPtr(Bytes.mutable_data(), kCPU)),
      DispatchKeySet(DispatchKey::CPU), Whole.dtype());
  Alias.unsafeGetTensorImpl()->set_sizes_and_strides(
      Whole.sizes(), Whole.strides(), Whole.storage_offset());
  Alias._set_conj(Whole.is_conj());
  Alias._set_neg(Whole.is_neg());
  return Alias;
}

Tensor &copy(Tensor &To, const Tensor &From, bool) {
  onHost(To).copy_(onHost(From));
  return To;
}

Tensor copyAndResize(const Tensor &From, const Tensor &To) {
  return To.resize_(From.sizes()).copy_(From);
}

/// On a GPU these convert in their kernel, which the CPU's cannot.
template <Tensor (*Kernel)(const Tensor &, int64_t, bool)>
Tensor convertFirst(const Tensor &Input, int64_t Axis,
                    std::optional<ScalarType> Type) {
  return Kernel(Type ? Input.to(*Type) : Input, Axis, /*half_to_float=*/false);
}

/// CUDA lets only a tensor of no dimensions, or of indices, be the host's.
void refuseHostTensors(const c10::OperatorHandle &Operator,
                       const torch::jit::Stack &Values) {
  const auto &Parameters = Operator.schema().arguments();
  for (size_t At = 0; At < Parameters.size(); ++At) {
    const IValue &Value = torch::jit::peek(Values, At, Parameters.size());
    TORCH_CHECK(!Value.isTensor() || !Value.toTensor().defined() ||
                    !Value.toTensor().is_cpu() || Value.toTensor().dim() == 0 ||
                    !Value.toTensor().is_floating_point(),
                "Expected all tensors to be on the same device, but '",
                Parameters[At].name(), "' of ", Operator.schema().name(),
                " is on the CPU");
  }
}

void runOnCopies(const c10::OperatorHandle &Operator,
                 torch::jit::Stack *Values) {
  refuseHostTensors(Operator, *Values);
  native::cpu_fallback(Operator, Values);
}

void runAsIs(const c10::OperatorHandle &Operator, torch::jit::Stack *Values) {
  Operator.redispatchBoxed(DispatchKeySet(DispatchKey::CPU), Values);
}

/// Such a kernel reads no element, and so serves any device.
bool concernsShapeAlone(const c10::FunctionSchema &Schema) {
  for (const c10::Argument &Result : Schema.returns())
    if (Result.alias_info() && !Result.alias_info()->isWrite())
      return true;
  return Schema.name() == "aten::set_" || Schema.name() == "aten::resize_" ||
         Schema.name() == "aten::is_set_to";
}

void addCpuKernels(torch::Library &Kernels) {
  c10::Dispatcher &All = c10::Dispatcher::singleton();
  for (const c10::OperatorName &Name : All.getAllOpNames()) {
    const auto Operator = All.findSchema(Name);
    // These two would choose among kernels that only a GPU has.
    const bool IsConvolution = (Name.name == "aten::convolution" ||
                                Name.name == "aten::convolution_backward") &&
                               Name.overload_name.empty();
    if (!Operator || Name.getNamespace() != "aten" ||
        Operator->hasKernelForDispatchKey(DispatchKey::CUDA) ||
        !(IsConvolution || Operator->hasKernelForDispatchKey(DispatchKey::CPU)))
      continue;
    Kernels.impl(
        toString(Name).c_str(),
        concernsShapeAlone(Operator->schema())
            ? torch::CppFunction::makeFromBoxedFunction<runAsIs>()
            : torch::CppFunction::makeFromBoxedFunction<runOnCopies>());
  }
}

void addSoftmax(torch::Library &Kernels) {
  Kernels.impl("softmax.int", convertFirst<_softmax>);
  Kernels.impl("log_softmax.int", convertFirst<_log_softmax>);
}

TORCH_LIBRARY_IMPL(aten, CUDA, Kernels) {
  Kernels.impl("empty.memory_format", makeEmpty);
  Kernels.impl("empty_strided", makeStrided);
  Kernels.impl("copy_", copy);
  Kernels.impl("_copy_from_and_resize", copyAndResize);
  Kernels.impl("record_stream", [](Tensor &, Stream) {});
  addSoftmax(Kernels);
  addCpuKernels(Kernels);
}

TORCH_LIBRARY_IMPL(aten, AutogradCUDA, Kernels) { addSoftmax(Kernels); }

} // namespace
} // namespace at
