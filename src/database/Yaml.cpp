#include "database/Yaml.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/JSON.h"
#include <map>
#include <sstream>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

using namespace llvm;

namespace hipify {
namespace {

constexpr size_t MaxMebibytes = 2;
constexpr size_t MaxDepth = 32;
constexpr size_t MaxRepeatedValues = 100000;

/// Builds the tree from the parser's events, so that a limit stops the parse
/// where it is passed. Only an exception can stop yaml-cpp.
class TreeBuilder : public YAML::EventHandler {
public:
  explicit TreeBuilder(BumpPtrAllocator &Arena) : Arena(Arena) {}

  YamlNode root() const { return Root.value_or(YamlNode()); }

  void OnDocumentStart(const YAML::Mark &At) override {
    if (Root)
      throw YAML::ParserException(At, "text follows the first YAML document");
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark &At, YAML::anchor_t Anchor) override {
    OnScalar(At, "", Anchor, "");
  }

  void OnScalar(const YAML::Mark &At, const std::string & /*Tag*/,
                YAML::anchor_t Anchor, const std::string &Value) override {
    if (!json::isUTF8(Value))
      throw YAML::ParserException(At, "a value is not UTF-8");
    Subtree Scalar = start(At, YamlNode::Shape::Scalar, Anchor);
    // Block scalars end in a line break that no message wants.
    Scalar.Node.Text = StringRef(Value).rtrim('\n').copy(Arena);
    add(Scalar);
  }

  void OnAlias(const YAML::Mark &At, YAML::anchor_t Anchor) override {
    auto Found = Anchored.find(Anchor);
    if (Found == Anchored.end())
      throw YAML::ParserException(At, "an alias stands inside its own anchor");
    Repeated += Found->second.Values;
    if (Repeated > MaxRepeatedValues)
      throw YAML::ParserException(At, "aliases repeat more than " +
                                          std::to_string(MaxRepeatedValues) +
                                          " values");
    checkDepth(At, Found->second.Depth);
    add(Found->second);
  }

  void OnSequenceStart(const YAML::Mark &At, const std::string & /*Tag*/,
                       YAML::anchor_t Anchor,
                       YAML::EmitterStyle::value /*Style*/) override {
    open(At, YamlNode::Shape::List, Anchor);
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark &At, const std::string & /*Tag*/,
                  YAML::anchor_t Anchor,
                  YAML::EmitterStyle::value /*Style*/) override {
    open(At, YamlNode::Shape::Map, Anchor);
  }
  void OnMapEnd() override { close(); }

private:
  struct Subtree {
    YamlNode Node;
    YAML::anchor_t Anchor = YAML::NullAnchor;
    size_t Values = 1;
    size_t Depth = 0;
  };

  struct Collection {
    Subtree Tree;
    std::vector<YamlNode> Children;
    std::optional<YamlNode> PendingKey;
    StringSet<> Keys;
  };

  static Subtree start(const YAML::Mark &At, YamlNode::Shape Is,
                       YAML::anchor_t Anchor) {
    return {{Is, static_cast<unsigned>(At.line) + 1}, Anchor};
  }

  [[noreturn]] static void refuse(const YamlNode &At, const Twine &Cause) {
    YAML::Mark Mark;
    Mark.line = static_cast<int>(At.Line) - 1;
    throw YAML::ParserException(Mark, Cause.str());
  }

  void checkDepth(const YAML::Mark &At, size_t Added) const {
    if (Open.size() + Added > MaxDepth)
      throw YAML::ParserException(At, "values nest more than " +
                                          std::to_string(MaxDepth) + " deep");
  }

  void open(const YAML::Mark &At, YamlNode::Shape Is, YAML::anchor_t Anchor) {
    checkDepth(At, 1);
    Open.emplace_back().Tree = start(At, Is, Anchor);
  }

  void close() {
    Subtree Closed = Open.back().Tree;
    Closed.Node.Children = ArrayRef(Open.back().Children).copy(Arena);
    ++Closed.Depth;
    Open.pop_back();
    add(Closed);
  }

  void add(Subtree Child) {
    if (Child.Anchor != YAML::NullAnchor)
      Anchored[Child.Anchor] = Child;
    if (Open.empty()) {
      Root = Child.Node;
      return;
    }
    Collection &Parent = Open.back();
    Parent.Tree.Values += Child.Values;
    Parent.Tree.Depth = std::max(Parent.Tree.Depth, Child.Depth);
    if (Parent.PendingKey) {
      Child.Node.Key = Parent.PendingKey->Text;
      Child.Node.Line = Parent.PendingKey->Line;
      Parent.PendingKey.reset();
    } else if (Parent.Tree.Node.Is == YamlNode::Shape::Map) {
      if (Child.Node.Text.empty())
        refuse(Child.Node, "a key must be a word");
      if (!Parent.Keys.insert(Child.Node.Text).second)
        refuse(Child.Node, "'" + Child.Node.Text + "' is given twice");
      Parent.PendingKey = Child.Node;
      return;
    }
    Parent.Children.push_back(Child.Node);
  }

  BumpPtrAllocator &Arena;
  std::vector<Collection> Open;
  std::map<YAML::anchor_t, Subtree> Anchored;
  size_t Repeated = 0;
  std::optional<YamlNode> Root;
};

} // namespace

const YamlNode *YamlNode::find(StringRef Wanted) const {
  for (const YamlNode &Child : Children)
    if (Child.Key == Wanted)
      return &Child;
  return nullptr;
}

Expected<YamlNode> parseYaml(StringRef Text, StringRef FileName,
                             BumpPtrAllocator &Arena) {
  if (Text.size() > MaxMebibytes << 20)
    return errorAt(FileName, 1,
                   "the file is larger than " + Twine(MaxMebibytes) +
                       " MiB; split it");
  // yaml-cpp would read one line, which a leading comment hides.
  if (!Text.contains('\n') && Text.rtrim().contains('\r'))
    return errorAt(FileName, 1,
                   "the lines end in CR alone; save them with LF or CRLF");
  std::istringstream Stream(Text.str());
  TreeBuilder Builder(Arena);
  try {
    YAML::Parser Parser(Stream);
    while (Parser.HandleNextDocument(Builder)) {
    }
  } catch (const YAML::Exception &Fault) {
    return errorAt(FileName, std::max(Fault.mark.line, 0) + 1, Fault.msg);
  }
  return Builder.root();
}

Error errorAt(StringRef FileName, unsigned Line, const Twine &Cause) {
  return createStringError(FileName + ":" + Twine(Line) + ": " + Cause);
}

} // namespace hipify
