// Values as bytes, for a child process's results and for the caches. Only the
// same build of the program may read them.

#ifndef HIPIFY_BASE_WIRE_H
#define HIPIFY_BASE_WIRE_H

#include "llvm/ADT/StringRef.h"
#include <cstring>
#include <string>
#include <tuple>
#include <vector>

namespace hipify {

struct WireWriter {
  std::string Bytes;

  void raw(void *Data, size_t Size) {
    Bytes.append(static_cast<const char *>(Data), Size);
  }
};

struct WireReader {
  llvm::StringRef Bytes;

  void raw(void *Data, size_t Size) {
    std::memcpy(Data, Bytes.begin(), Size);
    Bytes = Bytes.drop_front(Size);
  }
};

/// Writes or reads \p Value. A struct needs a function `members` that ties its
/// members together.
template <typename Type> void transfer(auto &Wire, Type &Value) {
  if constexpr (std::is_scalar_v<Type>) {
    Wire.raw(&Value, sizeof Value);
  } else if constexpr (requires { Value.resize(0); }) {
    size_t Size = Value.size();
    transfer(Wire, Size);
    Value.resize(Size);
    if constexpr (std::is_same_v<Type, std::string>)
      Wire.raw(Value.data(), Size);
    else
      for (auto &Element : Value)
        transfer(Wire, Element);
  } else if constexpr (requires { typename Type::mapped_type; }) {
    std::vector<std::pair<std::string, typename Type::mapped_type>> Pairs(
        Value.begin(), Value.end());
    transfer(Wire, Pairs);
    Value = Type(Pairs.begin(), Pairs.end());
  } else if constexpr (requires { typename Type::key_type; }) {
    std::vector Keys(Value.begin(), Value.end());
    transfer(Wire, Keys);
    Value = Type(Keys.begin(), Keys.end());
  } else if constexpr (requires { Value.second; }) {
    transfer(Wire, Value.first);
    transfer(Wire, Value.second);
  } else {
    std::apply([&](auto &...Member) { (transfer(Wire, Member), ...); },
               members(Value));
  }
}

template <typename... Types> std::string encode(Types... Values) {
  WireWriter Out;
  (transfer(Out, Values), ...);
  return std::move(Out.Bytes);
}

template <typename Type> Type decode(llvm::StringRef Bytes) {
  WireReader In{Bytes};
  Type Value;
  transfer(In, Value);
  return Value;
}

} // namespace hipify

#endif
