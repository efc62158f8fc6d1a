#include "project/settings/Silence.h"
#include "lex/ScannedFile.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

Silence::Silence(const ScannedFile &File, ArrayRef<std::string> Everywhere)
    : Everywhere(Everywhere) {
  for (const Comment &Remark : File.comments()) {
    StringRef Text = Remark.Text.ltrim("/* \t");
    if (!Text.consume_front("hipify-half:"))
      continue;
    SmallVector<StringRef> Words;
    SplitString(Text, Words, " \t\r\n,*/");
    if (Words.empty() || Words.front() != "silence")
      continue;
    const StringRef Before =
        File.text().slice(File.lineBegin(Remark.Offset), Remark.Offset);
    const uint32_t Offset =
        Before.ltrim("\xEF\xBB\xBF \t").empty()
            ? File.tokenAt(Remark.Offset + Remark.Text.size()).Offset
            : Remark.Offset;
    append_range(ByLine[File.lineOf(Offset)],
                 map_range(drop_begin(Words), std::mem_fn(&StringRef::str)));
  }
}

std::vector<Finding> Silence::filter(std::vector<Finding> Findings) const {
  llvm::erase_if(Findings, [&](const Finding &Found) {
    const auto Here = ByLine.find(Found.Line);
    return is_contained(Everywhere, Found.Rule) ||
           (Here != ByLine.end() &&
            (Here->second.empty() || is_contained(Here->second, Found.Rule)));
  });
  return Findings;
}

} // namespace hipify
