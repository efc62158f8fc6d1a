// The last phase: ports become files, a patch or printed text.

#ifndef HIPIFY_PROJECT_OUTPUT_DELIVERY_H
#define HIPIFY_PROJECT_OUTPUT_DELIVERY_H

#include "project/Phases.h"
#include "project/output/Plan.h"

namespace hipify {

/// What a run does with its outputs.
enum class Action : uint8_t {
  Write,
  Print, ///< Prints the ports.
  Diff,  ///< Prints a patch from the sources to the ports.
  Check, ///< Tells which outputs a run would write.
  Discard,
};

struct DeliveryOptions {
  Action Effect = Action::Print;
  /// Whether a source that is overwritten is kept as `NAME.prehip`.
  bool Backups = true;
  /// Whether hand edits are overwritten, and whether the outputs of deleted
  /// sources are removed.
  bool Force = false, Prune = false;
  /// Whether an output that was named itself is made anew each time, as by
  /// hipify-perl, whose callers go on to edit it with a script.
  bool Regenerates = false;
  /// Whether a patch is for reading, and so only names its support headers.
  bool Abridged = false;
  /// The lists, mappings and settings that the run read. Like its sources,
  /// they are never written to.
  std::vector<std::string> OtherInputs;

  bool hasFiles() const {
    return Effect == Action::Write || Effect == Action::Check;
  }
};

/// The result of writing or printing some outputs.
struct Receipt {
  /// For standard output.
  std::string Printed;
  /// Whether Printed holds ports that include support headers.
  bool PrintedNeedsSupport = false;
  std::vector<Fault> Faults;
  /// The outputs that hand edits keep from being current.
  std::vector<Fault> Conflicts;
  std::vector<std::string> Stale, Notes;
  /// The outputs of unknown origin that were backed up.
  std::vector<std::string> BackedUp;
  /// Whether nothing was written, because a source changed after it was read.
  bool IsOutdated = false;

  void append(const Receipt &More);
};

/// One text, and where it goes.
struct Output {
  /// Absolute.
  std::string Path;
  llvm::StringRef Text;
  /// A support header has neither, and a copy has no port and no text.
  const Job *Placed = nullptr;
  const PortedFile *Port = nullptr;
};

/// Carries out an Action. \p Ports has one entry for each source of \p Planned,
/// and \p BuildPorts for each build file.
Receipt deliver(const Plan &Planned, Snapshot &Files,
                llvm::ArrayRef<PortedFile> Ports,
                llvm::ArrayRef<PortedFile> BuildPorts,
                const DeliveryOptions &Options, unsigned Threads);

/// For Action::Write and Action::Check. An output that is up to date is not
/// touched. Also mirrors whatever is not ported.
Receipt writeOutputs(const Plan &Planned, const Snapshot &Files,
                     llvm::ArrayRef<Output> Outputs,
                     const DeliveryOptions &Options, unsigned Threads);

/// For Action::Diff.
Receipt patchOf(const Plan &Planned, llvm::ArrayRef<Output> Outputs,
                bool Abridged);

} // namespace hipify

#endif
