#ifndef HIPIFY_INDEX_UNIT_H
#define HIPIFY_INDEX_UNIT_H

#include "database/Target.h"
#include "database/tables/Name.h"
#include "index/SourceIndex.h"
#include "lex/ScannedFile.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"

namespace hipify {

struct Preprocessing;
struct Declaration;

/// A use of a vendor's name, as opposed to a name of the user's own.
struct Occurrence {
  /// More than one token for a qualified name.
  TokenRange Tokens;
  const Name *Entry;
  /// Whether the source already has HIP's spelling, and CUDA's differs.
  bool IsHipSpelling = false;
  /// Whether the user adds overloads of their own to this function.
  bool IsOverloaded = false;
  /// Whether a macro pastes or quotes it, so that its spelling is data.
  bool IsSpelledOut = false;
};

/// Where the function around a token runs, as far as tokens tell.
enum class Side : uint8_t { NoFunction, Host, Device, HostDevice };

/// One source in the light of its project: its flags, the headers that it
/// includes and the files that include it.
class Unit {
public:
  /// \p Path is absolute; it need not exist. \p Text must end in a NUL. All
  /// arguments but \p Path must outlive the unit. \p Indexed is the outline of
  /// \p Text, if the index has one.
  static llvm::Expected<std::unique_ptr<Unit>>
  create(llvm::StringRef Path, llvm::StringRef Text, const BuildFlags &Flags,
         const Target &For, const Database &Db, const SourceIndex &Index,
         const Outline *Indexed = nullptr);
  /// For a file of the index's snapshot. The error gives the cause without the
  /// path.
  static llvm::Expected<std::unique_ptr<Unit>>
  open(llvm::StringRef Path, const Target &For, const SourceIndex &Index);
  ~Unit();

  llvm::StringRef path() const { return Path; }
  const ScannedFile &file() const { return File; }
  const BuildFlags &flags() const { return Flags; }
  /// An earlier port keeps the CUDA version and the GPU that it was made for.
  const Target &target() const { return For; }
  const Target &targetOfRun() const { return Asked; }
  const Database &db() const { return Db; }
  const SourceIndex &index() const { return Index; }
  const Outline &outline() const { return *Own; }
  const Preprocessing &preprocessing() const { return *Preprocessed; }

  /// In source order; none in code that is off or for NVIDIA alone.
  llvm::ArrayRef<Occurrence> occurrences() const { return Occurrences; }

  /// The occurrence that starts at \p Tok, or null.
  const Occurrence *occurrenceAt(const Token &Tok) const;

  /// Uses of vendor names that macros build by pasting, each at its macro call.
  llvm::ArrayRef<Occurrence> pastedNames() const { return PastedNames; }
  /// The file's own declarations of names that a vendor has too.
  llvm::ArrayRef<Declaration> declarations() const;

  /// Whether \p Tok is to be ported: it is not off, and not in a branch that
  /// was written for one vendor alone.
  bool shouldPort(const Token &Tok) const;
  /// Whether the HIP compiler may come to see \p Tok.
  bool isLive(const Token &Tok) const;
  /// Whether \p Line includes a header of either vendor.
  bool includesVendor(const Directive &Line) const;
  /// Whether the branch \p Arm itself has a vendor's name or header. Known only
  /// where Preprocessing::MayLackVendor holds.
  bool needsVendorIn(uint32_t Arm) const {
    return ArmsWithVendor.contains(Arm);
  }
  Side sideOf(const Token &Tok) const;
  /// The words of a function's \p Head, macros expanded. A macro before it may
  /// hold whole declarations, which are left out.
  std::vector<std::string> wordsOfHead(TokenRange Head) const;
  /// The sides that the specifiers in \p Head give a function, macros expanded.
  Side sideOf(TokenRange Head) const;

  /// Whether the user declares \p Name, here or in an included file.
  bool declares(llvm::StringRef Name) const;
  /// Whether this file or its project headers name or include \p LibraryId.
  bool usesLibrary(llvm::StringRef LibraryId) const;
  /// Whether the file was written for HIP, and so not for 32 lanes. A port was
  /// not.
  bool isHip() const { return IsHip; }
  /// The project files read on this file's behalf, in a fixed order.
  llvm::ArrayRef<std::string> dependencies() const;

private:
  Unit(llvm::StringRef Path, ScannedFile File, const BuildFlags &Flags,
       const Target &For, const Database &Db, const SourceIndex &Index,
       const Outline *Indexed);

  void survey();
  bool looksLikeHip() const;

  std::string Path;
  ScannedFile File;
  const BuildFlags &Flags;
  const Target &Asked;
  Target For;
  const Database &Db;
  const SourceIndex &Index;
  std::vector<Declaration> Declarations;
  const Outline *Own;
  std::unique_ptr<Outline> UnindexedOutline;
  std::unique_ptr<Preprocessing> Preprocessed;
  std::vector<Occurrence> Occurrences, PastedNames;
  llvm::DenseSet<uint32_t> ArmsWithVendor;
  std::vector<Side> ScopeSides;
  llvm::StringSet<> Libraries;
  bool IsHip = false;
};

} // namespace hipify

#endif
