#ifndef HIPIFY_PROJECT_OUTPUT_PLAN_H
#define HIPIFY_PROJECT_OUTPUT_PLAN_H

#include "project/inputs/Inputs.h"
#include "llvm/ADT/StringMap.h"
#include <set>

namespace hipify {

enum class Placement : uint8_t {
  InPlace,  ///< Each port replaces its source.
  Renamed,  ///< As InPlace, but a tree's `.cu` files become `.hip`.
  File,     ///< The one port is Layout::Output.
  Mirror,   ///< Layout::Output is a folder that mirrors the inputs.
  Appended, ///< As Mirror, but a named file `dir/a.cu` becomes `a.cu.hip`.
};

/// Where ports go.
struct Layout {
  Placement Kind = Placement::InPlace;
  std::string Output;
  /// The folder that Output mirrors. By default, the nearest that holds all
  /// inputs.
  std::string Root;
  bool KeepNames = false;
};

/// One input and its place in the output. Paths are absolute.
struct Job {
  Input From;
  std::string Output;
  /// The folder in which this port looks for `hipify_half/`; empty if the
  /// output is a stream.
  std::string SupportRoot;
  /// For a source that links show in several folders, the others. It looks for
  /// `hipify_half/` in whichever the compiler finds it.
  std::vector<std::string> OtherSupportRoots;
  /// Whether the output's place in its folder follows from that of the input.
  bool IsMirrored = false;
  /// For a link, its text in the output.
  std::string LinkText;
  /// Whether writing the output destroys the input.
  bool Overwrites = false;
  /// The input's path with all links resolved; for a link, the link's own.
  std::string RealInput;

  /// Whether the output is the input as it is.
  bool isCopied() const {
    return !Overwrites && From.Kind != InputKind::Source &&
           From.Kind != InputKind::BuildFile &&
           From.Kind != InputKind::Unreadable;
  }
};

struct Plan {
  std::vector<Job> Jobs;
  /// The new file names, by the source's path.
  llvm::StringMap<std::string> NewNames;
  /// The support headers that a mirrored tree holds from an earlier port, by
  /// the SupportRoot that is to hold them again.
  llvm::StringMap<std::set<std::string>> InheritedSupport;
  /// The folder that holds the outputs, canonical and as the user spelled it.
  std::string Folder, FolderSpelling;
  /// The folder with the record and the support headers: that one, or the top
  /// of a mirror that it is a part of.
  std::string RecordFolder;
  /// Whether Folder is the run's own, and the one that it then mirrors.
  bool IsMirror = false;
  std::string SourceRoot;
  /// Links that an earlier run mirrored, and that now stand where a file or a
  /// folder belongs.
  std::set<std::string> StaleLinks;

  /// An output's path as messages and build tools know it.
  std::string spell(llvm::StringRef Output) const;
  /// The paths of the sources, in the order of Jobs.
  std::vector<std::string> sources() const;
};

/// The nearest folder that holds both; \p Other if \p Folder is empty.
llvm::StringRef commonFolder(llvm::StringRef Folder, llvm::StringRef Other);

/// Gives each input its output. Fails if one would be written twice, or over
/// another input.
llvm::Expected<Plan> makePlan(std::vector<Input> Inputs, const Layout &Where);

} // namespace hipify

#endif
