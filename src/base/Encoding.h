// Values as MessagePack, for the replies of workers and for the caches. Unlike
// JSON, it carries bytes that are not UTF-8.

#ifndef HIPIFY_BASE_ENCODING_H
#define HIPIFY_BASE_ENCODING_H

#include "llvm/BinaryFormat/MsgPackReader.h"
#include "llvm/BinaryFormat/MsgPackWriter.h"
#include <string>
#include <tuple>
#include <vector>

namespace hipify {
namespace encoding {

template <typename Type>
concept Map = requires { typename Type::mapped_type; };
template <typename Type>
concept Pair = requires { typename Type::second_type; };

template <typename Type>
void write(llvm::msgpack::Writer &Out, const Type &Value) {
  if constexpr (std::is_scalar_v<Type>) {
    Out.write(static_cast<uint64_t>(Value));
  } else if constexpr (std::is_convertible_v<Type, llvm::StringRef>) {
    Out.write(llvm::StringRef(Value));
  } else if constexpr (requires { Value.begin(); }) {
    Out.writeArraySize(Value.size());
    for (const auto &Element : Value)
      write(Out, Element);
  } else if constexpr (Pair<Type>) {
    write(Out, Value.first);
    write(Out, Value.second);
  } else {
    std::apply([&](auto &...Member) { (write(Out, Member), ...); },
               members(const_cast<Type &>(Value)));
  }
}

inline bool readNext(llvm::msgpack::Reader &In, llvm::msgpack::Type Wanted,
                     llvm::msgpack::Object &Next) {
  return llvm::expectedToOptional(In.read(Next)).value_or(false) &&
         Next.Kind == Wanted;
}

template <typename Type> bool read(llvm::msgpack::Reader &In, Type &Value);

template <typename Element>
bool readElements(llvm::msgpack::Reader &In, auto &Container) {
  llvm::msgpack::Object Head;
  if (!readNext(In, llvm::msgpack::Type::Array, Head))
    return false;
  // A damaged reply may claim any length, so no room is reserved for it.
  for (size_t Left = Head.Length; Left; --Left) {
    Element Next{};
    if (!read(In, Next))
      return false;
    Container.insert(Container.end(), std::move(Next));
  }
  return true;
}

template <typename Type> bool read(llvm::msgpack::Reader &In, Type &Value) {
  llvm::msgpack::Object Next;
  if constexpr (std::is_scalar_v<Type>) {
    // MessagePack's reader gives a small unsigned number as a signed one.
    if (!llvm::expectedToOptional(In.read(Next)).value_or(false) ||
        (Next.Kind != llvm::msgpack::Type::UInt &&
         Next.Kind != llvm::msgpack::Type::Int))
      return false;
    Value = static_cast<Type>(Next.UInt);
    return static_cast<uint64_t>(Value) == Next.UInt;
  } else if constexpr (std::is_same_v<Type, std::string>) {
    if (!readNext(In, llvm::msgpack::Type::String, Next))
      return false;
    Value = Next.Raw;
    return true;
  } else if constexpr (Map<Type>) {
    return readElements<
        std::pair<typename Type::key_type, typename Type::mapped_type>>(In,
                                                                        Value);
  } else if constexpr (requires { Value.begin(); }) {
    return readElements<typename Type::value_type>(In, Value);
  } else if constexpr (Pair<Type>) {
    return read(In, Value.first) && read(In, Value.second);
  } else {
    return std::apply(
        [&](auto &...Member) { return (read(In, Member) && ...); },
        members(Value));
  }
}

} // namespace encoding

/// A struct needs a function `members` that ties its members together.
template <typename... Types> std::string encode(const Types &...Values) {
  std::string Bytes;
  llvm::raw_string_ostream Stream(Bytes);
  llvm::msgpack::Writer Out(Stream);
  (encoding::write(Out, Values), ...);
  return Bytes;
}

/// Gives nothing for bytes that are cut short, or hold another type.
template <typename Type> std::optional<Type> decode(llvm::StringRef Bytes) {
  llvm::msgpack::Reader In(Bytes);
  Type Value{};
  if (!encoding::read(In, Value))
    return std::nullopt;
  return Value;
}

} // namespace hipify

#endif
