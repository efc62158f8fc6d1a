#include "rules/guards/HostPass.h"
#include "database/Database.h"
#include "index/Preprocessing.h"
#include "lex/DeclarationSyntax.h"
#include "rewrite/Conditions.h"

using namespace llvm;

namespace hipify {

static bool runsOnHost(Side Where) {
  return Where == Side::Host || Where == Side::HostDevice;
}

/// Whether \p Tok is the architecture, compared with that of some GPU. Tests
/// such as `> 0` only ask which pass this is.
static bool comparesArchitecture(const Unit &Source, const Token &Tok) {
  const auto *Macro = Source.db().find<Guard>(Tok.Text);
  if (!Macro || Macro->InBothPasses.empty() ||
      isDefinedTest(Source.file(), Tok))
    return false;
  const auto IsThreshold = [](const Token &Operator, const Token &Other) {
    return Operator.isOneOf({"<", "<=", ">", ">=", "==", "!=", "/"}) &&
           !Other.isOneOf({"0", "1"});
  };
  const Token &After = Tok.next().is(")") ? Tok.next().next() : Tok.next();
  return IsThreshold(After, After.next()) ||
         IsThreshold(Tok.previous(), Tok.previous().previous());
}

SmallVector<uint32_t> HostPass::ownArms(uint32_t FirstArm) const {
  SmallVector<uint32_t> Arms;
  for (uint32_t Arm = FirstArm; Arm;
       Arm = Source.file().branches()[Arm].NextArm) {
    const Verdict &Chosen = Source.preprocessing().Branches[Arm].Chosen;
    if (Chosen.Holds[CudaHost] != Truth::No &&
        Chosen.Holds[CudaDevice] == Truth::No)
      Arms.push_back(Arm);
  }
  return Arms;
}

bool HostPass::declaresForHost(const Branch &Arm) const {
  const ScannedFile &File = Source.file();
  const ArrayRef<Token> Code = File.contents(Arm);
  for (const Token *Tok = Code.begin(); Tok < Code.end(); ++Tok) {
    if (Tok->Directive || File.scopeOf(*Tok).Function ||
        Tok->isOneOf({";", "}"}))
      continue;
    const DeclarationSyntax Read = readDeclaration(*Tok);
    const Token *Body =
        Read.Declarators.empty() ? nullptr : Read.Declarators[0].Body;
    const Token *End = Read.Members ? Read.Members : Body;
    Tok = std::max(Tok, End ? End : Read.Whole.Last);
    // The branch may hold no more than specifiers of what follows it.
    if (Tok >= Code.end() || Read.says("static_assert") ||
        Read.Whole.First->is("namespace"))
      continue;
    if (Source.sideOf({*Read.Whole.First, *Tok}) != Side::Device ||
        Read.says("__global__"))
      return true;
  }
  return false;
}

bool HostPass::definesMacroForHost(const Branch &Arm, bool IsOwnArm) {
  const ScannedFile &File = Source.file();
  if (!HostWords) {
    HostWords.emplace();
    for (const Token &Tok : File.tokens())
      if (Tok.isIdentifier() && runsOnHost(Source.sideOf(Tok)))
        HostWords->insert(Tok.Text);
  }
  for (uint32_t I = Arm.Opener + 1; I < Arm.Closer; ++I) {
    const ArrayRef<Token> Operands = File.directive(I).operands();
    if (File.directive(I).Kind != DirectiveKind::Define || Operands.empty())
      continue;
    // What host code in other files makes of a value cannot be seen.
    const bool IsFlag = Operands.size() == 1 || Operands[1].isOneOf({"0", "1"});
    if (HostWords->contains(Operands[0].Text) ||
        (IsOwnArm && !IsFlag && isHeaderPath(Source.path())))
      return true;
  }
  return false;
}

bool HostPass::mayFollowDevicePass(uint32_t FirstArm) {
  const ScannedFile &File = Source.file();
  const Side Where =
      Source.sideOf(File.directive(File.branches()[FirstArm].Opener).Tokens[0]);
  const SmallVector<uint32_t> Own = ownArms(FirstArm);
  bool Compares = false;
  for (uint32_t Arm = FirstArm; Arm; Arm = File.branches()[Arm].NextArm) {
    const Branch &Bounds = File.branches()[Arm];
    Compares |=
        any_of(File.directive(Bounds.Opener).operands(), [&](const Token &Tok) {
          return comparesArchitecture(Source, Tok);
        });
    const bool IsOwnArm = is_contained(Own, Arm);
    if (Where == Side::NoFunction && (definesMacroForHost(Bounds, IsOwnArm) ||
                                      (IsOwnArm && declaresForHost(Bounds))))
      return false;
  }
  return Compares && !runsOnHost(Where);
}

} // namespace hipify
