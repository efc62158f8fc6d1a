// What an integer expression gives in each thread of a block, as far as the AST
// shows it.

#ifndef HIPIFY_CHECK_GPU_THREADVALUES_H
#define HIPIFY_CHECK_GPU_THREADVALUES_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include <bitset>
#include <map>

namespace hipify {

inline constexpr unsigned MostThreads = 1024;

/// By `threadIdx.x`.
using ThreadSet = std::bitset<MostThreads>;

struct ThreadValue {
  /// One number for each `threadIdx.x`, or one for all; none if it is unknown.
  std::vector<int64_t> Numbers;
  /// Whether an unknown term is added, which is the same along a row.
  bool HasOffset = false;
  /// Whether two lanes of one wavefront may differ.
  bool Varies = false;
  /// The threads in which it may be true, and may be false. Where an offset
  /// hides which thread meets a test, one stands for it.
  ThreadSet MayHold = ThreadSet().set(), MayFail = ThreadSet().set();

  bool isKnown() const { return !Numbers.empty() && !HasOffset; }
  int64_t in(unsigned Thread) const {
    return Numbers[Numbers.size() == 1 ? 0 : Thread];
  }
};

/// Evaluates the expressions of one call of a function.
class ThreadValues {
public:
  /// For a kernel or a host function, whose parameters are unknown but uniform.
  ThreadValues(const clang::ASTContext &Context, unsigned WavefrontSize)
      : Context(Context), WavefrontSize(WavefrontSize) {}

  /// For the function that \p Call calls.
  ThreadValues within(const clang::CallExpr &Call);

  ThreadValue of(const clang::Expr *Value);
  std::optional<int64_t> constantOf(const clang::Expr *Value);

  /// Whether nothing writes \p Variable after its initialization, or could.
  bool isFixed(const clang::VarDecl &Variable);

private:
  ThreadValue ofVariable(const clang::VarDecl &Variable);
  ThreadValue ofOperator(const clang::BinaryOperator &Operator);
  ThreadValue ofCall(const clang::CallExpr &Call);
  ThreadValue ofUnknown(const clang::Stmt &Code);
  ThreadValue known(std::vector<int64_t> Numbers, clang::QualType Type) const;

  const clang::ASTContext &Context;
  unsigned WavefrontSize;
  unsigned Depth = 0;
  std::map<const clang::VarDecl *, ThreadValue> Variables;
  /// For each function that was looked at, the variables that may change.
  std::map<const clang::Decl *, llvm::DenseSet<const clang::Decl *>> Changing;
  /// The calls left to follow, against a tree of calls that grows
  /// exponentially.
  std::shared_ptr<int> Budget = std::make_shared<int>(20000);
};

} // namespace hipify

#endif
