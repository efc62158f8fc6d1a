# Which fp16 and bf16 functions fp16.h and bf16.h supply or correct, and why.
# tests/support/numerics holds the results that these rest on.
format: 1
names:
  # HIP's raw forms of half hold numbers, and CUDA's hold bits.
  - header: ""
    support: half.h
    each:
      - {hip: "hipify_half::half_raw", each: [__half_raw, __nv_half_raw]}
      - {hip: "hipify_half::half2_raw", each: [__half2_raw, __nv_half2_raw]}

  # HIP has no function of these names.
  - hip: =
    each:
      - header: hip/hip_fp16.h
        match:
          - __double2half
          - __half2{char,uchar}_rz
          - __hcmadd
          - __hfma*_relu
          - __h*2_mask
          - __h{max,min}2_nan
          - h{tanh,2tanh}*
      - header: hip/hip_bf16.h
        match:
          - __bfloat162{char,uchar,short,ushort,int,uint,ll,ull}_r?
          - __{float,short,ushort,int,uint,ll,ull}2bfloat16_r?
          - __{float,floats}2bfloat162_rn
          - make_bfloat162

word_lists:
  # nvcc.h corrects these under their names in `std` too.
  - id: corrected-standard-functions
    words: [expm1, expm1f, ilogb, ilogbf, log1p, log1pf, llrint, llrintf, llround, llroundf, lrint, lrintf, lround, lroundf]

