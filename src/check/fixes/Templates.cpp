// nvcc reads a template when it is used, and so knows what its names are. Clang
// reads it where it stands.

#include "check/Inspection.h"
#include "lex/Syntax.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/DiagnosticAST.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang;

namespace hipify {

static void addTemplateKeyword(Inspection &Pass, const Diagnosed &Error) {
  Pass.fix(insertBefore(Error.At, "template "));
}

/// Clang has read `a.f<1>(x)` as comparisons, and finds a function in the
/// first.
static void addTemplateKeywordToOperand(Inspection &Pass,
                                        const Diagnosed &Error) {
  const SourceLocation At =
      Error.Ranges.empty() ? Error.At : Error.Ranges.front().getEnd();
  if (const Token *Name = Pass.tokenAt(At);
      Name && Name->isIdentifier() && Name->next().is("<") &&
      Name->previous().isOneOf({".", "->", "::"}))
    Pass.fix(insertBefore(At, "template "));
}

static void addTypenameKeyword(Inspection &Pass, const Diagnosed &Error) {
  Pass.fix(insertBefore(Error.At, "typename "));
}

/// The result of a lambda in a template has a dependent type, so the member is
/// looked up once the class is complete.
static void deferMemberLookup(Inspection &Pass, const Diagnosed &Error) {
  const Token *Access = Pass.tokenAt(Error.At);
  const FunctionDecl *Function = Pass.functionAround(Error.At);
  if (!Access || !Access->isOneOf({".", "->"}) || !Function ||
      !Function->isTemplated())
    return;
  const Token &Last = Access->previous();
  if (Last.is(")") && Last.previous().is("(") &&
      Last.previous().previous().is("}"))
    return;
  Pass.fix(
      {insertBefore(Pass.locationOf(startOfPostfixExpression(Last), Error.At),
                    "[&]() -> decltype(auto) { return ("),
       insertAfter(Pass.locationOf(Last, Error.At), "); }()")});
}

/// These point at an object that is no constant.
static const std::vector<unsigned> NotesOnObjects = {
    diag::note_constexpr_this,
    diag::note_constexpr_function_param_value_unknown,
    diag::note_constexpr_access_unknown_variable,
    diag::note_constexpr_ltor_non_constexpr,
    diag::note_constexpr_ltor_non_const_int};

/// A static member is a constant to nvcc through whatever object it is named.
static void nameConstantByType(Inspection &Pass, const Diagnosed &Error) {
  for (const Diagnosed &Note : Error.Notes) {
    const Token *First = llvm::is_contained(NotesOnObjects, Note.Id)
                             ? Pass.tokenAt(Note.At)
                             : nullptr;
    const Token *Access = nullptr;
    for (const Token *Tok = First;
         Tok && Tok->next().isOneOf({".", "->", "["});)
      Tok = Tok->next().is("[") ? &Tok->next().partner()
                                : &(Access = &Tok->next())->next();
    if (!Access)
      continue;
    Pass.fix({insertBefore(Note.At, Access->is(".")
                                        ? "std::remove_reference_t<decltype("
                                        : "std::remove_reference_t<decltype(*"),
              replaceTokens(Pass.locationOf(*Access, Note.At), ")>::")});
  }
}

static const RegisterFixes Registered = {
    {{diag::err_template_kw_missing,
      diag::err_missing_dependent_template_keyword},
     addTemplateKeyword},
    {{diag::err_ovl_unresolvable, diag::err_bound_member_function},
     addTemplateKeywordToOperand},
    {{diag::err_typename_missing, diag::err_typename_missing_template,
      diag::err_template_arg_must_be_type_suggest},
     addTypenameKeyword},
    {{diag::err_incomplete_member_access}, deferMemberLookup},
    {NotesOnObjects, nameConstantByType}};

} // namespace hipify
