#include "database/Complete.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static std::string checkReleases(ArrayRef<StringRef> Releases) {
  for (StringRef Release : Releases)
    if (!Release.empty() && VersionTuple().tryParse(Release))
      return "'" + Release.str() + "' is not a release such as 12.2";
  return "";
}

static std::string checkHistory(ArrayRef<Availability> History) {
  VersionTuple Previous;
  for (const Availability &Entry : History) {
    VersionTuple Since;
    if (Since.tryParse(Entry.Since))
      return "each availability needs 'since', a release such as 12.2";
    if (Since <= Previous)
      return "availabilities must go from the oldest release to the newest";
    Previous = Since;
  }
  return "";
}

/// These paths are written into include directives.
static std::string checkPaths(ArrayRef<StringRef> Paths) {
  for (StringRef Path : Paths)
    if (Path.find_first_of("<>\"\\\r\n") != StringRef::npos)
      return "write the header '" + Path.str() + "' as a bare path";
  return "";
}

static bool isQualifiedName(StringRef Text) {
  return all_of(Text, [](char C) {
    return isAlnum(C) || C == '_' || C == ':' || C == '$' || !isASCII(C);
  });
}

std::string complete(Name &Row, BumpPtrAllocator & /*Arena*/) {
  if (Row.Hip == "=")
    Row.Hip = Row.Cuda;
  if (!Row.Support.empty())
    Row.HipAdded = "";
  if (!isQualifiedName(Row.Cuda))
    return "'" + Row.Cuda.str() + "' is not an identifier";
  if (Row.Hip.find_first_of("\r\n") != StringRef::npos)
    return "'hip' must be one line";
  std::string Fault = checkPaths({Row.Header, Row.Support});
  if (!Fault.empty())
    return Fault;
  return checkReleases({Row.HipAdded, Row.HipDeprecated, Row.CudaAdded,
                        Row.CudaDeprecated, Row.CudaRemoved});
}

std::string complete(Header &Row, BumpPtrAllocator & /*Arena*/) {
  if (Row.Hip == "=")
    Row.Hip = Row.Cuda;
  return checkPaths({Row.Cuda, Row.Hip, Row.Support});
}

std::string complete(HipHeader &Row, BumpPtrAllocator & /*Arena*/) {
  return checkReleases(Row.Added);
}

std::string complete(Overload &Row, BumpPtrAllocator &Arena) {
  auto [Function, Rest] = Row.Signature.split('(');
  auto [List, Qualifiers] = Rest.rsplit(')');
  if (Function.empty() || !Rest.contains(')'))
    return "'" + Row.Signature.str() + "' is not like '__hadd(__half, __half)'";
  SmallVector<StringRef> Parameters;
  List.split(Parameters, ", ", /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  Row.Name = Function;
  Row.Parameters = ArrayRef(Parameters).copy(Arena);
  Row.Qualifiers = Qualifiers.trim();
  // This catches a mistyped signature, which would else decide nothing.
  if (Row.Cuda.empty() && Row.Hip.empty())
    return "no overload is '" + Row.Signature.str() +
           "'; a new one needs a 'cuda' or a 'hip' history";
  for (const std::string &Fault :
       {checkHistory(Row.Cuda), checkHistory(Row.Hip), checkPaths(Row.Support)})
    if (!Fault.empty())
      return Fault;
  return "";
}

std::string complete(Symbol &Row, BumpPtrAllocator & /*Arena*/) {
  std::string Fault = checkHistory(Row.Cuda);
  return Fault.empty() ? checkHistory(Row.Hip) : Fault;
}

} // namespace hipify
