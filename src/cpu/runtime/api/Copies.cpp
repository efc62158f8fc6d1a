// Copies and fills, and the symbols that they may name.

#include "cpu/runtime/api/Api.h"
#include <algorithm>
#include <cstring>

namespace hipify::cpu {

// The kinds of copy.
constexpr int HostToDevice = 1, DeviceToHost = 2, DeviceToDevice = 3,
              LastKind = 4, WithoutKernel = 1024;

static bool isEmpty(Extent Size) {
  return Size.Width == 0 || Size.Height == 0 || Size.Depth == 0;
}

static char *rowOf(const PitchedPointer &Memory, size_t Y, size_t Z) {
  return Memory.Address + (Z * Memory.Height + Y) * Memory.Pitch;
}

/// HIP refuses to go past the end of memory that it has allocated.
static Status checkBounds(const PitchedPointer &Memory, Extent Size) {
  if (!Memory.Address)
    return Status::InvalidValue;
  if (Size.Width > Memory.Pitch)
    return Status::InvalidPitchValue;
  const size_t Bytes = rowOf(Memory, Size.Height - 1, Size.Depth - 1) -
                       Memory.Address + Size.Width;
  return bytesAllocatedFrom(Memory.Address).value_or(Bytes) >= Bytes
             ? Status::Success
             : Status::InvalidValue;
}

template <class Function> static void forEachRow(Extent Size, Function Visit) {
  for (size_t Z = 0; Z < Size.Depth && !isEmpty(Size); ++Z)
    for (size_t Y = 0; Y < Size.Height; ++Y)
      Visit(Y, Z);
}

static PitchedPointer originOf(const CopyParameters::Side &Side) {
  if (Side.Array)
    stopAtMissing("a copy with an array");
  PitchedPointer Memory = Side.Memory;
  Memory.Address =
      rowOf(Memory, Side.Start.Height, Side.Start.Depth) + Side.Start.Width;
  return Memory;
}

Status makeCopy(Work &Result, const CopyParameters &What) {
  if ((What.Kind < 0 || What.Kind > LastKind) && What.Kind != WithoutKernel)
    return Status::InvalidMemcpyDirection;
  const PitchedPointer From = originOf(What.From), To = originOf(What.To);
  const Extent Size = What.Size;
  for (const PitchedPointer &Memory : {From, To})
    if (const Status Fault =
            isEmpty(Size) ? Status::Success : checkBounds(Memory, Size);
        Fault != Status::Success)
      return Fault;
  Result = [=] {
    forEachRow(Size, [&](size_t Y, size_t Z) {
      std::memmove(bytesAt(rowOf(To, Y, Z)), bytesAt(rowOf(From, Y, Z)),
                   Size.Width);
    });
  };
  return Status::Success;
}

Status makeFill(Work &Result, PitchedPointer Where, uint32_t Value,
                unsigned ValueBytes, Extent Size) {
  Result = [=] {
    forEachRow(Size, [&](size_t Y, size_t Z) {
      char *Row = bytesAt(rowOf(Where, Y, Z));
      if (ValueBytes == 1)
        std::memset(Row, static_cast<int>(Value), Size.Width);
      else
        for (size_t X = 0; X < Size.Width; ++X)
          std::memcpy(Row + X * ValueBytes, &Value, ValueBytes);
    });
  };
  return isEmpty(Size) ? Status::Success
                       : checkBounds(Where, {Size.Width * ValueBytes,
                                             Size.Height, Size.Depth});
}

/// The host may change pageable memory as soon as a copy from it has returned.
/// A small copy takes the bytes with it, as it does on a GPU, and so need not
/// wait for the stream. Returns whether \p Copy has become such a one.
static bool stage(Work &Copy, CopyParameters What) {
  constexpr size_t MostBytes = 64 << 10;
  const auto [Width, Height, Depth] = What.Size;
  if (Width * Height * Depth > MostBytes)
    return false;
  auto Bytes = std::make_shared<std::vector<char>>(Width * Height * Depth);
  const CopyParameters::Side Buffer{
      nullptr, {}, {Bytes->data(), Width, Width, Height}};
  makeCopy(Copy, {What.From, Buffer, What.Size});
  Copy();
  What.From = Buffer;
  makeCopy(Copy, What);
  Copy = [Bytes, Copy] { Copy(); };
  return true;
}

HIPIFY_EXPORT Status hipMemcpy3DAsync(const CopyParameters *What, Stream *On) {
  Work Copy;
  const Status Result = What ? makeCopy(Copy, *What) : Status::InvalidValue;
  if (Result != Status::Success || isEmpty(What->Size))
    return done(Result);
  const bool Waits =
      !isCapturing(On) &&
      (isPageable(What->To.Memory.Address) ||
       (isPageable(What->From.Memory.Address) && !stage(Copy, *What)));
  return submit(On, Copy, Waits ? Runs::BeforeReturning : Runs::Later);
}

/// Makes a call that has given \p Result wait for its work in \p On.
static Status finished(Status Result, Stream *On = nullptr) {
  return Result == Status::Success && !isCapturing(On)
             ? submit(On, nullptr, Runs::BeforeReturning)
             : Result;
}

HIPIFY_EXPORT Status hipMemcpy3D(const CopyParameters *What) {
  return finished(hipMemcpy3DAsync(What, nullptr));
}

HIPIFY_EXPORT Status hipMemcpy2DAsync(char *To, size_t ToPitch, char *From,
                                      size_t FromPitch, size_t Width,
                                      size_t Height, int Kind, Stream *On) {
  const CopyParameters What{{nullptr, {}, {From, FromPitch}},
                            {nullptr, {}, {To, ToPitch}},
                            {Width, Height, 1},
                            Kind};
  return hipMemcpy3DAsync(&What, On);
}

HIPIFY_EXPORT Status hipMemcpy2D(char *To, size_t ToPitch, char *From,
                                 size_t FromPitch, size_t Width, size_t Height,
                                 int Kind) {
  return finished(hipMemcpy2DAsync(To, ToPitch, From, FromPitch, Width, Height,
                                   Kind, nullptr));
}

HIPIFY_EXPORT Status hipMemcpyAsync(char *To, char *From, size_t Bytes,
                                    int Kind, Stream *On) {
  return hipMemcpy2DAsync(To, Bytes, From, Bytes, Bytes, 1, Kind, On);
}

HIPIFY_EXPORT Status hipMemcpyWithStream(char *To, char *From, size_t Bytes,
                                         int Kind, Stream *On) {
  return finished(hipMemcpyAsync(To, From, Bytes, Kind, On), On);
}

HIPIFY_EXPORT Status hipMemcpy(char *To, char *From, size_t Bytes, int Kind) {
  return hipMemcpyWithStream(To, From, Bytes, Kind, nullptr);
}

HIPIFY_EXPORT Status hipMemcpyPeerAsync(char *To, int ToDevice, char *From,
                                        int FromDevice, size_t Bytes,
                                        Stream *On) {
  return (ToDevice | FromDevice) == 0 ? hipMemcpyAsync(To, From, Bytes, 0, On)
                                      : done(Status::InvalidDevice);
}

HIPIFY_EXPORT Status hipMemcpyPeer(char *To, int ToDevice, char *From,
                                   int FromDevice, size_t Bytes) {
  return finished(
      hipMemcpyPeerAsync(To, ToDevice, From, FromDevice, Bytes, nullptr));
}

#define DIRECTED_COPY(Name)                                                    \
  HIPIFY_EXPORT Status Name##Async(char *To, char *From, size_t Bytes,         \
                                   Stream *On) {                               \
    return hipMemcpyAsync(To, From, Bytes, 0, On);                             \
  }                                                                            \
  HIPIFY_EXPORT Status Name(char *To, char *From, size_t Bytes) {              \
    return hipMemcpy(To, From, Bytes, 0);                                      \
  }
