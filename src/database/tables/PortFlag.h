#ifndef HIPIFY_DATABASE_TABLES_PORTFLAG_H
#define HIPIFY_DATABASE_TABLES_PORTFLAG_H

#include "llvm/ADT/StringRef.h"

namespace hipify {

/// Which of Clang's two compiles of a source an option is for.
enum class FlagSide : uint8_t { Both, Host, Device };
constexpr llvm::StringRef spellings(FlagSide) { return "both host device"; }

/// Which builds get an option.
enum class FlagBuilds : uint8_t {
  All,
  Driver,  ///< Those by `hipify-nvcc`.
  Written, ///< Those of written ports.
  None,
};
constexpr llvm::StringRef spellings(FlagBuilds) {
  return "all driver written none";
}

/// An option that Clang needs to compile a port as nvcc compiles its source.
struct PortFlag {
  /// One option, which may be several words.
  llvm::StringRef Clang;
  FlagSide Side = FlagSide::Both;
  FlagBuilds Builds = FlagBuilds::All;
  /// A regular expression for the options that it must override. A ported
  /// build that has one gives this option last, whatever Builds says.
  llvm::StringRef Overrides;

  static constexpr void fields(auto Field) {
    Field("clang", &PortFlag::Clang);
    Field("side", &PortFlag::Side);
    Field("builds", &PortFlag::Builds);
    Field("overrides", &PortFlag::Overrides);
  }
};

} // namespace hipify

#endif
