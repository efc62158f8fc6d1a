#ifndef HIPIFY_ANALYSIS_SITE_H
#define HIPIFY_ANALYSIS_SITE_H

#include "analysis/Observation.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/ExprCXX.h"

namespace hipify {

/// What holds throughout one walk.
struct Walk {
  clang::ASTContext &Context;
  const ParseInputs &Inputs;
  Pass Which;
  const llvm::StringSet<> &Switches;
  Observations &Noted;

  /// The row that \p Callee was declared from, or null.
  const Overload *rowOf(const clang::FunctionDecl &Callee) const;
  bool isStub(const clang::Decl &Declared) const;
};

/// Where the walk stands.
struct Site {
  const Walk *In;
  /// The innermost function, and the one that decides where it runs.
  const clang::FunctionDecl *Function = nullptr, *Owner = nullptr;
  /// Absent where the source does not tell.
  Sides RunsOn = Sides::Absent;
  bool InInstance = false;
  /// Within `decltype`.
  bool InType = false;
  /// The variable or member whose initialiser the walk is in.
  const clang::ValueDecl *Initialised = nullptr;
  const clang::CXXCtorInitializer *MemberInitializer = nullptr;
  /// From the outermost statement of the declaration to the current one.
  llvm::SmallVector<const clang::Stmt *, 0> Path;

  /// The nearest statement around the current one that the source spells.
  const clang::Stmt *writtenParent() const;
  /// Whether Clang compiles the function for both sides. It does so with every
  /// lambda and constexpr function.
  bool isCompiledForBothSides() const;
  /// Whether this is host code no matter who calls it. A `__host__ __device__`
  /// template is not: nvcc judges its instances by their callers.
  bool isHostCode() const;

  Observation &note(FactKind Kind, clang::SourceRange Where,
                    llvm::StringRef Subject) const;
};

/// A call of a function, operator or constructor.
struct Call {
  const clang::Expr &Whole;
  const clang::FunctionDecl &Callee;
  /// With the object first, for a member operator or a conversion.
  llvm::SmallVector<const clang::Expr *> Arguments;
  /// Null unless the callee is a vendor's.
  const Overload *Row;
};

// Availability.cpp
void observeAvailability(const Site &At, const Call &Made);
void observeSwitchedType(const Site &At, const clang::NamedDecl &Declared,
                         clang::QualType Type);

// Certainty.cpp
void observeCertainty(const Site &At, const clang::Stmt &Node);
void observeCertainty(const Site &At, const clang::VarDecl &Variable);
void observeCertainty(const Site &At, const clang::FunctionDecl &Function);

// Conversions.cpp
void observeConversion(const Site &At, const Call &Made);
void observeBraces(const Site &At, const Call &Made);
void observeBinding(const Site &At, const clang::DecompositionDecl &Binding);

// RawForms.cpp
void observeRawCall(const Site &At, const Call &Made);
void observeRawList(const Site &At, const clang::InitListExpr &List);
void observeRawMember(const Site &At, const clang::MemberExpr &Member);

} // namespace hipify

#endif
