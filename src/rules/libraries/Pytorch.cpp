// PyTorch's headers give its types other members on ROCm than on CUDA, unless a
// support header comes first.

#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "rewrite/IncludeSites.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static constexpr StringLiteral LibraryId = "pytorch";

/// On CUDA the warp's size is a plain number, which `#if` can test.
static void portWarpSizeTests(RuleContext &Context) {
  for (const Directive &Line : Context.file().directives())
    for (const Token &Tok : Line.operands()) {
      if (Line.Kind != DirectiveKind::If || !Tok.isIdentifier() ||
          Tok.previous().is("defined") ||
          Tok.previous().previous().is("defined"))
        continue;
      const Name *Entry = Context.db().find<Name>(Tok.Text);
      if (Entry && Entry->Library == LibraryId &&
          Entry->Kind == NameKind::Variable && Context.unit().shouldPort(Tok))
        Context.pending().Changes.replace(spanOf(Tok),
                                          ("32 /* " + Tok.Text + " */").str());
    }
}

static void portPytorch(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (Source.isHip() ||
      !Source.preprocessing().IncludedLibraries.contains(LibraryId))
    return;
  portWarpSizeTests(Context);
  if (!isCudaPath(Source.path()))
    return;
  const uint32_t Body = bodyBranch(Context.file());
  const Token *First = nullptr;
  for (const Token &Tok : Context.file().tokens())
    if (!Tok.Directive && Source.shouldPort(Tok) && Source.isLive(Tok) &&
        (!First || (First->Branch != Body && Tok.Branch == Body)))
      First = &Tok;
  // A source may consist of includes alone.
  if (!First && !isHeaderPath(Source.path()) &&
      !Context.file().directives().empty())
    First = Context.file().directives().front().Tokens.begin();
  if (First)
    Context.needPrelude("pytorch.h", *First);
}

static const RegisterRule Registered({.Name = "pytorch",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = portPytorch});

} // namespace hipify
