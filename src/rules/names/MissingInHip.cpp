#include "database/VendorNames.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rewrite/Selection.h"
#include "rewrite/SupportFiles.h"

using namespace llvm;

namespace hipify {

/// Why \p Release cannot serve the 16-bit function \p Entry; empty if it can.
static std::string faultOfOverloads(const Unit &Source, const Name &Entry,
                                    VersionTuple Release) {
  for (const Overload &Function : Source.db().overloads(Entry.Cuda)) {
    if (Function.Cuda.empty() || !Source.usesLibrary(Function.Library))
      continue;
    const std::string Quoted = ("'" + Function.Signature + "'").str();
    if (eraAt(Function.Hip, Release).Callable == Sides::Absent)
      return Quoted + " is missing";
    if (!Function.Difference.empty())
      return (Quoted + " may not give CUDA's result (" + Function.Difference +
              ")")
          .str();
  }
  return {};
}

/// Why \p Release cannot serve \p Entry; empty if it can.
static std::string faultOf(const Unit &Source, const Name &Entry,
                           VersionTuple Release) {
  const std::string Quoted = ("'" + Entry.Cuda + "'").str();
  const auto *Hip = Source.db().find<HipHeader>(Entry.Header);
  const bool HasOverloads = !Source.db().overloads(Entry.Cuda).empty();
  if (servesRelease(Release) && (HasOverloads || !Entry.Support.empty()))
    return {};
  if (isNewerThan(Entry.HipAdded, Release) ||
      (Hip && !HasOverloads && isNewerThan(Hip->Added, Release)))
    return Quoted + " is missing";
  if (servesRelease(Release))
    return {};
  if (HasOverloads && Entry.Hip == Entry.Cuda)
    return faultOfOverloads(Source, Entry, Release);
  return Entry.Support.empty() ? "" : Quoted + " has no emulation";
}

/// Operators cannot be seen without types, so the type itself gets the finding.
static bool lacksOperators(const Database &Db, const Name &Type,
                           VersionTuple Release) {
  return Type.Kind == NameKind::Type &&
         any_of(Db.overloads("operator+"),
                [&](const Overload &Function) {
                  return Function.Library == Type.Library;
                }) &&
         none_of(Db.overloads("operator+"), [&](const Overload &Function) {
           return Function.Library == Type.Library &&
                  eraAt(Function.Hip, Release).Callable != Sides::Absent;
         });
}

static void reportMissingNames(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const VersionTuple Release = Source.target().HipVersion;
  StringSet<> Warned;
  for (const Occurrence &Use : Source.occurrences()) {
    const Name &Entry = *Use.Entry;
    const Token &At = *Use.Tokens.First;
    if (Entry.Hip.empty() || !Source.shouldPort(At) ||
        !isSelected(Context, Use) || (Source.isHip() && servesRelease(Release)))
      continue;
    const std::string Fault = faultOf(Source, Entry, Release);
    if (!Fault.empty())
      Context.report(At, Grade::Manual, Entry.Cuda,
                     Fault + " on HIP " + Release.getAsString() +
                         ": write it by hand, or raise --hip-version");
    else if (!servesRelease(Release) &&
             lacksOperators(Context.db(), Entry, Release) &&
             Warned.insert(Entry.Library).second)
      Context.report(At, Grade::Emulated, Entry.Cuda,
                     "'" + Entry.Cuda + "' has no operators or conversions " +
                         "on HIP " + Release.getAsString() +
                         ": --verify finds any that this file uses");
  }
}

static const RegisterRule Registered({.Name = "missing-in-hip",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = reportMissingNames});

} // namespace hipify
