// The driver's types and the runtime's are one in HIP, so two overloads may
// become the same function.

#include "database/VendorNames.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Functions.h"

using namespace llvm;

namespace hipify {

static void separateOverloads(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!Source.usesLibrary("driver") || Source.isHip())
    return;
  struct Signature {
    std::string Written;
    SmallVector<const Occurrence *, 1> DriverTypes;
  };
  StringMap<SmallVector<Signature, 2>> ByPort;
  for (const FunctionSyntax &Function : findFunctions(Context.file())) {
    if (!Source.shouldPort(*Function.Name))
      continue;
    Signature Found;
    std::string Ported = Function.fullName(Context.file());
    SmallVector<const Token *> Words(
        make_pointer_range(TokenRange(*Function.Name, Function.open())));
    for (const DeclarationSyntax &Parameter : readParameters(Function.open())) {
      append_range(Words, Parameter.typeTokens());
      Words.push_back(&Function.open());
    }
    for (const Token *Word : Words) {
      const Occurrence *Use = Source.occurrenceAt(*Word);
      const bool IsType =
          Use && Use->Entry->Kind == NameKind::Type && !Use->Entry->Hip.empty();
      Found.Written += (Word->Text + " ").str();
      Ported += ((IsType ? Use->Entry->Hip : Word->Text) + " ").str();
      if (IsType && Use->Entry->Library == "driver" && !Use->IsHipSpelling &&
          !isListed(Context.db(), ListId::TypesOfBothApis, Word->Text))
        Found.DriverTypes.push_back(Use);
    }
    ByPort[Ported].push_back(std::move(Found));
  }
  for (const auto &Entry : ByPort) {
    const Signature *Runtime = find_if(Entry.second, [](const Signature &Each) {
      return Each.DriverTypes.empty();
    });
    if (Runtime == Entry.second.end())
      continue;
    for (const Signature &Each : Entry.second) {
      for (const Occurrence *Use : Each.DriverTypes) {
        const Token &At = *Use->Tokens.First;
        Context.replace(At,
                        "hipify_half::driver_twin<" + Use->Entry->Hip + ">");
        Context.needSupport("driver_api.h", At);
        Context.report(At, Grade::Emulated, At.Text,
                       "'" + At.Text + "' and the runtime's type are both '" +
                           Use->Entry->Hip +
                           "' in HIP, so calls now reach the runtime's "
                           "overload, and not this one");
      }
    }
  }
}

static const RegisterRule Registered({.Name = "merged-overloads",
                                      .When = Stage::Statements,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = separateOverloads});

} // namespace hipify
