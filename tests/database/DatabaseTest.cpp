#include "database/Database.h"
#include "database/History.h"
#include "rewrite/SupportFiles.h"
#include "gtest/gtest.h"

using namespace hipify;
using namespace llvm;

static const Database &builtIn() {
  static const std::unique_ptr<Database> Db = cantFail(Database::load());
  return *Db;
}

static Sides cudaSides(StringRef Signature, VersionTuple Version) {
  const auto *Row = builtIn().find<Overload>(Signature);
  return Row ? eraAt(Row->Cuda, Version).Callable : Sides::Absent;
}

TEST(Database, FindsEveryRowByItsKey) {
  for (const Name &Row : builtIn().rows<Name>())
    ASSERT_EQ(builtIn().find<Name>(Row.Cuda), &Row) << Row.Cuda.str();
  for (StringRef Other : {"", "main", "cudaMallo", "sqrtf", "max", "size_t"})
    EXPECT_EQ(builtIn().find<Name>(Other), nullptr) << Other.str();
}

TEST(Database, KeepsBothSpellingsOfBfloat16OneType) {
  for (StringRef Spelling : {"nv_bfloat16", "__nv_bfloat16"})
    EXPECT_EQ(builtIn().find<Name>(Spelling)->Hip, "__hip_bfloat16");
  EXPECT_EQ(builtIn().findHipName("__hip_bfloat16")->Header, "hip/hip_bf16.h");
  EXPECT_EQ(builtIn().findHipName("hip_bfloat16")->Header,
            "hip/hip_bfloat16.h");
}

TEST(Database, PairsByMeaningWhereAPrefixWouldMislead) {
  const std::pair<StringRef, StringRef> Pairs[] = {
      {"cuLaunchKernel", "hipModuleLaunchKernel"},
      {"cuMemcpy2D", "hipMemcpyParam2D"},
      {"cuMemAlloc_v2", "hipMalloc"},
      {"cuStreamCreate", "hipStreamCreateWithFlags"},
      {"CUDA_SUCCESS", "hipSuccess"},
      {"CUpointer_attribute", "hipPointer_attribute"},
      {"cublasSgemm_v2", "hipblasSgemm"}};
  for (auto [Cuda, Hip] : Pairs)
    EXPECT_EQ(builtIn().find<Name>(Cuda)->Hip, Hip) << Cuda.str();
  EXPECT_EQ(builtIn().find<Name>("cuMemcpy")->Hip, "hipify_half::memcpy_any");
}

TEST(Database, FindsAHeaderOrTheFolderAboveIt) {
  EXPECT_EQ(builtIn().findHeader("cufft.h")->Hip, "hipfft/hipfft.h");
  EXPECT_EQ(builtIn().findHeader("cutensor/types.h")->Cuda, "cutensor/");
  for (StringRef Other : {"", "/", "vendors/cuda.h", "cutensor", "//a//"})
    EXPECT_EQ(builtIn().findHeader(Other), nullptr) << Other.str();
}

TEST(Database, GivesTheOverloadsOfOneNameOnly) {
  ArrayRef<Overload> Rows = builtIn().overloads("__hmax2");
  ASSERT_EQ(Rows.size(), 2U);
  EXPECT_EQ(Rows[0].Parameters.vec(), std::vector<StringRef>(2, "__half2"));
  EXPECT_EQ(Rows[1].Library, "bf16");
  EXPECT_TRUE(builtIn().overloads("__hmax3").empty());
}

TEST(Database, TakesTheEarlierReleaseBetweenTwo) {
  StringRef Signature = "__hmax2(__half2, __half2)";
  EXPECT_EQ(cudaSides(Signature, VersionTuple(10, 2)), Sides::Absent);
  EXPECT_EQ(cudaSides(Signature, VersionTuple(12, 1, 1)), Sides::Device);
  EXPECT_EQ(cudaSides(Signature, VersionTuple(12, 2)), Sides::HostDevice);
  EXPECT_EQ(cudaSides(Signature, VersionTuple(99, 0)), Sides::HostDevice);
  EXPECT_EQ(cudaSides("htanh(__half)", VersionTuple(12, 7)), Sides::Absent);
}

TEST(Database, MarksWhatComesFromDocuments) {
  const auto *Row = builtIn().find<Overload>("__float2bfloat16(float)");
  EXPECT_TRUE(eraAt(Row->Cuda, VersionTuple(11, 0)).FromDocs);
  EXPECT_FALSE(eraAt(Row->Cuda, VersionTuple(11, 8)).FromDocs);
  Availability Old = eraAt(Row->Hip, VersionTuple(5, 7));
  EXPECT_TRUE(Old.FromDocs && !Old.Inline);
  EXPECT_TRUE(eraAt(Row->Hip, VersionTuple(6, 4)).Inline);
}

template <typename Row> static void expectSupportHeadersExist() {
  for (const Row &Each : builtIn().rows<Row>())
    EXPECT_TRUE(Each.Support.empty() || any_of(supportFiles(),
                                               [&](const EmbeddedFile &File) {
                                                 return File.Path ==
                                                        Each.Support;
                                               }))
        << Each.Support.str();
}

TEST(Database, NamesOnlySupportHeadersThatExist) {
  expectSupportHeadersExist<Name>();
  expectSupportHeadersExist<Header>();
  expectSupportHeadersExist<Overload>();
  expectSupportHeadersExist<Guard>();
}

TEST(Database, SaysWhatToDoAboutEachManualEntry) {
  for (const Name &Row : builtIn().rows<Name>()) {
    const auto *Part = builtIn().find<Library>(Row.Library);
    ASSERT_NE(Part, nullptr) << Row.Cuda.str();
    EXPECT_TRUE(!Row.Note.empty() ||
                (Row.Hip.empty() ? !Part->Advice.empty()
                                 : Row.Fidelity == Grade::Exact))
        << Row.Cuda.str();
  }
  for (const Header &Row : builtIn().rows<Header>())
    EXPECT_TRUE(Row.Fidelity == Grade::Exact || !Row.Note.empty())
        << Row.Cuda.str();
}
