#include "buildfiles/PortFlags.h"
#include "database/VendorNames.h"
#include "flags/TranslateFlags.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static StringRef unquoted(StringRef Word) {
  for (const StringRef Quote : {"\\\"", "\"", "'"})
    if (Word.size() >= 2 * Quote.size() && Word.starts_with(Quote) &&
        Word.ends_with(Quote))
      return Word.drop_front(Quote.size()).drop_back(Quote.size());
  return Word;
}

bool isNvccOnly(StringRef Word, const Database &Db) {
  return startsAsListed(Db, ListId::NvccOnlyOptions, unquoted(Word));
}

bool portLibraryFlag(BuildEditor &Editor, StringRef Word) {
  const BuildName *Row =
      Word.starts_with("-l")
          ? findBuildName(Editor.db(), Word.drop_front(2), BuildRole::Library)
          : nullptr;
  if (!Row)
    return false;
  Editor.report(Word, *Row);
  if (Row->Fidelity == Grade::Manual)
    return true;
  const auto *Linked = Editor.db().find<Flag>(("--library=" + Row->Cuda).str());
  if (Linked && !Linked->Hip.empty())
    Editor.replace(Word, Linked->Hip.front());
  else
    Editor.remove(Word);
  return true;
}

/// The option that \p Word spells, alone or before a `=`.
static const Flag *optionOf(StringRef Word, const Database &Db) {
  const StringRef Spelling = Word.split('=').first;
  for (const Flag &Row : Db.rows<Flag>())
    if (Row.Nvcc == Spelling || is_contained(Row.Aliases, Spelling))
      return &Row;
  return nullptr;
}

namespace {

/// An option with its value.
struct Group {
  SmallVector<StringRef, 2> Parts;
  /// As nvcc would get them, but with a number in the place of each reference.
  std::vector<std::string> Given;
  TranslatedFlags Translated;
};

class FlagPorter {
public:
  FlagPorter(BuildEditor &Editor, const FlagContext &Context)
      : Editor(Editor), Db(Editor.db()), Context(Context) {}
  void run(ArrayRef<Span> List);

private:
  std::string hideReferences(StringRef Part);
  std::string showReferences(std::string Word) const;
  bool isTranslatable(const Group &Option, const Flag *Row);
  void checkImplied(const Group &Option, const NvccArgument &Argument,
                    const NvccLine &Line);
  bool mayChangeKernels(StringRef Word) const;
  void resolveStandard(Group &Option) const;
  void keepOnHost(Group &Option);
  std::string spell(const Group &Option) const;
  void write(const Group &Option);

  /// A number is a valid value for more options than any other word.
  static constexpr unsigned FirstMark = 731200000;

  BuildEditor &Editor;
  const Database &Db;
  const FlagContext &Context;
  std::vector<std::string> Hidden;
};

} // namespace

std::string FlagPorter::hideReferences(StringRef Part) {
  const std::string Ported = Editor.ported(Part);
  std::string Result;
  for (StringRef Rest = Ported; !Rest.empty();) {
    const size_t Length = referenceLength(Rest);
    if (Length == 0) {
      Result += Rest.front();
    } else {
      Result += utostr(FirstMark + Hidden.size());
      Hidden.push_back(Rest.take_front(Length).str());
    }
    Rest = Rest.drop_front(std::max<size_t>(Length, 1));
  }
  return Result;
}

std::string FlagPorter::showReferences(std::string Word) const {
  const size_t Digits = utostr(FirstMark).size();
  for (size_t At = 0; At + Digits <= Word.size(); ++At)
    if (unsigned Mark = 0;
        to_integer(StringRef(Word).substr(At, Digits), Mark, 10) &&
        Mark - FirstMark < Hidden.size()) {
      Word.replace(At, Digits, Hidden[Mark - FirstMark]);
      At += Hidden[Mark - FirstMark].size() - 1;
    }
  return Word;
}

