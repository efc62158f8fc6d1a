#ifndef HIPIFY_INDEX_OUTLINE_H
#define HIPIFY_INDEX_OUTLINE_H

#include "index/BroughtTypes.h"
#include "index/Declarations.h"
#include "preprocess/Macros.h"
#include "llvm/ADT/StringSet.h"
#include <memory>

namespace hipify {

class Database;

/// A hash that stands for an identifier.
using WordId = uint64_t;
WordId wordId(llvm::StringRef Spelling);

/// What other files need to know of a source: far less than its tokens, so that
/// a whole tree's outlines fit in memory. It refers to the source's text.
struct Outline {
  struct Line {
    DirectiveKind Kind = DirectiveKind::Other;
    bool Angled = false, AtFileScope = false;
    /// The path of an `#include`.
    llvm::StringRef Path;
    /// For a conditional, the branch that it opens.
    uint32_t Controls = 0;
    /// For a conditional, its test as an `#if` would have it. For an include
    /// without a Path, the macro call that gives one.
    std::vector<llvm::StringRef> Condition;
    /// For `#define`; for `#undef`, just its name.
    MacroDefinition Macro;
  };

  /// A declaration, outside classes and functions, of a name that a vendor has
  /// or that starts as a vendor's names do.
  struct OwnName {
    llvm::StringRef Spelling, Namespace;
    NameKind Kind = NameKind::Variable;
    uint32_t Branch = 0;
  };

  /// Indexed as the ScannedFile's directives and branches are.
  std::vector<Line> Lines;
  std::vector<Branch> Branches;
  /// The includes of kernels that are compiled at run time.
  std::vector<Line> IncludesInStrings;
  /// The wordId of each identifier in the file, sorted.
  std::vector<WordId> Words;
  std::vector<OwnName> OwnNames;
  /// The vendor names that the file spells without declaring them.
  std::vector<const Name *> Used;
  bool NamesDeviceProperties = false;
  /// The classes whose default construction does something.
  llvm::StringSet<> ConstructedTypes;
  /// What the includes that its port gets for the names in Used bring.
  BroughtTypes Brings;
  /// The warp functions and sizes that each branch uses.
  std::vector<OwnName> WarpCalls;
  /// The constants, macros and functions that depend on the wavefront's size,
  /// if their branch is for AMD.
  std::vector<OwnName> WarpSizes;
  /// Whether it has the marker of a port.
  bool IsPort = false;
};

std::unique_ptr<Outline> outlineOf(const ScannedFile &File, const Database &Db);

} // namespace hipify

#endif
