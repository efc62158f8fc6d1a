#ifndef HIPIFY_INDEX_PREPROCESSING_H
#define HIPIFY_INDEX_PREPROCESSING_H

#include "index/Outline.h"
#include "preprocess/MacroTable.h"
#include "llvm/ADT/StringSet.h"

namespace hipify {

class SourceIndex;
class Unit;
struct Header;

/// Whom a branch was written for.
enum class WrittenFor : uint8_t { Both, Amd, Nvidia };

struct BranchState {
  /// In which passes it is compiled, and what that depends on, enclosing
  /// branches included.
  Verdict Reached{inEveryPass(Truth::Yes)};
  /// The same for the branch within its own conditional.
  Verdict Chosen{inEveryPass(Truth::Yes)};
  WrittenFor For = WrittenFor::Both;
  /// Whether its condition must stay as it is, for HIP to reach the branch
  /// that was written for it.
  bool KeepsCondition = false;
  /// Whether its condition, left as it is, would lead every build for HIP here.
  bool NeedsPortedCondition = false;
  /// Whether the header that defines a version macro may have come before.
  bool VersionHeaderSeen = true;
};

/// What one `#include` names.
struct Included {
  /// NVIDIA's header, or null.
  const Header *Vendor = nullptr;
  /// The project's own file, or empty.
  std::string ProjectPath;
  const Outline *Project = nullptr;
  /// Whether that file, or one that it includes, sets a vendor's switch.
  bool Configures = false;
  /// Whether it is a header of some library of either vendor's.
  bool IsLibrary = false;
  BroughtTypes Brings;
};

/// A name of the user's own, and the branch that declares it.
struct OwnName : Outline::OwnName {
  BranchState Where;
};

/// A way in which two includers see a header so differently that no one port
/// serves both.
struct IncluderConflict {
  /// A vendor's name that only one of them has replaced by its own; or else a
  /// branch that they take for different vendors.
  llvm::StringRef Name;
  uint32_t Branch = 0;
  llvm::StringRef One, Other;
};

/// What a walk through a file's directives, and those of its project headers,
/// has learned. It stands in for preprocessing where the flags are not known.
struct Preprocessing {
  Preprocessing(const Database &Db, const Target &For) : Macros(Db, For) {}

  MacroTable Macros;
  /// For each branch of the file.
  std::vector<BranchState> Branches;
  /// For each of the file's includes, by directive.
  llvm::DenseMap<uint32_t, Included> Includes;
  llvm::DenseMap<llvm::StringRef, llvm::SmallVector<OwnName, 1>> OwnNames;
  /// The libraries whose headers are included, and those that other files use.
  llvm::StringSet<> IncludedLibraries, UsedLibraries;
  /// The HIP headers that other files include in code written for AMD.
  llvm::StringSet<> HeadersForAmd;
  /// Those that other files include only in some builds.
  llvm::StringSet<> OptionalHeaders;
  /// The names that code for AMD makes depend on the wavefront's size.
  llvm::StringSet<> AmdWarpSizes;
  /// The warp functions and sizes in the shared code of included files.
  llvm::StringSet<> IncludedWarpCalls;
  std::vector<std::string> Dependencies;
  /// Whether the walk began at a file that is meant for nvcc.
  bool IsForNvcc = false;
  bool IncludesCuda = false, IncludesHip = false;
  /// Whether the file itself leads to a header of either vendor.
  bool BringsVendor = false;
  /// Whether a header of either vendor is included whatever the options are.
  bool SurelyIncludesVendor = false;
  /// Whether some build may compile the file without either vendor's headers.
  bool MayLackVendor = false;
  /// Whether some include is neither a standard, vendor nor project header.
  bool IncludesUnknown = false;
  /// The file, or one compiled with it, names the type of a GPU's properties.
  bool SeesDeviceProperties = false;
  /// Whether a flag or a directive sets one of the vendors' switches.
  bool SetsSwitch = false;
  /// Whether the file is itself included within a namespace, class or function.
  bool IsFragment = false;
  std::vector<IncluderConflict> Conflicts;
};

/// Walks \p Source, and a header in the light of all its includers.
std::unique_ptr<Preprocessing> preprocess(const Unit &Source);

/// Adds to \p Into, the walk of the header \p Own from one includer, that from
/// another. Gives the conflicts between the two, without their includers.
std::vector<IncluderConflict> joinIncluders(Preprocessing &Into,
                                            const Preprocessing &Other,
                                            const Outline &Own);

/// How one source comes to one header.
struct Sighting {
  std::string Header;
  /// Equal for two sources if the header's directives turn out alike under
  /// both.
  uint64_t DirectiveView = 0;
  bool WithinBraces = false;
  /// Whether it does so whatever the build's options are.
  bool IsSure = false;
  /// See SourceIndex::isGuess.
  bool IsGuess = false;
};

/// What one source includes, directly or not.
struct Inclusions {
  /// The project files, in the order in which they come.
  std::vector<std::string> Files;
  /// Those that are headers among the index's sources.
  std::vector<Sighting> Sightings;
};

Inclusions inclusionsOf(llvm::StringRef Root, const Target &For,
                        SourceIndex &Index);

} // namespace hipify

#endif
