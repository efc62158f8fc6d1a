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

/// A function of the program's hides CUDA's of the same name, but the types of
/// a call's arguments still lead to that.
static void renameHiddenFunction(Inspection &Pass, const Diagnosed &Error) {
  const Token *Called = Pass.tokenAt(Error.At);
  if (!Called || Called->previous().is("::") || isMemberAccess(*Called))
    return;
  const auto *Entry = Pass.db().find<Name>(Called->Text);
  if (!Entry || Entry->Kind != NameKind::Function || Entry->Hip.empty() ||
      Entry->Hip == Entry->Cuda)
    return;
  // A written port would have to report what is emulated.
  if (Entry->Fidelity == Grade::Exact ||
      (Entry->Fidelity == Grade::Emulated && Pass.request().IsForOneBuild))
    Pass.fix(replaceTokens(Error.At, Entry->Hip), Entry->Support);
}

static const RegisterFixes Registered = {
    {{diag::err_undeclared_var_use, diag::err_undeclared_var_use_suggest,
      diag::err_ovl_no_viable_function_in_call, diag::err_ovl_ambiguous_call},
     supplyImplicitFunction},
    {{diag::err_ovl_no_viable_function_in_call}, renameHiddenFunction}};

} // namespace hipify
