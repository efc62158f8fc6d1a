// Joins each source's device code to the host's handles for it.

#include "cpu/runtime/DeviceMemory.h"
#include "cpu/runtime/Queues.h"
#include "cpu/runtime/instructions/Instructions.h"
#include <cstdlib>
#include <cstring>
#include <cxxabi.h>
#include <mutex>
#include <span>
#include <unordered_map>

namespace hipify::cpu {
namespace {

struct Program {
  std::mutex Lock;
  Gpu Device;
  bool HasCode = false;
  std::unordered_map<std::string, const Module *> Modules;
  std::unordered_map<const void *, const Kernel *> Kernels;
  std::unordered_map<const void *, const Variable *> Variables;
  uint32_t NextShared = FunctionSharedStart;
};

/// What Clang passes to __hipRegisterFatBinary.
struct BinaryWrapper {
  uint32_t Magic, Version;
  const char *Binary;
};

} // namespace

const Gpu &gpu() { return forever<Program>().Device; }

template <class Map> static auto lookUp(const Map &Known, const void *Handle) {
  const std::scoped_lock Held(forever<Program>().Lock);
  const auto Found = Known.find(Handle);
  return Found == Known.end() ? nullptr : Found->second;
}

const Kernel *findKernel(const void *Handle) {
  return lookUp(forever<Program>().Kernels, Handle);
}

const Variable *findVariable(const void *Handle) {
  return lookUp(forever<Program>().Variables, Handle);
}

std::string readableName(const Kernel &Code) {
  const std::unique_ptr<char, void (*)(void *)> Readable(
      abi::__cxa_demangle(Code.Name, nullptr, nullptr, nullptr), std::free);
  return Readable && Code.Name[0] == '_' ? Readable.get() : Code.Name;
}

template <class T>
static const T *named(const T *First, uint64_t Count, std::string_view Name) {
  for (const T &Item : std::span(First, Count))
    if (Item.Name == Name)
      return &Item;
  return nullptr;
}

static Gpu gpuOf(const Module &Code) {
  const std::string Name = Code.Gpu;
  const unsigned Number = std::stoul(Name.substr(3, Name.size() - 4));
  return {Name,
          Number / 10,
          Number % 10,
          static_cast<unsigned>(Code.WaveSize),
          sharedLimit(Name == "gfx950"),
          Code.HipVersion};
}

// The ABI fixes these names.
// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier)

HIPIFY_EXPORT void hipifyCpuRegister(const Module *Code) {
  if (Code->Version != AbiVersion)
    stop("an object was built by another release of hipify-nvcc; build it "
         "again");
  auto &All = forever<Program>();
  const std::scoped_lock Held(All.Lock);
  if (!All.HasCode)
    All.Device = gpuOf(*Code);
  All.HasCode = true;
  if (All.Device.Name != Code->Gpu || All.Device.WaveSize != Code->WaveSize)
    stop("the program has code for both " + All.Device.Name + " and " +
         Code->Gpu + "; build all of it for one GPU");
  All.Modules[Code->Id] = Code;
  for (const FunctionShared &Shared :
       std::span(Code->Shared, Code->SharedCount)) {
    if (*Shared.Start != 0)
      continue;
    *Shared.Start = All.NextShared;
    All.NextShared += (Shared.Bytes + 1023) / 1024 * 1024;
  }
  for (const Variable &Each : std::span(Code->Variables, Code->VariableCount))
    admitMemory(
        {static_cast<char *>(Each.Address), Each.Bytes, MemoryKind::Device});
  for (RuntimeCall &Call : std::span(Code->Calls, Code->CallCount))
    bindInstruction(Call);
}

HIPIFY_EXPORT const Module *
__hipRegisterFatBinary(const BinaryWrapper *Wrapper) {
  auto &All = forever<Program>();
  const std::scoped_lock Held(All.Lock);
  const auto Found = All.Modules.find(Wrapper->Binary);
  if (Found == All.Modules.end())
    stop("an object was built for a GPU; build every source with --on-cpu");
  return Found->second;
}

HIPIFY_EXPORT void __hipUnregisterFatBinary(const Module *Code) {
  // A library that is unloaded takes its kernels with it.
  waitForAllWork();
  auto &All = forever<Program>();
  const std::scoped_lock Held(All.Lock);
  All.Modules.erase(Code->Id);
}

HIPIFY_EXPORT void __hipRegisterFunction(const Module *Code, const void *Handle,
                                         const char *Name) {
  auto &All = forever<Program>();
  const std::scoped_lock Held(All.Lock);
  if (const Kernel *Found = named(Code->Kernels, Code->KernelCount, Name))
    All.Kernels[Handle] = Found;
}

HIPIFY_EXPORT void __hipRegisterVar(const Module *Code, const void *Handle,
                                    const char *Name) {
  auto &All = forever<Program>();
  const std::scoped_lock Held(All.Lock);
  if (const Variable *Found = named(Code->Variables, Code->VariableCount, Name))
    All.Variables[Handle] = Found;
}

/// Both sides reach a managed variable through a pointer of their own.
HIPIFY_EXPORT void __hipRegisterManagedVar(const Module *Code, void **Pointer,
                                           void *Storage, const char *Name,
                                           size_t Bytes) {
  auto &All = forever<Program>();
  const std::scoped_lock Held(All.Lock);
  *Pointer = Storage;
  admitMemory({static_cast<char *>(Storage), Bytes, MemoryKind::Managed});
  All.Variables[Storage] = new Variable{Name, Storage, Bytes};
  if (const Variable *Found = named(Code->Variables, Code->VariableCount, Name))
    *static_cast<void **>(Found->Address) = Storage;
}

// Textures stop the program where they are bound or read, not as it starts.
HIPIFY_EXPORT void __hipRegisterTexture() {}
HIPIFY_EXPORT void __hipRegisterSurface() {}

// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)

} // namespace hipify::cpu
