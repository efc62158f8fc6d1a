#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Functions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify {

/// The names of the kernels that \p Words declare.
static std::vector<std::string> kernelsIn(ArrayRef<std::string> Words) {
  std::vector<std::string> Names;
  if (!is_contained(Words, "__global__"))
    return Names;
  const std::string Text = join(Words, " ");
  if (const auto File = expectedToOptional(ScannedFile::scan(Text)))
    forEachDeclaration(*File, [&](const DeclarationSyntax &Read) {
      if (Read.says("__global__") && Read.name())
        Names.push_back(Read.name()->Text.str());
    });
  return Names;
}

/// The kernels that HIP may compile, each with the offset of its declaration or
/// of the macro call that makes it.
static std::map<std::string, uint32_t> kernelsOf(const Unit &Source) {
  const ScannedFile &File = Source.file();
  std::map<std::string, uint32_t> Kernels;
  const Token *Done = nullptr;
  for (const Token &Tok : File.tokens()) {
    if (&Tok <= Done || !Tok.isIdentifier() || Tok.Directive ||
        File.scopeOf(Tok).Kind > ScopeKind::Linkage ||
        Source.preprocessing().Branches[Tok.Branch].Reached.Holds[HipDevice] ==
            Truth::No)
      continue;
    const bool IsMacro =
        Source.preprocessing().Macros.likelyDefinition(Tok.Text);
    if (!IsMacro && !Tok.is("__global__"))
      continue;
    Done = &Tok;
    if (IsMacro && Tok.next().is("("))
      Done = std::max(Done, &Tok.next().partner());
    else
      while (!Done->next().isEnd() && !Done->isOneOf({";", "{"}))
        Done = &Done->next();
    for (const std::string &Name :
         kernelsIn(expandedWords(Source, {Tok, *Done})))
      Kernels.try_emplace(Name, Tok.Offset);
  }
  return Kernels;
}

/// Whether code that the target turns off may hold a kernel.
static bool mayLoseKernel(const Unit &Source) {
  const ScannedFile &File = Source.file();
  return any_of(File.tokens(), [&](const Token &Tok) {
    const BranchState &State = Source.preprocessing().Branches[Tok.Branch];
    if (!State.Reached.TestsTarget ||
        State.Reached.Holds[HipDevice] != Truth::No ||
        State.For != WrittenFor::Both)
      return false;
    return Tok.is("__global__") ||
           (!Tok.Directive && Tok.isIdentifier() && Tok.next().is("(") &&
            none_of(Tok.Text, isLower) &&
            File.scopeOf(Tok).Kind <= ScopeKind::Linkage);
  });
}

/// The newer targets, each with the option that chooses it.
static std::vector<std::pair<Target, std::string>>
newerTargets(const Database &Db, const Target &Chosen) {
  std::vector<std::pair<Target, std::string>> Found = {{Chosen, ""}};
  for (const StringRef Text : wordsOf(Db, ListId::ArchitecturesToTry))
    if (Target Newer = Chosen;
        to_integer(Text, Newer.CudaArch) && Newer.CudaArch > Chosen.CudaArch)
      Found.emplace_back(Newer, ("--cuda-arch=sm_" + Text.drop_back()).str());
  const size_t Architectures = Found.size();
  for (const StringRef Text : wordsOf(Db, ListId::VersionsToTry)) {
    for (size_t Index = 0; Index < Architectures; ++Index) {
      auto [Newer, Options] = Found[Index];
      if (!Newer.CudaVersion.tryParse(Text) &&
          Newer.CudaVersion > Chosen.CudaVersion)
        Found.emplace_back(Newer, Options + (Index ? " " : "") +
                                      "--cuda-version=" + Text.str());
    }
  }
  Found.erase(Found.begin());
  return Found;
}

static bool isOff(const Unit &Source, uint32_t Arm) {
  return Source.preprocessing().Branches[Arm].Reached.Holds[HipDevice] ==
         Truth::No;
}

/// Whether \p Code traps or fails an assertion, as written or once expanded.
static bool givesUp(const Unit &Source, ArrayRef<Token> Code) {
  if (Code.empty())
    return false;
  std::vector<std::string> Words =
      expandedWords(Source, {Code.front(), Code.back()});
  for (const Token &Tok : Code)
    Words.push_back(Tok.Text.str());
  return any_of(enumerate(Words), [&](const auto &Each) {
    const StringRef Word = Each.value();
    return isListed(Source.db(), ListId::FailureWords, Word) ||
           Word.starts_with("\"trap;") ||
           (Word.contains_insensitive("assert") &&
            Each.index() + 2 < Words.size() &&
            is_contained<StringRef>({"false", "0", "!"},
                                    Words[Each.index() + 2]));
  });
}

/// The tokens at which \p Source has code that cannot be ported.
static std::vector<const Token *> obstaclesIn(const Unit &Source,
                                              const PortOptions &Options) {
  PendingPort Trial;
  for (const Rule &Next : allRules())
    if (Next.FindsObstacles) {
      RuleContext Context(Source, Options, Next.Name, Trial);
      Next.Run(Context);
    }
  std::vector<const Token *> Found;
  for (const PendingFinding &Pending : Trial.Findings)
    if (Pending.Report.Fidelity == Grade::Manual)
      Found.push_back(Pending.At);
  return Found;
}

