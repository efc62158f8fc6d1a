#include "rules/includes/HeadersOfNames.h"
#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Selection.h"
#include "rewrite/SupportFiles.h"

using namespace llvm;

namespace hipify {

/// Whether HIP's own results will do, so that only what it lacks is supplied.
static bool keepsHipsResults(const RuleContext &Context, const Token &User) {
  const Unit &Source = Context.unit();
  return (Source.isHip() && !Context.options().OnlyHalf) ||
         !Source.shouldPort(User);
}

static bool needsSupport(const RuleContext &Context, const Overload &Function,
                         const Token &User) {
  const VersionTuple Release = Context.unit().target().HipVersion;
  if (Function.Provided == Provision::Native || !servesRelease(Release))
    return false;
  const Sides InHip = eraAt(Function.Hip, Release).Callable;
  const bool HipHasIt =
      InHip == Sides::HostDevice ||
      (InHip == Sides::Device && Context.unit().sideOf(User) == Side::Device);
  return Function.Provided == Provision::Supplied || !HipHasIt ||
         !keepsHipsResults(Context, User);
}

/// Tokens do not tell which overload is meant, so each that may be counts.
static void needOverloads(RuleContext &Context, const Name &Entry,
                          const Token &User) {
  const Unit &Source = Context.unit();
  const ArrayRef<Overload> Overloads = Context.db().overloads(Entry.Cuda);
  const auto IsInUse = [&](const Overload &Function) {
    return Source.usesLibrary(Function.Library);
  };
  const bool NoneInUse = none_of(Overloads, IsInUse);
  for (const Overload &Function : Overloads) {
    // The types may come from a header that cannot be seen.
    const bool MayBeMeant =
        IsInUse(Function) ||
        (NoneInUse && isNarrowFloat(Context.db(), Entry.Library));
    if (Function.Cuda.empty() || !MayBeMeant)
      continue;
    if (isNarrowFloat(Context.db(), Entry.Library) && !NoneInUse)
      if (!Function.Hip.empty())
        Context.needHeader(Function.Hip.back().Header, User);
    if (needsSupport(Context, Function, User))
      Context.needSupport(Function.Support, User);
  }
}

/// Whether \p Parameter is of the type that \p Spelling names, as `half2` does
/// that of `const __half2 &`.
static bool hasType(StringRef Parameter, StringRef Spelling) {
  return Spelling.ends_with(Parameter.split(' ').first.ltrim('_'));
}

/// In a kernel string HIP's classes stay, and some of their operators are
/// wrong.
static void needOperators(RuleContext &Context, const Name &Type,
                          const Token &User) {
  for (const Overload &Function : Context.db().rows<Overload>()) {
    StringRef Operator = Function.Name;
    if (Function.Library == Type.Library &&
        Operator.consume_front("operator") &&
        hasType(Function.Parameters[0], Type.Cuda) &&
        needsSupport(Context, Function, User) &&
        !keepsHipsResults(Context, User) &&
        // Where HIP's switch is wider than CUDA's, we supply operators again.
        (Context.unit().preprocessing().SetsSwitch ||
         any_of(Context.file().tokens(),
                [&](const Token &Tok) { return Tok.is(Operator); })))
      Context.needSupport(Function.Support, User);
  }
}

/// A generic library may need to be told of the narrow float types in use.
static void needBridges(RuleContext &Context, const Name &Entry,
                        const Token &User) {
  const Database &Db = Context.db();
  if (!isListed(Db, ListId::GenericLibraries, Entry.Library) ||
      keepsHipsResults(Context, User))
    return;
  for (const Library &Other : Db.rows<Library>())
    if (Other.NarrowFloat && Context.unit().usesLibrary(Other.Id))
      for (const StringRef Bridge :
           wordsOf(Db, ListFamily::Together, Entry.Library + ":" + Other.Id))
        Context.needSupport(Bridge, User);
}

static void needHeadersOf(RuleContext &Context, const Occurrence &Use) {
  const Name &Entry = *Use.Entry;
  const Token &User = *Use.Tokens.First;
  const bool HasOverloads = !Context.db().overloads(Entry.Cuda).empty();
  if (Entry.Hip.empty() || !isSelected(Context, Use))
    return;
  if (HasOverloads && Entry.Hip == Entry.Cuda)
    needOverloads(Context, Entry, User);
  if (!isSelected(Context, Entry.Library))
    return;

  needBridges(Context, Entry, User);

  const bool IsOneOfSeveral =
      HasOverloads &&
      any_of(Context.db().overloads(Entry.Cuda),
             [&](const Overload &Function) {
               return Context.unit().usesLibrary(Function.Library);
             }) &&
      isNarrowFloat(Context.db(), Entry.Library) && Entry.Hip == Entry.Cuda;
  if (!IsOneOfSeveral)
    Context.needHeader(Entry.Header, User);
  // HIP's own spelling needs support only where the support header defines it.
  const bool IsHipsOwn =
      Use.IsHipSpelling && !Entry.Hip.contains("::") &&
      !isNarrowFloat(Context.db(), Entry.Library) &&
      (Context.unit().isHip() || !Context.unit().shouldPort(User));
  if (!IsHipsOwn)
    Context.needSupport(Entry.Support, User);
}

/// Whether \p Use is the body of `#define cudaFree hipFree`, as an earlier
/// port may have written. The uses of that macro have their headers.
static bool isAliasBody(const Unit &Source, const Occurrence &Use) {
  const Token &First = *Use.Tokens.First;
  return Use.IsHipSpelling && First.previous().previous().is("define") &&
         Source.db().find<Name>(First.previous().Text) &&
         (Use.Entry->Kind != NameKind::Type ||
          !isNarrowFloat(Source.db(), Use.Entry->Library));
}

/// Whether \p Use is in `typedef __hip_bfloat16 nv_bfloat16;`, which a port
/// inserts. The uses of that name have their headers.
static bool isInInsertedAlias(const Unit &Source, const Occurrence &Use) {
  const Token &First = *Use.Tokens.First;
  const Token &Type = First.previous().is("typedef") ? First : First.previous();
  const Name *Alias = Source.db().find<Name>(Type.next().Text);
  return Source.outline().IsPort && Type.previous().is("typedef") && Alias &&
         Type.is(Alias->Hip);
}

static void needHeadersOfFragment(RuleContext &Context,
                                  const Included &Fragment, const Token &User) {
  for (const Name *Entry : Fragment.Project->Used)
    needHeadersOf(Context, {User, Entry});
  // Those that it has from an earlier port do nothing once they are included.
  if (Fragment.Project->IsPort)
    for (const Outline::Line &Line : Fragment.Project->Lines) {
      Context.needSupport(supportHeaderIn(Line.Path), User);
      if (Context.db().find<HipHeader>(Line.Path))
        Context.needHeader(Line.Path, User);
    }
  const auto *Ported = Context.options().Fragments;
  if (!Ported || !Ported->contains(Fragment.ProjectPath))
    return;
  for (const std::string &Path : Ported->at(Fragment.ProjectPath).Headers)
    Context.needHeader(Path, User);
  for (const std::string &FileName : Ported->at(Fragment.ProjectPath).Support)
    Context.needSupport(FileName, User);
}

void needHeadersOfNames(RuleContext &Context) {
  const Unit &Source = Context.unit();
  // Within one branch, the first use of a name speaks for the others.
  DenseSet<std::pair<const Name *, uint32_t>> Seen;
  for (const Occurrence &Use :
       concat<const Occurrence>(Source.pastedNames(), Source.occurrences())) {
    const Name &Entry = *Use.Entry;
    const Token &User = *Use.Tokens.First;
    const bool IsPasted = !User.is(Entry.Cuda) && !User.is(Entry.Hip);
    // Code for AMD declares a type to do without its header.
    const bool OnlyDeclares = !Source.shouldPort(User) &&
                              User.previous().is("struct") &&
                              User.next().is(";");
    if (OnlyDeclares || isAliasBody(Source, Use) ||
        isInInsertedAlias(Source, Use) ||
        (!IsPasted && !Seen.insert({&Entry, User.Branch}).second))
      continue;
    needHeadersOf(Context, Use);
    // A later port sees only the new name, which CUDA may have too.
    if (const Name *Equivalent = Context.db().find<Name>(Entry.Hip);
        Equivalent && Equivalent != &Entry && Equivalent->Hip == Entry.Hip)
      needHeadersOf(Context, {Use.Tokens, Equivalent});
    if (Context.options().ForRunTimeCompiler && Entry.Kind == NameKind::Type &&
        isSelected(Context, Use) && isNarrowFloat(Context.db(), Entry.Library))
      needOperators(Context, Entry, User);
  }

  // A file included within braces cannot include headers itself.
  for (const Directive &Line : Context.file().directives()) {
    const Token &Hash = Line.Tokens[0];
    const Included What =
        Source.preprocessing().Includes.lookup(Hash.Directive);
    if (What.Project && !Hash.Off &&
        (!Line.AtFileScope ||
         Source.index().includersOf(What.ProjectPath).WithinBraces))
      needHeadersOfFragment(Context, What, Hash);
  }
}

} // namespace hipify
