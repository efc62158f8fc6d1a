#ifndef HIPIFY_PROJECT_BATCH_H
#define HIPIFY_PROJECT_BATCH_H

#include "database/Target.h"
#include "project/inputs/CompileFlags.h"
#include "project/output/Delivery.h"
#include "verify/Verify.h"

namespace hipify {

/// The rule of the finding that stands in for a failed analysis.
inline constexpr llvm::StringLiteral AnalysisFailedRule = "analysis-failed";

/// What `--verify` compiles for.
struct Verification {
  Rocm Against;
  std::vector<std::string> Architectures;
};

struct BatchOptions {
  Action Effect = Action::Print;
  bool Backups = true;
  Target For;
  /// The batch sets SupportPrefix and RenamedFile.
  PortOptions Porting;
  std::vector<std::string> SilencedRules;
  std::optional<Verification> Verify;
  /// Tells the database from others. Without it, nothing is cached.
  std::optional<std::string> DatabaseId;
  /// 0 stands for all cores.
  unsigned Threads = 0;
  /// Called by one thread at a time, as files are finished.
  std::function<void(size_t Done, size_t Total)> Progress;
};

struct BatchResult {
  Report Summary;
  /// For standard output.
  std::string Printed;
  /// Whether Printed holds ports that include support headers.
  bool PrintedNeedsSupport = false;
  /// What each port and support header is to hold.
  std::vector<std::pair<std::string, Digest>> Contents;
  /// For each job, the other files that were read for it.
  std::vector<std::vector<std::string>> Dependencies;
  /// Every path that was read, or looked for in vain.
  std::vector<std::string> Consulted;
};

/// Ports the sources of \p Planned, and delivers all its outputs. A fault in
/// one file does not stop the others.
BatchResult runBatch(const Plan &Planned, const ProjectFlags &Flags,
                     const Database &Db, const BatchOptions &Options);

} // namespace hipify

#endif
