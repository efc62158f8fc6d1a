#ifndef HIPIFY_DRIVER_PORTSOURCE_H
#define HIPIFY_DRIVER_PORTSOURCE_H

#include "driver/Jobs.h"

namespace hipify {

/// Ports \p Source and its project headers into the scratch folder, for the
/// newest of the line's architectures that leaves no manual work. Returns the
/// options that make Clang read the ports under the names of their sources.
/// Prints manual findings in the code that is compiled, and fails if there are
/// any. \p OfLine are the settings that the database was loaded for.
llvm::Expected<std::vector<std::string>> portSource(const std::string &Source,
                                                    const Invocation &Call,
                                                    const Settings &OfLine);

/// The port of one source, as Clang is to read it.
struct SourcePort {
  /// The options that make Clang read the ports under their sources' names.
  std::vector<std::string> Arguments;
  /// To be called each time that Clang has run on the port, with whether it
  /// succeeded. Returns true if it has changed the port, which must then be
  /// compiled again with the same Arguments. No other thread may be running.
  std::function<llvm::Expected<bool>(bool Compiled)> Revise;
};

llvm::Expected<SourcePort> preparePort(const std::string &Source,
                                       const Invocation &Call,
                                       const Settings &OfLine);

} // namespace hipify

#endif
