#include "database/Database.h"
#include "rewrite/Rule.h"
#include "rewrite/TypedEdits.h"

using namespace llvm;

namespace hipify {

static void nameBracedTypes(RuleContext &Context) {
  for (const auto &[Fact, List] : factsOf(Context, {FactKind::BracedValue})) {
    if (Fact.To == TypeSource::Subject || Fact.To == TypeSource::Inferred)
      Context.insertBefore(*List.First,
                           Context.db().find<Name>(Fact.Subject)->Hip);
    else
      Context.insertBefore(*List.First,
                           useHelper(Context, "type_of", *List.First) + "<" +
                               anchoredType(Context, Fact) + ">");
  }
  wrapEach(Context, FactKind::UnpackedPair, "lanes_of");
}

static const RegisterRule Registered({.Name = "half-braces",
                                      .When = Stage::Expressions,
                                      .Concerns = Reach::Half,
                                      .Needs = Evidence::Types,
                                      .Run = nameBracedTypes});

} // namespace hipify
