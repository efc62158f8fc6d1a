#include "rewrite/Bypass.h"
#include "analysis/TypeFacts.h"
#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

/// Whether the finding is about code that cannot compile for HIP.
static bool isObstacle(const PendingFinding &Pending) {
  return Pending.Report.Fidelity == Grade::Manual;
}

static size_t countKernels(ArrayRef<Token> Tokens) {
  return count_if(Tokens,
                  [](const Token &Tok) { return Tok.is("__global__"); });
}

/// Whether \p Code, with macros expanded, computes something. A branch that
/// fails, returns a constant or only marks its variables as used does not.
static bool doesWork(const Database &Db, ArrayRef<Word> Code) {
  bool Works = false;
  for (const auto &[I, This] : enumerate(Code)) {
    const auto At = [&, I = I](size_t Ahead) {
      return I + Ahead < Code.size() ? Code[I + Ahead].Text : "";
    };
    const bool AssertsFalse =
        This.Text.contains_insensitive("assert") &&
        is_contained<StringRef>({"false", "0", "!"}, At(2));
    if (AssertsFalse || isListed(Db, "failure-words", This.Text))
      return false;
    const StringRef Value = At(1) == "-" ? At(2) : At(1);
    const bool IsConstant =
        Value.empty() ||
        (!isalpha(Value[0]) && !StringRef("_(*").contains(Value[0])) ||
        is_contained<StringRef>({"false", "true", "nullptr", "NULL"}, Value);
    const bool Yields = This.Text == "return" || This.Text.ends_with('=');
    const bool Calls = At(1) == "(" && At(2) != "void" &&
                       (isalpha(This.Text[0]) || This.Text[0] == '_') &&
                       !This.Text.contains_insensitive("unused") &&
                       !This.Text.contains("printf");
    Works |=
        (Yields && !IsConstant) || Calls ||
        is_contained<StringRef>({"include", "define", "typedef"}, This.Text);
  }
  return Works;
}

static bool isRealAlternative(const Unit &Source, const PendingPort &Work,
                              uint32_t Chosen, uint32_t Other) {
  const ScannedFile &File = Source.file();
  const ArrayRef<Token> Contents = File.contents(File.branches()[Other]);
  if (Source.preprocessing().Branches[Other].For != Audience::Shared ||
      countKernels(Contents) <
          countKernels(File.contents(File.branches()[Chosen])) ||
      any_of(Work.Findings, [&](const PendingFinding &Pending) {
        return isObstacle(Pending) && File.isWithin(Pending.At->Branch, Other);
      }))
    return false;
  Words Code;
  for (const Token &Tok : Contents) {
    if (File.directiveOf(Tok).Kind == DirectiveKind::Error)
      return false;
    Code.push_back({Tok.Text});
  }
  const auto Find = [&](StringRef Name) {
    return Source.preprocessing().Macros.likelyDefinition(Name);
  };
  MacroExpander Expander(Find);
  return doesWork(Source.db(), Code) &&
         doesWork(Source.db(), Expander.expand(Code).value_or(Code));
}

static std::vector<uint32_t> armsToBypass(const Unit &Source,
                                          const PendingPort &Work) {
  const ScannedFile &File = Source.file();
  const ArrayRef<Branch> Branches = File.branches();
  DenseMap<uint32_t, bool> CanBypass;
  for (const PendingFinding &Pending : Work.Findings) {
    if (!isObstacle(Pending) || !isCompiled(Source, Work, *Pending.At))
      continue;
    for (uint32_t Arm = Pending.At->Branch; Arm; Arm = Branches[Arm].Parent) {
      const auto [Known, IsNew] = CanBypass.try_emplace(Arm);
      uint32_t Last = Arm;
      while (IsNew && Branches[Last].NextArm)
        Last = Branches[Last].NextArm;
      const Directive &Test = File.directive(Branches[Arm].Opener);
      if (Last != Arm)
        Known->second =
            Source.preprocessing().Branches[Arm].Chosen.TestsTarget &&
            !Test.operands().empty() && !Test.Tokens[0].Off &&
            File.directive(Branches[Last].Opener).Kind == DirectiveKind::Else &&
            isRealAlternative(Source, Work, Arm, Last);
      if (Known->second)
        break;
    }
  }
  std::vector<uint32_t> Arms;
  for (const auto &[Arm, Bypass] : CanBypass)
    if (Bypass)
      Arms.push_back(Arm);
  sort(Arms);
  return Arms;
}

/// Whether some conditional tests the target and has an `#else`.
static bool offersAlternatives(const Unit &Source) {
  const ScannedFile &File = Source.file();
  return any_of(zip(File.branches(), Source.preprocessing().Branches),
                [&](const auto &Arm) {
                  const auto &[Bounds, State] = Arm;
                  return State.Chosen.TestsTarget &&
                         File.directive(Bounds.Opener).Kind ==
                             DirectiveKind::Else;
                });
}

void bypassUnportableBranches(Unit &Source, const PortOptions &Options) {
  if (Options.OnlyHalf || !offersAlternatives(Source))
    return;
  const TypeFacts NoTypes;
  PendingPort Trial;
  for (const Rule &Next : allRules())
    if (Next.FindsObstacles) {
      RuleContext Context(Source, NoTypes, Options, Next.Name, Trial);
      Next.Run(Context);
    }
  // The branch that HIP takes instead may be no better.
  for (std::vector<uint32_t> Arms;
       !(Arms = armsToBypass(Source, Trial)).empty();)
    Source.reserveForNvidia(Arms);
}

} // namespace hipify
