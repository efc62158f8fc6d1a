#include "rules/syntax/Launches.h"

using namespace llvm;

namespace hipify {

/// The three chevrons of \p Sign that start at \p First, however they are
/// split.
static std::optional<TokenRange> chevronsAt(const Token &First, char Sign) {
  size_t Count = 0;
  for (const Token *Tok = &First;
       !Tok->isEnd() && Tok->Text.count(Sign) == Tok->Text.size();
       Tok = &Tok->next())
    if ((Count += Tok->Text.size()) == 3)
      return TokenRange(First, *Tok);
  return std::nullopt;
}

static std::optional<TokenRange> closingChevrons(const Token &LastOpening) {
  for (const Token *Tok = &LastOpening.next();
       !Tok->isEnd() && !Tok->is(";") && !Tok->closesBracket();
       Tok = &Tok->nextSibling())
    if (const auto Close = chevronsAt(*Tok, '>');
        Close && Close->Last->next().is("("))
      return Close;
  return std::nullopt;
}

std::vector<Launch> findLaunches(const Unit &Source) {
  std::vector<Launch> Found;
  for (const Token &Tok : Source.file().tokens()) {
    if (!Tok.Text.starts_with('<') || Tok.previous().is("operator") ||
        Tok.previous().isEnd() || !Source.shouldPort(Tok) ||
        !Source.file().isCode(Tok))
      continue;
    if (const std::optional<TokenRange> Open = chevronsAt(Tok, '<'))
      if (const std::optional<TokenRange> Close = closingChevrons(*Open->Last))
        Found.push_back({*Open, *Close});
  }
  return Found;
}

} // namespace hipify
