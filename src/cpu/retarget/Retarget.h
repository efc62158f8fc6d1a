// Turns a module of AMD device code into an object for this machine.

#ifndef HIPIFY_CPU_RETARGET_RETARGET_H
#define HIPIFY_CPU_RETARGET_RETARGET_H

#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace llvm {
class Module;
} // namespace llvm

namespace hipify::cpu {

struct RetargetOptions {
  std::string Gpu;
  /// See Module in Abi.h.
  std::string Id;
  uint64_t HipVersion = 0;
  /// The level at which the GPU's code is optimised: `0` to `3`, `s` or `z`.
  std::string Level = "3";
  /// Other sources may use the functions and variables, as with -fgpu-rdc.
  bool Relocatable = false;
  bool KeepDebugInfo = false;
  bool CheckAddresses = false;
  bool CheckRaces = false;
  /// Parts of the paths of libraries' headers. Reports name no line of these.
  std::vector<std::string> Libraries;
  /// The only passes to run, as `opt -passes=` takes them, or else empty.
  std::string Passes;
  /// Write LLVM's assembly, not an object.
  bool EmitIr = false;
};

/// \p M is what Clang's front end gave, with the device libraries linked in and
/// no pass run. It is changed.
llvm::Error retarget(llvm::Module &M, const RetargetOptions &Options,
                     llvm::StringRef Output);

} // namespace hipify::cpu

#endif
