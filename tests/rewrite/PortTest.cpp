// Properties of the whole port, on sources put together at random.

#include "rewrite/Port.h"
#include "database/Database.h"
#include "index/Unit.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"
#include <random>

using namespace llvm;

namespace hipify {
namespace {

constexpr unsigned Rounds = 300;

constexpr StringLiteral PlainParts[] = {
    "#include <vector>",
    "// cudaMalloc of __nv_bfloat16",
    "/* #include <cuda.h>\n */",
    "const char *Text = \"cudaFree(__half)\";",
    "int half = 1 << 2, warp = half >> 1;",
    "#define TWICE(x) \\\n  ((x) + (x))",
    "template <class T> struct Box { T Value; };",
    "struct float2 { float x, y; };",
    "",
};

constexpr StringLiteral CudaParts[] = {
    "#include <cuda_runtime.h>",
    "#include <cuda_bf16.h> // bf16",
    "#include \"cuda_fp16.h\"",
    "#include <cuda_fp8.h>",
    "#include <cublas_v2.h>",
    "#define __CUDA_NO_HALF_OPERATORS__",
    "#undef __CUDA_NO_HALF_CONVERSIONS__",
    "#define PAIR \\\n  nv_bfloat162",
    "nv_bfloat16 *Values;",
    "__nv_fp8_e4m3 Small;",
    "cudaError_t wait(cudaStream_t S) { return cudaStreamSynchronize(S); }",
    "__device__ int lane(int X) { return __shfl_sync(~0u, X, warpSize - 1); }",
    "__device__ half2 top(half2 A, half2 B) { return __hmax2(A, B); }",
    "__device__ int whole(__half A) { return __half2int_rn(A); }",
    "void run() { kernel<< <1, 32>> >(); }",
    "__device__ void f(int X) {\n  asm(\"not.b32 %0, %0;\"\n : \"+r\"(X));\n}",
    "void lost() { cudaNoSuchCall(); }",
    "// hipify-half: off\ncudaEvent_t Kept;\n// hipify-half: on",
};

/// What may stand before and after any run of parts.
constexpr std::pair<StringLiteral, StringLiteral> Wrappers[] = {
    {"#if __CUDA_ARCH__ >= 800", "#endif"},
    {"#if CUDART_VERSION < 11000\n#else", "#endif"},
    {"#ifdef __CUDACC__", "#endif"},
    {"#ifdef OPTION", "#endif"},
    {"#ifdef __HIP_PLATFORM_AMD__\n#else", "#endif"},
    {"namespace space {", "}"},
    {"extern \"C\" {", "}"},
};

class PortProperty : public testing::TestWithParam<Style> {
protected:
  template <typename T, size_t N> const T &pick(const T (&Choices)[N]) {
    return Choices[Random() % N];
  }

  std::string plainSource() {
    std::string Text;
    for (unsigned Left = Random() % 12; Left; --Left)
      Text += (pick(PlainParts) + "\n").str();
    return Text;
  }

  std::string cudaSource(unsigned Depth = 0) {
    std::string Text;
    for (unsigned Left = 1 + (Random() % 6); Left; --Left) {
      const auto &[Before, After] = pick(Wrappers);
      if (Depth < 2 && Random() % 4 == 0)
        Text += (Before + "\n" + cudaSource(Depth + 1) + After).str();
      else
        Text += Random() % 4 ? pick(CudaParts) : pick(PlainParts);
      Text += '\n';
    }
    return Text;
  }

  static std::string ported(const std::string &Text,
                            StringRef Path = "/nowhere/input.cu",
                            PortOptions Options = {},
                            ArrayRef<Rule> Rules = allRules()) {
    static const std::unique_ptr<Database> Db = cantFail(Database::load());
    const BuildFlags Flags;
    const Target For;
    Snapshot Files(*Db);
    SourceIndex Index(Files);
    const auto Source =
        cantFail(Unit::create(Path, Text, Flags, For, *Db, Index));
    Options.Spelling = GetParam();
    return port(*Source, Options, Rules).Text;
  }

