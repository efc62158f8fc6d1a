// Pairs brackets, and tells from the tokens before each `{` what it opens.

#include "lex/DeclarationSyntax.h"
#include "lex/ScannedFile.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace hipify {
namespace {

/// Where the pass stands. Each arm of a conditional starts from the same one.
struct Position {
  /// The innermost open bracket, as an index into the stack's nodes.
  uint32_t Top = 0;
  uint32_t Scope = 0;
  /// The first token of the declaration or statement in progress.
  const Token *Head = nullptr;
};

/// The stack is a tree of nodes, so that saving it at `#if` costs nothing.
struct OpenBracket {
  Token *Bracket = nullptr;
  Position Outside;
  bool EndsDeclaration = false;
};

struct Conditional {
  Position AtStart;
  /// Where the arm that counts left off.
  std::optional<Position> AtEnd;
  bool ArmCounts = true;
};

} // namespace

/// Tells what the declaration in progress makes of the braces. Those that it
/// has passed are no part of it, and \p Head moves behind them.
static void classify(Scope &Braces, const Token *&Head) {
  const Token &Open = *Braces.Open;
  DeclarationSyntax Read = readDeclaration(*Head);
  while (Read.Whole.Last < &Open && !Read.Whole.Last->next().isEnd())
    Read = readDeclaration(*(Head = &Read.Whole.Last->next()));
  if (Read.Members == &Open) {
    Braces.Kind = StringSwitch<ScopeKind>(Read.Key->Text)
                      .Case("namespace", ScopeKind::Namespace)
                      .Case("enum", ScopeKind::Enum)
                      .Default(ScopeKind::Class);
    Braces.Name = Read.Tag;
  } else if (!Read.Declarators.empty() &&
             Read.Declarators.back().Body == &Open) {
    Braces.Kind = ScopeKind::Function;
    Braces.Name = Read.Declarators.back().Name;
  }
  Braces.Head = Read.Whole.First;
}

/// The `__device__` of `[] __device__ (int i) {`, given the `{`; or null.
static const Token *specifierOfLambda(const Token &Open) {
  const Token &Before = Open.previous();
  const Token *Tok = Before.is(")") ? &Before.partner().previous() : &Before;
  const Token *First = nullptr;
  for (; Tok->Text.starts_with("__"); Tok = &Tok->previous())
    First = Tok;
  return Tok->is("]") ? First : nullptr;
}

static bool matches(const Token *Open, const Token &Close) {
  return Open && Close.is(Open->is("(") ? ")" : (Open->is("[") ? "]" : "}"));
}

static void pair(Token &Open, Token &Close) {
  Open.ToPartner = static_cast<int32_t>(&Close - &Open);
  Close.ToPartner = -Open.ToPartner;
}

/// Whether the token was hidden from navigation.
static bool isHidden(const Token &Tok) {
  return Tok.Off && Tok.next().isEnd() && Tok.previous().isEnd();
}

static void pairWithinDirective(MutableArrayRef<Token> Line) {
  SmallVector<Token *> Open;
  for (Token &Tok : Line) {
    if (isHidden(Tok))
      continue;
    if (Tok.opensBracket())
      Open.push_back(&Tok);
    else if (!Open.empty() && matches(Open.back(), Tok))
      pair(*Open.pop_back_val(), Tok);
  }
}

/// Brackets may open once in each arm and close once after them, so only the
/// first arm that is not `#if 0` decides where the pass goes on.
static void followConditional(const Directive &Line, bool IsFirstArm,
                              std::vector<Conditional> &Open, Position &Here) {
  if (IsFirstArm) {
    const bool IsDisabled = Line.Tokens.size() == 3 && Line.Tokens[2].is("0");
    Open.push_back({.AtStart = Here, .ArmCounts = !IsDisabled});
    return;
  }
  Conditional &Innermost = Open.back();
  if (std::exchange(Innermost.ArmCounts, true) && !Innermost.AtEnd)
    Innermost.AtEnd = Here;
  Here = Innermost.AtStart;
  if (Line.Kind == DirectiveKind::Endif) {
    Here = Innermost.AtEnd.value_or(Here);
    Open.pop_back();
  }
}

static Scope scopeOpenedBy(const Token &Open, Position &Here,
                           ArrayRef<Scope> Scopes, bool InParentheses) {
  const Scope &Outer = Scopes[Here.Scope];
  Scope Inner{ScopeKind::Block, Here.Scope, Outer.Function, Here.Head, &Open};
  if (const Token *Specifier = specifierOfLambda(Open)) {
    Inner.Kind = ScopeKind::Function;
    Inner.Head = Specifier;
  } else if (Open.previous().Kind == TokenKind::String &&
             Open.previous().previous().is("extern")) {
    Inner.Kind = ScopeKind::Linkage;
  } else if (!InParentheses &&
             (Outer.Kind < ScopeKind::Function ||
              Here.Head->isOneOf({"struct", "class", "union", "enum"}))) {
    classify(Inner, Here.Head);
  }
  if (Inner.Kind == ScopeKind::Function)
    Inner.Function = Scopes.size();
  return Inner;
}

void ScannedFile::findScopes() {
  Scopes.emplace_back();
  std::vector<OpenBracket> Nodes(1);
  std::vector<Conditional> Conditionals;
  Position Here;

  for (Token &Tok : drop_begin(Tokens)) {
    Directive &Line = Directives[Tok.Directive];
    if (Tok.Directive && &Tok == Line.Tokens.begin()) {
      pairWithinDirective({&Tok, Line.Tokens.size()});
      if (Line.Controls)
        followConditional(Line,
                          Line.isConditional() &&
                              Branches[Line.Controls].FirstArm == Line.Controls,
                          Conditionals, Here);
      Line.AtFileScope = !Here.Top && !Here.Head;
    }
    Tok.Scope = Here.Scope;
    if (Tok.Directive || isHidden(Tok))
      continue;
    if (!Here.Head)
      Here.Head = &Tok;
    if (Tok.Kind != TokenKind::Punctuation)
      continue;

    const OpenBracket Top = Nodes[Here.Top];
    const bool InParentheses = Top.Bracket && !Top.Bracket->is("{");
    if (Tok.opensBracket()) {
      if (Tok.is("{"))
        Scopes.push_back(scopeOpenedBy(Tok, Here, Scopes, InParentheses));
      OpenBracket Opened{&Tok, Here};
      if (Tok.is("{")) {
        const ScopeKind Kind = Scopes.back().Kind;
        Opened.EndsDeclaration =
            !InParentheses && Kind != ScopeKind::Class &&
            Kind != ScopeKind::Enum &&
            (Kind != ScopeKind::Block || Scopes.back().Function);
        Here.Scope = Scopes.size() - 1;
        Here.Head = nullptr;
      }
      Here.Top = Nodes.size();
      Nodes.push_back(Opened);
    } else if (Tok.closesBracket() && matches(Top.Bracket, Tok)) {
      pair(*Top.Bracket, Tok);
      Here = Top.Outside;
      Tok.Scope = Here.Scope;
      if (Top.EndsDeclaration)
        Here.Head = nullptr;
    } else if (Tok.is(";") && !InParentheses) {
      Here.Head = nullptr;
    }
  }
}

} // namespace hipify
