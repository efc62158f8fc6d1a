#ifndef HIPIFY_DATABASE_TABLES_OVERLOAD_H
#define HIPIFY_DATABASE_TABLES_OVERLOAD_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/VersionTuple.h"

namespace hipify {

enum class Sides : uint8_t { Absent, Host, Device, HostDevice };
constexpr llvm::StringRef spellings(Sides) {
  return "absent host device host_device";
}

/// How something is declared from one release until the next entry's.
struct Availability {
  llvm::StringRef Since;
  Sides Callable = Sides::Absent;
  /// The least `__CUDA_ARCH__` that declares it; 0 for any.
  unsigned LeastArch = 0;
  bool Deprecated = false;
  bool Inline = true;
  /// Taken from published documents rather than from the headers.
  bool FromDocs = false;
  /// The public header that declares it.
  llvm::StringRef Header;
  /// What HIP's overload returns, where CUDA's returns something else.
  llvm::StringRef Result;
  /// For a Symbol, the numbers of arguments that a call may pass.
  llvm::ArrayRef<unsigned> Arities;

  static constexpr void fields(auto Field) {
    Field("since", &Availability::Since);
    Field("callable", &Availability::Callable);
    Field("least_arch", &Availability::LeastArch);
    Field("deprecated", &Availability::Deprecated);
    Field("inline", &Availability::Inline);
    Field("from_docs", &Availability::FromDocs);
    Field("header", &Availability::Header);
    Field("result", &Availability::Result);
    Field("arities", &Availability::Arities);
  }
};

/// Where ported code gets an overload from.
enum class Provision : uint8_t { Native, Supplied, Corrected };
constexpr llvm::StringRef spellings(Provision) {
  return "native supplied corrected";
}

/// One fp16, bf16 or fp8 function, operator or constructor, with its history.
struct Overload {
  /// In CUDA's types, with `const T &` written as `T`:
  /// `__hmax2(__half2, __half2)`, `__half::operator float() const`.
  llvm::StringRef Signature;
  llvm::StringRef Result;
  /// `fp16`, `bf16` or `fp8`.
  llvm::StringRef Library;
  /// Whether CUDA declares this constructor or conversion `explicit`.
  bool Explicit = false;
  /// The switch macros of CUDA's, any of which takes it away.
  llvm::ArrayRef<llvm::StringRef> RemovedBy;
  /// Empty for an overload that HIP alone has.
  llvm::ArrayRef<Availability> Cuda;
  llvm::ArrayRef<Availability> Hip;
  Provision Provided = Provision::Native;
  /// The support header that supplies or corrects it.
  llvm::StringRef Support;
  /// How HIP's own result differs from CUDA's, and an input that shows it.
  llvm::StringRef Difference;
  llvm::StringRef Example;
  /// The C++ expression that the build makes the body of our own version.
  llvm::StringRef Definition;

  /// The parts of Signature. A member's name is qualified: `__half::__half`.
  llvm::StringRef Name;
  llvm::ArrayRef<llvm::StringRef> Parameters;
  llvm::StringRef Qualifiers;

  static constexpr void fields(auto Field) {
    Field("signature", &Overload::Signature);
    Field("result", &Overload::Result);
    Field("library", &Overload::Library);
    Field("explicit", &Overload::Explicit);
    Field("removed_by", &Overload::RemovedBy);
    Field("cuda", &Overload::Cuda);
    Field("hip", &Overload::Hip);
    Field("provided", &Overload::Provided);
    Field("support", &Overload::Support);
    Field("difference", &Overload::Difference);
    Field("example", &Overload::Example);
    Field("definition", &Overload::Definition);
  }
  static constexpr void derivedFields(auto Field) {
    Field("name", &Overload::Name);
    Field("parameters", &Overload::Parameters);
    Field("qualifiers", &Overload::Qualifiers);
  }
};

/// The entry of \p History in force at \p Release; an absent one before any.
Availability eraAt(llvm::ArrayRef<Availability> History,
                   llvm::VersionTuple Release);

} // namespace hipify

#endif
