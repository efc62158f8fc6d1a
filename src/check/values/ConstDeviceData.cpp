// Under nvcc the host can read the value of a const variable in device memory,
// and find its symbol. Under Clang the host's copy has no value, and only a
// variable that is declared __constant__ has a symbol.

#include "check/Inspection.h"
#include "clang/AST/Attr.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace hipify {
namespace {

struct HostUses {
  const Expr *AsSymbol = nullptr, *AsValue = nullptr;
};

} // namespace

/// The specifier that puts \p Variable on the device, `__constant__` first.
static const Attr *writtenSpace(const VarDecl &Variable) {
  for (const Attr *Space :
       std::array<const Attr *, 2>{Variable.getAttr<CUDAConstantAttr>(),
                                   Variable.getAttr<CUDADeviceAttr>()})
    if (Space && !Space->isImplicit())
      return Space;
  return nullptr;
}

/// A tag, such as `thrust::device`, has no value that the host could miss.
static bool holdsData(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition() || Class->isDynamicClass())
    return true;
  return llvm::any_of(Class->bases(),
                      [](const CXXBaseSpecifier &Base) {
                        return holdsData(Base.getType());
                      }) ||
         llvm::any_of(Class->fields(), [](const FieldDecl *Field) {
           return holdsData(Field->getType());
         });
}

static bool isConstOnDevice(const VarDecl &Variable) {
  return Variable.hasGlobalStorage() && writtenSpace(Variable) &&
         holdsData(Variable.getType()) &&
         Variable.getType().isConstant(Variable.getASTContext()) &&
         !Variable.hasAttr<HIPManagedAttr>();
}

/// Whether \p Callee is one of the runtime's functions for symbols, or calls
/// one within \p Depth calls.
static bool takesSymbol(const FunctionDecl *Callee, unsigned Depth) {
  if (!Callee || !Callee->getIdentifier())
    return false;
  bool Found = Callee->getName().contains_insensitive("symbol");
  if (const FunctionDecl *Definition = Callee->getDefinition();
      Definition && Depth > 0)
    forEachStatement(*Definition, [&](const Stmt &Code) {
      if (const auto *Call = dyn_cast<CallExpr>(&Code))
        Found = Found || takesSymbol(Call->getDirectCallee(), Depth - 1);
    });
  return Found;
}

static llvm::MapVector<const VarDecl *, HostUses> findUses(Inspection &Pass) {
  llvm::MapVector<const VarDecl *, HostUses> Uses;
  llvm::DenseMap<const Expr *, const FunctionDecl *> PassedTo;
  const auto Visit = [&](const Stmt &Code) {
    if (const auto *Call = dyn_cast<CallExpr>(&Code))
      for (const Expr *Argument : Call->arguments()) {
        if (Argument->isPRValue() && !Argument->getType()->isPointerType())
          continue;
        Argument = Argument->IgnoreParenCasts();
        if (const auto *Address = dyn_cast<UnaryOperator>(Argument);
            Address && Address->getOpcode() == UO_AddrOf)
          Argument = Address->getSubExpr()->IgnoreParens();
        PassedTo[Argument] = Call->getDirectCallee();
      }
    const auto *Name = dyn_cast<DeclRefExpr>(&Code);
    const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    if (!Variable || Name->isNonOdrUse() || !isConstOnDevice(*Variable))
      return;
    HostUses &Seen = Uses[Variable];
    (takesSymbol(PassedTo.lookup(Name), 2) ? Seen.AsSymbol : Seen.AsValue) =
        Name;
  };
  for (const Decl *Definition : Pass.code().emitted())
    if (Pass.isInPort(Definition->getLocation()) &&
        !Definition->hasAttr<CUDAGlobalAttr>())
      forEachStatement(*Definition, Visit);
  return Uses;
}

/// Leaves \p Variable a plain constant for the host.
static bool keepValue(Inspection &Pass, const VarDecl &Variable) {
  SmallVector<Change> Changes;
  for (const Attr *Space : Variable.attrs())
    if (isa<CUDAConstantAttr, CUDADeviceAttr>(Space) && !Space->isImplicit()) {
      const StringRef Word = Pass.text(Space->getLocation());
      if (Space->isInherited() || !Word.starts_with("__") ||
          !Word.ends_with("__"))
        return false;
      Changes.push_back(replaceTokens(Space->getLocation(),
                                      "HIPIFY_HALF_ON_DEVICE(" + Word + ")"));
    }
  return Variable.hasInit() && Pass.fix(Changes, "const_data.h");
}

static void serveHostUses(Inspection &Pass) {
  for (const auto &[Variable, Uses] : findUses(Pass)) {
    const Attr &Space = *writtenSpace(*Variable);
    const std::string Name = Variable->getNameAsString();
    if (Uses.AsValue && (Uses.AsSymbol || !keepValue(Pass, *Variable)))
      Pass.report(Uses.AsValue->getExprLoc(), Grade::Manual, Name,
                  "the host's copy of '" + Name +
                      "' has no value under Clang: fetch it with "
                      "cudaMemcpyFromSymbol, or give the host a constant of "
                      "its own");
    if (Uses.AsSymbol && !isa<CUDAConstantAttr>(Space) &&
        (Pass.text(Space.getLocation()) != "__device__" ||
         !Pass.fix({replaceTokens(Space.getLocation(), "__constant__")})))
      Pass.report(Uses.AsSymbol->getExprLoc(), Grade::Manual, Name,
                  "'" + Name +
                      "' is const, so Clang gives it no symbol: declare it "
                      "__constant__");
  }
}

static const RegisterCheck Registered({"const-device-data", serveHostUses,
                                       Check::Host});

} // namespace hipify
