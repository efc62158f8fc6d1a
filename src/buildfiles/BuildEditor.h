#ifndef HIPIFY_BUILDFILES_BUILDEDITOR_H
#define HIPIFY_BUILDFILES_BUILDEDITOR_H

#include "buildfiles/BuildFiles.h"
#include "buildfiles/Words.h"
#include "database/Database.h"
#include "rewrite/Edits.h"
#include <set>

namespace hipify {

/// The edits to one build file, and its findings. A `Part` is a piece of
/// text().
class BuildEditor {
public:
  BuildEditor(const BuildFile &File, const BuildOptions &Options,
              const Database &Db)
      : Path(File.Path), Text(File.Text), HostHeaders(File.HostHeaders),
        Options(Options), Db(Db) {}

  llvm::StringRef path() const { return Path; }
  llvm::StringRef text() const { return Text; }
  llvm::StringRef text(Span Range) const { return textOf(Text, Range); }
  llvm::StringRef hostHeaders() const { return HostHeaders; }
  const BuildOptions &options() const { return Options; }
  const Database &db() const { return Db; }

  /// \p Part with the edits made so far.
  std::string ported(llvm::StringRef Part) const;

  /// Takes the place of any earlier edits within \p Part.
  void replace(llvm::StringRef Part, const llvm::Twine &With);
  /// Also removes the spaces before \p Part.
  void remove(llvm::StringRef Part);
  void append(llvm::StringRef Part, const llvm::Twine &Added);
  /// As append, but it stays if \p Part is replaced or removed.
  void appendOutside(llvm::StringRef Part, const llvm::Twine &Added);
  void prepend(llvm::StringRef Part, const llvm::Twine &Added);
  /// These indent \p Line like the one that \p Part starts on.
  void addLineBefore(llvm::StringRef Part, const llvm::Twine &Line);
  void addLineAfter(llvm::StringRef Part, const llvm::Twine &Line);

  /// A file gets each finding that is not manual only once.
  void report(llvm::StringRef Part, Grade Fidelity, llvm::StringRef Subject,
              const llvm::Twine &Message);
  /// Reports what \p Row has to say, if anything.
  void report(llvm::StringRef Part, const BuildName &Row);

  /// Records that \p Part names NVIDIA's architectures, with the \p Project's
  /// variables, and is dropped. Unless the sources are ported for one of those
  /// that the file names, it gets a finding.
  void dropArchitectures(llvm::StringRef Part, const Variables &Project);

  /// What those parts name. It is 0 for one that only the build can tell.
  const std::set<unsigned> &architectures() const { return Architectures; }

  PortResult finish();

private:
  std::string lineBreakAt(llvm::StringRef Part) const;
  void reportArchitectures();

  llvm::StringRef Path, Text, HostHeaders;
  const BuildOptions &Options;
  const Database &Db;
  Edits Changes;
  std::multimap<uint32_t, Finding> Findings;
  llvm::StringSet<> Reported;
  std::set<unsigned> Architectures;
  /// The first part that names one of them, or a variable in its place.
  llvm::StringRef NamesArchitecture;
};

/// The row for \p Word in the role \p Role, or else for the longest start of
/// it.
const BuildName *findBuildName(const Database &Db, llvm::StringRef Word,
                               BuildRole Role);

/// What \p Word, whose row is \p Row, becomes.
std::string hipSpelling(const BuildName &Row, llvm::StringRef Word);

/// The flags that every compile of a port needs, in lines of a few each.
std::vector<std::string> portCompileFlags(const Database &Db);

/// Those that must follow all of the build's own, since \p Files, of which
/// there is at least one, have options that would undo them. It may be empty.
std::string lastCompileFlags(llvm::ArrayRef<BuildEditor *> Files);

/// Tells HIP's headers the platform where no HIP compiler does.
inline constexpr llvm::StringLiteral PlatformMacro = "__HIP_PLATFORM_AMD__";

/// HIP's status, unlike CUDA's, is `[[nodiscard]]`.
inline constexpr llvm::StringLiteral QuietStatus = "-Wno-unused-result";

} // namespace hipify

#endif
