// The matrix instructions: MFMA of CDNA, and WMMA of RDNA.
//
// They ignore the execution mask. They read every lane's registers, where an
// inactive lane has whatever it has, and write every lane's too.
//
// The manuals give neither the order nor the width of the sums. Here the sum is
// formed in double precision, and rounded once.

#include "cpu/runtime/instructions/Instructions.h"
#include <map>

namespace hipify::cpu {
namespace {

enum class Element : uint8_t {
  F64,
  F32,
  Xf32,
  F16,
  Bf16,
  Fp8,
  Bf8,
  I32,
  I8,
  I4
};

struct Description {
  unsigned Generation;
  std::string_view Name;
  Element A, B, D;
  std::string_view Layouts[3];
};

/// The most elements of one matrix that a lane holds.
constexpr unsigned MostInLane = 32;

/// Where one element of a matrix is.
struct Slot {
  /// Into an array of [lane][MostInLane].
  uint16_t InLanes;
  /// Into an array of [block][i][k], [block][k][j] or [block][i][j].
  uint16_t InMatrix;
};

struct Layout {
  /// Copies hold an element that an earlier lane holds too.
  std::vector<Slot> Slots, Copies;
  unsigned ElementsInLane;
};

struct MatrixInstruction {
  const Description *Source;
  unsigned Blocks, M, N, K;
  Layout A, B, D;
};

} // namespace

static constexpr Description Descriptions[] = {
#define MATRIX(Generation, Name, A, B, D, ...)                                 \
  {Generation, Name, Element::A, Element::B, Element::D, {__VA_ARGS__}},
#include "cpu/runtime/instructions/MatrixLayouts.def"
};

static unsigned extent(std::string_view Text, char Axis) {
  return 1U << std::ranges::count(Text, Axis);
}

static Layout layoutOf(std::string_view Text, char Row, char Column) {
  const size_t Bar = Text.find('|');
  const size_t LaneBits = Bar / 3, Bits = LaneBits + (Text.size() - Bar) / 3;
  const unsigned Rows = extent(Text, Row), Columns = extent(Text, Column);
  Layout Found{{}, {}, 1U << (Bits - LaneBits)};
  for (unsigned Place = 0; Place < 1U << Bits; ++Place) {
    Slot Next{static_cast<uint16_t>(Place % (1U << LaneBits) * MostInLane +
                                    (Place >> LaneBits)),
              0};
    bool IsUsed = true, IsCopy = false;
    for (const unsigned Bit : LanesOf{Place}) {
      const char *Meaning = &Text[3 * Bit + (Bit < LaneBits ? 0 : 2)];
      if (Meaning[0] == '*')
        IsCopy = true;
      else if (Meaning[0] == '-')
        IsUsed = false;
      else
        Next.InMatrix += (Meaning[0] == Column ? 1
                          : Meaning[0] == Row  ? Columns
                                               : Rows * Columns)
                         << (Meaning[1] - '0');
    }
    if (IsUsed)
      (IsCopy ? Found.Copies : Found.Slots).push_back(Next);
  }
  return Found;
}

/// Calls \p Use with a function that gives four elements of a lane's registers,
/// from a position on. The type is then looked at once, not for each element.
template <class Function>
static void withDecoder(Element Type, bool IsSigned, Function Use) {
  const auto Floats = [&](auto Load) {
    Use([Load](const uint32_t *Words, unsigned First) {
      return _mm256_cvtps_pd(Load(Words, First));
    });
  };
  const auto FourWords = [](const uint32_t *Words, unsigned First) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i *>(Words + First));
  };
  const auto Narrow = [&](unsigned Width, auto Decode) {
    Use([=](const uint32_t *Words, unsigned First) {
      const uint32_t Four = Words[First * Width / 32] >> First * Width % 32;
      const auto Get = [&](unsigned Next) {
        return Decode(Four >> Next * Width & ((1U << Width) - 1));
      };
      return _mm256_setr_pd(Get(0), Get(1), Get(2), Get(3));
    });
  };
  const auto Integers = [&](unsigned Width) {
    const int Sign = IsSigned ? 1 << (Width - 1) : 0;
    Narrow(Width, [Sign](uint32_t Bits) {
      return (static_cast<int>(Bits) ^ Sign) - Sign;
    });
  };
  switch (Type) {
  case Element::F64:
    return Use([](const uint32_t *Words, unsigned First) {
      return _mm256_loadu_pd(reinterpret_cast<const double *>(Words) + First);
    });
  case Element::F32:
  case Element::Xf32: // Its mantissa is cut to 10 bits.
    return Floats([=](const uint32_t *Words, unsigned First) {
      return _mm_castsi128_ps(
          FourWords(Words, First) &
          _mm_set1_epi32(Type == Element::F32 ? -1 : -0x2000));
    });
  case Element::F16:
    return Floats([](const uint32_t *Words, unsigned First) {
      return _mm_cvtph_ps(_mm_loadu_si64(Words + First / 2));
    });
  case Element::Bf16:
    return Floats([](const uint32_t *Words, unsigned First) {
      return _mm_castsi128_ps(_mm_unpacklo_epi16(
          _mm_setzero_si128(), _mm_loadu_si64(Words + First / 2)));
    });
  case Element::Fp8:
  case Element::Bf8:
    return Narrow(8, [&Format = Type == Element::Fp8 ? fp8() : bf8()](
                         uint32_t Code) { return Format.decode(Code); });
  case Element::I32:
    return Use([=](const uint32_t *Words, unsigned First) {
      return _mm256_cvtepi32_pd(FourWords(Words, First));
    });
  case Element::I8:
    return Integers(8);
  case Element::I4:
    return Integers(4);
  }
}

