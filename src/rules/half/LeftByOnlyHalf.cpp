// --only=half leaves the rest to another tool, and those that rename do not
// port these.

#include "database/VendorNames.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static void reportMasks(RuleContext &Context) {
  for (const Occurrence &Use : Context.unit().occurrences())
    if (const Name &Entry = *Use.Entry;
        !Use.IsHipSpelling && Entry.Cuda.ends_with("_sync") &&
        isListed(Context.db(), ListId::SupportFor32Lanes, Entry.Support) &&
        Context.unit().shouldPort(*Use.Tokens.First))
      Context.report(*Use.Tokens.First, Grade::Manual, Entry.Cuda,
                     "'" + Entry.Cuda +
                         "' keeps its 32-bit mask, and HIP's takes one of 64 "
                         "lanes; leave out --only=half to port it");
}

static void reportPtx(RuleContext &Context) {
  const Unit &Source = Context.unit();
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.isOneOf({"asm", "__asm", "__asm__"}) || !Source.shouldPort(Tok) ||
        Source.sideOf(Tok) == Side::Host)
      continue;
    const Token &Open = Tok.next().is("(") ? Tok.next() : Tok.next().next();
    // An empty statement only holds the optimiser back.
    if (Open.is("(") && !Open.next().is("\"\""))
      Context.report(Tok, Grade::Manual, "asm",
                     "this inline PTX is left as it is, and AMD's assembler "
                     "refuses it; leave out --only=half to port it");
  }
}

static void reportWhatIsLeft(RuleContext &Context) {
  if (!Context.options().OnlyHalf || !isCudaSource(Context.unit()))
    return;
  reportMasks(Context);
  reportPtx(Context);
}

static const RegisterRule Registered({.Name = "left-by-only-half",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = reportWhatIsLeft});

} // namespace hipify
