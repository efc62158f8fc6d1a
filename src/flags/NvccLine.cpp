#include "flags/NvccLine.h"
#include "base/Files.h"
#include "database/Database.h"
#include "database/WordLists.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/OptionStrCmp.h"

using namespace llvm;

namespace hipify {
namespace {

/// One way to write an option.
struct Spelling {
  std::string Text;
  opt::Option::OptionClass Class;
  const Flag *Row = nullptr;
};

/// The mappings' flags, in the form that LLVM's option parser reads.
class OptionRows {
public:
  static constexpr unsigned InputId = 1, UnknownId = 2, FirstId = 3;

  explicit OptionRows(ArrayRef<Flag> Rows) {
    for (const Flag &Row : Rows) {
      if (!Row.Nvcc.contains('='))
        spell(Row.Nvcc, Row);
      for (const StringRef Alias : Row.Aliases)
        spell(Alias, Row);
    }
    stable_sort(Spellings, [](const Spelling &Left, const Spelling &Right) {
      return StrCmpOptionName(StringRef(Left.Text).ltrim('-'),
                              StringRef(Right.Text).ltrim('-')) < 0;
    });
    const unsigned Dash = store("-"), Dashes = store("--");
    Prefixes = {0, 1, Dash, 1, Dashes};
    add(0, "<input>", opt::Option::InputClass);
    add(0, "<unknown>", opt::Option::UnknownClass);
    for (const Spelling &Each : Spellings)
      add(Each.Text.starts_with("--") ? 3 : 1, Each.Text, Each.Class);
  }

  bool fits() const { return Used < sizeof Characters; }
  const Flag *rowOf(unsigned Id) const { return Spellings[Id - FirstId].Row; }

  /// LLVM's string table can be made from nothing but an array.
  char Characters[1 << 16] = {};
  const StringTable Strings{Characters};
  std::vector<StringTable::Offset> Prefixes;
  std::vector<opt::OptTable::Info> Infos;

private:
  void spell(StringRef Name, const Flag &Row) {
    using Class = opt::Option;
    if (!Name.starts_with("-") || Name.ltrim('-').empty())
      return;
    if (Row.Takes == FlagValue::None)
      return Spellings.push_back({Name.str(), Class::FlagClass, &Row});
    const bool Joins = Name.size() == 2 && !Row.Apart;
    Spellings.push_back({Name.str() + "=", Class::JoinedClass, &Row});
    Spellings.push_back(
        {Name.str(),
         Joins ? Class::JoinedOrSeparateClass : Class::SeparateClass, &Row});
  }

  unsigned store(StringRef Text) {
    const size_t Start = Used;
    Used += Text.size() + 1;
    if (fits())
      copy(Text, Characters + Start);
    return Start;
  }

  void add(unsigned Prefix, StringRef Text, opt::Option::OptionClass Class) {
    Infos.push_back({.PrefixesOffset = Prefix,
                     .PrefixedNameOffset = store(Text),
                     .ID = static_cast<unsigned>(Infos.size() + 1),
                     .Kind = static_cast<unsigned char>(Class),
                     .Visibility = opt::DefaultVis});
  }

  std::vector<Spelling> Spellings;
  size_t Used = 1;
};

class OptionTable final : public opt::GenericOptTable {
public:
  explicit OptionTable(const OptionRows &Rows)
      : GenericOptTable(Rows.Strings, Rows.Prefixes, Rows.Infos) {}
};

} // namespace

/// Cuts at commas, but for those within double quotes or after a backslash.
static std::vector<std::string> splitItems(StringRef List) {
  std::vector<std::string> Items(1);
  bool Quoted = false;
  for (size_t At = 0; At < List.size(); ++At) {
    const StringRef Pair = List.substr(At, 2);
    if (Pair == "\\," || (Pair == "\\\"" && !Quoted)) {
      Items.back() += List[++At];
    } else if (List[At] == '\\') {
      Items.back() += Pair;
      ++At;
    } else if (List[At] == ',' && !Quoted) {
      Items.emplace_back();
    } else {
      Quoted ^= List[At] == '"';
      Items.back() += List[At];
    }
  }
  erase(Items, "");
  return Items;
}

std::vector<std::string> shellWords(StringRef Text) {
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(Text, Saver, Words);
  return {Words.begin(), Words.end()};
}

static std::vector<std::string> valuesOf(const Flag &Row, StringRef Value) {
  if (Row.Takes == FlagValue::Items)
    return splitItems(Value);
  if (Row.Takes != FlagValue::List)
    return {Value.str()};
  std::vector<std::string> Words;
  for (const std::string &Item : splitItems(Value))
    append_range(Words, shellWords(Item));
  return Words;
}

namespace {

class LineReader {
public:
  LineReader(const OptionRows &Rows, const Database &Db)
      : Rows(Rows), Table(Rows), Db(Db) {}

