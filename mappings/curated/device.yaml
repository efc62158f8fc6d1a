# Device functions that HIP lacks, or computes differently. See docs/device-functions.md.
format: 1
names:
  - library: device
    hip: =
    hip_added: ""
    header: hip/hip_runtime.h
    each:
      - support: device.h
        each:
          [__trap, __brkpt, __nanosleep, __tanhf, __popc, __popcll, __ffs, __ffsll]
      - support: device.h
        kind: macro
        each:
          [__builtin_align__, __grid_constant__, __inline_hint__, __maxnreg__, __device_builtin__]
      - support: cache_hints.h
        each:
          [__ldg, __ldca, __ldcg, __ldcs, __ldlu, __ldcv, __stwb, __stcg, __stcs, __stwt]
      - support: atomic.h
        each:
          [atomicAdd, atomicCAS, atomicAnd, atomicOr, atomicXor, atomicAdd_system, atomicAnd_system, atomicOr_system,
           atomicXor_system, atomicInc_system, atomicDec_system]
      - support: nvcc.h
        each:
          [umin, umax, llmin, llmax, ullmin, ullmax]
      - support: rounding.h
        each:
          [__fadd_rd, __fadd_ru, __fadd_rz, __fsub_rd, __fsub_ru, __fsub_rz, __fmul_rd, __fmul_ru, __fmul_rz, __fmaf_rd,
           __fmaf_ru, __fmaf_rz, __fmaf_ieee_rd, __fmaf_ieee_ru, __fmaf_ieee_rz, __fdiv_rd, __fdiv_ru, __fdiv_rz,
           __frcp_rd, __frcp_ru, __frcp_rz, __fsqrt_rd, __fsqrt_ru, __fsqrt_rz, __dadd_rd, __dadd_ru, __dadd_rz,
           __dsub_rd, __dsub_ru, __dsub_rz, __dmul_rd, __dmul_ru, __dmul_rz, __ddiv_rd, __ddiv_ru, __ddiv_rz, __drcp_rd,
           __drcp_ru, __drcp_rz, __dsqrt_rd, __dsqrt_ru, __dsqrt_rz, __fadd_rn, __fsub_rn, __fmul_rn, __dadd_rn,
           __dsub_rn, __dmul_rn, __fsqrt_rn, __frsqrt_rn, __fmaf_ieee_rn, __saturatef, __float2ll_rd, __float2ll_rn,
           __float2ll_ru, __float2ll_rz, __float2ull_rd, __float2ull_rn, __float2ull_ru, __float2ull_rz,
           __double2int_rd, __double2int_rn, __double2int_ru, __double2int_rz, __double2uint_rd, __double2uint_rn,
           __double2uint_ru, __double2uint_rz, __double2ll_rd, __double2ll_rn, __double2ll_ru, __double2ll_rz,
           __double2ull_rd, __double2ull_rn, __double2ull_ru, __double2ull_rz]
      - support: simd.h
        each:
          [__dp4a, __dp2a_lo, __dp2a_hi, __vabs2, __vabs4, __vabsdiffs2, __vabsdiffs4, __vabsdiffu2, __vabsdiffu4,
           __vabsss2, __vabsss4, __vadd2, __vadd4, __vaddss2, __vaddss4, __vaddus2, __vaddus4, __vavgs2, __vavgs4,
           __vavgu2, __vavgu4, __vcmpeq2, __vcmpeq4, __vcmpges2, __vcmpges4, __vcmpgeu2, __vcmpgeu4, __vcmpgts2,
           __vcmpgts4, __vcmpgtu2, __vcmpgtu4, __vcmples2, __vcmples4, __vcmpleu2, __vcmpleu4, __vcmplts2, __vcmplts4,
           __vcmpltu2, __vcmpltu4, __vcmpne2, __vcmpne4, __vhaddu2, __vhaddu4, __viaddmax_s16x2, __viaddmax_s16x2_relu,
           __viaddmax_s32, __viaddmax_s32_relu, __viaddmax_u16x2, __viaddmax_u32, __viaddmin_s16x2,
           __viaddmin_s16x2_relu, __viaddmin_s32, __viaddmin_s32_relu, __viaddmin_u16x2, __viaddmin_u32, __vibmax_s16x2,
           __vibmax_s32, __vibmax_u16x2, __vibmax_u32, __vibmin_s16x2, __vibmin_s32, __vibmin_u16x2, __vibmin_u32,
           __vimax3_s16x2, __vimax3_s16x2_relu, __vimax3_s32, __vimax3_s32_relu, __vimax3_u16x2, __vimax3_u32,
           __vimax_s16x2_relu, __vimax_s32_relu, __vimin3_s16x2, __vimin3_s16x2_relu, __vimin3_s32, __vimin3_s32_relu,
           __vimin3_u16x2, __vimin3_u32, __vimin_s16x2_relu, __vimin_s32_relu, __vmaxs2, __vmaxs4, __vmaxu2, __vmaxu4,
           __vmins2, __vmins4, __vminu2, __vminu4, __vneg2, __vneg4, __vnegss2, __vnegss4, __vsads2, __vsads4, __vsadu2,
           __vsadu4, __vseteq2, __vseteq4, __vsetges2, __vsetges4, __vsetgeu2, __vsetgeu4, __vsetgts2, __vsetgts4,
           __vsetgtu2, __vsetgtu4, __vsetles2, __vsetles4, __vsetleu2, __vsetleu4, __vsetlts2, __vsetlts4, __vsetltu2,
           __vsetltu4, __vsetne2, __vsetne4, __vsub2, __vsub4, __vsubss2, __vsubss4, __vsubus2, __vsubus4]

  # What is atomic for the whole device is atomic for one block.
  - library: device
    support: atomic.h
    each:
      - {cuda: atomicAdd_block, hip: atomicAdd}
      - {cuda: atomicSub_block, hip: atomicSub}
      - {cuda: atomicExch_block, hip: atomicExch}
      - {cuda: atomicMin_block, hip: atomicMin}
      - {cuda: atomicMax_block, hip: atomicMax}
      - {cuda: atomicInc_block, hip: atomicInc}
      - {cuda: atomicDec_block, hip: atomicDec}
      - {cuda: atomicCAS_block, hip: atomicCAS}
      - {cuda: atomicAnd_block, hip: atomicAnd}
      - {cuda: atomicOr_block, hip: atomicOr}
      - {cuda: atomicXor_block, hip: atomicXor}

  # HIP aligns these vectors to 32 bytes, so the forms aligned to 16 have no twin.
  - library: device
    header: hip/hip_runtime.h
    each:
      - {cuda: long4_32a, hip: long4, kind: type}
      - {cuda: make_long4_32a, hip: make_long4}
      - {cuda: ulong4_32a, hip: ulong4, kind: type}
      - {cuda: make_ulong4_32a, hip: make_ulong4}
      - {cuda: longlong4_32a, hip: longlong4, kind: type}
      - {cuda: make_longlong4_32a, hip: make_longlong4}
      - {cuda: ulonglong4_32a, hip: ulonglong4, kind: type}
      - {cuda: make_ulonglong4_32a, hip: make_ulonglong4}
      - {cuda: double4_32a, hip: double4, kind: type}
      - {cuda: make_double4_32a, hip: make_double4}

  - library: device
    hip: ""
    fidelity: manual
    each:
      - note: HIP has no directed rounding for a fused multiply-add of doubles
        each: [__fma_rd, __fma_ru, __fma_rz]
      - note: AMD GPUs have no performance-counter triggers; remove the call
        each: [__prof_trigger]
      - note: AMD GPUs have no thread block clusters; exchange the data through global memory
        each:
          [__cluster_dims__, __isCtaShared, __isClusterShared, __cluster_map_shared_rank, __cluster_query_shared_rank,
           __cluster_map_shared_multicast, __clusterDimIsSpecified, __clusterDim, __clusterRelativeBlockIdx,
           __clusterGridDimInClusters, __clusterIdx, __clusterRelativeBlockRank, __clusterSizeInBlocks,
           __cluster_barrier_arrive, __cluster_barrier_arrive_relaxed, __cluster_barrier_wait, __threadfence_cluster]

