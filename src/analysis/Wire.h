// The bytes in which an isolated process hands its results to its parent.

#ifndef HIPIFY_ANALYSIS_WIRE_H
#define HIPIFY_ANALYSIS_WIRE_H

#include "llvm/Support/raw_ostream.h"
#include <cstring>
#include <string>

namespace hipify {

class WireWriter {
public:
  explicit WireWriter(llvm::raw_ostream &Out) : Out(Out) {}

  void operator()(const auto &...Values) { (write(Values), ...); }

private:
  template <typename Plain> void write(const Plain &Value) {
    Out.write(reinterpret_cast<const char *>(&Value), sizeof(Value));
  }
  void write(const std::string &Text) {
    write(Text.size());
    Out << Text;
  }

  llvm::raw_ostream &Out;
};

/// Reads what a WireWriter wrote, given the same types in the same order.
class WireReader {
public:
  explicit WireReader(llvm::StringRef Bytes) : Bytes(Bytes) {}

  bool atEnd() const { return Bytes.empty(); }
  void operator()(auto &...Values) { (read(Values), ...); }

private:
  template <typename Plain> void read(Plain &Value) {
    std::memcpy(&Value, Bytes.begin(), sizeof(Value));
    Bytes = Bytes.drop_front(sizeof(Value));
  }
  void read(std::string &Text) {
    size_t Size = 0;
    read(Size);
    Text = Bytes.take_front(Size);
    Bytes = Bytes.drop_front(Size);
  }

  llvm::StringRef Bytes;
};

} // namespace hipify

#endif
