// An AMD GPU answers a question for the compute capability with the numbers of
// its own architecture. Host code gets those that kernels are ported for.

#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "lex/DeclarationSyntax.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/runtime/PropertyReads.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace hipify {

static constexpr StringLiteral Support = "capability.h";

/// The variables that the file declares as device properties.
static StringSet<> propertyVariables(const RuleContext &Context) {
  StringSet<> Variables;
  for (const Occurrence &Use : Context.unit().occurrences()) {
    if (!isListed(Context.db(), ListId::DeviceProperties, Use.Entry->Cuda))
      continue;
    for (const Token *Name : namesOfType(Context.file(), *Use.Tokens.Last))
      Variables.insert(Name->Text);
  }
  return Variables;
}

/// Properties may also come from a library, or as a template's argument.
static bool mayBeOfProperties(const Unit &Source, const Token &Member) {
  const Preprocessing &Seen = Source.preprocessing();
  return Seen.SeesDeviceProperties ||
         ((Seen.IsForNvcc || Seen.IncludesCuda) &&
          (Seen.IncludesUnknown || !declaresMember(Source, Member.Text)));
}

/// C has no overloads, so there the object's declaration must be in sight.
static void portReadInC(RuleContext &Context, TokenRange Value,
                        const StringSet<> &Variables) {
  const Token &Member = *Value.Last, &Object = Member.previous().previous();
  if (Variables.contains(Object.Text)) {
    Context.replace(Value, "((void)" + Context.portedText(Value) +
                               ", hipify_half_" + Member.Text + "())");
    Context.needSupport(Support, *Value.First);
  } else if (!declaresMember(Context.unit(), Member.Text)) {
    Context.report(Member, Grade::Manual, "compute capability",
                   "if these are a device's properties, an AMD GPU reports its "
                   "own architecture here; call hipify_half_" +
                       Member.Text + "() of hipify_half/capability.h instead");
  }
}

static void portMemberReads(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const StringSet<> Variables = propertyVariables(Context);
  for (const Token &Member : Context.file().tokens()) {
    if (!Member.isOneOf({"major", "minor"}) || !isMemberAccess(Member) ||
        !Source.shouldPort(Member) || !Context.file().isCode(Member))
      continue;
    const std::optional<TokenRange> Read = readOfMember(Member);
    // The call is right for any type, but would only clutter a file that has
    // nothing to do with devices' properties.
    if (!Read || !mayBeOfProperties(Source, Member))
      continue;
    if (Source.path().ends_with(".c"))
      portReadInC(Context, *Read, Variables);
    else
      portPropertyRead(Context, *Read);
  }
}

/// Whether the query that \p Callee names may be for the compute capability.
static bool mayAskForCapability(const Database &Db, const Token &Callee) {
  if (!Callee.next().is("("))
    return false;
  const SmallVector<TokenRange> Arguments = splitArguments(Callee.next());
  if (Arguments.size() != 3)
    return true;
  const StringRef Last = Arguments[1].Last->Text;
  const bool IsOneName = Arguments[1].First == Arguments[1].Last ||
                         Arguments[1].Last->previous().is("::");
  return !IsOneName || isListed(Db, ListId::CapabilityAttributes, Last) ||
         !(Db.find<Name>(Last) || Db.findHipName(Last));
}

static void answerCapability(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  for (const Occurrence &Use : Source.occurrences()) {
    const Token &Callee = *Use.Tokens.Last;
    if (Use.IsHipSpelling || !Source.shouldPort(Callee) ||
        Context.options().KeptNames.contains(Use.Entry->Cuda) ||
        !isListed(Context.db(), ListId::DeviceAttributeQueries,
                  Use.Entry->Cuda) ||
        !mayAskForCapability(Context.db(), Callee))
      continue;
    Context.replace(Use.Tokens, "hipify_half_device_attribute");
    Context.needSupport(Support, Callee);
  }
  portMemberReads(Context);
}

static const RegisterRule Registered({.Name = "compute-capability",
                                      .When = Stage::Statements,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = answerCapability});

} // namespace hipify
