#include "buildfiles/MakeSyntax.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify::make {

/// The length of the reference, escape or character that \p Text starts with.
static size_t stepLength(StringRef Text) {
  if (Text.starts_with("\\\r\n"))
    return 3;
  if (Text.size() > 1 &&
      (Text[0] == '\\' || Text.starts_with("$<") || Text.starts_with("$$")))
    return 2;
  return std::max<size_t>(referenceLength(Text), 1);
}

/// The first of \p Wanted that is outside references, or else the size.
static size_t findOutside(StringRef Text, StringRef Wanted) {
  size_t At = 0;
  while (At < Text.size() && !Wanted.contains(Text[At]))
    At += stepLength(Text.drop_front(At));
  return At;
}

static StringRef skipBlanks(StringRef Text) {
  do
    Text = Text.ltrim();
  while (Text.consume_front("\\\n") || Text.consume_front("\\\r\n"));
  return Text;
}

/// The word that \p Text starts with, by the shell's quotes.
static StringRef firstWord(StringRef Text, StringRef Operators) {
  size_t At = 0;
  while (At < Text.size()) {
    const StringRef Rest = Text.drop_front(At);
    if (isSpace(Rest[0]) || Operators.contains(Rest[0]) ||
        Rest.starts_with("\\\n") || Rest.starts_with("\\\r\n"))
      break;
    size_t Step = stepLength(Rest);
    if (Rest[0] == '"' || Rest[0] == '\'')
      if (const size_t Inner =
              findOutside(Rest.drop_front(), Rest.take_front());
          Inner + 1 < Rest.size())
        Step = Inner + 2;
    At += Step;
  }
  return Text.take_front(At);
}

StringRef argumentIn(StringRef Word) {
  const StringRef Argument = firstWord(Word, "<>)");
  // As in `2>log`.
  return Argument != Word && all_of(Argument, isDigit) ? "" : Argument;
}

/// Takes one line off \p Rest, with the lines that continue it.
static StringRef takeLine(StringRef &Rest) {
  size_t End = Rest.find('\n');
  const auto IsContinued = [&] {
    const StringRef Line = Rest.take_front(End).rtrim('\r');
    return (Line.size() - Line.rtrim('\\').size()) % 2 == 1;
  };
  while (End != StringRef::npos && IsContinued())
    End = Rest.find('\n', End + 1);
  const StringRef Line = Rest.take_front(End);
  Rest = Rest.substr(Line.size() + 1);
  return Line;
}

static bool isFunction(StringRef Name) {
  static constexpr StringLiteral Functions =
      "abspath addprefix addsuffix and basename call dir error eval filter "
      "filter-out findstring firstword foreach if info join lastword notdir or "
      "patsubst realpath shell sort strip subst suffix warning wildcard word";
  return is_contained(split(Functions, ' '), Name);
}

namespace {

class Parser {
public:
  explicit Parser(StringRef Text) : Text(Text) {}
  Makefile run();

private:
  void add(StringRef Part, Phrase Kind);
  void addFunctions(StringRef Word, Phrase Outer);
  void addCall(StringRef Function, StringRef Arguments, Phrase Outer);
  bool addAssignment(StringRef Line, const Phrase &Outer);
  void addStatement(StringRef Line, const Phrase &Outer);
  void addLine(StringRef Line);

  StringRef Text;
  Makefile Result;
  unsigned Depth = 0;
  bool InRule = false;
  /// The variable of the `define` that is open.
  StringRef Defined;
};

} // namespace

void Parser::add(StringRef Part, Phrase Kind) {
  const bool IsShell = Kind.Kind == Use::Command;
  const StringRef Operators = IsShell ? ";&|`" : "";
  Kind.List.clear();
  Part = skipBlanks(Part);
  do {
    Phrase Added = Kind;
    if (IsShell)
      Part = Part.ltrim("@+-");
    for (StringRef Word;
         !(Word = firstWord(Part = skipBlanks(Part), Operators)).empty() &&
         !(IsShell && Word.starts_with("#"));
         Part = Part.drop_front(Word.size()))
      Added.List.push_back(spanIn(Text, Word));
    if (IsShell && !Added.List.empty() &&
        is_contained({"echo", "printf"}, textOf(Text, Added.List.front())))
      Added.Kind = Use::Message;
    Result.Phrases.push_back(Added);
    const Words Outer = std::exchange(Added.List, {});
    for (const Span Word : Outer)
      addFunctions(textOf(Text, Word), Added);
    Part = skipBlanks(Part.ltrim(Operators));
  } while (!Part.empty() && !Part.starts_with("#"));
}

