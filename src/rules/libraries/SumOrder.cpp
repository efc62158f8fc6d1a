// Reports the sums of CUB and Thrust that ROCm's libraries add in another
// order, unless they are plainly of integers.

#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "llvm/ADT/StringMap.h"

namespace hipify {
namespace {

/// Tells from the declarations in a file whether data is of integers.
class IntegerData {
public:
  explicit IntegerData(const RuleContext &Context) : Db(Context.db()) {
    for (const Token &Tok : Context.file().tokens())
      if (const Token *Type = declaredType(Tok))
        Variables.try_emplace(Tok.Text, true).first->second &= isInteger(*Type);
  }

  bool isInteger(const Token &Type) const {
    return isListed(Db, ListId::IntegerTypes, Type.Text);
  }

  /// Whether \p Argument starts with a variable that is only ever declared as
  /// integers, a pointer to them or a container of them.
  bool holdsIntegers(TokenRange Argument) const {
    return Variables.lookup(Argument.First->Text);
  }

private:
  /// The last word of the type in `T *name`, or in `vector<T> name`.
  static const Token *declaredType(const Token &Name) {
    if (!Name.isIdentifier())
      return nullptr;
    const Token *Type = &Name.previous();
    while (Type->isOneOf({"*", "&", "const", "__restrict__"}))
      Type = &Type->previous();
    if (Type->is(">") && openingAngle(*Type))
      return &Type->previous();
    return Type->isIdentifier() && !isExpressionKeyword(*Type) ? Type : nullptr;
  }

  const Database &Db;
  llvm::StringMap<bool> Variables;
};

} // namespace

/// Those arguments of a call that hold the data and the sum.
static bool sumsIntegers(const IntegerData &Data, const Token &Callee,
                         bool IsCub) {
  if (Callee.next().is("<"))
    return Data.isInteger(Callee.next().next()) &&
           (Callee.next().next().next().is(",") ||
            Data.isInteger(Callee.next().next().next()));
  const auto Arguments = splitArguments(Callee.next());
  if (IsCub)
    return Arguments.size() > 3 && Data.holdsIntegers(Arguments[2]) &&
           Data.holdsIntegers(Arguments[3]);
  // An execution policy may come first.
  const size_t First = !Arguments.empty() && Arguments[0].First->is("thrust");
  return Arguments.size() > First && Data.holdsIntegers(Arguments[First]);
}

static void run(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (Source.isHip() ||
      (!Source.usesLibrary("cub") && !Source.usesLibrary("thrust")))
    return;
  std::optional<IntegerData> Data;
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.isIdentifier() || !Tok.next().isOneOf({"(", "<"}) ||
        !Source.shouldPort(Tok))
      continue;
    const Token *Qualifier = qualifierOf(Tok);
    const std::string Name =
        ((Qualifier ? Qualifier->Text : "cub") + "::" + Tok.Text).str();
    const bool IsPlain = isListed(Context.db(), ListId::ReorderedSums, Name);
    if ((!IsPlain &&
         !isListed(Context.db(), ListId::ReorderedDerivedSums, Name)) ||
        (!Qualifier && Source.declares(Tok.Text)))
      continue;
    if (!Data)
      Data.emplace(Context);
    if (!IsPlain ||
        !sumsIntegers(*Data, Tok, !Qualifier || !Qualifier->is("thrust")))
      Context.report(Tok, Grade::Emulated, Name,
                     "ROCm's '" + Name +
                         "' combines values in another order, so sums of "
                         "floating-point numbers may round differently");
  }
}

static const RegisterRule Registered({.Name = "sum-order",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = run});
} // namespace hipify
