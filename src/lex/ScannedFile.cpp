#include "lex/ScannedFile.h"
#include "lex/EarlierPort.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace hipify {

StringRef Comment::marker() const {
  StringRef Rest = Text.ltrim("/*! \t");
  if (!Rest.consume_front("hipify-half:"))
    return {};
  return Rest.ltrim().take_while(isAlpha);
}

Expected<ScannedFile> ScannedFile::scan(StringRef Text) {
  ScannedFile File(Text);
  File.findLines();
  File.lex();
  File.findOffRegions();
  File.linkTokens();
  File.classifyDirectives();
  if (Error TooDeep = File.findBranches())
    return TooDeep;
  File.findScopes();
  return File;
}

void ScannedFile::findLines() {
  constexpr StringLiteral ByteOrderMark = "\xEF\xBB\xBF";
  LineBegins.push_back(Text.starts_with(ByteOrderMark) ? ByteOrderMark.size()
                                                       : 0);
  for (const char Break : {'\n', '\r'}) {
    const size_t Known = LineBegins.size();
    for (size_t At = 0; (At = Text.find(Break, At)) != StringRef::npos;)
      if (!Text.drop_front(At++).starts_with("\r\n"))
        LineBegins.push_back(At);
    std::ranges::inplace_merge(LineBegins, LineBegins.begin() + Known);
  }
}

void ScannedFile::findOffRegions() {
  const auto FileEnd = static_cast<uint32_t>(Text.size());
  bool IsOff = false;
  for (const Comment &Remark : Comments) {
    if (Remark.marker() != (IsOff ? "on" : "off"))
      continue;
    if (IsOff)
      OffRegions.back().End = Remark.Offset;
    else
      OffRegions.push_back({Remark.Offset, FileEnd});
    IsOff = !IsOff;
  }
  for (const Span &Region : OffRegions) {
    size_t I = &tokenAt(Region.Begin) - Tokens.data();
    for (; I && I < Tokens.size() && Tokens[I].Offset < Region.End; ++I)
      Tokens[I].Off = true;
  }
}

void ScannedFile::linkTokens() {
  const std::vector<bool> Hidden = markEarlierPort(Tokens);
  int32_t LastInCode = 0, LastInDirective = 0;
  for (int32_t I = 1, Size = static_cast<int32_t>(Tokens.size()); I < Size;
       ++I) {
    Token &Tok = Tokens[I];
    Tok.ToNext = Tok.ToPrevious = Tok.ToPartner = -I;
    if (Tok.Directive) {
      ArrayRef<Token> &Line = Directives[Tok.Directive].Tokens;
      if (Line.empty())
        LastInDirective = 0;
      Line = ArrayRef(&Tok - Line.size(), Line.size() + 1);
    }
    if (Hidden[I])
      continue;
    int32_t &Last = Tok.Directive ? LastInDirective : LastInCode;
    if (Last) {
      Tok.ToPrevious = Last - I;
      Tokens[Last].ToNext = I - Last;
    }
    Last = I;
  }
}

static void readIncludePath(Directive &Include, StringRef Text) {
  const ArrayRef<Token> Operands = Include.operands();
  if (Operands.empty())
    return;
  Include.Angled = Operands[0].is("<");
  if (!Include.Angled && !Operands[0].Text.starts_with('"'))
    return;
  Include.Path = Text.slice(Operands[0].Offset + 1, Operands.back().endOffset())
                     .split(Include.Angled ? '>' : '"')
                     .first;
}

void ScannedFile::classifyDirectives() {
  for (Directive &Line : drop_begin(Directives)) {
    Line.Kind = StringSwitch<DirectiveKind>(Line.Tokens[0].next().Text)
                    .Cases({"if", "elif"}, DirectiveKind::If)
                    .Cases({"ifdef", "elifdef"}, DirectiveKind::Ifdef)
                    .Cases({"ifndef", "elifndef"}, DirectiveKind::Ifndef)
                    .Case("else", DirectiveKind::Else)
                    .Case("endif", DirectiveKind::Endif)
                    .Case("define", DirectiveKind::Define)
                    .Case("undef", DirectiveKind::Undef)
                    .Case("include", DirectiveKind::Include)
                    .Case("error", DirectiveKind::Error)
                    .Default(DirectiveKind::Other);
    if (Line.Kind == DirectiveKind::Include)
      readIncludePath(Line, Text);
  }
}

/// Whether the file's first conditional is the classic guard around its body.
static bool startsWithHeaderGuard(const ScannedFile &File) {
  if (File.branches().size() < 2)
    return false;
  const Branch &Arm = File.branches()[1];
  if (Arm.NextArm || Arm.Opener + 1 > File.directives().size() || !Arm.Closer)
    return false;
  const Directive &Test = File.directive(Arm.Opener);
  const Directive &Definition = File.directive(Arm.Opener + 1);
  if (Definition.Kind != DirectiveKind::Define || Definition.operands().empty())
    return false;
  const ArrayRef<Token> Words = Test.operands();
  const bool TestsAbsence =
      Test.Kind == DirectiveKind::Ifndef ||
      (Words.size() > 2 && Words.size() < 6 && Words[0].is("!"));
  const auto IsTheMacro = [&](const Token &Tok) {
    return Tok.is(Definition.operands()[0].Text);
  };
  return TestsAbsence && any_of(Words, IsTheMacro) &&
         Arm.Closer > Arm.Opener + 1 &&
         (Arm.Closer > Arm.Opener + 2 ||
          File.contents(Arm).size() > Definition.Tokens.size()) &&
         all_of(File.tokens(),
                [](const Token &Tok) { return Tok.Directive || Tok.Branch; });
}

