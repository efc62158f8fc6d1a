#ifndef HIPIFY_FLAGS_NVCCLINE_H
#define HIPIFY_FLAGS_NVCCLINE_H

#include "database/tables/Preprocessor.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace hipify {

class Database;

/// One option of nvcc's with one value, or an input. An option with a list
/// gives one argument for each item.
struct NvccArgument {
  /// Null for an input, which is then Value.
  const Flag *Option = nullptr;
  std::string Value;
  /// The words of the command line that it comes from. What an options file
  /// holds comes from the words that name the file.
  unsigned FirstWord = 0, Words = 1;

  /// \p Name is the option's key in the mappings, such as `--output-file`.
  bool is(llvm::StringRef Name) const { return Option && Option->Nvcc == Name; }
};

/// A command line of nvcc's, in its order, without the settings that later ones
/// override and with those that others imply. Options are asked for by their
/// keys in the mappings.
struct NvccLine {
  std::vector<NvccArgument> Arguments;

  bool has(llvm::StringRef Name) const { return last(Name).has_value(); }
  std::optional<llvm::StringRef> last(llvm::StringRef Name) const;
  std::vector<std::string> all(llvm::StringRef Name) const;
  std::vector<std::string> inputs() const;
};

/// What becomes of an option that nvcc does not have, unless the line itself
/// asks to forward those to the host compiler.
enum class ForeignOptions : uint8_t {
  Refuse,
  /// Those that Clang knows, such as `-fPIC`, count as `-Xcompiler`'s.
  ForwardKnown,
};

/// Limits on what `--options-file` brings in.
inline constexpr unsigned MaxOptionsFiles = 256;
inline constexpr size_t MaxNvccArguments = 1000000;

/// Fails on an unknown option, a missing or wrong value, and an options file
/// that cannot be read. \p Words do not start with the program's name.
llvm::Expected<NvccLine>
parseNvccLine(llvm::ArrayRef<std::string> Words, const Database &Db,
              ForeignOptions Foreign = ForeignOptions::Refuse);

/// \p Text, cut into words as a shell would.
std::vector<std::string> shellWords(llvm::StringRef Text);

/// Whether Clang takes \p Word as an option.
bool isClangOption(llvm::StringRef Word);

} // namespace hipify

#endif