DIRECTED_COPY(hipMemcpyHtoD)
DIRECTED_COPY(hipMemcpyDtoH)
DIRECTED_COPY(hipMemcpyDtoD)

static Status fill(PitchedPointer Where, uint32_t Value, unsigned ValueBytes,
                   Extent Size, Stream *On) {
  Work Fill;
  const Status Result = makeFill(Fill, Where, Value, ValueBytes, Size);
  return Result == Status::Success ? submit(On, Fill) : done(Result);
}

/// A fill without `Async` waits only if the host can see the memory.
static Status filled(const void *Memory, Status Result) {
  const auto Found = allocationAt(Memory);
  return Found && Found->Kind == MemoryKind::Device ? Result : finished(Result);
}

#define FILL(Name, Type)                                                       \
  HIPIFY_EXPORT Status Name##Async(char *To, Type Value, size_t Count,         \
                                   Stream *On) {                               \
    return fill({To, Count * sizeof Value}, Value, sizeof Value,               \
                {Count, 1, 1}, On);                                            \
  }                                                                            \
  HIPIFY_EXPORT Status Name(char *To, Type Value, size_t Count) {              \
    return filled(To, Name##Async(To, Value, Count, nullptr));                 \
  }
FILL(hipMemset, uint8_t)
FILL(hipMemsetD8, uint8_t)
FILL(hipMemsetD16, uint16_t)
FILL(hipMemsetD32, uint32_t)

HIPIFY_EXPORT Status hipMemset2DAsync(char *To, size_t Pitch, int Value,
                                      size_t Width, size_t Height, Stream *On) {
  return fill({To, Pitch}, Value, 1, {Width, Height, 1}, On);
}

HIPIFY_EXPORT Status hipMemset2D(char *To, size_t Pitch, int Value,
                                 size_t Width, size_t Height) {
  return filled(To, hipMemset2DAsync(To, Pitch, Value, Width, Height, nullptr));
}

HIPIFY_EXPORT Status hipMemset3DAsync(PitchedPointer To, int Value, Extent Size,
                                      Stream *On) {
  return fill(To, Value, 1, Size, On);
}

HIPIFY_EXPORT Status hipMemset3D(PitchedPointer To, int Value, Extent Size) {
  return filled(To.Address, fill(To, Value, 1, Size, nullptr));
}

HIPIFY_EXPORT Status hipGetSymbolAddress(void **Address, const void *Symbol) {
  const Variable *Found = findVariable(Symbol);
  return Found ? answer(Address, Found->Address) : done(Status::InvalidSymbol);
}

HIPIFY_EXPORT Status hipGetSymbolSize(size_t *Bytes, const void *Symbol) {
  const Variable *Found = findVariable(Symbol);
  return Found ? answer(Bytes, Found->Bytes) : done(Status::InvalidSymbol);
}

/// HIP takes only the kinds that have the symbol's side on the device, and so
/// not hipMemcpyDefault. \p WithHost is that of the two which involves the
/// host.
template <class Function>
static Status withSymbol(const void *Symbol, size_t Bytes, size_t Offset,
                         int Kind, int WithHost, Function Copy) {
  if (Kind != WithHost && Kind != DeviceToDevice && Kind != WithoutKernel)
    return done(Status::InvalidMemcpyDirection);
  const Variable *Found = findVariable(Symbol);
  if (!Found)
    return done(Status::InvalidSymbol);
  if (Offset > Found->Bytes || Bytes > Found->Bytes - Offset)
    return done(Status::InvalidValue);
  return Copy(static_cast<char *>(Found->Address) + Offset);
}

HIPIFY_EXPORT Status hipMemcpyToSymbolAsync(const void *Symbol, char *From,
                                            size_t Bytes, size_t Offset,
                                            int Kind, Stream *On) {
  return withSymbol(Symbol, Bytes, Offset, Kind, HostToDevice, [&](char *To) {
    return hipMemcpyAsync(To, From, Bytes, Kind, On);
  });
}

HIPIFY_EXPORT Status hipMemcpyFromSymbolAsync(char *To, const void *Symbol,
                                              size_t Bytes, size_t Offset,
                                              int Kind, Stream *On) {
  return withSymbol(Symbol, Bytes, Offset, Kind, DeviceToHost, [&](char *From) {
    return hipMemcpyAsync(To, From, Bytes, Kind, On);
  });
}

HIPIFY_EXPORT Status hipMemcpyToSymbol(const void *Symbol, char *From,
                                       size_t Bytes, size_t Offset, int Kind) {
  return finished(
      hipMemcpyToSymbolAsync(Symbol, From, Bytes, Offset, Kind, nullptr));
}

HIPIFY_EXPORT Status hipMemcpyFromSymbol(char *To, const void *Symbol,
                                         size_t Bytes, size_t Offset,
                                         int Kind) {
  return finished(
      hipMemcpyFromSymbolAsync(To, Symbol, Bytes, Offset, Kind, nullptr));
}

} // namespace hipify::cpu
