#include "harvest/Parts.h"
#include "harvest/Surface.h"
#include "clang/Format/Format.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace hipify::harvest {

constexpr StringLiteral Folder = "../src/support/hipify_half/detail/std/";

constexpr char Header[] =
    R"(// The names of libcu++ that are the standard library's. One that is neither
// here nor our own is an error. Written by `hipify-half-harvest libcudacxx`.

#ifndef HIPIFY_HALF_DETAIL_STD_NAMES_H
#define HIPIFY_HALF_DETAIL_STD_NAMES_H

{0}
// NOLINTBEGIN(misc-unused-using-decls, misc-unused-alias-decls)
namespace hipify_half::cuda::std {{

using {1};
using {2};

#if __cplusplus < 202002L
using {3};
#else
using {4};
namespace ranges = ::std::ranges;
#endif

} // namespace hipify_half::cuda::std
// NOLINTEND(misc-unused-using-decls, misc-unused-alias-decls)

#endif
)";

/// The standard's function would take a narrow float as a float, and not round
/// its result. So each that libcu++ overloads needs an overload of ours.
static Error checkOverloads(const std::string &Top,
                            const std::string &OursPath) {
  const auto Ours = MemoryBuffer::getFile(OursPath);
  if (!Ours)
    return createFileError(OursPath, Ours.getError());
  const Regex Overload(
      R"([ *&]([a-z][a-z0-9_]*)\((__half|__nv_[a-z0-9_]+) __[a-z0-9_]+[,)])");
  std::set<std::string> Lacking;
  for (const std::string &Path : filesBelow(Top, "cuda/std/__cmath"))
    if (const auto File = MemoryBuffer::getFile(Twine(Top) + "/" + Path))
      for (const StringRef Line : split((*File)->getBuffer(), '\n'))
        if (SmallVector<StringRef> Groups;
            Overload.match(Line, &Groups) &&
            !Regex(("[^a-z0-9_]" + Groups[1] + "[^a-z0-9_]").str())
                 .match((*Ours)->getBuffer()))
          Lacking.emplace(Groups[1]);
  return Lacking.empty()
             ? Error::success()
             : createStringError(OursPath + " lacks " + join(Lacking, ", "));
}

static std::string formatted(const std::string &Text) {
  return cantFail(applyAllReplacements(
      Text, reformat(clang::format::getLLVMStyle(), Text,
                     clang::tooling::Range(0, Text.size()))));
}

Error harvestLibcudacxx(const Request &Asked) {
  if (Asked.Roots.size() != 1)
    return createStringError("name one release of CUDA");
  const std::string Top = Sdk{Asked.Roots[0]}.ccclFolder();
  if (Error Failure =
          checkOverloads(Top, Asked.Mappings + "/" + Folder.str() + "math.h"))
    return Failure;
  const StandardNames &How = Asked.How.Libcudacxx;
  // CUDA 13 has the algorithms under this name alone.
  std::string Standard, Theirs = "#include <cuda/std/__algorithm_>\n";
  for (const StringRef Name : How.Headers) {
    Standard += formatv("#include <{0}>\n", Name);
    Theirs += formatv(
        "#if __has_include(<cuda/std/{0}>)\n#include <cuda/std/{0}>\n#endif\n",
        Name);
  }
  Surface Cuda, Cxx17, Cxx20;
  if (Error Failure = joinErrors(
          readSurface(Theirs, {"-std=c++20", "-I" + Top}, {}, "cuda::std")
              .moveInto(Cuda),
          joinErrors(readSurface(Standard, {}, {}, "std").moveInto(Cxx17),
                     readSurface(Standard, {"-std=c++20"}, {}, "std")
                         .moveInto(Cxx20))))
    return Failure;

  const Patterns Ignored(How.Ignored);
  std::vector<std::string> Always, Global, Before20, Since20;
  for (const std::string &Name : Cuda.Members) {
    if (Ignored.matches(Name) || Cxx20.InnerNamespaces.contains(Name) ||
        is_contained(How.BeforeCxx20, Name))
      continue;
    if (Cxx17.Members.contains(Name))
      Always.push_back("::std::" + Name);
    else if (Cxx20.Members.contains(Name))
      Since20.push_back("::std::" + Name);
    // Before GCC 14, sqrtf and its like are global alone.
    else if (Cxx17.Functions.contains(Name) &&
             (Name.ends_with('f') || Name.ends_with('l')))
      Global.push_back("::" + Name);
  }
  for (const StringRef Name : How.BeforeCxx20)
    Before20.push_back("::std::" + Name.str());
  return Asked.write(Folder.str() + "names.h",
                     formatted(formatv(Header, Standard, join(Always, ", "),
                                       join(Global, ", "), join(Before20, ", "),
                                       join(Since20, ", "))));
}

} // namespace hipify::harvest
