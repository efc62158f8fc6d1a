#include "buildfiles/BuildEditor.h"
#include "base/LineMerge.h"
#include "flags/PortFlags.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace hipify {

std::string BuildEditor::ported(StringRef Part) const {
  const Span Range = spanIn(Text, Part);
  return applyEdits(Text, Range, Changes.within(Range));
}

void BuildEditor::replace(StringRef Part, const Twine &With) {
  Changes.replace(spanIn(Text, Part), With.str());
}

void BuildEditor::remove(StringRef Part) {
  Span Range = spanIn(Text, Part);
  Range.Begin = Text.take_front(Range.Begin).rtrim(' ').size();
  Changes.replace(Range, "");
}

void BuildEditor::append(StringRef Part, const Twine &Added) {
  const Span Range = spanIn(Text, Part);
  Changes.insert(Range.End, Layer::Suffix, Added.str(), Range);
}

void BuildEditor::appendOutside(StringRef Part, const Twine &Added) {
  Changes.insert(spanIn(Text, Part).End, Layer::Suffix, Added.str(),
                 {0, UINT32_MAX});
}

void BuildEditor::prepend(StringRef Part, const Twine &Added) {
  const Span Range = spanIn(Text, Part);
  Changes.insert(Range.Begin, Layer::Prefix, Added.str(), Range);
}

std::string BuildEditor::lineBreakAt(StringRef Part) const {
  const StringRef Before = Text.take_front(spanIn(Text, Part).Begin);
  const StringRef Line = Before.substr(Before.rfind('\n') + 1);
  const StringRef Indent = Line.drop_back(Line.ltrim(" \t").size());
  const bool Windows = Text.substr(0, Text.find('\n') + 1).ends_with("\r\n");
  return ((Windows ? "\r\n" : "\n") + Indent).str();
}

// Added lines are about the whole text, so that no replacement swallows them.
void BuildEditor::addLineBefore(StringRef Part, const Twine &Line) {
  Changes.insert(spanIn(Text, Part).Begin, Layer::LinesBefore,
                 (Line + lineBreakAt(Part)).str(), {0, UINT32_MAX});
}

void BuildEditor::addLineAfter(StringRef Part, const Twine &Line) {
  const uint32_t End = spanIn(Text, Part).End;
  const StringRef Beside = Text.substr(End).split('\n').first.rtrim('\r');
  // A comment in brackets may go on below.
  Changes.insert(Beside.contains("#[") ? End : End + Beside.size(),
                 Layer::LinesAfter, (lineBreakAt(Part) + Line).str(),
                 {0, UINT32_MAX});
}

void BuildEditor::report(StringRef Part, Grade Fidelity, StringRef Subject,
                         const Twine &Message) {
  const uint32_t Offset = spanIn(Text, Part).Begin;
  const std::string Words = Message.str();
  if (Reported
          .insert(Fidelity == Grade::Manual ? utostr(Offset) + Words : Words)
          .second)
    Findings.emplace(Offset, Finding{.Rule = "build-file",
                                     .Fidelity = Fidelity,
                                     .Message = Words,
                                     .Subject = Subject.str()});
}

void BuildEditor::report(StringRef Part, const BuildName &Row) {
  if (Row.Fidelity != Grade::Exact)
    report(Part, Row.Fidelity, Part, Part + ": " + Row.Note);
}

void BuildEditor::dropArchitectures(StringRef Part, const Variables &Project) {
  std::vector<StringRef> Words = Project.wordsBehind(Part);
  Words.push_back(Part);
  bool NamesAny = Part.contains('$');
  for (const StringRef Word : Words)
    for (StringRef Name : identifiersIn(Word)) {
      Name.consume_front("sm_") || Name.consume_front("compute_");
      if (unsigned Number = 0; to_integer(Name.rtrim("af"), Number, 10) &&
                               Number >= 20 && Number < 200) {
        Architectures.insert(Number * 10);
        NamesAny = true;
      }
    }
  if (!NamesAny || Part.contains('$'))
    Architectures.insert(0);
  if (NamesAny &&
      (NamesArchitecture.empty() || Part.data() < NamesArchitecture.data()))
    NamesArchitecture = Part;
}

void BuildEditor::reportArchitectures() {
  if (NamesArchitecture.empty() || Architectures.contains(Options.CudaArch))
    return;
  const unsigned Newest = *Architectures.rbegin();
  report(NamesArchitecture, Grade::Emulated, "architecture",
         "the sources are ported for sm_" + Twine(Options.CudaArch / 10) +
             ", and take its branches of __CUDA_ARCH__; " +
             (Newest == 0
                  ? "if this builds for another, name that with --cuda-arch"
                  : "to get those of this build, port with --cuda-arch=sm_" +
                        utostr(Newest / 10)));
}

/// Whether \p Line is all of a test of CMake's or of Make's, or is an `else`.
static bool opensBranch(StringRef Line) {
  static const Regex Opener(
      R"(^((if|else) *\(.*\)|(ifn?(eq|def)[ \t(].*[^\\])|else)$)",
      Regex::IgnoreCase);
  return Opener.match(Line.trim()) && Line.count('(') == Line.count(')');
}

