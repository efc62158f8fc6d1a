// How `.hipify-half.yaml` and the command line combine.

#ifndef HIPIFY_CLI_RUNSETTINGS_H
#define HIPIFY_CLI_RUNSETTINGS_H

#include "project/Phases.h"
#include "project/inputs/Inputs.h"
#include "project/settings/Settings.h"

namespace hipify {

struct Flags;

struct RunSettings {
  /// The settings that the command line gives, and which of them it gives.
  Settings FromLine;
  std::set<std::string, std::less<>> Given;
  /// For the first input; its file is that of the run.
  Settings Applying;

  /// The line overrides a file's single values, and adds to its lists. Only
  /// the file's `exclude` is kept, as the line's has another meaning of paths.
  Settings over(Settings File) const;
};

/// Reads the run's settings file, and fills in the flags that it sets.
llvm::Expected<RunSettings> applySettings(Flags &Given);

/// Looks up the settings of each input. Drops those that are excluded, notes
/// in \p Ports those that are to be ported otherwise than the run's settings
/// say, and adds the files that were read to \p Files.
llvm::Error applyLocalSettings(const RunSettings &Run,
                               std::vector<Input> &Inputs, PortSettings &Ports,
                               std::set<std::string> &Files);

} // namespace hipify

#endif
