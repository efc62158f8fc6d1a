// What a fix or a check sees of one pass of the compiler, and how it acts.

#ifndef HIPIFY_CHECK_INSPECTION_H
#define HIPIFY_CHECK_INSPECTION_H

#include "check/Compile.h"
#include "check/EmittedCode.h"
#include "clang/AST/Expr.h"
#include <map>

namespace hipify {

class PortedDisk;

/// An error, a warning or a note of Clang's.
struct Diagnosed {
  /// One of `clang::diag`.
  unsigned Id = 0;
  bool IsError = false;
  clang::SourceLocation At;
  std::string Message;
  std::vector<clang::CharSourceRange> Ranges;
  /// The declarations that the message names.
  std::vector<const clang::NamedDecl *> Named;
  std::vector<Diagnosed> Notes;
};

/// One piece of a fix. A location within a macro stands for the place where its
/// token is spelled, in an argument or in the definition; if that is in no
/// port, for the use of the macro.
struct Change {
  clang::SourceRange Tokens;
  enum Placement : uint8_t { Before, Instead, After } Goes = Instead;
  /// A line break in it needs a place outside all macros.
  std::string Text;
};

inline Change insertBefore(clang::SourceLocation At, const llvm::Twine &Text) {
  return {At, Change::Before, Text.str()};
}
inline Change insertAfter(clang::SourceLocation At, const llvm::Twine &Text) {
  return {At, Change::After, Text.str()};
}
inline Change replaceTokens(clang::SourceRange Tokens,
                            const llvm::Twine &Text) {
  return {Tokens, Change::Instead, Text.str()};
}

/// One pass of the compiler over a port, for the host or for one GPU.
class Inspection {
public:
  Inspection(clang::ASTContext &Context, const CompileRequest &Request,
             const Database &Db, const PortedDisk &Disk,
             llvm::ArrayRef<Diagnosed> Diagnostics, CompileResult &Result);

  clang::ASTContext &ast() const { return Context; }
  const clang::SourceManager &sources() const {
    return Context.getSourceManager();
  }
  const Database &db() const { return Db; }
  const CompileRequest &request() const { return Request; }
  bool isDevice() const { return !Request.Gpu.empty(); }
  llvm::StringRef testForThisSide() const {
    return isDevice() ? "#ifdef __HIP_DEVICE_COMPILE__"
                      : "#ifndef __HIP_DEVICE_COMPILE__";
  }
  /// All that are built for, as `--offload-arch` names them.
  llvm::ArrayRef<std::string> gpus() const { return Request.AllGpus; }
  llvm::ArrayRef<Diagnosed> diagnostics() const { return Diagnostics; }
  const EmittedCode &code() const { return Code; }
  /// The functions of the ported files for which this pass emits code, with
  /// each instantiation of a template.
  llvm::ArrayRef<const clang::FunctionDecl *> emitted() const {
    return EmittedFunctions;
  }

  /// The place in a port that shows \p Where, or the use of its macro.
  std::optional<PortOffset> placeOf(clang::SourceLocation Where) const;
  bool isInPort(clang::SourceLocation Where) const {
    return placeOf(Where).has_value();
  }
  /// The token at \p Where, taken as in a Change; null outside the ports.
  const Token *tokenAt(clang::SourceLocation Where);
  /// The location of \p Tok, which is in the same file as tokenAt(\p Near).
  clang::SourceLocation locationOf(const Token &Tok,
                                   clang::SourceLocation Near) const;
  /// The text of \p Tokens; empty unless they are spelled in one piece.
  llvm::StringRef text(clang::SourceRange Tokens);

  /// The declarations in the ports whose name is at \p Where, a template's own
  /// before those of its instantiations.
  llvm::ArrayRef<const clang::Decl *>
  declarationsAt(clang::SourceLocation Where);
  /// Likewise, the statements and expressions that begin there, outermost
  /// first.
  llvm::ArrayRef<const clang::Stmt *> statementsAt(clang::SourceLocation Where);
  /// For one of those, the statement that it is a part of; or null.
  const clang::Stmt *parentOf(const clang::Stmt &Part) const {
    return Nodes.Parents.lookup(&Part);
  }
  /// The function outside all others whose body, as written, holds \p Where.
  const clang::FunctionDecl *functionAround(clang::SourceLocation Where) const;

  /// Makes all of \p Changes, or none if one cannot be made, and returns which.
  /// The same fix from another instantiation or pass is made once. The port is
  /// then compiled again, so a check must not fix its own result.
  bool fix(llvm::ArrayRef<Change> Changes, llvm::StringRef SupportHeader = "");
  /// Adds a finding of the rule whose check is running.
  void report(clang::SourceLocation At, Grade Fidelity, llvm::StringRef Subject,
              const llvm::Twine &Message);

  /// Offers fixes for the errors or, if there are none, runs the checks.
  void run();

private:
  struct NodeIndex {
    bool IsBuilt = false;
    llvm::DenseMap<clang::SourceLocation,
                   llvm::SmallVector<const clang::Decl *, 1>>
        Declarations;
    llvm::DenseMap<clang::SourceLocation,
                   llvm::SmallVector<const clang::Stmt *, 2>>
        Statements;
    llvm::DenseMap<const clang::Stmt *, const clang::Stmt *> Parents;
  };
  class NodeFinder;

  const NodeIndex &nodes();
  clang::SourceLocation spelledInPort(clang::SourceLocation Where,
                                      bool IsEnd) const;
  const ScannedFile *scanned(unsigned Port);
  std::optional<PortEdit> editFor(const Change &Wanted);

  clang::ASTContext &Context;
  const CompileRequest &Request;
  const Database &Db;
  const PortedDisk &Disk;
  const llvm::ArrayRef<Diagnosed> Diagnostics;
  CompileResult &Result;
  const EmittedCode Code;
  std::vector<const clang::FunctionDecl *> EmittedFunctions, WrittenFunctions;
  NodeIndex Nodes;
  std::map<unsigned, std::optional<ScannedFile>> Scanned;
  llvm::StringRef RunningRule;
};

/// Makes Clang accept what nvcc does, where it gives one of these errors, or
/// an error with one of these notes.
struct ErrorFix {
  std::vector<unsigned> Ids;
  void (*Run)(Inspection &, const Diagnosed &) = nullptr;
};

/// Looks at a pass that has no errors. The findings that the token rule of the
/// same name makes are its doubts: they have Clang run, and give way to the
/// findings of the check wherever code is emitted for them.
struct Check {
  llvm::StringRef Rule;
  /// Null where Clang itself refuses what the rule is about.
  void (*Run)(Inspection &) = nullptr;
  /// The passes that it looks at.
  enum Passes : uint8_t { Both, Host, Device } On = Both;
};

/// A file adds its own with `static const RegisterCheck Registered({...});`.
struct RegisterCheck {
  explicit RegisterCheck(Check Added);
};
struct RegisterFixes {
  RegisterFixes(std::initializer_list<ErrorFix> Added);
};

} // namespace hipify

#endif