word_lists:
  # The nvcc-implicit rule: names whose use calls for hipify_half/nvcc.h.
  - id: nvcc-implicit-functions
    words:
      [min, max, abs, assert, rsqrt, rsqrtf, rcbrt, rcbrtf, normcdf, normcdff, isfinite, isinf, isnan, isnormal,
       signbit, fpclassify, memchr, memcmp, memcpy, memmove, memset, strcasecmp, strcat, strchr, strcmp, strcpy, strdup,
       strerror, strlen, strncasecmp, strncat, strncmp, strncpy, strrchr, strstr, strtok]

  - {id: c-library-integers, words: [int8_t, int64_t, uint64_t, intptr_t, uintptr_t, size_t, ptrdiff_t]}
  - {id: gcc-headers, words: [omp.h, openacc.h]}
  - {id: uint3-variables, words: [threadIdx, blockIdx]}

  # The vector-operators and vector-initializer rules. A type's name is an element's and a digit.
  - id: vector-elements
    words: [char, uchar, short, ushort, int, uint, long, ulong, longlong, ulonglong, float, double]
  - {id: complex-types, words: [cuComplex, cuFloatComplex, cuDoubleComplex, cufftComplex, cufftDoubleComplex]}

  # The compute-capability rule.
  - {id: device-properties, words: [cudaDeviceProp]}
  - id: compute-capability-queries
    words:
      [cudaDevAttrComputeCapabilityMajor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, cuDeviceComputeCapability]
