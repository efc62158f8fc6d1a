// The one place that tells what an earlier port wrote from CUDA.

#ifndef HIPIFY_LEX_EARLIERPORT_H
#define HIPIFY_LEX_EARLIERPORT_H

#include "database/Target.h"
#include "lex/Token.h"
#include "llvm/ADT/ArrayRef.h"
#include <optional>
#include <vector>

namespace hipify {

class ScannedFile;

/// The namespace of the support headers' functions and types.
inline constexpr llvm::StringLiteral HelperNamespace = "hipify_half";

/// Macros of the portable style, which show their arguments to one compiler.
inline constexpr llvm::StringLiteral OnHipMacro = "HIPIFY_HALF_ON_HIP";
inline constexpr llvm::StringLiteral OnCudaMacro = "HIPIFY_HALF_ON_CUDA";

/// `HIPIFY_HALF_PTX(function, "modifiers")(operands)` is one PTX instruction.
inline constexpr llvm::StringLiteral PtxMacro = "HIPIFY_HALF_PTX";

/// The comments around pasted support code. The header's name follows the
/// first. What is between them yields no tokens.
inline constexpr llvm::StringLiteral PastedSupportMarker =
    "// hipify-half: off, for the text of hipify_half/";
inline constexpr llvm::StringLiteral PastedSupportEnd = "// hipify-half: on";

/// The comment with which a file says that it is a port.
std::string portMarker(const Target &For);

/// \p For, with the CUDA version and the GPU that \p File's marker names.
/// Nothing if it is no port.
std::optional<Target> portedFor(const ScannedFile &File, Target For = {});

/// The support header whose pasted text follows \p Remark; else empty.
llvm::StringRef pastedHeader(llvm::StringRef Remark);

/// The length of the pasted support code in \p Rest, which follows its marker.
size_t pastedSupportLength(llvm::StringRef Rest);

/// Sets Token::IsPorted, and Token::Off within the portable style's macros.
/// Gives for each token whether those macros hide it from the HIP compiler.
std::vector<bool> markEarlierPort(llvm::MutableArrayRef<Token> Tokens);

/// Whether a port, in either style, has put \p Helper around \p Range.
bool isWrappedIn(TokenRange Range, llvm::StringRef Helper);

} // namespace hipify

#endif
