// The one product that every call comes to. The system's BLAS makes it, or else
// loops over tiles.

#include "cpu/runtime/blas/Blas.h"
#include <cstring>
#include <dlfcn.h>
#include <immintrin.h>
#include <mutex>

namespace hipify::cpu {

/// Smaller products do not repay loading a library.
static constexpr double LeastForLibrary = 1 << 18;

/// Not libblas.so, which may be the reference BLAS: that is slower than tiles.
static void *loadSystemBlas() {
  if (const char *Chosen = std::getenv("HIPIFY_HALF_CPU_BLAS");
      Chosen && *Chosen) {
    if (std::strcmp(Chosen, "0") == 0)
      return nullptr;
    if (void *Library = dlopen(Chosen, RTLD_LAZY))
      return Library;
    stop(std::string("HIPIFY_HALF_CPU_BLAS: ") + dlerror());
  }
  for (const char *Name : {"libopenblas.so.0", "libflexiblas.so.3",
                           "libblis.so.4", "libmkl_rt.so.2"})
    if (void *Library = dlopen(Name, RTLD_LAZY))
      return Library;
  return nullptr;
}

/// Fortran's GEMM. The last two parameters are the lengths of the first two.
template <class T>
using Gemm = void(const char *, const char *, const int *M, const int *N,
                  const int *K, const T *Alpha, const T *A, const int *,
                  const T *B, const int *, const T *Beta, T *C, const int *,
                  size_t, size_t);

template <class T> static Gemm<T> *systemGemm() {
  static void *const Library = loadSystemBlas();
  const char *Name = std::is_same_v<T, float>    ? "sgemm_"
                     : std::is_same_v<T, double> ? "dgemm_"
                                                 : "zgemm_";
  return Library ? reinterpret_cast<Gemm<T> *>(dlsym(Library, Name)) : nullptr;
}

template <class T> static T narrowed(Number Value) {
  if constexpr (std::is_same_v<T, Number>)
    return Value;
  else
    return static_cast<T>(Value.real());
}

/// Calls \p Take with each element of \p From, in the order of their addresses.
template <class Function>
static void forEachElement(View From, int64_t Rows, int64_t Columns,
                           Function Take) {
  const bool ByRows = From.ColumnStep == 1 && From.RowStep != 1;
  if (ByRows) {
    std::swap(From.RowStep, From.ColumnStep);
    std::swap(Rows, Columns);
  }
  std::vector<Number> Run(Rows);
  for (int64_t Outer = 0; Outer < Columns; ++Outer) {
    From.read(0, Outer, Run);
    for (int64_t Inner = 0; Inner < Rows; ++Inner)
      ByRows ? Take(Outer, Inner, Run[Inner]) : Take(Inner, Outer, Run[Inner]);
  }
}

namespace {

/// A factor as BLAS takes it: in place if it has the type and the layout.
template <class T> struct BlasMatrix {
  std::vector<T> Copy;
  const T *Start;
  char Form;
  int Leading;

  BlasMatrix(const View &From, int64_t Rows, int64_t Columns) {
    const bool ByRows = From.ColumnStep == 1 && From.RowStep != 1;
    const int64_t Step = ByRows ? From.RowStep : From.ColumnStep,
                  Length = ByRows ? Columns : Rows;
    const bool Fits =
        From.Type ==
            (std::is_same_v<T, float> ? DataType::F32 : DataType::F64) &&
        (ByRows || From.RowStep == 1) && Step >= Length && Step <= INT32_MAX;
    Form = ByRows ? 'T' : 'N';
    Leading = static_cast<int>(Fits ? Step : Length);
    if (!Fits) {
      Copy.resize(Rows * Columns);
      forEachElement(
          From, Rows, Columns, [&](int64_t Row, int64_t Column, Number Value) {
            Copy[ByRows ? Row * Length + Column : Column * Length + Row] =
                narrowed<T>(Value);
          });
    }
    Start = Fits ? reinterpret_cast<const T *>(From.Start.At) : Copy.data();
  }
};

} // namespace

/// Gives \p Store the columns of \p Sums, which lie \p Leading apart.
template <class T>
static void deliver(const T *Sums, int64_t Leading, int64_t Rows,
                    int64_t FirstColumn, int64_t Columns,
                    const StoreRun &Store) {
  constexpr int64_t RunLength = 512;
  Number Run[RunLength];
  for (int64_t Column = 0; Column < Columns; ++Column) {
    for (int64_t Row = 0; Row < Rows; Row += RunLength) {
      const int64_t Length = std::min(RunLength, Rows - Row);
      std::copy_n(Sums + Column * Leading + Row, Length, Run);
      Store(Row, FirstColumn + Column, {Run, Run + Length});
    }
  }
}

/// The product is made in panels of columns, so that the copies stay small.
template <class T>
static void multiplyByLibrary(Gemm<T> *Library, const View &A, const View &B,
                              int M, int64_t N, int K, const StoreRun &Store) {
  constexpr int64_t PanelColumns = 512, StoredTogether = 64;
  // Some builds of OpenBLAS take one caller at a time. The others use all
  // cores.
  static std::mutex OneCaller;
  const BlasMatrix<T> Left(A, M, K);
  std::vector<T> Sums(M * std::min(PanelColumns, N));
  const T One = 1, Zero = 0;
  for (int64_t First = 0; First < N; First += PanelColumns) {
    const auto Columns = static_cast<int>(std::min(PanelColumns, N - First));
    const BlasMatrix<T> Right(B.after(First * B.ColumnStep), K, Columns);
    std::unique_lock Held(OneCaller);
    Library(&Left.Form, &Right.Form, &M, &Columns, &K, &One, Left.Start,
            &Left.Leading, Right.Start, &Right.Leading, &Zero, Sums.data(), &M,
            1, 1);
    Held.unlock();
    forEachInParallel(
        (Columns + StoredTogether - 1) / StoredTogether, [&](uint64_t Part) {
          const int64_t Start = static_cast<int64_t>(Part) * StoredTogether;
          deliver(Sums.data() + Start * M, M, M, First + Start,
                  std::min(StoredTogether, Columns - Start), Store);
        });
  }
}

/// Tiles fit the processor's registers.
static constexpr int64_t TileRows = 16, TileColumns = 4;

/// Copies \p Count rows of \p From into strips of \p Width rows, in which the
/// elements of a column are neighbours.
template <class T, int64_t Width>
static std::vector<T> inStrips(const View &From, int64_t Count, int64_t K) {
  std::vector<T> Packed((Count + Width - 1) / Width * Width * K);
  forEachElement(From, Count, K, [&](int64_t Row, int64_t Step, Number Value) {
    Packed[(Row / Width * K + Step) * Width + Row % Width] = narrowed<T>(Value);
  });
  return Packed;
}

template <class T>
static void multiplyTile(const T *A, const T *B, int64_t K, T *Sums,
                         int64_t Leading) {
  for (int64_t Step = 0; Step < K; ++Step, A += TileRows, B += TileColumns)
    for (int64_t Column = 0; Column < TileColumns; ++Column)
      for (int64_t Row = 0; Row < TileRows; ++Row)
        Sums[Column * Leading + Row] += A[Row] * B[Column];
}

static void multiplyTile(const float *A, const float *B, int64_t K, float *Sums,
                         int64_t Leading) {
  __m256 Parts[2 * TileColumns] = {};
  for (int64_t Step = 0; Step < K; ++Step, A += TileRows, B += TileColumns) {
#pragma GCC unroll 8
    for (int64_t Part = 0; Part < 2 * TileColumns; ++Part)
      Parts[Part] = _mm256_fmadd_ps(_mm256_loadu_ps(A + Part % 2 * 8),
                                    _mm256_set1_ps(B[Part / 2]), Parts[Part]);
  }
#pragma GCC unroll 8
  for (int64_t Part = 0; Part < 2 * TileColumns; ++Part)
    _mm256_storeu_ps(Sums + Part / 2 * Leading + Part % 2 * 8, Parts[Part]);
}

template <class T>
static void multiplyByTiles(const View &A, const View &B, int64_t M, int64_t N,
                            int64_t K, const StoreRun &Store) {
  constexpr int64_t PanelColumns = 64;
  const int64_t Leading = (M + TileRows - 1) / TileRows * TileRows;
  const std::vector<T> Left = inStrips<T, TileRows>(A, M, K);
  forEachInParallel((N + PanelColumns - 1) / PanelColumns, [&](uint64_t Panel) {
    const int64_t Start = static_cast<int64_t>(Panel) * PanelColumns;
    const int64_t Columns = std::min(PanelColumns, N - Start);
    View Part = B.after(Start * B.ColumnStep);
    std::swap(Part.RowStep, Part.ColumnStep);
    const std::vector<T> Right = inStrips<T, TileColumns>(Part, Columns, K);
    std::vector<T> Sums(Leading * (Columns + TileColumns - 1));
    for (int64_t Row = 0; Row < M; Row += TileRows)
      for (int64_t Column = 0; Column < Columns; Column += TileColumns)
        multiplyTile(Left.data() + Row * K, Right.data() + Column * K, K,
                     &Sums[Column * Leading + Row], Leading);
    deliver(Sums.data(), Leading, M, Start, Columns, Store);
  });
}

template <class T>
static void multiplyAs(const View &A, const View &B, int64_t M, int64_t N,
                       int64_t K, const StoreRun &Store) {
  const bool SuitsLibrary =
      std::max(M, K) <= INT32_MAX &&
      static_cast<double>(M * K) * static_cast<double>(N) >= LeastForLibrary;
  if (Gemm<T> *Library = SuitsLibrary ? systemGemm<T>() : nullptr)
    multiplyByLibrary<T>(Library, A, B, static_cast<int>(M), N,
                         static_cast<int>(K), Store);
  else
    multiplyByTiles<T>(A, B, M, N, K, Store);
}

void multiply(const View &A, const View &B, int64_t M, int64_t N, int64_t K,
              const StoreRun &Store) {
  if (A.Type == DataType::C32 || A.Type == DataType::C64)
    multiplyAs<Number>(A, B, M, N, K, Store);
  else if (A.Type == DataType::F64 || A.Type == DataType::I8)
    multiplyAs<double>(A, B, M, N, K, Store);
  else
    multiplyAs<float>(A, B, M, N, K, Store);
}

} // namespace hipify::cpu
