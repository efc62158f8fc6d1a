// What builds ask of nvcc. They match the answers with patterns, so these have
// the shape of nvcc's.

#ifndef HIPIFY_DRIVER_TOOLKIT_QUERIES_H
#define HIPIFY_DRIVER_TOOLKIT_QUERIES_H

#include "driver/jobs/Jobs.h"

namespace hipify {

/// Prints the answer if \p Line asks for help, the version, the architectures
/// or the settings.
bool answerQuery(const NvccLine &Line, const Settings &Chosen,
                 const Database &Db);

/// What `-v` and `--dryrun` print before the jobs.
void printEnvironment(const Invocation &Call, const Settings &Chosen);

} // namespace hipify

#endif
