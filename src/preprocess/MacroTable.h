#ifndef HIPIFY_PREPROCESS_MACROTABLE_H
#define HIPIFY_PREPROCESS_MACROTABLE_H

#include "database/Target.h"
#include "preprocess/Condition.h"
#include "llvm/ADT/DenseMap.h"
#include <array>
#include <deque>

namespace hipify {

class Database;
struct Guard;

/// The four compilations of one source: the original's two under nvcc, and the
/// port's two.
enum Pass : uint8_t { CudaHost, CudaDevice, HipHost, HipDevice };
inline constexpr std::array AllPasses = {CudaHost, CudaDevice, HipHost,
                                         HipDevice};

template <typename T> using PerPass = std::array<T, AllPasses.size()>;

template <typename T> constexpr PerPass<T> inEveryPass(T Value) {
  return {Value, Value, Value, Value};
}

inline Truth underCuda(const PerPass<Truth> &Value) {
  return std::max(Value[CudaHost], Value[CudaDevice]);
}
inline Truth underHip(const PerPass<Truth> &Value) {
  return std::max(Value[HipHost], Value[HipDevice]);
}

/// The answer to one condition.
struct Verdict {
  PerPass<Truth> Holds = inEveryPass(Truth::Maybe);
  /// Whether it asks, directly or through macros, which vendor is compiled for.
  bool TestsVendor = false;
  /// Whether it asks likewise about CUDA's compiler, version or architecture.
  bool TestsTarget = false;
};

/// What each macro is in each pass, at one point of a walk through a source.
class MacroTable {
public:
  MacroTable(const Database &Db, const Target &For) : Db(Db), For(For) {}

  /// \p Text is `NAME` or `NAME=VALUE`, and must outlive the table.
  void defineByFlag(llvm::StringRef Text);
  /// Records a `#define`, or with no \p Definition an `#undef`, that is seen in
  /// the passes that \p Where holds in.
  void set(llvm::StringRef Name, const MacroDefinition *Definition,
           const Verdict &Where);
  /// Says whether the vendor header that defines \p Macro may have been seen.
  void setHeaderSeen(const Guard &Macro, bool Seen);
  /// Makes a macro of the user's unknown again.
  void forget(llvm::StringRef Name) { Entries.erase(Name); }

  /// What is set within a branch is certain there, and in doubt after it.
  size_t enterBranch() const { return Changes.size(); }
  void leaveBranch(size_t Entered, const PerPass<Truth> &Taken);

  /// With \p Ported, CUDA's macros have their values under HIP too.
  Verdict evaluate(llvm::ArrayRef<llvm::StringRef> Written, bool Ported);

  const Target &target() const { return For; }

  /// Whether the project itself gives HIP builds the CUDA macro \p Name.
  bool isDefinedForHip(llvm::StringRef Name) const;

  /// A definition that the HIP compiler may see, the latest one; or null.
  const MacroDefinition *likelyDefinition(llvm::StringRef Name) const;

private:
  struct Entry {
    PerPass<MacroState> States;
    const MacroDefinition *Likely = nullptr;
    bool TestsVendor = false, TestsTarget = false;
    /// Whether HIP has it only where the port rewrites the test.
    bool NeedsPort = false;
  };

  Entry &entry(llvm::StringRef Name);
  Entry predefined(const Guard &Macro);
  const MacroDefinition *constant(llvm::StringRef Text);

  const Database &Db;
  const Target &For;
  llvm::DenseMap<llvm::StringRef, Entry> Entries;
  std::vector<std::pair<llvm::StringRef, PerPass<MacroState>>> Changes;
  std::deque<MacroDefinition> Constants;
  llvm::BumpPtrAllocator Storage;
};

/// The number that \p Macro stands for under \p For, if it is known.
std::optional<unsigned> guardValue(const Guard &Macro, const Target &For);

} // namespace hipify

#endif