/// Reports \p Option if it needs a person.
bool FlagPorter::isTranslatable(const Group &Option, const Flag *Row) {
  const StringRef First = Option.Parts.front();
  const auto Refuse = [&](const Twine &Why) {
    Editor.report(First, Grade::Manual, First.split('=').first, Why);
    return false;
  };
  if (Row && isListed(Db, ListId::OptionsThatShapeABuild, Row->Nvcc))
    return Refuse("Clang has no option that does just what " + First +
                  " does; port this step by hand");
  Expected<NvccLine> Line =
      parseNvccLine(Option.Given, Db, ForeignOptions::ForwardKnown);
  // What follows takes every argument for an option.
  if (Line && !Line->inputs().empty())
    return Refuse("nvcc would take this for a file, not for an option; write "
                  "Clang's option here");
  // nvcc gives such a list to a second shell, and Clang does not.
  if (Line)
    return !Row || Row->Takes != FlagValue::List || Row->Hip.empty() ||
           none_of(Line->Arguments,
                   [](const NvccArgument &Each) {
                     return Each.Value.find_first_of(" \t$()'\"\\;&|") !=
                            std::string::npos;
                   }) ||
           Refuse("this list is quoted for two shells; write Clang's options "
                  "here, quoted for one");
  const std::string Why = showReferences(toString(Line.takeError()));
  // -m$(BITS), and the options that functions put before a variable's words.
  if (First.starts_with("-m$") ||
      (Option.Parts.size() == 1 && Row && Row->Takes != FlagValue::None &&
       isClangOption(First) && !First.contains('=')))
    return false;
  return Refuse(Why + "; write Clang's option here");
}

/// A setting that overrides another option's can do so only in the same list.
void FlagPorter::checkImplied(const Group &Option, const NvccArgument &Argument,
                              const NvccLine &Line) {
  if (Argument.Option->Choices.empty())
    return;
  for (const Flag &Row : Db.rows<Flag>())
    for (const StringRef Setting : Row.Implies)
      if (const auto [Name, Value] = Setting.split('=');
          Argument.is(Name) && Argument.Value != Value && !Line.has(Row.Nvcc) &&
          !Context.Project
               .holding([&](StringRef Word) {
                 return Word == Row.Nvcc || is_contained(Row.Aliases, Word);
               })
               .empty())
        Editor.report(Option.Parts.front(), Grade::Manual, Name,
                      Name + " overrides " + Row.Nvcc +
                          " in another list; put the two side by side in the "
                          "source, and port again");
}

bool FlagPorter::mayChangeKernels(StringRef Word) const {
  return any_of(Context.Project.wordsBehind(Word), [&](StringRef Held) {
    return any_of(split(unquoted(Held), ','), [&](StringRef Item) {
      return startsAsListed(Db, ListId::HostOnlyOptions, Item) &&
             Item != "-O2" && Item != "-O3";
    });
  });
}

/// Spells out a standard that is given by a variable, if that is too old.
void FlagPorter::resolveStandard(Group &Option) const {
  for (const StringRef Held : Context.Project.wordsBehind(Option.Parts.back()))
    if (const std::string Spelled =
            ("--std=c++" + unquoted(Held).ltrim("c+")).str();
        Db.find<Flag>(Spelled))
      Option.Given = {Spelled};
}

/// Deals with the variables that \p Option gives to the host's compiler.
void FlagPorter::keepOnHost(Group &Option) {
  for (std::string &Word : Option.Translated.Words) {
    if (Word.starts_with("-") || Word == showReferences(Word))
      continue;
    Word = showReferences(Word);
    if (!mayChangeKernels(Word))
      continue;
    if (Context.Style == FlagStyle::Make)
      Word.insert(0, "$(addprefix -Xarch_host ,").push_back(')');
    else
      Editor.report(Option.Parts.front(), Grade::Manual, "-Xcompiler",
                    Word + " holds options that must not reach kernels; put "
                           "-Xarch_host before each");
  }
}

std::string FlagPorter::spell(const Group &Option) const {
  const bool Quoted =
      Context.Style != FlagStyle::Make &&
      Context.IsQuoted(spanIn(Editor.text(), Option.Parts.front()));
  const StringRef Space =
      Context.Style == FlagStyle::Make || Quoted ? " " : "\\ ";
  const bool IsList = Context.Style == FlagStyle::CMakeList;
  std::vector<std::string> Items;
  for (ArrayRef<std::string> Rest = Option.Translated.Words; !Rest.empty();) {
    std::string Item = Rest.consume_front();
    if (IsList && !Rest.empty() &&
        (Item.starts_with("-X") || Item == "-isystem" || Item == "-include"))
      Item = (Twine("SHELL:") + Item + Space + Rest.consume_front()).str();
    Items.push_back(showReferences(std::move(Item)));
  }
  if (!IsList)
    return join(Items, Space);
  return join(Items, Quoted ? ";" : " ");
}

