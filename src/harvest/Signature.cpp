#include "harvest/Signature.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace hipify::harvest {
namespace {

class Speller {
public:
  Speller(const ASTContext &Context, const Patterns &ToCuda)
      : Policy(Context.getPrintingPolicy()), ToCuda(ToCuda) {}

  std::string type(QualType Type) const {
    if (Type->isPointerType() || Type->isReferenceType())
      return type(Type->getPointeeType()) +
             (Type->isPointerType() ? " *" : " &");
    std::string Qualifiers = Type.getQualifiers().getAsString(Policy);
    return Qualifiers + (Qualifiers.empty() ? "" : " ") + bareType(Type);
  }

  std::string parameter(QualType Type) const {
    QualType Value = Type.getNonReferenceType();
    bool ByValue = !Type->isLValueReferenceType() ||
                   (Value.isConstQualified() && !Value.isVolatileQualified());
    return type(ByValue ? Value.getUnqualifiedType() : Type);
  }

  std::string name(const NamedDecl &Declaration) const {
    std::string Name = Declaration.getNameAsString();
    std::vector<std::string> Rewritten = ToCuda.rewrite(Name);
    return Rewritten.empty() ? Name : Rewritten.front();
  }

private:
  std::string bareType(QualType Type) const {
    const TagDecl *Tag = Type->getAsTagDecl();
    const auto *Typedef = Type->getAs<TypedefType>();
    // HIP's `float2` is an instance of a template, and some structs have no
    // tag.
    if (Typedef && Tag &&
        (isa<ClassTemplateSpecializationDecl>(Tag) || !Tag->getIdentifier()))
      return name(*Typedef->getDecl());
    if (Tag)
      return name(*Tag);
    if (!Type->isDependentType())
      Type = Type.getCanonicalType();
    return Type.getUnqualifiedType().getAsString(Policy);
  }

  PrintingPolicy Policy;
  const Patterns &ToCuda;
};

} // namespace

Signature signatureOf(const FunctionDecl &Function, const Patterns &ToCuda) {
  Speller Spell(Function.getASTContext(), ToCuda);
  std::string Name = Spell.name(Function);
  std::string Result = Spell.type(Function.getReturnType());
  std::string Qualifiers;
  std::vector<std::string> Parameters;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Function)) {
    std::string Class = Spell.name(*Method->getParent());
    if (isa<CXXConstructorDecl>(Method)) {
      Name = Result = Class;
    } else if (isa<CXXConversionDecl>(Method)) {
      Name = "operator " + Result;
    }
    if (Method->isOverloadedOperator() &&
        Method->getOverloadedOperator() != OO_Equal) {
      Parameters.push_back(Method->isConst() ? Class : Class + " &");
    } else {
      Name = Class + "::" + Name;
      Qualifiers = Method->getMethodQualifiers().getAsString();
    }
  }
  for (const ParmVarDecl *Parameter : Function.parameters())
    Parameters.push_back(Spell.parameter(Parameter->getType()));
  return {Name + "(" + join(Parameters, ", ") + ")" +
              (Qualifiers.empty() ? "" : " ") + Qualifiers,
          Result};
}

} // namespace hipify::harvest
