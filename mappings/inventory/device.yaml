# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - kind: constant
    library: device
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_runtime.h}
    each:
      - __NV_ATOMIC_ACQUIRE
      - __NV_ATOMIC_ACQ_REL
      - __NV_ATOMIC_CONSUME
      - __NV_ATOMIC_RELAXED
      - __NV_ATOMIC_RELEASE
      - __NV_ATOMIC_SEQ_CST
      - __NV_THREAD_SCOPE_BLOCK
      - __NV_THREAD_SCOPE_CLUSTER
      - __NV_THREAD_SCOPE_DEVICE
      - __NV_THREAD_SCOPE_SYSTEM
      - __NV_THREAD_SCOPE_THREAD
  - kind: macro
    library: device
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
    each:
      - CUDARTAPI
      - __grid_constant__
  - kind: macro
    library: device
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - __align__
      - __cluster_dims__
      - __constant__
      - __device__
      - __forceinline__
      - __global__
      - __host__
      - __launch_bounds__
      - __managed__
      - __shared__
  - kind: macro
    library: device
    cuda:
      - {since: 11.8, callable: host_device, header: math_constants.h}
    each:
      - CUDART_2_OVER_PI
      - CUDART_2_OVER_PI_F
      - CUDART_3PIO4
      - CUDART_3PIO4_F
      - CUDART_DBL2INT_CVT
      - CUDART_INF
      - CUDART_INF_F
      - CUDART_L2E
      - CUDART_L2E_F
      - CUDART_L2E_HI
      - CUDART_L2E_LO
      - CUDART_L2T
      - CUDART_L2T_F
      - CUDART_LG2
      - CUDART_LG2_F
      - CUDART_LG2_HI
      - CUDART_LG2_LO
      - CUDART_LG2_X_1024
      - CUDART_LG2_X_1075
      - CUDART_LGE
      - CUDART_LGE_F
      - CUDART_LGE_HI
      - CUDART_LGE_LO
      - CUDART_LN2
      - CUDART_LN2_F
      - CUDART_LN2_HI
      - CUDART_LN2_LO
      - CUDART_LN2_X_1024
      - CUDART_LN2_X_1025
      - CUDART_LN2_X_1075
      - CUDART_LNPI
      - CUDART_LNPI_F
      - CUDART_LNT
      - CUDART_LNT_F
      - CUDART_LNT_HI
      - CUDART_LNT_LO
      - CUDART_MAX_NORMAL_F
      - CUDART_MIN_DENORM
      - CUDART_MIN_DENORM_F
      - CUDART_NAN
      - CUDART_NAN_F
      - CUDART_NEG_ZERO
      - CUDART_NEG_ZERO_F
      - CUDART_NORM_HUGE_F
      - CUDART_ONE
      - CUDART_ONE_F
      - CUDART_PI
      - CUDART_PIO2
      - CUDART_PIO2_F
      - CUDART_PIO2_HI
      - CUDART_PIO2_LO
      - CUDART_PIO4
      - CUDART_PIO4_F
      - CUDART_PIO4_HI
      - CUDART_PIO4_LO
      - CUDART_PI_F
      - CUDART_PI_HI
      - CUDART_PI_LO
      - CUDART_REMQUO_BITS_F
      - CUDART_REMQUO_MASK_F
      - CUDART_SQRT_2OPI
      - CUDART_SQRT_2PI
      - CUDART_SQRT_2PI_HI
      - CUDART_SQRT_2PI_LO
      - CUDART_SQRT_2_OVER_PI_F
      - CUDART_SQRT_HALF
      - CUDART_SQRT_HALF_F
      - CUDART_SQRT_HALF_HI
      - CUDART_SQRT_HALF_HI_F
      - CUDART_SQRT_HALF_LO
      - CUDART_SQRT_HALF_LO_F
      - CUDART_SQRT_PIO2
      - CUDART_SQRT_PIO2_HI
      - CUDART_SQRT_PIO2_LO
      - CUDART_SQRT_TWO
      - CUDART_SQRT_TWO_F
      - CUDART_THIRD
      - CUDART_THIRD_F
      - CUDART_TRIG_PLOSS
      - CUDART_TRIG_PLOSS_F
      - CUDART_TWOTHIRD
      - CUDART_TWO_TO_126_F
      - CUDART_TWO_TO_23
      - CUDART_TWO_TO_23_F
      - CUDART_TWO_TO_24_F
      - CUDART_TWO_TO_31_F
      - CUDART_TWO_TO_32_F
      - CUDART_TWO_TO_52
      - CUDART_TWO_TO_53
      - CUDART_TWO_TO_54
      - CUDART_TWO_TO_M1022
      - CUDART_TWO_TO_M126_F
      - CUDART_TWO_TO_M54
      - CUDART_ZERO
      - CUDART_ZERO_F
  - kind: macro
    library: device
    cuda:
      - {since: 12.4, callable: host_device, header: cuda_runtime.h}
    each:
      - __maxnreg__
  - kind: macro
    library: device
    cuda:
      - {since: 12.6, callable: host_device, header: cuda_runtime.h}
    each:
      - __nv_pure__
  - kind: macro
    library: device
    cuda:
      - {since: 12.9, callable: host_device, header: cuda_runtime.h}
    each:
      - __block_size__
      - __local_maxnreg__
  - kind: macro
    library: device
    cuda:
      - {since: 13.0, callable: host_device, header: cuda_runtime.h}
    each:
      - __tile__
      - __tile_global__
  - kind: macro
    library: device
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - __dparm
      - __hip_ds_swizzle
      - __hip_ds_swizzlef
      - __hip_img_chk__
      - __hip_move_dpp
      - __no_cluster__
      - __static_assert_type_size_equal
  - kind: macro
    library: device
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
      - {since: 5.7}
    each:
      - __noinline__
  - kind: macro
    library: device
    hip:
      - {since: 5.7, callable: host_device, header: hip/hip_math_constants.h}
    each:
      - HIP_2_OVER_PI
      - HIP_2_OVER_PI_F
      - HIP_3PIO4
      - HIP_3PIO4_F
      - HIP_DBL2INT_CVT
      - HIP_INF
      - HIP_INF_F
      - HIP_L2E
      - HIP_L2E_F
      - HIP_L2E_HI
      - HIP_L2E_LO
      - HIP_L2T
      - HIP_L2T_F
      - HIP_LG2
      - HIP_LG2_F
      - HIP_LG2_HI
      - HIP_LG2_LO
      - HIP_LG2_X_1024
      - HIP_LG2_X_1075
      - HIP_LGE
      - HIP_LGE_F
      - HIP_LGE_HI
      - HIP_LGE_LO
      - HIP_LN2
      - HIP_LN2_F
      - HIP_LN2_HI
      - HIP_LN2_LO
      - HIP_LN2_X_1024
      - HIP_LN2_X_1025
      - HIP_LN2_X_1075
      - HIP_LNPI
      - HIP_LNPI_F
      - HIP_LNT
      - HIP_LNT_F
      - HIP_LNT_HI
      - HIP_LNT_LO
      - HIP_MAX_NORMAL_F
      - HIP_MIN_DENORM
      - HIP_MIN_DENORM_F
      - HIP_NAN
      - HIP_NAN_F
      - HIP_NEG_ZERO
      - HIP_NEG_ZERO_F
      - HIP_NORM_HUGE_F
      - HIP_ONE
      - HIP_ONE_F
      - HIP_PI
      - HIP_PIO2
      - HIP_PIO2_F
      - HIP_PIO2_HI
      - HIP_PIO2_LO
      - HIP_PIO4
      - HIP_PIO4_F
      - HIP_PIO4_HI
      - HIP_PIO4_LO
      - HIP_PI_F
      - HIP_PI_HI
      - HIP_PI_LO
      - HIP_REMQUO_BITS_F
      - HIP_REMQUO_MASK_F
      - HIP_SQRT_2OPI
      - HIP_SQRT_2PI
      - HIP_SQRT_2PI_HI
      - HIP_SQRT_2PI_LO
      - HIP_SQRT_2_OVER_PI_F
      - HIP_SQRT_HALF
      - HIP_SQRT_HALF_F
      - HIP_SQRT_HALF_HI
      - HIP_SQRT_HALF_HI_F
      - HIP_SQRT_HALF_LO
      - HIP_SQRT_HALF_LO_F
      - HIP_SQRT_PIO2
      - HIP_SQRT_PIO2_HI
      - HIP_SQRT_PIO2_LO
      - HIP_SQRT_TWO
      - HIP_SQRT_TWO_F
      - HIP_THIRD
      - HIP_THIRD_F
      - HIP_TRIG_PLOSS
      - HIP_TRIG_PLOSS_F
      - HIP_TWOTHIRD
      - HIP_TWO_TO_126_F
      - HIP_TWO_TO_23
      - HIP_TWO_TO_23_F
      - HIP_TWO_TO_24_F
      - HIP_TWO_TO_31_F
      - HIP_TWO_TO_32_F
      - HIP_TWO_TO_52
      - HIP_TWO_TO_53
      - HIP_TWO_TO_54
      - HIP_TWO_TO_M1022
      - HIP_TWO_TO_M126_F
      - HIP_TWO_TO_M54
      - HIP_ZERO
      - HIP_ZERO_F
  - kind: macro
    library: device
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - __hip_adjust_mask_for_wave32
      - __hip_check_mask
      - __hip_do_sync
  - kind: type
    library: device
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
      - {since: 13.0, callable: host_device, deprecated: true, header: cuda_runtime.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - double4
      - long4
      - longlong4
      - ulong4
      - ulonglong4
  - kind: type
    library: device
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - char1
      - char2
      - char3
      - char4
      - dim3
      - double1
      - double2
      - double3
      - float1
      - float2
      - float3
      - float4
      - int1
      - int2
      - int3
      - int4
      - long1
      - long2
      - long3
      - longlong1
      - longlong2
      - longlong3
      - short1
      - short2
      - short3
      - short4
      - uchar1
      - uchar2
      - uchar3
      - uchar4
      - uint1
      - uint2
      - uint3
      - uint4
      - ulong1
      - ulong2
      - ulong3
      - ulonglong1
      - ulonglong2
      - ulonglong3
      - ushort1
      - ushort2
      - ushort3
      - ushort4
  - kind: type
    library: device
    cuda:
      - {since: 13.0, callable: host_device, header: cuda_runtime.h}
    each:
      - double4_16a
      - double4_32a
      - long4_16a
      - long4_32a
      - longlong4_16a
      - longlong4_32a
      - ulong4_16a
      - ulong4_32a
      - ulonglong4_16a
      - ulonglong4_32a
  - kind: type
    library: device
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - __hip_enable_if
      - __hip_is_tex_normalized_channel_type
      - __hip_size_t
      - __hip_tex2dgather_ret
      - __hip_tex2dgather_ret_t
      - __hip_tex_ret
      - __hip_tex_ret_t
  - kind: type
    library: device
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
      - {since: 5.7}
    each:
      - __hip_is_isurf_channel_type
      - __hip_is_itex_channel_type
      - __hip_is_tex_channel_type
  - kind: type
    library: device
    hip:
      - {since: 5.7, callable: host_device, header: hip/hip_runtime.h}
    each:
      - __hip_int16_t
      - __hip_int32_t
      - __hip_int64_t
      - __hip_int8_t
      - __hip_is_tex_surf_channel_type
      - __hip_is_tex_surf_scalar_channel_type
      - __hip_uint16_t
      - __hip_uint32_t
      - __hip_uint64_t
      - __hip_uint8_t
  - kind: type
    library: device
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_runtime.h}
    each:
      - __hip_builtin_blockDim_t
      - __hip_builtin_blockIdx_t
      - __hip_builtin_gridDim_t
      - __hip_builtin_threadIdx_t
  - kind: variable
    library: device
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - blockDim
      - blockIdx
      - gridDim
      - threadIdx
      - warpSize
  - library: device
    cuda:
      - {since: 11.8, callable: device, deprecated: true, header: cuda_runtime.h, arities: [1]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [1]}
    each:
      - __all
      - __any
      - __ballot
  - library: device
    cuda:
      - {since: 11.8, callable: device, deprecated: true, header: cuda_runtime.h, arities: [2, 3]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [2, 3]}
    each:
      - __shfl
      - __shfl_down
      - __shfl_up
      - __shfl_xor
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [0, 1]}
    hip:
      - {since: 7.2, callable: device, header: hip/hip_runtime.h, arities: [0, 1]}
    each:
      - __syncwarp
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [0]}
    each:
      - __brkpt
      - __clusterDim
      - __clusterDimIsSpecified
      - __clusterGridDimInClusters
      - __clusterIdx
      - __clusterRelativeBlockIdx
      - __clusterRelativeBlockRank
      - __clusterSizeInBlocks
      - __cluster_barrier_arrive
      - __cluster_barrier_wait
      - __pm0
      - __pm1
      - __pm2
      - __pm3
      - __threadfence_cluster
      - __trap
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [0]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [0]}
    each:
      - __syncthreads
      - __threadfence
      - __threadfence_block
      - __threadfence_system
      - clock64
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [0]}
    hip:
      - {since: 7.2, callable: device, header: hip/hip_runtime.h, arities: [0]}
    each:
      - __activemask
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [1]}
    each:
      - __barrier_sync
      - __cluster_query_shared_rank
      - __cvta_constant_to_generic
      - __cvta_generic_to_constant
      - __cvta_generic_to_global
      - __cvta_generic_to_grid_constant
      - __cvta_generic_to_local
      - __cvta_generic_to_shared
      - __cvta_global_to_generic
      - __cvta_grid_constant_to_generic
      - __cvta_local_to_generic
      - __cvta_shared_to_generic
      - __drcp_rd
      - __drcp_ru
      - __drcp_rz
      - __dsqrt_rd
      - __dsqrt_ru
      - __dsqrt_rz
      - __frcp_rd
      - __frcp_ru
      - __frcp_rz
      - __fsqrt_rd
      - __fsqrt_ru
      - __fsqrt_rz
      - __isClusterShared
      - __isConstant
      - __isGlobal
      - __isGridConstant
      - __isLocal
      - __isShared
      - __ldcv
      - __ldlu
      - __nanosleep
      - __prof_trigger
      - __vabs2
      - __vabs4
      - __vabsss2
      - __vabsss4
      - __vneg2
      - __vneg4
      - __vnegss2
      - __vnegss4
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [1]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [1]}
    each:
      - __brev
      - __brevll
      - __clz
      - __clzll
      - __cosf
      - __double2float_rd
      - __double2float_rn
      - __double2float_ru
      - __double2float_rz
      - __double2hiint
      - __double2int_rd
      - __double2int_rn
      - __double2int_ru
      - __double2int_rz
      - __double2ll_rd
      - __double2ll_rn
      - __double2ll_ru
      - __double2ll_rz
      - __double2loint
      - __double2uint_rd
      - __double2uint_rn
      - __double2uint_ru
      - __double2uint_rz
      - __double2ull_rd
      - __double2ull_rn
      - __double2ull_ru
      - __double2ull_rz
      - __double_as_longlong
      - __drcp_rn
      - __dsqrt_rn
      - __exp10f
      - __expf
      - __ffs
      - __ffsll
      - __float2int_rd
      - __float2int_rn
      - __float2int_ru
      - __float2int_rz
      - __float2ll_rd
      - __float2ll_rn
      - __float2ll_ru
      - __float2ll_rz
      - __float2uint_rd
      - __float2uint_rn
      - __float2uint_ru
      - __float2uint_rz
      - __float2ull_rd
      - __float2ull_rn
      - __float2ull_ru
      - __float2ull_rz
      - __float_as_int
      - __float_as_uint
      - __frcp_rn
      - __frsqrt_rn
      - __fsqrt_rn
      - __int2double_rn
      - __int2float_rd
      - __int2float_rn
      - __int2float_ru
      - __int2float_rz
      - __int_as_float
      - __ll2double_rd
      - __ll2double_rn
      - __ll2double_ru
      - __ll2double_rz
      - __ll2float_rd
      - __ll2float_rn
      - __ll2float_ru
      - __ll2float_rz
      - __log10f
      - __log2f
      - __logf
      - __longlong_as_double
      - __popc
      - __popcll
      - __saturatef
      - __sinf
      - __syncthreads_and
      - __syncthreads_count
      - __syncthreads_or
      - __tanf
      - __uint2double_rn
      - __uint2float_rd
      - __uint2float_rn
      - __uint2float_ru
      - __uint2float_rz
      - __uint_as_float
      - __ull2double_rd
      - __ull2double_rn
      - __ull2double_ru
      - __ull2double_rz
      - __ull2float_rd
      - __ull2float_rn
      - __ull2float_ru
      - __ull2float_rz
      - cyl_bessel_i0
      - cyl_bessel_i0f
      - cyl_bessel_i1
      - cyl_bessel_i1f
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [1]}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h, arities: [1]}
    each:
      - __ldca
      - __ldcg
      - __ldcs
      - __ldg
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [2, 3, 4, 5]}
      - {since: 12.0, callable: device, header: cuda_runtime.h, arities: [2, 3, 4]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [3, 4]}
    each:
      - surf1Dread
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [2, 3]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [2, 3]}
    each:
      - tex1D
      - tex1Dfetch
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [2]}
    each:
      - __barrier_sync_count
      - __cluster_map_shared_multicast
      - __cluster_map_shared_rank
      - __dadd_rd
      - __dadd_ru
      - __dadd_rz
      - __ddiv_rd
      - __ddiv_ru
      - __ddiv_rz
      - __dmul_rd
      - __dmul_ru
      - __dmul_rz
      - __dsub_rd
      - __dsub_ru
      - __dsub_rz
      - __fadd_rd
      - __fadd_ru
      - __fadd_rz
      - __fdiv_rd
      - __fdiv_ru
      - __fdiv_rz
      - __fmul_rd
      - __fmul_ru
      - __fmul_rz
      - __fsub_rd
      - __fsub_ru
      - __fsub_rz
      - __nv_aligned_device_malloc
      - __nv_associate_access_property
      - __stcg
      - __stcs
      - __stwb
      - __stwt
      - __uni_sync
      - __vabsdiffs2
      - __vabsdiffs4
      - __vabsdiffu2
      - __vabsdiffu4
      - __vadd2
      - __vadd4
      - __vaddss2
      - __vaddss4
      - __vaddus2
      - __vaddus4
      - __vavgs2
      - __vavgs4
      - __vavgu2
      - __vavgu4
      - __vcmpeq2
      - __vcmpeq4
      - __vcmpges2
      - __vcmpges4
      - __vcmpgeu2
      - __vcmpgeu4
      - __vcmpgts2
      - __vcmpgts4
      - __vcmpgtu2
      - __vcmpgtu4
      - __vcmples2
      - __vcmples4
      - __vcmpleu2
      - __vcmpleu4
      - __vcmplts2
      - __vcmplts4
      - __vcmpltu2
      - __vcmpltu4
      - __vcmpne2
      - __vcmpne4
      - __vhaddu2
      - __vhaddu4
      - __vmaxs2
      - __vmaxs4
      - __vmaxu2
      - __vmaxu4
      - __vmins2
      - __vmins4
      - __vminu2
      - __vminu4
      - __vsads2
      - __vsads4
      - __vsadu2
      - __vsadu4
      - __vseteq2
      - __vseteq4
      - __vsetges2
      - __vsetges4
      - __vsetgeu2
      - __vsetgeu4
      - __vsetgts2
      - __vsetgts4
      - __vsetgtu2
      - __vsetgtu4
      - __vsetles2
      - __vsetles4
      - __vsetleu2
      - __vsetleu4
      - __vsetlts2
      - __vsetlts4
      - __vsetltu2
      - __vsetltu4
      - __vsetne2
      - __vsetne4
      - __vsub2
      - __vsub4
      - __vsubss2
      - __vsubss4
      - __vsubus2
      - __vsubus4
      - atomicAdd_block
      - atomicAnd_block
      - atomicDec_block
      - atomicDec_system
      - atomicExch_block
      - atomicInc_block
      - atomicInc_system
      - atomicMax_block
      - atomicMin_block
      - atomicOr_block
      - atomicSub_block
      - atomicXor_block
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [2]}
      - {since: 12.2, callable: host_device, header: cuda_runtime.h, arities: [2]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [2]}
      - {since: 6.4, callable: host_device, header: hip/hip_runtime.h, arities: [2]}
    each:
      - __hadd
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [2]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [2]}
    each:
      - __dadd_rn
      - __ddiv_rn
      - __dmul_rn
      - __dsub_rn
      - __fadd_rn
      - __fdiv_rn
      - __fdividef
      - __fmul_rn
      - __fsub_rn
      - __hiloint2double
      - __mul24
      - __mul64hi
      - __mulhi
      - __powf
      - __rhadd
      - __uhadd
      - __umul24
      - __umul64hi
      - __umulhi
      - __urhadd
      - atomicAdd
      - atomicAdd_system
      - atomicAnd
      - atomicAnd_system
      - atomicDec
      - atomicExch
      - atomicExch_system
      - atomicInc
      - atomicMax
      - atomicMax_system
      - atomicMin
      - atomicMin_system
      - atomicOr
      - atomicOr_system
      - atomicSub
      - atomicSub_system
      - atomicXor
      - atomicXor_system
      - fdividef
      - rhypot
      - rhypotf
      - rnorm
      - rnormf
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [2]}
    hip:
      - {since: 7.2, callable: device, header: hip/hip_runtime.h, arities: [2]}
    each:
      - __all_sync
      - __any_sync
      - __ballot_sync
      - __match_any_sync
      - __reduce_add_sync
      - __reduce_and_sync
      - __reduce_max_sync
      - __reduce_min_sync
      - __reduce_or_sync
      - __reduce_xor_sync
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [3, 4, 5, 6]}
      - {since: 12.0, callable: device, header: cuda_runtime.h, arities: [3, 4, 5]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [4, 5]}
      - {since: 5.7, callable: device, header: hip/hip_runtime.h, arities: [4]}
    each:
      - surf1DLayeredread
      - surf2Dread
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [3, 4, 5, 6]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [3, 4, 5]}
    each:
      - tex2Dgather
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [3, 4, 5]}
      - {since: 12.0, callable: device, header: cuda_runtime.h, arities: [3, 4]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [3, 4]}
      - {since: 5.7, callable: device, header: hip/hip_runtime.h, arities: [3]}
    each:
      - surf1Dwrite
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [3, 4, 5]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [3, 4]}
    each:
      - tex2D
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [3, 4]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [3, 4]}
    each:
      - tex1DLayered
      - tex1DLod
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [3, 4]}
    hip:
      - {since: 7.2, callable: device, header: hip/hip_runtime.h, arities: [3, 4]}
    each:
      - __shfl_down_sync
      - __shfl_sync
      - __shfl_up_sync
      - __shfl_xor_sync
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [3]}
    each:
      - __dp2a_hi
      - __dp2a_lo
      - __dp4a
      - __fma_rd
      - __fma_ru
      - __fma_rz
      - __fmaf_ieee_rd
      - __fmaf_ieee_rn
      - __fmaf_ieee_ru
      - __fmaf_ieee_rz
      - __fmaf_rd
      - __fmaf_ru
      - __fmaf_rz
      - __nv_memcpy_async_shared_global_16
      - __nv_memcpy_async_shared_global_4
      - __nv_memcpy_async_shared_global_8
      - atomicCAS_block
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [3]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [3]}
    each:
      - __byte_perm
      - __fma_rn
      - __fmaf_rn
      - __funnelshift_l
      - __funnelshift_lc
      - __funnelshift_r
      - __funnelshift_rc
      - __sad
      - __sincosf
      - __usad
      - atomicCAS
      - atomicCAS_system
      - norm3d
      - norm3df
      - rnorm3d
      - rnorm3df
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [3]}
    hip:
      - {since: 6.4, callable: device, header: hip/hip_runtime.h, arities: [3]}
    each:
      - __fns
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [3]}
    hip:
      - {since: 7.2, callable: device, header: hip/hip_runtime.h, arities: [3]}
    each:
      - __match_all_sync
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [4, 5, 6, 7]}
      - {since: 12.0, callable: device, header: cuda_runtime.h, arities: [4, 5, 6]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [5, 6]}
      - {since: 5.7, callable: device, header: hip/hip_runtime.h, arities: [5]}
    each:
      - surf2DLayeredread
      - surf3Dread
      - surfCubemapread
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [4, 5, 6, 7]}
      - {since: 12.0, callable: device, header: cuda_runtime.h, arities: [4, 5, 6]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [6, 7]}
      - {since: 5.7, callable: device, header: hip/hip_runtime.h, arities: [6]}
    each:
      - surfCubemapLayeredread
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [4, 5, 6]}
      - {since: 12.0, callable: device, header: cuda_runtime.h, arities: [4, 5]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [4, 5]}
      - {since: 5.7, callable: device, header: hip/hip_runtime.h, arities: [4]}
    each:
      - surf1DLayeredwrite
      - surf2Dwrite
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [4, 5, 6]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [4, 5]}
    each:
      - tex2DLayered
      - tex2DLod
      - tex3D
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [4, 5]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [4, 5]}
    each:
      - tex1DGrad
      - tex1DLayeredLod
      - texCubemap
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [4]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [4]}
    each:
      - norm4d
      - norm4df
      - rnorm4d
      - rnorm4df
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [5, 6, 7]}
      - {since: 12.0, callable: device, header: cuda_runtime.h, arities: [5, 6]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [5, 6]}
      - {since: 5.7, callable: device, header: hip/hip_runtime.h, arities: [5]}
    each:
      - surf2DLayeredwrite
      - surf3Dwrite
      - surfCubemapwrite
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [5, 6, 7]}
      - {since: 12.0, callable: device, header: cuda_runtime.h, arities: [5, 6]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [6, 7]}
      - {since: 5.7, callable: device, header: hip/hip_runtime.h, arities: [6]}
    each:
      - surfCubemapLayeredwrite
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [5, 6, 7]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [5, 6]}
    each:
      - tex2DGrad
      - tex2DLayeredLod
      - tex3DLod
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [5, 6]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [5, 6]}
    each:
      - tex1DLayeredGrad
      - texCubemapLayered
      - texCubemapLod
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [6, 7, 8]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [6, 7]}
    each:
      - tex2DLayeredGrad
      - tex3DGrad
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [6, 7]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [6, 7]}
    each:
      - texCubemapGrad
      - texCubemapLayeredLod
  - library: device
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [7, 8]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [7, 8]}
    each:
      - texCubemapLayeredGrad
  - library: device
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [1]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [1]}
    each:
      - erfcinv
      - erfcinvf
      - erfcx
      - erfcxf
      - erfinv
      - erfinvf
      - normcdf
      - normcdff
      - normcdfinv
      - normcdfinvf
      - rcbrt
      - rcbrtf
      - rsqrt
      - rsqrtf
  - library: device
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [1]}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h, arities: [1]}
    each:
      - make_char1
      - make_double1
      - make_float1
      - make_int1
      - make_long1
      - make_longlong1
      - make_short1
      - make_uchar1
      - make_uint1
      - make_ulong1
      - make_ulonglong1
      - make_ushort1
  - library: device
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [2]}
    each:
      - llmax
      - llmin
      - ullmax
      - ullmin
      - umax
      - umin
  - library: device
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [2]}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h, arities: [2]}
    each:
      - make_char2
      - make_double2
      - make_float2
      - make_int2
      - make_long2
      - make_longlong2
      - make_short2
      - make_uchar2
      - make_uint2
      - make_ulong2
      - make_ulonglong2
      - make_ushort2
  - library: device
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [3]}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [3]}
    each:
      - sincospi
      - sincospif
  - library: device
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [3]}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h, arities: [3]}
    each:
      - make_char3
      - make_double3
      - make_float3
      - make_int3
      - make_long3
      - make_longlong3
      - make_short3
      - make_uchar3
      - make_uint3
      - make_ulong3
      - make_ulonglong3
      - make_ushort3
  - library: device
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [4]}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h, arities: [4]}
    each:
      - make_char4
      - make_double4
      - make_float4
      - make_int4
      - make_long4
      - make_longlong4
      - make_short4
      - make_uchar4
      - make_uint4
      - make_ulong4
      - make_ulonglong4
      - make_ushort4
  - library: device
    cuda:
      - {since: 12.0, callable: device, header: cuda_runtime.h, arities: [0]}
    each:
      - __cluster_barrier_arrive_relaxed
  - library: device
    cuda:
      - {since: 12.0, callable: host_device, header: cuda_runtime.h, arities: [2]}
    each:
      - __vimax_s16x2_relu
      - __vimax_s32_relu
      - __vimin_s16x2_relu
      - __vimin_s32_relu
  - library: device
    cuda:
      - {since: 12.0, callable: host_device, header: cuda_runtime.h, arities: [3]}
    each:
      - __viaddmax_s16x2
      - __viaddmax_s16x2_relu
      - __viaddmax_s32
      - __viaddmax_s32_relu
      - __viaddmax_u16x2
      - __viaddmax_u32
      - __viaddmin_s16x2
      - __viaddmin_s16x2_relu
      - __viaddmin_s32
      - __viaddmin_s32_relu
      - __viaddmin_u16x2
      - __viaddmin_u32
      - __vibmax_s32
      - __vibmax_u32
      - __vibmin_s32
      - __vibmin_u32
      - __vimax3_s16x2
      - __vimax3_s16x2_relu
      - __vimax3_s32
      - __vimax3_s32_relu
      - __vimax3_u16x2
      - __vimax3_u32
      - __vimin3_s16x2
      - __vimin3_s16x2_relu
      - __vimin3_s32
      - __vimin3_s32_relu
      - __vimin3_u16x2
      - __vimin3_u32
  - library: device
    cuda:
      - {since: 12.0, callable: host_device, header: cuda_runtime.h, arities: [4]}
    each:
      - __vibmax_s16x2
      - __vibmax_u16x2
      - __vibmin_s16x2
      - __vibmin_u16x2
  - library: device
    cuda:
      - {since: 12.8, callable: device, header: cuda_runtime.h, arities: [1]}
    each:
      - __tanhf
  - library: device
    cuda:
      - {since: 12.8, callable: device, header: cuda_runtime.h, arities: [2]}
    each:
      - __fadd2_rd
      - __fadd2_rn
      - __fadd2_ru
      - __fadd2_rz
      - __fmul2_rd
      - __fmul2_rn
      - __fmul2_ru
      - __fmul2_rz
  - library: device
    cuda:
      - {since: 12.8, callable: device, header: cuda_runtime.h, arities: [3]}
    each:
      - __ffma2_rd
      - __ffma2_rn
      - __ffma2_ru
      - __ffma2_rz
  - library: device
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_runtime.h, arities: [1]}
    each:
      - __nv_bswap16
      - __nv_bswap32
      - __nv_bswap64
  - library: device
    cuda:
      - {since: 13.0, callable: host_device, header: cuda_runtime.h, arities: [4]}
    each:
      - make_double4_16a
      - make_double4_32a
      - make_long4_16a
      - make_long4_32a
      - make_longlong4_16a
      - make_longlong4_32a
      - make_ulong4_16a
      - make_ulong4_32a
      - make_ulonglong4_16a
      - make_ulonglong4_32a
  - library: device
    hip:
      - {since: 5.2, callable: device, deprecated: true, header: hip/hip_runtime.h, arities: [2]}
    each:
      - atomicAddNoRet
  - library: device
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [0]}
    each:
      - __amdgcn_get_dynamicgroupbaseptr
      - __clock
      - __clock64
      - __cxa_deleted_virtual
      - __cxa_pure_virtual
      - __lane_id
      - __lanemask_eq
      - __lanemask_gt
      - __lanemask_lt
      - __smid
  - library: device
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [1]}
    each:
      - __ballot64
      - __barrier
      - __finite
      - __finitef
      - __hip_ds_swizzle_N
      - __hip_ds_swizzlef_N
      - __hip_move_dpp_N
      - __isinf
      - __isinff
      - __isnan
      - __isnanf
      - __lastbit_u32_u64
      - __local_to_generic
      - __signbit
      - __signbitf
  - library: device
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [2]}
    each:
      - __hip_ds_bpermute
      - __hip_ds_bpermutef
      - __hip_ds_permute
      - __hip_ds_permutef
      - __mbcnt_hi
      - __mbcnt_lo
  - library: device
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [2]}
      - {since: 5.7, callable: device, header: hip/hip_runtime.h, arities: [0]}
    each:
      - __named_sync
  - library: device
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [2]}
      - {since: 5.7, callable: device, header: hip/hip_runtime.h, arities: [1]}
    each:
      - __work_group_barrier
  - library: device
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [3]}
    each:
      - __bitextract_u32
      - __bitextract_u64
      - __fns32
      - __fns64
  - library: device
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [4]}
    each:
      - __bitinsert_u32
      - __bitinsert_u64
  - library: device
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [4]}
      - {since: 6.4}
    each:
      - __assert_fail
  - library: device
    hip:
      - {since: 5.2, callable: device, header: hip/hip_runtime.h, arities: [5]}
      - {since: 5.7, callable: device, header: hip/hip_runtime.h, arities: [0]}
      - {since: 6.4}
    each:
      - __assertfail
  - library: device
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [2, 3, 4]}
    each:
      - __hipPushCallConfiguration
  - library: device
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [2]}
    each:
      - __hipGetPCH
  - library: device
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [4]}
    each:
      - __hipPopCallConfiguration
  - library: device
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h, arities: [0]}
    each:
      - __get_dynamicgroupbaseptr
  - library: device
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h, arities: [1]}
      - {since: 5.7}
    each:
      - __hipMapFromNativeFloat4
      - __hipMapToNativeFloat4
  - library: device
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h, arities: [3]}
    each:
      - __hipGetPixelAddr
  - library: device
    hip:
      - {since: 5.7, callable: device, header: hip/hip_runtime.h, arities: [1]}
    each:
      - __hipMapFrom
      - __hipMapTo
  - library: device
    hip:
      - {since: 5.7, callable: host_device, header: hip/hip_runtime.h, arities: [1]}
    each:
      - __hipMapVector
  - library: device
    hip:
      - {since: 6.4, callable: device, header: hip/hip_runtime.h, arities: [0]}
    each:
      - __hip_get_block_dim_x
      - __hip_get_block_dim_y
      - __hip_get_block_dim_z
      - __hip_get_block_idx_x
      - __hip_get_block_idx_y
      - __hip_get_block_idx_z
      - __hip_get_grid_dim_x
      - __hip_get_grid_dim_y
      - __hip_get_grid_dim_z
      - __hip_get_thread_idx_x
      - __hip_get_thread_idx_y
      - __hip_get_thread_idx_z
  - library: device
    hip:
      - {since: 7.2, callable: device, header: hip/hip_runtime.h, arities: [1]}
    each:
      - __hip_readfirstlane
      - __match_any
  - library: device
    hip:
      - {since: 7.2, callable: device, header: hip/hip_runtime.h, arities: [2]}
    each:
      - __match_all
  - library: device
    hip:
      - {since: 7.2, callable: device, header: hip/hip_runtime.h, arities: [4]}
    each:
      - __reduce_op_sync
