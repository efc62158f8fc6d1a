#ifndef HIPIFY_VERIFY_VERIFY_H
#define HIPIFY_VERIFY_VERIFY_H

#include "index/BuildFlags.h"
#include "rewrite/Finding.h"
#include "verify/Rocm.h"
#include "llvm/ADT/ArrayRef.h"

namespace hipify {

class Database;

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
};

struct SourceToVerify {
  std::string Path;
  const BuildFlags *Flags;
};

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
