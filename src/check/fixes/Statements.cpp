// Statements and expressions at which nvcc warns, at most.

#include "check/Inspection.h"
#include "lex/Syntax.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace hipify {

static const DeclStmt *statementOf(Inspection &Pass, const VarDecl &Variable) {
  for (const Stmt *Code : Pass.statementsAt(Variable.getBeginLoc()))
    if (const auto *Declaration = dyn_cast<DeclStmt>(Code))
      return Declaration;
  return nullptr;
}

/// A jump may pass `T v; v = x;`, but not `T v = x;`.
static void assignInsteadOfInitializing(Inspection &Pass,
                                        const VarDecl &Variable) {
  const Token *Name = Pass.tokenAt(Variable.getLocation());
  const DeclStmt *Declaration = statementOf(Pass, Variable);
  const QualType Type = Variable.getType();
  if (!Name || !Name->next().is("=") || !Declaration || Type->isArrayType() ||
      Type->isReferenceType() || Type->getContainedDeducedType() ||
      Variable.isConstexpr() ||
      !(Type->isDependentType() || Type.isTrivialType(Pass.ast())))
    return;
  std::vector<Change> Changes;
  const Token *First = Pass.tokenAt(Declaration->getBeginLoc());
  if (!Declaration->isSingleDecl() || !First)
    return;
  if (Type.isLocalConstQualified()) {
    const Token *Qualifier = Name;
    while (Qualifier > First && !Qualifier->is("const"))
      --Qualifier;
    if (!Qualifier->is("const"))
      return;
    Changes.push_back(
        replaceTokens(Pass.locationOf(*Qualifier, Variable.getLocation()), ""));
  }
  Changes.push_back(insertAfter(Variable.getLocation(), "; " + Name->Text));
  Pass.fix(Changes);
}

static bool holdsLabel(const Stmt &Code, bool CountsCases = true) {
  if (isa<LabelStmt>(Code) || (CountsCases && isa<SwitchCase>(Code)))
    return true;
  return llvm::any_of(Code.children(), [&](const Stmt *Part) {
    return Part && holdsLabel(*Part, CountsCases && !isa<SwitchStmt>(Code));
  });
}

/// Ends the scope of \p Declaration before the next label, if nothing that is
/// declared on the way is used behind it.
static bool closeScopeEarly(Inspection &Pass, const DeclStmt &Declaration) {
  const Stmt *Line = &Declaration;
  while (isa_and_present<SwitchCase, LabelStmt>(Pass.parentOf(*Line)))
    Line = Pass.parentOf(*Line);
  const auto *Block = dyn_cast_if_present<CompoundStmt>(Pass.parentOf(*Line));
  if (!Block)
    return false;
  const auto *Next = std::next(llvm::find(Block->body(), Line));
  const auto *Label =
      std::find_if(Next, Block->body_end(),
                   [](const Stmt *Each) { return holdsLabel(*Each); });
  if (Label == Block->body_end())
    return false;
  const SourceManager &Sources = Pass.sources();
  bool IsUsedLater = false;
  for (const Stmt *Later : llvm::make_range(Label, Block->body_end()))
    forEachStatement(Later, Pass.ast(), [&](const Stmt &Code) {
      if (const auto *Name = dyn_cast<DeclRefExpr>(&Code))
        IsUsedLater |= Sources.isPointWithin(Name->getDecl()->getLocation(),
                                             Declaration.getBeginLoc(),
                                             (*Label)->getBeginLoc());
    });
  return !IsUsedLater &&
         Pass.fix({insertBefore(Declaration.getBeginLoc(), "{ "),
                   insertBefore((*Label)->getBeginLoc(), "} ")});
}

static void letJumpPass(Inspection &Pass, const Diagnosed &Error) {
  // The notes start with the last variable, and a block for the first holds
  // all.
  for (const Diagnosed &Note : llvm::reverse(Error.Notes)) {
    const ArrayRef<const Decl *> Found = Pass.declarationsAt(Note.At);
    const auto *Variable =
        Found.empty() ? nullptr : dyn_cast<VarDecl>(Found.front());
    const DeclStmt *Declaration =
        Variable ? statementOf(Pass, *Variable) : nullptr;
    if (!Declaration)
      continue;
    if (closeScopeEarly(Pass, *Declaration))
      return;
    assignInsteadOfInitializing(Pass, *Variable);
  }
}

/// The tokens of the `#pragma unroll` line that \p Error is in or follows.
static std::optional<TokenRange> unrollPragmaAt(Inspection &Pass,
                                                const Diagnosed &Error) {
  const Token *Tok = Pass.tokenAt(Pass.sources().getExpansionLoc(Error.At));
  if (!Tok || Tok->isEnd())
    return std::nullopt;
  if (!Tok->Directive)
    --Tok;
  const Token *First = Tok, *Last = Tok;
  while (Tok->Directive && !First->previous().isEnd())
    First = &First->previous();
  while (Tok->Directive && !Last->next().isEnd())
    Last = &Last->next();
  if (!First->is("#") || !First->next().is("pragma") ||
      !First->next().next().isOneOf({"unroll", "nounroll"}))
    return std::nullopt;
  return TokenRange(*First, *Last);
}

