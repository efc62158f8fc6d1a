// An AMD GPU answers a question for the compute capability with the numbers of
// its own architecture. Host code gets those that kernels are ported for.

#include "database/VendorNames.h"
#include "index/Declarations.h"
#include "index/Preprocessing.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace hipify {

static constexpr StringLiteral Support = "capability.h";

/// The variables that the file declares as device properties.
static StringSet<> propertyVariables(const RuleContext &Context) {
  StringSet<> Variables;
  for (const Occurrence &Use : Context.unit().occurrences()) {
    if (!isListed(Context.db(), "device-properties", Use.Entry->Cuda))
      continue;
    const Token *Declared = &Use.Tokens.Last->next();
    while (Declared->isOneOf({"const", "*", "&"}))
      Declared = &Declared->next();
    if (Declared->isIdentifier())
      Variables.insert(Declared->Text);
  }
  return Variables;
}

/// Whether \p Value is called, written to, or has its address taken.
static bool isNoPlainRead(TokenRange Value) {
  const Token &Before = Value.First->previous();
  return Value.Last->next().isOneOf({"(", "=", "+=", "-=", "++", "--"}) ||
         Before.isOneOf({"++", "--"}) ||
         (Before.is("&") && Before.previous().isOneOf({"(", ",", "=", "{"}));
}

/// Whether the class that declares \p Member is known not to be CUDA's.
static bool isOwnMember(const Unit &Source, const Token &Member) {
  return any_of(Source.declarations(), [&](const Declaration &Own) {
    return Own.Seen == Visibility::Member && Own.At->is(Member.Text);
  });
}

/// Properties may also come from a library, or as a template's argument.
static bool mayBeOfProperties(const Unit &Source, const Token &Member) {
  const Preprocessing &Seen = Source.preprocessing();
  return Seen.SeesDeviceProperties ||
         ((Seen.IsForNvcc || Seen.IncludesCuda) &&
          (Seen.IncludesUnknown || !isOwnMember(Source, Member)));
}

/// C has no overloads, so there the object's declaration must be in sight.
static void portReadInC(RuleContext &Context, TokenRange Value,
                        const StringSet<> &Variables) {
  const Token &Member = *Value.Last, &Object = Member.previous().previous();
  if (Variables.contains(Object.Text)) {
    Context.replace(Value, "((void)" + Context.portedText(Value) +
                               ", hipify_half_" + Member.Text + "())");
    Context.needSupport(Support, *Value.First);
  } else if (!isOwnMember(Context.unit(), Member)) {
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
        !Source.isShared(Member) || !Context.file().isCode(Member))
      continue;
    const Token &Access = Member.previous(), &ObjectEnd = Access.previous();
    if (!(ObjectEnd.isIdentifier() || ObjectEnd.isOneOf({")", "]"})) ||
        ObjectEnd.is("this"))
      continue;
    const TokenRange Value(startOfPostfixExpression(ObjectEnd), Member);
    // The call is right for any type, but would only clutter a file that has
    // nothing to do with devices' properties.
    if (isNoPlainRead(Value) || !mayBeOfProperties(Source, Member))
      continue;
    if (Source.path().ends_with(".c")) {
      portReadInC(Context, Value, Variables);
      continue;
    }
    Context.replace(Value, "hipify_half::" + Member.Text + "_of(" +
                               (Access.is("->") ? "*" : "") +
                               Context.portedText({*Value.First, ObjectEnd}) +
                               ")");
    Context.needSupport(Support, *Value.First);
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
  return !IsOneName || isListed(Db, "capability-attributes", Last) ||
         !(Db.find<Name>(Last) || Db.findHipName(Last));
}

static void answerCapability(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  for (const Occurrence &Use : Source.occurrences()) {
    const Token &Callee = *Use.Tokens.Last;
    if (Use.IsHipSpelling || !Source.isShared(Callee) ||
        Context.options().KeptNames.contains(Use.Entry->Cuda) ||
        !isListed(Context.db(), "device-attribute-queries", Use.Entry->Cuda) ||
        !mayAskForCapability(Context.db(), Callee))
      continue;
    Context.replace(Use.Tokens, "hipify_half_device_attribute");
    Context.needSupport(Support, Callee);
  }
  portMemberReads(Context);
}

static const RegisterRule Registered({.Name = "compute-capability",
                                      .When = Stage::Statements,
                                      .Concerns = Reach::Everything,
                                      .Run = answerCapability});

} // namespace hipify
