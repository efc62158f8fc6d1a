# Inline PTX. src/database/tables/Instruction.h describes the fields. Each
# function is declared by HIPIFY_HALF_PTX_INSTRUCTION in its row's header.
format: 1
instructions:
  # Arithmetic.
  - header: ptx/arithmetic.h
    each:
      - ptx: add
        forms:
          - {modifiers: "u16|u32|u64|s16|s32|s64|u16x2|s16x2", arguments: &binary [result, value, value]}
          - {modifiers: "sat s32", arguments: *binary}
          - {modifiers: "cc u32|u64|s32|s64", arguments: &to_carry [result, value, value, carry_out], function: add_cc}
          - &single {modifiers: "rn|rz|rm|rp? ftz? sat? f32", arguments: *binary}
          - &narrow {modifiers: "rn? ftz? sat? f16|f16x2|bf16|bf16x2", arguments: *binary}
          - &double {modifiers: "rn? f64", arguments: *binary}
      - ptx: sub
        forms:
          - {modifiers: "sat? u16|u32|u64|s16|s32|s64", arguments: *binary}
          - {modifiers: "cc u32|u64|s32|s64", arguments: *to_carry, function: sub_cc}
          - *single
          - *narrow
          - *double
      - forms: {modifiers: "cc? u32|u64|s32|s64", arguments: [result, value, value, carry_in, carry_out]}
        each: [addc, subc]
      - ptx: mul
        forms:
          - {modifiers: "lo|hi|wide u16|u32|u64|s16|s32|s64", arguments: *binary}
          - *single
          - *narrow
          - *double
      - ptx: mad
        forms:
          - {modifiers: "lo|hi|wide sat? u16|u32|u64|s16|s32|s64", arguments: &ternary [result, value, value, value]}
          - {modifiers: "lo|hi cc u32|u64|s32|s64", arguments: [result, value, value, value, carry_out], function: mad_cc}
          - {modifiers: "rn|rz|rm|rp ftz? sat? f32", arguments: *ternary}
          - {modifiers: "rn f64", arguments: *ternary}
      - ptx: madc
        forms: {modifiers: "lo|hi cc? u32|u64|s32|s64", arguments: [result, value, value, value, carry_in, carry_out]}
      - ptx: fma
        forms:
          - {modifiers: "rn|rz|rm|rp ftz? sat? f32", arguments: *ternary}
          - {modifiers: "rn ftz? sat|relu? f16|f16x2|bf16|bf16x2|f64", arguments: *ternary}
      - {ptx: mul24, forms: {modifiers: "lo|hi u32|s32", arguments: *binary}}
      - {ptx: mad24, forms: {modifiers: "lo|hi u32|s32", arguments: *ternary}}
      - {ptx: sad, forms: {modifiers: "u16|u32|u64|s16|s32|s64", arguments: *ternary}}
      - {ptx: dp4a, forms: {modifiers: "u32|s32 u32|s32", arguments: *ternary}}
      - {ptx: dp2a, forms: {modifiers: "lo|hi u32|s32 u32|s32", arguments: *ternary}}
      - ptx: div
        forms:
          - {modifiers: "u16|u32|u64|s16|s32|s64", arguments: *binary}
          - {modifiers: "rn|rz|rm|rp ftz? f32", arguments: *binary}
          - {modifiers: "rn f64", arguments: *binary}
          - modifiers: "approx|full ftz? f32"
            arguments: *binary
            note: &approximate is an approximation on both vendors' GPUs, so its last bits may differ
      - {ptx: rem, forms: {modifiers: "u16|u32|u64|s16|s32|s64", arguments: *binary}}
      - ptx: neg
        forms:
          - {modifiers: "s16|s32|s64", arguments: &unary [result, value]}
          - &sign {modifiers: "ftz? f16|f16x2|bf16|bf16x2|f32|f64", arguments: *unary}
      - {ptx: abs, forms: [{modifiers: "s16|s32|s64", arguments: *unary}, *sign]}
      - ptx: min
        forms:
          - {modifiers: "relu? u16|u32|u64|s16|s32|s64|u16x2|s16x2", arguments: *binary}
          - &extreme {modifiers: "ftz? NaN? xorsign? abs? f16|f16x2|bf16|bf16x2|f32|f64", arguments: *binary}
      - ptx: max
        forms:
          - {modifiers: "relu? u16|u32|u64|s16|s32|s64|u16x2|s16x2", arguments: *binary}
          - *extreme
      - {ptx: copysign, forms: {modifiers: "f32|f64", arguments: *binary}}
      - forms:
          - {modifiers: "rn|rz|rm|rp ftz? f32", arguments: *unary}
          - {modifiers: "rn f64", arguments: *unary}
          - &estimate {modifiers: "approx ftz? f32|f64", arguments: *unary, note: *approximate}
        each: [rcp, sqrt]
      - {ptx: rsqrt, forms: *estimate}
      - forms: {modifiers: "approx ftz? f32|f16|f16x2|bf16|bf16x2", arguments: *unary, note: *approximate}
        each: [ex2, lg2, sin, cos, tanh]

  # Video instructions, without their selectors of bytes and halfwords.
  - header: ptx/integer.h
    each:
      - forms:
          - {modifiers: "u32|s32 u32|s32 u32|s32 sat?", arguments: *binary}
          - {modifiers: "u32|s32 u32|s32 u32|s32 add", arguments: *ternary}
        each: [vadd, vsub, vabsdiff, vmin, vmax]
      - forms: {modifiers: "u32|s32 u32|s32 u32|s32 sat|add?", arguments: *ternary}
        each: [vadd2, vsub2, vabsdiff2, vmin2, vmax2, vadd4, vsub4, vabsdiff4, vmin4, vmax4]
      - forms:
          - {modifiers: "u32 u32 u32 clamp", arguments: *binary}
          - {modifiers: "u32 u32 u32 clamp add", arguments: *ternary}
        each: [vshl, vshr]

  # Comparison and selection.
  - header: ptx/compare.h
    each:
      - ptx: setp
        forms:
          - modifiers: >-
              eq|ne|lt|le|gt|ge|lo|ls|hi|hs|equ|neu|ltu|leu|gtu|geu|num|nan ftz?
              b16|b32|b64|u16|u32|u64|s16|s32|s64|f16|f16x2|bf16|bf16x2|f32|f64
            arguments: [results, value, value]
          - modifiers: >-
              eq|ne|lt|le|gt|ge|lo|ls|hi|hs|equ|neu|ltu|leu|gtu|geu|num|nan and|or|xor ftz?
              b16|b32|b64|u16|u32|u64|s16|s32|s64|f16|f16x2|bf16|bf16x2|f32|f64
            arguments: [results, value, value, predicate]
      - ptx: set
        forms:
          - modifiers: >-
              eq|ne|lt|le|gt|ge|lo|ls|hi|hs|equ|neu|ltu|leu|gtu|geu|num|nan ftz? u16|u32|s16|s32|f16|f16x2|bf16|bf16x2|f32
              b16|b32|b64|u16|u32|u64|s16|s32|s64|f16|f16x2|bf16|bf16x2|f32|f64
            arguments: *binary
          - modifiers: >-
              eq|ne|lt|le|gt|ge|lo|ls|hi|hs|equ|neu|ltu|leu|gtu|geu|num|nan and|or|xor ftz?
              u16|u32|s16|s32|f16|f16x2|bf16|bf16x2|f32 b16|b32|b64|u16|u32|u64|s16|s32|s64|f16|f16x2|bf16|bf16x2|f32|f64
            arguments: [result, value, value, predicate]
      - {ptx: selp, forms: {modifiers: "b16|b32|b64|u16|u32|u64|s16|s32|s64|f32|f64", arguments: *ternary}}
      - {ptx: slct, forms: {modifiers: "ftz? b16|b32|b64|u16|u32|u64|s16|s32|s64|f32|f64 s32|f32", arguments: *ternary}}
      - {ptx: testp, forms: {modifiers: "finite|infinite|number|notanumber|normal|subnormal f32|f64", arguments: *unary}}

  # Bits.
  - header: ptx/bits.h
    each:
      - ptx: mov
        forms:
          - {modifiers: "pred|b16|b32|b64|u16|u32|u64|s16|s32|s64|f32|f64", arguments: *unary}
          - {modifiers: "b16|b32|b64", arguments: [result, values], function: pack}
          - {modifiers: "b16|b32|b64", arguments: [results, value], function: unpack}
      - {ptx: and, forms: {modifiers: "pred|b16|b32|b64", arguments: *binary, function: and_}}
      - {ptx: or, forms: {modifiers: "pred|b16|b32|b64", arguments: *binary, function: or_}}
      - {ptx: xor, forms: {modifiers: "pred|b16|b32|b64", arguments: *binary, function: xor_}}
      - {ptx: not, forms: {modifiers: "pred|b16|b32|b64", arguments: *unary, function: not_}}
      - {ptx: cnot, forms: {modifiers: "pred|b16|b32|b64", arguments: *unary}}
      - {forms: {modifiers: "b16|b32|b64|u16|u32|u64|s16|s32|s64", arguments: *binary}, each: [shl, shr]}
      - {forms: {modifiers: "b32|b64", arguments: *unary}, each: [popc, clz, brev]}
      - {ptx: lop3, forms: {modifiers: b32, arguments: &quaternary [result, value, value, value, value], name_only: true}}
      - {ptx: prmt, forms: {modifiers: "b32 f4e|b4e|rc8|ecl|ecr|rc16?", arguments: *ternary}}
      - {ptx: shf, forms: {modifiers: "l|r clamp|wrap b32", arguments: *ternary}}
      - {ptx: bmsk, forms: {modifiers: "clamp|wrap b32", arguments: *binary}}
      - {ptx: bfind, forms: {modifiers: "shiftamt? u32|u64|s32|s64", arguments: *unary}}
      - {ptx: bfe, forms: {modifiers: "u32|u64|s32|s64", arguments: *ternary}}
      - {ptx: bfi, forms: {modifiers: "b32|b64", arguments: *quaternary}}

  # Conversions.
  - header: ptx/convert.h
    each:
      - ptx: cvt
        forms:
          - modifiers: "rni|rzi|rmi|rpi? ftz? sat? u8|u16|u32|u64|s8|s16|s32|s64 u8|u16|u32|u64|s8|s16|s32|s64|f16|bf16|f32|f64"
            arguments: *unary
          - modifiers: >-
              rn|rz|rm|rp|rni|rzi|rmi|rpi? ftz? sat? relu? satfinite?
              f16|bf16|f32 u8|u16|u32|u64|s8|s16|s32|s64|f16|bf16|f32|f64
            arguments: *unary
          - {modifiers: "rn|rni|rzi|rmi|rpi? ftz? sat? f64 u8|u16|u32|u64|s8|s16|s32|s64|f16|bf16|f32|f64", arguments: *unary}
          - {modifiers: "rn|rz relu? satfinite? f16x2|bf16x2 f32", arguments: *binary}
          - {modifiers: "rn relu? satfinite e4m3x2|e5m2x2 f32", arguments: *binary}
          - {modifiers: "rn relu? satfinite e4m3x2|e5m2x2 f16x2", arguments: *unary}
          - {modifiers: "rn relu? f16x2 e4m3x2|e5m2x2", arguments: *unary}
          - {modifiers: "rna|rn|rz relu? satfinite? tf32 f32", arguments: *unary}
      - ptx: cvt.pack
        forms:
          - {modifiers: "sat u16|s16 s32", arguments: *binary}
          - {modifiers: "sat u2|s2|u4|s4|u8|s8 s32 b32", arguments: *ternary}

  # Memory.
  - header: ptx/memory.h
    each:
      - hints: [weak, ca, cs, lu, wb, "L1::evict_normal", "L1::evict_unchanged", "L1::evict_first", "L1::evict_last",
                "L1::no_allocate", "L2::evict_normal", "L2::evict_first", "L2::evict_last", "L2::64B", "L2::128B", "L2::256B"]
        hint_with_argument: "L2::cache_hint"
        each:
          - ptx: ld
            forms: &load
              modifiers: >-
                volatile|relaxed|acquire? cta|gpu|sys? global|shared|shared::cta? cg|cv? nc? v2|v4|v8?
                b8|b16|b32|b64|u8|u16|u32|u64|s8|s16|s32|s64|f32|f64
              arguments: [results, address]
              function: ld
          - {ptx: ldu, forms: *load}
          - ptx: st
            forms:
              modifiers: >-
                volatile|relaxed|release? cta|gpu|sys? global|shared|shared::cta? cg|wt? v2|v4|v8?
                b8|b16|b32|b64|u8|u16|u32|u64|s8|s16|s32|s64|f32|f64
              arguments: [address, values]
          - ptx: atom
            header: ptx/atomic.h
            forms:
              - modifiers: &update >-
                  relaxed|acquire|release|acq_rel? cta|gpu|sys? global|shared|shared::cta? add|min|max|inc|dec|and|or|xor|exch
                  noftz? v2|v4|v8? b32|b64|u32|u64|s32|s64|f16|f16x2|bf16|bf16x2|f32|f64
                arguments: [results, address, values]
              - modifiers: "relaxed|acquire|release|acq_rel? cta|gpu|sys? global|shared|shared::cta? cas b16|b32|b64"
                arguments: [result, address, value, value]
                function: atom_cas
          - {ptx: red, header: ptx/atomic.h, forms: {modifiers: *update, arguments: [address, values]}}
          - ptx: cp.async
            forms:
              - {modifiers: &copy "cg? shared|shared::cta global", arguments: [address, address, value], note: &synchronous
                  "becomes an ordinary copy, which does not overlap with the work after it"}
              - {modifiers: *copy, arguments: [address, address, value, predicate], function: cp_async_unless, note: *synchronous}
              - {modifiers: *copy, arguments: [address, address, value, value], note: *synchronous}
              - {modifiers: commit_group, function: cp_async_commit_group, name_only: true}
              - {modifiers: wait_all, function: cp_async_wait_all, name_only: true}
              - {modifiers: wait_group, arguments: value, function: cp_async_wait_group, name_only: true}
          - forms: {modifiers: "global|local? L1|L2", arguments: address, function: prefetch, name_only: true}
            each: [prefetch, prefetchu]
          - ptx: createpolicy
            forms:
              - {modifiers: &policy "fractional L2::evict_unchanged? b64", arguments: result, name_only: true}
              - {modifiers: *policy, arguments: *unary, name_only: true}
      - {ptx: cvta, forms: {modifiers: "to? global|shared|shared::cta u64", arguments: *unary}}
      - {ptx: isspacep, forms: {modifiers: "global|local|shared|shared::cta", arguments: *unary}}
      - {ptx: fence, forms: {modifiers: "sc|acq_rel|acquire|release? cta|gpu|sys"}}
      - {ptx: membar, forms: {modifiers: "cta|gl|sys", function: fence}}
      - {ptx: fence.mbarrier_init, forms: {modifiers: release cluster, function: fence}}

  # Warps and control.
  - header: ptx/threads.h
    each:
      - ptx: shfl
        forms:
          - {modifiers: "sync up|down|bfly|idx b32", arguments: [results, value, value, value, value]}
          - {modifiers: "up|down|bfly|idx b32", arguments: [results, value, value, value]}
      - ptx: vote
        forms:
          - {modifiers: "sync all|any|uni|ballot pred|b32", arguments: *binary}
          - {modifiers: "all|any|uni|ballot pred|b32", arguments: *unary}
      - {ptx: match, forms: {modifiers: "any|all sync b32|b64", arguments: [results, value, value]}}
      - {ptx: redux, forms: {modifiers: "sync add|min|max|and|or|xor u32|s32|b32", arguments: *binary}}
      - {ptx: activemask, forms: {modifiers: b32, arguments: result, name_only: true}}
      - {ptx: bar.warp, forms: {modifiers: sync, arguments: value, function: bar_warp_sync, name_only: true}}
      - {ptx: bra, hints: uni, forms: {arguments: label}}
      - {ptx: nanosleep, forms: {modifiers: u32, arguments: value, name_only: true}}
      - {forms: {modifiers: "", function: trap}, each: [trap, brkpt]}
      - {ptx: griddepcontrol, forms: {modifiers: "wait|launch_dependents"}}
      - {ptx: exit, advice: return from the kernel instead; AMD's instruction would end the whole wavefront}

  # Barriers.
  - header: ptx/barriers.h
    each:
      - hints: [cta, aligned]
        forms:
          - {modifiers: sync, arguments: value, function: bar}
          - modifiers: "sync|arrive"
            arguments: [value, value]
            function: bar
            note: &spins >-
              counts in shared memory, where waiting threads spin; a wavefront's 64 lanes run in step, so warps 2n and 2n+1
              must not wait for each other from different branches
          - {modifiers: "red popc|and|or u32|pred", arguments: [result, value, predicate], function: bar}
        advice: AMD GPUs have one barrier, for the whole block; use it, or count arrivals in shared memory
        each: [bar, barrier]
      - hints: [release, acquire, relaxed, cta, shared, "shared::cta", b64]
        advice: AMD GPUs have no barriers that count bytes or span blocks; copy with ordinary loads and stores, then arrive
        each:
          - ptx: mbarrier
            forms:
              - {modifiers: init, arguments: [address, value], function: mbarrier_init, name_only: true}
              - {modifiers: inval, arguments: address, function: mbarrier_inval, name_only: true}
              - {modifiers: "arrive|arrive_drop", arguments: [result, address], function: mbarrier_arrive}
              - {modifiers: "arrive|arrive_drop noComplete?", arguments: [result, address, value], function: mbarrier_arrive}
              - {modifiers: &wait "test_wait|try_wait parity?", arguments: [result, address, value], function: mbarrier_test, note: *spins}
              - {modifiers: *wait, arguments: [result, address, value, value], function: mbarrier_test, note: *spins}
              - {modifiers: pending_count, arguments: *unary, function: mbarrier_pending_count, name_only: true}
          - {ptx: cp.async.mbarrier, forms: {modifiers: "arrive noinc?", arguments: address}}

  # Special registers.
  - header: ptx/threads.h
    each:
      - {ptx: "%laneid", value: "hipify_half::lane_id()"}
      - {ptx: "%warpid", value: "hipify_half::ptx::warp_in_block()"}
      - {ptx: WARP_SZ, value: "unsigned{hipify_half::warp_size}"}
      - {ptx: "%lanemask_eq", value: "(1U << hipify_half::lane_id())"}
      - {ptx: "%lanemask_lt", value: "((1U << hipify_half::lane_id()) - 1)"}
      - {ptx: "%lanemask_le", value: "((2U << hipify_half::lane_id()) - 1)"}
      - {ptx: "%lanemask_ge", value: "(~0U << hipify_half::lane_id())"}
      - {ptx: "%lanemask_gt", value: "(~1U << hipify_half::lane_id())"}
      - {ptx: "%tid.x", value: threadIdx.x}
      - {ptx: "%tid.y", value: threadIdx.y}
      - {ptx: "%tid.z", value: threadIdx.z}
      - {ptx: "%ntid.x", value: blockDim.x}
      - {ptx: "%ntid.y", value: blockDim.y}
      - {ptx: "%ntid.z", value: blockDim.z}
      - {ptx: "%ctaid.x", value: blockIdx.x}
      - {ptx: "%ctaid.y", value: blockIdx.y}
      - {ptx: "%ctaid.z", value: blockIdx.z}
      - {ptx: "%nctaid.x", value: gridDim.x}
      - {ptx: "%nctaid.y", value: gridDim.y}
      - {ptx: "%nctaid.z", value: gridDim.z}
      - {value: "__builtin_readcyclecounter()", each: ["%clock", "%clock64"]}
      - {ptx: "%globaltimer", value: "hipify_half::ptx::global_timer()"}
      - {ptx: "%globaltimer_lo", value: "unsigned(hipify_half::ptx::global_timer())"}
      - {ptx: "%globaltimer_hi", value: "unsigned(hipify_half::ptx::global_timer() >> 32)"}
      - advice: HIP's __smid() names the compute unit, but its values are not dense
        each: ["%smid", "%nsmid"]

  # Tensor cores.
  - matrix: true
    header: ptx/matrix.h
    hints: [sync, aligned, row, col, popc]
    advice: write it by hand with rocWMMA or the __builtin_amdgcn_mfma builtins
    each:
      - ptx: mma
        forms:
          - {modifiers: "m16n8k8|m16n8k16 f16|f32 f16|bf16 f16|bf16 f16|f32", arguments: &product [results, values, values, values]}
          - {modifiers: "m16n8k4|m16n8k8 f32 tf32 tf32 f32", arguments: *product}
          - {modifiers: "m16n8k16|m16n8k32 f16|f32 e4m3|e5m2 e4m3|e5m2 f16|f32", arguments: *product}
          - {modifiers: "m8n8k4|m16n8k4|m16n8k8|m16n8k16 rn? f64 f64 f64 f64", arguments: *product}
          - {modifiers: "m8n8k16|m16n8k16|m16n8k32 satfinite? s32 s8|u8 s8|u8 s32", arguments: *product}
          - {modifiers: "m8n8k32|m16n8k32|m16n8k64 satfinite? s32 s4|u4 s4|u4 s32", arguments: *product}
          - {modifiers: "m8n8k128|m16n8k128|m16n8k256 and|xor s32 b1 b1 s32", arguments: *product}
          - {modifiers: "row|col row|col m8n8k4 f16|f32 f16 f16 f16", arguments: *product, function: mma_in_quads}
          - {modifiers: "row|col row|col m8n8k4 f32 f16 f16 f32", arguments: *product, function: mma_in_quads}
      - forms:
          - modifiers: "m16n8k16|m16n8k32 f16|f32 f16|bf16 f16|bf16 f16|f32"
            arguments: &sparse [results, values, values, values, value, value]
            function: mma_sp
          - {modifiers: "m16n8k8|m16n8k16 f32 tf32 tf32 f32", arguments: *sparse, function: mma_sp}
          - {modifiers: "m16n8k64 f32 e4m3|e5m2 e4m3|e5m2 f32", arguments: *sparse, function: mma_sp}
          - {modifiers: "m16n8k32|m16n8k64 satfinite? s32 s8|u8 s8|u8 s32", arguments: *sparse, function: mma_sp}
          - {modifiers: "m16n8k64|m16n8k128 satfinite? s32 s4|u4 s4|u4 s32", arguments: *sparse, function: mma_sp}
        each: [mma.sp, "mma.sp::ordered_metadata"]
      - {ptx: ldmatrix, forms: {modifiers: &matrices "m8n8 x1|x2|x4 trans? shared|shared::cta? b16", arguments: [results, address]}}
      - {ptx: stmatrix, forms: {modifiers: *matrices, arguments: [address, values]}}
      - {ptx: movmatrix, forms: {modifiers: m8n8 trans b16, arguments: *unary, name_only: true}}
      - header: ptx/wmma.h
        each:
          - ptx: wmma.load
            forms:
              - modifiers: &fragment >-
                  a|b|c|d row|col m16n16k16|m32n8k16|m8n32k16|m16n16k8|m8n8k4|m8n8k32|m8n8k128 global|shared|shared::cta?
                  f16|bf16|tf32|f32|f64|s32|s8|u8|s4|u4|b1
                arguments: [results, address]
              - {modifiers: *fragment, arguments: [results, address, value]}
          - ptx: wmma.store
            forms:
              - {modifiers: *fragment, arguments: [address, values]}
              - {modifiers: *fragment, arguments: [address, values, value]}
          - ptx: wmma.mma
            forms:
              - {modifiers: "m16n16k16|m32n8k16|m8n32k16 f16|f32 f16|f32", arguments: *product}
              - {modifiers: "m16n16k16|m32n8k16|m8n32k16|m16n16k8 f32 bf16|tf32 bf16|tf32 f32", arguments: *product}
              - {modifiers: "m8n8k4 rn? f64 f64 f64 f64", arguments: *product}
              - {modifiers: "m16n16k16|m32n8k16|m8n32k16|m8n8k32 satfinite? s32 s8|u8|s4|u4 s8|u8|s4|u4 s32", arguments: *product}
              - {modifiers: "m8n8k128 and|xor s32 b1 b1 s32", arguments: *product}
      - wgmma
      - tcgen05

  # What AMD GPUs have nothing like.
  - advice: AMD GPUs have no tensor memory accelerator; copy with ordinary loads and stores
    each: [cp.async.bulk, cp.reduce.async.bulk, tensormap, prefetch.tensormap, fence.proxy]
  - advice: AMD GPUs have no thread block clusters; exchange the data through global memory
    each: [barrier.cluster, mapa, getctarank, clusterlaunchcontrol, st.async, red.async]
  - {ptx: setmaxnreg, advice: "a wavefront's registers are fixed at launch, so remove this"}
  - each: [applypriority, discard, elect, fns, multimem, pmevent, suld, sust, szext, tex, tld4]
