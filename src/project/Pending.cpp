// Lets the command link until the analysis and the verifier are defined.
#include "analysis/Analysis.h"
#include "project/Verify.h"

using namespace llvm;

namespace hipify {

static Error absent() { return createStringError("not part of this build"); }

[[gnu::weak]] bool needsAnalysis(const Unit &) { return false; }
[[gnu::weak]] Expected<FactsByFile> analyze(const Unit &,
                                            std::chrono::seconds) {
  return absent();
}
[[gnu::weak]] Expected<Rocm> findRocm(StringRef) { return absent(); }
[[gnu::weak]] Error checkArchitecture(StringRef) { return absent(); }
[[gnu::weak]] Expected<std::map<std::string, std::vector<Finding>>>
verify(const std::string &, const PortedSources &, const BuildFlags &,
       const Rocm &, ArrayRef<std::string>) {
  return absent();
}

} // namespace hipify
