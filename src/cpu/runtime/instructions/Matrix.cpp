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

/// Where one element of a matrix is.
struct Slot {
  uint8_t Lane, Position;
  /// Into an array of [block][i][k], [block][k][j] or [block][i][j].
  uint16_t Index;
  /// An earlier lane holds the same element.
  bool IsCopy;
};

struct MatrixInstruction {
  const Description *Source;
  unsigned Blocks, M, N, K;
  std::vector<Slot> A, B, D;
};

} // namespace

static constexpr Description Descriptions[] = {
#define MATRIX(Generation, Name, A, B, D, ...)                                 \
  {Generation, Name, Element::A, Element::B, Element::D, {__VA_ARGS__}},
#include "cpu/runtime/instructions/MatrixLayouts.def"
};

static unsigned extent(std::string_view Layout, char Axis) {
  return 1U << std::ranges::count(Layout, Axis);
}

static std::vector<Slot> slotsOf(std::string_view Layout, char Row,
                                 char Column) {
  const size_t Bar = Layout.find('|');
  const size_t LaneBits = Bar / 3, Bits = LaneBits + (Layout.size() - Bar) / 3;
  const unsigned Rows = extent(Layout, Row), Columns = extent(Layout, Column);
  std::vector<Slot> Slots;
  for (unsigned Place = 0; Place < 1U << Bits; ++Place) {
    Slot Next{static_cast<uint8_t>(Place % (1U << LaneBits)),
              static_cast<uint8_t>(Place >> LaneBits), 0, false};
    bool IsUsed = true;
    for (const unsigned Bit : LanesOf{Place}) {
      const char *Meaning = &Layout[3 * Bit + (Bit < LaneBits ? 0 : 2)];
      if (Meaning[0] == '*')
        Next.IsCopy = true;
      else if (Meaning[0] == '-')
        IsUsed = false;
      else
        Next.Index += (Meaning[0] == Column ? 1
                       : Meaning[0] == Row  ? Columns
                                            : Rows * Columns)
                      << (Meaning[1] - '0');
    }
    if (IsUsed)
      Slots.push_back(Next);
  }
  return Slots;
}

static double readElement(const uint32_t *Words, unsigned Position,
                          Element Type, bool IsSigned) {
  const auto Bits = [&](unsigned Width) {
    return Words[Position * Width / 32] >> Position * Width % 32 &
           ((1U << Width) - 1);
  };
  const auto Integer = [&](unsigned Width) {
    const int Sign = IsSigned ? 1 << (Width - 1) : 0;
    return (static_cast<int>(Bits(Width)) ^ Sign) - Sign;
  };
  switch (Type) {
  case Element::F64:
    return std::bit_cast<double>(uint64_t{Words[2 * Position + 1]} << 32 |
                                 Words[2 * Position]);
  case Element::F32:
    return std::bit_cast<float>(Words[Position]);
  case Element::Xf32: // The mantissa is cut to 10 bits.
    return std::bit_cast<float>(Words[Position] & 0xffffe000);
  case Element::F16:
    return fromHalf(Bits(16));
  case Element::Bf16:
    return fromBf16(Bits(16));
  case Element::Fp8:
    return fp8().decode(Bits(8));
  case Element::Bf8:
    return bf8().decode(Bits(8));
  case Element::I32:
    return static_cast<int32_t>(Words[Position]);
  case Element::I8:
    return Integer(8);
  case Element::I4:
    return Integer(4);
  }
  return 0;
}

static void writeElement(uint32_t *Words, unsigned Position, Element Type,
                         double Value, bool Clamps) {
  const auto Store = [&](auto Bits) {
    std::memcpy(reinterpret_cast<char *>(Words) + Position * sizeof Bits, &Bits,
                sizeof Bits);
  };
  if (Type == Element::F64)
    Store(Value);
  else if (Type == Element::F32)
    Store(static_cast<float>(Value));
  else if (Type == Element::F16)
    Store(toHalf(static_cast<float>(Value)));
  else if (Type == Element::Bf16)
    Store(toBf16(static_cast<float>(Value)));
  else
    Store(static_cast<uint32_t>(static_cast<int64_t>(
        Clamps ? std::clamp<double>(Value, INT32_MIN, INT32_MAX) : Value)));
}

