#include "project/PortPlaces.h"
#include "rewrite/IncludeSites.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

using Tokens = std::vector<const Token *>;

static unsigned sourceLineOf(const PortedFile &Port, unsigned Line) {
  const ArrayRef<unsigned> Lines = Port.SourceLines;
  return Lines.empty() ? Line : Lines[std::min<size_t>(Line, Lines.size()) - 1];
}

PortPlaces::PortPlaces(const PortedFile &Port)
    : Port(Port), Source(expectedToOptional(ScannedFile::scan(Port.Source))),
      Ported(expectedToOptional(ScannedFile::scan(Port.text()))) {}

/// The tokens of \p File that \p LineOf maps to \p Line. Its results must not
/// decrease along the file.
static Tokens tokensOn(const std::optional<ScannedFile> &File, unsigned Line,
                       function_ref<unsigned(unsigned)> LineOf) {
  Tokens Found;
  if (!File)
    return Found;
  const auto Of = [&](const Token &Tok) {
    return LineOf(File->lineOf(Tok.Offset));
  };
  const ArrayRef<Token> All = File->tokens();
  for (const Token *Tok = partition_point(
           All, [&](const Token &Each) { return Of(Each) < Line; });
       Tok != All.end() && Of(*Tok) == Line; ++Tok)
    Found.push_back(Tok);
  return Found;
}

Tokens PortPlaces::portTokensOn(unsigned SourceLine) const {
  return tokensOn(Ported, SourceLine,
                  [&](unsigned Line) { return sourceLineOf(Port, Line); });
}

Tokens PortPlaces::sourceTokensOn(unsigned Line) const {
  return tokensOn(Source, Line, [](unsigned Same) { return Same; });
}

/// The token of \p To that stands for \p Tok of \p From, if both lines spell it
/// equally often.
static const Token *counterpartOf(const Token &Tok, Tokens From, Tokens To) {
  const auto Differs = [&](const Token *Other) { return !Other->is(Tok.Text); };
  erase_if(From, Differs);
  erase_if(To, Differs);
  const size_t Index = find(From, &Tok) - From.begin();
  return From.size() == To.size() && Index < To.size() ? To[Index] : nullptr;
}

std::vector<uint32_t> PortPlaces::offsetsOf(const Finding &Found) const {
  const Tokens Written = sourceTokensOn(Found.Line);
  if (!Source || !Ported || Written.empty())
    return {};
  const Token &Own =
      Source->tokenAt(Source->lineBegin(Written[0]->Offset) + Found.Column - 1);
  Tokens Candidates = portTokensOn(Found.Line);
  // A replacement of several lines counts as its first.
  for (unsigned Line = Found.Line; Candidates.empty() && --Line;)
    Candidates = portTokensOn(Line);
  if (const Token *Same = counterpartOf(Own, Written, Candidates))
    return {Same->Offset};
  std::vector<uint32_t> Offsets;
  for (const Token *Tok : Candidates)
    if (Tok->isIdentifier() && (Own.Directive || !Tok->Directive))
      Offsets.push_back(Tok->Offset);
  return Offsets;
}

void PortPlaces::place(Finding &Found, uint32_t Offset) const {
  if (!Source || !Ported)
    return;
  Found.Line = sourceLineOf(Port, Ported->lineOf(Offset));
  const Tokens Written = sourceTokensOn(Found.Line);
  const Token *Same =
      counterpartOf(Ported->tokenAt(Offset), portTokensOn(Found.Line), Written);
  if (!Same && !Written.empty())
    Same = Written.front();
  if (Same)
    Found.Column = Same->Offset - Source->lineBegin(Same->Offset) + 1;
}

uint32_t PortPlaces::includeSiteFor(uint32_t Offset) const {
  if (!Ported)
    return 0;
  const uint32_t Body = bodyBranch(*Ported);
  uint32_t Site = firstSite(*Ported, Body);
  for (const Directive &Line : Ported->directives())
    if (Line.Kind == DirectiveKind::Include && Line.AtFileScope &&
        Line.LineEnd <= Offset && Line.Tokens[0].Branch == Body)
      Site = Line.LineEnd;
  return Site <= Offset ? Site : firstSite(*Ported, 0);
}

void editPort(PortedFile &Port, std::vector<PortEdit> Edits) {
  stable_sort(Edits, [](const PortEdit &One, const PortEdit &Other) {
    return std::tie(One.Begin, One.End) < std::tie(Other.Begin, Other.End);
  });
  const StringRef Old = Port.text(),
                  Newline = Old.detectEOL().size() == 2 ? "\r\n" : "\n";
  std::string Text;
  std::vector<unsigned> Lines;
  unsigned Line = 1;
  size_t Done = 0;
  const auto CopyUpTo = [&](size_t End) {
    const StringRef Kept = Old.slice(Done, End);
    Text += Kept;
    for (size_t Left = Kept.count('\n'); Left; --Left)
      Lines.push_back(sourceLineOf(Port, Line++));
  };
  for (const PortEdit &Edit : Edits) {
    CopyUpTo(Edit.Begin);
    StringRef Added = Edit.Text;
    if (Text.empty() || Text.back() == '\n')
      Added.consume_front("\n");
    Text += join(split(Added, '\n'), Newline);
    Lines.insert(Lines.end(), Added.count('\n'), sourceLineOf(Port, Line));
    Line += Old.slice(Edit.Begin, Edit.End).count('\n');
    Done = Edit.End;
  }
  CopyUpTo(Old.size());
  Lines.push_back(sourceLineOf(Port, Line));
  Port.Changed = std::move(Text);
  Port.SourceLines = std::move(Lines);
}

} // namespace hipify
