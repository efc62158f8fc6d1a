#include "report/Report.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include <tuple>

using namespace llvm;

namespace hipify {

bool QuotedFinding::isAboutHeader() const {
  StringRef Line = StringRef(Excerpt).ltrim();
  return Fidelity != Grade::Manual && !Subject.empty() &&
         Line.consume_front("#") && Line.ltrim().starts_with("include") &&
         Line.contains(Subject);
}

unsigned FileReport::manualFindings() const {
  return count_if(Findings, [](const Finding &Found) {
    return Found.Fidelity == Grade::Manual;
  });
}

static bool continuesCharacter(char Byte) { return (Byte & 0xC0) == 0x80; }

static void quote(QuotedFinding &Found, StringRef Line) {
  constexpr size_t Reach = 100;
  const size_t At =
      std::min<size_t>(std::max(Found.Column, 1U) - 1, Line.size());
  const StringRef Before =
      Line.take_front(At).take_back(Reach).drop_while(continuesCharacter);
  Found.Excerpt = (Before + Line.substr(At, Reach).rtrim("\r")).str();
  Found.Caret = Before.size();
}

static auto identity(const Finding &Found) {
  return std::tie(Found.Line, Found.Column, Found.Rule, Found.Message);
}

void FileReport::addFindings(const std::vector<Finding> &Added,
                             StringRef Source) {
  for (const Finding &Found : Added)
    Findings.push_back({Found});
  sort(Findings, [](const Finding &Left, const Finding &Right) {
    return identity(Left) < identity(Right);
  });
  Findings.erase(llvm::unique(Findings,
                              [](const Finding &Left, const Finding &Right) {
                                return identity(Left) == identity(Right);
                              }),
                 Findings.end());

  // One pass, however many findings a line has.
  auto [Line, Rest] = Source.split('\n');
  unsigned LineNumber = 1, Column = 1, Characters = 1;
  for (QuotedFinding &Found : Findings) {
    for (; LineNumber < Found.Line; ++LineNumber) {
      std::tie(Line, Rest) = Rest.split('\n');
      Column = Characters = 1;
    }
    for (; Column < Found.Column && Column <= Line.size(); ++Column)
      Characters += !continuesCharacter(Line[Column - 1]);
    Found.CharacterColumn = Characters;
    quote(Found, Line);
  }
}

void Totals::add(const FileReport &File) {
  const unsigned Left = File.manualFindings();
  ++Files;
  Compiled += unsigned{File.Compiled};
  Lines += File.Lines;
  Exact += File.ExactChanges;
  Emulated += File.EmulatedChanges;
  Manual += Left;
  if (Left || File.IncludesWork)
    ++NeedWork;
  else if (File.ExactChanges || File.EmulatedChanges)
    ++Ready;
  else
    ++Untouched;
}

Totals Report::totals() const {
  Totals Sum;
  for (const FileReport &File : Files)
    Sum.add(File);
  return Sum;
}

StringRef gradeName(Grade Fidelity) {
  switch (Fidelity) {
  case Grade::Exact:
    return "exact";
  case Grade::Emulated:
    return "emulated";
  case Grade::Manual:
    return "manual";
  }
  llvm_unreachable("unknown grade");
}

std::string validUtf8(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

std::string counted(size_t Count, StringRef Noun) {
  return utostr(Count) + " " + Noun.str() + (Count == 1 ? "" : "s");
}

} // namespace hipify
