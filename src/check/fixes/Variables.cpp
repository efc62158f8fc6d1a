// The variables in the GPU's memories that only nvcc takes.

#include "check/Inspection.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace hipify {

/// nvcc ignores it on an automatic variable, and beside `__shared__`.
static void dropMemorySpace(Inspection &Pass, const Diagnosed &Error) {
  // A macro of the project's may serve other declarations too.
  const SourceLocation Shown = Pass.sources().getFileLoc(Error.At);
  if (const Token *Keyword = Pass.tokenAt(Error.At);
      Keyword && Keyword->isOneOf({"__device__", "__constant__"}) &&
      (Keyword == Pass.tokenAt(Shown) || Keyword->next().is("__shared__") ||
       Keyword->previous().is("__shared__")))
    Pass.fix(replaceTokens(Error.At, ""));
}

static const VarDecl *variableAt(Inspection &Pass, SourceLocation Name) {
  for (const Decl *Declared : Pass.declarationsAt(Name))
    if (const auto *Variable = dyn_cast<VarDecl>(Declared))
      return Variable;
  return nullptr;
}

/// Whether \p Variable may start out as zeros, or as whatever is there.
static bool needsNoConstructor(const Inspection &Pass, const VarDecl &Variable,
                               const Diagnosed &Error) {
  if (Variable.hasAttr<CUDASharedAttr>())
    return true;
  // nvcc wants an empty constructor here. One in a vendor's header may be HIP's
  // addition to a plain struct, as in the states of hipRAND.
  const CXXRecordDecl *Class =
      Variable.getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  return Error.Id == diag::err_dynamic_var_init && Class &&
         !Pass.isInPort(Class->getLocation());
}

/// Moves the variables of a declaration into a union that constructs nothing,
/// and leaves constant references to them, which no lambda copies.
static void leaveUnconstructed(Inspection &Pass, const Diagnosed &Error) {
  const VarDecl *Variable = variableAt(Pass, Error.At);
  if (!Variable || Variable->hasExternalStorage() ||
      !needsNoConstructor(Pass, *Variable, Error))
    return;
  const SourceLocation Begin = Variable->getBeginLoc();
  const Token *Tok = Pass.tokenAt(Begin);
  if (!Tok)
    return;
  std::vector<Change> Changes;
  std::vector<StringRef> Names;
  std::string Storage;
  for (; !Tok->is(";"); Tok = &Tok->nextSibling()) {
    const SourceLocation At = Pass.locationOf(*Tok, Begin);
    if (Tok->isEnd() || Tok->isOneOf({"=", "{"}))
      return;
    if (Tok->isOneOf({"static", "inline", "__shared__", "__device__",
                      "__constant__", "__managed__"})) {
      Storage += (Tok->Text + " ").str();
      Changes.push_back(replaceTokens(At, ""));
    } else if (Tok == Pass.tokenAt(Error.At) || variableAt(Pass, At)) {
      if (Tok->next().is("("))
        return;
      Names.push_back(Tok->Text);
    }
  }
  // The memory space may come from a macro.
  if (Names.empty() || !StringRef(Storage).contains("__"))
    return;
  const StringRef Stem = Names.front();
  std::string Rest = llvm::formatv(
      " }; {1}hipify_half::uninitialized<{0}_members> {0}_storage;", Stem,
      Storage);
  for (const StringRef Name : Names)
    Rest += llvm::formatv(" constexpr auto &{0} = {1}_storage.value.{0};", Name,
                          Stem);
  Changes.insert(Changes.begin(),
                 insertBefore(Begin, "struct " + Stem + "_members { "));
  Changes.push_back(insertAfter(Pass.locationOf(*Tok, Begin), Rest));
  Pass.fix(Changes, "shared.h");
}

static const RegisterFixes Fixes = {
    {{diag::err_cuda_nonstatic_constdev}, dropMemorySpace},
    {{diag::err_shared_var_init, diag::err_dynamic_var_init,
      diag::err_ovl_no_viable_function_in_init},
     leaveUnconstructed}};

/// Without -rdc, nvcc defines an `extern` variable that the source does not.
/// Clang leaves it to a linker, which finds nothing.
static void defineExternVariables(Inspection &Pass) {
  if (Pass.ast().getLangOpts().GPURelocatableDeviceCode)
    return;
  for (const Decl *Used : Pass.code().emitted()) {
    const auto *Variable = dyn_cast<VarDecl>(Used);
    if (!Variable || Variable->hasDefinition() != VarDecl::DeclarationOnly ||
        !ExecutionSpace::of(*Variable).Device ||
        Variable->hasAttr<CUDASharedAttr>() ||
        Variable->getType()->isIncompleteType() ||
        Variable->getType().isConstant(Pass.ast()))
      continue;
    // A header's variable may be defined by another source that includes it.
    const SourceLocation Name = Variable->getLocation();
    if (!Pass.request().IsForOneBuild && !Pass.sources().isInMainFile(Name))
      continue;
    const Token *Tok = Pass.tokenAt(Name);
    while (Tok && !Tok->isEnd() && !Tok->isOneOf({"extern", ";", "{", "}"}))
      Tok = &Tok->previous();
    if (Tok && Tok->is("extern") && Tok->next().Kind != TokenKind::String)
      Pass.fix(replaceTokens(Pass.locationOf(*Tok, Name),
                             "\n#if !defined(__HIP__) || "
                             "defined(__CLANG_RDC__)\nextern\n#endif\n"));
  }
}

static const RegisterCheck Registered({"memory-space", defineExternVariables,
                                       Check::Device});

} // namespace hipify