  // NOLINTNEXTLINE(bugprone-random-generator-seed): failures must repeat.
  std::mt19937 Random{1};
};

TEST_P(PortProperty, TwiceEqualsOnce) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const std::string Source = cudaSource(), Once = ported(Source);
    ASSERT_EQ(ported(Once), Once) << Source;
  }
}

TEST_P(PortProperty, TwiceEqualsOnceInEveryMode) {
  constexpr StringLiteral Path = "/nowhere/input.cu";
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const auto Toss = [&] { return Random() % 3 == 0; };
    PortOptions Options{.Arithmetic =
                            Toss() ? Numerics::Native : Numerics::Exact};
    Options.OnlyHalf = Toss();
    Options.LaunchByMacro = Toss();
    Options.InlineSupport = Toss();
    Options.SupportPrefix = Toss() ? "../" : "";
    const std::string Source = cudaSource(),
                      Once = ported(Source, Path, Options);
    ASSERT_TRUE(ported(Once, Path, Options) == Once) << Round << "\n" << Source;
  }
}

TEST_P(PortProperty, RulesMayRunInAnyOrderThatTheyAllow) {
  std::vector<Rule> Rules = allRules();
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    std::ranges::shuffle(Rules, Random);
    const std::string Source = cudaSource();
    ASSERT_EQ(ported(Source, "/nowhere/input.cu", {}, inRunningOrder(Rules)),
              ported(Source))
        << Source;
  }
}

TEST_P(PortProperty, SourceWithoutCudaIsUnchanged) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const std::string Source = plainSource();
    ASSERT_EQ(ported(Source, "/nowhere/input.cpp"), Source);
  }
}

TEST_P(PortProperty, CrLfChangesNothingElse) {
  const auto WithCrLf = [](StringRef Text) {
    return join(to_vector(split(Text, '\n')), "\r\n");
  };
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const std::string Source = cudaSource();
    ASSERT_EQ(ported(WithCrLf(Source)), WithCrLf(ported(Source))) << Source;
  }
}

TEST_P(PortProperty, ByteOrderMarkChangesNothingElse) {
  const std::string Mark = "\xEF\xBB\xBF";
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const std::string Source = cudaSource();
    ASSERT_EQ(ported(Mark + Source), Mark + ported(Source)) << Source;
  }
}

TEST_P(PortProperty, Latin1CommentChangesNothingElse) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const std::string Source = cudaSource();
    std::string Expected = ported("// caf@\n" + Source);
    replace(Expected, '@', '\xE9');
    ASSERT_EQ(ported("// caf\xE9\n" + Source), Expected) << Source;
  }
}

TEST_P(PortProperty, MissingFinalNewlineChangesNothingElse) {
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    const std::string Source = StringRef(cudaSource()).rtrim().str();
    ASSERT_EQ(StringRef(ported(Source)).rtrim(),
              StringRef(ported(Source + "\n")).rtrim())
        << Source;
  }
}

TEST_P(PortProperty, LongTablePassesThrough) {
  std::string Table = "{";
  for (unsigned Value = 0; Value < 5000; ++Value)
    Table += "0x" + utohexstr(Value) + (Value % 8 ? ", " : ",\n");
  const std::string Port = ported("int Data[] = " + Table + "cudaSuccess};\n");
  EXPECT_TRUE(StringRef(Port).contains(Table));
  EXPECT_TRUE(StringRef(Port).contains("hipSuccess"));
}

TEST_P(PortProperty, StrayDirectivesPassThrough) {
  const std::string Source = "#elif __CUDA_ARCH__ > 1\n#else\n#endif\n";
  EXPECT_EQ(ported(Source), Source);
}

INSTANTIATE_TEST_SUITE_P(BothStyles, PortProperty,
                         testing::Values(Style::Hip, Style::Portable));

} // namespace
} // namespace hipify
