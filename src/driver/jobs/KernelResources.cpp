#include "driver/jobs/KernelResources.h"
#include "base/Files.h"
#include "report/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/MsgPackDocument.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Object/ELF.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace hipify {

/// The MessagePack document in the notes of \p Bytes; or empty.
static StringRef metadataOf(StringRef Bytes) {
  const auto File = expectedToOptional(object::ELF64LEFile::create(Bytes));
  if (!File || !File->getHeader().checkMagic())
    return "";
  StringRef Found;
  for (const auto &Section : expectedToOptional(File->sections())
                                 .value_or(object::ELF64LE::ShdrRange())) {
    if (Section.sh_type != ELF::SHT_NOTE)
      continue;
    Error Fault = Error::success();
    for (const auto &Note : File->notes(Section, Fault))
      if (Note.getType() == ELF::NT_AMDGPU_METADATA)
        Found = Note.getDescAsStringRef(Section.sh_addralign);
    consumeError(std::move(Fault));
  }
  return Found;
}

std::vector<KernelResources> kernelResources(StringRef Path) {
  const auto File = MemoryBuffer::getFile(Path);
  msgpack::Document Notes;
  if (!File ||
      !Notes.readFromBlob(metadataOf((*File)->getBuffer()), /*Multi=*/false) ||
      !Notes.getRoot().isMap())
    return {};
  const auto Text = [](msgpack::DocNode &Node) {
    return !Node.isEmpty() && Node.isString() ? Node.getString() : "";
  };
  msgpack::MapDocNode &Root = Notes.getRoot().getMap();
  const StringRef Target = Text(Root["amdhsa.target"]).split("--").second;
  std::vector<KernelResources> Kernels;
  for (msgpack::DocNode &Each :
       Root["amdhsa.kernels"].getArray(/*Convert=*/true)) {
    msgpack::MapDocNode &Fields = Each.getMap(/*Convert=*/true);
    const auto Number = [&](StringRef Key) -> uint64_t {
      const msgpack::DocNode &Node = Fields[Key];
      return !Node.isEmpty() && Node.getKind() == msgpack::Type::UInt
                 ? Node.getUInt()
                 : 0;
    };
    Kernels.push_back({demangle(Text(Fields[".name"])), Target.str(),
                       Number(".vgpr_count"), Number(".vgpr_spill_count"),
                       Number(".group_segment_fixed_size"),
                       Number(".max_flat_workgroup_size")});
  }
  return Kernels;
}

std::string resourceMessages(ArrayRef<KernelResources> Kernels,
                             const NvccLine &Line) {
  constexpr uint64_t HeavySpill = 64;
  const bool Lists = Line.has("--resource-usage") ||
                     any_of(Line.all("--ptxas-options"), [](StringRef Given) {
                       SmallVector<StringRef> Options;
                       SplitString(Given, Options, ", \"");
                       return is_contained(Options, "-v") ||
                              is_contained(Options, "--verbose");
                     });
  std::string Text;
  for (const KernelResources &Each : Kernels) {
    const std::string Name = printable(Each.Name);
    if (Lists)
      Text += formatv("hipify-nvcc: info: {0} for {1}: {2} registers, {3} "
                      "spilled, {4} bytes of shared memory, blocks of up to "
                      "{5} threads\n",
                      Name, Each.Target, Each.Registers, Each.Spills,
                      Each.SharedBytes, Each.MostThreads);
    if (Each.Spills >= HeavySpill && !Line.has("--disable-warnings"))
      Text += formatv("hipify-nvcc: warning: {0} spills {1} registers on {2}, "
                      "which makes it slow{3}\n",
                      Name, Each.Spills, Each.Target,
                      Each.MostThreads > 256
                          ? "; if its blocks have fewer than " +
                                utostr(Each.MostThreads) +
                                " threads, say so with __launch_bounds__"
                          : "");
  }
  return Text;
}

} // namespace hipify
