#ifndef HIPIFY_DRIVER_JOBS_JOBS_H
#define HIPIFY_DRIVER_JOBS_JOBS_H

#include "driver/Toolchain.h"

namespace hipify {

enum class InputLanguage : uint8_t {
  Cuda, ///< Ported, and compiled by Clang.
  Hip,  ///< Compiled by Clang as it is.
  C,    ///< These two go to the host compiler, with the toolkit's headers.
  Cxx,
  Other, ///< For the linker.
};

InputLanguage languageOf(llvm::StringRef Input, const NvccLine &Line);

/// What the jobs of one command line have in common.
struct Invocation {
  const NvccLine &Line;
  const Database &Db;
  Toolchain Tools;
  /// The toolkit's folder, and one for the files between the jobs.
  std::string Toolkit, Scratch;
};

enum class JobKind : uint8_t {
  /// Clang on a CUDA or HIP source. The command ends in `-c SOURCE -o OBJECT`.
  Compile,
  /// Clang on such a source, for anything but an object.
  Translate,
  HostCompile,
  /// The command lacks its inputs and its output; see linkDeviceCode.
  DeviceLink,
  Link,
  Archive,
  Run,
};

struct BuildJob {
  JobKind Kind = JobKind::Compile;
  std::vector<std::string> Command;
  std::vector<std::string> Inputs;
  /// Empty for standard output.
  std::string Output;
};

/// For each source, further options, such as make Clang read its port.
using PortArguments = std::map<std::string, std::vector<std::string>>;

/// To be called each time that Clang has run on a port, with whether it
/// succeeded. Returns true if it has changed the port, which must then be
/// compiled again with the same arguments. No other thread may be running.
using PortReviser = std::function<llvm::Expected<bool>(bool Compiled)>;

/// The jobs in the order in which they run.
llvm::Expected<std::vector<BuildJob>> planJobs(const Invocation &Call,
                                               const PortArguments &Ports);

/// A program has failed, and has said why.
struct FailedCommand : llvm::ErrorInfo<FailedCommand> {
  static inline char ID;
  int Status;

  explicit FailedCommand(int Status) : Status(Status) {}
  void log(llvm::raw_ostream &Out) const override {
    Out << "exit status " << Status;
  }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }
};

/// Prints \p Command on standard error, as `nvcc -v` does.
void printCommand(llvm::ArrayRef<std::string> Command);

/// With a \p Capture file, the program's output goes there and its messages
/// are dropped. With a \p Messages file, its messages go there.
llvm::Error runCommand(llvm::ArrayRef<std::string> Command, bool Verbose,
                       llvm::StringRef Capture = "",
                       llvm::StringRef Messages = "");

/// Stops at the first that fails. Under `--dryrun`, only prints them.
/// \p Revisers are by source.
llvm::Error runJobs(llvm::ArrayRef<BuildJob> Jobs, const Invocation &Call,
                    const std::map<std::string, PortReviser> &Revisers);

} // namespace hipify

#endif
