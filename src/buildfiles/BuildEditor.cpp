#include "buildfiles/BuildEditor.h"
#include "flags/PortFlags.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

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

/// \p Text with \p Sorted applied, and without the lines that removals empty.
static std::string applyAndTidy(StringRef Text, std::vector<Edit> Sorted) {
  // It marks where something was. Sources that hold this byte are refused.
  constexpr char Gap = '\0';
  if (Text.contains(Gap))
    return applyEdits(Text, spanIn(Text, Text), Sorted);
  for (Edit &Change : Sorted)
    if (Change.Text.empty())
      Change.Text = Gap;
  const std::string Marked = applyEdits(Text, spanIn(Text, Text), Sorted);
  std::string Result;
  for (StringRef Rest = Marked; !Rest.empty();) {
    std::string Line = Rest.take_front(Rest.split('\n').first.size() + 1).str();
    Rest = Rest.drop_front(Line.size());
    const bool HasGap = std::erase(Line, Gap) != 0;
    const StringRef Left = StringRef(Line).trim();
    // An empty line may be what ends a continued one.
    const StringRef Above = StringRef(Result).drop_back(!Result.empty());
    const bool Ends = Above.ends_with("\\") || Above.ends_with("\\\r");
    if (!HasGap || (Left != "\\" && (!Left.empty() || Ends)))
      Result += Line;
  }
  return Result;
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

std::string portCompileFlags(const Database &Db) {
  return join(portFlags(FlagBuilds::Written, Db), " ");
}

std::string lastCompileFlags(ArrayRef<BuildEditor *> Files) {
  const auto Texts = map_to_vector(
      Files, [](const BuildEditor *File) { return File->text(); });
  return join(overridingFlags(Texts, Files.front()->db()), " ");
}

} // namespace hipify
