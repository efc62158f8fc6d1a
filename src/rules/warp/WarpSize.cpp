// Host code must see the warp size that ported kernels have, not the device's.

#include "database/VendorNames.h"
#include "index/Declarations.h"
#include "index/Preprocessing.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static void portMemberRead(RuleContext &Context, const Token &Member) {
  const Token &Access = Member.previous(), &ObjectEnd = Access.previous();
  const bool HasObject =
      ObjectEnd.isIdentifier() || ObjectEnd.isOneOf({")", "]"});
  if (!HasObject || ObjectEnd.is("this") || Member.next().isOneOf({"(", "="}))
    return;
  const Token &First = startOfPostfixExpression(ObjectEnd);
  Context.replace({First, Member}, Twine("hipify_half::warp_size_of(") +
                                       (Access.is("->") ? "*" : "") +
                                       Context.portedText({First, ObjectEnd}) +
                                       ")");
  Context.needSupport("runtime.h", First);
}

/// The name of the function that \p Argument is passed to, or an End token.
static const Token &calleeOf(const Token &Argument) {
  const Token *Tok = &Argument.previous();
  while (!Tok->isEnd() && !Tok->opensBracket() && !Tok->is(";"))
    Tok = &(Tok->closesBracket() ? Tok->partner() : *Tok).previous();
  return Tok->previous();
}

/// Whether each `.warpSize` in \p Source must be a member of its own classes.
static bool hasOnlyOwnMember(const Unit &Source) {
  return any_of(Source.declarations(),
                [](const Declaration &Own) {
                  return Own.Seen == Visibility::Member &&
                         Own.At->is("warpSize");
                }) &&
         !Source.preprocessing().SeesDeviceProperties;
}

/// A project that supports AMD already may size its warps by the wavefront.
static void reportAmdWarpSize(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const StringSet<> &Constants = Source.preprocessing().AmdWarpSizes;
  const auto IsFor32Lanes = [&](const Occurrence &Use) {
    return Source.isShared(*Use.Tokens.First) &&
           isListed(Context.db(), "support-for-32-lanes", Use.Entry->Support) &&
           !isListed(Context.db(), "warp-functions-of-any-width",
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
    if (Constants.contains(Tok.Text) && Source.isShared(Tok) &&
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
  const bool IsOwnMember = hasOnlyOwnMember(Source);
  const bool UsesCub = Source.usesLibrary("cub");
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.isIdentifier() || !Tok.Text.contains_insensitive("warp") ||
        !Source.isShared(Tok))
      continue;
    if (Tok.is("warpSize") && isMemberAccess(Tok)) {
      if (!IsOwnMember)
        portMemberRead(Context, Tok);
    } else if (isListed(Db, "warp-size-attributes", Tok.Text)) {
      if (!isListed(Db, "device-attribute-queries", calleeOf(Tok).Text))
        Context.report(
            Tok, Grade::Manual, Tok.Text,
            "ported kernels have 32 lanes whatever the device reports; use "
            "hipify_half::warp_size in place of this query");
    } else if (UsesCub && isListed(Db, "warp-striped-functions", Tok.Text)) {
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
                                      .Concerns = Reach::Everything,
                                      .Run = portWarpSize});

} // namespace hipify
