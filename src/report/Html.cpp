#include "report/Html.h"
#include "report/Estimate.h"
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

static void printCauses(raw_ostream &Out, const Report &Run,
                        const Estimate &Cost) {
  if (Cost.Causes.empty())
    return;
  Out << "<h2>Manual work by cause</h2>\n<table>\n"
         "<tr><th>Cause<th>Rule<th>Files blocked<th>Places<th>In\n";
  for (const ManualCause &Entry : Cost.Causes) {
    Out << "<tr><td>" << escaped(Entry.Subject) << "<td>" << escaped(Entry.Rule)
        << "<td>" << Entry.Blocked << "<td>" << Entry.Places << "<td>";
    ListSeparator Comma;
    for (const FileReport *File : Entry.Files)
      Out << Comma << "<a href=\"#file-" << File - Run.Files.data() << "\">"
          << escaped(Cost.pathOf(*File)) << "</a>";
    Out << '\n';
  }
  Out << "</table>\n";
}

static void printFile(raw_ostream &Out, size_t Number, const FileReport &File,
                      StringRef Path) {
  const unsigned Places = File.manualFindings();
  Out << "<details id=\"file-" << Number << '"' << (Places ? " open" : "")
      << "><summary>" << escaped(Path);
  ListSeparator Comma(", ", ": ");
  for (const auto &[Count, What] :
       {std::pair(Places, "manual finding"),
        std::pair(File.ExactChanges, "exact change"),
        std::pair(File.EmulatedChanges, "emulated change")})
    if (Count)
      Out << Comma << counted(Count, What);
  if (!Places && File.IncludesWork)
    Out << Comma << "includes manual work";
  Out << "</summary>\n";
  for (const QuotedFinding &Found : File.Findings) {
    const StringRef Grade = gradeName(Found.Fidelity);
    if (!Found.isAboutHeader())
      Out << "<div>Line " << Found.Line << ", <b class=\"" << Grade << "\">"
          << Grade << "</b>: " << escaped(Found.Message) << " ["
          << escaped(Found.Rule) << "]<pre>" << escaped(Found.Excerpt)
          << "</pre></div>\n";
  }
  Out << "</details>\n";
}

static void printHeaderNotes(raw_ostream &Out, const Report &Run) {
  std::map<std::pair<StringRef, StringRef>, std::set<const FileReport *>> Notes;
  for (const FileReport &File : Run.Files)
    for (const QuotedFinding &Found : File.Findings)
      if (Found.isAboutHeader())
        Notes[{Found.Message, Found.Rule}].insert(&File);
  if (!Notes.empty())
    Out << "<h2>Notes on headers</h2>\n";
  for (const auto &[Note, Files] : Notes)
    Out << "<p>" << escaped(Note.first) << " [" << escaped(Note.second)
        << "], in " << counted(Files.size(), "file") << "</p>\n";
}

void printHtml(raw_ostream &Out, const Report &Run) {
  const Estimate Cost(Run);
  Out << Head << "<h1>" << escaped(Cost.title()) << "</h1>\n<ul>\n";
  for (const auto &[Count, State] : Cost.counts())
    Out << "<li>" << Count << ' ' << State << '\n';
  Out << "</ul>\n";
  for (const auto &[Path, Cause] :
       concat<const Fault>(Run.Faults, Run.Conflicts))
    Out << "<p class=\"manual\">" << escaped(Path) << ": " << escaped(Cause)
        << "</p>\n";
  for (const std::string &Path : Run.Stale)
    Out << "<p class=\"manual\">" << escaped(Path) << " is stale</p>\n";
  printCauses(Out, Run, Cost);
  for (const auto &[Title, Files] :
       {std::pair("Manual work by file", &Cost.NeedWork),
        std::pair("Ready once ported", &Cost.Ready),
        std::pair("No change", &Cost.Untouched)}) {
    if (!Files->empty())
      Out << "<h2>" << Title << "</h2>\n";
    for (const FileReport *File : *Files)
      printFile(Out, File - Run.Files.data(), *File, Cost.pathOf(*File));
  }
  printHeaderNotes(Out, Run);
  Out << "</html>\n";
}

} // namespace hipify