Error ScannedFile::findBranches() {
  Branches.emplace_back();
  uint32_t Current = 0, Depth = 0;
  for (Token &Tok : drop_begin(Tokens)) {
    Directive &Line = Directives[Tok.Directive];
    if (!Tok.Directive || &Tok != Line.Tokens.begin()) {
      Tok.Branch = Tok.Directive ? Line.Tokens[0].Branch : Current;
      continue;
    }
    const StringRef Word = Tok.next().Text;
    const bool Opens = Line.isConditional() && Word.starts_with("if");
    // An `#elif` or `#else` without its `#if` opens no branch.
    if (!Opens && !Current && Line.isConditional())
      Line.Kind = DirectiveKind::Other;
    const bool Continues = Line.isConditional() && !Opens;
    const uint32_t Closed = Current;
    if (Continues || (Line.Kind == DirectiveKind::Endif && Current)) {
      Branches[Closed].Closer = Tok.Directive;
      Line.Controls = Closed;
      Current = Branches[Closed].Parent;
      --Depth;
    }
    Tok.Branch = Current;
    if (!Opens && !Continues)
      continue;
    if (++Depth > MaxNesting)
      return createStringError("line " + Twine(lineOf(Tok.Offset)) +
                               ": conditionals nest more than " +
                               Twine(MaxNesting) + " deep");
    const auto Arm = static_cast<uint32_t>(Branches.size());
    Branches.push_back({.Parent = Current,
                        .FirstArm = Opens ? Arm : Branches[Closed].FirstArm,
                        .Opener = Tok.Directive});
    if (Continues)
      Branches[Closed].NextArm = Arm;
    Current = Line.Controls = Arm;
  }
  if (startsWithHeaderGuard(*this))
    Branches[1].IsHeaderGuard = true;
  return Error::success();
}

ArrayRef<Token> ScannedFile::contents(const Branch &Arm) const {
  return {Arm.Opener ? Directives[Arm.Opener].Tokens.end() : tokens().begin(),
          Arm.Closer ? Directives[Arm.Closer].Tokens.begin() : tokens().end()};
}

bool ScannedFile::isWithin(uint32_t Inner, uint32_t Outer) const {
  while (Inner > Outer)
    Inner = Branches[Inner].Parent;
  return Inner == Outer;
}

uint32_t ScannedFile::branchAt(uint32_t Offset) const {
  const Token &Next = tokenAt(Offset);
  const Directive &Line = directiveOf(Next);
  if (!Line.Controls)
    return Next.Branch;
  // The next token ends a branch, unless it starts a conditional.
  if (Line.Kind == DirectiveKind::Endif)
    return Line.Controls;
  uint32_t Arm = Branches[Line.Controls].FirstArm;
  while (Arm != Line.Controls && Branches[Arm].NextArm != Line.Controls)
    Arm = Branches[Arm].NextArm;
  return Arm == Line.Controls ? Next.Branch : Arm;
}

const Token &ScannedFile::tokenAt(uint32_t Offset) const {
  const Token *Found = partition_point(
      tokens(), [&](const Token &Tok) { return Tok.endOffset() <= Offset; });
  return Found == tokens().end() ? Tokens[0] : *Found;
}

ArrayRef<const Token *> ScannedFile::spellings(StringRef Name) const {
  if (Spellings.empty())
    for (const Token &Tok : tokens())
      if (Tok.isIdentifier())
        Spellings[Tok.Text].push_back(&Tok);
  const auto Found = Spellings.find(Name);
  return Found == Spellings.end() ? ArrayRef<const Token *>() : Found->second;
}

unsigned ScannedFile::lineOf(uint32_t Offset) const {
  return std::max<size_t>(1,
                          upper_bound(LineBegins, Offset) - LineBegins.begin());
}

uint32_t ScannedFile::lineBegin(uint32_t Offset) const {
  return LineBegins[lineOf(Offset) - 1];
}

uint32_t ScannedFile::nextLineBegin(uint32_t Offset) const {
  const unsigned Line = lineOf(Offset);
  return Line < LineBegins.size() ? LineBegins[Line] : Text.size();
}

const Token *ScannedFile::conflictMarker() const {
  const Token *Found = find_if(tokens(), [&](const Token &Tok) {
    return Tok.is("<<<") && Text.substr(Tok.Offset).starts_with("<<<<<<<") &&
           lineBegin(Tok.Offset) == Tok.Offset;
  });
  return Found == tokens().end() ? nullptr : Found;
}

StringRef ScannedFile::newline() const {
  const StringRef FirstLine = Text.take_front(nextLineBegin(0));
  if (FirstLine.ends_with("\r\n"))
    return "\r\n";
  return FirstLine.ends_with('\r') ? "\r" : "\n";
}

} // namespace hipify
