// Prints a line for each case of cases.h. Built by nvcc it records a GPU:
//   nvcc -std=c++17 -arch=sm_90 results.cu && ./a.out > ../h100.txt
// Ported, it runs on the CPU. Given a case's name, it lists that case's
// results.
//
// A line is the name, a tab, and the digests of the device's and the host's
// results. A transcendental function has instead `~` and its errors in ulps
// against the correctly rounded value, as runs `first input+length:error`.

#include "inputs.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string>

#define EVALUATE(Type, ...)                                                    \
  case __COUNTER__ - First: {                                                  \
    [[maybe_unused]] Type a = coded<Type>(In.A), b = coded<Type>(In.B),        \
                          c = coded<Type>(In.C);                               \
    return bitsOf(__VA_ARGS__);                                                \
  }
#define BOTH(Type, Count, ...) EVALUATE(Type, __VA_ARGS__)
#define DEVICE BOTH
#define CLOSE BOTH

__device__ ULong onDevice(int Index, Operands In, ULong *Scratch) {
  constexpr int First = __COUNTER__ + 1;
  switch (Index) {
#include "cases.h"
  }
  return 0;
}

#undef DEVICE
#undef CLOSE
#define DEVICE(...)                                                            \
  case __COUNTER__ - First:                                                    \
    break;
#define CLOSE DEVICE

ULong onHost(int Index, Operands In) {
  constexpr int First = __COUNTER__ + 1;
  switch (Index) {
#include "cases.h"
  }
  return 0;
}

struct Case {
  const char *Name;
  const std::vector<Operands> &(*Inputs)();
  bool RunsOnHost;
  /// For a transcendental function, its correctly rounded result.
  ULong (*Rounded)(ULong);
};

#undef BOTH
#undef DEVICE
#undef CLOSE
#define BOTH(Type, Count, ...)                                                 \
  {#Type ": " #__VA_ARGS__, inputs<Type, Count == 1>, true, nullptr},
#define DEVICE(Type, Count, ...)                                               \
  {#Type ": " #__VA_ARGS__, inputs<Type, Count == 1>, false, nullptr},
#define CLOSE(Type, Reference, ...)                                            \
  {#Type ": " #__VA_ARGS__, inputs<Type, true>, false, [](ULong Bits) {        \
     const double X = convert<float>(coded<Type>(Bits));                       \
     return bitsOf(convert<Type>(Reference(X)));                               \
   }},

std::vector<Case> allCases() {
  return {
#include "cases.h"
  };
}

constexpr unsigned Threads = 32;

__global__ void evaluate(int Index, const Operands *Inputs, ULong *Results,
                         ULong *Scratch, unsigned Count) {
  for (unsigned I = threadIdx.x; I < Count; I += Threads)
    Results[I] = onDevice(Index, Inputs[I], Scratch + threadIdx.x);
}

void check(cudaError_t Status) {
  if (Status != cudaSuccess) {
    fprintf(stderr, "GPU error %d\n", static_cast<int>(Status));
    exit(1);
  }
}

template <class T> T *allocate(size_t Count) {
  T *Memory = nullptr;
  check(cudaMalloc(&Memory, Count * sizeof(T)));
  return Memory;
}

std::vector<ULong> deviceResults(int Index,
                                 const std::vector<Operands> &Inputs) {
  static auto *const In = allocate<Operands>(Sampled);
  static auto *const Out = allocate<ULong>(Sampled);
  static auto *const Scratch = allocate<ULong>(Threads);
  const size_t Count = Inputs.size();
  std::vector<ULong> Results(Count);
  check(cudaMemcpy(In, Inputs.data(), Count * sizeof(Operands),
                   cudaMemcpyHostToDevice));
  evaluate<<<1, Threads>>>(Index, In, Out, Scratch, Count);
  check(cudaGetLastError());
  check(cudaMemcpy(Results.data(), Out, Count * sizeof(ULong),
                   cudaMemcpyDeviceToHost));
  return Results;
}

std::vector<ULong> hostResults(int Index, const std::vector<Operands> &Inputs) {
  std::vector<ULong> Results;
  for (const Operands &In : Inputs)
    Results.push_back(onHost(Index, In));
  return Results;
}

void printDigest(const std::vector<ULong> &Results) {
  ULong State = 0;
  for (const ULong Result : Results) {
    State = (State + Result + 1) * 0x9E3779B97F4A7C15;
    State ^= State >> 29;
  }
  printf("\t%012llx", State >> 16);
}

/// The place of a 16-bit value among all, in order. NaN is far from any.
int rank(ULong Bits) {
  const int Size = Bits & 0x7FFF;
  return Bits == 0xFFFF ? 1 << 20 : Bits >> 15 ? -Size : Size;
}

std::string errorRuns(const Case &Tested, const std::vector<ULong> &Results) {
  std::string Runs;
  unsigned Start = 0;
  int Running = 0;
  for (unsigned I = 0; I <= All16; ++I) {
    const int Error =
        I < All16 ? rank(Results[I]) - rank(Tested.Rounded(I)) : 0;
    if (Error == Running)
      continue;
    char Run[32];
    snprintf(Run, sizeof(Run), " %04x+%u:%d", Start, I - Start, Running);
    Runs += Running ? Run : "";
    Start = I;
    Running = Error;
  }
  return Runs;
}

void printLine(int Index, const Case &Tested) {
  const std::vector<ULong> Results = deviceResults(Index, Tested.Inputs());
  printf("%s", Tested.Name);
  if (Tested.Rounded) {
    // A pair's lanes mostly repeat the scalar function's errors.
    static std::string Previous;
    const std::string Runs = errorRuns(Tested, Results);
    printf("\t~%s",
           Runs == Previous && !Runs.empty() ? " ditto" : Runs.c_str());
    Previous = Runs;
  } else {
    printDigest(Results);
    if (Tested.RunsOnHost)
      printDigest(hostResults(Index, Tested.Inputs()));
  }
  printf("\n");
}

void listResults(int Index, const Case &Tested) {
  const std::vector<Operands> &Inputs = Tested.Inputs();
  const std::vector<ULong> Device = deviceResults(Index, Inputs);
  const std::vector<ULong> Host = hostResults(Index, Inputs);
  for (size_t I = 0; I < Inputs.size(); ++I)
    printf("%llx %llx %llx device %llx host %llx\n", Inputs[I].A, Inputs[I].B,
           Inputs[I].C, Device[I], Host[I]);
}

int main(int Count, char **Arguments) {
  int Index = 0;
  for (const Case &Tested : allCases()) {
    if (Count == 1)
      printLine(Index, Tested);
    else if (strcmp(Arguments[1], Tested.Name) == 0)
      listResults(Index, Tested);
    ++Index;
  }
}
