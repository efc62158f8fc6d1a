#ifndef HIPIFY_REPORT_STATISTICS_H
#define HIPIFY_REPORT_STATISTICS_H

#include "report/Report.h"
#include "llvm/Support/raw_ostream.h"
#include <set>

namespace hipify {

struct ManualCause {
  llvm::StringRef Rule, Subject;
  unsigned Places = 0;
  /// Elements of Report::Files, and so in their order.
  std::set<const FileReport *> Files;
};

/// Those that hold up the most files come first.
std::vector<ManualCause> manualCauses(const Report &Run);

/// For each file and for all, the changes by grade and the renames by name.
void printStatistics(llvm::raw_ostream &Out, const Report &Run);

/// The same figures, in the columns `file,kind,name,count`.
void printStatisticsCsv(llvm::raw_ostream &Out, const Report &Run);

/// What a port would cost: the files that are ready, and manual work by cause.
void printEstimate(llvm::raw_ostream &Out, const Report &Run);

} // namespace hipify

#endif
