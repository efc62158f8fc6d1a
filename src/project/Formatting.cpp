#include "project/Formatting.h"
#include "base/LineMerge.h"
#include "lex/EarlierPort.h"
#include "clang/Format/Format.h"

using namespace llvm;
namespace tooling = clang::tooling;

namespace hipify {

/// Comments and directives are left alone: the port's own must keep their
/// spelling, by which a later run knows them.
static std::vector<tooling::Range> changedCode(const PortedFile &Port) {
  const std::vector<StringRef> Old = linesOf(Port.Source);
  const StringRef Text = Port.text();
  std::vector<tooling::Range> Ranges;
  bool IsPasted = false;
  for (const auto [Line, Origin] : zip(linesOf(Text), Port.SourceLines)) {
    IsPasted = Line.starts_with(PastedSupportMarker) ||
               (IsPasted && !Line.starts_with(PastedSupportEnd));
    const StringRef Code = Line.trim();
    if (!IsPasted && !Code.empty() && !Code.starts_with("//") &&
        (!Code.starts_with('#') || Code.ends_with('\\')) &&
        (Origin > Old.size() || Old[Origin - 1] != Line))
      Ranges.emplace_back(Code.begin() - Text.begin(), Code.size());
  }
  return Ranges;
}

Error formatChangedLines(PortedFile &Port) {
  if (!Port.Changed)
    return Error::success();
  Expected<clang::format::FormatStyle> Style =
      clang::format::getStyle("file", Port.Path, "none", *Port.Changed);
  if (!Style)
    return Style.takeError();
  return tooling::applyAllReplacements(
             *Port.Changed,
             clang::format::reformat(*Style, *Port.Changed, changedCode(Port),
                                     Port.Path))
      .moveInto(*Port.Changed);
}

} // namespace hipify
