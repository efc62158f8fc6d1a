#ifndef HIPIFY_DATABASE_TABLES_PREPROCESSOR_H
#define HIPIFY_DATABASE_TABLES_PREPROCESSOR_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace hipify {

enum class Platform : uint8_t {
  Cuda,   ///< Defined under nvcc; the port carries the test over.
  Nvidia, ///< Marks code that is meant for NVIDIA alone.
  Amd,    ///< Marks code that is meant for AMD alone.
  Both,   ///< Defined by support headers on either platform.
};
constexpr llvm::StringRef spellings(Platform) { return "cuda nvidia amd both"; }

/// What a guard macro stands for.
enum class GuardValue : uint8_t {
  One,
  Unknown,
  Architecture,
  Version,
  VersionMajor,
  VersionMinor
};
constexpr llvm::StringRef spellings(GuardValue) {
  return "one unknown architecture version version_major version_minor";
}

/// A macro that a compiler or a vendor header defines, and that code tests.
struct Guard {
  llvm::StringRef Macro;
  Platform DefinedOn = Platform::Cuda;
  GuardValue Value = GuardValue::One;
  bool DevicePassOnly = false;
  /// The header, of either vendor, that defines it; empty for the compiler.
  llvm::ArrayRef<llvm::StringRef> Headers;
  /// HIP's own macro that is defined exactly when this one would be.
  llvm::StringRef Twin;
  /// The macro of ours that has its value, and that macro's support header.
  llvm::StringRef Replacement;
  llvm::StringRef Support;
  /// Like Replacement, but defined in the host pass too.
  llvm::StringRef InBothPasses;

  static constexpr void fields(auto Field) {
    Field("macro", &Guard::Macro);
    Field("defined_on", &Guard::DefinedOn);
    Field("value", &Guard::Value);
    Field("device_pass_only", &Guard::DevicePassOnly);
    Field("headers", &Guard::Headers);
    Field("twin", &Guard::Twin);
    Field("replacement", &Guard::Replacement);
    Field("support", &Guard::Support);
    Field("in_both_passes", &Guard::InBothPasses);
  }
};

/// A macro that users define to configure a vendor header.
struct Switch {
  llvm::StringRef Cuda;
  /// HIP's equivalent, if it has one.
  llvm::StringRef Hip;
  llvm::StringRef Library;
  /// What it turns off, for findings: "the operators of __half".
  llvm::StringRef Effect;

  static constexpr void fields(auto Field) {
    Field("cuda", &Switch::Cuda);
    Field("hip", &Switch::Hip);
    Field("library", &Switch::Library);
    Field("effect", &Switch::Effect);
  }
};

enum class FlagValue : uint8_t {
  None,
  Single,
  List,  ///< Cut at commas, and then into words as a shell would.
  Items, ///< Cut at commas.
  Number,
};
constexpr llvm::StringRef spellings(FlagValue) {
  return "none single list items number";
}

/// Which of `hipify-nvcc`'s jobs an option is for.
enum class FlagStage : uint8_t {
  Compile,
  Link,
  Host,   ///< Its words are the host compiler's options, for both.
  Driver, ///< It chooses the jobs, and is not passed on.
};
constexpr llvm::StringRef spellings(FlagStage) {
  return "compile link host driver";
}

/// An option of nvcc's. A key such as `--fmad=false` is for that value alone.
struct Flag {
  llvm::StringRef Nvcc;
  llvm::ArrayRef<llvm::StringRef> Aliases;
  FlagValue Takes = FlagValue::None;
  /// The HIP compiler's words for it, in which `{}` is the value.
  llvm::ArrayRef<llvm::StringRef> Hip;
  /// Why it is dropped or changed, where users should know.
  llvm::StringRef Note;
  FlagStage Stage = FlagStage::Compile;
  /// The values that it takes, if they are few. The last one given counts.
  llvm::ArrayRef<llvm::StringRef> Choices;
  /// Whether its one-letter name needs a space or `=` before the value.
  bool Apart = false;
  /// Settings such as `--ftz=true` that hold unless they are given.
  llvm::ArrayRef<llvm::StringRef> Implies;
  /// A setting without which Hip is left out.
  llvm::StringRef Needs;
  /// Why there is no translation, which makes the option an error.
  llvm::StringRef Refusal;

  static constexpr void fields(auto Field) {
    Field("nvcc", &Flag::Nvcc);
    Field("aliases", &Flag::Aliases);
    Field("takes", &Flag::Takes);
    Field("hip", &Flag::Hip);
    Field("note", &Flag::Note);
    Field("stage", &Flag::Stage);
    Field("choices", &Flag::Choices);
    Field("apart", &Flag::Apart);
    Field("implies", &Flag::Implies);
    Field("needs", &Flag::Needs);
    Field("refusal", &Flag::Refusal);
  }
};

/// A plain list of words that some rule needs to know.
struct WordList {
  llvm::StringRef Id;
  llvm::ArrayRef<llvm::StringRef> Words;

  static constexpr void fields(auto Field) {
    Field("id", &WordList::Id);
    Field("words", &WordList::Words);
  }
};

} // namespace hipify

#endif
