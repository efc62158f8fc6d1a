#include "report/Html.h"
#include "report/Statistics.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static constexpr StringLiteral Head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>hipify-half report</title>
<style>
:root { color-scheme: light dark; font: 15px/1.5 sans-serif }
body { max-width: 70em; margin: 2em auto; padding: 0 1em }
td, th { padding: .1em .8em; text-align: left; vertical-align: top }
pre { margin: .3em 0 .8em; padding: .4em; background: #8882; overflow-x: auto }
.manual { color: #d33 }
</style>
)";

static std::string escaped(StringRef Text) {
  std::string Result;
  raw_string_ostream Out(Result);
  printHTMLEscaped(validUtf8(Text), Out);
  return Result;
}

static StringRef stateOf(const FileReport &File) {
  Totals Sum;
  Sum.add(File);
  if (!Sum.NeedWork)
    return Sum.Ready ? "ready once ported" : "needs no change";
  return Sum.Manual ? "needs manual work" : "includes manual work";
}

static void printCauses(raw_ostream &Out, const Report &Run) {
  Out << "<h2>Manual work by cause</h2>\n<table>\n"
         "<tr><th>Cause<th>Rule<th>Places<th>Files\n";
  for (const ManualCause &Entry : manualCauses(Run)) {
    Out << "<tr><td>" << escaped(Entry.Subject) << "<td>" << escaped(Entry.Rule)
        << "<td>" << Entry.Places << "<td>";
    ListSeparator Comma;
    for (const FileReport *File : Entry.Files)
      Out << Comma << "<a href=\"#file-" << File - Run.Files.data() << "\">"
          << escaped(File->Path) << "</a>";
    Out << '\n';
  }
  Out << "</table>\n";
}

static void printFile(raw_ostream &Out, size_t Number, const FileReport &File) {
  Out << "<details id=\"file-" << Number << '"'
      << (File.manualFindings() ? " open" : "") << "><summary>"
      << escaped(File.Path) << ": " << stateOf(File) << "</summary>\n<p>"
      << File.ExactChanges << " exact and " << File.EmulatedChanges
      << " emulated changes</p>\n";
  for (const QuotedFinding &Found : File.Findings) {
    const StringRef Grade = gradeName(Found.Fidelity);
    Out << "<div>Line " << Found.Line << ", <b class=\"" << Grade << "\">"
        << Grade << "</b>: " << escaped(Found.Message) << " ["
        << escaped(Found.Rule) << "]<pre>" << escaped(Found.Excerpt)
        << "</pre></div>\n";
  }
  Out << "</details>\n";
}

void printHtml(raw_ostream &Out, const Report &Run) {
  const Totals Sum = Run.totals();
  Out << Head << "<h1>" << counted(Sum.Files, "source") << " with "
      << counted(Sum.Lines, "line") << "</h1>\n<p>" << Sum.Untouched
      << " need no change, " << Sum.Ready << " are ready once ported, and "
      << Sum.NeedWork << " need manual work.</p>\n";
  for (const auto &[Path, Cause] :
       concat<const Fault>(Run.Faults, Run.Conflicts))
    Out << "<p class=\"manual\">" << escaped(Path) << ": " << escaped(Cause)
        << "</p>\n";
  for (const std::string &Path : Run.Stale)
    Out << "<p class=\"manual\">" << escaped(Path) << " is stale</p>\n";
  if (Sum.Manual)
    printCauses(Out, Run);
  Out << "<h2>By file</h2>\n";
  for (const auto &[Number, File] : enumerate(Run.Files))
    printFile(Out, Number, File);
  Out << "</html>\n";
}

} // namespace hipify
