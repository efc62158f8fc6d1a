// Names of CUDA's that the tokens took for the program's own.

#include "check/Inspection.h"
#include "database/Database.h"
#include "database/WordLists.h"
#include "lex/Syntax.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang;

namespace hipify {

/// A header without device code may rely on what nvcc gives its includer.
static void supplyImplicitFunction(Inspection &Pass, const Diagnosed &Error) {
  const Token *Name = Pass.tokenAt(Error.At);
  if (Name && isListed(Pass.db(), ListId::NvccImplicitFunctions, Name->Text))
    Pass.fix(insertBefore(Error.At, ""), "nvcc.h");
}

/// Replaces the tokens up to \p Last, if that is a name of CUDA's of that \p
/// Kind.
static void rename(Inspection &Pass, const Diagnosed &Error, const Token &First,
                   const Token &Last, NameKind Kind) {
  const auto *Entry = Pass.db().find<Name>(Last.Text);
  if (!Entry || Entry->Kind != Kind || Entry->Hip.empty() ||
      Entry->Hip == Entry->Cuda)
    return;
  // A written port would have to report what is emulated.
  if (Entry->Fidelity == Grade::Exact ||
      (Entry->Fidelity == Grade::Emulated && Pass.request().IsForOneBuild))
    Pass.fix(
        replaceTokens({Pass.locationOf(First, Error.At), Error.At}, Entry->Hip),
        Entry->Support);
}

/// A function of the program's hides CUDA's of the same name, but the types of
/// a call's arguments still lead to that.
static void renameHiddenFunction(Inspection &Pass, const Diagnosed &Error) {
  const Token *Called = Pass.tokenAt(Error.At);
  if (Called && !Called->previous().is("::") && !isMemberAccess(*Called))
    rename(Pass, Error, *Called, *Called, NameKind::Function);
}

/// An enumerator behind the program's own alias for its type.
static void renameEnumerator(Inspection &Pass, const Diagnosed &Error) {
  const Token *Member = Pass.tokenAt(Error.At);
  if (Member && qualifierOf(*Member))
    rename(Pass, Error, startOfPostfixExpression(*Member), *Member,
           NameKind::Constant);
}

static const RegisterFixes Registered = {
    {{diag::err_undeclared_var_use, diag::err_undeclared_var_use_suggest,
      diag::err_ovl_no_viable_function_in_call, diag::err_ovl_ambiguous_call},
     supplyImplicitFunction},
    {{diag::err_ovl_no_viable_function_in_call}, renameHiddenFunction},
    {{diag::err_no_member, diag::err_no_member_suggest}, renameEnumerator}};

} // namespace hipify
