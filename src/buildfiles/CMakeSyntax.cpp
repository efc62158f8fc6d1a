#include "buildfiles/CMakeSyntax.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify::cmake {

namespace {

class Parser {
public:
  explicit Parser(StringRef Text) : Text(Text), Rest(Text) {}
  Script run();

private:
  uint32_t offset() const { return Text.size() - Rest.size(); }
  bool fail(uint32_t Offset, StringRef Fault);
  bool atBracket() const;
  bool readBracket(StringRef &Value);
  bool skipSpace();
  bool skipQuoted();
  bool skipUnquoted();
  bool readArgument(Command &Call);
  bool readCommand();

  StringRef Text, Rest;
  Script Result;
};

} // namespace

bool Parser::fail(uint32_t Offset, StringRef Fault) {
  Result = {.Fault = Fault.str(), .FaultOffset = Offset};
  return false;
}

bool Parser::atBracket() const {
  return Rest.starts_with("[") && Rest.drop_front().ltrim('=').starts_with("[");
}

bool Parser::readBracket(StringRef &Value) {
  const size_t Opening = Rest.find('[', 1) + 1;
  const size_t End =
      Rest.find("]" + std::string(Opening - 2, '=') + "]", Opening);
  if (End == StringRef::npos)
    return fail(offset(), "this bracket is not closed");
  Value = Rest.slice(Opening, End);
  Rest = Rest.drop_front(End + Opening);
  return true;
}

bool Parser::skipSpace() {
  while ((Rest = Rest.ltrim()).consume_front("#")) {
    StringRef Comment;
    if (!atBracket())
      Rest = Rest.substr(Rest.find('\n'));
    else if (!readBracket(Comment))
      return false;
  }
  return true;
}

bool Parser::skipQuoted() {
  for (size_t At = 1; At < Rest.size(); At += Rest[At] == '\\' ? 2 : 1)
    if (Rest[At] == '"') {
      Rest = Rest.drop_front(At + 1);
      return true;
    }
  return fail(offset(), "this quote is not closed");
}

bool Parser::skipUnquoted() {
  while (!Rest.empty() && !isSpace(Rest.front()) &&
         !StringRef("()#").contains(Rest.front())) {
    // Quotes and Make's references may stand inside an argument.
    if (Rest.starts_with("\"")) {
      if (!skipQuoted())
        return false;
    } else if (Rest.starts_with("$(")) {
      Rest = Rest.substr(std::max<size_t>(referenceLength(Rest), 1));
    } else {
      Rest = Rest.substr(Rest.front() == '\\' ? 2 : 1);
    }
  }
  return true;
}

bool Parser::readArgument(Command &Call) {
  const uint32_t Begin = offset();
  StringRef Value;
  if (atBracket()) {
    if (!readBracket(Value))
      return false;
  } else {
    const bool Quoted = Rest.starts_with("\"");
    if (!(Quoted ? skipQuoted() : skipUnquoted()))
      return false;
    Value = Text.slice(Begin + Quoted, offset() - Quoted);
  }
  Call.Arguments.push_back({{Begin, offset()}, Value});
  return true;
}

bool Parser::readCommand() {
  const uint32_t Begin = offset();
  const StringRef Name =
      Rest.take_while([](char Each) { return isAlnum(Each) || Each == '_'; });
  // A template for configure_file may have a variable for whole commands.
  if (Rest.starts_with("@")) {
    Rest = Rest.substr(Rest.find('\n'));
    return true;
  }
  Rest = Rest.drop_front(Name.size()).ltrim(" \t");
  if (Name.empty() || !Rest.consume_front("("))
    return fail(Begin, "a command is expected here");
  Command Call{.Name = Name.lower()};
  for (unsigned Depth = 1; Depth > 0;) {
    if (!skipSpace())
      return false;
    if (Rest.empty())
      return fail(Begin, "this command is not closed");
    if (Rest.consume_front("("))
      ++Depth;
    else if (Rest.consume_front(")"))
      --Depth;
    else if (!readArgument(Call))
      return false;
  }
  Call.Whole = {Begin, offset()};
  Result.Commands.push_back(std::move(Call));
  return true;
}

Script Parser::run() {
  Rest.consume_front("\xEF\xBB\xBF");
  while (skipSpace() && !Rest.empty() && readCommand()) {
  }
  return std::move(Result);
}

Script parse(StringRef Text) { return Parser(Text).run(); }

/// The `$<condition:` that \p Text starts with, or nothing.
static StringRef conditionAt(StringRef Text) {
  StringRef Rest = Text;
  if (!Rest.consume_front("$<"))
    return "";
  Rest = Rest.drop_front(referenceLength(Rest));
  Rest = Rest.ltrim("01");
  return Rest.consume_front(":") ? Text.drop_back(Rest.size()) : "";
}

static Language languageUnder(StringRef Condition, Language Outer) {
  const bool Cuda = any_of(identifiersIn(Condition), [](StringRef Name) {
    return Name == "CUDA" || Name == "CUDA_COMPILER_ID";
  });
  if (!Cuda)
    return Condition.contains("_LANG") ? Language::Other : Outer;
  if (Condition.starts_with("$<$<NOT:"))
    return Language::Other;
  return is_contained(identifiersIn(Condition), "CXX") ? Outer : Language::Cuda;
}

/// The length of the escaped line break or separator that \p Text starts with.
static size_t separatorLength(StringRef Text) {
  for (const StringRef Break : {"\\\n", "\\\r\n", "SHELL:"})
    if (Text.starts_with(Break))
      return Break.size();
  return isSpace(Text.front()) || Text.front() == ';';
}

static size_t wordLength(StringRef Text, bool InCondition) {
  size_t At = 0;
  char Quote = 0;
  while (At < Text.size()) {
    const StringRef Rest = Text.drop_front(At);
    if (!Quote && (separatorLength(Rest) || (InCondition && Rest[0] == '>')))
      break;
    const bool Escaped = Rest.size() > 1 && Rest[0] == '\\';
    const char Each = Rest[Escaped];
    if (Each == Quote)
      Quote = 0;
    else if (!Quote && (Each == '"' || Each == '\'') &&
             Rest.drop_front(Escaped + 1).take_front(1024).contains(Each))
      Quote = Each;
    At += std::max<size_t>(referenceLength(Rest), 1 + Escaped);
  }
  return At;
}

std::vector<WordRun> splitWords(StringRef Text, ArrayRef<Argument> Arguments) {
  std::vector<WordRun> Runs(1);
  std::vector<Language> Open = {Language::Any};
  for (const Argument &Each : Arguments) {
    for (StringRef Rest = Each.Value; !Rest.empty();) {
      const StringRef Condition = conditionAt(Rest);
      size_t Length = separatorLength(Rest);
      if (!Condition.empty()) {
        Length = Condition.size();
        Open.push_back(languageUnder(Condition, Open.back()));
        Runs.push_back({.For = Open.back()});
      } else if (Open.size() > 1 && Rest.front() == '>') {
        Length = 1;
        Open.pop_back();
        Runs.push_back({.For = Open.back()});
      } else if (Length == 0) {
        Length = wordLength(Rest, Open.size() > 1);
        Runs.back().List.push_back(spanIn(Text, Rest.take_front(Length)));
      }
      Rest = Rest.drop_front(Length);
    }
  }
  return Runs;
}

} // namespace hipify::cmake
