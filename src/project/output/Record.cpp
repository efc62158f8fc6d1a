#include "project/output/Record.h"
#include "base/LineMerge.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

static constexpr StringLiteral Heading = "hipify-half record, format ";
static constexpr StringLiteral Format = "1";

static void printVersion(raw_ostream &Out, const Version &Made) {
  Out << '\t' << utohexstr(Made.Contents) << ':' << encodeBase64(Made.Lines);
}

std::string printRecord(const Record &Outputs) {
  std::string Text = (Heading + Format + "\n").str();
  raw_string_ostream Out(Text);
  for (const auto &[Path, Entry] : Outputs) {
    printEscapedString(Path, Out);
    Out << '\t' << Entry.Tree;
    printVersion(Out, Entry.Last);
    if (Entry.OnceReplaced != NoFile) {
      printVersion(Out, Entry.Next);
      Out << '\t' << utohexstr(Entry.OnceReplaced);
    }
    Out << '\n';
  }
  return Text;
}

/// Undoes printEscapedString.
static bool parsePath(StringRef Text, std::string &Path) {
  while (Text.contains('\\')) {
    const auto [Plain, Escape] = Text.split('\\');
    const bool IsBackslash = Escape.starts_with('\\');
    uint8_t Byte = '\\';
    if (!IsBackslash && (Escape.size() < 2 ||
                         !tryGetHexFromNibbles(Escape[0], Escape[1], Byte)))
      return false;
    Path += Plain.str() + static_cast<char>(Byte);
    Text = Escape.drop_front(IsBackslash ? 1 : 2);
  }
  Path += Text;
  return true;
}

static bool parseVersion(StringRef Text, Version &Made) {
  const auto [Contents, Lines] = Text.split(':');
  std::vector<char> Hashes;
  if (Contents.getAsInteger(16, Made.Contents) ||
      errorToBool(decodeBase64(Lines, Hashes)))
    return false;
  Made.Lines.assign(Hashes.begin(), Hashes.end());
  return Hashes.size() % LineHashBytes == 0;
}

/// A record may come from anyone, and files are removed on its word.
static bool staysInFolder(StringRef Path) {
  return !Path.empty() && sys::path::is_relative(Path) &&
         !Path.contains('\0') && !is_contained(split(Path, '/'), "..");
}

static bool parseLine(StringRef Line, Record &Outputs) {
  SmallVector<StringRef> Fields;
  Line.split(Fields, '\t', /*MaxSplit=*/5);
  std::string Path;
  RecordedOutput Entry;
  if ((Fields.size() != 3 && Fields.size() != 5) ||
      !parsePath(Fields[0], Path) || !staysInFolder(Path) ||
      Fields[1].getAsInteger(10, Entry.Tree) ||
      !parseVersion(Fields[2], Entry.Last))
    return false;
  if (Fields.size() == 5 && (!parseVersion(Fields[3], Entry.Next) ||
                             Fields[4].getAsInteger(16, Entry.OnceReplaced) ||
                             Entry.OnceReplaced == NoFile))
    return false;
  return Outputs.emplace(Path, Entry).second;
}

Expected<Record> parseRecord(StringRef Text) {
  if (Text.size() > MaxRecordMiB << 20)
    return createStringError("larger than the limit of " + Twine(MaxRecordMiB) +
                             " MiB for a record");
  Text.consume_front("\xEF\xBB\xBF");
  auto [First, Rest] = Text.split('\n');
  if (!First.consume_front(Heading))
    return createStringError("this is no record of outputs");
  if (First.trim().contains('\r'))
    return createStringError(
        "the lines end in CR alone; save them with LF or CRLF");
  if (First.trim() != Format)
    return createStringError("its format is newer than this program");
  Record Outputs;
  unsigned Number = 1;
  for (const StringRef Line : split(Rest, '\n')) {
    ++Number;
    if (!Line.trim().empty() && !parseLine(Line.rtrim("\r "), Outputs))
      return createStringError("line " + Twine(Number) + " is damaged");
  }
  return Outputs;
}

Expected<Record> readRecord(StringRef Path) {
  const auto File = MemoryBuffer::getFile(Path);
  if (File)
    return parseRecord((*File)->getBuffer());
  if (!sys::fs::exists(Path))
    return Record();
  return errorCodeToError(File.getError());
}

} // namespace hipify