  /// \p Within is the option that names the file which \p Words come from.
  Error read(ArrayRef<std::string> Words, const NvccArgument *Within) {
    SmallVector<const char *> Pointers;
    for (const std::string &Word : Words)
      Pointers.push_back(Word.c_str());
    const opt::InputArgList List(Pointers.begin(), Pointers.end());
    for (unsigned Next = 0; Next < Words.size();) {
      const unsigned First = Next;
      const std::unique_ptr<opt::Arg> Parsed = Table.ParseOneArg(List, Next);
      if (!Parsed)
        return createStringError("nvcc's " + Words[First] + " needs a value");
      const NvccArgument Here{.FirstWord = Within ? Within->FirstWord : First,
                              .Words = Within ? Within->Words : Next - First};
      if (Error Wrong = take(*Parsed, Words[First], Next - First == 1, Here))
        return Wrong;
      if (Line.Arguments.size() > MaxNvccArguments)
        return createStringError("more than " + Twine(MaxNvccArguments) +
                                 " arguments");
    }
    return Error::success();
  }

  /// Called when all is read, since an option that forwards unknown ones may
  /// come last.
  Error checkForeign(ForeignOptions Foreign) const {
    if (Line.has("--forward-unknown-to-host-compiler") ||
        Line.has("--forward-unknown-to-host-linker") ||
        Line.has("--forward-unknown-opts"))
      return Error::success();
    for (const std::string &Word : Unknown)
      if (Foreign == ForeignOptions::Refuse || !isCompilerOption(Word))
        return createStringError("unknown option '" + Word + "'" + hint(Word));
    return Error::success();
  }

  NvccLine Line;

private:
  Error take(const opt::Arg &Parsed, const std::string &Word, bool IsOneWord,
             const NvccArgument &Here) {
    const unsigned Id = Parsed.getOption().getID();
    if (Id == OptionRows::InputId) {
      if (!Word.empty())
        add(Here, nullptr, Word);
      return Error::success();
    }
    const Flag *Row = Id == OptionRows::UnknownId ? nullptr : Rows.rowOf(Id);
    const StringRef Value = Parsed.getNumValues() ? Parsed.getValue() : "";
    if (Row && Row->Takes == FlagValue::Number &&
        (Value.empty() || !all_of(Value, isDigit))) {
      // -mavx2 is not -m with a value.
      if (!IsOneWord || Parsed.getSpelling().ends_with("="))
        return createStringError(Row->Nvcc + " takes a number, not '" + Value +
                                 "'");
      Row = nullptr;
    }
    if (!Row) {
      // Meson gives nvcc the LDFLAGS as they are.
      if (!Word.starts_with("-Wl,"))
        Unknown.push_back(Word);
      add(Here, Db.find<Flag>("--compiler-options"), Word);
      return Error::success();
    }
    if (!Row->Refusal.empty())
      return createStringError(Word + " is not supported: " + Row->Refusal);
    if (!Row->Choices.empty() && !is_contained(Row->Choices, Value))
      return createStringError(Row->Nvcc + " takes " +
                               join(Row->Choices, " or ") + ", not '" + Value +
                               "'");
    for (const std::string &One : valuesOf(*Row, Value))
      if (Row->Nvcc != "--options-file")
        add(Here, Row, One);
      else if (Error Wrong = readFile(One, Here))
        return Wrong;
    return Error::success();
  }

  void add(NvccArgument Here, const Flag *Row, StringRef Value) {
    Here.Option = Row;
    Here.Value = Value;
    Line.Arguments.push_back(std::move(Here));
  }

