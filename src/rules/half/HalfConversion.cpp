#include "database/Database.h"
#include "rewrite/Rule.h"
#include "rewrite/TypedEdits.h"

using namespace llvm;

namespace hipify {

static void convert(RuleContext &Context, const PlacedFact &Operand) {
  const Token &First = *Operand.Tokens.First;
  if (Operand.Fact.To == TypeSource::Inferred)
    return Context.wrap(Operand.Tokens,
                        useHelper(Context, "convert_implicitly", First));
  Context.needSupport("convert.h", First);
  Context.wrap(Operand.Tokens, "hipify_half::convert<" +
                                   anchoredType(Context, Operand.Fact) + ">");
}

static void mendConversions(RuleContext &Context) {
  const bool IsNative = Context.options().Arithmetic == Numerics::Native;
  for (const PlacedFact &Operand :
       factsOf(Context,
               {FactKind::RejectedConversion, FactKind::InexactConversion})) {
    const TypeFact &Fact = Operand.Fact;
    if (IsNative && Fact.Kind == FactKind::InexactConversion)
      Context.report(*Operand.Tokens.First, Grade::Emulated, Fact.Subject,
                     "'" + Fact.Subject +
                         "' may give another value than on CUDA: " +
                         Context.db().find<Overload>(Fact.Subject)->Difference);
    else
      convert(Context, Operand);
  }
  wrapEach(Context, FactKind::HalfAsFloatArgument, "half_as_float");
}

static const RegisterRule Registered({.Name = "half-conversion",
                                      .When = Stage::Expressions,
                                      .Concerns = Reach::Half,
                                      .Needs = Evidence::Types,
                                      .Run = mendConversions});

} // namespace hipify
