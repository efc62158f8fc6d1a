#include "report/Statistics.h"
#include "docgen/Docs.h"
#include "report/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

using namespace llvm;

namespace hipify {

using Counts = std::map<std::string, unsigned>;

raw_ostream &printCount(raw_ostream &Out, size_t Count) {
  return Out << format_decimal(static_cast<int64_t>(Count), 8) << "  ";
}

static void printTable(raw_ostream &Out, StringRef Title, const Totals &Sum,
                       const Counts &Renames) {
  Out << "Statistics for " << printable(Title) << ":\n";
  printCount(Out, Sum.Lines) << "lines\n";
  for (const auto &[Count, What] : {std::pair(Sum.Exact, "exact changes"),
                                    std::pair(Sum.Emulated, "emulated changes"),
                                    std::pair(Sum.Manual, "manual findings")})
    if (Count)
      printCount(Out, Count) << What << '\n';
  for (const auto &[Name, Count] : Renames)
    printCount(Out, Count) << printable(Name) << '\n';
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

} // namespace hipify
