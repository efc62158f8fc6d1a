#ifndef HIPIFY_PROJECT_SETTINGS_SETTINGS_H
#define HIPIFY_PROJECT_SETTINGS_SETTINGS_H

#include "database/Target.h"
#include "rewrite/Port.h"
#include "llvm/Support/Error.h"
#include <optional>

namespace hipify {

inline constexpr llvm::StringLiteral SettingsFileName = ".hipify-half.yaml";

/// What a settings file says. Each key is the name of an option of
/// `hipify-half`, and paths are absolute.
struct Settings {
  /// Empty where no file applies.
  std::string File;

  std::optional<llvm::VersionTuple> CudaVersion, HipVersion;
  std::optional<unsigned> CudaArch;
  Style Spelling = Style::Hip;
  Numerics Arithmetic = Numerics::Exact;
  TensorCores Products = TensorCores::Native;
  bool OnlyHalf = false, InlineSupport = false, KeepNames = false;
  /// Without a word on it, the option's default depends on the call.
  bool SaysInlineSupport = false;
  bool IgnoreAmdBranches = false, Roc = false;
  std::vector<std::string> IncludeDirs, Defines, Mappings;
  std::vector<std::string> Exclude, Silence, Whitelist;
  std::string RocmPath;
  std::vector<std::string> OffloadArchs;

  /// With the defaults for what is not set.
  Target target() const;
  PortOptions porting() const;
  /// Whether Exclude matches \p Path, which is absolute, as seen from File.
  bool excludes(llvm::StringRef Path) const;
};

/// The nearest settings file in the folder of \p Path or above it; or empty.
/// \p Path may be a folder itself.
std::string findSettingsFile(llvm::StringRef Path);

/// Errors name the line. \p File is absolute.
llvm::Expected<Settings> parseSettings(llvm::StringRef Text,
                                       llvm::StringRef File);

/// Those of findSettingsFile, or else the defaults.
llvm::Expected<Settings> settingsFor(llvm::StringRef Path);

/// A settings file with every key.
std::string dumpSettings(const Settings &Chosen);

/// 800 for `sm_80`, `sm_80a` or `compute_80`.
std::optional<unsigned> parseCudaArch(llvm::StringRef Name);

} // namespace hipify

#endif
