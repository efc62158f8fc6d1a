// cuRAND's XORWOW and Philox numbers, on the device and from the host API.
// Integers and uniform numbers are exact; normal ones are shown to 3 places.

#include "record.h"
#include <curand.h>
#include <curand_kernel.h>
#include <vector>

template <class State> __device__ void start(State *Into) {
  curand_init(1234 + 0x900000001ULL * (threadIdx.x % 3), threadIdx.x * 3, threadIdx.x % 7, Into);
}

template <class State> __device__ void draws(Digest &Result) {
  State Own;
  start(&Own);
  Result.add(curand(&Own));
  Result.add(curand_uniform(&Own));
  Result.add(curand_uniform_double(&Own));
  skipahead(1001, &Own);
  Result.add(curand(&Own));
  skipahead_sequence(5, &Own);
  for (int I = 0; I < 3; ++I)
    Result.add(int(64 * curand_normal(&Own)));
  for (int I = 0; I < 3; ++I)
    Result.add(int(1e6 * curand_normal_double(&Own)));
  Result.add(int(64 * curand_normal2(&Own).y));
  Result.add(int(1e6 * curand_normal2_double(&Own).x));
  start(&Own);
  for (int I = 0; I < 3; ++I)
    Result.add(int(64 * curand_log_normal(&Own, 0.5f, 0.25f)));
  Result.add(int(1e6 * curand_log_normal_double(&Own, 0.5, 0.25)));
  Result.add(int(64 * curand_log_normal2(&Own, 0.5f, 0.25f).y));
  Result.add(curand(&Own));
}

__device__ void fours(Digest &Result) {
  curandStatePhilox4_32_10_t Own;
  start(&Own);
  Result.add(curand4(&Own));
  Result.add(curand_uniform4(&Own));
  Result.add(curand_uniform2_double(&Own));
  const double4 Four = curand_uniform4_double(&Own);
  Result.add(Four.z);
  Result.add(int(64 * curand_normal4(&Own).w));
  Result.add(int(1e6 * curand_normal4_double(&Own).z));
  Result.add(int(64 * curand_log_normal4(&Own, 0.5f, 0.25f).z));
}

struct Session {
  curandGenerator_t Generator;
  void *Buffer;

  template <class T, class Call> std::vector<T> fetch(size_t Count, Call Generate) {
    std::vector<T> Values(Count);
    printf("  %d", int(Generate(static_cast<T *>(Buffer)) == CURAND_STATUS_SUCCESS));
    if (cudaMemcpy(Values.data(), Buffer, Count * sizeof(T), cudaMemcpyDefault) != cudaSuccess)
      puts("failed");
    return Values;
  }

  template <class T, class Call> void exact(const char *Name, size_t Count, Call Generate) {
    Digest Total{};
    for (const T Value : fetch<T>(Count, Generate))
      Total.add(Value);
    printf(" %zu %s %016llx\n", Count, Name, Total.State);
  }

  template <class T, class Call> void near(const char *Name, size_t Count, Call Generate) {
    const std::vector<T> Values = fetch<T>(Count, Generate);
    printf(" %zu %s %.3f %.3f %.3f\n", Count, Name, Values[0], Values[Count / 2], Values.back());
  }

  void mixed(size_t N) {
    const curandGenerator_t G = Generator;
    exact<unsigned>("bits", N + 1, [&](unsigned *To) { return curandGenerate(G, To, N + 1); });
    exact<float>("uniform", N, [&](float *To) { return curandGenerateUniform(G, To, N); });
    near<float>("normal", N, [&](float *To) { return curandGenerateNormal(G, To, N, 1, 2); });
    exact<double>("double", N + 1, [&](double *To) { return curandGenerateUniformDouble(G, To, N + 1); });
    near<double>("normal double", N, [&](double *To) { return curandGenerateNormalDouble(G, To, N, 1, 2); });
    near<float>("log-normal", N, [&](float *To) { return curandGenerateLogNormal(G, To, N, 0, 0.5f); });
    near<double>("log-normal double", N, [&](double *To) { return curandGenerateLogNormalDouble(G, To, N, 0, 0.5); });
  }

  void bits() {
    exact<unsigned>("bits", 5, [&](unsigned *To) { return curandGenerate(Generator, To, 5); });
  }
};

void hostApi(const char *Name, curandRngType_t Type, bool OnHost) {
  printf("%s%s\n", Name, OnHost ? ", on the host" : "");
  Session Run{};
  std::vector<double> Room(300001);
  Run.Buffer = Room.data();
  int Status = OnHost ? curandCreateGeneratorHost(&Run.Generator, Type) : curandCreateGenerator(&Run.Generator, Type);
  if (!OnHost)
    Status |= cudaMalloc(&Run.Buffer, Room.size() * sizeof(double));
  Run.bits();
  Status |= curandSetPseudoRandomGeneratorSeed(Run.Generator, 1234);
  Run.mixed(6);
  Run.mixed(300000);
  Status |= curandSetPseudoRandomGeneratorSeed(Run.Generator, 1234);
  Run.bits();
  Status |= curandSetGeneratorOffset(Run.Generator, 1000003);
  Run.mixed(300000);
  Status |= curandSetGeneratorOffset(Run.Generator, 1000003);
  Run.bits();
  Status |= curandSetPseudoRandomGeneratorSeed(Run.Generator, 1ULL << 40);
  Status |= curandGenerateSeeds(Run.Generator);
  Run.bits();
  printf("  odd count refused: %d\n", curandGenerateNormal(Run.Generator, static_cast<float *>(Run.Buffer), 3, 0, 1) == CURAND_STATUS_LENGTH_NOT_MULTIPLE);
  Status |= curandDestroyGenerator(Run.Generator);
  printf("  status %d\n", Status);
}

int main() {
  record<draws<curandState>>("XORWOW", 16);
  record<draws<curandStatePhilox4_32_10_t>>("Philox", 16);
  RECORD(fours, 16);
  for (const bool OnHost : {false, true}) {
    hostApi("XORWOW", CURAND_RNG_PSEUDO_DEFAULT, OnHost);
    hostApi("Philox", CURAND_RNG_PSEUDO_PHILOX4_32_10, OnHost);
  }
}
