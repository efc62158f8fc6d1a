#include "report/Statistics.h"
#include "docgen/Docs.h"
#include "report/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

using namespace llvm;

namespace hipify {

using Counts = std::map<std::string, unsigned>;

static raw_ostream &row(raw_ostream &Out, size_t Count) {
  return Out << format_decimal(static_cast<int64_t>(Count), 8) << "  ";
}

static void printTable(raw_ostream &Out, StringRef Title, const Totals &Sum,
                       const Counts &Renames) {
  Out << "Statistics for " << printable(Title) << ":\n";
  row(Out, Sum.Lines) << "lines\n";
  row(Out, Sum.Exact) << "exact changes\n";
  row(Out, Sum.Emulated) << "emulated changes\n";
  row(Out, Sum.Manual) << "manual findings\n";
  for (const auto &[Name, Count] : Renames)
    row(Out, Count) << printable(Name) << '\n';
}

static Totals totalsOf(const FileReport &File) {
  Totals Sum;
  Sum.add(File);
  return Sum;
}

void printStatistics(raw_ostream &Out, const Report &Run) {
  Counts Renames;
  for (const FileReport &File : Run.Files) {
    const Totals Sum = totalsOf(File);
    if (!Sum.Untouched || Run.Files.size() == 1)
      printTable(Out, File.Path, Sum, File.Renames);
    for (const auto &[Name, Count] : File.Renames)
      Renames[Name] += Count;
  }
  if (Run.Files.size() > 1)
    printTable(Out, "all " + counted(Run.Files.size(), "file"), Run.totals(),
               Renames);
}

void printStatisticsCsv(raw_ostream &Out, const Report &Run) {
  Out << "file,kind,name,count\n";
  for (const FileReport &File : Run.Files) {
    const auto Row = [&](StringRef Kind, StringRef Name, unsigned Count) {
      Out << csvField(validUtf8(File.Path)) << ',' << Kind << ','
          << csvField(validUtf8(Name)) << ',' << Count << '\n';
    };
    Row("total", "lines", File.Lines);
    Row("total", "exact", File.ExactChanges);
    Row("total", "emulated", File.EmulatedChanges);
    Row("total", "manual", File.manualFindings());
    for (const auto &[Name, Count] : File.Renames)
      Row("rename", Name, Count);
  }
}

std::vector<ManualCause> manualCauses(const Report &Run) {
  std::map<std::pair<StringRef, StringRef>, ManualCause> ByName;
  for (const FileReport &File : Run.Files)
    for (const Finding &Found : File.Findings) {
      if (Found.Fidelity != Grade::Manual)
        continue;
      ManualCause &Entry =
          ByName
              .try_emplace({Found.Rule, Found.Subject},
                           ManualCause{Found.Rule, Found.Subject})
              .first->second;
      ++Entry.Places;
      Entry.Files.insert(&File);
    }
  std::vector<ManualCause> Causes;
  append_range(Causes, make_second_range(ByName));
  sort(Causes, [](const ManualCause &Left, const ManualCause &Right) {
    return std::tuple(Left.Files.size(), Left.Places, Right.Rule,
                      Right.Subject) > std::tuple(Right.Files.size(),
                                                  Right.Places, Left.Rule,
                                                  Left.Subject);
  });
  return Causes;
}

void printEstimate(raw_ostream &Out, const Report &Run) {
  const Totals Sum = Run.totals();
  Out << counted(Sum.Files, "source") << " with " << counted(Sum.Lines, "line")
      << ":\n";
  row(Out, Sum.Untouched) << "need no change\n";
  row(Out, Sum.Ready) << "are ready once ported\n";
  row(Out, Sum.NeedWork) << "need manual work\n";

  if (Sum.Ready)
    Out << "\nReady:\n";
  for (const FileReport &File : Run.Files)
    if (totalsOf(File).Ready)
      Out << "  " << printable(File.Path) << '\n';
  if (!Sum.NeedWork)
    return;

  Out << "\nManual work by file:\n  places  file\n";
  for (const FileReport &File : Run.Files)
    if (const unsigned Places = File.manualFindings())
      row(Out, Places) << printable(File.Path) << '\n';
    else if (File.IncludesWork)
      row(Out, 0) << printable(File.Path) << " (in what it includes)\n";
  Out << "\nManual work by cause:\n   files    places  cause\n";
  for (const ManualCause &Entry : manualCauses(Run))
    row(row(Out, Entry.Files.size()), Entry.Places)
        << printable(Entry.Subject) << " [" << Entry.Rule << "]\n";
}

} // namespace hipify
