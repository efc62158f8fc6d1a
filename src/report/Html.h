#ifndef HIPIFY_REPORT_HTML_H
#define HIPIFY_REPORT_HTML_H

#include "report/Report.h"
#include "llvm/Support/raw_ostream.h"

namespace hipify {

/// One page that needs no other file: the work by cause, and by file.
void printHtml(llvm::raw_ostream &Out, const Report &Run);

} // namespace hipify

#endif
