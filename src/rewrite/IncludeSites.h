// Where in a source new includes may stand.

#ifndef HIPIFY_REWRITE_INCLUDESITES_H
#define HIPIFY_REWRITE_INCLUDESITES_H

#include "index/Unit.h"

namespace hipify {

/// The offset before which a header must be included to serve \p User. A macro
/// needs its headers only by the time that it is used.
uint32_t deadlineFor(const ScannedFile &File, const Token &User);

/// The branch that an include for \p User belongs in: its platform's branch, or
/// else the outermost one, in either case only if that is outside all braces.
uint32_t homeBranch(const Unit &Source, const Token &User);

/// The branch that holds the file's body: 0, or that of its header guard.
uint32_t bodyBranch(const ScannedFile &File);

/// The first place in branch \p Arm: after the licence and the header guard.
uint32_t firstSite(const ScannedFile &File, uint32_t Arm);

enum class Among : uint8_t { FirstIncludes, LastIncludes };

/// The start of a line directly in branch \p Arm and before \p Deadline: after
/// the licence and the macros that configure headers, and outside all braces.
uint32_t includeSite(const Unit &Source, uint32_t Arm, uint32_t Deadline,
                     Among Where);

} // namespace hipify

#endif
