#include "index/Preprocessing.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

static void reportConflicts(RuleContext &Context) {
  const ScannedFile &File = Context.file();
  StringSet<> Reported;
  for (const IncluderConflict &Found :
       Context.unit().preprocessing().Conflicts) {
    const std::string Both = (sys::path::filename(Found.One) + " and " +
                              sys::path::filename(Found.Other))
                                 .str();
    if (Found.Branch) {
      const Directive &Test =
          File.directive(File.branches()[Found.Branch].Opener);
      Context.report(Test.Tokens[0], Grade::Manual, "#if",
                     "of the includers " + Both +
                         ", one takes this branch for AMD and one for NVIDIA: "
                         "give its macros one meaning, or split the header");
      continue;
    }
    const Token *Use = find_if(File.tokens(), [&](const Token &Tok) {
      return Tok.is(Found.Name) && Context.unit().shouldPort(Tok);
    });
    if (Use != File.tokens().end() && Reported.insert(Found.Name).second)
      Context.report(*Use, Grade::Manual, Found.Name,
                     "of the includers " + Both + ", one means CUDA's '" +
                         Found.Name +
                         "' here and one its own, so the name is left: rename "
                         "your own, or split the header");
  }
}

static const RegisterRule Registered({.Name = "includers-conflict",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = reportConflicts});

} // namespace hipify