void Parser::addFunctions(StringRef Word, Phrase Outer) {
  if (Depth == MaxBuildNesting)
    return;
  ++Depth;
  if (!Outer.isNested())
    Outer.Within = spanIn(Text, Word);
  for (; !Word.empty(); Word = Word.drop_front(stepLength(Word))) {
    if (stepLength(Word) < 4 || !is_contained({'(', '{'}, Word[1]))
      continue;
    const StringRef Inner = Word.slice(2, stepLength(Word) - 1);
    const StringRef Name = Inner.take_while(
        [](char Each) { return isLower(Each) || Each == '-'; });
    const StringRef Arguments = Inner.drop_front(Name.size());
    if (isFunction(Name) && skipBlanks(Arguments).size() < Arguments.size())
      addCall(Name, Arguments, Outer);
  }
  --Depth;
}

void Parser::addCall(StringRef Function, StringRef Arguments, Phrase Outer) {
  Outer.Function = Function;
  if (Function == "eval")
    return addStatement(Arguments, Outer);
  if (Function == "shell") {
    Outer.Kind = Use::Command;
    return add(Arguments, Outer);
  }
  if (is_contained({"info", "warning", "error"}, Function)) {
    Outer.Kind = Use::Message;
    return add(Arguments, Outer);
  }
  // A function's last argument takes all further commas.
  for (size_t Left = Function == "foreach" || Function == "if" ? 3 : SIZE_MAX;
       !Arguments.empty(); --Left) {
    const size_t End =
        Left == 1 ? Arguments.size() : findOutside(Arguments, ",");
    add(Arguments.take_front(End), Outer);
    Arguments = Arguments.substr(End + 1);
  }
}

bool Parser::addAssignment(StringRef Line, const Phrase &Outer) {
  const size_t Equals = findOutside(Line, "=");
  const StringRef Left = Line.take_front(Equals).rtrim(":+?!").rtrim();
  if (Equals == Line.size() || findOutside(Left, ";") < Left.size())
    return false;
  // Targets and words such as `export` may come first.
  add(Left, {.Function = Outer.Function, .Within = Outer.Within});
  const StringRef Name = Left.substr(Left.find_last_of(" \t:") + 1);
  const bool RunsShell = Line.take_front(Equals).ends_with("!");
  add(Line.drop_front(Equals + 1),
      {.Kind = RunsShell ? Use::Command : Use::Value,
       .Variable = Name,
       .Function = RunsShell ? "shell" : Outer.Function,
       .Within = Outer.Within});
  return true;
}

void Parser::addStatement(StringRef Line, const Phrase &Outer) {
  if (addAssignment(Line, Outer)) {
    InRule = false;
    return;
  }
  const size_t Recipe = findOutside(Line, ";");
  Phrase Kind = {.Function = Outer.Function, .Within = Outer.Within};
  add(Line.take_front(Recipe), Kind);
  if (findOutside(Line, ":") >= Recipe)
    return;
  InRule = true;
  Kind.Kind = Use::Command;
  add(Line.substr(Recipe + 1), Kind);
}

void Parser::addLine(StringRef Line) {
  const StringRef Code = Line.take_front(findOutside(Line, "#")).trim();
  StringRef Rest = Code;
  while (Rest.consume_front("export ") || Rest.consume_front("override "))
    Rest = Rest.ltrim();
  const StringRef Keyword = firstWord(Rest, "(");
  if (!Defined.empty() && Keyword == "endef") {
    Defined = "";
  } else if (Line.starts_with("\t") && (InRule || !Defined.empty())) {
    add(Line, {.Kind = Use::Command});
  } else if (is_contained({"ifeq", "ifneq", "ifdef", "ifndef", "else", "endif"},
                          Keyword)) {
    add(Code, {});
  } else if (Keyword == "define" && Defined.empty()) {
    Defined = firstWord(skipBlanks(Rest.drop_front(Keyword.size())), "=");
  } else if (!Defined.empty() &&
             Rest.split(' ').second.ltrim(" :+?").take_front() != "=") {
    // Whether these lines are flags or commands depends on their use.
    add(Line, {.Kind = Use::Command, .Variable = Defined});
  } else if (!Code.empty()) {
    addStatement(Code, {});
  }
}

Makefile Parser::run() {
  StringRef Rest = Text;
  Rest.consume_front("\xEF\xBB\xBF");
  bool Started = false;
  Result.Start = Text.size() - Rest.size();
  while (!Rest.empty()) {
    const StringRef Line = takeLine(Rest);
    Started |= !Line.trim().empty() && !Line.ltrim().starts_with("#");
    // A comment stays with the line below it.
    if (!Started && Line.trim().empty())
      Result.Start = Text.size() - Rest.size();
    addLine(Line);
  }
  return std::move(Result);
}

Makefile parse(StringRef Text) { return Parser(Text).run(); }

} // namespace hipify::make
