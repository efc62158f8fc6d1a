// Turns the text into tokens, comments and directives with Clang's raw lexer.

#include "clang/Lex/Lexer.h"
#include "lex/EarlierPort.h"
#include "lex/ScannedFile.h"
#include "clang/Basic/LangOptions.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

/// Past this many tokens, the rest of a list of numbers is one token. Projects
/// embed megabytes of binaries in that form.
constexpr unsigned LongestTable = 1024;

static const clang::LangOptions &cudaLanguage() {
  static const clang::LangOptions Language = [] {
    clang::LangOptions Options;
    Options.CPlusPlus = Options.CPlusPlus11 = true;
    Options.CPlusPlus14 = Options.CPlusPlus17 = true;
    Options.LineComment = Options.RawStringLiterals = true;
    Options.DollarIdents = Options.CUDA = true;
    return Options;
  }();
  return Language;
}

static TokenKind kindOf(const clang::Token &Raw) {
  if (Raw.is(clang::tok::raw_identifier))
    return TokenKind::Identifier;
  if (Raw.is(clang::tok::numeric_constant))
    return TokenKind::Number;
  if (clang::tok::isStringLiteral(Raw.getKind()))
    return TokenKind::String;
  return Raw.isLiteral() ? TokenKind::Character : TokenKind::Punctuation;
}

/// Clang counts a line continuation as part of the token that touches it.
static StringRef withoutLeadingContinuations(StringRef Spelling) {
  while (Spelling.size() > 1 && Spelling[0] == '\\' && isspace(Spelling[1]))
    Spelling = Spelling.drop_front().ltrim();
  return Spelling;
}

/// The end of the logical line on which nothing but blanks follows \p Offset.
static uint32_t logicalLineEnd(const ScannedFile &File, uint32_t Offset) {
  for (;;) {
    const uint32_t End = File.nextLineBegin(Offset);
    if (End == Offset || !File.text().slice(Offset, End).contains('\\'))
      return End;
    Offset = End;
  }
}

/// How much of \p Rest, which follows a number, continues a table of them.
static size_t restOfTable(StringRef Rest) {
  size_t End = 0;
  bool FollowsComma = false;
  for (const auto [At, Byte] : enumerate(Rest.take_front(1 << 18))) {
    if (isSpace(Byte))
      continue;
    // A name may consist of those letters too.
    if (std::exchange(FollowsComma, Byte == ',')
            ? !isDigit(Byte)
            : !isHexDigit(Byte) && Byte != 'x' && Byte != ',')
      break;
    if (FollowsComma)
      End = At;
  }
  return End;
}

void ScannedFile::lex() {
  clang::Lexer Lexer(clang::SourceLocation(), cudaLanguage(), Text.begin(),
                     Text.begin(), Text.end());
  Lexer.SetCommentRetentionState(true);
  // Room that stays unused costs nothing, where growing would copy.
  Tokens.reserve((std::min<size_t>(Text.size(), 1 << 20) / 3) + 1);
  Tokens.emplace_back();
  Directives.emplace_back();

  uint32_t Open = 0, PreviousEnd = 0, LineBegin = 0, InTable = 0;
  bool FirstOnLine = true;
  for (clang::Token Raw;;) {
    Lexer.LexFromRawLexer(Raw);
    const bool AtEnd = Raw.is(clang::tok::eof);
    const StringRef Spelling = withoutLeadingContinuations(
        {Lexer.getBufferLocation() - Raw.getLength(), Raw.getLength()});
    const auto Offset = static_cast<uint32_t>(Spelling.begin() - Text.begin());

    if (AtEnd || Raw.isAtStartOfLine()) {
      if (Open)
        Directives[Open].LineEnd = logicalLineEnd(*this, PreviousEnd);
      Open = 0;
      FirstOnLine = true;
      LineBegin = Offset;
    }
    if (AtEnd)
      return;
    PreviousEnd = Offset + Spelling.size();
    if (Raw.is(clang::tok::comment)) {
      Comments.push_back({Spelling, Offset});
      if (Spelling.starts_with(PastedSupportMarker))
        Lexer.seek(PreviousEnd + pastedSupportLength(Text.substr(PreviousEnd)),
                   /*IsAtStartOfLine=*/true);
      continue;
    }
    if (std::exchange(FirstOnLine, false) && Raw.is(clang::tok::hash)) {
      Open = Directives.size();
      Directives.push_back({.LineBegin = lineBegin(LineBegin)});
    }
    Tokens.push_back({.Text = Spelling,
                      .Offset = Offset,
                      .Directive = Open,
                      .Kind = kindOf(Raw)});

    const bool IsNumber = Raw.is(clang::tok::numeric_constant);
    InTable =
        !Open && (IsNumber || Raw.is(clang::tok::comma)) ? InTable + 1 : 0;
    if (IsNumber && InTable > LongestTable) {
      PreviousEnd += restOfTable(Text.drop_front(PreviousEnd));
      Tokens.back().Text = Text.slice(Offset, PreviousEnd);
      Lexer.seek(PreviousEnd, /*IsAtStartOfLine=*/false);
      InTable = 0;
    }
  }
}

} // namespace hipify
