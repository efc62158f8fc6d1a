#include "rewrite/IncludeSites.h"
#include "database/VendorNames.h"
#include "index/Preprocessing.h"

using namespace llvm;

namespace hipify {
namespace {

/// One directive, or a whole conditional, directly in some branch.
struct Block {
  Span Lines;
  bool Includes = false, IncludesVendor = false, Configures = false;
  /// Whether code comes before it, and whether it holds any.
  bool FollowsCode = false, HoldsCode = false;
};

} // namespace

uint32_t deadlineFor(const ScannedFile &File, const Token &User) {
  const Token *Next = &User;
  if (File.directiveOf(User).Kind == DirectiveKind::Define)
    while (Next != File.tokens().end() && Next->Directive)
      Next = File.directiveOf(*Next).Tokens.end();
  if (Next == File.tokens().end())
    return File.text().size();
  return Next->Directive ? File.directiveOf(*Next).LineBegin : Next->Offset;
}

uint32_t bodyBranch(const ScannedFile &File) {
  return File.branches().size() > 1 && File.branches()[1].IsHeaderGuard;
}

uint32_t homeBranch(const Unit &Source, const Token &User) {
  const ScannedFile &File = Source.file();
  const ArrayRef<BranchState> States = Source.preprocessing().Branches;
  const uint32_t Body = File.isWithin(User.Branch, 1) ? bodyBranch(File) : 0;
  // Builds without a GPU must not come to HIP's headers.
  const bool MayWiden =
      isCudaPath(Source.path()) || !Source.preprocessing().MayLackVendor;
  uint32_t Home = Body;
  for (uint32_t Arm = User.Branch; Arm != Body;
       Arm = File.branches()[Arm].Parent) {
    const Branch &Bounds = File.branches()[Arm];
    if (!File.directive(Bounds.Opener).AtFileScope)
      continue;
    if (MayWiden || Home == Body || Source.needsVendorIn(Arm))
      Home = Arm;
    if (States[Arm].For == WrittenFor::Amd &&
        States[Bounds.Parent].For != WrittenFor::Amd)
      break;
  }
  return Home;
}

static bool configuresHeaders(const Database &Db, StringRef Macro) {
  return Db.find<Switch>(Macro) ||
         startsAsListed(Db, ListId::ConfiguringPrefixes, Macro);
}

static void describe(const Unit &Source, const Directive &Line, Block &Into) {
  if (Line.Kind == DirectiveKind::Include) {
    Into.Includes = true;
    Into.IncludesVendor |=
        Source.includesVendor(Line) || !supportHeaderIn(Line.Path).empty();
    Into.Configures |= Source.preprocessing()
                           .Includes.lookup(Line.Tokens[0].Directive)
                           .Configures;
  } else if ((Line.Kind == DirectiveKind::Define ||
              Line.Kind == DirectiveKind::Undef) &&
             !Line.operands().empty()) {
    Into.Configures |= configuresHeaders(Source.db(), Line.operands()[0].Text);
  }
}

/// The blocks of \p Arm that stand outside all braces and end by \p Deadline.
static SmallVector<Block> blocksOf(const Unit &Source, uint32_t Arm,
                                   uint32_t Deadline) {
  const ScannedFile &File = Source.file();
  SmallVector<Block> Blocks;
  Block Open;
  bool SawCode = false, StartsAtFileScope = false;
  for (const Token &Tok : File.contents(File.branches()[Arm])) {
    if (Tok.Offset >= Deadline)
      break;
    const Directive &Line = File.directiveOf(Tok);
    SawCode |= !Tok.Directive;
    Open.HoldsCode |= !Tok.Directive;
    if (!Tok.Directive || &Tok != Line.Tokens.begin())
      continue;
    const bool IsDirectlyInArm = Tok.Branch == Arm;
    if (IsDirectlyInArm &&
        (!Line.Controls || Tok.next().Text.starts_with("if"))) {
      Open = {.Lines = {Line.LineBegin}, .FollowsCode = SawCode};
      StartsAtFileScope = Line.AtFileScope;
    }
    describe(Source, Line, Open);
    Open.Lines.End = Line.LineEnd;
    if (IsDirectlyInArm && !Line.isConditional() && StartsAtFileScope &&
        Line.AtFileScope)
      Blocks.push_back(Open);
  }
  return Blocks;
}

uint32_t firstSite(const ScannedFile &File, uint32_t Arm) {
  if (const Branch &Bounds = File.branches()[Arm]; Bounds.Opener)
    return File.directive(Bounds.Opener + Bounds.IsHeaderGuard).LineEnd;
  // The first token keeps its comment, unless that is the file's first, which
  // is taken to be its licence.
  if (File.tokens().empty())
    return File.text().size();
  const uint32_t First = File.tokens()[0].Offset;
  const auto Touch = [&](uint32_t End, uint32_t Begin) {
    return File.lineOf(Begin) <= File.lineOf(End) + 1;
  };
  ArrayRef<Comment> Before = File.comments().take_while(
      [&](const Comment &Remark) { return Remark.Offset < First; });
  const auto EndOf = [](const Comment &Remark) -> uint32_t {
    return Remark.Offset + Remark.Text.size();
  };
  uint32_t Attached = First;
  ArrayRef<Comment> Rest = Before;
  for (; !Rest.empty() && Touch(EndOf(Rest.back()), Attached);
       Rest = Rest.drop_back())
    Attached = Rest.back().Offset;
  const uint32_t Site = Rest.empty() ? First : Attached;
  const uint32_t LineBegin = File.lineBegin(Site);
  return File.text().slice(LineBegin, Site).trim().empty() ? LineBegin : Site;
}

static uint32_t outsideOffRegions(const ScannedFile &File, uint32_t Site,
                                  uint32_t Arm, uint32_t Deadline) {
  for (const Span &Region : File.offRegions()) {
    if (Site <= Region.Begin || Region.End < Site)
      continue;
    const uint32_t After = File.nextLineBegin(Region.End);
    const Token &Next = File.tokenAt(After);
    const bool FitsAfter =
        After <= Deadline && !Next.isEnd() && !Next.Scope && Next.Branch == Arm;
    if (FitsAfter)
      return After;
    if (File.tokenAt(Region.Begin).Branch == Arm)
      return File.lineBegin(Region.Begin);
  }
  return Site;
}

uint32_t includeSite(const Unit &Source, uint32_t Arm, uint32_t Deadline,
                     Among Where) {
  const ScannedFile &File = Source.file();
  const SmallVector<Block> Blocks = blocksOf(Source, Arm, Deadline);
  const auto IsLeading = [](const Block &Part) {
    return !Part.FollowsCode && !Part.HoldsCode;
  };
  const bool HasIncludes = any_of(Blocks, [](const Block &Part) {
    return Part.Includes && !Part.FollowsCode;
  });

  std::optional<uint32_t> Site;
  for (const Block &Part : Blocks) {
    const bool IsAmongIncludes =
        Part.IncludesVendor || (Part.Includes && !Part.FollowsCode);
    if (Part.Configures || (!HasIncludes && IsLeading(Part)) ||
        (Where == Among::LastIncludes && IsAmongIncludes))
      Site = Part.Lines.End;
    else if (!Site && Part.Includes && !Part.FollowsCode)
      Site = Part.Lines.Begin;
  }
  return outsideOffRegions(File, Site.value_or(firstSite(File, Arm)), Arm,
                           Deadline);
}

} // namespace hipify
