#include "database/VendorNames.h"
#include "lex/DeclarationSyntax.h"
#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/Selection.h"

using namespace llvm;

namespace hipify {

constexpr StringRef Marker = "HIPIFY_HALF_OWN_OPERATOR";

/// One spelling for all names of a type: `half2` for `__half2` and `nv_half2`.
static StringRef commonSpelling(const Database &Db, StringRef Type) {
  const Name *Entry = findVendorName(Db, Type);
  return (Entry ? Entry->Hip : Type).ltrim('_');
}

/// Whether \p Written, such as `const half2 &x`, is of \p Parameter's type.
static bool isOfType(const Database &Db, const DeclarationSyntax &Written,
                     StringRef Parameter) {
  return Written.HasType &&
         none_of(Written.typeTokens(),
                 [](const Token *Tok) { return Tok->is("*"); }) &&
         commonSpelling(Db, Written.typeNames()[0].Last->Text) ==
             commonSpelling(Db, Parameter.split(' ').first);
}

/// The vendor's operator that has the same \p Symbol and \p Parameters, or
/// null. In a macro, the symbol may be one of its parameters.
static const Overload *findEquivalent(const Database &Db, const Token &Symbol,
                                      ArrayRef<DeclarationSyntax> Parameters) {
  const bool IsAnySymbol = Symbol.Directive && Symbol.isIdentifier();
  for (const Overload &Row : Db.rows<Overload>()) {
    StringRef Spelling = Row.Name;
    if (Spelling.consume_front("operator") &&
        (IsAnySymbol || Symbol.is(Spelling)) &&
        std::ranges::equal(
            Parameters, Row.Parameters,
            [&](const DeclarationSyntax &Written, StringRef Parameter) {
              return isOfType(Db, Written, Parameter);
            }))
      return &Row;
  }
  return nullptr;
}

static void markOperator(RuleContext &Context, const Token &Keyword) {
  const Token &Symbol = Keyword.next();
  const Token *Start = &Keyword;
  while (const Token *Qualifier = qualifierOf(*Start))
    Start = Qualifier;
  const auto Parameters = readParameters(Symbol.next());
  // With one parameter, either of these may be a binary operator of a class.
  if (Parameters.size() == 1 && (Start != &Keyword || Keyword.Directive))
    return;
  const Token &Before = Start->previous();
  if (Before.is(Marker) || Before.previous().is(Marker))
    return;
  // A library's own class may be named `half` too.
  if (Parameters.empty() ||
      none_of(Parameters.front().Whole, [&](const Token &Tok) {
        return Context.unit().occurrenceAt(Tok);
      }))
    return;
  const Overload *Same = findEquivalent(Context.db(), Symbol, Parameters);
  if (!Same || !isSelected(Context, Same->Library))
    return;
  Context.needSupport("fp16.h", Keyword);
  Context.insertBefore(*Start, Marker + " ");
}

static void markOwnOperators(RuleContext &Context) {
  const Unit &Source = Context.unit();
  // Ours give way by themselves; HIP's do not.
  if (Source.isHip() || usesOwnTypes(Context))
    return;
  for (const Token &Tok : Context.file().tokens())
    if (Tok.is("operator") && Tok.next().next().is("(") &&
        is_contained({ScopeKind::File, ScopeKind::Namespace},
                     Context.file().scopeOf(Tok).Kind) &&
        Source.shouldPort(Tok) && Source.isLive(Tok))
      markOperator(Context, Tok);
}

static const RegisterRule Registered({.Name = "own-operator",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = markOwnOperators});

} // namespace hipify
