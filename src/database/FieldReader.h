#ifndef HIPIFY_DATABASE_FIELDREADER_H
#define HIPIFY_DATABASE_FIELDREADER_H

#include "database/Yaml.h"
#include "llvm/ADT/StringExtras.h"
#include <vector>

namespace hipify {

/// Turns the values of one mapping file into the members of rows. It keeps the
/// first fault, so that callers need not check each step.
class FieldReader {
public:
  FieldReader(llvm::StringRef FileName, llvm::BumpPtrAllocator &Arena)
      : FileName(FileName), Arena(Arena) {}

  void fail(const YamlNode &At, const llvm::Twine &Why) {
    if (failed())
      return;
    Line = At.Line;
    Cause = Why.str();
  }

  bool failed() const { return !Cause.empty(); }

  /// Counts one step of work, which groups and globs can multiply far beyond
  /// the size of the file. Returns whether to go on.
  bool step(const YamlNode &At) {
    constexpr unsigned MaxSteps = 2000000;
    if (++Steps > MaxSteps)
      fail(At, "groups and globs expand to more than " + llvm::Twine(MaxSteps) +
                   " values");
    return !failed();
  }

  llvm::Error result() const {
    return failed() ? errorAt(FileName, Line, Cause) : llvm::Error::success();
  }

  /// Sets the member of \p Target that the key of \p Value names.
  template <typename Row> void readField(const YamlNode &Value, Row &Target) {
    bool Known = false;
    Row::fields([&](llvm::StringLiteral Spelling, auto Member) {
      if (!Known && Spelling == Value.Key) {
        Known = true;
        read(Value, Target.*Member);
      }
    });
    if (Known)
      return;
    std::vector<llvm::StringRef> Fields;
    Row::fields(
        [&](const char *Spelling, auto) { Fields.emplace_back(Spelling); });
    fail(Value, "unknown field '" + Value.Key +
                    "'; expected one of: " + llvm::join(Fields, " "));
  }

  void read(const YamlNode &Value, llvm::StringRef &Text) {
    if (Value.Is != YamlNode::Shape::Scalar)
      fail(Value, "expected a single value, not a list or a map");
    Text = Value.Text;
  }

  void read(const YamlNode &Value, bool &Truth) {
    Truth = choose(Value, "false true") == 1;
  }

  void read(const YamlNode &Value, unsigned &Number) {
    if (Value.Text.getAsInteger(10, Number))
      fail(Value, "'" + Value.Key + "' must be a whole number");
  }

  /// A single value may stand for a list of one.
  template <typename Item>
  void read(const YamlNode &Value, llvm::ArrayRef<Item> &List) {
    bool Single = Value.Is == YamlNode::Shape::Map || !Value.Text.empty();
    std::vector<Item> Items;
    for (const YamlNode &Child : Single ? Value : Value.Children)
      if (step(Child))
        read(Child, Items.emplace_back());
    List = llvm::ArrayRef(Items).copy(Arena);
  }

  template <typename Other> void read(const YamlNode &Value, Other &Target) {
    if constexpr (std::is_enum_v<Other>) {
      Target = static_cast<Other>(choose(Value, spellings(Other())));
    } else if (Value.Is != YamlNode::Shape::Map) {
      fail(Value, "expected a map of fields");
    } else {
      for (const YamlNode &Field : Value.Children)
        readField(Field, Target);
    }
  }

private:
  /// The position of \p Value among the words of \p Choices.
  unsigned choose(const YamlNode &Value, llvm::StringRef Choices) {
    unsigned Position = 0;
    for (llvm::StringRef Choice : llvm::split(Choices, ' ')) {
      if (Choice == Value.Text)
        return Position;
      ++Position;
    }
    fail(Value, "'" + Value.Text + "' is not one of: " + Choices);
    return 0;
  }

  llvm::StringRef FileName;
  llvm::BumpPtrAllocator &Arena;
  unsigned Steps = 0;
  unsigned Line = 0;
  std::string Cause;
};

} // namespace hipify

#endif
