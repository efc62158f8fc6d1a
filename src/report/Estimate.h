// What a port would cost, as `--examine` and the HTML page tell it.

#ifndef HIPIFY_REPORT_ESTIMATE_H
#define HIPIFY_REPORT_ESTIMATE_H

#include "report/Report.h"
#include "llvm/Support/raw_ostream.h"
#include <set>

namespace hipify {

struct ManualCause {
  llvm::StringRef Rule, Subject;
  unsigned Places = 0;
  /// Elements of Report::Files, and so in their order.
  std::set<const FileReport *> Files;
  /// How many files have it or include one that does.
  size_t Blocked = 0;
};

/// It refers to the report.
class Estimate {
public:
  explicit Estimate(const Report &Run);

  /// Such as `3 sources with 90 lines`, and the folder that paths start from if
  /// that is not the working one.
  std::string title() const;
  /// How many files are in each state that any is in, and that state.
  std::vector<std::pair<unsigned, llvm::StringRef>> counts() const;
  std::string pathOf(const FileReport &File) const;

  Totals Sum;
  /// Those that block the most files come first.
  std::vector<ManualCause> Causes;
  /// Those with the most work of their own come first.
  std::vector<const FileReport *> NeedWork;
  std::vector<const FileReport *> Ready, Untouched;

private:
  std::string Here, Base;
};

void printEstimate(llvm::raw_ostream &Out, const Report &Run);

} // namespace hipify

#endif
