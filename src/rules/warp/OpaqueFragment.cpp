// Lets the WMMA accumulators of a function keep the matrix cores' own layout,
// where nothing but WMMA's functions ever sees them.

#include "database/VendorNames.h"
#include "lex/DeclarationSyntax.h"
#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "llvm/ADT/DenseSet.h"

namespace hipify {
namespace {

/// What one function does with the accumulators that it declares.
class Accumulators {
public:
  explicit Accumulators(const RuleContext &Context) : Context(Context) {}

  /// The first template argument of each; none if one of them may be looked
  /// into, since the two that mma_sync takes need the same layout.
  std::vector<TokenRange> opaqueUses(TokenRange Body) {
    for (const Token &Tok : Body)
      if (Tok.is("fragment") && Tok.next().is("<") && !declare(Tok))
        return {};
    for (const Token &Tok : Body)
      if (isWmmaCall(Tok) && !passArguments(Tok))
        return {};
    for (const Token &Tok : Body)
      if (Names.contains(Tok.Text) && !Accounted.contains(&Tok))
        return {};
    return Uses;
  }

  bool declaresOneOf(const llvm::DenseSet<llvm::StringRef> &Words) const {
    return llvm::any_of(
        Names, [&](llvm::StringRef Name) { return Words.contains(Name); });
  }

private:
  static const Token &pastSubscripts(const Token &Name) {
    const Token *After = &Name.next();
    while (After->is("["))
      After = &After->partner().next();
    return *After;
  }

  /// False if this is an accumulator, and not a plain list of variables.
  bool declare(const Token &Fragment) {
    const Token *Close = closingAngle(Fragment.next());
    if (!Close)
      return false;
    const auto Arguments = splitArguments(Fragment.next(), *Close);
    if (Arguments.empty() || !Arguments.front().Last->is("accumulator"))
      return true;
    if (!Context.unit().shouldPort(Fragment))
      return false;
    Uses.push_back(Arguments.front());
    const DeclarationSyntax Read = readDeclaration(Fragment);
    if (!Read.isVariables() || !Read.Whole.Last->is(";") ||
        Read.Type.size() != 1)
      return false;
    for (const Declarator &Each : Read.Declarators) {
      Names.insert(Each.Name->Text);
      Accounted.insert(Each.Name);
    }
    return llvm::none_of(Read.Declarators, [](const Declarator &Each) {
      return Each.IsIndirect || Each.Initializer;
    });
  }

  bool isWmmaCall(const Token &Tok) const {
    const Token *Qualifier = qualifierOf(Tok);
    return Tok.next().is("(") && !isMemberAccess(Tok) &&
           (!Qualifier || Qualifier->is("wmma")) &&
           (Tok.is("fill_fragment") ||
            isListed(Context.db(), ListId::WmmaOperations, Tok.Text));
  }

  /// False if a product mixes these accumulators with others.
  bool passArguments(const Token &Callee) {
    unsigned Own = 0;
    for (const TokenRange Argument : splitArguments(Callee.next()))
      if (Names.contains(Argument.First->Text) &&
          &pastSubscripts(*Argument.First) == &Argument.Last->next()) {
        Accounted.insert(Argument.First);
        ++Own;
      }
    return !Callee.is("mma_sync") || Own != 1;
  }

  const RuleContext &Context;
  std::vector<TokenRange> Uses;
  llvm::DenseSet<llvm::StringRef> Names;
  llvm::DenseSet<const Token *> Accounted;
};

} // namespace

static void run(RuleContext &Context) {
  if (!Context.unit().usesLibrary("wmma") ||
      Context.options().Products == TensorCores::Emulated)
    return;
  const ScannedFile &File = Context.file();
  llvm::DenseSet<llvm::StringRef> InMacros;
  for (const Token &Tok : File.tokens())
    if (Tok.Directive && File.isCode(Tok))
      InMacros.insert(Tok.Text);
  for (const auto [Index, Body] : llvm::enumerate(File.scopes())) {
    if (Body.Kind != ScopeKind::Function || Body.Function != Index ||
        Body.Open->partner().isEnd())
      continue;
    Accumulators Found(Context);
    const auto Uses = Found.opaqueUses({*Body.Open, Body.Open->partner()});
    if (Found.declaresOneOf(InMacros))
      continue;
    for (const TokenRange Use : Uses) {
      Context.replace(Use, "hipify_half::nvcuda::wmma::opaque_accumulator");
      Context.needSupport("wmma.h", *Use.First);
    }
  }
}

static const RegisterRule Registered({.Name = "opaque-fragment",
                                      .When = Stage::Statements,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = run});
} // namespace hipify
