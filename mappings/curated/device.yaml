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
          [__trap, __brkpt, __nanosleep, __tanhf, __popc, __popcll, __ffs, __ffsll, __umul24, __fns, __sad, __usad,
           __nv_bswap16, __nv_bswap32, __nv_bswap64, __mul24, __log2f, __powf, __fdividef]
      - support: device.h
        kind: macro
        each:
          [__builtin_align__, __grid_constant__, __inline_hint__, __maxnreg__, __device_builtin__]
      - support: cache_hints.h
        each:
          [__ldg, __ldca, __ldcg, __ldcs, __ldlu, __ldcv, __stwb, __stcg, __stcs, __stwt]
      - support: atomic.h
        each:
          [atomicAdd, atomicCAS, atomicAnd, atomicOr, atomicXor, atomicMin, atomicMax, atomicInc, atomicDec, atomicAdd_system,
           atomicAnd_system, atomicOr_system, atomicXor_system, atomicMin_system, atomicMax_system, atomicInc_system,
           atomicDec_system]
      - support: atomic_builtins.h
        each:
          [__nv_atomic_add, __nv_atomic_and, __nv_atomic_compare_exchange, __nv_atomic_compare_exchange_n,
           __nv_atomic_exchange, __nv_atomic_exchange_n, __nv_atomic_fetch_add, __nv_atomic_fetch_and,
           __nv_atomic_fetch_max, __nv_atomic_fetch_min, __nv_atomic_fetch_or, __nv_atomic_fetch_sub,
           __nv_atomic_fetch_xor, __nv_atomic_load, __nv_atomic_load_n, __nv_atomic_max, __nv_atomic_min,
           __nv_atomic_or, __nv_atomic_store, __nv_atomic_store_n, __nv_atomic_sub, __nv_atomic_thread_fence,
           __nv_atomic_xor]
      - support: atomic_builtins.h
        kind: constant
        each:
          [__NV_ATOMIC_RELAXED, __NV_ATOMIC_CONSUME, __NV_ATOMIC_ACQUIRE, __NV_ATOMIC_RELEASE, __NV_ATOMIC_ACQ_REL,
           __NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_THREAD, __NV_THREAD_SCOPE_BLOCK, __NV_THREAD_SCOPE_CLUSTER,
           __NV_THREAD_SCOPE_DEVICE, __NV_THREAD_SCOPE_SYSTEM]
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
           __float2int_rd, __float2int_rn, __float2int_ru, __float2int_rz, __float2uint_rd, __float2uint_rn,
           __float2uint_ru, __float2uint_rz,
           __double2int_rd, __double2int_rn, __double2int_ru, __double2int_rz, __double2uint_rd, __double2uint_rn,
           __double2uint_ru, __double2uint_rz, __double2ll_rd, __double2ll_rn, __double2ll_ru, __double2ll_rz,
           __double2ull_rd, __double2ull_rn, __double2ull_ru, __double2ull_rz, __fdiv_rn, __frcp_rn,
           __fadd2_rn, __fadd2_rd, __fadd2_ru, __fadd2_rz, __fmul2_rn, __fmul2_rd, __fmul2_ru, __fmul2_rz,
           __ffma2_rn, __ffma2_rd, __ffma2_ru, __ffma2_rz]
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

  # HIP's char vectors hold plain chars, and it aligns the widest vectors to 32 bytes.
  - library: device
    header: hip/hip_runtime.h
    hip_added: ""
    support: vectors.h
    each:
      - {cuda: char1, hip: "hipify_half::schar1"}
      - {cuda: make_char1, hip: "hipify_half::make_schar1"}
      - {cuda: char2, hip: "hipify_half::schar2"}
      - {cuda: make_char2, hip: "hipify_half::make_schar2"}
      - {cuda: char3, hip: "hipify_half::schar3"}
      - {cuda: make_char3, hip: "hipify_half::make_schar3"}
      - {cuda: char4, hip: "hipify_half::schar4"}
      - {cuda: make_char4, hip: "hipify_half::make_schar4"}
      - {cuda: long4, hip: "hipify_half::long4_16"}
      - {cuda: make_long4, hip: "hipify_half::make_long4_16"}
      - {cuda: ulong4, hip: "hipify_half::ulong4_16"}
      - {cuda: make_ulong4, hip: "hipify_half::make_ulong4_16"}
      - {cuda: longlong4, hip: "hipify_half::longlong4_16"}
      - {cuda: make_longlong4, hip: "hipify_half::make_longlong4_16"}
      - {cuda: ulonglong4, hip: "hipify_half::ulonglong4_16"}
      - {cuda: make_ulonglong4, hip: "hipify_half::make_ulonglong4_16"}
      - {cuda: double4, hip: "hipify_half::double4_16"}
      - {cuda: make_double4, hip: "hipify_half::make_double4_16"}
      - {match: "{,make_}{long,ulong,longlong,ulonglong,double}4_{16,32}a", hip: =}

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
       strerror, strlen, strncasecmp, strncat, strncmp, strncpy, strrchr, strstr, strtok, exp10, sinpi, sinpif, cospi,
       cospif, sincos, sincospi, sincospif, erfinv, erfinvf, erfcinv, erfcinvf, erfcx, erfcxf, normcdfinv, normcdfinvf,
       cyl_bessel_i0, cyl_bessel_i1, j0, j1, jn, y0, y1, yn, lrint, lrintf, llrint, llrintf, lround, lroundf, llround,
       llroundf, ilogb, ilogbf, expm1, expm1f, log1p, log1pf, j1f, __builtin_clz, __builtin_clzll]
  # Without <math.h> the host has these for double alone.
  - id: overloaded-math-functions
    words:
      [acos, acosh, asin, asinh, atan, atan2, atanh, cbrt, ceil, copysign, cos, cosh, erf, erfc, exp, exp2, expm1, fabs,
       fdim, floor, fma, fmax, fmin, fmod, frexp, hypot, ldexp, lgamma, log, log10, log1p, log2, logb, modf, nearbyint,
       nextafter, pow, remainder, remquo, rint, round, scalbn, sin, sinh, sqrt, tan, tanh, tgamma, trunc]

  - {id: c-library-integers, words: [int8_t, int64_t, uint64_t, intptr_t, uintptr_t, size_t, ptrdiff_t]}
  # The stand-in rule: Clang declares these for any type.
  - {id: templates-of-hip-alone, words: [min, max]}
  - {id: gcc-headers, words: [omp.h, openacc.h]}
  - {id: uint3-variables, words: [threadIdx, blockIdx]}

  # The vector-operators and vector-initializer rules. A type's name is an element's and a digit.
  - id: vector-elements
    words: [char, uchar, short, ushort, int, uint, long, ulong, longlong, ulonglong, float, double]
  - {id: complex-types, words: [cuComplex, cuFloatComplex, cuDoubleComplex, cufftComplex, cufftDoubleComplex]}

  # The lost-kernel rule: the values to try, in this order.
  - {id: architectures-to-try, words: ["530", "600", "610", "700", "750", "800", "860", "890", "900", "1000", "1200"]}
  - {id: versions-to-try, words: ["11.8", "12.0", "12.2", "12.4", "12.8", "12.9", "13.0", "13.2"]}

  # The independent-warps rule.
  - {id: lock-operations, words: [atomicCAS, atomicExch, atomicCAS_block, atomicExch_block, atomicCAS_system,
                                  atomicExch_system]}
  - {id: block-barriers, words: [__syncthreads, __syncthreads_and, __syncthreads_or, __syncthreads_count]}

  # The texture-fetch rule.
  - {id: image-functions, words: [tex1D, tex2D, tex3D, texCubemap, surf1D, surf2D, surf3D, surfCubemap]}

  # The sizes of types in constant expressions, beside the vectors of these.
  - {id: "bytes:1", words: [char, uchar, bool, int8_t, uint8_t, __nv_fp8_e4m3, __nv_fp8_e5m2]}
  - {id: "bytes:2", words: [short, ushort, int16_t, uint16_t, half, __half, nv_bfloat16, __nv_bfloat16]}
  - {id: "bytes:4", words: [int, uint, unsigned, float, int32_t, uint32_t, half2, __half2, nv_bfloat162, __nv_bfloat162]}
  - {id: "bytes:8", words: [long, ulong, longlong, ulonglong, double, int64_t, uint64_t, size_t]}

  # The compute-capability rule.
  - {id: device-properties, words: [cudaDeviceProp]}
