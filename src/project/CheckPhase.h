// The phase that lets Clang decide what tokens cannot.

#ifndef HIPIFY_PROJECT_CHECKPHASE_H
#define HIPIFY_PROJECT_CHECKPHASE_H

#include "check/Compile.h"
#include "project/Phases.h"

namespace hipify {

/// A port that the compiler may come to read.
struct CheckedPort {
  PortedFile *File = nullptr;
  /// The source's absolute path, with the file name that the port has.
  std::string Path;
  bool IsFixable = true;
  /// What goes before `hipify_half/` in an include. Without it, no fix may need
  /// a support header.
  std::optional<std::string> SupportPrefix;
  /// Clang's command, if the port is to be compiled itself.
  std::vector<std::string> Command;
};

struct CheckOptions {
  std::vector<std::string> Gpus;
  /// See CompileRequest::IsForOneBuild. The manual findings in code that this
  /// build does not reach are then dropped.
  bool IsForOneBuild = false;
  /// Whether the errors that are left become findings of the rule `verify`.
  bool ReportsErrors = false;
  unsigned Threads = 1;
};

/// Whether \p Port has a finding that Clang is to settle.
bool hasDoubts(const PortedFile &Port);

struct CheckOutcome {
  /// What happened to each source on which Clang crashed or hung, by its path.
  std::map<std::string, std::string> Failures;
  bool LeavesErrors = false;
};

/// Compiles those of \p Ports that have a command, for the host and for the
/// GPUs. Fixes what Clang refuses and nvcc accepts, and settles the doubts. No
/// other thread may be running.
CheckOutcome checkPorts(llvm::ArrayRef<CheckedPort> Ports,
                        const CheckOptions &Options, const Database &Db);

} // namespace hipify

#endif
