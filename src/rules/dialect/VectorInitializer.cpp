// HIPRTC brings HIP's vector types before any header of ours. They have
// constructors, so in a kernel string their braces need every element.

#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/dialect/VectorTypes.h"
#include "rules/syntax/Functions.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static bool isNumber(TokenRange Value) {
  const Token *First =
      Value.First->isOneOf({"-", "+"}) ? &Value.First->next() : Value.First;
  return First == Value.Last && First->Kind == TokenKind::Number &&
         !First->Text.contains(',');
}

/// \p Values as one vector's elements, with the zeros that C++ would imply.
static std::string inBraces(const RuleContext &Context,
                            ArrayRef<TokenRange> Values, unsigned Length) {
  SmallVector<std::string, 4> Elements(Length, "0");
  for (const auto [Position, Value] : enumerate(Values)) {
    const Token &Member = Value.First->next();
    const size_t Named = Value.First->is(".") && Member.next().is("=")
                             ? StringRef("xyzw").find(Member.Text)
                             : StringRef::npos;
    if (Named < Length)
      Elements[Named] = Context.portedText({Member.next().next(), *Value.Last});
    else
      Elements[Position] = Context.portedText(Value);
  }
  return "{" + join(Elements, ", ") + "}";
}

/// Whether the braces hold a macro of all the elements, or a call that makes a
/// vector.
static bool isSurelyWhole(const RuleContext &Context, const Token &Open,
                          unsigned Length) {
  const Token &Value = Open.next();
  if (Value.next().is("("))
    return Value.Text.starts_with("make_") &&
           Value.next().partner().next().is("}");
  const std::vector<std::string> Words = expandedWords(Context.unit(), Value);
  return Value.next().is("}") && !is_contained(Words, "(") &&
         count(Words, ",") + 1 == Length;
}

/// \p Open starts the initializer of a vector, or of an array of them that has
/// \p Dimensions.
static void complete(RuleContext &Context, const Token &Type, const Token &Open,
                     unsigned Length, unsigned Dimensions) {
  const SmallVector<TokenRange> Values = splitArguments(Open);
  const TokenRange Braces(Open, Open.partner());
  if (Values.empty() || any_of(Braces, [&](const Token &Tok) {
        return Tok.Directive != Open.Directive || Tok.is("...") ||
               Tok.is("__VA_ARGS__");
      }))
    return;

  if (Dimensions == 0) {
    const bool IsShort = Values.size() < Length;
    if (Values.size() <= Length && ((IsShort && all_of(Values, isNumber)) ||
                                    Values.front().First->is("."))) {
      Context.replace(Braces, inBraces(Context, Values, Length));
    } else if (IsShort && !Open.next().isOneOf({"hipify_half", "{"}) &&
               !isSurelyWhole(Context, Open, Length)) {
      // A lone name may be a whole vector, and a macro may hold several
      // elements.
      Context.wrap({Open.next(), Open.partner().previous()},
                   "hipify_half::braced<" + Context.portedText(Type) + ">");
      Context.needSupport("vectors.h", Open);
    }
  } else if (Dimensions == 1 && all_of(Values, isNumber)) {
    SmallVector<std::string> Vectors;
    for (ArrayRef<TokenRange> Left = Values; !Left.empty();
         Left = Left.drop_front(std::min<size_t>(Length, Left.size())))
      Vectors.push_back(inBraces(Context, Left.take_front(Length), Length));
    Context.replace(Braces, "{" + join(Vectors, ", ") + "}");
  } else if (Values.size() == 1 && isNumber(Values.front())) {
    Context.replace(Braces, std::string(Dimensions, '{') +
                                inBraces(Context, Values, Length) +
                                std::string(Dimensions, '}'));
  } else {
    for (const TokenRange Value : Values)
      if (Value.First->is("{"))
        complete(Context, Type, *Value.First, Length, Dimensions - 1);
  }
}

/// Completes the initializers of the declaration or temporary of type \p Type.
static void completeDeclarators(RuleContext &Context, const Token &Type,
                                unsigned Length) {
  const auto Complete = [&](const Token &Open, unsigned Dimensions) {
    if (Open.is("{") && !Open.partner().isEnd() && Dimensions < MaxNesting)
      complete(Context, Type, Open, Length, Dimensions);
  };
  const ScannedFile &File = Context.file();
  // The body of a class, or of a function that returns a vector, is no list.
  if (!Type.previous().isOneOf({"->", ":", "public"}))
    Complete(Type.next(), 0);
  const auto Read = declarationAround(File, Type);
  if (!Read ||
      none_of(Read->Type, [&](TokenRange Part) { return Part.First == &Type; }))
    return;
  for (const Declarator &Each : Read->Declarators) {
    if (!Each.Name || !Each.Initializer || Each.IsIndirect)
      continue;
    unsigned Dimensions = 0;
    for (const Token *Tok = &Each.Name->next(); Tok->is("[");
         Tok = &Tok->partner().next())
      ++Dimensions;
    Complete(*Each.Initializer->First, Dimensions);
  }
}

static void completeInitializers(RuleContext &Context) {
  if (!Context.options().ForRunTimeCompiler || !isCudaSource(Context.unit()))
    return;
  const VectorTypes Vectors(Context.file(), Context.db());
  for (const Token &Tok : Context.file().tokens())
    if (const unsigned Length = Vectors.lengthOf(Tok);
        Length > 1 && !isMemberAccess(Tok) && Context.unit().shouldPort(Tok))
      completeDeclarators(Context, Tok, Length);
}

static const RegisterRule Registered({.Name = "vector-initializer",
                                      .When = Stage::Statements,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = completeInitializers});

} // namespace hipify