/// As withDecoder, for a function that gives one element's bits.
template <class Function>
static void withEncoder(Element Type, bool Clamps, Function Use) {
  if (Type == Element::F64)
    Use([](double X) { return X; });
  else if (Type == Element::F32)
    Use([](double X) { return static_cast<float>(X); });
  else if (Type == Element::F16)
    Use([](double X) { return toHalf(static_cast<float>(X)); });
  else if (Type == Element::Bf16)
    Use([](double X) { return toBf16(static_cast<float>(X)); });
  else
    Use([Clamps](double X) {
      return static_cast<uint32_t>(static_cast<int64_t>(
          Clamps ? std::clamp<double>(X, INT32_MIN, INT32_MAX) : X));
    });
}

/// gfx90a's 16-bit instructions take subnormal inputs and results for zero.
static double leastKept(Element Type, Element Input) {
  if (gpu().Name != "gfx90a" ||
      (Input != Element::F16 && Input != Element::Bf16))
    return 0;
  return Type == Element::F16 ? 0x1p-14 : 0x1p-126;
}

static void flushBelow(double Least, double *Values, const Layout &Of) {
  if (Least == 0)
    return;
  for (double &Value : std::span(Values, Of.Slots.size()))
    if (std::fabs(Value) < Least)
      Value = std::copysign(0, Value);
}

namespace {

/// One execution of an instruction.
struct Product {
  const RuntimeCall &At;
  const Wave &Group;
  const MatrixInstruction &Shape;

  uint32_t constant(unsigned Index) const {
    return operand(At, Group.Lanes[std::countr_zero(Group.Active)].Registers,
                   Index);
  }

  void gather(double *To, const Layout &From, unsigned Index, Element Type,
              bool IsSigned, unsigned Offset = 0) const {
    uint32_t Unknown[2 * MostInLane];
    std::ranges::fill(Unknown, UnknownRegister);
    alignas(32) double InLanes[64 * MostInLane];
    const unsigned Lanes = gpu().WaveSize, Count = From.ElementsInLane,
                   Start = At.OperandAt[Index];
    withDecoder(Type, IsSigned, [&](auto Decode) {
      for (unsigned Number = 0; Number < Lanes; ++Number) {
        const uint32_t *Words = Group.isActive(Number)
                                    ? Group.Lanes[Number].Registers + Start
                                    : Unknown;
        for (unsigned First = 0; First < Count; First += 4)
          _mm256_store_pd(InLanes + Number * MostInLane + First,
                          Decode(Words, First));
      }
    });
#pragma GCC unroll 8
    for (const Slot Place : From.Slots)
      To[Place.InMatrix] = InLanes[Place.InLanes + Offset];
    for (const Slot Place : From.Copies)
      if (const double Own = InLanes[Place.InLanes + Offset],
          First = To[Place.InMatrix];
          Own != First && !(std::isnan(Own) && std::isnan(First)))
        stopAt(At, std::string(At.Name) + " needs the same A and B in both "
                                          "halves of the wavefront");
    flushBelow(leastKept(Type, Shape.Source->A), To, From);
  }

  /// The sums of two rows, in \p Vectors vectors each, stay in registers.
  template <unsigned Vectors>
  void accumulate(const double *A, const double *B, double *Sum) const {
    const unsigned M = Shape.M, N = Shape.N, K = Shape.K;
    for (unsigned Row = 0; Row < Shape.Blocks * M; Row += 2) {
      for (unsigned Column = 0; Column < N; Column += 4 * Vectors) {
        const double *Left = A + Row * K, *Right = B + Row / M * K * N + Column;
        const auto SumAt = [&](unsigned Part) {
          return Sum + (Row + Part / Vectors) * N + Column + Part % Vectors * 4;
        };
        __m256d Parts[2 * Vectors];
#pragma GCC unroll 8
        for (unsigned Part = 0; Part < 2 * Vectors; ++Part)
          Parts[Part] = _mm256_loadu_pd(SumAt(Part));
        for (const double *End = Left + K; Left != End; ++Left, Right += N) {
#pragma GCC unroll 8
          for (unsigned Part = 0; Part < 2 * Vectors; ++Part)
            Parts[Part] = _mm256_fmadd_pd(
                _mm256_set1_pd(Left[Part / Vectors * K]),
                _mm256_loadu_pd(Right + Part % Vectors * 4), Parts[Part]);
        }
#pragma GCC unroll 8
        for (unsigned Part = 0; Part < 2 * Vectors; ++Part)
          _mm256_storeu_pd(SumAt(Part), Parts[Part]);
      }
    }
  }