/// nvcc ignores a pragma that it cannot follow.
static void dropUnrollPragma(Inspection &Pass, const Diagnosed &Error) {
  if (const auto Line = unrollPragmaAt(Pass, Error))
    Pass.fix(insertBefore(
        Pass.locationOf(*Line->First, Pass.sources().getExpansionLoc(Error.At)),
        "// "));
}

/// A pragma that comes from a macro gets an empty loop to apply to.
static void followWithLoop(Inspection &Pass, const Diagnosed &Error) {
  if (unrollPragmaAt(Pass, Error))
    return dropUnrollPragma(Pass, Error);
  const Token *Next = Pass.tokenAt(Error.At);
  if (!Next)
    return;
  const Token &Last = Next->previous();
  const Token &Macro = Last.is(")") ? Last.partner().previous() : Last;
  if (Macro.isIdentifier() && Macro.previous().isOneOf({";", "{", "}"}))
    Pass.fix(insertBefore(Error.At, "do {} while (false); "));
}

/// Other instantiations may have a count that is worth keeping.
static void boundUnrollCount(Inspection &Pass, const Diagnosed &Error) {
  const auto Line = unrollPragmaAt(Pass, Error);
  const SourceLocation Near = Pass.sources().getExpansionLoc(Error.At);
  if (!Line || Line->First + 3 > Line->Last)
    return;
  const SourceRange Count(Pass.locationOf(Line->First[3], Near),
                          Pass.locationOf(*Line->Last, Near));
  const StringRef Text = Pass.text(Count);
  if (Text.starts_with("0 < ("))
    return dropUnrollPragma(Pass, Error);
  Pass.fix(replaceTokens(Count, "0 < (" + Text + ") ? (" + Text + ") : 1"));
}

/// nvcc counts a `void *` in bytes. A `CUdeviceptr` is such a pointer in HIP.
static void countInBytes(Inspection &Pass, const Diagnosed &Error) {
  const Token *Sign = Pass.tokenAt(Error.At);
  if (!Sign || Error.Ranges.empty())
    return;
  std::vector<Change> Changes;
  const auto Wrap = [&](SourceRange Operand, StringRef Cast) {
    Changes.push_back(insertBefore(Operand.getBegin(), Cast + "("));
    Changes.push_back(insertAfter(Operand.getEnd(), ")"));
  };
  const SourceRange Pointer = Error.Ranges.front().getAsRange();
  if (Sign->isOneOf({"+=", "-=", "++", "--"})) {
    Wrap(Pointer, "hipify_half::in_bytes");
    Pass.fix(Changes, "own.h");
    return;
  }
  if (Error.Ranges.size() == 2) {
    Wrap(Pointer, "(const char *)");
    Wrap(Error.Ranges.back().getAsRange(), "(const char *)");
  } else {
    // Clang keeps the operands of what it has refused.
    for (const Stmt *Operand : Pass.statementsAt(Pointer.getBegin()))
      if (const auto *Sum =
              dyn_cast_if_present<RecoveryExpr>(Pass.parentOf(*Operand));
          Sum && Changes.empty() && Operand->getSourceRange() == Pointer) {
        Changes.push_back(insertBefore(Sum->getBeginLoc(), "(void *)("));
        Wrap(Pointer, "(char *)");
        Changes.push_back(insertAfter(Sum->getEndLoc(), ")"));
      }
  }
  Pass.fix(Changes);
}

/// To nvcc, a variable that is cast to its own type is still that variable.
static void dropCastsToOwnType(Inspection &Pass, const Diagnosed &Error) {
  const auto Drop = [&](const Stmt *Operand) {
    const auto *Value = dyn_cast_if_present<Expr>(Operand);
    const auto *Cast =
        Value ? dyn_cast<CStyleCastExpr>(Value->IgnoreParens()) : nullptr;
    const Expr *Inner = Cast ? Cast->getSubExprAsWritten() : nullptr;
    if (Inner && Inner->isLValue() && Cast->isPRValue() &&
        ASTContext::hasSameUnqualifiedType(Inner->getType(), Cast->getType()))
      Pass.fix(replaceTokens({Cast->getLParenLoc(), Cast->getRParenLoc()}, ""));
  };
  const Token *Callee = Pass.tokenAt(Error.At);
  for (const Stmt *Code : Pass.statementsAt(Error.At))
    if (Error.Id == diag::err_typecheck_lvalue_casts_not_supported)
      Drop(Code);
    else if (isa<RecoveryExpr>(Code) && Callee && Callee->is("hipify_half"))
      llvm::for_each(Code->children(), Drop);
}

