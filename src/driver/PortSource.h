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

} // namespace hipify

#endif
