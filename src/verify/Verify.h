#ifndef HIPIFY_VERIFY_VERIFY_H
#define HIPIFY_VERIFY_VERIFY_H

#include "index/BuildFlags.h"
#include "rewrite/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/VersionTuple.h"

namespace hipify {

class Database;

/// An installation of AMD's headers.
struct Rocm {
  std::string Root;
  llvm::VersionTuple HipVersion;
};

/// The ROCm at \p Given or, if that is empty, at `ROCM_PATH` or in the usual
/// places. The error says where it looked.
llvm::Expected<Rocm> findRocm(llvm::StringRef Given);

/// Fails unless \p Architecture is an AMD GPU, as `--offload-arch` names it.
llvm::Error checkArchitecture(llvm::StringRef Architecture);

/// A port that the compiler sees in place of its source.
struct PortedSource {
  /// The source's absolute path, with the file name that the port has.
  std::string PortPath;
  llvm::StringRef Text;
  /// See PortResult::SourceLines; empty if the lines are the source's.
  llvm::ArrayRef<unsigned> SourceLines;
  /// See PortedFile::LinesWithHipResults.
  llvm::ArrayRef<std::pair<unsigned, unsigned>> LinesWithHipResults;
};

/// By the absolute path of the source.
using PortedSources = std::map<std::string, PortedSource>;

/// What `--verify` compiles for.
struct Verification {
  Rocm Against;
  std::vector<std::string> Architectures;
  /// Reads just what shows HIP's wrong overloads, in one pass for the first
  /// GPU. That is for a build, whose own compiler finds the errors.
  bool OverloadsAlone = false;
};

struct SourceToVerify {
  std::string Path;
  const BuildFlags *Flags;
};

/// Tells the findings for errors from those for wrong overloads.
inline constexpr llvm::StringLiteral CompilerErrorSubject = "compiler error";

struct Verdicts {
  /// The compiler's errors as findings of the rule `verify`, at the lines of
  /// the sources.
  FindingsByFile Findings;
  /// For each source on which the compiler crashed or hung, what happened.
  std::map<std::string, std::string> Failures;
};

/// Compiles the ports of \p Sources, which are among \p Ports, for the host and
/// for each GPU. Nothing is read from or written to the output folder.
Verdicts verify(llvm::ArrayRef<SourceToVerify> Sources,
                const PortedSources &Ports, const Verification &Wanted,
                const Database &Db, unsigned Threads);

} // namespace hipify

#endif
