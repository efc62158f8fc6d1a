#include "check/values/Wrapping.h"
#include "lex/Token.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace hipify {

/// \p Where, and each macro use or parameter that starts or ends with it.
static SmallVector<SourceLocation> levelsOf(const Inspection &Pass,
                                            SourceLocation Where, bool IsEnd) {
  const SourceManager &Sources = Pass.sources();
  SmallVector<SourceLocation> Levels = {Where};
  while (Where.isMacroID()) {
    const auto Length = static_cast<int>(Lexer::MeasureTokenLength(
        Sources.getSpellingLoc(Where), Sources, Pass.ast().getLangOpts()));
    if (!(IsEnd ? Sources.isAtEndOfImmediateMacroExpansion(
                      Where.getLocWithOffset(Length), &Where)
                : Sources.isAtStartOfImmediateMacroExpansion(Where, &Where)))
      break;
    Levels.push_back(Where);
  }
  return Levels;
}

SourceRange spellingOf(const Inspection &Pass, SourceRange Code) {
  const SourceManager &Sources = Pass.sources();
  const auto ExpansionOf = [&](SourceLocation Where) {
    return Where.isMacroID()
               ? Sources.getImmediateExpansionRange(Where).getBegin()
               : SourceLocation();
  };
  const auto IsSpelled = [&](SourceLocation Where) {
    return Pass.isInPort(Sources.getSpellingLoc(Where));
  };
  if (Code.isInvalid())
    return {};
  const auto Begins = levelsOf(Pass, Code.getBegin(), /*IsEnd=*/false),
             Ends = levelsOf(Pass, Code.getEnd(), /*IsEnd=*/true);
  for (const SourceLocation Begin : llvm::reverse(Begins))
    for (const SourceLocation End : llvm::reverse(Ends))
      if (ExpansionOf(Begin) == ExpansionOf(End) && IsSpelled(Begin) &&
          IsSpelled(End))
        return {Begin, End};
  return {};
}

bool isInMacroBody(Inspection &Pass, SourceRange Spelling) {
  const Token *First =
      Spelling.isValid() ? Pass.tokenAt(Spelling.getBegin()) : nullptr;
  return First && First->Directive;
}

bool wrap(Inspection &Pass, const Expr &Value, const Twine &Callee,
          StringRef SupportHeader) {
  const SourceRange Spelling = spellingOf(Pass, Value.getSourceRange());
  return Spelling.isValid() && !Pass.text(Spelling).empty() &&
         Pass.fix(
             {insertBefore(Spelling.getBegin(), "hipify_half::" + Callee + "("),
              insertAfter(Spelling.getEnd(), ")")},
             SupportHeader);
}

} // namespace hipify
