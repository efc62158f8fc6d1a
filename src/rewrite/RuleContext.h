#ifndef HIPIFY_REWRITE_RULECONTEXT_H
#define HIPIFY_REWRITE_RULECONTEXT_H

#include "database/Database.h"
#include "index/Unit.h"
#include "rewrite/Edits.h"
#include "rewrite/Port.h"
#include "llvm/ADT/Twine.h"

namespace hipify {

struct PendingPort;

/// What a rule sees, and how it acts.
///
/// Rules write HIP. In the portable style the context hides each edit from
/// nvcc, which needs the brackets in the text of each edit to be balanced.
/// Rules check Unit::shouldPort before they edit.
class RuleContext {
public:
  RuleContext(const Unit &Source, const PortOptions &Options,
              llvm::StringRef RuleName, PendingPort &Work)
      : Source(Source), Options(Options), RuleName(RuleName), Work(Work) {}

  const Unit &unit() const { return Source; }
  const ScannedFile &file() const { return Source.file(); }
  const Database &db() const { return Source.db(); }
  const PortOptions &options() const { return Options; }
  bool isPortable() const { return Options.Spelling == Style::Portable; }

  /// Replaces \p Range, and any edits within it, with one line of \p Text. The
  /// range's line breaks are kept, continued where it lies in a macro.
  void replace(TokenRange Range, const llvm::Twine &Text);
  void insertBefore(const Token &Tok, const llvm::Twine &Text);
  void insertAfter(const Token &Tok, const llvm::Twine &Text);
  /// For edits that nvcc is to see too, as those of directives must be.
  void replaceForBoth(Span Replaced, std::string Text);
  void insertForBoth(uint32_t Offset, Layer Order, std::string Text,
                     Span Subject);
  /// Makes `Callee(Range)`. Of two wraps of one range, the later is outside.
  void wrap(TokenRange Range, const llvm::Twine &Callee);
  /// \p Range on one line, without comments, with the edits made so far.
  std::string portedText(TokenRange Range) const;

  /// Has a vendor header, or a support header, included in time for \p User.
  void needHeader(llvm::StringRef Path, const Token &User);
  void needSupport(llvm::StringRef FileName, const Token &User);
  /// As needSupport, for a header that must come before the vendor's.
  void needPrelude(llvm::StringRef FileName, const Token &User);

  /// Whether the HIP compiler may come to see \p Tok in the port.
  bool isCompiled(const Token &Tok) const;

  /// Findings in code that the HIP compiler will not see are dropped.
  void report(const Token &At, Grade Fidelity, llvm::StringRef Subject,
              const llvm::Twine &Message);

  /// Says that the tokens put the last finding beyond doubt.
  void markCertain();

  /// For the rules that read or reorder other rules' work, as the plan of
  /// includes does.
  PendingPort &pending() { return Work; }

private:
  std::string forHipAlone(const llvm::Twine &Text, const Token &User);

  const Unit &Source;
  const PortOptions &Options;
  llvm::StringRef RuleName;
  PendingPort &Work;
};

} // namespace hipify

#endif
