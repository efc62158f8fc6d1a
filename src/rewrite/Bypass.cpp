#include "rewrite/Bypass.h"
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

static bool givesUp(const Database &Db, ArrayRef<Word> Code) {
  return any_of(enumerate(Code), [&](const auto &Each) {
    const auto &[I, This] = Each;
    return isListed(Db, "failure-words", This.Text) ||
           This.Text.starts_with("\"trap;") ||
           (This.Text.contains_insensitive("assert") && I + 2 < Code.size() &&
            is_contained<StringRef>({"false", "0", "!"}, Code[I + 2].Text));
  });
}

/// Whether \p Holds is true of \p Code as it is written, or once expanded.
static bool holdsEitherWay(const Unit &Source, ArrayRef<Token> Code,
                           function_ref<bool(ArrayRef<Word>)> Holds) {
  Words Written;
  for (const Token &Tok : Code)
    Written.push_back({Tok.Text});
  const auto Find = [&](StringRef Name) {
    return Source.preprocessing().Macros.likelyDefinition(Name);
  };
  MacroExpander Expander(Find);
  return Holds(Written) || Holds(Expander.expand(Written).value_or(Written));
}

bool givesUp(const Unit &Source, ArrayRef<Token> Code) {
  return holdsEitherWay(Source, Code, [&](ArrayRef<Word> Each) {
    return givesUp(Source.db(), Each);
  });
}

/// Whether \p Code only returns constants or marks its variables as used.
static bool isIdle(ArrayRef<Word> Code) {
  bool Works = false;
  for (const auto &[I, This] : enumerate(Code)) {
    const auto At = [&, I = I](size_t Ahead) {
      return I + Ahead < Code.size() ? Code[I + Ahead].Text : "";
    };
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
  return !Works;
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
  return none_of(Contents,
                 [&](const Token &Tok) {
                   return File.directiveOf(Tok).Kind == DirectiveKind::Error;
                 }) &&
         !givesUp(Source, Contents) &&
         !holdsEitherWay(Source, Contents, isIdle);
}

static std::vector<uint32_t> armsToBypass(const Unit &Source,
                                          const PendingPort &Work) {
  const ScannedFile &File = Source.file();
  const ArrayRef<Branch> Branches = File.branches();
  DenseMap<uint32_t, bool> CanBypass;
  for (const PendingFinding &Pending : Work.Findings) {
    if (!isObstacle(Pending) || !isCompiled(Source, Work, *Pending.At))
      continue;
    // A build declares the types that HIP lacks.
    if (const auto *Missing = Source.db().find<Name>(Pending.Report.Subject);
        Source.target().KnowsAllMacros && Missing &&
        Missing->Kind == NameKind::Type && !File.scopeOf(*Pending.At).Function)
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

static PendingPort findObstacles(const Unit &Source,
                                 const PortOptions &Options) {
  PendingPort Trial;
  for (const Rule &Next : allRules())
    if (Next.FindsObstacles) {
      RuleContext Context(Source, Options, Next.Name, Trial);
      Next.Run(Context);
    }
  return Trial;
}

std::vector<const Token *> obstaclesIn(const Unit &Source,
                                       const PortOptions &Options) {
  std::vector<const Token *> Found;
  const PendingPort Trial = findObstacles(Source, Options);
  for (const PendingFinding &Pending : Trial.Findings)
    if (isObstacle(Pending))
      Found.push_back(Pending.At);
  return Found;
}

void bypassUnportableBranches(Unit &Source, const PortOptions &Options) {
  if (Options.OnlyHalf || !offersAlternatives(Source))
    return;
  const PendingPort Trial = findObstacles(Source, Options);
  // The branch that HIP takes instead may be no better.
  for (std::vector<uint32_t> Arms;
       !(Arms = armsToBypass(Source, Trial)).empty();)
    Source.reserveForNvidia(Arms);
}

} // namespace hipify