overloads:
  - provided: supplied
    each:
      - support: fp16.h
        match:
          - __double2half(*)
          - __half2{char,uchar}_rz(*)
          - __{short,ushort,int,uint,ll,ull}2half_rn(*)
          - __h{add,sub,mul}*_rn(__half*)
          - __h{max,min}2*(__half2, *)
          - __h*2_mask(__half2, *)
          - __hfma*_relu(__half*)
          - __hcmadd(__half2, *)
          - h{tanh,2tanh}*(__half*)
          - atomicAdd(__half*)
      - support: bf16.h
        match:
          - __bfloat162{char,uchar,short,ushort,int,uint,ll,ull}_r?(*)
          - __{float,short,ushort,int,uint,ll,ull}2bfloat16_r?(*)
          - __{float,floats}2bfloat162_rn(*)
          - make_bfloat162(*)
          - __h{add,sub,mul,fma}*_{rn,sat,relu}(__nv_bfloat16*)
          - __h{max,min}*_nan(__nv_bfloat16*)
          - __h{eq,ne,lt,le,gt,ge}u2(__nv_bfloat162, *)
          - __h*2_mask(__nv_bfloat162, *)
          - __hcmadd(__nv_bfloat162, *)
          - h{tanh,2tanh}*(__nv_bfloat16*)
          - atomicAdd(__nv_bfloat16*)
      - support: cache_hints.h
        match:
          - __ld{g,ca,cg,cs}(const __nv_bfloat16*)
          - __ld{lu,cv}(*)
          - __st{wb,cg,cs,wt}(*)
      - support: warp.h
        match: __shfl*_sync(unsigned int, *)

  - provided: corrected
    support: fp16.h
    each:
      - difference: HIP truncates, and is undefined for NaN and out of range
        each:
          - match: __half2{short,ushort,int,uint,ll,ull}_r[nu](*)
            example: 1.5 gives 2 in CUDA and 1 in HIP
          - match: __half2{short,int,ll}_rd(*)
            example: -1.5 gives -2 in CUDA and -1 in HIP
      - match:
          - __half2{short,ushort,int,uint,ll,ull}_rz(*)
          - __half2{ushort,uint,ull}_rd(*)
        difference: HIP is undefined for NaN and out of range
        example: infinity gives the type's largest value in CUDA, and any value in HIP
      - difference: HIP ignores the direction and rounds to nearest
        each:
          - match: __{short,ushort,int,uint,ll,ull}2half_r[zd](*)
            example: &down 2051 gives 2050 in CUDA and 2052 in HIP
          - match: __{short,ushort,int,uint,ll,ull}2half_ru(*)
            example: &up 2049 gives 2050 in CUDA and 2048 in HIP
      - difference: On the host HIP ignores the direction and rounds to nearest
        each:
          - {match: "__float2half_r[zd](*)", example: *down}
          - {match: __float2half_ru(*), example: *up}
      - match: ["__float2half{,_rn,2_rn}(*)", "__float{s2,22}half2_rn(*)"]
        difference: HIP loses the sign of a product that is zero
        example: -1 * 0 gives -0 in CUDA and +0 in HIP
      - match: __ldcg(const __half*)
        difference: HIP may read an old value from the cache
        example: what another block has stored is seen in CUDA, and may not be in HIP
      - match: __h{add,sub,mul,fma}*_sat(__half*)
        difference: HIP returns NaN and -0 where CUDA returns 0
        example: a NaN operand gives 0 in CUDA and NaN in HIP
      - difference: HIP may return either of -0 and +0
        each:
          - match: ["__hmax(__half, *)", "__hmax_nan(__half, *)"]
            example: (+0, -0) gives +0 in CUDA and -0 in HIP
          - match: ["__hmin(__half, *)", "__hmin_nan(__half, *)"]
            example: (+0, -0) gives -0 in CUDA and +0 in HIP
      - match: ["__hne(__half, *)", "__h{ne,bne}2(__half2, *)", "operator{<,>}=(__half, *)"]
        difference: &holds HIP returns true when an operand is NaN
        example: &false-for-nan (1, NaN) gives false in CUDA and true in HIP
      - match: __hb{eq,lt,le,gt,ge}u2(__half2, *)
        difference: HIP returns false when an operand is NaN
        example: ({1, 1}, {NaN, NaN}) gives true in CUDA and false in HIP
      - match: operator{!,<,>}=(__half2, *)
        difference: &one-lane HIP returns true if just one lane's comparison is true
        example: ({1, 2}, {1, 1}) gives false in CUDA and true in HIP
      - signature: operator>=(__half2, __half2)
        example: ({1, 1}, {1, 2}) gives false in CUDA and true in HIP
      - signature: __hisinf(__half)
        difference: &sign HIP returns 1 for either infinity
        example: &minus-infinity -infinity gives -1 in CUDA and 1 in HIP

  - provided: corrected
    support: bf16.h
    each:
      - match: ["__hfma(__nv_bfloat16, *)", "__hfma2(__nv_bfloat162, *)"]
        difference: HIP rounds twice
        example: 0x3fc0 * 0x3f81 + 0x8001 gives 0x3fc1 in CUDA and 0x3fc2 in HIP
      - signature: __int2bfloat16_rn(int)
        difference: HIP 7.2 rounds twice
        example: 16842753 gives 0x4b81 in CUDA and 0x4b80 in HIP
      - signature: __double2bfloat16(double)
        difference: HIP 6.4 rounds twice, and so does 7.2 for a double that was converted from an integer
        example: 0x1.0100000000001p0 gives 0x3f81 in CUDA and 0x3f80 in HIP
      - difference: HIP may return either of -0 and +0, and on the host 6.4 may return a NaN operand
        each:
          - match: ["__hmax(__nv_bfloat16, *)", "__hmax2(__nv_bfloat162, *)"]
            example: (+0, -0) gives +0 in CUDA and -0 in HIP 7.2
          - match: ["__hmin(__nv_bfloat16, *)", "__hmin2(__nv_bfloat162, *)"]
            example: (-0, +0) gives -0 in CUDA and +0 in HIP 7.2
      - match: ["__hne(__nv_bfloat16, *)", "__h{ne,bne}2(__nv_bfloat162, *)"]
        difference: *holds
        example: *false-for-nan
      - match: ["__hbneu2(__nv_bfloat162, *)", "operator!=(__nv_bfloat162, *)"]
        difference: *one-lane
        example: ({1, 2}, {1, 1}) gives false in CUDA and true in HIP
      - difference: HIP's high lane is always true
        each:
          - signature: __hgt2(__nv_bfloat162, __nv_bfloat162)
            example: ({1, 1}, {1, 1}) gives {0, 0} in CUDA and {0, 1} in HIP
          - signature: __hisnan2(__nv_bfloat162)
            example: "{1, 1} gives {0, 0} in CUDA and {0, 1} in HIP"
      - difference: HIP ignores the high lane of the left operand
        each:
          - match: ["operator<(__nv_bfloat162, *)", "operator<=(__nv_bfloat162, *)"]
            example: ({1, 3}, {2, 2}) gives false in CUDA and true in HIP
          - match: ["operator>(__nv_bfloat162, *)", "operator>=(__nv_bfloat162, *)"]
            example: ({3, 1}, {2, 2}) gives false in CUDA and true in HIP
      - signature: __hisinf(__nv_bfloat16)
        difference: *sign
        example: *minus-infinity
