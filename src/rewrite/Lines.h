// Whole lines that rules put into a source.

#ifndef HIPIFY_REWRITE_LINES_H
#define HIPIFY_REWRITE_LINES_H

#include "rewrite/PendingPort.h"
#include "rewrite/RuleContext.h"

namespace hipify {

using Lines = std::vector<std::string>;

/// Holds under the HIP compiler, and under a host compiler that builds for it.
inline constexpr llvm::StringLiteral HipTest =
    "defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)";

/// \p Body, for HIP alone.
Lines underHipTest(Lines Body);

/// Inserts \p Added at \p Offset, breaking the line if that is not its start.
void insertLines(RuleContext &Context, uint32_t Offset, Layer Order,
                 const Lines &Added);

/// Puts lines around a declaration, and leaves comments beside it where they
/// are.
void surroundWithLines(RuleContext &Context, TokenRange Declaration,
                       const Lines &Before, const Lines &After);

/// The include of a header of the vendor's or of the standard library.
std::string vendorInclude(const RuleContext &Context, llvm::StringRef Path);

/// The include of a support header, by the way that leads to it from the
/// output.
std::string supportInclude(RuleContext &Context, llvm::StringRef FileName);

/// The definitions that carry the options to the support headers.
Lines supportSettings(const RuleContext &Context);

/// A line that makes CUDA's spelling of \p Entry mean HIP's.
std::string aliasLine(const RuleContext &Context, const Name &Entry);

} // namespace hipify

#endif
