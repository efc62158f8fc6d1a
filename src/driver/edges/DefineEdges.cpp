#include "driver/edges/DefineEdges.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

using namespace llvm;

namespace hipify {

/// From the width on, all bits are shifted out. Only the low 32 bits of the
/// count reach NVIDIA's instruction.
static std::string shiftBody(StringRef Opcode, StringRef Type, unsigned Width) {
  return formatv(R"(
  %count = and {1} %b, {3}
  %fits = icmp ult {1} %count, {2}
  %shifted = {0} {1} %a, %count
  %sign = ashr {1} %a, {4}
  %result = select i1 %fits, {1} %shifted, {1} {5})",
                 Opcode, Type, Width, Width == 32 ? "-1" : "4294967295",
                 Width - 1, Opcode == "ashr" ? "%sign" : "0");
}

/// A division by zero gives all ones. So does its remainder, except where nvcc
/// derives that from a quotient. Both take the same stand-in for the divisor
/// here, so that the back end still computes them together.
static std::string divisionBody(StringRef Opcode) {
  return formatv(R"(
  %zero = icmp eq i32 %b, 0
  %divisor = call i32 @llvm.umax.i32(i32 %b, i32 1)
  %divided = {0} i32 %a, %divisor
  %result = select i1 %zero, i32 -1, i32 %divided)",
                 Opcode);
}

/// A cast saturates at 32 or 64 bits, and a narrower integer keeps the low bits
/// of that. NaN gives the top bit alone, but 0 from a float to 32 bits. That
/// one is what AMD's instruction does, and only constants need help.
static std::string castBody(StringRef Opcode, StringRef From, unsigned Width) {
  const unsigned Wide = std::max(Width, 32U);
  std::string Body =
      formatv("\n  %saturated = call i{2} @llvm.{0}.sat.i{2}.{3}({1} %a)",
              Opcode, From, Wide, From == "float" ? "f32" : "f64");
  if (From == "float" && Wide == 32)
    Body += formatv(R"(
  %known = call i1 @llvm.is.constant.f32(float %a)
  %cast = {0} float %a to i32
  %frozen = freeze i32 %cast
  %wide = select i1 %known, i32 %saturated, i32 %frozen)",
                    Opcode);
  else
    Body += formatv(R"(
  %nan = fcmp uno {0} %a, %a
  %wide = select i1 %nan, i{1} -{2}, i{1} %saturated)",
                    From, Wide, 1ULL << (Wide - 1));
  return Body + formatv("\n  %result = {0} i{1} %wide to i{2}",
                        Width < Wide ? "trunc" : "bitcast", Wide, Width)
                    .str();
}

/// Splits at the first comma outside brackets and quotes.
static std::pair<StringRef, StringRef> splitOperand(StringRef Text) {
  int Depth = 0;
  bool IsQuoted = false;
  for (const auto [At, Byte] : enumerate(Text)) {
    IsQuoted ^= Byte == '"';
    if (IsQuoted)
      continue;
    if (Byte == ',' && Depth == 0)
      return {Text.take_front(At), Text.drop_front(At)};
    Depth += StringRef("([{<").contains(Byte) ? 1 : 0;
    Depth -= StringRef(")]}>").contains(Byte) ? 1 : 0;
  }
  return {Text, ""};
}

/// The bits of an integer type; 0 for any other.
static unsigned widthOf(StringRef Type) {
  unsigned Width = 0;
  return Type.consume_front("i") && to_integer(Type, Width, 10) ? Width : 0;
}

/// Whether the result of the function whose definition starts with \p Head is
/// more than a number.
static bool mayReturnAddress(StringRef Head) {
  const StringRef Result = Head.split(" @").first.rsplit(' ').second;
  const bool IsNumber =
      widthOf(Result) != 0 || Result.ends_with(">") ||
      is_contained({"void", "half", "bfloat", "float", "double"}, Result);
  return !IsNumber || Head.contains(" sret(");
}

namespace {

/// `Result = Opcode [flags] Type Rest`
struct Instruction {
  StringRef Result, Opcode, Type, Rest;

  explicit Instruction(StringRef Line) {
    std::tie(Result, Line) = Line.split(" = ");
    std::tie(Opcode, Line) = Line.split(' ');
    do
      std::tie(Type, Line) = Line.split(' ');
    while (is_contained({"nuw", "nsw", "exact", "nneg", "volatile"}, Type));
    Rest = Line;
  }
};

class Rewriter {
public:
  explicit Rewriter(raw_ostream &Out) : Out(Out) {}

  void startFunction(StringRef Head) {
    BoolBytes.clear();
    KeepsLocals = mayReturnAddress(Head);
  }
  /// Writes what stands for \p Line, or returns false if it stays.
  bool rewrite(StringRef Line);
  void finish();

private:
  bool rewriteOperator(const Instruction &I);
  bool rewriteCast(const Instruction &I);
  /// Defines the function, if that is new, and returns its name.
  std::string define(const Twine &Name, StringRef Result,
                     const Twine &Parameters,
                     function_ref<std::string()> MakeBody);

  raw_ostream &Out;
  std::map<std::string, std::string> Definitions;
  /// For each bool that this function has read, the byte that held it.
  StringMap<StringRef> BoolBytes;
  bool KeepsLocals = false;
};

} // namespace

