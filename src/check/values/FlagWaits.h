// Finds loops that wait for a flag which another lane of the wavefront sets.

#ifndef HIPIFY_CHECK_VALUES_FLAGWAITS_H
#define HIPIFY_CHECK_VALUES_FLAGWAITS_H

#include "check/gpu/ThreadValues.h"

namespace hipify {

/// Is told the loops and the stores of one kernel, in the order of its text.
/// A flag is known by the variable that holds it, or that points to it.
class FlagWaits {
public:
  /// Whether two sets of threads have lanes in one wavefront.
  using MeetTest = std::function<bool(const ThreadSet &, const ThreadSet &)>;

  explicit FlagWaits(MeetTest Meet) : Meet(std::move(Meet)) {}

  /// Whether \p Code is a volatile or an atomic access.
  static bool mayTouchFlag(const clang::Stmt &Code);

  /// Makes the callee's parameters stand for the flags that \p Call passes.
  void enter(const clang::CallExpr &Call, const clang::FunctionDecl &Callee);
  /// For a loop that the threads \p Active run, once its parts have been told.
  void noteLoop(const clang::Stmt &Loop, const clang::ASTContext &Context,
                ThreadValues &Values, const ThreadSet &Active);
  void noteStore(const clang::Stmt &Code, const ThreadSet &Active);
  /// No thread passes a barrier while another still waits, so no store behind
  /// it ends a wait before it.
  void noteBarrier();

  /// The loops whose flag is set by a lane that they hold up.
  llvm::ArrayRef<const clang::Stmt *> stuckLoops() const { return Stuck; }

private:
  struct Access {
    const clang::Decl *Flag = nullptr;
    ThreadSet Threads;
  };
  struct Wait : Access {
    const clang::Stmt *Loop = nullptr;
    /// Whether each lane has a flag or a value of its own to wait for.
    bool Varies = false;
  };

  const clang::Decl *flagOf(const clang::Expr *Place) const;

  const MeetTest Meet;
  llvm::DenseMap<const clang::Decl *, const clang::Decl *> Passed;
  std::vector<Wait> Waits;
  std::vector<Access> Stores;
  std::vector<const clang::Stmt *> Stuck;
};

} // namespace hipify

#endif
