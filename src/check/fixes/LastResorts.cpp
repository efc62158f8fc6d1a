#include "check/fixes/LastResorts.h"
#include "database/VendorNames.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace hipify {

void allowWhatNvccAllows(Inspection &Pass) {
  DiagnosticIDs &Ids = *Pass.ast().getDiagnostics().getDiagnosticIDs();
  llvm::StringSet<> Allowed;
  for (const Diagnosed &Error : Pass.diagnostics()) {
    const StringRef Option = Ids.getWarningOptionForDiag(Error.Id);
    if (!Error.IsError || !Pass.isInPort(Error.At) ||
        !isListed(Pass.db(), ListId::ErrorsThatNvccAllows, Option))
      continue;
    // The pragma holds for the rest of the source, so one serves later errors.
    const Decl *Function = Pass.functionAround(Error.At);
    if (Function && Function->getDescribedTemplate())
      Function = Function->getDescribedTemplate();
    if (!Allowed.contains(Option) &&
        Pass.fix(insertBefore(
            Pass.sources().getExpansionLoc(Function ? Function->getBeginLoc()
                                                    : Error.At),
            "\n#ifdef __clang__\n#pragma clang diagnostic ignored \"-W" +
                Option + "\"\n#endif\n")))
      Allowed.insert(Option);
  }
}

static bool holdsAskedPlace(const Inspection &Pass, SourceRange Body) {
  const auto From = Pass.placeOf(Body.getBegin()),
             To = Pass.placeOf(Body.getEnd());
  return From && To && llvm::any_of(Pass.request().Asked, [&](PortOffset At) {
           return At.Port == From->Port && From->Offset < At.Offset &&
                  At.Offset < To->Offset;
         });
}

static void setAside(Inspection &Pass, const FunctionDecl &Function,
                     StringRef Why) {
  const ExecutionSpace Space = ExecutionSpace::of(Function);
  // Only a pass that the function exists in can tell whether it is needed.
  if (!(Pass.isDevice() ? Space.Device : Space.Host))
    return;
  const StringRef Where =
      Space.Host && Space.Device ? Pass.testForThisSide() : "#if 1";
  std::string Message = ("cannot be ported: " + Why).str();
  llvm::erase_if(Message, [](char Byte) {
    return !llvm::isPrint(Byte) || Byte == '"' || Byte == '\\';
  });
  const std::string Name =
      "hipify_half_unported_" + llvm::utohexstr(llvm::xxh3_64bits(Message));
  const SourceRange Body = Function.getBody()->getSourceRange();
  Pass.fix({insertAfter(Body.getBegin(),
                        llvm::formatv("\n{0}\n__attribute__((host, device, "
                                      "error(\"{1}\"))) void {2}(); {2}(); "
                                      "__builtin_trap();\n#else\n",
                                      Where, Message, Name)),
            insertBefore(Body.getEnd(), "\n#endif\n")});
}

void setAsideUnreachedFunctions(Inspection &Pass) {
  llvm::DenseSet<const FunctionDecl *> Seen;
  for (const Diagnosed &Error : Pass.diagnostics()) {
    const FunctionDecl *Function =
        Error.IsError ? Pass.functionAround(Error.At) : nullptr;
    // A caller may need the body to learn the result or its type.
    if (!Function || !Seen.insert(Function).second || Function->isConstexpr() ||
        Function->getDeclaredReturnType()->getContainedDeducedType() ||
        Pass.code().isEmitted(*Function))
      continue;
    if (Function->isTemplated() ||
        holdsAskedPlace(Pass, Function->getBody()->getSourceRange()))
      setAside(Pass, *Function, Error.Message);
  }
}

} // namespace hipify
