#include "project/output/Record.h"
#include "base/LineMerge.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

static constexpr StringLiteral Heading = "hipify-half record, format ";
static constexpr StringLiteral Format = "2";
/// Format 1 is a subset of the current format, so one parser reads both.
static constexpr StringLiteral FirstFormat = "1";

std::string originFor(StringRef Source, StringRef Folder) {
  return (isWithin(Source, Folder) ? "./" : "") + relativePath(Source, Folder);
}

std::string RecordedOutput::source(StringRef Folder) const {
  if (!Origin.starts_with('.'))
    return "";
  SmallString<256> Path(joinPath(Folder, Origin));
  sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  return Path.str().str();
}

const Version &RecordedOutput::baseOf(StringRef Path, Digest Seen) const {
  if (OnceReplaced == NoFile || Seen == Last.Contents)
    return Last;
  if (Seen == OnceReplaced || Seen == Next.Contents)
    return Next;
  // A run was stopped before or after it replaced the file, which has edits.
  const std::string Text = expectedToOptional(readSource(Path)).value_or("");
  return Last.Contents != NoFile &&
                 changedLines(Next.Lines, Text) < changedLines(Last.Lines, Text)
             ? Next
             : Last;
}

static void printVersion(raw_ostream &Out, const Version &Made) {
  Out << '\t' << utohexstr(Made.Contents) << ':' << encodeBase64(Made.Lines);
}

std::string printRecord(const Record &Outputs) {
  std::string Text = (Heading + Format + "\n").str();
  raw_string_ostream Out(Text);
  for (const auto &[Path, Entry] : Outputs) {
    printEscapedString(Path, Out);
    Out << '\t';
    printEscapedString(Entry.Origin, Out);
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
  return !Path.empty() && !StringRef(Path).contains('\0');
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

/// A record is untrusted input, and the files that it lists may be deleted. So
/// its paths must not lead out of its folder.
static bool staysInFolder(StringRef Path) {
  return none_of(split(Path, '/'), [](StringRef Part) {
    return Part.empty() || Part == "." || Part == "..";
  });
}

static bool parseLine(StringRef Line, Record &Outputs) {
  SmallVector<StringRef> Fields;
  Line.split(Fields, '\t', /*MaxSplit=*/5);
  std::string Path;
  RecordedOutput Entry{.Origin = ""};
  if ((Fields.size() != 3 && Fields.size() != 5) ||
      !parsePath(Fields[0], Path) || !staysInFolder(Path) ||
      !parsePath(Fields[1], Entry.Origin) ||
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
  if (First.trim() != Format && First.trim() != FirstFormat)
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

std::string recordPathOf(StringRef Folder) {
  return joinPath(joinPath(Folder, SupportFolder), RecordName);
}

Expected<Record> readRecord(StringRef Folder) {
  const std::string Path = recordPathOf(Folder);
  if (!sys::fs::exists(Path))
    return Record();
  if (!sys::fs::is_regular_file(Path))
    return createStringError("this is no record of outputs");
  const auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return errorCodeToError(File.getError());
  return parseRecord((*File)->getBuffer());
}

std::string recordFolderOf(StringRef Folder) {
  StringRef Found = Folder;
  for (StringRef Above = Folder;
       !(Above = sys::path::parent_path(Above)).empty();) {
    const Record Known =
        expectedToOptional(readRecord(Above)).value_or(Record());
    const std::string Start = relativePath(Folder, Above) + "/";
    if (const auto First = Known.lower_bound(Start);
        First != Known.end() && First->first.starts_with(Start))
      Found = Above;
  }
  return Found.str();
}

} // namespace hipify
