// To nvcc, __host__ and __device__ are notes on a function. To Clang they are
// part of its signature, and are checked in both passes.

#include "check/Inspection.h"
#include "lex/Syntax.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang;

namespace hipify {

static const FunctionDecl *functionAt(Inspection &Pass, SourceLocation Name) {
  for (const Decl *Declared : Pass.declarationsAt(Name))
    if (const FunctionDecl *Function = Declared->getAsFunction())
      return Function;
  return nullptr;
}

static SourceLocation qualifiedName(const FunctionDecl &Function) {
  return Function.getQualifierLoc() ? Function.getQualifierLoc().getBeginLoc()
                                    : Function.getLocation();
}

static void giveBothSides(const FunctionDecl &Function,
                          std::vector<Change> &Changes,
                          StringRef Sides = "__host__ __device__ ") {
  if (ExecutionSpace::of(Function) != ExecutionSpace{true, true})
    for (const FunctionDecl *Each : Function.redecls())
      Changes.push_back(insertBefore(qualifiedName(*Each), Sides));
}

/// Whether Clang compiles \p Function only where something uses it.
static bool isCompiledOnDemand(const FunctionDecl &Function) {
  return !Function.hasAttr<CUDAGlobalAttr>() &&
         (Function.isInlined() || Function.isTemplated() ||
          !Function.isExternallyVisible());
}

/// To nvcc, \p One and \p Other are one function, which exists on both sides.
static bool unite(Inspection &Pass, const FunctionDecl &One,
                  const FunctionDecl &Other) {
  if ((One.isDefined() && Other.isDefined()) || One.hasAttr<CUDAGlobalAttr>() ||
      Other.hasAttr<CUDAGlobalAttr>())
    return false;
  std::vector<Change> Changes;
  giveBothSides(One, Changes);
  giveBothSides(Other, Changes);
  return Pass.fix(Changes);
}

/// \p Callee is not for the side that calls it.
static bool widenCallee(Inspection &Pass, const FunctionDecl &Callee) {
  // nvcc ignores the sides of a defaulted function.
  if (Callee.isExplicitlyDefaulted()) {
    std::vector<Change> Changes;
    giveBothSides(Callee, Changes);
    return Pass.fix(Changes);
  }
  for (const NamedDecl *Namesake :
       Callee.getDeclContext()->getRedeclContext()->lookup(
           Callee.getDeclName()))
    if (const auto *Other = dyn_cast<FunctionDecl>(Namesake);
        Other && Other->getCanonicalDecl() != Callee.getCanonicalDecl() &&
        ASTContext::hasSameType(Other->getType(), Callee.getType()))
      return unite(Pass, Callee, *Other);
  return false;
}

/// nvcc's device pass does not check a host function, which may so call a
/// device function under `#ifdef __CUDA_ARCH__`. Clang lets a lambda do that.
static void callFromLambda(Inspection &Pass, const FunctionDecl &Caller,
                           const Diagnosed &Error) {
  const Token *First = Pass.tokenAt(Error.At), *Last = First;
  if (!Pass.isDevice() || ExecutionSpace::of(Caller).Device || !First ||
      !First->Branch)
    return;
  while (Last && Last->next().isOneOf({"::", "<"}))
    Last = Last->next().is("<") ? closingAngle(Last->next())
                                : &Last->next().next();
  if (!Last || !Last->next().is("(") || Last->next().partner().isEnd())
    return;
  Pass.fix(
      {insertBefore(Pass.locationOf(startOfPostfixExpression(*First), Error.At),
                    "[&]() -> decltype(auto) { return "),
       insertAfter(Pass.locationOf(Last->next().partner(), Error.At),
                   "; }()")});
}

/// The device function or kernel \p Caller calls what this pass has only on
/// the host. nvcc checks that only in the device pass, and only if the caller
/// is used. So does Clang, in a function for both sides.
static void deferCheckOfCalls(Inspection &Pass, const FunctionDecl &Caller,
                              ArrayRef<const FunctionDecl *> Callees) {
  const bool IsOnDemand = isCompiledOnDemand(Caller);
  std::vector<Change> Changes;
  if (!Pass.isDevice()) {
    const FunctionDecl *Own = &Caller;
    for (const FunctionDecl *Each : IsOnDemand ? ArrayRef(Own) : Callees)
      giveBothSides(*Each, Changes, "HIPIFY_HALF_ANY_SIDE_IN_HOST_PASS ");
    Pass.fix(Changes, "own.h");
    return;
  }
  if (Caller.hasAttr<CUDAGlobalAttr>() || Pass.code().isEmitted(Caller))
    return;
  if (!IsOnDemand) {
    // Another build of a written port may call it from another object.
    if (!Pass.request().IsForOneBuild)
      return;
    Changes.push_back(insertBefore(Caller.getInnerLocStart(), "inline "));
  }
  giveBothSides(Caller, Changes, "__host__ ");
  Pass.fix(Changes);
}

static void widenCandidates(Inspection &Pass, const Diagnosed &Error) {
  std::vector<const FunctionDecl *> Callees;
  bool IsFixed = false;
  for (const Diagnosed &Note : Error.Notes)
    if (Note.Id == diag::note_ovl_candidate_bad_target)
      if (const FunctionDecl *Callee = functionAt(Pass, Note.At)) {
        IsFixed |= widenCallee(Pass, *Callee);
        Callees.push_back(Callee);
      }
  const FunctionDecl *Caller = Pass.functionAround(Error.At);
  if (IsFixed || !Caller)
    return;
  if (!ExecutionSpace::of(*Caller).Host)
    deferCheckOfCalls(Pass, *Caller, Callees);
  else if (Error.Id != diag::err_ovl_no_viable_function_in_init)
    callFromLambda(Pass, *Caller, Error);
}

/// Makes \p Function inline in this pass alone.
static Change inlineHere(const Inspection &Pass, const FunctionDecl &Function) {
  return insertBefore(
      Pass.sources().getExpansionLoc(Function.getInnerLocStart()),
      "\n" + Pass.testForThisSide() + "\ninline\n#endif\n");
}

/// nvcc only warns where a function for both sides calls one that this side
/// lacks, and a program that makes the call ends there.
static void trapOnThisSide(Inspection &Pass, const FunctionDecl &Callee) {
  const auto &Written = cast<FunctionDecl>(writtenDefinition(Callee));
  const Stmt *Body = Written.getBody();
  if (!Body || isLambdaCallOperator(&Written) ||
      Written.hasAttr<CUDAGlobalAttr>() ||
      Written.getDeclaredReturnType()->getContainedDeducedType())
    return;
  std::vector<Change> Changes;
  if (!Written.isInlined() && !Written.isTemplated())
    Changes.push_back(inlineHere(Pass, Written));
  giveBothSides(Written, Changes);
  Changes.push_back(
      insertAfter(Body->getBeginLoc(), "\n" + Pass.testForThisSide() +
                                           "\n__builtin_trap();\n#else\n"));
  Changes.push_back(insertBefore(Body->getEndLoc(), "\n#endif\n"));
  Pass.fix(Changes);
}

/// Clang compiles a function for both sides even where one has no use for it,
/// unless it is inline, and then refuses its calls of the other side.
static void allowCallOfOtherSide(Inspection &Pass, const Diagnosed &Error) {
  const auto *Callee = Error.Named.empty()
                           ? nullptr
                           : dyn_cast<FunctionDecl>(Error.Named.front());
  if (Callee && widenCallee(Pass, *Callee))
    return;
  const FunctionDecl *Caller = Pass.functionAround(Error.At), *Root = Caller;
  for (const Diagnosed &Note : Error.Notes)
    if (Note.Id == diag::note_called_by && !Note.Named.empty())
      Root = dyn_cast<FunctionDecl>(Note.Named.front());
  const auto HasBothSides = [](const FunctionDecl *Function) {
    return Function &&
           ExecutionSpace::of(*Function) == ExecutionSpace{true, true};
  };
  // Other objects may call it on the host.
  if (Pass.isDevice() && HasBothSides(Root) && (Root = Root->getDefinition()) &&
      !Root->isInlined() && !Root->isTemplated() &&
      !Root->isTemplateInstantiation())
    Pass.fix(inlineHere(Pass, *Root));
  else if (Callee && HasBothSides(Caller))
    trapOnThisSide(Pass, *Callee);
}

/// Two declarations differ in their sides alone, or one of them is HIP's.
static void resolveClash(Inspection &Pass, const Diagnosed &Error) {
  const FunctionDecl *Own = functionAt(Pass, Error.At);
  if (!Own || Error.Notes.empty())
    return;
  const SourceLocation Earlier = Error.Notes.front().At;
  if (Pass.isInPort(Earlier)) {
    const FunctionDecl *Other = functionAt(Pass, Earlier);
    if (Other && Error.Id == diag::err_cuda_ovl_target)
      unite(Pass, *Own, *Other);
  } else if (!Own->getLexicalDeclContext()->isExternCContext()) {
    Pass.fix(insertBefore(qualifiedName(*Own), "HIPIFY_HALF_OWN_FUNCTION "),
             "own.h");
  } else if (!Own->doesThisDeclarationHaveABody() &&
             Error.Id == diag::err_cuda_ovl_target) {
    // The C library declares it for the host, and HIP for the device.
    if (const Token *First = Pass.tokenAt(Own->getBeginLoc())) {
      const Token *Last = First;
      while (!Last->isEnd() && !Last->next().is(";"))
        Last = &Last->next();
      Pass.fix(replaceTokens(
          {Own->getBeginLoc(), Pass.locationOf(*Last, Own->getBeginLoc())},
          ""));
    }
  }
}

/// Gives an explicit specialization the sides of its template.
static void matchTemplate(Inspection &Pass, const Diagnosed &Error) {
  const auto Note = llvm::find_if(Error.Notes, [](const Diagnosed &Each) {
    return Each.Id == diag::note_cuda_ovl_candidate_target_mismatch;
  });
  const Token *Name = Pass.tokenAt(Error.At);
  const FunctionDecl *Template =
      Note == Error.Notes.end() ? nullptr : functionAt(Pass, Note->At);
  if (!Name || !Template)
    return;
  const ExecutionSpace Wanted = ExecutionSpace::of(*Template);
  std::vector<Change> Changes;
  const Token *Tok = Name;
  for (; !Tok->isEnd() && !Tok->previous().previous().previous().is("template");
       Tok = &Tok->previous())
    if ((!Wanted.Host && Tok->previous().is("__host__")) ||
        (!Wanted.Device && Tok->previous().is("__device__")))
      Changes.push_back(
          replaceTokens(Pass.locationOf(Tok->previous(), Error.At), ""));
  if (Tok->isEnd())
    return;
  StringRef Sides = Wanted.Host ? " __host__ __device__" : " __device__";
  if (Template->hasAttr<CUDAGlobalAttr>())
    Sides = " __global__";
  if (Wanted.Device)
    Changes.push_back(
        insertAfter(Pass.locationOf(Tok->previous(), Error.At), Sides));
  Pass.fix(Changes);
}

static const RegisterFixes Registered = {
    {{diag::note_ovl_candidate_bad_target}, widenCandidates},
    {{diag::err_ref_bad_target}, allowCallOfOtherSide},
    {{diag::err_cuda_ovl_target, diag::err_redefinition,
      diag::err_ovl_diff_return_type, diag::err_static_non_static},
     resolveClash},
    {{diag::err_function_template_spec_no_match}, matchTemplate}};

} // namespace hipify
