// What the walk over a syntax tree notes, before it is placed in a file.

#ifndef HIPIFY_ANALYSIS_OBSERVATION_H
#define HIPIFY_ANALYSIS_OBSERVATION_H

#include "analysis/FactKind.h"
#include "analysis/Parse.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSet.h"

namespace clang {
class ASTContext;
class Expr;
class FunctionDecl;
class LangOptions;
class QualType;
class SourceManager;
} // namespace clang

namespace hipify {

/// The classes of the stubs that observations tell apart.
enum class FloatClass : uint8_t {
  Other,
  Half,
  Bfloat16,
  HalfPair,
  Bfloat16Pair,
  HalfRaw,
  Bfloat16Raw,
  HalfPairRaw,
  Bfloat16PairRaw,
  LegacyBfloat16,
};

/// The annotation of whatever stands in for an undeclared type or value.
inline constexpr llvm::StringLiteral UnknownMark = "stand-in";

/// Looks through references and qualifiers.
FloatClass classOf(clang::QualType Type);

/// Whether HIP gives CUDA's result for this \p Value, in a conversion to \p To
/// that is wrong for some.
bool convertsAlike(const clang::Expr &Value, clang::QualType To,
                   const clang::ASTContext &Context, const Database &Db);

/// A TypeFact in Clang's terms.
struct Observation {
  FactKind Kind;
  clang::SourceRange Where;
  std::string Subject, Detail;
  TypeSource To = TypeSource::Inferred;
  clang::SourceRange Anchor;
  /// The function that it lies in, or for a lambda the one around that.
  const clang::FunctionDecl *Within = nullptr;
  bool InInstance = false;
  /// Whether it holds only if host code comes to call that function.
  bool NeedsHostCaller = false;
};

struct CallSite {
  const clang::FunctionDecl *Caller;
  clang::SourceLocation Where;
  /// Host or Device where that holds no matter who calls the caller.
  Sides From;
};

struct Observations {
  std::vector<Observation> Seen;
  /// See TypeFacts::Typed.
  std::vector<clang::SourceLocation> Typed, Untyped;
  FunctionsByName Functions;
  llvm::DenseMap<const clang::FunctionDecl *, std::vector<CallSite>> CallsOf{0};
};

/// Adds what the tree in \p Context shows. \p Switches are the `__CUDA_NO_*`
/// macros in force.
void observe(clang::ASTContext &Context, const ParseInputs &Inputs, Pass Which,
             const llvm::StringSet<> &Switches, Observations &Into);

/// Finds the tokens that each observation is about.
FactsByFile place(const Observations &All, const ParseInputs &Inputs,
                  const clang::SourceManager &Sources,
                  const clang::LangOptions &Language);

/// The path of the file in which \p Where is, or the macro around it is used.
std::string pathOf(clang::SourceLocation Where,
                   const clang::SourceManager &Sources);

} // namespace hipify

#endif