/// In `extern "C"__global__`, nvcc sees two tokens.
static void separateSuffix(Inspection &Pass, const Diagnosed &Error) {
  const Token *Literal = Pass.tokenAt(Error.At);
  if (!Literal || Literal->Kind != TokenKind::String)
    return;
  if (const auto [Quoted, Suffix] = Literal->Text.rsplit('"'); !Suffix.empty())
    Pass.fix(replaceTokens(Pass.locationOf(*Literal, Error.At),
                           Quoted + "\" " + Suffix));
}

/// nvcc takes `p > 0` for a comparison with a null pointer.
static void compareAsIntegers(Inspection &Pass, const Diagnosed &Error) {
  std::vector<Change> Changes;
  for (const CharSourceRange Operand : Error.Ranges)
    llvm::append_values(Changes,
                        insertBefore(Operand.getBegin(), "(unsigned long)("),
                        insertAfter(Operand.getEnd(), ")"));
  Pass.fix(Changes);
}

static const RegisterFixes Fixes = {
    {{diag::err_typecheck_ordered_comparison_of_pointer_and_zero},
     compareAsIntegers},
    {{diag::err_invalid_string_udl}, separateSuffix},
    {{diag::err_switch_into_protected_scope,
      diag::err_goto_into_protected_scope},
     letJumpPass},
    {{diag::err_requires_positive_value}, boundUnrollCount},
    {{diag::err_pragma_loop_precedes_nonloop}, followWithLoop},
    {{diag::err_pragma_loop_compatibility,
      diag::err_pragma_loop_invalid_argument_type, diag::err_expr_not_ice},
     dropUnrollPragma},
    {{diag::err_typecheck_pointer_arith_void_type}, countInBytes},
    {{diag::err_typecheck_lvalue_casts_not_supported,
      diag::err_ovl_no_viable_function_in_call},
     dropCastsToOwnType}};

/// Clang takes the end of a function that lacks a return for unreachable, and
/// drops the path to it. nvcc keeps the path, and so does -fno-strict-return,
/// which a written port cannot count on.
static void addReturns(Inspection &Pass) {
  if (Pass.request().IsForOneBuild)
    return;
  llvm::DenseSet<SourceLocation> Open;
  for (const Diagnosed &Warning : Pass.diagnostics())
    if (Warning.Id == diag::warn_falloff_nonvoid)
      Open.insert(Warning.At);
  for (const FunctionDecl *Function : Pass.emitted()) {
    const SourceLocation End = Function->getBody()->getEndLoc();
    const QualType Type = Function->getReturnType();
    if (!Open.contains(End) || Type->isVoidType())
      continue;
    // Another instance of a template may return nothing.
    const auto &Written = cast<FunctionDecl>(writtenDefinition(*Function));
    const QualType Declared = Written.getDeclaredReturnType();
    const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
    bool IsFixed = false;
    if (!Declared->isDependentType())
      IsFixed =
          !Declared->getContainedDeducedType() &&
          (Type->isScalarType() || (Class && Class->hasDefaultConstructor())) &&
          Pass.fix(insertBefore(End, "return {}; "));
    else if (const StringRef Text =
                 Pass.text(Written.getReturnTypeSourceRange());
             !Text.empty() && !Declared->getContainedDeducedType())
      IsFixed = Pass.fix(
          insertBefore(End, "return hipify_half::any_result<" + Text + ">(); "),
          "own.h");
    if (!IsFixed)
      Pass.report(End, Grade::Manual, Function->getNameAsString(),
                  "this function can end without a return, and Clang drops the "
                  "code that leads there: add one");
  }
}

/// nvcc passes an object such as a `__half` to printf as its bytes. Clang gives
/// up when it comes to emit that.
static void printObjectsAsBits(Inspection &Pass) {
  for (const FunctionDecl *Function : Pass.emitted())
    forEachStatement(*Function, [&](const Stmt &Code) {
      const auto *Call = dyn_cast<CallExpr>(&Code);
      const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
      if (!Callee || !Callee->getIdentifier() || Callee->getName() != "printf")
        return;
      for (const Expr *Argument : Call->arguments())
        if (Argument->getType()->isRecordType())
          Pass.fix(
              {insertBefore(Argument->getBeginLoc(), "hipify_half::printable("),
               insertAfter(Argument->getEndLoc(), ")")},
              "own.h");
    });
}

static const RegisterCheck Returns({"missing-return", addReturns,
                                    Check::Device});
static const RegisterCheck Printing({"nvcc-implicit", printObjectsAsBits,
                                     Check::Device});

} // namespace hipify
