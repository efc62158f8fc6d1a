// The first three phases of a run. They write nothing.
//
//   SourceIndex::build --> portFiles --> analyse --> (Delivery)

#ifndef HIPIFY_PROJECT_PHASES_H
#define HIPIFY_PROJECT_PHASES_H

#include "analysis/Doubts.h"
#include "index/SourceIndex.h"
#include "project/settings/Silence.h"
#include "report/Report.h"
#include "rewrite/Port.h"

namespace hipify {

/// For a file with settings of its own.
struct LocalOptions {
  PortOptions Porting;
  std::vector<std::string> SilencedRules;
};

struct PortSettings {
  Target For;
  PortOptions Porting;
  std::vector<std::string> SilencedRules;
  /// By absolute path; these replace the two above.
  std::map<std::string, LocalOptions> ByFile;
  /// 0 stands for all cores.
  unsigned Threads = 0;
  /// Called by one thread at a time, as files are finished.
  std::function<void(llvm::StringRef Phase, size_t Done, size_t Total)>
      Progress;
};

/// For people: why the source \p Path is parsed, and with which errors.
std::string explainAnalysis(const SourceIndex &Index,
                            const PortSettings &Settings, llvm::StringRef Path);

struct PortedFile {
  /// Absolute.
  std::string Path;
  /// Why the file could not be ported; then the rest is empty.
  std::string Fault;
  /// Belongs to the snapshot.
  llvm::StringRef Source;
  /// Nothing if it equals the source.
  std::optional<std::string> Changed;
  /// For each line of Changed, the line of the source that it comes from.
  std::vector<unsigned> SourceLines;
  Doubts Doubted;
  /// The support headers that the port includes, such as `warp.h`.
  std::set<std::string> SupportHeaders;
  FragmentNeeds LeftToIncluders;
  /// Its findings, less those silenced, and its counts; under Path.
  FileReport Summary;
  Silence Silenced;
  /// All project files that were read for it, and those that it includes
  /// itself.
  std::vector<std::string> Dependencies, Includes;

  llvm::StringRef text() const { return Changed ? *Changed : Source; }
};

/// Has Clang settle the doubts about \p Ports, and adds what it finds to them.
/// No other thread may be running.
void analyse(llvm::MutableArrayRef<PortedFile> Ports, const SourceIndex &Index,
             const PortSettings &Settings);

/// Ports each of \p Paths, in that order, and then calls analyse. \p Adjust may
/// change the options for the file of some number.
std::vector<PortedFile>
portFiles(llvm::ArrayRef<std::string> Paths, const SourceIndex &Index,
          const PortSettings &Settings,
          llvm::function_ref<void(size_t, PortOptions &)> Adjust = {});

/// The project files that \p Sources include, directly or not, sorted.
std::vector<std::string> includedHeaders(llvm::ArrayRef<std::string> Sources,
                                         Snapshot &Files,
                                         const ProjectFlags &Flags,
                                         const PortSettings &Settings);

/// All three phases, for \p Sources and then the project headers that they
/// include. \p Files is a new snapshot, to which the result refers.
std::vector<PortedFile> portWithHeaders(llvm::ArrayRef<std::string> Sources,
                                        Snapshot &Files,
                                        const ProjectFlags &Flags,
                                        const PortSettings &Settings);

} // namespace hipify

#endif