/// gfx90a's 16-bit instructions take subnormal inputs and results for zero.
static double leastKept(Element Type, Element Input) {
  if (gpu().Name != "gfx90a" ||
      (Input != Element::F16 && Input != Element::Bf16))
    return 0;
  return Type == Element::F16 ? 0x1p-14 : 0x1p-126;
}

static double flushBelow(double Least, double Value) {
  return std::fabs(Value) < Least ? std::copysign(0, Value) : Value;
}

namespace {

/// One execution of an instruction.
struct Product {
  const Site &At;
  const Wave &Group;
  const MatrixInstruction &Shape;

  uint32_t constant(unsigned Index) const {
    return operand(At, Group.Lanes[std::countr_zero(Group.Active)].Registers,
                   Index);
  }

  void gather(double *To, std::span<const Slot> Slots, unsigned Index,
              Element Type, bool IsSigned, unsigned Offset = 0) const {
    uint32_t Unknown[32];
    std::ranges::fill(Unknown, UnknownRegister);
    const double Least = leastKept(Type, Shape.Source->A);
    for (const Slot &Place : Slots) {
      const uint32_t *Words =
          Group.isActive(Place.Lane)
              ? Group.Lanes[Place.Lane].Registers + At.OperandAt[Index]
              : Unknown;
      const double Value = flushBelow(
          Least, readElement(Words, Place.Position + Offset, Type, IsSigned));
      if (Place.IsCopy && Value != To[Place.Index] &&
          !(std::isnan(Value) && std::isnan(To[Place.Index])))
        stopAt(At, std::string(At.Name) + " needs the same A and B in both "
                                          "halves of the wavefront");
      To[Place.Index] = Value;
    }
  }

  void accumulate(const double *A, const double *B, double *Sum) const {
    const unsigned M = Shape.M, N = Shape.N, K = Shape.K;
    for (unsigned Row = 0; Row < Shape.Blocks * M; ++Row)
      for (unsigned Step = 0; Step < K; ++Step)
        for (unsigned Column = 0; Column < N; Column += 4) {
          double *Four = Sum + Row * N + Column;
          _mm256_storeu_pd(
              Four, _mm256_fmadd_pd(
                        _mm256_set1_pd(A[Row * K + Step]),
                        _mm256_loadu_pd(B + (Row / M * K + Step) * N + Column),
                        _mm256_loadu_pd(Four)));
        }
  }
};

} // namespace

static void multiply(const Site &At, void *Lanes) {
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

  double A[512], B[512], Sum[2048];
  Run.gather(A, Shape.A, HasSigns ? 1 : 0, Types.A,
             !HasSigns || Run.constant(0));
  Run.gather(B, Shape.B, HasSigns ? 3 : 1, Types.B,
             !HasSigns || Run.constant(2));
  Run.gather(Sum, Shape.D, Addend, Types.D, true, Offset);
  Run.accumulate(A, B, Sum);

  // The halves of registers that are not written keep the addend.
  for (const unsigned Number : LanesOf{IsNarrow ? Group.Active : 0}) {
    uint32_t *Registers = Group.Lanes[Number].Registers;
    std::copy_n(Registers + At.OperandAt[Addend], At.ResultWords,
                Registers + At.ResultAt);
  }
  const double Least = leastKept(Types.D, Types.A);
  for (const Slot &Place : Shape.D)
    if (Group.isActive(Place.Lane))
      writeElement(Group.Lanes[Place.Lane].Registers + At.ResultAt,
                   Place.Position + Offset, Types.D,
                   flushBelow(Least, Sum[Place.Index]), Clamps);
}

bool bindMatrixInstruction(Site &At) {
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
             slotsOf(A, 'i', 'k'),
             slotsOf(B, 'k', 'j'),
             slotsOf(D, 'i', 'j')};
  At.Data = &Shape;
  At.Execute = multiply;
  return true;
}

} // namespace hipify::cpu
