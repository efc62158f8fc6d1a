#include "database/Database.h"
#include "database/VendorNames.h"
#include "rewrite/Rule.h"
#include "rewrite/TypedEdits.h"

using namespace llvm;

namespace hipify {

namespace {

/// Gives one finding for each switch, at the first place that it breaks.
class SwitchReporter {
public:
  explicit SwitchReporter(RuleContext &Context) : Context(Context) {}

  void report(const Token &At, StringRef Macro, const Twine &Cause) {
    if (!Context.unit().isLive(At) || !Reported.insert(Macro).second)
      return;
    Context.report(At, Grade::Manual, Macro,
                   Cause + ", but " + Macro + " turns off " +
                       Context.db().find<Switch>(Macro)->Effect +
                       "; undefine it before the header is included, or use "
                       "the intrinsics");
  }

private:
  RuleContext &Context;
  StringSet<> Reported;
};

} // namespace

/// Whether \p Tok names what \p Declared is about, and lies in its scope.
static bool refersTo(const ScannedFile &File, const Token &Tok,
                     const PlacedFact &Declared) {
  const Token &Name = *Declared.Tokens.First;
  if (!Tok.is(Declared.Fact.Detail) || &Tok < &Name)
    return false;
  const Scope &Body = File.scopes()[File.scopeOf(Tok).Function];
  const bool IsOutsideFunctions =
      !File.scopeOf(Name).Function && Name.next().isOneOf({";", "=", "["});
  return IsOutsideFunctions || (Body.Head && Body.Head <= &Name);
}

/// Generic libraries apply operators and conversions where no stub shows them.
static void reportGenericUses(RuleContext &Context, SwitchReporter &Reporter) {
  const std::vector<PlacedFact> Declared =
      factsOf(Context, {FactKind::SwitchedType});
  if (Declared.empty())
    return;
  for (const Occurrence &Use : Context.unit().occurrences()) {
    if (!isListed(Context.db(), "generic-libraries", Use.Entry->Library))
      continue;
    for (const Token *Tok = Use.Tokens.Last;
         !Tok->isEnd() && !Tok->isOneOf({";", "{"}); Tok = &Tok->next())
      for (const PlacedFact &Name : Declared)
        if (refersTo(Context.file(), *Tok, Name))
          Reporter.report(
              *Use.Tokens.First, Name.Fact.Subject,
              Context.db().find<Library>(Use.Entry->Library)->Title +
                  " is used on the 16-bit type of '" + Tok->Text + "'");
  }
}

static void reportSwitchedOff(RuleContext &Context) {
  SwitchReporter Reporter(Context);
  for (const auto &[Fact, At] : factsOf(Context, {FactKind::SwitchedOff}))
    Reporter.report(*At.First, Fact.Subject,
                    "this needs '" + Fact.Detail + "'");
  reportGenericUses(Context, Reporter);
}

static const RegisterRule Registered({.Name = "disabled-by-switch",
                                      .When = Stage::Expressions,
                                      .Concerns = Reach::Half,
                                      .Needs = Evidence::Types,
                                      .Run = reportSwitchedOff});

} // namespace hipify
