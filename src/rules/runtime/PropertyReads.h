// Reads of the members in which a device's properties differ from CUDA's.

#ifndef HIPIFY_RULES_RUNTIME_PROPERTYREADS_H
#define HIPIFY_RULES_RUNTIME_PROPERTYREADS_H

#include "rewrite/RuleContext.h"

namespace hipify {

/// The whole of `object.Member`; nothing if it is called, is written to or may
/// have its address taken, or if it is ported already.
std::optional<TokenRange> readOfMember(const Token &Member);

/// Has \p Read look at the properties as CUDA gives them. An object of any
/// other type stays what it is.
void portPropertyRead(RuleContext &Context, TokenRange Read);

/// Whether one of the file's own classes has a member called \p Name.
bool declaresMember(const Unit &Source, llvm::StringRef Name);

} // namespace hipify

#endif
