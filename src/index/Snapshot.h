#ifndef HIPIFY_INDEX_SNAPSHOT_H
#define HIPIFY_INDEX_SNAPSHOT_H

#include "base/Files.h"
#include "llvm/ADT/StringMap.h"
#include <memory>
#include <mutex>
#include <vector>

namespace hipify {

class Database;
class ScannedFile;
struct Outline;

/// One file, as it was when it was read.
struct FileState {
  /// It ends before a NUL.
  llvm::StringRef Text = "";
  /// Why it cannot be a source, without its path; empty if it can.
  std::string Fault;
  Digest Contents = NoFile;
};

/// The files of one run. Each is read once, so that all phases see the same
/// bytes whatever happens on the disk. Threads may share it. Paths are
/// absolute, without `.` and `..`.
class Snapshot {
public:
  explicit Snapshot(const Database &Db);
  ~Snapshot();

  const Database &db() const { return Db; }

  /// \p From is what to open, if that is not \p Path: StandardInput, or a pipe.
  const FileState &read(llvm::StringRef Path, llvm::StringRef From = {});
  /// Null if the file cannot be read or scanned.
  /// With \p KeepsTokens, the first call leaves them for takeTokens.
  const Outline *outline(llvm::StringRef Path, bool KeepsTokens = false);
  /// Null if they were not kept, or have been taken.
  std::unique_ptr<ScannedFile> takeTokens(llvm::StringRef Path);
  bool isFile(llvm::StringRef Path);

  /// Gives back the memory of a large file until its text is next looked at.
  void evict(llvm::StringRef Path) const;

  /// Ends all reading: a file that nobody has asked for yet does not exist.
  void seal() { IsSealed = true; }

  /// What was found at each path that was read or looked for, in order.
  std::vector<std::pair<std::string, Digest>> consulted() const;

private:
  struct Entry;
  /// Null for a new path, once sealed.
  Entry *entry(llvm::StringRef Path);

  const Database &Db;
  mutable std::mutex Lock;
  llvm::StringMap<std::unique_ptr<Entry>> Entries;
  bool IsSealed = false;
};

} // namespace hipify

#endif
