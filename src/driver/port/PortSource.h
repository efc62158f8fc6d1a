#ifndef HIPIFY_DRIVER_PORT_PORTSOURCE_H
#define HIPIFY_DRIVER_PORT_PORTSOURCE_H

#include "driver/jobs/Jobs.h"

namespace hipify {

/// Ports \p Source and its project headers into the scratch folder, for the
/// newest of the line's architectures that leaves no manual work. Prints the
/// manual findings in the code that the build reaches, and fails if there are
/// any. \p OfLine are the settings that the database was loaded for.
llvm::Expected<SourcePort> preparePort(const std::string &Source,
                                       const Invocation &Call,
                                       const Settings &OfLine);

} // namespace hipify

#endif
