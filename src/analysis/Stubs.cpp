#include "analysis/Stubs.h"
#include "base/EmbeddedFile.h"
#include "database/VendorNames.h"
#include "database/tables/Prototype.h"
#include "lex/EarlierPort.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include <set>

using namespace llvm;

namespace hipify {

/// The files of `stubs/`, in the order of their names.
ArrayRef<EmbeddedFile> stubFiles();

static bool isWordByte(char Byte) { return isAlnum(Byte) || Byte == '_'; }

/// Whether \p Row converts to an integer. The stubs leave those to the
/// conversion to float: Clang weighs every conversion function against every
/// built-in operator, which takes milliseconds for each `a + b`.
static bool goesThroughFloat(const Overload &Row) {
  const StringRef Type = Row.Name.split("::operator ").second;
  return !Type.empty() && Type != "float" && !Type.ends_with("_raw");
}

/// Copying is left to Clang. So is assigning a raw pair, which it would find as
/// good a reading of `pair = {a, b}` as the one that nvcc takes.
static bool isLeftImplicit(const Overload &Row, StringRef Class) {
  if (Row.Parameters.empty())
    return Row.Name.ends_with(("::" + Class).str());
  const StringRef Type = Row.Parameters.front().rtrim(" &");
  return Type == Class || (Row.Name.ends_with("=") && Type.ends_with("2_raw"));
}

static void writeIndex(raw_ostream &Out, size_t Index) {
  Out << "__attribute__((annotate(\"" << Index << "\"))) ";
}

static void writeMember(raw_ostream &Out, const Overload &Row, size_t Index) {
  const auto [Class, Member] = Row.Name.split("::");
  writeIndex(Out, Index);
  if (Row.Explicit)
    Out << "explicit ";
  if (Member == Class)
    Out << "constexpr ";
  else if (!Row.Parameters.empty())
    Out << Row.Result << ' ';
  Out << Member << '(';
  ListSeparator Comma;
  for (const StringRef Type : Row.Parameters) {
    const bool IsClass = Type.starts_with("__") && !Type.ends_with("&");
    Out << Comma << Type << (IsClass ? " const &" : "");
  }
  Out << ") " << Row.Qualifiers << "; ";
}

/// Whether a line such as `STUB_MATH(exp)` declares one of \p Words.
static bool declaresAny(StringRef Line, const StringSet<> &Words) {
  const std::string Stem = Line.split('(').second.take_while(isWordByte).str();
  return any_of(std::array{"", "f", "_t", "_v"}, [&](const char *Ending) {
    return Words.contains(Stem + Ending);
  });
}

/// Leaves out the `STUB_` lines, and the paragraphs that begin with `// For:`
/// and a list of names, that \p Words have no use for.
static void writeNeeded(raw_ostream &Out, StringRef Text,
                        const StringSet<> &Words) {
  bool IsNeeded = true;
  for (StringRef Line : split(Text, '\n')) {
    if (Line.consume_front("// For: "))
      IsNeeded = any_of(split(Line, ' '),
                        [&](StringRef Word) { return Words.contains(Word); });
    else if (Line.empty())
      IsNeeded = true;
    else if (IsNeeded &&
             (!Line.starts_with("STUB_") || declaresAny(Line, Words)))
      Out << Line << '\n';
  }
}

static void addWords(StringRef Text, StringSet<> &Words) {
  while (!(Text = Text.drop_until(isWordByte)).empty()) {
    const StringRef Word = Text.take_while(isWordByte);
    Text = Text.drop_front(Word.size());
    if (!isDigit(Word.front()))
      Words.insert(Word);
  }
}

/// The rows that \p Words name, in a fixed order.
static std::set<const Prototype *> prototypesOf(const StringSet<> &Words,
                                                const Database &Db) {
  std::set<const Prototype *> Rows;
  for (const StringRef Word : Words.keys())
    if (const auto *Row = Db.find<Prototype>(Word))
      Rows.insert(Row);
  return Rows;
}

/// Whether the last parameter of \p Row may be left out, as a shuffle's width
/// may for every type.
static bool hasDefaultArgument(const Overload &Row, const Database &Db) {
  const auto *Others = Db.find<Prototype>(Row.Name);
  return Others && any_of(Others->Declarations, [&](StringRef Text) {
           return Text.ends_with("= {})") &&
                  Text.count(',') + 1 == Row.Parameters.size();
         });
}

static bool isStruct(const Prototype &Row) {
  return !Row.Declarations.empty() &&
         Row.Declarations.front().starts_with("struct ");
}

static void writeFunction(raw_ostream &Out, const Prototype &Row) {
  // As templates, they give way to a function of the source's own.
  for (const StringRef Text : Row.Declarations)
    Out << "template <int = 0> " << Text << ";\n";
  const auto IsOf = [&](StringRef Type) {
    return [=](StringRef Text) {
      return Text.starts_with(Type) && Text.contains(("(" + Type).str());
    };
  };
  // The standard library has its own minimum and maximum.
  if (none_of(Row.Declarations, IsOf("float")) ||
      none_of(Row.Declarations, IsOf("double")) || Row.Name == "min" ||
      Row.Name == "max" || Row.Name.starts_with("_"))
    return;
  if (all_of(Row.Declarations, [](StringRef Text) {
        return Text.starts_with("float") || Text.starts_with("double");
      }))
    Out << "template <class... T> __stubs::promoted<T...> " << Row.Name
        << "(T...);\n";
  Out << "namespace std { using ::" << Row.Name << "; }\n";
}

/// Gives the structs that an earlier port has renamed their CUDA meaning.
static void writeRenamedStructs(raw_ostream &Out, const StringSet<> &Words,
                                const Database &Db) {
  if (!Words.contains(HelperNamespace))
    return;
  for (const Prototype &Row : Db.rows<Prototype>()) {
    const Name *Entry = isStruct(Row) ? Db.find<Name>(Row.Name) : nullptr;
    const auto [Namespace, Ours] = (Entry ? Entry->Hip : "").split("::");
    if (Namespace == HelperNamespace && Words.contains(Ours))
      Out << "namespace " << Namespace << " { using " << Ours
          << " = ::" << Row.Name << "; }\n";
  }
}

static std::string stubSource(const ParseInputs &Inputs,
                              const StringSet<> &Words) {
  StringMap<std::string> Members;
  std::string Functions;
  raw_string_ostream Out(Functions);
  for (const auto [Index, Row] : enumerate(Inputs.Db.rows<Overload>())) {
    const bool IsNeeded =
        !Row.Cuda.empty() && Inputs.Libraries.contains(Row.Library);
    if (const auto [Class, Member] = Row.Name.split("::"); !Member.empty()) {
      raw_string_ostream Body(Members[Class]);
      if (IsNeeded && !isLeftImplicit(Row, Class) && !goesThroughFloat(Row))
        writeMember(Body, Row, Index);
    } else if (IsNeeded && Words.contains(Row.Name.take_while(isWordByte))) {
      // As a template, it gives way to a function of the source's own.
      Out << "template <int = 0> ";
      writeIndex(Out, Index);
      Out << Row.Result << ' ' << Row.Signature.drop_back()
          << (hasDefaultArgument(Row, Inputs.Db) ? " = {}" : "") << ");\n";
    }
  }

  for (const Prototype *Row : prototypesOf(Words, Inputs.Db))
    if (!isStruct(*Row))
      writeFunction(Out, *Row);

  std::string Rest;
  raw_string_ostream Fixed(Rest);
  for (const auto &[Class, Body] : Members)
    Fixed << "#define MEMBERS_" << Class << ' ' << Body << '\n';
  for (const EmbeddedFile &Part : stubFiles())
    writeNeeded(Fixed, Part.Text, Words);
  writeRenamedStructs(Fixed, Words, Inputs.Db);
  Fixed << Functions;
  StringSet<> Mentioned = Words;
  addWords(Rest, Mentioned);

  std::string Source;
  raw_string_ostream Stubs(Source);
  // Sides are judged from the database: Clang would drop a wrong-side overload.
  Stubs << "#pragma clang force_cuda_host_device begin\n";
  for (const Prototype *Row : prototypesOf(Mentioned, Inputs.Db))
    if (isStruct(*Row))
      Stubs << Row->Declarations.front() << ";\n";
  Stubs << Rest << "#pragma clang force_cuda_host_device end\n";
  return Source;
}

/// Clang drops a whole launch for an unknown name in its configuration, and
/// with it the kernel's instance. This blanks each one, and keeps all offsets.
static void simplifyLaunches(MutableArrayRef<char> Bytes) {
  const StringRef Text(Bytes.data(), Bytes.size());
  for (size_t Open = 0; (Open = Text.find("<<<", Open)) != StringRef::npos;) {
    Open += 3;
    const StringRef Statement =
        Text.drop_front(Open).take_until([](char Byte) { return Byte == ';'; });
    const StringRef Configuration = Statement.split(">>>").first;
    if (Configuration == Statement ||
        any_of(std::array{"\"", "#", "/*", "*/", "//"},
               [&](StringRef Mark) { return Configuration.contains(Mark); }))
      continue;
    StringRef Plain = "1,1";
    for (char &Byte : Bytes.slice(Open, Configuration.size()))
      if (!StringRef("\\\r\n").contains(Byte))
        Byte = Plain.empty() ? ' '
                             : std::exchange(Plain, Plain.drop_front()).front();
  }
}

/// The stubs stand for the support code that a port has pasted in.
static void blankPastedSupport(MutableArrayRef<char> Bytes) {
  const StringRef Text(Bytes.data(), Bytes.size());
  for (size_t At = 0;
       (At = Text.find(PastedSupportMarker, At)) != StringRef::npos; ++At)
    for (char &Byte : Bytes.slice(At, pastedSupportLength(Text.substr(At))))
      Byte = isSpace(Byte) ? Byte : ' ';
}

/// The stubs have HIP's narrow floats as aliases, which `struct` may not name.
static void blankClassKeys(MutableArrayRef<char> Bytes, const Database &Db) {
  constexpr StringLiteral Key = "struct ";
  const StringRef Text(Bytes.data(), Bytes.size());
  for (size_t At = 0; (At = Text.find(Key, At)) != StringRef::npos; ++At) {
    const Name *Entry =
        Db.findHipName(Text.substr(At + Key.size()).take_while(isWordByte));
    const StringRef Rest =
        Text.substr(At + Key.size()).drop_while(isWordByte).ltrim();
    if (Entry && Entry->Cuda != Entry->Hip && !Rest.starts_with('{') &&
        isNarrowFloat(Db, Entry->Library))
      fill(Bytes.slice(At, Key.size()), ' ');
  }
}

IntrusiveRefCntPtr<vfs::FileSystem> visibleFiles(const ParseInputs &Inputs) {
  auto Files = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  StringSet<> Words = Inputs.VendorNames;
  Words.insert("operator");
  for (const auto &[Path, File] : Inputs.Texts) {
    const StringRef Text = File->Text;
    addWords(Text, Words);
    auto Copy = WritableMemoryBuffer::getNewUninitMemBuffer(Text.size());
    copy(Text, Copy->getBufferStart());
    blankPastedSupport(Copy->getBuffer());
    blankClassKeys(Copy->getBuffer(), Inputs.Db);
    simplifyLaunches(Copy->getBuffer());
    Files->addFile(Path, 0, std::move(Copy));
  }

  Files->addFile(StubsPath, 0,
                 MemoryBuffer::getMemBufferCopy(stubSource(Inputs, Words)));
  // These are there for `__has_include`.
  for (const Header &Row : Inputs.Db.rows<Header>())
    if (isNarrowFloat(Inputs.Db, Row.Library))
      for (const StringRef Path : {Row.Cuda, Row.Hip})
        if (!Path.empty())
          Files->addFile(StubIncludeDir + "/" + Path, 0,
                         MemoryBuffer::getMemBuffer(""));
  return Files;
}

std::vector<std::string> predefinedMacros(const Database &Db, const Target &For,
                                          Pass Which) {
  std::vector<std::string> Definitions = {"__linux__"};
  for (const Guard &Row : Db.rows<Guard>()) {
    // Only the compiler of a kernel string defines NVRTC's macros.
    if (Row.DefinedOn == Platform::Nvidia || Row.Macro.ends_with("_RTC__") ||
        (For.IgnoresAmdBranches && selectsAmdBranch(Db, Row.Macro)) ||
        (Row.DevicePassOnly && Which != HipDevice))
      continue;
    Definitions.push_back(
        (Row.Macro + "=" + Twine(guardValue(Row, For).value_or(1))).str());
  }
  return Definitions;
}

} // namespace hipify
