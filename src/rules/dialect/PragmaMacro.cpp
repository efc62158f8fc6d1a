// nvcc compiles preprocessed text, so a macro can expand to a `#pragma` line.
// Clang preprocesses and compiles in one go, and needs `_Pragma`.

#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

/// `_Pragma` undoes these two escapes and no other.
static std::string escaped(StringRef Text) {
  std::string Result;
  for (const char Letter : Text) {
    if (Letter == '"' || Letter == '\\')
      Result += '\\';
    Result += Letter;
  }
  return Result;
}

static void usePragmaOperator(RuleContext &Context) {
  const Unit &Source = Context.unit();
  for (const Directive &Line : Context.file().directives()) {
    // `#`, `define` and the name come first.
    if (Line.Kind != DirectiveKind::Define || Line.Tokens.size() < 6 ||
        !Line.Tokens[3].is("#") || !Line.Tokens[4].is("pragma") ||
        !Source.shouldPort(Line.Tokens[3]))
      continue;
    const std::string Words =
        Context.portedText({Line.Tokens[5], Line.Tokens.back()});
    Context.replace({Line.Tokens[3], Line.Tokens.back()},
                    "_Pragma(\"" + escaped(Words) + "\")");
  }
}

static const RegisterRule Registered({.Name = "pragma-macro",
                                      .When = Stage::Statements,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = usePragmaOperator});

} // namespace hipify
