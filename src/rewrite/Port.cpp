#include "rewrite/Port.h"
#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "lex/EarlierPort.h"
#include "rewrite/Lines.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

PendingPort runRules(Unit &Source, const PortOptions &Options,
                     ArrayRef<Rule> Rules) {
  PendingPort Work;
  for (const Rule &Next : Rules) {
    if (Options.OnlyHalf && Next.Runs != RunsUnder::OnlyHalfToo)
      continue;
    RuleContext Context(Source, Options, Next.Name, Work);
    Next.Run(Context);
  }
  return Work;
}

bool isCompiled(const Unit &Source, const PendingPort &Work, const Token &Tok) {
  const ArrayRef<Branch> Branches = Source.file().branches();
  for (uint32_t Arm = Tok.Branch; Arm; Arm = Branches[Arm].Parent)
    if (Work.ArmsTurnedOff.contains(Arm))
      return false;
  const Verdict &Reached = Source.preprocessing().Branches[Tok.Branch].Reached;
  return Source.sideOf(Tok) == Side::Device
             ? Reached.Holds[HipDevice] != Truth::No
             : Source.isLive(Tok);
}

/// \p Text with support code in place of each include of it.
static std::string withSupportPasted(StringRef Text, StringRef Newline,
                                     PastedHeaders &Pasted) {
  SmallVector<std::string> Lines;
  for (const StringRef Line : split(Text, Newline)) {
    const StringRef FileName = supportHeaderIn(Line).rtrim('"');
    if (!Line.starts_with("#include \"") || FileName.empty()) {
      Lines.push_back(Line.str());
      continue;
    }
    Lines.push_back((PastedSupportMarker + FileName).str());
    const std::string Code = pasteSupport(FileName, Pasted);
    for (const StringRef CodeLine : split(StringRef(Code).rtrim(), '\n'))
      Lines.push_back(CodeLine.str());
    Lines.emplace_back(PastedSupportEnd);
  }
  return join(Lines, Newline);
}

std::vector<Edit> finalEdits(const ScannedFile &File, const PendingPort &Work,
                             const PortOptions &Options) {
  std::vector<Edit> Changes = Work.Changes.all();
  if (!Options.InlineSupport)
    return Changes;
  PastedHeaders PastedForAll;
  for (Edit &Change : Changes) {
    if (!StringRef(Change.Text).contains("#include \""))
      continue;
    // What is pasted under a condition may be missing further down.
    const Token &Next = File.tokenAt(Change.Replaced.Begin);
    const bool IsUnconditional = !Next.Branch &&
                                 !File.directiveOf(Next).Controls &&
                                 !StringRef(Change.Text).contains("#if");
    PastedHeaders Pasted = PastedForAll;
    Change.Text = withSupportPasted(Change.Text, File.newline(),
                                    IsUnconditional ? PastedForAll : Pasted);
  }
  return Changes;
}

static std::vector<unsigned> sourceLinesOf(const ScannedFile &File,
                                           ArrayRef<Edit> Changes) {
  const char Break = File.newline().back();
  std::vector<unsigned> SourceLines;
  unsigned Line = 1;
  uint32_t Done = 0;
  const auto CopyUpTo = [&](size_t End) {
    for (size_t Left = File.text().slice(Done, End).count(Break); Left; --Left)
      SourceLines.push_back(Line++);
  };
  for (const Edit &Change : Changes) {
    if (Change.Replaced.Begin < Done)
      continue;
    CopyUpTo(Change.Replaced.Begin);
    SourceLines.insert(SourceLines.end(), StringRef(Change.Text).count(Break),
                       Line);
    Done = Change.Replaced.End;
    Line = File.lineOf(Done);
  }
  CopyUpTo(File.text().size());
  SourceLines.push_back(Line);
  return SourceLines;
}

static std::vector<Finding> findingsOf(const Unit &Source,
                                       const PendingPort &Work) {
  const ScannedFile &File = Source.file();
  std::vector<Finding> Findings;
  for (const PendingFinding &Pending : Work.Findings) {
    if (!isCompiled(Source, Work, *Pending.At))
      continue;
    Finding &Kept = Findings.emplace_back(Pending.Report);
    Kept.Line = File.lineOf(Pending.Offset);
    Kept.Column = Pending.Offset - File.lineBegin(Pending.Offset) + 1;
  }
  stable_sort(Findings, [](const Finding &A, const Finding &B) {
    return std::tie(A.Line, A.Column) < std::tie(B.Line, B.Column);
  });
  return Findings;
}

PortResult port(Unit &Source, const PortOptions &Options,
                ArrayRef<Rule> Rules) {
  const ScannedFile &File = Source.file();
  PendingPort Work = runRules(Source, Options, Rules);
  const std::vector<Edit> Changes = finalEdits(File, Work, Options);

  PortResult Result;
  Result.Text = applyEdits(File.text(), {0, UINT32_MAX}, Changes);
  if (!Changes.empty())
    Result.SourceLines = sourceLinesOf(File, Changes);
  Result.Findings = findingsOf(Source, Work);
  if (!Options.InlineSupport)
    Result.SupportHeaders = std::move(Work.SupportHeaders);
  // A source that was ported before needs its support headers beside it too.
  for (const Directive &Line : File.directives())
    if (const StringRef Name = supportHeaderIn(Line.Path); !Name.empty())
      Result.SupportHeaders.emplace(Name);
  Result.LeftToIncluders = std::move(Work.LeftToIncluders);
  Result.Renames = std::move(Work.Renames);
  Result.EmulatedChanges = count_if(Result.Findings, [](const Finding &Found) {
    return Found.Fidelity == Grade::Emulated;
  });
  Result.ExactChanges =
      Work.ExactChanges - std::min(Work.ExactChanges, Result.EmulatedChanges);
  return Result;
}

} // namespace hipify
