// Clang would link device code and host code in one step. nvcc's users link
// them in two, and leave the second to the host compiler.

#include "driver/jobs/DeviceLink.h"
#include "base/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using namespace llvm;

namespace hipify {

/// How an object that Clang compiled with -fgpu-rdc refers to the linked code,
/// and to the word in which the runtime keeps its handle for that.
static constexpr StringLiteral CodePrefix = "__hip_fatbin",
                               HandlePrefix = "__hip_gpubin_handle";

namespace {

/// The objects, within archives too, that wait for a device link.
class UnlinkedCode {
public:
  explicit UnlinkedCode(ArrayRef<std::string> Inputs) {
    for (const std::string &Path : Inputs)
      if (auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                            /*RequiresNullTerminator=*/false))
        visit(*Files.emplace_back(std::move(*File)));
    // An input may be named twice.
    std::set<std::string> Seen = Defined;
    erase_if(Objects, [&](const Object &Each) {
      return !Seen.insert(Each.Symbols.back()).second;
    });
  }

  struct Object {
    StringRef Bytes;
    std::vector<std::string> Symbols;
  };
  std::vector<Object> Objects;

private:
  /// What cannot be read is left for the linker to complain of.
  void visit(MemoryBufferRef File) {
    const file_magic Magic = identify_magic(File.getBuffer());
    if (Magic == file_magic::elf_relocatable) {
      if (auto Parsed =
              expectedToOptional(object::ObjectFile::createELFObjectFile(File)))
        visitObject(**Parsed);
      return;
    }
    auto Parsed = Magic == file_magic::archive
                      ? expectedToOptional(object::Archive::create(File))
                      : std::nullopt;
    if (!Parsed)
      return;
    // A thin archive owns the bytes of its members.
    const object::Archive &Library = *Archives.emplace_back(std::move(*Parsed));
    Error Fault = Error::success();
    for (const object::Archive::Child &Member : Library.children(Fault))
      if (const auto Bytes = expectedToOptional(Member.getMemoryBufferRef());
          Bytes && identify_magic(Bytes->getBuffer()) != file_magic::archive)
        visit(*Bytes);
    consumeError(std::move(Fault));
  }

  void visitObject(const object::ObjectFile &File) {
    Object Found{File.getData()};
    for (const object::SymbolRef &Symbol : File.symbols()) {
      const StringRef Name = expectedToOptional(Symbol.getName()).value_or("");
      if (!Name.starts_with(CodePrefix) && !Name.starts_with(HandlePrefix))
        continue;
      const uint32_t Flags = expectedToOptional(Symbol.getFlags()).value_or(0);
      if (Flags & object::SymbolRef::SF_Undefined)
        Found.Symbols.push_back(Name.str());
      else if (Flags & object::SymbolRef::SF_Global)
        Defined.insert(Name.str());
    }
    // One with device functions alone refers to nothing, and is known by its
    // bytes.
    const bool HasBitcode =
        any_of(File.sections(), [](const object::SectionRef &Section) {
          return expectedToOptional(Section.getName())
              .value_or("")
              .starts_with("__CLANG_OFFLOAD_BUNDLE__hip");
        });
    if (!HasBitcode)
      return;
    Found.Symbols.push_back(
        (CodePrefix + "_of_" + utohexstr(digestOfText(Found.Bytes))).str());
    Objects.push_back(std::move(Found));
  }

  std::vector<std::unique_ptr<MemoryBuffer>> Files;
  std::vector<std::unique_ptr<object::Archive>> Archives;
  std::set<std::string> Defined;
};

} // namespace

bool needsDeviceLink(ArrayRef<std::string> Inputs) {
  return !UnlinkedCode(Inputs).Objects.empty();
}

static std::string labels(const UnlinkedCode &Code, StringRef Prefix) {
  std::set<StringRef> Names;
  for (const UnlinkedCode::Object &Each : Code.Objects)
    for (const StringRef Name : Each.Symbols)
      if (Name.starts_with(Prefix))
        Names.insert(Name);
  std::string Text;
  for (const StringRef Name : Names)
    Text +=
        formatv(".globl {0}\n.protected {0}\n.type {0},@object\n{0}:\n", Name);
  return Text;
}

Error linkDeviceCode(const BuildJob &Link, StringRef Scratch, bool Verbose) {
  const UnlinkedCode Code(Link.Inputs);
  std::string Assembly = ".section .note.GNU-stack,\"\",@progbits\n";
  if (!Code.Objects.empty()) {
    std::vector<std::string> Command = Link.Command;
    for (const auto &[Number, Each] : enumerate(Code.Objects)) {
      Command.push_back(joinPath(Scratch, "device" + utostr(Number) + ".o"));
      if (Error Failure = updateFile(Command.back(), Each.Bytes))
        return Failure;
    }
    Command.insert(Command.end(), {"-o", joinPath(Scratch, "device.hipfb")});
    if (Error Failure = runCommand(Command, Verbose))
      return Failure;
    Assembly += ".bss\n.p2align 3\n" + labels(Code, HandlePrefix) +
                ".zero 8\n.section .hip_fatbin,\"a\",@progbits\n.p2align 12\n" +
                labels(Code, CodePrefix) + ".incbin \"device.hipfb\"\n";
  }
  const std::string Source = joinPath(Scratch, "device.s");
  if (Error Failure = updateFile(Source, Assembly))
    return Failure;
  return runCommand({Link.Command.front(), "-c", Source, "-I" + Scratch.str(),
                     "-o", Link.Output},
                    Verbose);
}

} // namespace hipify
