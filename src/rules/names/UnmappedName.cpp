#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/Selection.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static void report(RuleContext &Context, const Token &At, StringRef Spelling,
                   const Library *From, StringRef Advice) {
  if (From && !From->Supported)
    return;
  if (Advice.empty())
    Advice = From ? From->Advice : "rewrite this use";
  Context.report(At, Grade::Manual, Spelling,
                 "'" + Spelling + "' has no mapping to HIP: " + Advice);
}

/// Names that the database lacks, but that look like a library's and that the
/// project does not declare: those of a newer CUDA, mostly.
static void reportStrangers(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (Source.preprocessing().IncludesUnknown || isHeaderPath(Source.path()))
    return;
  StringSet<> Declared;
  for (const Declaration &Own : Source.declarations())
    Declared.insert(Own.At->Text);
  const LibraryPrefixes Prefixes(Context.db());
  for (const Token &Tok : Context.file().tokens()) {
    const Library *From = Tok.isIdentifier() && !Tok.Directive
                              ? Prefixes.libraryOf(Tok.Text)
                              : nullptr;
    if (!From || !isLower(Tok.Text[0]) || !Source.shouldPort(Tok) ||
        !(Tok.next().is("(") || Tok.Text.ends_with("_t")))
      continue;
    const bool IsUsers = Declared.contains(Tok.Text) ||
                         Source.declares(Tok.Text) || isMemberAccess(Tok) ||
                         qualifierOf(Tok) ||
                         Context.options().KeptNames.contains(Tok.Text);
    const bool IsPresent =
        Source.usesLibrary(From->Id) ||
        (isCudaPath(Source.path()) &&
         isListed(Context.db(), ListId::ImplicitLibraries, From->Id));
    if (!IsUsers && IsPresent && isSelected(Context, From->Id) &&
        !Context.db().find<Name>(Tok.Text))
      report(Context, Tok, Tok.Text, From, "");
  }
}

/// Only CUB's namespace is renamed, so a member that the sweep
/// has not seen might compile and yet take a warp to have 64 lanes.
static void reportUnsweptMembers(RuleContext &Context) {
  const Unit &Source = Context.unit();
  for (const Occurrence &Use : Source.occurrences()) {
    const Token &Space = *Use.Tokens.Last, &Member = Space.next().next();
    if (Use.Entry->Kind != NameKind::Namespace || Use.IsHipSpelling ||
        Use.Entry->Cuda != Use.Entry->Library || !Space.next().is("::") ||
        !Member.isIdentifier() || !Source.shouldPort(Space) ||
        !isSelected(Context, Use))
      continue;
    const auto Swept =
        wordsOf(Context.db(), ListFamily::SweptMembers, Use.Entry->Cuda);
    if (Swept.empty() || is_contained(Swept, Member.Text))
      continue;
    const std::string Spelling = (Space.Text + "::" + Member.Text).str();
    Context.report(Member, Grade::Emulated, Spelling,
                   "'" + Spelling +
                       "' has not been compared with ROCm's: unless it is the "
                       "project's own, check that it is there, and that it "
                       "does not depend on the size of a wavefront");
  }
}

static void reportUnmappedNames(RuleContext &Context) {
  const Unit &Source = Context.unit();
  for (const Occurrence &Use :
       concat<const Occurrence>(Source.occurrences(), Source.pastedNames())) {
    const Name &Entry = *Use.Entry;
    if (Entry.Hip.empty() && Source.shouldPort(*Use.Tokens.First) &&
        Context.file().isCode(*Use.Tokens.First) &&
        isSelected(Context, Entry.Library) && isSelected(Context, Use))
      report(Context, *Use.Tokens.First, Entry.Cuda,
             Context.db().find<Library>(Entry.Library), Entry.Note);
  }
  reportStrangers(Context);
  reportUnsweptMembers(Context);
}

static const RegisterRule Registered({.Name = "unmapped-name",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .FindsObstacles = true,
                                      .Run = reportUnmappedNames});

} // namespace hipify
