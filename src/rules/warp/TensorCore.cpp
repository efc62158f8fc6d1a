// Says once a kernel how its tensor-core code differs, and which WMMA code is
// manual. The edits are inline-ptx's, and the renaming of `nvcuda`.

#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "ptx/AsmStatement.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

namespace hipify {
namespace {

/// A tensor-core operation, or a call that leads to one.
struct Use {
  const Token *At;
  std::string Operation;
};

/// The macro or function that a token stands in.
struct Owner {
  /// Its name; null outside both.
  const Token *Name = nullptr;
  bool IsKernel = false;
};

} // namespace

static Owner ownerOf(const ScannedFile &File, const Token &Tok) {
  if (Tok.Directive)
    return {&File.directiveOf(Tok).operands().front()};
  const uint32_t Function = File.scopeOf(Tok).Function;
  if (!Function)
    return {};
  const Scope &Body = File.scopes()[Function];
  Owner Found{Body.Head};
  for (const Token *Word = Body.Head; !Word->isEnd() && Word < Body.Open;
       Word = &Word->next()) {
    Found.IsKernel |= Word->is("__global__");
    if (Word->is("(")) {
      Found.Name = &Word->previous();
      Word = &Word->partner();
    }
  }
  return Found;
}

static std::vector<Use> findOperations(RuleContext &Context) {
  std::vector<Use> Found;
  for (const ptx::AsmStatement &Asm : ptx::findAsmStatements(Context.unit()))
    for (const ptx::AsmText &Text : Asm.Texts)
      if (Asm.Obstacles.empty() && !Text.Translated.MatrixInstructions.empty())
        Found.push_back(
            {Asm.Keyword.First, Text.Translated.MatrixInstructions.front()});
  if (!Context.unit().usesLibrary("wmma"))
    return Found;
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.isIdentifier() || !Context.file().isCode(Tok) ||
        !Context.unit().shouldPort(Tok) || isMemberAccess(Tok))
      continue;
    if (Tok.next().isOneOf({"(", "<"}) &&
        isListed(Context.db(), ListId::WmmaOperations, Tok.Text))
      Found.push_back({&Tok, ("wmma::" + Tok.Text).str()});
  }
  return Found;
}

namespace {

/// Follows macros and device functions to the kernels that use them.
class CallGraph {
public:
  explicit CallGraph(const Unit &Source) : File(Source.file()) {
    for (const Token &Tok : File.tokens())
      if (Tok.isIdentifier() && File.isCode(Tok) && Source.isLive(Tok))
        Mentions[Tok.Text].push_back(&Tok);
  }

  /// The places in this file's kernels that lead to \p Start.
  std::vector<const Token *> kernelSites(const Token &Start) const {
    std::vector<const Token *> Sites, Pending{&Start};
    llvm::DenseSet<llvm::StringRef> Followed;
    while (!Pending.empty()) {
      const Token *Site = Pending.back();
      Pending.pop_back();
      const Owner Around = ownerOf(File, *Site);
      if (Around.IsKernel)
        Sites.push_back(Site);
      else if (Around.Name && Followed.insert(Around.Name->Text).second)
        llvm::append_range(Pending, Mentions.lookup(Around.Name->Text));
    }
    return Sites;
  }

private:
  const ScannedFile &File;
  llvm::StringMap<std::vector<const Token *>> Mentions;
};

} // namespace

static void run(RuleContext &Context) {
  const std::vector<Use> Operations = findOperations(Context);
  if (Operations.empty())
    return;
  const CallGraph Calls(Context.unit());
  const bool HasKernels = llvm::any_of(Operations, [&](const Use &Operation) {
    return !Calls.kernelSites(*Operation.At).empty();
  });
  llvm::MapVector<const Token *, Use> FirstUses;
  for (const auto &[At, Operation] : Operations) {
    // In a header the kernels are elsewhere, so its functions stand for them.
    for (const Token *Site :
         HasKernels ? Calls.kernelSites(*At) : std::vector{At}) {
      const Token *Name = ownerOf(Context.file(), *Site).Name;
      Use &First = FirstUses.insert({Name, {Site, Operation}}).first->second;
      if (Site < First.At)
        First = {Site, Operation};
    }
  }
  const llvm::StringRef Difference =
      Context.options().Products == TensorCores::Emulated
          ? "is emulated and does not run at matrix-core speed; for speed, "
            "port without --tensor-cores=emulated"
          : "keeps NVIDIA's tiling on AMD's matrix cores, whose sums of floats "
            "may round differently; for full speed, build it with "
            "hipify-nvcc";
  for (const auto &[Name, First] : FirstUses)
    Context.report(*First.At, Grade::Emulated, First.Operation,
                   "the tensor-core code of '" +
                       (Name ? Name : First.At)->Text + "' " + Difference);
}

static const RegisterRule Registered({.Name = "tensor-core",
                                      .When = Stage::Statements,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = run});
} // namespace hipify
