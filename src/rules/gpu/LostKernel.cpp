#include "index/Preprocessing.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Functions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify {

/// The name in the words of a kernel's declaration, from `__global__` on.
static std::string kernelName(ArrayRef<std::string> Words) {
  int Depth = 0;
  for (const auto [Text, Next] : zip(Words, Words.drop_front())) {
    const StringRef Word = Text;
    if (Depth == 0 && (Next == "(" || Next == "<") &&
        !(Word.starts_with("__") && Word.ends_with("__")))
      return Text;
    Depth += int{Word == "("} - int{Word == ")"};
  }
  return {};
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
    const std::vector<std::string> Words = expandedWords(Source, {Tok, *Done});
    for (const auto [Index, Word] : enumerate(Words))
      if (Word == "__global__")
        Kernels.try_emplace(kernelName(ArrayRef(Words).drop_front(Index)),
                            Tok.Offset);
  }
  Kernels.erase("");
  return Kernels;
}

/// Whether code that the target turns off may hold a kernel.
static bool mayLoseKernel(const Unit &Source) {
  const ScannedFile &File = Source.file();
  return any_of(File.tokens(), [&](const Token &Tok) {
    const BranchState &State = Source.preprocessing().Branches[Tok.Branch];
    if (!State.Reached.TestsTarget ||
        State.Reached.Holds[HipDevice] != Truth::No ||
        State.For != Audience::Shared)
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
  for (const StringRef Text : Db.find<WordList>("architectures-to-try")->Words)
    if (Target Newer = Chosen;
        to_integer(Text, Newer.CudaArch) && Newer.CudaArch > Chosen.CudaArch)
      Found.emplace_back(Newer, ("--cuda-arch=sm_" + Text.drop_back()).str());
  const size_t Architectures = Found.size();
  for (const StringRef Text : Db.find<WordList>("versions-to-try")->Words) {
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

static void reportLostKernels(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const ScannedFile &File = Context.file();
  if (!mayLoseKernel(Source))
    return;
  std::map<std::string, uint32_t> Known = kernelsOf(Source);
  for (const auto &[Newer, Options] :
       newerTargets(Context.db(), Source.target())) {
    // The same text was scanned before, so it cannot fail now.
    const std::unique_ptr<Unit> Other =
        cantFail(Unit::create(Source.path(), File.text(), Source.flags(), Newer,
                              Context.db(), Source.index()));
    for (const auto &[Kernel, Offset] : kernelsOf(*Other)) {
      if (!Known.try_emplace(Kernel, Offset).second)
        continue;
      // Findings in code that is not compiled are dropped, so this one is the
      // condition's, and points at the kernel.
      const Token *At = &File.tokenAt(Offset);
      while (At->Branch && Source.preprocessing()
                                   .Branches[At->Branch]
                                   .Reached.Holds[HipDevice] == Truth::No)
        At =
            File.directive(File.branches()[File.branches()[At->Branch].FirstArm]
                               .Opener)
                .Tokens.data();
      Context.report(*At, Grade::Emulated, Kernel,
                     formatv("the kernel '{0}' is left out, as nvcc leaves it "
                             "out for sm_{1} and CUDA {2}: {3} keeps it",
                             Kernel, Source.target().CudaArch / 10,
                             Source.target().CudaVersion.getAsString(),
                             Options));
      Context.pending().Findings.back().Offset = Offset;
    }
  }
}

static const RegisterRule Registered({.Name = "lost-kernel",
                                      .When = Stage::Tokens,
                                      .Concerns = Reach::Everything,
                                      .Run = reportLostKernels});

} // namespace hipify
