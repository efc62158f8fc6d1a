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
  /// Ports its one input within this process, and so has no command. The jobs
  /// that follow for that input read the port.
  Port,
};

struct BuildJob {
  JobKind Kind = JobKind::Compile;
  std::vector<std::string> Command;
  std::vector<std::string> Inputs;
  /// Empty for standard output.
  std::string Output;
};

/// What a job of the kind Port leaves for the compiles of its source.
struct SourcePort {
  /// The options that make Clang read the ports under their sources' names.
  std::vector<std::string> Arguments;
  /// To be called each time that Clang has run on the port, with whether it
  /// succeeded. Returns true if it has changed the port, which must then be
  /// compiled again with the same arguments. No other thread may be running.
  std::function<llvm::Expected<bool>(bool Compiled)> Revise;
};

/// Further options for the compiles of each source.
using SourceOptions = std::map<std::string, std::vector<std::string>>;

/// The jobs in the order in which they run.
llvm::Expected<std::vector<BuildJob>> planJobs(const Invocation &Call,
                                               const SourceOptions &Further);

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
/// \p Chosen are the settings that the database was loaded for.
llvm::Error runJobs(llvm::ArrayRef<BuildJob> Jobs, const Invocation &Call,
                    const Settings &Chosen);

} // namespace hipify

#endif
