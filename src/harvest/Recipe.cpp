#include "harvest/Recipe.h"
#include "database/FieldReader.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace hipify::harvest {

static StringRef patternOf(StringRef Rewrite) {
  return Rewrite.split("->").first.trim();
}

static Regex compile(StringRef Rewrite) {
  return Regex(("^" + patternOf(Rewrite) + "$").str());
}

/// Every item of a list of words is a pattern, or harmless as one.
static void checkPatterns(const YamlNode &Node, FieldReader &Reader) {
  std::string Fault;
  if (!Node.Text.empty() && !compile(Node.Text).isValid(Fault))
    Reader.fail(Node, "'" + Node.Text + "': " + Fault);
  if (Node.Key != "arguments")
    for (const YamlNode &Child : Node.Children)
      checkPatterns(Child, Reader);
}

Expected<Recipe> readRecipe(ArrayRef<std::string> Paths,
                            BumpPtrAllocator &Arena) {
  Recipe Result;
  for (const std::string &Path : Paths) {
    ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
    if (!File)
      return createFileError(Path, File.getError());
    Expected<YamlNode> Root = parseYaml((*File)->getBuffer(), Path, Arena);
    if (!Root)
      return Root.takeError();
    FieldReader Reader(Path, Arena);
    checkPatterns(*Root, Reader);
    Reader.read(*Root, Result);
    if (Error Fault = Reader.result())
      return Fault;
  }
  return Result;
}

Patterns::Patterns(ArrayRef<StringRef> Texts) {
  for (StringRef Text : Texts) {
    StringRef Word =
        Text.take_while([](char C) { return isAlnum(C) || C == '_'; });
    // A quantifier may follow the last letter.
    StringRef Start = Word.substr(0, Word.size() - 1);
    All.push_back({Start, compile(Text), Text.split("->").second.trim()});
  }
}

bool Patterns::matches(StringRef Text) const {
  return any_of(All, [&](const Pattern &Each) { return Each.matches(Text); });
}

std::vector<std::string> Patterns::rewrite(StringRef Text) const {
  std::vector<std::string> Results;
  for (const Pattern &Each : All)
    if (Each.matches(Text))
      Results.push_back(Each.Expression.sub(Each.Replacement, Text));
  return Results;
}

std::string Patterns::rewriteOnce(StringRef Text) const {
  const std::vector<std::string> Results = rewrite(Text);
  return Results.empty() ? Text.str() : Results.front();
}

} // namespace hipify::harvest
