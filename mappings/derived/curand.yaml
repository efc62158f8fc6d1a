# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
names:
  - kind: constant
    library: curand
    each:
      - {cuda: CURAND_3RD}
      - {cuda: CURAND_BINARY_SEARCH}
      - {cuda: CURAND_CHOOSE_BEST}
      - {cuda: CURAND_DEFINITION}
      - {cuda: CURAND_DEVICE_API}
      - {cuda: CURAND_DISCRETE_GAUSS}
      - {cuda: CURAND_FAST_REJECTION}
      - {cuda: CURAND_HITR}
      - {cuda: CURAND_ITR}
      - {cuda: CURAND_KNUTH}
      - {cuda: CURAND_M1}
      - {cuda: CURAND_M2}
      - {cuda: CURAND_POISSON}
      - {cuda: CURAND_REJECTION}
  - kind: constant
    library: curand
    header: hiprand/hiprand.h
    each:
      - {cuda: CURAND_DIRECTION_VECTORS_32_JOEKUO6, hip: HIPRAND_DIRECTION_VECTORS_32_JOEKUO6}
      - {cuda: CURAND_DIRECTION_VECTORS_64_JOEKUO6, hip: HIPRAND_DIRECTION_VECTORS_64_JOEKUO6}
      - {cuda: CURAND_ORDERING_PSEUDO_BEST, hip: HIPRAND_ORDERING_PSEUDO_BEST}
      - {cuda: CURAND_ORDERING_PSEUDO_DEFAULT, hip: HIPRAND_ORDERING_PSEUDO_DEFAULT}
      - {cuda: CURAND_ORDERING_PSEUDO_DYNAMIC, hip: HIPRAND_ORDERING_PSEUDO_DYNAMIC}
      - {cuda: CURAND_ORDERING_PSEUDO_LEGACY, hip: HIPRAND_ORDERING_PSEUDO_LEGACY}
      - {cuda: CURAND_ORDERING_PSEUDO_SEEDED, hip: HIPRAND_ORDERING_PSEUDO_SEEDED}
      - {cuda: CURAND_ORDERING_QUASI_DEFAULT, hip: HIPRAND_ORDERING_QUASI_DEFAULT}
      - {cuda: CURAND_RNG_PSEUDO_DEFAULT, hip: HIPRAND_RNG_PSEUDO_DEFAULT}
      - {cuda: CURAND_RNG_PSEUDO_MRG32K3A, hip: HIPRAND_RNG_PSEUDO_MRG32K3A}
      - {cuda: CURAND_RNG_PSEUDO_MT19937, hip: HIPRAND_RNG_PSEUDO_MT19937}
      - {cuda: CURAND_RNG_PSEUDO_MTGP32, hip: HIPRAND_RNG_PSEUDO_MTGP32}
      - {cuda: CURAND_RNG_PSEUDO_PHILOX4_32_10, hip: HIPRAND_RNG_PSEUDO_PHILOX4_32_10}
      - {cuda: CURAND_RNG_PSEUDO_XORWOW, hip: HIPRAND_RNG_PSEUDO_XORWOW}
      - {cuda: CURAND_RNG_QUASI_DEFAULT, hip: HIPRAND_RNG_QUASI_DEFAULT}
      - {cuda: CURAND_RNG_QUASI_SCRAMBLED_SOBOL32, hip: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32}
      - {cuda: CURAND_RNG_QUASI_SCRAMBLED_SOBOL64, hip: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64}
      - {cuda: CURAND_RNG_QUASI_SOBOL32, hip: HIPRAND_RNG_QUASI_SOBOL32}
      - {cuda: CURAND_RNG_QUASI_SOBOL64, hip: HIPRAND_RNG_QUASI_SOBOL64}
      - {cuda: CURAND_RNG_TEST, hip: HIPRAND_RNG_TEST}
      - {cuda: CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6, hip: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6}
      - {cuda: CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6, hip: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6}
      - {cuda: CURAND_STATUS_ALLOCATION_FAILED, hip: HIPRAND_STATUS_ALLOCATION_FAILED}
      - {cuda: CURAND_STATUS_ARCH_MISMATCH, hip: HIPRAND_STATUS_ARCH_MISMATCH}
      - {cuda: CURAND_STATUS_DOUBLE_PRECISION_REQUIRED, hip: HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED}
      - {cuda: CURAND_STATUS_INITIALIZATION_FAILED, hip: HIPRAND_STATUS_INITIALIZATION_FAILED}
      - {cuda: CURAND_STATUS_INTERNAL_ERROR, hip: HIPRAND_STATUS_INTERNAL_ERROR}
      - {cuda: CURAND_STATUS_LAUNCH_FAILURE, hip: HIPRAND_STATUS_LAUNCH_FAILURE}
      - {cuda: CURAND_STATUS_LENGTH_NOT_MULTIPLE, hip: HIPRAND_STATUS_LENGTH_NOT_MULTIPLE}
      - {cuda: CURAND_STATUS_NOT_INITIALIZED, hip: HIPRAND_STATUS_NOT_INITIALIZED}
      - {cuda: CURAND_STATUS_OUT_OF_RANGE, hip: HIPRAND_STATUS_OUT_OF_RANGE}
      - {cuda: CURAND_STATUS_PREEXISTING_FAILURE, hip: HIPRAND_STATUS_PREEXISTING_FAILURE}
      - {cuda: CURAND_STATUS_SUCCESS, hip: HIPRAND_STATUS_SUCCESS}
      - {cuda: CURAND_STATUS_TYPE_ERROR, hip: HIPRAND_STATUS_TYPE_ERROR}
      - {cuda: CURAND_STATUS_VERSION_MISMATCH, hip: HIPRAND_STATUS_VERSION_MISMATCH}
  - kind: macro
    library: curand
    each:
      - {cuda: CURAND_2PI}
      - {cuda: CURAND_2PI_DOUBLE}
      - {cuda: CURAND_2POW32}
      - {cuda: CURAND_2POW32_DOUBLE}
      - {cuda: CURAND_2POW32_INV}
      - {cuda: CURAND_2POW32_INV_2PI}
      - {cuda: CURAND_2POW32_INV_DOUBLE}
      - {cuda: CURAND_2POW53_INV_2PI_DOUBLE}
      - {cuda: CURAND_2POW53_INV_DOUBLE}
      - {cuda: CURAND_NUM_MTGP32_PARAMS}
      - {cuda: CURAND_PI_DOUBLE}
      - {cuda: CURAND_SQRT2}
      - {cuda: CURAND_SQRT2_DOUBLE}
      - {cuda: CURAND_STD}
      - {cuda: CURAND_VER_BUILD}
      - {cuda: CURAND_VER_MAJOR}
      - {cuda: CURAND_VER_MINOR}
      - {cuda: CURAND_VER_PATCH}
  - kind: macro
    library: curand
    header: hiprand/hiprand_kernel.h
    each:
      - {cuda: CURAND_VERSION, hip: HIPRAND_VERSION}
  - kind: type
    library: curand
    each:
      - {cuda: curandDistributionM2Shift_st}
      - {cuda: curandDistributionM2Shift_t}
      - {cuda: curandDistributionShift_st}
      - {cuda: curandDistributionShift_t}
      - {cuda: curandDistribution_st}
      - {cuda: curandDistribution_t}
      - {cuda: curandHistogramM2K_st}
      - {cuda: curandHistogramM2K_t}
      - {cuda: curandHistogramM2V_st}
      - {cuda: curandHistogramM2V_t}
      - {cuda: curandHistogramM2_st}
      - {cuda: curandHistogramM2_t}
      - {cuda: curandMethod}
      - {cuda: curandMethod_t}
      - {cuda: curandStateTest}
      - {cuda: curandStateTest_t}
      - {cuda: mtgp32_kernel_params}
      - {cuda: mtgp32_params_fast}
      - {cuda: mtgp32_params_fast_t}
  - kind: type
    library: curand
    header: hiprand/hiprand.h
    each:
      - {cuda: curandDirectionVectorSet, hip: hiprandDirectionVectorSet}
      - {cuda: curandDirectionVectorSet_t, hip: hiprandDirectionVectorSet_t}
      - {cuda: curandDirectionVectors32_t, hip: hiprandDirectionVectors32_t}
      - {cuda: curandDirectionVectors64_t, hip: hiprandDirectionVectors64_t}
      - {cuda: curandDiscreteDistribution_st, hip: hiprandDiscreteDistribution_st}
      - {cuda: curandDiscreteDistribution_t, hip: hiprandDiscreteDistribution_t}
      - {cuda: curandGenerator_st, hip: hiprandGenerator_st}
      - {cuda: curandGenerator_t, hip: hiprandGenerator_t}
      - {cuda: curandOrdering, hip: hiprandOrdering}
      - {cuda: curandOrdering_t, hip: hiprandOrdering_t}
      - {cuda: curandRngType, hip: hiprandRngType}
      - {cuda: curandRngType_t, hip: hiprandRngType_t}
      - {cuda: curandStatus, hip: hiprandStatus}
      - {cuda: curandStatus_t, hip: hiprandStatus_t}
  - kind: type
    library: curand
    header: hiprand/hiprand_kernel.h
    each:
      - {cuda: curandState, hip: hiprandState}
      - {cuda: curandStateMRG32k3a, hip: hiprandStateMRG32k3a}
      - {cuda: curandStateMRG32k3a_t, hip: hiprandStateMRG32k3a_t}
      - {cuda: curandStateMtgp32, hip: hiprandStateMtgp32}
      - {cuda: curandStateMtgp32_t, hip: hiprandStateMtgp32_t}
      - {cuda: curandStatePhilox4_32_10, hip: hiprandStatePhilox4_32_10}
      - {cuda: curandStatePhilox4_32_10_t, hip: hiprandStatePhilox4_32_10_t}
      - {cuda: curandStateScrambledSobol32, hip: hiprandStateScrambledSobol32}
      - {cuda: curandStateScrambledSobol32_t, hip: hiprandStateScrambledSobol32_t}
      - {cuda: curandStateScrambledSobol64, hip: hiprandStateScrambledSobol64}
      - {cuda: curandStateScrambledSobol64_t, hip: hiprandStateScrambledSobol64_t}
      - {cuda: curandStateSobol32, hip: hiprandStateSobol32}
      - {cuda: curandStateSobol32_t, hip: hiprandStateSobol32_t}
      - {cuda: curandStateSobol64, hip: hiprandStateSobol64}
      - {cuda: curandStateSobol64_t, hip: hiprandStateSobol64_t}
      - {cuda: curandStateXORWOW, hip: hiprandStateXORWOW}
      - {cuda: curandStateXORWOW_t, hip: hiprandStateXORWOW_t}
      - {cuda: curandState_t, hip: hiprandState_t}
  - kind: type
    library: curand
    header: hiprand/hiprand_mtgp32_host.h
    each:
      - {cuda: mtgp32_kernel_params_t, hip: mtgp32_kernel_params_t}
  - library: curand
    each:
      - {cuda: curandGenerateBinomial}
      - {cuda: curandGenerateBinomialMethod}
      - {cuda: curandGeneratePoissonMethod}
      - {cuda: curandGetProperty}
      - {cuda: curandMakeMTGP32ConstantsImpl}
      - {cuda: curand_M2_double}
      - {cuda: curand_M2_double4}
      - {cuda: curand_MRG32k3a}
      - {cuda: curand_MRGmatMul3x3}
      - {cuda: curand_MRGmatPow3x3}
      - {cuda: curand_MRGmatVecMul3x3}
      - {cuda: curand_MRGmod}
      - {cuda: curand_MRGmodMul}
      - {cuda: curand_Philox4x32_10}
      - {cuda: curand_binary_search_double}
      - {cuda: curand_box_muller}
      - {cuda: curand_box_muller2_double}
      - {cuda: curand_box_muller4}
      - {cuda: curand_box_muller4_double}
      - {cuda: curand_box_muller_double}
      - {cuda: curand_box_muller_mrg}
      - {cuda: curand_box_muller_mrg_double}
      - {cuda: curand_mtgp32_single}
      - {cuda: curand_mtgp32_single_specific}
      - {cuda: curand_mtgp32_specific}
      - {cuda: curand_poisson_from_normal}
      - {cuda: curand_poisson_from_normal4}
      - {cuda: curand_poisson_gammainc}
      - {cuda: curand_poisson_gammainc4}
      - {cuda: curand_poisson_knuth}
      - {cuda: curand_poisson_knuth4}
  - library: curand
    header: hiprand/hiprand.h
    each:
      - {cuda: curandCreateGenerator, hip: hiprandCreateGenerator}
      - {cuda: curandCreateGeneratorHost, hip: hiprandCreateGeneratorHost}
      - {cuda: curandCreatePoissonDistribution, hip: hiprandCreatePoissonDistribution}
      - {cuda: curandDestroyDistribution, hip: hiprandDestroyDistribution}
      - {cuda: curandDestroyGenerator, hip: hiprandDestroyGenerator}
      - {cuda: curandGenerate, hip: hiprandGenerate}
      - {cuda: curandGenerateLogNormal, hip: hiprandGenerateLogNormal}
      - {cuda: curandGenerateLogNormalDouble, hip: hiprandGenerateLogNormalDouble}
      - {cuda: curandGenerateLongLong, hip: hiprandGenerateLongLong}
      - {cuda: curandGenerateNormal, hip: hiprandGenerateNormal}
      - {cuda: curandGenerateNormalDouble, hip: hiprandGenerateNormalDouble}
      - {cuda: curandGeneratePoisson, hip: hiprandGeneratePoisson}
      - {cuda: curandGenerateSeeds, hip: hiprandGenerateSeeds}
      - {cuda: curandGenerateUniform, hip: hiprandGenerateUniform}
      - {cuda: curandGenerateUniformDouble, hip: hiprandGenerateUniformDouble}
      - {cuda: curandGetDirectionVectors32, hip: hiprandGetDirectionVectors32}
      - {cuda: curandGetDirectionVectors64, hip: hiprandGetDirectionVectors64}
      - {cuda: curandGetScrambleConstants32, hip: hiprandGetScrambleConstants32}
      - {cuda: curandGetScrambleConstants64, hip: hiprandGetScrambleConstants64}
      - {cuda: curandGetVersion, hip: hiprandGetVersion}
      - {cuda: curandSetGeneratorOffset, hip: hiprandSetGeneratorOffset}
      - {cuda: curandSetGeneratorOrdering, hip: hiprandSetGeneratorOrdering}
      - {cuda: curandSetPseudoRandomGeneratorSeed, hip: hiprandSetPseudoRandomGeneratorSeed}
      - {cuda: curandSetQuasiRandomGeneratorDimensions, hip: hiprandSetQuasiRandomGeneratorDimensions}
      - {cuda: curandSetStream, hip: hiprandSetStream}
  - library: curand
    header: hiprand/hiprand_kernel.h
    each:
      - {cuda: curand, hip: hiprand}
      - {cuda: curand4, hip: hiprand4}
      - {cuda: curand_discrete, hip: hiprand_discrete}
      - {cuda: curand_discrete4, hip: hiprand_discrete4}
      - {cuda: curand_init, hip: hiprand_init}
      - {cuda: curand_log_normal, hip: hiprand_log_normal}
      - {cuda: curand_log_normal2, hip: hiprand_log_normal2}
      - {cuda: curand_log_normal2_double, hip: hiprand_log_normal2_double}
      - {cuda: curand_log_normal4, hip: hiprand_log_normal4}
      - {cuda: curand_log_normal4_double, hip: hiprand_log_normal4_double}
      - {cuda: curand_log_normal_double, hip: hiprand_log_normal_double}
      - {cuda: curand_normal, hip: hiprand_normal}
      - {cuda: curand_normal2, hip: hiprand_normal2}
      - {cuda: curand_normal2_double, hip: hiprand_normal2_double}
      - {cuda: curand_normal4, hip: hiprand_normal4}
      - {cuda: curand_normal4_double, hip: hiprand_normal4_double}
      - {cuda: curand_normal_double, hip: hiprand_normal_double}
      - {cuda: curand_poisson, hip: hiprand_poisson}
      - {cuda: curand_poisson4, hip: hiprand_poisson4}
      - {cuda: curand_uniform, hip: hiprand_uniform}
      - {cuda: curand_uniform2_double, hip: hiprand_uniform2_double}
      - {cuda: curand_uniform4, hip: hiprand_uniform4}
      - {cuda: curand_uniform4_double, hip: hiprand_uniform4_double}
      - {cuda: curand_uniform_double, hip: hiprand_uniform_double}
      - {cuda: skipahead, hip: skipahead}
      - {cuda: skipahead_sequence, hip: skipahead_sequence}
      - {cuda: skipahead_subsequence, hip: skipahead_subsequence}
  - library: curand
    header: hiprand/hiprand_mtgp32_host.h
    each:
      - {cuda: curandMakeMTGP32Constants, hip: hiprandMakeMTGP32Constants}
      - {cuda: curandMakeMTGP32KernelState, hip: hiprandMakeMTGP32KernelState}