namespace {

/// A branch that the target turns off, and without which a function is useless.
struct LostBody {
  FunctionSyntax Function;
  uint32_t Arm = 0;
  bool IsKernel = false;
};

} // namespace

/// The device functions that the target leaves nothing but a trap of, and the
/// kernels that it leaves empty. An empty function may be all that older GPUs
/// need.
static std::vector<LostBody> lostBodies(const Unit &Source) {
  const ScannedFile &File = Source.file();
  const ArrayRef<Branch> Arms = File.branches();
  std::vector<FunctionSyntax> Functions;
  std::vector<LostBody> Lost;
  for (uint32_t Arm = 1; Arm < Arms.size(); ++Arm) {
    const BranchState &State = Source.preprocessing().Branches[Arm];
    const ArrayRef<Token> Code = File.contents(Arms[Arm]);
    if (!State.Chosen.TestsTarget || State.For != WrittenFor::Both ||
        !isOff(Source, Arm) || isOff(Source, Arms[Arm].Parent) ||
        Code.empty() || Source.sideOf(Code.back()) < Side::Device)
      continue;
    if (Functions.empty())
      Functions = findFunctions(File);
    const auto Around = find_if(Functions, [&](const FunctionSyntax &Each) {
      return Each.Body && Each.Body < Code.data() &&
             Code.data() < &Each.Body->partner();
    });
    if (Around == Functions.end())
      continue;
    const bool IsKernel = mentions(Source, *Around, {"__global__"});
    bool IsUseless =
        IsKernel && all_of(TokenRange(Around->Body->next(),
                                      Around->Body->partner().previous()),
                           [&](const Token &Tok) {
                             return Tok.Directive || isOff(Source, Tok.Branch);
                           });
    for (uint32_t Other = Arms[Arm].FirstArm; Other;
         Other = Arms[Other].NextArm)
      IsUseless |=
          !isOff(Source, Other) && givesUp(Source, File.contents(Arms[Other]));
    if (IsUseless)
      Lost.push_back({*Around, Arm, IsKernel});
  }
  return Lost;
}

/// Findings in code that is not compiled are dropped, so this one is the
/// condition's, and points at \p Offset.
static void reportAt(RuleContext &Context, uint32_t Offset, StringRef Name,
                     const Twine &Message) {
  const ScannedFile &File = Context.file();
  const Token *At = &File.tokenAt(Offset);
  while (At->Branch && isOff(Context.unit(), At->Branch))
    At = File.directive(
                 File.branches()[File.branches()[At->Branch].FirstArm].Opener)
             .Tokens.data();
  // Whoever names a GPU gets what nvcc gives for it.
  const bool IsDefault = Context.unit().target().CudaArch == Target().CudaArch;
  Context.report(*At, IsDefault ? Grade::Manual : Grade::Exact, Name, Message);
  Context.pending().Findings.back().Offset = Offset;
}

static void reportLostKernels(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const ScannedFile &File = Context.file();
  // A build's own line says which GPU it is for.
  if (Source.target().KnowsAllMacros)
    return;
  std::vector<LostBody> Bodies = lostBodies(Source);
  if (Bodies.empty() && !mayLoseKernel(Source))
    return;
  const std::string Chosen =
      formatv("sm_{0} and CUDA {1}", Source.target().CudaArch / 10,
              Source.target().CudaVersion.getAsString());
  std::map<std::string, uint32_t> Known = kernelsOf(Source);
  for (const auto &[Newer, Options] :
       newerTargets(Context.db(), Source.target())) {
    // The same text was scanned before, so it cannot fail now.
    const std::unique_ptr<Unit> Other =
        cantFail(Unit::create(Source.path(), File.text(), Source.flags(), Newer,
                              Context.db(), Source.index()));
    std::optional<std::vector<const Token *>> Obstacles;
    const auto IsPortable = [&](uint32_t Arm) {
      if (!Obstacles)
        Obstacles = obstaclesIn(*Other, Context.options());
      return none_of(*Obstacles, [&](const Token *At) {
        return File.isWithin(At->Branch, Arm) && !isOff(*Other, At->Branch);
      });
    };
    const auto Remedy = [&](uint32_t Arm) {
      return IsPortable(Arm)
                 ? Options + " keeps it"
                 : "it needs " + Options + ", and then has manual work";
    };
    for (const auto &[Kernel, Offset] : kernelsOf(*Other))
      if (Known.try_emplace(Kernel, Offset).second)
        reportAt(Context, Offset, Kernel,
                 formatv("the kernel '{0}' is left out, as nvcc leaves it out "
                         "for {1}: {2}",
                         Kernel, Chosen, Remedy(File.tokenAt(Offset).Branch)));
    erase_if(Bodies, [&](const LostBody &Lost) {
      const Token &Name = *Lost.Function.Name;
      if (isOff(*Other, Lost.Arm))
        return false;
      // Libraries are full of functions for instructions that AMD lacks.
      if (Lost.IsKernel || IsPortable(Lost.Arm))
        reportAt(Context, Name.Offset, Name.Text,
                 formatv("the body of '{0}' is left out, as nvcc leaves it out "
                         "for {1}: {2}",
                         Name.Text, Chosen, Remedy(Lost.Arm)));
      return true;
    });
  }
}

static const RegisterRule Registered({.Name = "lost-kernel",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = reportLostKernels});

} // namespace hipify
