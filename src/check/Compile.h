// One pass of Clang's front end over a port. This header needs none of Clang's.

#ifndef HIPIFY_CHECK_COMPILE_H
#define HIPIFY_CHECK_COMPILE_H

#include "database/Grade.h"
#include "lex/ScannedFile.h"
#include <string>
#include <tuple>
#include <vector>

namespace hipify {

class Database;

/// A port that the compiler sees in place of the file at Path, if there is one.
struct VisiblePort {
  std::string Path;
  /// Ends in a NUL.
  llvm::StringRef Text;
  /// Whether fixes may change it, and may include a support header in it.
  bool IsFixable = true, TakesSupport = true;
};

/// A byte in one of CompileRequest::Ports.
struct PortOffset {
  unsigned Port = 0;
  uint32_t Offset = 0;
};

struct CompileRequest {
  /// A command of Clang's for a HIP source, which names its GPUs and no side.
  std::vector<std::string> Command;
  llvm::ArrayRef<VisiblePort> Ports;
  /// The GPU of this pass; empty for the host.
  std::string Gpu;
  llvm::ArrayRef<std::string> AllGpus;
  /// Whether the ports serve this one build, so that code which it does not
  /// reach is of no use.
  bool IsForOneBuild = false;
  /// The places whose Standing is wanted.
  llvm::ArrayRef<PortOffset> Asked;
  /// What precompile gave for the start of the source; or empty.
  llvm::StringRef Precompiled;
};

/// What a pass makes of a place.
enum class Standing : uint8_t {
  Unseen,   ///< In a skipped branch, or in a file that is not included.
  Declared, ///< Outside all functions and initializers.
  Dormant,  ///< In one of those, or in a macro, for which no code is emitted.
  Emitted,
};

struct PortEdit {
  unsigned Port = 0;
  uint32_t Begin = 0, End = 0;
  std::string Text;

  bool operator==(const PortEdit &) const = default;
};

/// Edits that are made together or not at all.
struct PortFix {
  std::vector<PortEdit> Edits;
  /// What the first edit needs, such as `own.h`; or empty.
  std::string SupportHeader;
};

struct CheckFinding {
  PortOffset At;
  std::string Rule;
  Grade Fidelity = Grade::Manual;
  std::string Subject, Message;
};

struct CompileError {
  std::string Message;
  /// The first place in a port among the error's own and the instantiations,
  /// calls and includes that lead there. Empty if there is none.
  std::vector<PortOffset> At;
  /// `path:line`, if the error itself is not in a port.
  std::string Origin;
};

struct CompileResult {
  std::vector<CompileError> Errors;
  std::vector<PortFix> Fixes;
  /// Those of the checks, which run only where Clang finds no error.
  std::vector<CheckFinding> Findings;
  bool IsChecked = false;
  /// One for each of CompileRequest::Asked.
  std::vector<Standing> Standings;
};

/// Parses the source, looks for a fix for each error, and runs the checks. It
/// frees nothing, and so is meant for a worker process.
CompileResult compile(const CompileRequest &Request, const Database &Db);

/// A precompiled header of the lines \p Prelude, with all that Clang reads
/// before a source. Request.Command names PreludePath as its source. The result
/// is empty if the lines have an error, or read a port.
std::string precompile(const CompileRequest &Request, llvm::StringRef Prelude);
inline constexpr llvm::StringLiteral PreludePath = "/<prelude>/prelude.hip";

/// Whether a check settles the findings that tokens make for \p Rule.
bool isSettledByCheck(llvm::StringRef Rule);
/// The same for one of the two passes.
bool isSettledOnDevice(llvm::StringRef Rule);
bool isSettledOnHost(llvm::StringRef Rule);

inline auto members(PortOffset &At) { return std::tie(At.Port, At.Offset); }
inline auto members(PortEdit &Edit) {
  return std::tie(Edit.Port, Edit.Begin, Edit.End, Edit.Text);
}
inline auto members(PortFix &Fix) {
  return std::tie(Fix.Edits, Fix.SupportHeader);
}
inline auto members(CheckFinding &Found) {
  return std::tie(Found.At, Found.Rule, Found.Fidelity, Found.Subject,
                  Found.Message);
}
inline auto members(CompileError &Error) {
  return std::tie(Error.Message, Error.At, Error.Origin);
}
inline auto members(CompileResult &Result) {
  return std::tie(Result.Errors, Result.Fixes, Result.Findings,
                  Result.IsChecked, Result.Standings);
}

} // namespace hipify

#endif
