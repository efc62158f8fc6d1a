# cuRAND, whose numbers hipRAND does not draw. See docs/random-numbers.md.
format: 1
names:
  - library: curand
    hip_added: ""
    each:
      - support: rand.h
        header: ""
        each:
          - {hip: "hipify_half::rand::xorwow_state", each: [curandState, curandState_t, curandStateXORWOW, curandStateXORWOW_t]}
          - {each: [curand, skipahead, skipahead_sequence]}
          - {cuda: curand_init, hip: "hipify_half::rand::init"}
          - {cuda: curand_uniform, hip: "hipify_half::rand::uniform"}
          - {cuda: curand_uniform4, hip: "hipify_half::rand::uniform4"}
          - {cuda: curand_uniform_double, hip: "hipify_half::rand::uniform_double"}
          - {cuda: curand_uniform2_double, hip: "hipify_half::rand::uniform2_double"}
          - {cuda: curand_uniform4_double, hip: "hipify_half::rand::uniform4_double"}
          - fidelity: emulated
            note: &last-bits normal numbers follow cuRAND's sequence, but their last bits may differ
            each:
              - {cuda: curand_normal, hip: "hipify_half::rand::normal"}
              - {cuda: curand_normal2, hip: "hipify_half::rand::normal2"}
              - {cuda: curand_normal4, hip: "hipify_half::rand::normal4"}
              - {cuda: curand_normal_double, hip: "hipify_half::rand::normal_double"}
              - {cuda: curand_normal2_double, hip: "hipify_half::rand::normal2_double"}
              - {cuda: curand_normal4_double, hip: "hipify_half::rand::normal4_double"}
              - {cuda: curand_log_normal2, hip: "hipify_half::rand::log_normal2"}
              - {cuda: curand_log_normal4, hip: "hipify_half::rand::log_normal4"}
              - {cuda: curand_log_normal2_double, hip: "hipify_half::rand::log_normal2_double"}
              - {cuda: curand_log_normal4_double, hip: "hipify_half::rand::log_normal4_double"}
          - fidelity: emulated
            note: >-
              the last bits may differ from cuRAND's, and so may the sequence where one state gives both normal and
              log-normal numbers, or their parameters change
            each:
              - {cuda: curand_log_normal, hip: "hipify_half::rand::log_normal"}
              - {cuda: curand_log_normal_double, hip: "hipify_half::rand::log_normal_double"}

      - support: rand_generator.h
        each:
          - {cuda: curandGenerator_t, hip: "hipify_half::rand::generator_t"}
          - {cuda: curandGenerator_st, hip: "hipify_half::rand::generator"}
          - {cuda: curandCreateGenerator, hip: "hipify_half::rand::create"}
          - {cuda: curandCreateGeneratorHost, hip: "hipify_half::rand::create_host"}
          - {cuda: curandDestroyGenerator, hip: "hipify_half::rand::destroy"}
          - {cuda: curandSetPseudoRandomGeneratorSeed, hip: "hipify_half::rand::set_seed"}
          - {cuda: curandSetGeneratorOffset, hip: "hipify_half::rand::set_offset"}
          - {cuda: curandSetStream, hip: "hipify_half::rand::set_stream"}
          - {cuda: curandSetGeneratorOrdering, hip: "hipify_half::rand::set_ordering"}
          - {cuda: curandSetQuasiRandomGeneratorDimensions, hip: "hipify_half::rand::set_dimensions"}
          - {cuda: curandGenerateSeeds, hip: "hipify_half::rand::generate_seeds"}
          - {cuda: curandGenerate, hip: "hipify_half::rand::generate"}
          - {cuda: curandGenerateLongLong, hip: "hipify_half::rand::generate_long_long"}
          - {cuda: curandGenerateUniform, hip: "hipify_half::rand::generate_uniform"}
          - {cuda: curandGenerateUniformDouble, hip: "hipify_half::rand::generate_uniform_double"}
          - {cuda: curandGeneratePoisson, hip: "hipify_half::rand::generate_poisson"}
          - fidelity: emulated
            note: *last-bits
            each:
              - {cuda: curandGenerateNormal, hip: "hipify_half::rand::generate_normal"}
              - {cuda: curandGenerateNormalDouble, hip: "hipify_half::rand::generate_normal_double"}
              - {cuda: curandGenerateLogNormal, hip: "hipify_half::rand::generate_log_normal"}
              - {cuda: curandGenerateLogNormalDouble, hip: "hipify_half::rand::generate_log_normal_double"}

  - fidelity: emulated
    each:
      - note: hipRAND draws other numbers than cuRAND here, with the same distribution
        each:
          [curandStateMRG32k3a, curandStateMRG32k3a_t, curandStateMtgp32, curandStateMtgp32_t,
           curandStateScrambledSobol32, curandStateScrambledSobol32_t, curandStateScrambledSobol64,
           curandStateScrambledSobol64_t, CURAND_RNG_PSEUDO_MRG32K3A, CURAND_RNG_PSEUDO_MTGP32, CURAND_RNG_PSEUDO_MT19937,
           CURAND_RNG_QUASI_SCRAMBLED_SOBOL32, CURAND_RNG_QUASI_SCRAMBLED_SOBOL64, curand_poisson, curand_poisson4,
           curand_discrete, curand_discrete4, curandGeneratePoisson]
      - note: hipRAND follows the same sequence, but may turn its bits into slightly other floating-point numbers
        each:
          [curandStateSobol32, curandStateSobol32_t, curandStateSobol64, curandStateSobol64_t, CURAND_RNG_QUASI_DEFAULT,
           CURAND_RNG_QUASI_SOBOL32, CURAND_RNG_QUASI_SOBOL64]
      - note: XORWOW and Philox keep cuRAND's default order, so this order gives other numbers than on CUDA
        each: [CURAND_ORDERING_PSEUDO_SEEDED, CURAND_ORDERING_PSEUDO_DYNAMIC, CURAND_ORDERING_PSEUDO_BEST]

word_lists:
  # The rename rule, in a C source.
  - {id: support-for-c++-alone, words: [dnn.h, rand_generator.h, sparse_solver.h]}
