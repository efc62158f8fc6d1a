// A kernel's failed assert is an error of the next call in CUDA, and may end
// the process in HIP. One finding tells that for all of a file's asserts.

#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static void reportFirstAssert(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  for (const Token &Tok : Context.file().tokens())
    if (Tok.is("assert") && Tok.next().is("(") &&
        Source.sideOf(Tok) >= Side::Device && Source.shouldPort(Tok))
      return Context.report(
          Tok, Grade::Emulated, "assert",
          "if an assert fails in a kernel, HIP may end the process, where "
          "CUDA's next call returns an error: this matters only to a program "
          "that goes on after one");
}

static const RegisterRule Registered({.Name = "device-assert",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = reportFirstAssert});

} // namespace hipify