  void scatter(const double *From, unsigned Offset, bool Clamps) const {
    const uint64_t Active = Group.Active, ResultAt = At.ResultAt;
    Lane *const Lanes = Group.Lanes;
    withEncoder(Shape.Source->D, Clamps, [&](auto Encode) {
      for (const Slot Place : Shape.D.Slots) {
        const unsigned Number = Place.InLanes / MostInLane;
        const auto Bits = Encode(From[Place.InMatrix]);
        if (Active >> Number & 1)
          std::memcpy(
              reinterpret_cast<char *>(Lanes[Number].Registers + ResultAt) +
                  (Place.InLanes % MostInLane + Offset) * sizeof Bits,
              &Bits, sizeof Bits);
      }
    });
  }
};

} // namespace

static void multiply(const RuntimeCall &At, void *Lanes) {
  const Wave &Group = *static_cast<Wave *>(Lanes);
  const auto &Shape = *static_cast<const MatrixInstruction *>(At.Data);
  const Description &Types = *Shape.Source;
  if (const uint64_t Bystanders = Group.Live & ~Group.Active)
    stopAt(At, std::string(At.Name) +
                   " ignores the execution mask, and would "
                   "overwrite registers of " +
                   Group.describe(Bystanders));

  const Product Run{At, Group, Shape};
  const bool IsMfma = Types.Generation == 9;
  if (IsMfma && (Run.constant(3) | Run.constant(4) | Run.constant(5)) != 0)
    stopAt(At, "MFMA with cbsz, abid or blgp is not available on the CPU");
  // WMMA of integers says before each factor whether it is signed.
  const bool HasSigns = !IsMfma && Types.D == Element::I32;
  const bool IsNarrow = Types.D == Element::F16 || Types.D == Element::Bf16;
  const unsigned Addend = HasSigns ? 4 : 2;
  const unsigned Offset =
      IsNarrow && Types.Generation == 11 ? Run.constant(3) : 0;
  const bool Clamps = HasSigns && Run.constant(5) != 0;

  alignas(32) double A[512], B[512], Sum[2048];
  Run.gather(A, Shape.A, HasSigns ? 1 : 0, Types.A,
             !HasSigns || Run.constant(0));
  Run.gather(B, Shape.B, HasSigns ? 3 : 1, Types.B,
             !HasSigns || Run.constant(2));
  Run.gather(Sum, Shape.D, Addend, Types.D, true, Offset);
  Shape.N == 4 ? Run.accumulate<1>(A, B, Sum) : Run.accumulate<4>(A, B, Sum);

  // The halves of registers that are not written keep the addend.
  for (const unsigned Number : LanesOf{IsNarrow ? Group.Active : 0}) {
    uint32_t *Registers = Group.Lanes[Number].Registers;
    std::copy_n(Registers + At.OperandAt[Addend], At.ResultWords,
                Registers + At.ResultAt);
  }
  flushBelow(leastKept(Types.D, Types.A), Sum, Shape.D);
  Run.scatter(Sum, Offset, Clamps);
}

bool bindMatrixInstruction(RuntimeCall &At) {
  std::string_view Name = At.Name;
  if (Name.ends_with(".tied"))
    Name.remove_suffix(5);
  const auto *Found = std::ranges::find_if(Descriptions, [&](auto &Known) {
    return Known.Name == Name && Known.Generation == gpu().Major;
  });
  if (Found == std::end(Descriptions) ||
      gpu().WaveSize != (gpu().Major == 9 ? 64 : 32))
    return false;
  MatrixInstruction &Shape =
      forever<std::map<const Description *, MatrixInstruction>>()[Found];
  if (const auto &[A, B, D] = Found->Layouts; !Shape.Source)
    Shape = {Found,
             extent(D, 'b'),
             extent(D, 'i'),
             extent(D, 'j'),
             extent(A, 'k'),
             layoutOf(A, 'i', 'k'),
             layoutOf(B, 'k', 'j'),
             layoutOf(D, 'i', 'j')};
  At.Data = &Shape;
  At.Execute = multiply;
  return true;
}

} // namespace hipify::cpu
