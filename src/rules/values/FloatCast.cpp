// Raises a doubt where a float seems to become an integer whose range it is
// likely to leave: one of 64 bits or a narrow unsigned one, with no clamp; or
// any integer, from an infinity or the greatest float.

#include "lex/DeclarationSyntax.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace hipify {

/// Whether the type that ends with \p Last has 64 bits, or is narrow and
/// unsigned.
static bool isDoubtfulType(const Token &Last) {
  if (Last.isOneOf({"char", "short"}))
    return Last.previous().is("unsigned");
  StringRef Name = Last.Text;
  Name.consume_front("make_");
  return Name.starts_with("uchar") || Name.starts_with("ushort") ||
         is_contained({"uint8_t", "uint16_t", "uint64_t", "int64_t", "long",
                       "size_t", "u8", "u16"},
                      Name);
}

/// The file's aliases of such types; and, if it gives a template one of 8 bits,
/// all of its templates' type parameters.
static StringSet<> doubtfulAliases(const ScannedFile &File) {
  StringSet<> Aliases, Parameters;
  bool IsArgument = false;
  for (const Token &Tok : File.tokens()) {
    if (Tok.isOneOf({"class", "typename"}) &&
        Tok.previous().isOneOf({"<", ","}))
      Parameters.insert(Tok.next().Text);
    if (!Tok.isIdentifier() || !isDoubtfulType(Tok))
      continue;
    const Token &Before =
        (Tok.previous().is("unsigned") ? Tok.previous() : Tok).previous();
    if (Before.is("typedef"))
      Aliases.insert(Tok.next().Text);
    else if (Before.is("=") && Tok.next().is(";"))
      Aliases.insert(Before.previous().Text);
    IsArgument |= Tok.isOneOf({"char", "uint8_t"}) &&
                  Tok.next().isOneOf({">", ","}) &&
                  Before.isOneOf({"<", ","}) &&
                  !Before.previous().Text.ends_with("_cast");
  }
  if (IsArgument)
    Aliases.insert_range(Parameters.keys());
  return Aliases;
}

/// The names that \p Function declares with a type for which \p IsWanted holds.
static StringSet<> declaredWith(const ScannedFile &File, TokenRange Function,
                                function_ref<bool(const Token &)> IsWanted) {
  StringSet<> Names;
  for (const Token &Type : Function) {
    if (!Type.isIdentifier() || !IsWanted(Type))
      continue;
    for (const Token *Name : namesOfType(File, Type))
      Names.insert(Name->Text);
  }
  return Names;
}

/// The first token of the value that \p Tok is the type or the variable for.
static const Token *valueFor(const Token &Tok, bool IsType,
                             const StringSet<> &Integers) {
  const Token *Next = &Tok.next();
  if (IsType) {
    if (Next->is(")") && !Next->partner().previous().isIdentifier())
      return &Next->next();
    if (Next->is(">") && openingAngle(*Next) &&
        openingAngle(*Next)->previous().is("static_cast"))
      Next = &Next->next();
    return Next->is("(") ? Next : nullptr;
  }
  if (!Integers.contains(Tok.Text) || Tok.previous().isOneOf({"float", "int"}))
    return nullptr;
  while (Next->isOneOf({"[", "."}))
    Next = &(Next->is("[") ? Next->partner() : Next->next()).next();
  return Next->isOneOf({"=", "+=", "-=", "*="}) ? &Next->next() : nullptr;
}

static bool isFloatLiteral(const Token &Tok) {
  return Tok.Kind == TokenKind::Number && Tok.Text.contains('.');
}

/// Whether the value at \p First has a float outside all calls but those that
/// round it, and no clamp.
static bool seemsUnclampedFloat(const Token &First, const StringSet<> &Floats) {
  const Token *End = First.is("(") ? &First.partner() : nullptr;
  bool HasFloat = false;
  int Depth = 0;
  for (const Token *Tok = &First; !Tok->isEnd() && Tok != End && !Tok->is(";");
       Tok = &Tok->next()) {
    const StringRef Word = Tok->Text;
    Depth += (Tok->opensBracket() ? 1 : 0) - (Tok->closesBracket() ? 1 : 0);
    if (Depth < 0 || Tok->isOneOf({"?", "<", ">", "==", "hipify_half"}))
      return Depth < 0 && HasFloat;
    const bool IsCall = Tok->isIdentifier() && Tok->next().is("(");
    const bool GivesFloat = Word.ends_with("float") ||
                            (Word.ends_with("f") && !Word.ends_with("of")) ||
                            Tok->isOneOf({"round", "floor", "ceil", "rint"});
    if (IsCall && Word.contains("max"))
      return false;
    HasFloat |= IsCall ? GivesFloat && !Word.ends_with("half")
                       : isFloatLiteral(*Tok) ||
                             (Floats.contains(Word) && !isMemberAccess(*Tok));
    if (Tok->next().is("[") || (IsCall && !GivesFloat))
      Tok = &Tok->next().partner();
  }
  return HasFloat;
}

/// `T(-INFINITY)` and `int x = FLT_MAX`, and the like.
static bool castsHugeConstant(const Token &Tok) {
  if (!Tok.isOneOf({"INFINITY", "FLT_MAX", "DBL_MAX", "HUGE_VALF"}))
    return false;
  const Token *Before = &Tok.previous();
  while (Before->isOneOf({"-", "(", ")", ">"}))
    Before = &Before->previous();
  if (Before->is("="))
    Before = &Before->previous().previous();
  return Before->isOneOf({"int", "long", "short", "unsigned"}) ||
         Before->Text.starts_with("int") || Before->Text.starts_with("uint");
}

static void doubtCastsIn(RuleContext &Context, TokenRange Function,
                         const StringSet<> &Aliases) {
  const auto IsType = [&](const Token &Tok) {
    return isDoubtfulType(Tok) || Aliases.contains(Tok.Text);
  };
  const StringSet<> Integers = declaredWith(Context.file(), Function, IsType);
  const StringSet<> Floats =
      declaredWith(Context.file(), Function, [](const Token &Type) {
        return Type.isOneOf({"float", "double", "float2", "float3", "float4"});
      });
  for (const Token &Tok : Function) {
    if (!Tok.isIdentifier() || !Context.unit().shouldPort(Tok))
      continue;
    const Token *Value = valueFor(Tok, IsType(Tok), Integers);
    if (Value ? seemsUnclampedFloat(*Value, Floats) : castsHugeConstant(Tok))
      Context.report(Tok, Grade::Emulated, "cast",
                     "out of the integer's range, a float is cast otherwise "
                     "than in CUDA: if this value can be out of range, port "
                     "where ROCm is found, which corrects it");
  }
}

static void doubtCasts(RuleContext &Context) {
  if (!isCudaSource(Context.unit()))
    return;
  const StringSet<> Aliases = doubtfulAliases(Context.file());
  const Token *Done = nullptr;
  for (const Scope &Body : Context.file().scopes()) {
    // A lambda is a part of the device function around it.
    if (Body.Kind != ScopeKind::Function || Body.Open->partner().isEnd() ||
        (Done && Body.Open < Done) ||
        Context.unit().sideOf(Body.Open->next()) < Side::Device)
      continue;
    Done = &Body.Open->partner();
    doubtCastsIn(Context, {*Body.Head, *Done}, Aliases);
  }
}

static const RegisterRule Registered({.Name = "float-cast",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = doubtCasts});

} // namespace hipify
