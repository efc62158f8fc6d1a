#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "lex/Syntax.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"
#include "rewrite/Selection.h"
#include "rules/names/OwnFunctions.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify {

constexpr StringLiteral OwnFunctionMacro = "HIPIFY_HALF_OWN_FUNCTION";

/// Leaves the stand-in to the releases that lack the real function.
static void yieldToHip(RuleContext &Context, const Token &Name,
                       TokenRange Whole, const Availability &Gained) {
  VersionTuple Release;
  if (Release.tryParse(Gained.Since) ||
      isUnderTestOf(Context.file(), Name, "HIP_VERSION"))
    return;
  surroundWithLines(
      Context, Whole,
      {formatv("#if HIP_VERSION < {0}{1:d2}00000", Release.getMajor(),
               Release.getMinor().value_or(0))},
      {"#endif"});
  Context.report(Name, Grade::Exact, Name.Text,
                 "HIP has its own '" + Name.Text + "' from " + Gained.Since +
                     ", so this stand-in is kept for earlier releases alone");
}

/// Has the user's function called wherever HIP declares the same one.
static void outrankHip(RuleContext &Context, const Token &Name) {
  if (!Context.unit().shouldPort(Name) || Name.previous().is(OwnFunctionMacro))
    return;
  Context.pending().Changes.insert(
      Name.Offset, Layer::Prefix, (OwnFunctionMacro + " ").str(), spanOf(Name));
  Context.needSupport("own.h", Name);
}

/// Whether HIP can have a function with these parameters. It has none that take
/// a type of the user's.
static bool takesVendorTypes(const Database &Db, const Token &Name) {
  return all_of(readParameters(Name.next()),
                [&](const DeclarationSyntax &Parameter) {
                  if (!Parameter.HasType)
                    return false;
                  const Token *Type = Parameter.typeNames()[0].First;
                  return isBuiltinType(*Type) || Type->Text.ends_with("_t") ||
                         findVendorName(Db, Type->Text);
                });
}

/// HIP has some function templates that CUDA leaves to programs.
static void separateTemplates(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (Source.isHip() || Context.options().OnlyHalf)
    return;
  for (const Token &Tok : Context.file().tokens()) {
    if (Tok.Scope || !Tok.next().isOneOf({"(", "<"}) || qualifierOf(Tok) ||
        !isListed(Context.db(), ListId::TemplatesOfHipAlone, Tok.Text) ||
        !Source.shouldPort(Tok) || Tok.previous().is(OwnFunctionMacro))
      continue;
    const auto Read = wholeDeclarationOf(Context.file(), Tok);
    if (!Read || !Read->find(Tok) || Read->Templates.empty() ||
        Source.sideOf({*Read->Whole.First, Tok}) == Side::Host)
      continue;
    const Span Whole = spanOf(Read->Whole);
    Context.insertForBoth(Whole.Begin, Layer::Prefix, "HIPIFY_HALF_BEGIN_OWN; ",
                          Whole);
    Context.insertForBoth(Whole.End, Layer::Suffix, " HIPIFY_HALF_END_OWN;",
                          Whole);
    outrankHip(Context, Tok);
  }
}

static void portStandIns(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const Database &Db = Context.db();
  separateTemplates(Context);
  if (!homeMadeTypes(Source).empty())
    return;
  for (const Declaration &Own : Source.declarations()) {
    const Token &At = *Own.At;
    const auto *Entry = Db.find<Name>(At.Text);
    if (!Entry || Entry->Hip != Entry->Cuda || Own.Kind != NameKind::Function ||
        Own.Seen != Visibility::Global || At.Off || !Context.isCompiled(At) ||
        !(isCudaPath(Source.path()) || Source.usesLibrary("device")))
      continue;
    const auto Read = wholeDeclarationOf(Context.file(), At);
    if (!Read || !Read->Templates.empty() || Read->says("template"))
      continue;

    const Overload *Same = overloadDeclaredBy(Db, At);
    if (!Same) {
      if (Entry->Library == "device" && isSelected(Context, Entry->Library) &&
          Entry->Kind == NameKind::Function && takesVendorTypes(Db, At) &&
          !Source.isHip())
        outrankHip(Context, At);
      continue;
    }
    const Availability *Gained =
        find_if(Same->Hip, [](const Availability &Then) {
          return Then.Callable != Sides::Absent;
        });
    if (Gained == Same->Hip.end() || !Source.usesLibrary(Same->Library))
      continue;
    // What nvcc compiles for the device is the program's choice, not a
    // stand-in.
    const Verdict &Reached = Source.preprocessing().Branches[At.Branch].Reached;
    if (Reached.Holds[CudaDevice] == Truth::No || Source.isHip())
      yieldToHip(Context, At, Read->Whole, *Gained);
    else
      outrankHip(Context, At);
  }
}

static const RegisterRule Registered({.Name = "stand-in",
                                      .When = Stage::Declarations,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = portStandIns});

} // namespace hipify
