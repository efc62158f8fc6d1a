# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - kind: constant
    library: curand
    cuda:
      - {since: 11.8, callable: host_device, header: curand.h}
    each:
      - CURAND_3RD
      - CURAND_BINARY_SEARCH
      - CURAND_CHOOSE_BEST
      - CURAND_DEFINITION
      - CURAND_DEVICE_API
      - CURAND_DIRECTION_VECTORS_32_JOEKUO6
      - CURAND_DIRECTION_VECTORS_64_JOEKUO6
      - CURAND_DISCRETE_GAUSS
      - CURAND_FAST_REJECTION
      - CURAND_HITR
      - CURAND_ITR
      - CURAND_KNUTH
      - CURAND_M1
      - CURAND_M2
      - CURAND_ORDERING_PSEUDO_BEST
      - CURAND_ORDERING_PSEUDO_DEFAULT
      - CURAND_ORDERING_PSEUDO_DYNAMIC
      - CURAND_ORDERING_PSEUDO_LEGACY
      - CURAND_ORDERING_PSEUDO_SEEDED
      - CURAND_ORDERING_QUASI_DEFAULT
      - CURAND_POISSON
      - CURAND_REJECTION
      - CURAND_RNG_PSEUDO_DEFAULT
      - CURAND_RNG_PSEUDO_MRG32K3A
      - CURAND_RNG_PSEUDO_MT19937
      - CURAND_RNG_PSEUDO_MTGP32
      - CURAND_RNG_PSEUDO_PHILOX4_32_10
      - CURAND_RNG_PSEUDO_XORWOW
      - CURAND_RNG_QUASI_DEFAULT
      - CURAND_RNG_QUASI_SCRAMBLED_SOBOL32
      - CURAND_RNG_QUASI_SCRAMBLED_SOBOL64
      - CURAND_RNG_QUASI_SOBOL32
      - CURAND_RNG_QUASI_SOBOL64
      - CURAND_RNG_TEST
      - CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6
      - CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6
      - CURAND_STATUS_ALLOCATION_FAILED
      - CURAND_STATUS_ARCH_MISMATCH
      - CURAND_STATUS_DOUBLE_PRECISION_REQUIRED
      - CURAND_STATUS_INITIALIZATION_FAILED
      - CURAND_STATUS_INTERNAL_ERROR
      - CURAND_STATUS_LAUNCH_FAILURE
      - CURAND_STATUS_LENGTH_NOT_MULTIPLE
      - CURAND_STATUS_NOT_INITIALIZED
      - CURAND_STATUS_OUT_OF_RANGE
      - CURAND_STATUS_PREEXISTING_FAILURE
      - CURAND_STATUS_SUCCESS
      - CURAND_STATUS_TYPE_ERROR
      - CURAND_STATUS_VERSION_MISMATCH
  - kind: constant
    library: curand
    hip:
      - {since: 7.2, callable: host_device, header: hiprand/hiprand.h}
    each:
      - HIPRAND_DIRECTION_VECTORS_32_JOEKUO6
      - HIPRAND_DIRECTION_VECTORS_64_JOEKUO6
      - HIPRAND_ORDERING_PSEUDO_BEST
      - HIPRAND_ORDERING_PSEUDO_DEFAULT
      - HIPRAND_ORDERING_PSEUDO_DYNAMIC
      - HIPRAND_ORDERING_PSEUDO_LEGACY
      - HIPRAND_ORDERING_PSEUDO_SEEDED
      - HIPRAND_ORDERING_QUASI_DEFAULT
      - HIPRAND_RNG_PSEUDO_DEFAULT
      - HIPRAND_RNG_PSEUDO_MRG32K3A
      - HIPRAND_RNG_PSEUDO_MT19937
      - HIPRAND_RNG_PSEUDO_MTGP32
      - HIPRAND_RNG_PSEUDO_PHILOX4_32_10
      - HIPRAND_RNG_PSEUDO_XORWOW
      - HIPRAND_RNG_QUASI_DEFAULT
      - HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32
      - HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64
      - HIPRAND_RNG_QUASI_SOBOL32
      - HIPRAND_RNG_QUASI_SOBOL64
      - HIPRAND_RNG_TEST
      - HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6
      - HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6
      - HIPRAND_STATUS_ALLOCATION_FAILED
      - HIPRAND_STATUS_ARCH_MISMATCH
      - HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED
      - HIPRAND_STATUS_INITIALIZATION_FAILED
      - HIPRAND_STATUS_INTERNAL_ERROR
      - HIPRAND_STATUS_LAUNCH_FAILURE
      - HIPRAND_STATUS_LENGTH_NOT_MULTIPLE
      - HIPRAND_STATUS_NOT_IMPLEMENTED
      - HIPRAND_STATUS_NOT_INITIALIZED
      - HIPRAND_STATUS_OUT_OF_RANGE
      - HIPRAND_STATUS_PREEXISTING_FAILURE
      - HIPRAND_STATUS_SUCCESS
      - HIPRAND_STATUS_TYPE_ERROR
      - HIPRAND_STATUS_VERSION_MISMATCH
  - kind: macro
    library: curand
    cuda:
      - {since: 11.8, callable: host_device, header: curand.h}
    each:
      - CURAND_VERSION
      - CURAND_VER_BUILD
      - CURAND_VER_MAJOR
      - CURAND_VER_MINOR
      - CURAND_VER_PATCH
  - kind: macro
    library: curand
    cuda:
      - {since: 11.8, callable: host_device, header: curand_kernel.h}
    each:
      - CURAND_2PI
      - CURAND_2PI_DOUBLE
      - CURAND_2POW32
      - CURAND_2POW32_DOUBLE
      - CURAND_2POW32_INV
      - CURAND_2POW32_INV_2PI
      - CURAND_2POW32_INV_DOUBLE
      - CURAND_2POW53_INV_2PI_DOUBLE
      - CURAND_2POW53_INV_DOUBLE
      - CURAND_NUM_MTGP32_PARAMS
      - CURAND_PI_DOUBLE
      - CURAND_SQRT2
      - CURAND_SQRT2_DOUBLE
      - CURAND_STD
  - kind: macro
    library: curand
    hip:
      - {since: 7.2, callable: host_device, header: hiprand/hiprand.h}
    each:
      - HIPRAND_DEFAULT_MAX_BLOCK_SIZE
      - HIPRAND_DEFAULT_MIN_WARPS_PER_EU
  - kind: macro
    library: curand
    hip:
      - {since: 7.2, callable: host_device, header: hiprand/hiprand_kernel.h}
    each:
      - HIPRAND_MRG32K3A_DEFAULT_SEED
      - HIPRAND_MT19937_DEFAULT_SEED
      - HIPRAND_MTGP32_DEFAULT_SEED
      - HIPRAND_PHILOX4x32_DEFAULT_SEED
      - HIPRAND_VERSION
      - HIPRAND_XORWOW_DEFAULT_SEED
  - kind: type
    library: curand
    cuda:
      - {since: 11.8, callable: host_device, header: curand.h}
    each:
      - curandDirectionVectorSet
      - curandDirectionVectorSet_t
      - curandDirectionVectors32_t
      - curandDirectionVectors64_t
      - curandDiscreteDistribution_t
      - curandDistributionM2Shift_t
      - curandDistributionShift_t
      - curandDistribution_st
      - curandDistribution_t
      - curandGenerator_st
      - curandGenerator_t
      - curandHistogramM2K_st
      - curandHistogramM2K_t
      - curandHistogramM2V_st
      - curandHistogramM2V_t
      - curandHistogramM2_t
      - curandMethod
      - curandMethod_t
      - curandOrdering
      - curandOrdering_t
      - curandRngType
      - curandRngType_t
      - curandStatus
      - curandStatus_t
  - kind: type
    library: curand
    cuda:
      - {since: 11.8, callable: host_device, header: curand_kernel.h}
    each:
      - curandDiscreteDistribution_st
      - curandDistributionM2Shift_st
      - curandDistributionShift_st
      - curandHistogramM2_st
      - curandState
      - curandStateMRG32k3a
      - curandStateMRG32k3a_t
      - curandStateMtgp32
      - curandStateMtgp32_t
      - curandStatePhilox4_32_10
      - curandStatePhilox4_32_10_t
      - curandStateScrambledSobol32
      - curandStateScrambledSobol32_t
      - curandStateScrambledSobol64
      - curandStateScrambledSobol64_t
      - curandStateSobol32
      - curandStateSobol32_t
      - curandStateSobol64
      - curandStateSobol64_t
      - curandStateTest
      - curandStateTest_t
      - curandStateXORWOW
      - curandStateXORWOW_t
      - curandState_t
      - mtgp32_kernel_params
      - mtgp32_params_fast
      - mtgp32_params_fast_t
  - kind: type
    library: curand
    cuda:
      - {since: 11.8, callable: host_device, header: curand_kernel.h}
    hip:
      - {since: 7.2, callable: host_device, header: hiprand/hiprand_mtgp32_host.h}
    each:
      - mtgp32_kernel_params_t
  - kind: type
    library: curand
    hip:
      - {since: 7.2, callable: host_device, header: hiprand/hiprand.h}
    each:
      - hiprandDirectionVectorSet
      - hiprandDirectionVectorSet_t
      - hiprandDirectionVectors32_t
      - hiprandDirectionVectors64_t
      - hiprandDiscreteDistribution_st
      - hiprandDiscreteDistribution_t
      - hiprandGenerator_st
      - hiprandGenerator_t
      - hiprandOrdering
      - hiprandOrdering_t
      - hiprandRngType
      - hiprandRngType_t
      - hiprandStatus
      - hiprandStatus_t
  - kind: type
    library: curand
    hip:
      - {since: 7.2, callable: host_device, header: hiprand/hiprand_kernel.h}
    each:
      - hiprandState
      - hiprandStateMRG32k3a
      - hiprandStateMRG32k3a_t
      - hiprandStateMtgp32
      - hiprandStateMtgp32_t
      - hiprandStatePhilox4_32_10
      - hiprandStatePhilox4_32_10_t
      - hiprandStateScrambledSobol32
      - hiprandStateScrambledSobol32_t
      - hiprandStateScrambledSobol64
      - hiprandStateScrambledSobol64_t
      - hiprandStateSobol32
      - hiprandStateSobol32_t
      - hiprandStateSobol64
      - hiprandStateSobol64_t
      - hiprandStateXORWOW
      - hiprandStateXORWOW_t
      - hiprandState_t
  - kind: type
    library: curand
    hip:
      - {since: 7.2, callable: host_device, header: hiprand/hiprand_mtgp32_host.h}
    each:
      - mtgp32_fast_param_t
  - library: curand
    cuda:
      - {since: 11.8, callable: device, header: curand_kernel.h, arities: [1]}
    each:
      - curand
      - curand4
      - curand_MRG32k3a
      - curand_box_muller
      - curand_box_muller2_double
      - curand_box_muller4
      - curand_box_muller4_double
      - curand_box_muller_double
      - curand_box_muller_mrg
      - curand_box_muller_mrg_double
      - curand_mtgp32_single
      - curand_normal
      - curand_normal2
      - curand_normal2_double
      - curand_normal4
      - curand_normal4_double
      - curand_normal_double
      - curand_uniform
      - curand_uniform2_double
      - curand_uniform4
      - curand_uniform4_double
      - curand_uniform_double
  - library: curand
    cuda:
      - {since: 11.8, callable: device, header: curand_kernel.h, arities: [2]}
    each:
      - curand_M2_double
      - curand_M2_double4
      - curand_MRGmod
      - curand_Philox4x32_10
      - curand_binary_search_double
      - curand_discrete
      - curand_discrete4
      - curand_poisson
      - curand_poisson4
      - curand_poisson_from_normal
      - curand_poisson_from_normal4
      - curand_poisson_gammainc
      - curand_poisson_gammainc4
      - curand_poisson_knuth
      - curand_poisson_knuth4
  - library: curand
    cuda:
      - {since: 11.8, callable: device, header: curand_kernel.h, arities: [2]}
    hip:
      - {since: 7.2, callable: device, header: hiprand/hiprand_kernel.h, arities: [2]}
    each:
      - skipahead
      - skipahead_sequence
      - skipahead_subsequence
  - library: curand
    cuda:
      - {since: 11.8, callable: device, header: curand_kernel.h, arities: [3, 4]}
    each:
      - curand_init
  - library: curand
    cuda:
      - {since: 11.8, callable: device, header: curand_kernel.h, arities: [3]}
    each:
      - curand_MRGmatVecMul3x3
      - curand_MRGmodMul
      - curand_log_normal
      - curand_log_normal2
      - curand_log_normal2_double
      - curand_log_normal4
      - curand_log_normal4_double
      - curand_log_normal_double
      - curand_mtgp32_single_specific
      - curand_mtgp32_specific
  - library: curand
    cuda:
      - {since: 11.8, callable: device, header: curand_kernel.h, arities: [4]}
    each:
      - curand_MRGmatMul3x3
      - curand_MRGmatPow3x3
  - library: curand
    cuda:
      - {since: 11.8, callable: host, header: curand.h, arities: [1]}
    each:
      - curandDestroyDistribution
      - curandDestroyGenerator
      - curandGenerateSeeds
      - curandGetScrambleConstants32
      - curandGetScrambleConstants64
      - curandGetVersion
  - library: curand
    cuda:
      - {since: 11.8, callable: host, header: curand.h, arities: [2]}
    each:
      - curandCreateGenerator
      - curandCreateGeneratorHost
      - curandCreatePoissonDistribution
      - curandGetDirectionVectors32
      - curandGetDirectionVectors64
      - curandGetProperty
      - curandSetGeneratorOffset
      - curandSetGeneratorOrdering
      - curandSetPseudoRandomGeneratorSeed
      - curandSetQuasiRandomGeneratorDimensions
      - curandSetStream
  - library: curand
    cuda:
      - {since: 11.8, callable: host, header: curand.h, arities: [3]}
    each:
      - curandGenerate
      - curandGenerateLongLong
      - curandGenerateUniform
      - curandGenerateUniformDouble
  - library: curand
    cuda:
      - {since: 11.8, callable: host, header: curand.h, arities: [4]}
    each:
      - curandGeneratePoisson
  - library: curand
    cuda:
      - {since: 11.8, callable: host, header: curand.h, arities: [5]}
    each:
      - curandGenerateBinomial
      - curandGenerateLogNormal
      - curandGenerateLogNormalDouble
      - curandGenerateNormal
      - curandGenerateNormalDouble
      - curandGeneratePoissonMethod
  - library: curand
    cuda:
      - {since: 11.8, callable: host, header: curand.h, arities: [6]}
    each:
      - curandGenerateBinomialMethod
  - library: curand
    cuda:
      - {since: 11.8, callable: host, header: curand_kernel.h, arities: [2]}
    each:
      - curandMakeMTGP32Constants
  - library: curand
    cuda:
      - {since: 11.8, callable: host, header: curand_kernel.h, arities: [3]}
    each:
      - curandMakeMTGP32ConstantsImpl
  - library: curand
    cuda:
      - {since: 11.8, callable: host, header: curand_kernel.h, arities: [5]}
    each:
      - curandMakeMTGP32KernelState
  - library: curand
    hip:
      - {since: 7.2, callable: device, header: hiprand/hiprand_kernel.h, arities: [1]}
    each:
      - hiprand
      - hiprand4
      - hiprand_long_long
      - hiprand_normal
      - hiprand_normal2
      - hiprand_normal2_double
      - hiprand_normal4
      - hiprand_normal4_double
      - hiprand_normal_double
      - hiprand_uniform
      - hiprand_uniform2_double
      - hiprand_uniform4
      - hiprand_uniform4_double
      - hiprand_uniform_double
  - library: curand
    hip:
      - {since: 7.2, callable: device, header: hiprand/hiprand_kernel.h, arities: [2]}
    each:
      - hiprand_discrete
      - hiprand_discrete4
      - hiprand_mtgp32_block_copy
      - hiprand_mtgp32_set_params
      - hiprand_poisson
      - hiprand_poisson4
  - library: curand
    hip:
      - {since: 7.2, callable: device, header: hiprand/hiprand_kernel.h, arities: [3, 4]}
    each:
      - hiprand_init
  - library: curand
    hip:
      - {since: 7.2, callable: device, header: hiprand/hiprand_kernel.h, arities: [3]}
    each:
      - hiprand_log_normal
      - hiprand_log_normal2
      - hiprand_log_normal2_double
      - hiprand_log_normal4
      - hiprand_log_normal4_double
      - hiprand_log_normal_double
  - library: curand
    hip:
      - {since: 7.2, callable: host, header: hiprand/hiprand.h, arities: [1]}
    each:
      - hiprandDestroyDistribution
      - hiprandDestroyGenerator
      - hiprandGenerateSeeds
      - hiprandGetScrambleConstants32
      - hiprandGetScrambleConstants64
      - hiprandGetVersion
  - library: curand
    hip:
      - {since: 7.2, callable: host, header: hiprand/hiprand.h, arities: [2]}
    each:
      - hiprandCreateGenerator
      - hiprandCreateGeneratorHost
      - hiprandCreatePoissonDistribution
      - hiprandGetDirectionVectors32
      - hiprandGetDirectionVectors64
      - hiprandSetGeneratorOffset
      - hiprandSetGeneratorOrdering
      - hiprandSetPseudoRandomGeneratorSeed
      - hiprandSetQuasiRandomGeneratorDimensions
      - hiprandSetStream
  - library: curand
    hip:
      - {since: 7.2, callable: host, header: hiprand/hiprand.h, arities: [3]}
    each:
      - hiprandGenerate
      - hiprandGenerateChar
      - hiprandGenerateLongLong
      - hiprandGenerateShort
      - hiprandGenerateUniform
      - hiprandGenerateUniformDouble
      - hiprandGenerateUniformHalf
  - library: curand
    hip:
      - {since: 7.2, callable: host, header: hiprand/hiprand.h, arities: [4]}
    each:
      - hiprandGeneratePoisson
  - library: curand
    hip:
      - {since: 7.2, callable: host, header: hiprand/hiprand.h, arities: [5]}
    each:
      - hiprandGenerateLogNormal
      - hiprandGenerateLogNormalDouble
      - hiprandGenerateLogNormalHalf
      - hiprandGenerateNormal
      - hiprandGenerateNormalDouble
      - hiprandGenerateNormalHalf
  - library: curand
    hip:
      - {since: 7.2, callable: host, header: hiprand/hiprand_mtgp32_host.h, arities: [2]}
    each:
      - hiprandMakeMTGP32Constants
  - library: curand
    hip:
      - {since: 7.2, callable: host, header: hiprand/hiprand_mtgp32_host.h, arities: [5]}
    each:
      - hiprandMakeMTGP32KernelState
