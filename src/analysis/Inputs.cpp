#include "analysis/Inputs.h"
#include "base/EmbeddedFile.h"
#include "check/PortedDisk.h"
#include "database/VendorNames.h"
#include "database/tables/Prototype.h"
#include "database/tables/Symbol.h"
#include "index/Outline.h"
#include "index/Unit.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace hipify {

/// The files of `prelude/`.
ArrayRef<EmbeddedFile> preludeFiles();

using VendorNames = SetVector<const Name *>;

static std::string annotation(size_t Index) {
  return formatv("__attribute__((annotate(\"{0}\"))) ", Index);
}

/// Copying is left to Clang. So is assigning a raw pair, which it would find as
/// good a reading of `pair = {a, b}` as the one that nvcc takes.
static bool isLeftImplicit(const Overload &Row, StringRef Class) {
  if (Row.Parameters.empty())
    return Row.Name.ends_with(("::" + Class).str());
  const StringRef Type = Row.Parameters.front().rtrim(" &");
  return Type == Class || (Row.Name.ends_with("=") && Type.ends_with("2_raw"));
}

static void writeMember(raw_ostream &Out, const Overload &Row) {
  const auto [Class, Member] = Row.Name.split("::");
  if (Row.Explicit)
    Out << "explicit ";
  if (Member != Class && !Row.Parameters.empty())
    Out << Row.Result << ' ';
  Out << Member << '(';
  ListSeparator Comma;
  for (const StringRef Type : Row.Parameters) {
    const bool IsClass = Type.starts_with("__") && !Type.ends_with("&");
    Out << Comma << Type << (IsClass ? " const &" : "");
  }
  Out << ") " << Row.Qualifiers << "; ";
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

/// CUDA's other types and functions among \p Used, which a 16-bit value may
/// come from. Its handles and enumerations are all one type here.
static void writeOthers(raw_ostream &Types, raw_ostream &Functions,
                        const VendorNames &Used, const Database &Db) {
  for (const Prototype &Row : Db.rows<Prototype>())
    if (!Row.Declarations.empty() && Row.Declarations[0].starts_with("struct "))
      Types << Row.Declarations[0] << ";\n";
  Functions << "using __other = long;\n";
  for (const Name *Entry : Used) {
    const auto *Row = Db.find<Prototype>(Entry->Cuda);
    if (Row && Entry->Kind == NameKind::Function)
      for (const StringRef Text : Row->Declarations)
        Functions << "template <int = 0> " << Text << ";\n";
    else if (!Row && Entry->Kind == NameKind::Type && Entry->Cuda != "dim3" &&
             !Entry->Cuda.contains(':') && !Db.find<Symbol>(Entry->Cuda))
      Functions << "using " << Entry->Cuda << " = __other;\n";
  }
}

/// As templates, the functions give way to those of the source's own.
static std::string declarationsFor(const VendorNames &Used,
                                   const ParseInputs &Inputs) {
  const Database &Db = Inputs.Db;
  std::string Head, Tail;
  raw_string_ostream Types(Head), Functions(Tail);
  // Sides are judged from the mappings: Clang would drop a wrong-side overload.
  Types << "#pragma clang force_cuda_host_device begin\n";
  writeOthers(Types, Functions, Used, Db);
  StringMap<std::string> Members;
  for (const auto [Index, Row] : enumerate(Db.rows<Overload>())) {
    const bool IsNeeded =
        !Row.Cuda.empty() && Inputs.Libraries.contains(Row.Library);
    if (const auto [Class, Member] = Row.Name.split("::"); !Member.empty()) {
      raw_string_ostream Body(Members[Class]);
      if (IsNeeded && !isLeftImplicit(Row, Class))
        writeMember(Body << annotation(Index), Row);
    } else if (IsNeeded && (Row.Name.starts_with("operator") ||
                            Used.contains(Db.find<Name>(Row.Name)))) {
      Functions << "template <int = 0> " << annotation(Index) << Row.Result
                << ' ' << Row.Signature.drop_back()
                << (hasDefaultArgument(Row, Db) ? " = {}" : "") << ");\n";
    }
  }
  for (const auto &[Class, Body] : Members)
    Types << "#define MEMBERS_" << Class << ' ' << Body << '\n';
  return Head + preludeFiles().front().Text.str() + Tail +
         "#pragma clang force_cuda_host_device end\n";
}

/// The index finds headers that no flag leads to; Clang must be told where. Any
/// other header but a standard one is empty, whatever this machine has.
static void provideIncludes(StringRef Path, const Unit &Source,
                            vfs::InMemoryFileSystem &Memory,
                            std::vector<std::string> &Folders) {
  for (const Outline::Line &Line : Source.index().outline(Path)->Lines) {
    const std::optional<std::string> Found =
        Line.Path.empty() ? std::nullopt
                          : Source.index().resolve(Path, Line.Path, Line.Angled,
                                                   Source.flags());
    if (!Found && !Line.Path.empty() &&
        !isStandardHeader(Source.db(), Line.Path))
      Memory.addFile(EmptyHeadersFolder + "/" + Line.Path, 0,
                     MemoryBuffer::getMemBuffer(""));
    if (StringRef Folder = Found ? StringRef(*Found) : "";
        Found && Folder.consume_back(Line.Path) &&
        (Line.Angled || Folder != Path.take_front(Path.rfind('/') + 1)) &&
        !is_contained(Folders, Folder))
      Folders.emplace_back(Folder);
  }
}

ParseInputs inputsOf(const Unit &Source) {
  const Database &Db = Source.db();
  const auto Memory = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  const auto Disk = makeIntrusiveRefCnt<vfs::OverlayFileSystem>(
      makeIntrusiveRefCnt<PortedDisk>(ArrayRef<VisiblePort>()));
  Disk->pushOverlay(Memory);
  ParseInputs Inputs{
      Db, Source.target(), Source.path().str(), Source.flags(), {}, Disk};
  if (Source.target().IgnoresAmdBranches)
    erase_if(Inputs.Flags.Defines, [&](StringRef Definition) {
      return selectsAmdBranch(Db, Definition.split('=').first);
    });
  append_range(Inputs.Flags.IncludeDirs, Inputs.Flags.SystemDirs);
  for (const Library &Row : Db.rows<Library>())
    if (Row.NarrowFloat && Source.usesLibrary(Row.Id))
      Inputs.Libraries.insert(Row.Id);

  VendorNames Used;
  for (const Occurrence &Use : Source.pastedNames())
    Used.insert(Use.Entry);
  for (const std::string &Path : concat<const std::string>(
           Source.dependencies(), ArrayRef(Inputs.MainPath))) {
    const Outline *Shape = Source.index().outline(Path);
    if (!Shape)
      continue;
    Memory->addFile(
        Path, 0,
        MemoryBuffer::getMemBuffer(Source.index().files().read(Path).Text));
    provideIncludes(Path, Source, *Memory, Inputs.Flags.IncludeDirs);
    Used.insert_range(Shape->Used);
    // The source's own overloads of a name leave the vendor's in force.
    for (const Outline::OwnName &Own : Shape->OwnNames)
      if (const Name *Entry = Db.find<Name>(Own.Spelling);
          Entry && Own.Kind == NameKind::Function)
        Used.insert(Entry);
  }
  Memory->addFile(
      DeclarationsPath, 0,
      MemoryBuffer::getMemBufferCopy(declarationsFor(Used, Inputs)));
  return Inputs;
}

std::vector<std::string> predefinedMacros(const ParseInputs &Inputs,
                                          Pass Which) {
  std::vector<std::string> Definitions = {"__linux__"};
  for (const Guard &Row : Inputs.Db.rows<Guard>()) {
    // Only the compiler of a kernel string defines NVRTC's macros.
    if (Row.DefinedOn == Platform::Nvidia || Row.Macro.ends_with("_RTC__") ||
        (Inputs.For.IgnoresAmdBranches &&
         selectsAmdBranch(Inputs.Db, Row.Macro)) ||
        (Row.DevicePassOnly && Which != HipDevice))
      continue;
    Definitions.push_back(
        formatv("{0}={1}", Row.Macro, guardValue(Row, Inputs.For).value_or(1)));
  }
  append_range(Definitions, Inputs.Flags.Defines);
  return Definitions;
}

} // namespace hipify
