#ifndef HIPIFY_REWRITE_RULE_H
#define HIPIFY_REWRITE_RULE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace hipify {

class RuleContext;

/// A rule follows all rules of earlier stages.
enum class Stage : uint8_t {
  Tokens,      ///< Edits of single tokens.
  Expressions, ///< Insertions around expressions.
  Statements,  ///< Replacements that quote what earlier stages made of a range.
  Declarations, ///< Lines put around whole declarations.
  Includes,     ///< Provides what the others asked for.
};

/// Whether a rule runs under `--only=half`.
enum class RunsUnder : uint8_t { OnlyHalfToo, FullPort };

/// A plain function from facts to edits and findings; it does no I/O.
/// `docs/rules/<Name>.md` describes it.
struct Rule {
  llvm::StringRef Name;
  Stage When = Stage::Tokens;
  RunsUnder Runs = RunsUnder::FullPort;
  /// The rules of its own stage whose work it reads, or wraps.
  std::vector<llvm::StringRef> Follows;
  /// Whether it tells which code HIP compiles, or finds code that cannot
  /// compile there. The rule lost-kernel tries these on other targets.
  bool FindsObstacles = false;
  void (*Run)(RuleContext &) = nullptr;
};

/// A rule's file adds it with `static const RegisterRule Registered({...});`.
struct RegisterRule {
  explicit RegisterRule(Rule Added);
};

/// \p Rules, reordered as far as their stages and Rule::Follows demand. All
/// orders that meet those demands give the same port.
std::vector<Rule> inRunningOrder(std::vector<Rule> Rules);

/// In the order in which they run.
llvm::ArrayRef<Rule> allRules();

} // namespace hipify

#endif
