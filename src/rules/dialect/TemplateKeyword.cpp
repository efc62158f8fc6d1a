// nvcc looks into a dependent type for its member templates, and takes a static
// constant through a pointer. Clang does neither.

#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Functions.h"
#include "rules/syntax/Names.h"

using namespace llvm;

namespace hipify {

namespace {

/// Tells which names depend on a template's parameters.
class Dependence {
public:
  Dependence(Names &Declared, const Token &At) : Declared(Declared) {
    for (const TemplateHead &Template : Declared.templatesAround(At))
      for (const DeclarationSyntax &Parameter : Template.Parameters)
        if (const Token *Name = Parameter.name())
          Parameters.insert(Name->Text);
  }

  bool holdsFor(TokenRange Range) {
    return !Parameters.empty() && any_of(Range, [&](const Token &Tok) {
      if (!Tok.isIdentifier() || isMemberAccess(Tok) ||
          !Seen.insert(Tok.Text).second || Seen.size() > MaxNesting)
        return false;
      if (Tok.is("this") || Parameters.contains(Tok.Text))
        return true;
      const Declaration *Own = Declared.declarationOf(Tok.Text, Tok);
      const DeclarationSyntax *Syntax = Own ? Declared.syntaxOf(*Own) : nullptr;
      if (!Syntax || Own->Seen >= Visibility::Namespace)
        return false;
      const bool IsDeduced = Syntax->says("auto") || Syntax->says("using") ||
                             Syntax->says("constexpr");
      const std::optional<TokenRange> Value =
          IsDeduced ? Declared.initializerOf(*Own) : std::nullopt;
      return any_of(Syntax->Type,
                    [&](TokenRange Part) { return holdsFor(Part); }) ||
             (Value && holdsFor(*Value));
    });
  }

private:
  Names &Declared;
  StringSet<> Parameters, Seen;
};

} // namespace

/// Whether a comma behind \p Tok could separate arguments or initializers.
static bool isInList(const Token &Tok) {
  const Token *Next = &Tok;
  for (unsigned Steps = 0; Steps < MaxNesting && !Next->isEnd() &&
                           !Next->is(";") && !Next->closesBracket();
       ++Steps)
    Next = &Next->nextSibling();
  return !Next->is(";");
}

/// The `>` of `Name<...>(`, unless that could as well be two comparisons. One
/// chain of them, `a < b > (c)`, is an error to Clang.
static const Token *endOfCalledTemplate(const Token &Name) {
  const Token &Less = Name.next();
  const Token *Close =
      Name.isIdentifier() && Less.is("<") ? closingAngle(Less) : nullptr;
  if (!Close || !Close->next().isOneOf({"(", "<<<"}) || Close->Text.size() > 2)
    return nullptr;
  const Token &Last = Close->previous();
  const bool CannotCompare =
      Close->next().is("<<<") || Close->next().next().is(")") ||
      isBuiltinType(Last) || isBuiltinType(Less.next()) ||
      Last.isOneOf({"true", "false"});
  int Open = 0;
  for (const Token *Tok = &Less; !Tok->isEnd() && Tok <= Close;
       Tok = &Tok->nextSibling()) {
    if (Tok->isOneOf({"&&", "||", "?", "and", "or", "|", "^", "=", "bitor",
                      "bitand", "xor"}) ||
        (!CannotCompare &&
         (Tok->isOneOf({"&", "==", "!="}) || (Tok->is(",") && isInList(Name)))))
      return nullptr;
    Open += int{Tok->is("<")} - int{Tok->is(">")} - (2 * int{Tok->is(">>")});
  }
  return Open == 0 ? Close : nullptr;
}

static void nameConstantsByType(RuleContext &Context, Names &Declared,
                                const Token &Less, const Token &Close) {
  for (const TokenRange Argument : splitArguments(Less, Close)) {
    const Token &Pointer = *Argument.First, &Member = *Argument.Last;
    if (!Pointer.next().is("->") || &Pointer.next().next() != &Member)
      continue;
    const Declaration *Own = Declared.declarationOf(Pointer.Text, Pointer);
    // Through a pointer that is a constant, any member may be one.
    const DeclarationSyntax *Syntax = Own ? Declared.syntaxOf(*Own) : nullptr;
    if (!Syntax || (Syntax->Enclosing && Syntax->Enclosing->is("<")) ||
        mentions(Context.unit(), {*Syntax->Whole.First, *Own->At},
                 {"constexpr"}))
      continue;
    Context.replace(Argument, "std::remove_reference_t<decltype(*" +
                                  Pointer.Text + ")>::" + Member.Text);
    Context.needSupport("nvcc.h", Pointer);
  }
}

/// Whether \p Object is the class in which \p Name stands, and that class has
/// the member. Clang finds it there by itself.
static bool isOwnMember(const ScannedFile &File, TokenRange Object,
                        const Token &Name) {
  const Scope &Class =
      File.scopes()[File.scopes()[File.scopeOf(Name).Function].Parent];
  if (Class.Kind != ScopeKind::Class || !Object.Last->is("this"))
    return false;
  return any_of(TokenRange(*Class.Open, Class.Open->partner()),
                [&](const Token &Tok) {
                  return Tok.is(Name.Text) && Tok.next().is("(") &&
                         &File.scopeOf(Tok) == &Class;
                });
}

static void portTemplateCalls(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  std::optional<Names> Declared;
  for (const Token &Name : Context.file().tokens()) {
    const Token *Close =
        Context.file().scopeOf(Name).Function && !Name.Directive
            ? endOfCalledTemplate(Name)
            : nullptr;
    if (!Close || !Source.shouldPort(Name))
      continue;
    if (!Declared)
      Declared.emplace(Context.file());
    nameConstantsByType(Context, *Declared, Name.next(), *Close);
    const Token &Access = Name.previous();
    if (Access.isOneOf({".", "->"}) || (Access.is("::") && qualifierOf(Name))) {
      const TokenRange Object(startOfPostfixExpression(Access.previous()),
                              Access.previous());
      if (Dependence(*Declared, Name).holdsFor(Object) &&
          !isOwnMember(Context.file(), Object, Name))
        Context.insertBefore(Name, "template ");
    }
  }
}

static const RegisterRule Registered({.Name = "template-keyword",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = portTemplateCalls});

} // namespace hipify
