#include "database/VendorNames.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"
#include "rewrite/Selection.h"

using namespace llvm;

namespace hipify {

/// The place that brings \p Path into the port, or null.
static const Token *firstUseOf(const RuleContext &Context, StringRef Path) {
  for (const Directive &Line : Context.file().directives()) {
    const Header *Vendor = selectedHeader(Context, Line);
    if (!Line.Path.empty() && (Vendor ? Vendor->Hip : Line.Path) == Path &&
        Context.unit().isLive(Line.Tokens[0]))
      return &Line.Tokens[0];
  }
  for (const Occurrence &Use : Context.unit().occurrences())
    if (Use.Entry->Header == Path && impliesLibrary(Context.db(), *Use.Entry))
      return Use.Tokens.First;
  return nullptr;
}

static void reportNonInlineFunctions(RuleContext &Context) {
  const VersionTuple Release = Context.unit().target().HipVersion;
  if (Release >= Target().HipVersion)
    return;
  std::map<StringRef, SmallVector<const Overload *>> ByHeader;
  for (const Overload &Function : Context.db().rows<Overload>())
    if (const Availability Then = eraAt(Function.Hip, Release);
        Then.Callable != Sides::Absent && !Then.Inline)
      ByHeader[Then.Header].push_back(&Function);

  for (const auto &[Path, Functions] : ByHeader) {
    const Token *At = firstUseOf(Context, Path);
    if (!At)
      continue;
    const auto Remedy = wordsOf(Context.db(), ListFamily::Linkable, Path);
    const bool IsAvoided = !Remedy.empty() && Context.unit().shouldPort(*At);
    if (IsAvoided)
      Context.needPrelude(Remedy[0], *At);
    Context.report(
        *At, IsAvoided ? Grade::Emulated : Grade::Manual, Path,
        "on HIP " + Release.getAsString() + ", <" + Path + "> defines " +
            Twine(Functions.size()) + " functions that are not inline, '" +
            Functions[0]->Name + "' among them, so two objects that include " +
            "it have multiple definitions; " +
            (IsAvoided ? "the port gives them internal linkage, unless "
                         "something includes it earlier: then "
                       : "") +
            "include it from one object only, or move to HIP " +
            Functions[0]->Hip.back().Since);
  }
}

static const RegisterRule Registered({.Name = "non-inline-header-function",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = reportNonInlineFunctions});

} // namespace hipify
