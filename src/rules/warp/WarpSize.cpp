// Host code must see the warp size that ported kernels have, not the device's.

#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/runtime/PropertyReads.h"

using namespace llvm;

namespace hipify {

/// The name of the function that \p Argument is passed to, or an End token.
static const Token &calleeOf(const Token &Argument) {
  const Token *Tok = &Argument.previous();
  while (!Tok->isEnd() && !Tok->opensBracket() && !Tok->is(";"))
    Tok = &(Tok->closesBracket() ? Tok->partner() : *Tok).previous();
  return Tok->previous();
}

/// A project that supports AMD already may size its warps by the wavefront.
static void reportAmdWarpSize(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const StringSet<> &Constants = Source.preprocessing().AmdWarpSizes;
  const auto IsFor32Lanes = [&](const Occurrence &Use) {
    return Source.shouldPort(*Use.Tokens.First) &&
           isListed(Context.db(), ListId::SupportFor32Lanes,
                    Use.Entry->Support) &&
           !isListed(Context.db(), ListId::WarpFunctionsOfAnyWidth,
                     Use.Entry->Cuda);
  };
  // A header's call is not ported if the project surely has that name itself.
  const auto IsPorted = [&](StringRef Call) {
    return none_of(Source.preprocessing().OwnNames.lookup(Call),
                   [](const OwnName &Own) {
                     return Own.Where.Reached.Holds[HipDevice] == Truth::Yes;
                   });
  };
  if (Constants.empty() ||
      (none_of(Source.occurrences(), IsFor32Lanes) &&
       none_of(Source.preprocessing().IncludedWarpCalls.keys(), IsPorted)))
    return;
  for (const Token &Tok : Context.file().tokens())
    if (Constants.contains(Tok.Text) && Source.shouldPort(Tok) &&
        Source.isLive(Tok) && Context.file().isCode(Tok) &&
        !Source.occurrenceAt(Tok) && !Tok.previous().is("define") &&
        !Tok.next().is("="))
      return Context.report(
          Tok, Grade::Manual, Tok.Text,
          "a branch for AMD may make '" + Tok.Text +
              "' span a wavefront, but the warp functions beside it are "
              "ported for 32 lanes; make it 32 there, or pass "
              "--ignore-amd-branches");
}

static void portWarpSize(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const Database &Db = Context.db();
  if (!isCudaSource(Source))
    return;
  reportAmdWarpSize(Context);
  const bool IsOwnMember = Context.options().ForRunTimeCompiler ||
                           (declaresMember(Source, "warpSize") &&
                            !Source.preprocessing().SeesDeviceProperties);
  const bool UsesCub = Source.usesLibrary("cub");
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.isIdentifier() || !Tok.Text.contains_insensitive("warp") ||
        !Source.shouldPort(Tok))
      continue;
    if (Tok.is("warpSize") && isMemberAccess(Tok)) {
      if (const auto Read = readOfMember(Tok); Read && !IsOwnMember)
        portPropertyRead(Context, *Read);
    } else if (isListed(Db, ListId::WarpSizeAttributes, Tok.Text)) {
      if (!isListed(Db, ListId::DeviceAttributeQueries, calleeOf(Tok).Text))
        Context.report(
            Tok, Grade::Manual, Tok.Text,
            "ported kernels have 32 lanes whatever the device reports; use "
            "hipify_half::warp_size in place of this query");
    } else if (UsesCub &&
               isListed(Db, ListId::WarpStripedFunctions, Tok.Text)) {
      Context.report(
          Tok, Grade::Manual, Tok.Text,
          "hipCUB stripes these items over a whole wavefront, not "
          "over 32 lanes; exchange them with cub::WarpExchange, whose "
          "BlockedToStriped and StripedToBlocked keep 32 lanes");
    }
  }
}

static const RegisterRule Registered({.Name = "warp-size",
                                      .When = Stage::Statements,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = portWarpSize});

} // namespace hipify
