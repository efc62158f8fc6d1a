#ifndef HIPIFY_PROJECT_BATCH_H
#define HIPIFY_PROJECT_BATCH_H

#include "project/Phases.h"
#include "project/output/Delivery.h"
#include "verify/Verify.h"

namespace hipify {

/// The batch sets those of the porting options that depend on a port's place.
struct BatchOptions : PortSettings {
  DeliveryOptions Delivering;
  std::optional<Verification> Verify;
  /// Whether changed lines are laid out as `.clang-format` says.
  bool Format = false;
  /// What ported build files build for; if none, the GPUs that they find.
  std::vector<std::string> BuildGpus;
};

struct BatchResult {
  Report Summary;
  Receipt Delivered;
  /// For each job, the other files that were read for it.
  std::vector<std::vector<std::string>> Dependencies;
};

/// Reads the sources of \p Planned into \p Files.
void readSources(const Plan &Planned, Snapshot &Files, unsigned Threads);

/// Runs all four phases on \p Planned. A fault in one file does not stop the
/// others.
BatchResult runBatch(const Plan &Planned, Snapshot &Files,
                     const ProjectFlags &Flags, const BatchOptions &Options);

} // namespace hipify

#endif
