#include "report/Patch.h"
#include "base/LineMerge.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace hipify {

static constexpr size_t ContextLines = 3;

namespace {

/// A line of the patch, with its line break if it has one.
struct Row {
  char Sign;
  StringRef Line;
};

} // namespace

static std::vector<Row> align(StringRef OldText, StringRef NewText,
                              ArrayRef<unsigned> Origins) {
  const std::vector<StringRef> Old = linesOf(OldText), New = linesOf(NewText);
  std::vector<Row> Rows;
  size_t OldDone = 0, NewDone = 0;
  const auto ChangeUpTo = [&](size_t OldEnd, size_t NewEnd) {
    while (OldDone < OldEnd)
      Rows.push_back({'-', Old[OldDone++]});
    while (NewDone < NewEnd)
      Rows.push_back({'+', New[NewDone++]});
  };
  for (const auto [Index, Line, Origin] :
       enumerate(ArrayRef(New).take_front(Origins.size()),
                 Origins.take_front(New.size()))) {
    if (Origin <= OldDone || Origin > Old.size() || Old[Origin - 1] != Line)
      continue;
    ChangeUpTo(Origin - 1, Index);
    Rows.push_back({' ', Line});
    ++OldDone;
    ++NewDone;
  }
  ChangeUpTo(Old.size(), New.size());
  return Rows;
}

/// The lines among \p Rows that belong to the side without \p OtherSign.
static size_t linesOnSide(ArrayRef<Row> Rows, char OtherSign) {
  return count_if(Rows,
                  [&](const Row &Each) { return Each.Sign != OtherSign; });
}

static void printHunks(raw_ostream &Out, ArrayRef<Row> Rows) {
  const auto IsSame = [](const Row &Each) { return Each.Sign == ' '; };
  size_t OldLine = 0, NewLine = 0;
  while (!Rows.drop_while(IsSame).empty()) {
    const size_t Same = Rows.take_while(IsSame).size();
    const size_t Skipped = Same - std::min(Same, ContextLines);
    Rows = Rows.drop_front(Skipped);
    OldLine += Skipped;
    NewLine += Skipped;

    size_t ChangesEnd = Same - Skipped + 1;
    for (size_t At = ChangesEnd;
         At < Rows.size() && At - ChangesEnd <= 2 * ContextLines; ++At)
      if (!IsSame(Rows[At]))
        ChangesEnd = At + 1;
    const ArrayRef<Row> Hunk = Rows.take_front(ChangesEnd + ContextLines);
    Rows = Rows.drop_front(Hunk.size());

    const size_t OldCount = linesOnSide(Hunk, '+');
    const size_t NewCount = linesOnSide(Hunk, '-');
    Out << "@@ -" << OldLine + (OldCount != 0) << ',' << OldCount << " +"
        << NewLine + (NewCount != 0) << ',' << NewCount << " @@\n";
    for (const auto &[Sign, Line] : Hunk)
      Out << Sign << Line
          << (Line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
    OldLine += OldCount;
    NewLine += NewCount;
  }
}

/// Quotes a path as git does, and one with spaces too, which `patch` needs.
static std::string quoted(const Twine &Path) {
  std::string Plain = Path.str(), Escaped;
  raw_string_ostream Out(Escaped);
  for (const unsigned char Byte : Plain) {
    if (Byte == '"' || Byte == '\\')
      Out << '\\' << Byte;
    else if (Byte < ' ')
      Out << format("\\%03o", Byte);
    else
      Out << Byte;
  }
  return Escaped == Plain && !is_contained(Plain, ' ') ? Plain
                                                       : '"' + Escaped + '"';
}

std::string makePatch(PatchSide Old, PatchSide New,
                      ArrayRef<unsigned> Origins) {
  std::string Patch;
  if (Old.Path == New.Path && Old.Text == New.Text)
    return Patch;
  raw_string_ostream Out(Patch);
  const bool IsNew = Old.Path.empty();
  const std::string From = quoted("a/" + (IsNew ? New.Path : Old.Path));
  const std::string To = quoted("b/" + New.Path);
  Out << "diff --git " << From << ' ' << To << '\n';
  if (IsNew)
    Out << "new file mode 100644\n";
  else if (Old.Path != New.Path)
    Out << "rename from " << quoted(Old.Path) << "\nrename to "
        << quoted(New.Path) << '\n';
  if (Old.Text != New.Text) {
    Out << "--- " << (IsNew ? "/dev/null" : From) << "\n+++ " << To << '\n';
    printHunks(Out, align(Old.Text, New.Text,
                          Origins.empty() && !IsNew
                              ? ArrayRef(originsOf(Old.Text, New.Text))
                              : Origins));
  }
  return Patch;
}

} // namespace hipify
