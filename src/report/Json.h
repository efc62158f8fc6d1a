#ifndef HIPIFY_REPORT_JSON_H
#define HIPIFY_REPORT_JSON_H

#include "report/Report.h"
#include "llvm/Support/raw_ostream.h"

namespace hipify {

/// The whole report, with the fields that `docs/command-line.md` lists.
void printJson(llvm::raw_ostream &Out, const Report &Run);

/// The findings and faults as a SARIF 2.1.0 log.
void printSarif(llvm::raw_ostream &Out, const Report &Run);

} // namespace hipify

#endif