std::string Rewriter::define(const Twine &Name, StringRef Result,
                             const Twine &Parameters,
                             function_ref<std::string()> MakeBody) {
  std::string Symbol = ("@hipify_half.edge." + Name).str();
  if (std::string &Text = Definitions[Symbol]; Text.empty())
    Text = ("\ndefine internal " + Result + " " + Symbol + "(" + Parameters +
            ") alwaysinline nounwind willreturn memory(none) {" + MakeBody() +
            "\n  ret " + Result + " %result\n}\n")
               .str();
  return Symbol;
}

bool Rewriter::rewriteOperator(const Instruction &I) {
  const bool Shifts = I.Opcode.contains("sh");
  const unsigned Width = widthOf(I.Type);
  if (Width != 32 && (Width != 64 || !Shifts))
    return false;
  const auto [Left, Others] = splitOperand(I.Rest);
  const auto [Right, Metadata] = splitOperand(Others.substr(2));
  if (int64_t Known = 0; to_integer(Right, Known, 10) &&
                         (Shifts ? Known >= 0 && Known < Width : Known != 0))
    return false;
  const std::string Callee = define(
      I.Opcode + "." + I.Type, I.Type, I.Type + " %a, " + I.Type + " %b", [&] {
        return Shifts ? shiftBody(I.Opcode, I.Type, Width)
                      : divisionBody(I.Opcode);
      });
  Out << formatv("{0} = call {1} {2}({1} {3}, {1} {4}){5}\n", I.Result, I.Type,
                 Callee, Left, Right, Metadata);
  return true;
}

bool Rewriter::rewriteCast(const Instruction &I) {
  const auto [Cast, Metadata] = splitOperand(I.Rest);
  const auto [Value, To] = Cast.rsplit(" to ");
  const unsigned Width = widthOf(To);
  // nvcc keeps a bool as a signed byte. Any but 0 is true, and a copy or a
  // conversion keeps it as it is.
  if (I.Opcode == "trunc" && I.Type == "i8" && Width == 1) {
    BoolBytes[I.Result.ltrim()] = Value;
    Out << formatv("{0} = icmp ne i8 {1}, 0{2}\n", I.Result, Value, Metadata);
    return true;
  }
  if (I.Opcode == "zext" && Width >= 8 && BoolBytes.contains(Value)) {
    Out << formatv("{0} = {1} i8 {2} to {3}{4}\n", I.Result,
                   Width == 8 ? "bitcast" : "sext", BoolBytes[Value], To,
                   Metadata);
    return true;
  }
  if (!I.Opcode.starts_with("fpto") || Width == 0 || Width > 64 ||
      !is_contained({"float", "double"}, I.Type))
    return false;
  const std::string Callee =
      define(I.Opcode + "." + I.Type + "." + To, To, I.Type + " %a",
             [&] { return castBody(I.Opcode, I.Type, Width); });
  Out << formatv("{0} = call {1} {2}({3} {4}){5}\n", I.Result, To, Callee,
                 I.Type, Value, Metadata);
  return true;
}

bool Rewriter::rewrite(StringRef Line) {
  // Kernels return views of a local array, which nvcc inlines and keeps in
  // registers. Without an end, the local lasts as long as the caller. Its start
  // stays, or the inliner would add both again.
  if (KeepsLocals && Line.starts_with("  call void @llvm.lifetime.end."))
    return true;
  if (!Line.starts_with("  %"))
    return false;
  const Instruction I(Line);
  if (is_contained({"shl", "lshr", "ashr", "udiv", "sdiv", "urem", "srem"},
                   I.Opcode))
    return rewriteOperator(I);
  if (is_contained({"fptosi", "fptoui", "trunc", "zext"}, I.Opcode))
    return rewriteCast(I);
  // The promise that a bool's byte is 0 or 1.
  if (I.Opcode != "load" || I.Type != "i8," || !Line.contains(", !range !"))
    return false;
  const auto [Before, After] = Line.split(", !range !");
  Out << Before << After.drop_while(isDigit) << '\n';
  return true;
}

void Rewriter::finish() {
  for (const std::string &Text : make_second_range(Definitions))
    Out << Text;
}

/// The front end also starts vectors and structs from poison.
static bool hasPoisonedNumber(StringRef Line) {
  return Line.contains(" poison") && !Line.contains("#dbg_") &&
         !is_contained({"insertvalue", "insertelement", "shufflevector"},
                       Instruction(Line).Opcode);
}

bool defineEdges(StringRef Ir, raw_ostream &Out) {
  Rewriter Edges(Out);
  bool IsInOwnFunction = false, HasFolded = false;
  for (const StringRef Line : split(Ir, '\n')) {
    if (Line.starts_with("define ")) {
      // AMD's device libraries are linked in by now, and need no help.
      IsInOwnFunction =
          !Line.contains(" @__ocml") && !Line.contains(" @__ockl");
      Edges.startFunction(Line);
    } else if (Line == "}") {
      IsInOwnFunction = false;
    }
    HasFolded |= IsInOwnFunction && hasPoisonedNumber(Line);
    if (!IsInOwnFunction || !Edges.rewrite(Line))
      Out << Line << '\n';
  }
  Edges.finish();
  return HasFolded;
}

} // namespace hipify
