#ifndef HIPIFY_RULES_RULE_H
#define HIPIFY_RULES_RULE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace hipify {

class RuleContext;

/// Rules run by stage, and by name within one.
enum class Stage : uint8_t {
  Tokens,      ///< Edits of single tokens.
  Expressions, ///< Insertions around expressions.
  Statements,  ///< Replacements that quote what earlier stages made of a range.
  Declarations, ///< Lines put around whole declarations.
  Includes,     ///< Provides what the others asked for.
};

/// Whether a rule runs under `--only=half`.
enum class Reach : uint8_t { Half, Everything };

/// A plain function from facts to edits and findings; it does no I/O.
/// `docs/rules/<Name>.md` describes it.
struct Rule {
  llvm::StringRef Name;
  Stage When;
  Reach Concerns;
  void (*Run)(RuleContext &);
};

/// A rule's file adds it with `static const RegisterRule Registered({...});`.
struct RegisterRule {
  explicit RegisterRule(const Rule &Added);
};

/// In the order in which they run.
llvm::ArrayRef<Rule> allRules();

} // namespace hipify

#endif
