#ifndef HIPIFY_REPORT_STATISTICS_H
#define HIPIFY_REPORT_STATISTICS_H

#include "report/Report.h"
#include "llvm/Support/raw_ostream.h"

namespace hipify {

/// Starts a row of a table with \p Count.
llvm::raw_ostream &printCount(llvm::raw_ostream &Out, size_t Count);

/// For each file and for all, the changes by grade and the renames by name.
void printStatistics(llvm::raw_ostream &Out, const Report &Run);

/// The same figures, in the columns `file,kind,name,count`.
void printStatisticsCsv(llvm::raw_ostream &Out, const Report &Run);

} // namespace hipify

#endif
