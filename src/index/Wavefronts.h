// What a file says about the width of a warp.

#ifndef HIPIFY_INDEX_WAVEFRONTS_H
#define HIPIFY_INDEX_WAVEFRONTS_H

#include "index/FileWords.h"

namespace hipify {

/// Fills in Outline::WarpSizes and Outline::WarpCalls.
void addWarpUses(const ScannedFile &File, const FileWords &Words,
                 const Database &Db, Outline &Into);

} // namespace hipify

#endif
