#include "index/Preprocessing.h"
#include "rewrite/Conditions.h"
#include "rewrite/IncludeSites.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"
#include "rewrite/Selection.h"

using namespace llvm;

namespace hipify {

static bool setsMacro(const Directive &Line, DirectiveKind Kind,
                      StringRef Macro) {
  return Line.Kind == Kind && !Line.operands().empty() &&
         Line.operands()[0].is(Macro);
}

/// CUDA's switch stays beside HIP's, since the support headers tell from the
/// two which of its effects the program asked for.
static void setEquivalentToo(RuleContext &Context, const Directive &Line,
                             const Switch &Entry) {
  const ScannedFile &File = Context.file();
  const bool IsDone = any_of(File.directives(), [&](const Directive &Other) {
    return setsMacro(Other, Line.Kind, Entry.Hip) &&
           File.isWithin(Other.Tokens[0].Branch, Line.Tokens[0].Branch);
  });
  if (IsDone)
    return;
  // The build may have defined HIP's switch already, and to another value.
  const Lines Equivalent =
      Line.Kind == DirectiveKind::Undef
          ? Lines{("#undef " + Entry.Hip).str()}
          : Lines{("#ifndef " + Entry.Hip).str(),
                  ("#define " + Entry.Hip).str(), "#endif"};
  insertLines(Context, Line.LineEnd, Layer::LinesAfter, Equivalent);
}

/// For a switch that the build passes, and that HIP's headers would not know.
static void carryOverFlag(RuleContext &Context, const Switch &Entry) {
  const auto IsPassed = [&](StringRef Macro) {
    return any_of(Context.unit().flags().Defines, [&](StringRef Define) {
      return Define.split('=').first == Macro;
    });
  };
  const ScannedFile &File = Context.file();
  if (!IsPassed(Entry.Cuda) || IsPassed(Entry.Hip) ||
      !Context.unit().usesLibrary(Entry.Library) ||
      File.text().contains(("#define " + Entry.Hip).str()))
    return;
  const uint32_t Body = bodyBranch(File);
  insertLines(
      Context, firstSite(File, Body), Layer::LinesAfter,
      {("#if defined(" + Entry.Cuda + ") && !defined(" + Entry.Hip + ")").str(),
       ("#define " + Entry.Hip).str(), "#endif"});
}

static void portSwitches(RuleContext &Context) {
  for (const Switch &Entry : Context.db().rows<Switch>())
    if (!Entry.Hip.empty() && isSelected(Context, Entry.Library))
      carryOverFlag(Context, Entry);

  for (const Directive &Line : Context.file().directives()) {
    for (const Token &Tok : Line.operands()) {
      const auto *Entry = Context.db().find<Switch>(Tok.Text);
      if (!Entry || Entry->Hip.empty() || !Context.unit().shouldPort(Tok) ||
          !isSelected(Context, Entry->Library))
        continue;
      const auto IsEquivalent = [&](const Token &Word) {
        return Word.is(Entry->Hip);
      };
      if (setsMacro(Line, DirectiveKind::Define, Tok.Text) ||
          setsMacro(Line, DirectiveKind::Undef, Tok.Text))
        setEquivalentToo(Context, Line, *Entry);
      else if (Line.isConditional() && none_of(Line.Tokens, IsEquivalent))
        widenTest(Context, Tok, Entry->Hip);
    }
  }
}

static const RegisterRule Registered({.Name = "switch-macro",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = portSwitches});

} // namespace hipify
