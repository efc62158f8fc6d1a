#ifndef HIPIFY_ANALYSIS_PARSE_H
#define HIPIFY_ANALYSIS_PARSE_H

#include "analysis/Analysis.h"
#include "database/Database.h"
#include "index/Snapshot.h"
#include "preprocess/MacroTable.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <vector>

namespace hipify {

/// What one analysis does for a file that it reads.
enum class Coverage : uint8_t {
  /// The file is not being ported, so it cannot be edited.
  None,
  /// The instances of its templates and macros; another analysis covers the
  /// rest.
  Instances,
  Everything,
};

class Relevance;

/// All that a parse may depend on.
struct ParseInputs {
  const Database &Db;
  Target For;
  std::string MainPath;
  /// Every project file that may be read, the main one too, by absolute path.
  llvm::StringMap<Coverage> Files;
  std::map<std::string, const FileState *> Texts;
  /// See Outline::Words.
  llvm::StringMap<llvm::ArrayRef<uint64_t>> Words;
  std::vector<std::string> IncludeDirs, QuoteDirs, ForcedIncludes;
  unsigned Standard = 0;
  /// `NAME` or `NAME=VALUE`.
  std::vector<std::string> Defines;
  /// Macros that switch 16-bit code on, and that this build does not define.
  std::vector<std::string> Options;
  /// The libraries whose names the files use, and the main file's names, pasted
  /// ones too.
  llvm::StringSet<> Libraries, VendorNames;
  /// Whether a parse that finds unknown specifiers is going to be made again.
  bool MayRetry = true;
  bool SkipsDeviceCode = false;
  const Relevance *Bodies = nullptr;
  /// Whether ParseResult::Errors is wanted.
  bool ShowsErrors = false;
  /// What Clang sees: see visibleFiles.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk = nullptr;
};

struct ParseResult {
  FactsByFile Facts;
  /// Whether the host pass could show something that the device pass did not.
  bool HostPassDiffers = false;
  /// Whether that is in a template, which device code may instantiate.
  bool HostPassNeedsDeviceCode = false;
  /// Whether a parse without the options could show more.
  bool OptionsHideCode = false;
  /// Undeclared names that stand where only a macro for `inline`, `__device__`
  /// or the like makes sense. Defined, they would let more of the source parse.
  std::set<std::string> UnknownSpecifiers;
  /// As Clang would print them.
  std::vector<std::string> Errors;
};

/// \p Which is one of HIP's passes: branches are taken as the port's will be.
/// Clang leaks here and may crash, so call this in a worker.
ParseResult parse(const ParseInputs &Inputs, Pass Which);

} // namespace hipify

#endif
