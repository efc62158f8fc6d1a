#ifndef HIPIFY_ANALYSIS_SKIPWATCHER_H
#define HIPIFY_ANALYSIS_SKIPWATCHER_H

#include "clang/Lex/PPCallbacks.h"
#include "clang/Lex/Token.h"
#include "llvm/ADT/StringSet.h"
#include <functional>

namespace hipify {

/// Reports the branches that are skipped because of certain macros, or of those
/// defined under a test of them. Only there can another parse show more.
class SkipWatcher final : public clang::PPCallbacks {
  using Location = clang::SourceLocation;
  using Range = clang::SourceRange;
  using Definition = clang::MacroDefinition;

public:
  SkipWatcher(llvm::StringSet<> Macros, std::function<void(Location)> Report)
      : Macros(std::move(Macros)), Report(std::move(Report)) {}

  void MacroExpands(const clang::Token &Name, const Definition &, Range,
                    const clang::MacroArgs *) override {
    note(Name);
  }
  void Defined(const clang::Token &Name, const Definition &, Range) override {
    note(Name);
  }
  void MacroDefined(const clang::Token &Name,
                    const clang::MacroDirective *) override {
    if (llvm::is_contained(Open, true))
      Macros.insert(Name.getIdentifierInfo()->getName());
  }

  void If(Location, Range, ConditionValueKind) override { open(); }
  void Ifdef(Location, const clang::Token &Name, const Definition &) override {
    note(Name);
    open();
  }
  void Ifndef(Location, const clang::Token &Name, const Definition &) override {
    note(Name);
    open();
  }
  void Elif(Location, Range, ConditionValueKind, Location) override {
    if (!Open.empty())
      Open.back() |= std::exchange(Tested, false);
  }
  void Endif(Location Where, Location) override {
    LastEnd = Where;
    LastDepended = !Open.empty() && Open.pop_back_val();
  }

  /// Clang calls this after Endif, if the skipped branch is the last.
  void SourceRangeSkipped(Range Branch, Location End) override {
    if (End == LastEnd ? LastDepended : !Open.empty() && Open.back())
      Report(Branch.getBegin());
  }

private:
  void note(const clang::Token &Name) {
    Tested |= Macros.contains(Name.getIdentifierInfo()->getName());
  }
  void open() { Open.push_back(std::exchange(Tested, false)); }

  llvm::StringSet<> Macros;
  std::function<void(Location)> Report;
  /// For each open conditional, whether it depends on the macros.
  llvm::SmallVector<bool> Open;
  Location LastEnd;
  bool Tested = false, LastDepended = false;
};

} // namespace hipify

#endif
