#include "database/Database.h"
#include "rewrite/Rule.h"
#include "rewrite/Selection.h"

using namespace llvm;

namespace hipify {

static void reportDifference(RuleContext &Context, const Token &At,
                             const Overload &Function) {
  Context.report(At, Grade::Emulated, Function.Name,
                 "'" + Function.Signature +
                     "' may give another value than on CUDA: " +
                     Function.Difference + "; " + Function.Example);
}

/// Tokens do not tell which overload is meant, so this takes the first that
/// differs among those of the libraries in use.
static const Overload *differingOverload(const Unit &Source,
                                         const Name &Function) {
  const ArrayRef<Overload> Overloads = Source.db().overloads(Function.Cuda);
  const auto IsInUse = [&](const Overload &Candidate) {
    return Source.usesLibrary(Candidate.Library);
  };
  const bool NoneInUse = none_of(Overloads, IsInUse);
  const auto *Found = find_if(Overloads, [&](const Overload &Candidate) {
    return Candidate.Provided == Provision::Corrected &&
           (NoneInUse || IsInUse(Candidate));
  });
  return Found == Overloads.end() ? nullptr : Found;
}

static void reportNativeResults(RuleContext &Context) {
  if (Context.options().Arithmetic != Numerics::Native)
    return;
  const Unit &Source = Context.unit();
  for (const Occurrence &Use :
       concat<const Occurrence>(Source.occurrences(), Source.pastedNames())) {
    const Token &At = *Use.Tokens.First;
    if (const Overload *Function = differingOverload(Source, *Use.Entry);
        Function && Source.shouldPort(At) && isSelected(Context, Use))
      reportDifference(Context, At, *Function);
  }
}

static const RegisterRule Registered({.Name = "native-numerics",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = reportNativeResults});

} // namespace hipify
