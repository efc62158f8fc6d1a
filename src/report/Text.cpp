#include "report/Text.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/WithColor.h"
#include <set>

using namespace llvm;

namespace hipify {

static constexpr StringLiteral Program = "hipify-half";

std::string printable(StringRef Text) {
  std::string Shown = validUtf8(Text);
  for (char &Byte : Shown)
    if (isASCII(Byte) && !isPrint(Byte))
      Byte = Byte == '\t' ? ' ' : '?';
  return Shown;
}

void printError(raw_ostream &Out, StringRef Message) {
  for (const StringRef Line : split(Message.rtrim(), '\n'))
    WithColor::error(Out, Program) << printable(Line) << '\n';
}

void printNote(raw_ostream &Out, StringRef Message) {
  WithColor::note(Out, Program) << printable(Message) << '\n';
}

static void printLocation(raw_ostream &Out, StringRef Path, const Finding &At) {
  WithColor(Out, raw_ostream::SAVEDCOLOR, /*Bold=*/true)
      << printable(Path) << ':' << At.Line << ':' << At.Column << ": ";
}

static void printFinding(raw_ostream &Out, StringRef Path,
                         const QuotedFinding &Found) {
  printLocation(Out, Path, Found);
  WithColor::warning(Out);
  WithColor(Out, raw_ostream::SAVEDCOLOR, /*Bold=*/true)
      << printable(Found.Message) << " [" << Found.Rule << "]";

  const std::string Line = utostr(Found.Line);
  const unsigned Margin = std::max<unsigned>(5, Line.size());
  const int Width = sys::unicode::columnWidthUTF8(
      printable(StringRef(Found.Excerpt).take_front(Found.Caret)));
  Out << '\n'
      << right_justify(Line, Margin) << " | " << printable(Found.Excerpt)
      << '\n';
  Out.indent(Margin) << " | ";
  Out.indent(Width < 0 ? Found.Caret : Width);
  WithColor(Out,
            Found.Fidelity == Grade::Manual ? raw_ostream::RED
                                            : raw_ostream::GREEN,
            /*Bold=*/true)
      << "^ " << gradeName(Found.Fidelity);
  Out << '\n';
}

static void printRepeats(raw_ostream &Out, StringRef Path,
                         ArrayRef<const QuotedFinding *> Repeats) {
  constexpr size_t MostListed = 10;
  printLocation(Out, Path, *Repeats.front());
  WithColor::note(Out) << "repeated " << counted(Repeats.size(), "time")
                       << ", at ";
  ListSeparator Comma;
  for (const QuotedFinding *Found : Repeats.take_front(MostListed))
    Out << Comma << Found->Line << ':' << Found->Column;
  if (Repeats.size() > MostListed)
    Out << " and further on (--no-fold shows all)";
  Out << '\n';
}

void printFindings(raw_ostream &Out, const Report &Run, bool Fold) {
  using Kind = std::pair<StringRef, StringRef>;
  std::map<Kind, std::set<const FileReport *>> Includers;
  for (const FileReport &File : Run.Files)
    for (const QuotedFinding &Found : File.Findings)
      if (!Fold)
        printFinding(Out, File.Path, Found);
      else if (Found.isAboutHeader())
        Includers[{Found.Rule, Found.Message}].insert(&File);
  if (!Fold)
    return;
  for (const FileReport &File : Run.Files) {
    MapVector<Kind, SmallVector<const QuotedFinding *>> Kinds;
    for (const QuotedFinding &Found : File.Findings)
      Kinds[{Found.Rule, Found.Message}].push_back(&Found);
    for (const auto &[Key, Alike] : Kinds) {
      const QuotedFinding &First = *Alike.front();
      const auto &Files = Includers[Key];
      if (First.isAboutHeader() && *Files.begin() != &File)
        continue;
      printFinding(Out, File.Path, First);
      if (Alike.size() > 1)
        printRepeats(Out, File.Path, ArrayRef(Alike).drop_front());
      if (First.isAboutHeader() && Files.size() > 1) {
        printLocation(Out, File.Path, First);
        WithColor::note(Out)
            << "so too in " << counted(Files.size() - 1, "other file")
            << " (--no-fold shows all)\n";
      }
    }
  }
}

void printFindings(raw_ostream &Out, const FileReport &File, bool Fold) {
  printFindings(Out, Report{.Files = {File}}, Fold);
}

void printSummary(raw_ostream &Out, const Totals &Sum) {
  if (Sum.Files == Sum.Untouched && Sum.Files <= 1)
    return;
  Out << Program << ": " << counted(Sum.Files, "file") << ": " << Sum.Exact
      << " exact, " << Sum.Emulated << " emulated, " << Sum.Manual << " manual"
      << (Sum.lacksCompile() ? "; not compiled (--verify does that)" : "")
      << '\n';
}

} // namespace hipify
