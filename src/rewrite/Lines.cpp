#include "rewrite/Lines.h"
#include "database/VendorNames.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify {

Lines underHipTest(Lines Body) {
  if (!Body.empty()) {
    Body.insert(Body.begin(), ("#if " + HipTest).str());
    Body.emplace_back("#endif");
  }
  return Body;
}

void insertLines(RuleContext &Context, uint32_t Offset, Layer Order,
                 const Lines &Added) {
  if (Added.empty())
    return;
  const ScannedFile &File = Context.file();
  const std::string Newline = File.newline().str();
  const bool BreaksLine = File.lineBegin(Offset) != Offset;
  const bool EndsFile = BreaksLine && Offset == File.text().size();
  Context.insertForBoth(Offset, Order,
                        (BreaksLine ? Newline : "") + join(Added, Newline) +
                            (EndsFile ? "" : Newline),
                        {0, UINT32_MAX});
}

void surroundWithLines(RuleContext &Context, TokenRange Declaration,
                       const Lines &Before, const Lines &After) {
  const ScannedFile &File = Context.file();
  const auto [Begin, End] = spanOf(Declaration);
  const uint32_t LineBegin = File.lineBegin(Begin);
  const uint32_t LineEnd = File.nextLineBegin(End - 1);
  const bool StartsLine = File.text().slice(LineBegin, Begin).trim().empty();
  const StringRef Rest = File.text().slice(End, LineEnd).trim();
  const bool EndsLine = Rest.empty() || Rest.starts_with("//");
  insertLines(Context, StartsLine ? LineBegin : Begin, Layer::LinesBefore,
              Before);
  insertLines(Context, EndsLine ? LineEnd : End, Layer::LinesAfter, After);
}

std::string vendorInclude(const RuleContext &Context, StringRef Path) {
  // A port may need such a header only where its own conditions say so.
  const auto *Hip = Context.db().find<HipHeader>(Path);
  const bool MayBeMissing =
      Hip && isNewerThan(Hip->Added, Context.unit().target().HipVersion);
  if (!Context.options().ForRunTimeCompiler && !MayBeMissing)
    return ("#include <" + Path + ">").str();
  return formatv("#if __has_include(<{0}>){1}#include <{0}>{1}#endif", Path,
                 Context.file().newline());
}

std::string supportInclude(RuleContext &Context, StringRef FileName) {
  Context.pending().SupportHeaders.emplace(FileName);
  const PortOptions &Options = Context.options();
  return formatv("#include \"{0}{1}/{2}\"",
                 Options.InlineSupport ? "" : Options.SupportPrefix,
                 SupportFolder, FileName);
}

Lines supportSettings(const RuleContext &Context) {
  const Target &For = Context.unit().target();
  const Target Default;
  Lines Settings;
  if (Context.options().Arithmetic == Numerics::Native)
    Settings.emplace_back("#define HIPIFY_HALF_NATIVE_NUMERICS");
  if (Context.options().Products == TensorCores::Emulated)
    Settings.emplace_back("#define HIPIFY_HALF_EMULATE_TENSOR_CORES");
  if (For.CudaArch != Default.CudaArch)
    Settings.push_back(
        formatv("#define HIPIFY_HALF_TARGET_ARCH {0}", For.CudaArch));
  if (For.CudaVersion != Default.CudaVersion)
    Settings.push_back(formatv("#define HIPIFY_HALF_TARGET_VERSION {0}{1:d2}0",
                               For.CudaVersion.getMajor(),
                               For.CudaVersion.getMinor().value_or(0)));
  return Settings;
}

std::string aliasLine(const RuleContext &Context, const Name &Entry) {
  if (Entry.Kind == NameKind::Namespace)
    return formatv("namespace {0} = {1};", Entry.Cuda, Entry.Hip);
  // Other types are templates, or are written with `struct` or `enum`.
  if (Entry.Kind == NameKind::Type &&
      isNarrowFloat(Context.db(), Entry.Library) &&
      !mayBeHipsOwn(Context.db(), Entry))
    return formatv("typedef {0} {1};", Entry.Hip, Entry.Cuda);
  return formatv("#define {0} {1}", Entry.Cuda, Entry.Hip);
}

} // namespace hipify
