#ifndef HIPIFY_REPORT_TEXT_H
#define HIPIFY_REPORT_TEXT_H

#include "report/Report.h"
#include "llvm/Support/raw_ostream.h"

namespace hipify {

/// \p Text as one line that a terminal shows rather than obeys.
std::string printable(llvm::StringRef Text);

void printError(llvm::raw_ostream &Out, llvm::StringRef Message);
void printNote(llvm::raw_ostream &Out, llvm::StringRef Message);

/// Prints findings as Clang does. With \p Fold, those that repeat the first of
/// their kind in a file become one note, and so do those about a header in all
/// files.
void printFindings(llvm::raw_ostream &Out, const Report &Run, bool Fold);
void printFindings(llvm::raw_ostream &Out, const FileReport &File, bool Fold);

/// One line with the counts of each grade; nothing for one untouched file.
void printSummary(llvm::raw_ostream &Out, const Totals &Sum);

} // namespace hipify

#endif