/// Removes from \p Lines the branch that \p Next closes, if nothing but
/// comments is left of it. Returns whether \p Next is to go as well.
static bool dropEmptyBranch(std::vector<std::string> &Lines, StringRef Next) {
  if (!Next.trim().starts_with_insensitive("endif"))
    return false;
  const auto Opener = find_if(reverse(Lines), [](StringRef Line) {
    return !Line.trim().empty() && !Line.trim().starts_with("#");
  });
  if (Opener == Lines.rend() || !opensBranch(*Opener))
    return false;
  const bool IsWhole = StringRef(*Opener).trim().starts_with_insensitive("if");
  Lines.erase(Opener.base() - 1, Lines.end());
  return IsWhole;
}

/// \p Text with \p Sorted applied, and without the lines and the branches that
/// removals empty.
static std::string applyAndTidy(StringRef Text, std::vector<Edit> Sorted) {
  // It marks where something was. Sources that hold this byte are refused.
  constexpr char Gap = '\0';
  if (Text.contains(Gap))
    return applyEdits(Text, spanIn(Text, Text), Sorted);
  for (Edit &Change : Sorted)
    if (Change.Text.empty())
      Change.Text = Gap;
  const std::string Marked = applyEdits(Text, spanIn(Text, Text), Sorted);
  std::vector<std::string> Lines;
  // Whether the line before was removed; whether one was since the last code.
  bool FollowsGap = false, MayBeEmpty = false;
  for (const StringRef Whole : linesOf(Marked)) {
    std::string Line = Whole.str();
    const bool HasGap = std::erase(Line, Gap) != 0;
    const StringRef Left = StringRef(Line).trim();
    const StringRef Above = Lines.empty() ? "" : StringRef(Lines.back());
    // An empty line may be what ends a continued one.
    const bool Ends = Above.ends_with("\\\n") || Above.ends_with("\\\r\n");
    if ((HasGap && (Left == "\\" || (Left.empty() && !Ends))) ||
        (FollowsGap && Left.empty() && Above.trim().empty()) ||
        (MayBeEmpty && dropEmptyBranch(Lines, Line))) {
      FollowsGap = MayBeEmpty = true;
      continue;
    }
    FollowsGap = false;
    MayBeEmpty &= Left.empty() || Left.starts_with("#");
    Lines.push_back(std::move(Line));
  }
  return join(Lines, "");
}

PortResult BuildEditor::finish() {
  reportArchitectures();
  const std::vector<Edit> All = Changes.all();
  PortResult Result{.Text = applyAndTidy(Text, All)};
  Result.ExactChanges = All.size();
  unsigned Line = 1;
  uint32_t Counted = 0, LineBegin = 0;
  for (auto &[Offset, Found] : Findings) {
    const StringRef Passed = Text.slice(std::exchange(Counted, Offset), Offset);
    Line += Passed.count('\n');
    if (Passed.contains('\n'))
      LineBegin = Offset - Passed.rsplit('\n').second.size();
    Found.Line = Line;
    Found.Column = Offset - LineBegin + 1;
    Result.EmulatedChanges += Found.Fidelity == Grade::Emulated;
    Result.Findings.push_back(std::move(Found));
  }
  return Result;
}

const BuildName *findBuildName(const Database &Db, StringRef Word,
                               BuildRole Role) {
  if (Role == BuildRole::Library)
    Word.consume_back("_static");
  const auto *Row = Db.find<BuildName>(Word);
  if (!Row && Role == BuildRole::Name && Word.contains_insensitive("cuda"))
    for (const BuildName &Each : Db.rows<BuildName>())
      if (Each.Cuda.ends_with("*") && Word.starts_with(Each.Cuda.drop_back()) &&
          (!Row || Row->Cuda.size() < Each.Cuda.size()))
        Row = &Each;
  return Row && Row->Role == Role ? Row : nullptr;
}

std::string hipSpelling(const BuildName &Row, StringRef Word) {
  if (Row.Hip.ends_with("*"))
    return (Row.Hip.drop_back() + Word.substr(Row.Cuda.size() - 1)).str();
  return (Row.Hip.empty() ? Word : Row.Hip).str();
}

std::vector<std::string> portCompileFlags(const Database &Db) {
  constexpr size_t Width = 72;
  std::vector<std::string> Lines;
  StringRef Before;
  const auto Flags = portFlags(FlagBuilds::Written, Db);
  for (const StringRef Flag : Flags) {
    const bool IsValue = std::exchange(Before, Flag).starts_with("-X");
    // An option such as -Xclang needs room for its value too.
    const size_t Needed = Flag.starts_with("-X") ? Width / 2 : Flag.size();
    if (Lines.empty() || (!IsValue && Lines.back().size() + Needed > Width))
      Lines.emplace_back(Flag);
    else
      Lines.back() += (" " + Flag).str();
  }
  return Lines;
}

std::string lastCompileFlags(ArrayRef<BuildEditor *> Files) {
  const auto Texts = map_to_vector(
      Files, [](const BuildEditor *File) { return File->text(); });
  return join(overridingFlags(Texts, Files.front()->db()), " ");
}

} // namespace hipify
