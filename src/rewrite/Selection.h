// Which of a unit's names and includes the options leave to be ported.

#ifndef HIPIFY_REWRITE_SELECTION_H
#define HIPIFY_REWRITE_SELECTION_H

#include "rewrite/RuleContext.h"

namespace hipify {

/// Whether the port gets our 16-bit classes. HIP's stay in code written for
/// HIP, and in kernel strings, whose compiler has them built in.
bool usesOwnTypes(const RuleContext &Context);

struct Header;

/// Whether `--only` takes in \p LibraryId.
bool isSelected(const RuleContext &Context, llvm::StringRef LibraryId);

/// Whether \p Use is ported. One that is not needs no header either.
bool isSelected(const RuleContext &Context, const Occurrence &Use);

/// Whether \p Use is selected, and has a CUDA spelling that HIP lacks.
bool needsNewName(const RuleContext &Context, const Occurrence &Use);

/// The entry for an include of NVIDIA's that is to be ported; otherwise null.
const Header *selectedHeader(const RuleContext &Context, const Directive &Line);

} // namespace hipify

#endif