void FlagPorter::write(const Group &Option) {
  if (join(Option.Translated.Words, "") == join(Option.Given, ""))
    return;
  if (Context.Style == FlagStyle::CMakeBoth &&
      Option.Translated.Words.size() > 1)
    return Editor.report(
        Option.Parts.front(), Grade::Manual, Option.Parts.front(),
        "this variable serves as a list and as a string, so no "
        "one spelling suits Clang's options for it: " +
            showReferences(join(Option.Translated.Words, " ")));
  for (const StringRef Note : Option.Translated.Notes)
    Editor.report(Option.Parts.front(), Grade::Emulated, Note.split(':').first,
                  Note);
  ArrayRef<StringRef> Dropped = Option.Parts;
  if (!Option.Translated.Words.empty())
    Editor.replace(Dropped.consume_front(), spell(Option));
  for (const StringRef Part : Dropped)
    Editor.remove(Part);
}

void FlagPorter::run(ArrayRef<Span> List) {
  std::vector<Group> Groups;
  std::vector<std::string> Given;
  std::vector<size_t> GroupOfWord;
  while (!List.empty()) {
    const StringRef First = Editor.text(List.consume_front());
    const StringRef Bare = unquoted(First);
    if (!Bare.starts_with("-") || Bare.ltrim('-').empty() ||
        portLibraryFlag(Editor, First))
      continue;
    const Flag *Row = optionOf(Bare, Db);
    Group Option{{First}, {unquoted(hideReferences(First)).str()}, {}};
    if (Row && Row->Takes != FlagValue::None && !Bare.contains('=') &&
        !List.empty()) {
      Option.Parts.push_back(Editor.text(List.consume_front()));
      Option.Given.push_back(hideReferences(Option.Parts.back()));
    }
    // The shell takes the quotes off a list of the host's options.
    if (std::string &Last = Option.Given.back();
        Row && Row->Takes == FlagValue::List) {
      const size_t Start = Option.Given.size() == 1 ? Last.find('=') + 1 : 0;
      Last = Last.substr(0, Start) +
             unquoted(unquoted(StringRef(Last).substr(Start))).str();
    }
    if (Row && Row->Nvcc == "--std")
      resolveStandard(Option);
    if (!isTranslatable(Option, Row))
      continue;
    append_range(Given, Option.Given);
    GroupOfWord.resize(Given.size(), Groups.size());
    Groups.push_back(std::move(Option));
  }
  if (Groups.empty())
    return;
  // Together, since one option may override or imply another.
  Expected<NvccLine> Line =
      parseNvccLine(Given, Db, ForeignOptions::ForwardKnown);
  if (!Line)
    return Editor.report(Groups.front().Parts.front(), Grade::Manual, "nvcc",
                         toString(Line.takeError()));
  for (const NvccArgument &Argument : Line->Arguments) {
    Group &Option = Groups[GroupOfWord[Argument.FirstWord]];
    if (isListed(Db, ListId::ArchitectureOptions, Argument.Option->Nvcc)) {
      Editor.dropArchitectures(Option.Parts.back(), Context.Project);
      continue;
    }
    checkImplied(Option, Argument, *Line);
    translateArgument(Argument, *Line, Db, Option.Translated);
    if (Argument.is("--compiler-options"))
      keepOnHost(Option);
  }
  // Two of nvcc's options may be one of Clang's, as -g and -G are.
  for (size_t At = Groups.size() - 1; At > 0; --At)
    if (Groups[At].Translated.Words == Groups[At - 1].Translated.Words &&
        Groups[At].Given != Groups[At - 1].Given)
      Groups[At].Translated.Words.clear();
  for (const Group &Option : Groups)
    write(Option);
}

void portNvccFlags(BuildEditor &Editor, ArrayRef<Span> List,
                   const FlagContext &Context) {
  FlagPorter(Editor, Context).run(List);
}

} // namespace hipify
