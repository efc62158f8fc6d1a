// Where cuRAND's generators stand after a seeded series of calls. It needs no
// kernel compiler.

#include <cuda_runtime.h>
#include <curand.h>
#include <random>
#include <stdio.h>

static curandStatus_t call(curandGenerator_t G, unsigned Which, unsigned N, void *To) {
  switch (Which) {
  case 0: return curandGenerate(G, static_cast<unsigned *>(To), N);
  case 1: return curandGenerateUniform(G, static_cast<float *>(To), N);
  case 2: return curandGenerateNormal(G, static_cast<float *>(To), N + N % 2, 0, 1);
  case 3: return curandGenerateUniformDouble(G, static_cast<double *>(To), N);
  case 4: return curandGenerateNormalDouble(G, static_cast<double *>(To), N + N % 2, 0, 1);
  case 5: return curandSetPseudoRandomGeneratorSeed(G, N % 3);
  case 6: return curandSetGeneratorOffset(G, N % 2 ? 0 : N / 2);
  case 7: return curandGenerateSeeds(G);
  default: return curandSetGeneratorOrdering(G, N % 2 ? CURAND_ORDERING_PSEUDO_DEFAULT : CURAND_ORDERING_PSEUDO_LEGACY);
  }
}

int main() {
  unsigned *Buffer, Next;
  int Status = cudaMalloc(reinterpret_cast<void **>(&Buffer), 300002 * sizeof(double));
  for (const curandRngType_t Type : {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_PHILOX4_32_10}) {
    std::mt19937 Random(1);
    curandGenerator_t Generator;
    Status |= curandCreateGenerator(&Generator, Type);
    for (int Step = 0; Step < 48; ++Step) {
      const unsigned Which = Random() % 9, Most = Random() % 5 ? 9 : 300000;
      Status |= call(Generator, Which, 1 + Random() % Most, Buffer);
      Status |= curandGenerate(Generator, Buffer, 1);
      Status |= cudaMemcpy(&Next, Buffer, sizeof Next, cudaMemcpyDeviceToHost);
      printf("%u:%08x%c", Which, Next, Step % 8 == 7 ? '\n' : ' ');
    }
    Status |= curandDestroyGenerator(Generator);
  }
  return Status;
}
