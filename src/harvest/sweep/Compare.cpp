#include "harvest/sweep/Compare.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify::harvest {

/// The entry for \p Name, or for what a macro of that name stands for.
template <typename T>
static const T *lookUp(const std::map<std::string, T> &Table,
                       const Surface &Headers, StringRef Name) {
  const auto Macro = Headers.Macros.find(Name.str());
  auto Found =
      Macro == Headers.Macros.end() ? Table.end() : Table.find(Macro->second);
  if (Found == Table.end())
    Found = Table.find(Name.str());
  return Found == Table.end() ? nullptr : &Found->second;
}

static bool isInteger(StringRef Shape) {
  return !Shape.ends_with("*") &&
         (Shape.ends_with("int") || Shape.ends_with("long") ||
          Shape.ends_with("short") || Shape.ends_with("char"));
}

/// Whether an argument of CUDA's type may be passed for HIP's parameter. The
/// arguments of host functions are sizes and flags, whose width is no matter.
static bool accepts(StringRef Hip, StringRef Cuda, bool ConvertsIntegers) {
  if (Hip == Cuda || Hip == "any" || Cuda == "any")
    return true;
  if (ConvertsIntegers && isInteger(Hip))
    return isInteger(Cuda) || Cuda == "enum";
  if (!Hip.consume_back(" *") || !Cuda.consume_back(" *"))
    return false;
  const bool TakesConstant = Hip.consume_back(" const");
  return (!Cuda.consume_back(" const") || TakesConstant) &&
         (Hip == Cuda || Hip == "void");
}

static std::set<std::string> differences(const Function &Cuda,
                                         const Function &Hip, Group Among) {
  const bool IsHost = Among == Group::HostFunctions;
  std::set<std::string> Found;
  if (Cuda.Parameters.size() > Hip.Parameters.size() ||
      Cuda.Parameters.size() < Hip.Required)
    return {formatv("takes {0} arguments, not {1}", Hip.Parameters.size(),
                    Cuda.Parameters.size())};
  for (const auto [Index, Given] : enumerate(Cuda.Parameters))
    if (!accepts(Hip.Parameters[Index], Given, IsHost))
      Found.insert(formatv("argument {0} is `{1}`, not `{2}`", Index + 1,
                           Hip.Parameters[Index], Given));
  if (!accepts(Cuda.Result, Hip.Result, false))
    Found.insert(formatv("returns `{0}`, not `{1}`", Hip.Result, Cuda.Result));
  return Found;
}

/// Each overload of CUDA's, on each of its sides, with and without its default
/// arguments, against HIP's nearest one.
static void compareFunctions(ArrayRef<Function> Cuda, ArrayRef<Function> Hip,
                             Comparison &Result) {
  const bool IsHost = Result.Among == Group::HostFunctions;
  std::vector<Function> Calls;
  for (Function Call : Cuda) {
    Calls.push_back(Call);
    Call.Parameters.resize(Call.Required);
    Calls.push_back(Call);
  }
  for (const Function &Wanted : Calls) {
    for (const bool OnDevice : {false, true}) {
      if (OnDevice ? !Wanted.OnDevice || IsHost : !Wanted.OnHost)
        continue;
      std::set<std::string> Nearest = {OnDevice ? "missing on the device"
                                                : "missing on the host"};
      size_t Least = SIZE_MAX;
      for (const Function &Offered : Hip) {
        if (!(OnDevice ? Offered.OnDevice : Offered.OnHost))
          continue;
        std::set<std::string> Found =
            differences(Wanted, Offered, Result.Among);
        const bool Fits =
            Offered.Parameters.size() >= Wanted.Parameters.size() &&
            Offered.Required <= Wanted.Parameters.size();
        const size_t Distance = Found.size() * (Fits ? 1 : 100);
        if (Distance < Least) {
          Least = Distance;
          Nearest = std::move(Found);
        }
      }
      Result.Differences.merge(Nearest);
    }
  }
}

static void compareTypes(const Type &Cuda, const Type &Hip, bool IsVector,
                         Comparison &Result) {
  if (Cuda.Shape != Hip.Shape)
    Result.Differences.insert(
        formatv("is `{0}`, not `{1}`", Hip.Shape, Cuda.Shape));
  // Only the vectors are data; the layout of the runtime's records is its own.
  if (IsVector && Cuda.Size != Hip.Size)
    Result.Differences.insert(
        formatv("has {0} bytes, not {1}", Hip.Size, Cuda.Size));
  if (IsVector && Cuda.Alignment != Hip.Alignment)
    Result.Differences.insert(
        formatv("aligns to {0}, not {1}", Hip.Alignment, Cuda.Alignment));
  if (Cuda.IsAggregate && !Hip.IsAggregate)
    Result.Differences.insert("has constructors");
  for (const auto &[Field, Shape] : Cuda.Fields) {
    const auto Equivalent = Hip.Fields.find(Field);
    if (StringRef(Field).contains_insensitive("reserved"))
      continue;
    if (Equivalent == Hip.Fields.end())
      Result.MissingFields.insert(Field);
    else if (!accepts(Equivalent->second, Shape, !IsVector))
      Result.Differences.insert(formatv("`{0}` is `{1}`, not `{2}`", Field,
                                        Equivalent->second, Shape));
  }
}

std::optional<Comparison> compare(const Name &Entry, const Surface &Cuda,
                                  StringRef Equivalent, const Surface &Hip) {
  const bool IsDevice = Entry.Library == "device";
  Comparison Result;
  if (const auto *Overloads = lookUp(Cuda.Functions, Cuda, Entry.Cuda)) {
    const bool OnHost = any_of(*Overloads, std::mem_fn(&Function::OnHost));
    Result.Among =
        IsDevice || !OnHost ? Group::DeviceFunctions : Group::HostFunctions;
    if (const auto *Equivalents = lookUp(Hip.Functions, Hip, Equivalent))
      compareFunctions(*Overloads, *Equivalents, Result);
    else if (!Hip.Macros.contains(Equivalent.str()))
      Result.Differences.insert("missing");
  } else if (const Type *Declared = lookUp(Cuda.Types, Cuda, Entry.Cuda)) {
    Result.Among = Group::Types;
    if (const Type *Other = lookUp(Hip.Types, Hip, Equivalent))
      compareTypes(*Declared, *Other, IsDevice, Result);
    else
      Result.Differences.insert("missing");
  } else if (const auto *Value = lookUp(Cuda.Enumerators, Cuda, Entry.Cuda)) {
    Result.Among = Group::Enumerators;
    const int64_t *Other = lookUp(Hip.Enumerators, Hip, Equivalent);
    int64_t Defined = 0;
    if (const auto Macro = Hip.Macros.find(Equivalent.str());
        Macro != Hip.Macros.end() &&
        !StringRef(Macro->second).rtrim("uU").getAsInteger(0, Defined))
      Other = &Defined;
    if (!Other)
      return std::nullopt;
    if (*Other != *Value)
      Result.Differences.insert(formatv("is {0}, not {1}", *Other, *Value));
  } else {
    return std::nullopt;
  }
  return Result;
}

} // namespace hipify::harvest