  Error readFile(StringRef Path, const NvccArgument &Within) {
    if (++FilesRead > MaxOptionsFiles)
      return pathError(Path, "more than " + Twine(MaxOptionsFiles) +
                                 " options files; does one name itself?");
    Expected<std::string> Text = readSource(Path);
    if (!Text)
      return pathError(Path, toString(Text.takeError()));
    StringRef Words = *Text;
    Words.consume_front("\xEF\xBB\xBF");
    return read(shellWords(Words), &Within);
  }

  bool isCompilerOption(StringRef Word) const {
    return startsAsListed(Db, ListId::CompilerOptions, Word) &&
           isClangOption(Word);
  }

  std::string hint(StringRef Word) const {
    if (isCompilerOption(Word))
      return "; pass the host compiler's options with -Xcompiler";
    std::string Nearest;
    const unsigned Distance = Table.findNearest(Word, Nearest);
    return Distance <= 2 ? "; did you mean '" + Nearest + "'?" : "";
  }

  const OptionRows &Rows;
  const OptionTable Table;
  const Database &Db;
  std::vector<std::string> Unknown;
  unsigned FilesRead = 0;
};

} // namespace

/// Keeps the last of each choice, and adds the implied ones that are not given.
static NvccLine settle(const NvccLine &Given, const Database &Db) {
  DenseMap<const Flag *, const NvccArgument *> Last;
  for (const NvccArgument &Each : Given.Arguments)
    Last[Each.Option] = &Each;
  NvccLine Settled;
  for (const NvccArgument &Each : Given.Arguments) {
    const Flag *Row = Each.Option;
    if (Row && !Row->Choices.empty() && Last.lookup(Row) != &Each)
      continue;
    for (const StringRef Setting : Row ? Row->Implies : ArrayRef<StringRef>()) {
      const auto [Name, Value] = Setting.split('=');
      const Flag *Implied = Db.find<Flag>(Name);
      if (Implied && Last.try_emplace(Implied).second)
        Settled.Arguments.push_back(
            {Implied, Value.str(), Each.FirstWord, Each.Words});
    }
    Settled.Arguments.push_back(Each);
  }
  return Settled;
}

Expected<NvccLine> parseNvccLine(ArrayRef<std::string> Words,
                                 const Database &Db, ForeignOptions Foreign) {
  const auto Rows = std::make_unique<OptionRows>(Db.rows<Flag>());
  if (!Rows->fits())
    return createStringError("the mappings name too many of nvcc's options");
  LineReader Reader(*Rows, Db);
  if (Error Wrong = Reader.read(Words, nullptr))
    return Wrong;
  if (Error Wrong = Reader.checkForeign(Foreign))
    return Wrong;
  return settle(Reader.Line, Db);
}

std::optional<StringRef> NvccLine::last(StringRef Name) const {
  for (const NvccArgument &Each : reverse(Arguments))
    if (Each.is(Name))
      return Each.Value;
  return std::nullopt;
}

std::vector<std::string> NvccLine::all(StringRef Name) const {
  std::vector<std::string> Values;
  for (const NvccArgument &Each : Arguments)
    if (Each.is(Name))
      Values.push_back(Each.Value);
  return Values;
}

std::vector<std::string> NvccLine::inputs() const {
  std::vector<std::string> Paths;
  for (const NvccArgument &Each : Arguments)
    if (!Each.Option)
      Paths.push_back(Each.Value);
  return Paths;
}

bool isClangOption(StringRef Word) {
  const std::string Text = Word.str();
  // The second word stands for a value, if the option takes one.
  const std::array<const char *, 2> Words = {Text.c_str(), "value"};
  const opt::InputArgList List(Words.begin(), Words.end());
  unsigned Next = 0;
  const std::unique_ptr<opt::Arg> Parsed =
      clang::getDriverOptTable().ParseOneArg(
          List, Next, opt::Visibility(clang::options::ClangOption));
  return Parsed && Parsed->getOption().getKind() != opt::Option::UnknownClass &&
         !Parsed->getOption().hasFlag(clang::options::Unsupported);
}

} // namespace hipify
