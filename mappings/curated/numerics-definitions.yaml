# What each fp16 and bf16 overload computes. The build writes the members and functions of our classes from these rows,
# with the sides and switches that were harvested. The parameters are a, b and c, `Result` is the result's type, and
# `fp::` names src/support/hipify_half/detail/.
#
# An overload without a definition is written by hand: the raw forms, and the loads, stores and shuffles.
format: 1
overloads:
  # Members.
  - match: "{__half::__half,__nv_bfloat16::__nv_bfloat16}(*{float,double,short,int,long})"
    definition: "*this = fp::narrow<Result>(a)"
  - match: ["__half::__half(__nv_bfloat16)", "__nv_bfloat16::__nv_bfloat16(__half)"]
    definition: "*this = fp::narrow<Result>(fp::widen(a))"
  - match: "{__half,__nv_bfloat16}::operator=(*{float,double,short,int,long})"
    definition: "*this = fp::narrow<std::remove_reference<Result>::type>(a)"
  - match: "{__half,__nv_bfloat16}::operator *{char,short,int,long}() const"
    definition: fp::to_integer<Result>(fp::widen(*this))
  - {match: "{__half,__nv_bfloat16}::operator float() const", definition: fp::widen(*this)}
  - {match: "{__half,__nv_bfloat16}::operator bool() const", definition: __x % 0x8000 != 0}

  # Conversions.
  - match: ["__{float,double}2{half,bfloat16}(*)", "__{float,short,ushort,int,uint,ll,ull}2{half,bfloat16}_rn(*)"]
    definition: fp::narrow<Result>(a)
  - {match: "__*2{half,bfloat16}_rz(*)", definition: "fp::narrow<Result, fp::rz>(a)"}
  - {match: "__*2{half,bfloat16}_rd(*)", definition: "fp::narrow<Result, fp::rd>(a)"}
  - {match: "__*2{half,bfloat16}_ru(*)", definition: "fp::narrow<Result, fp::ru>(a)"}
  - {match: "__{half,bfloat16}2*_rn(*)", definition: "fp::to_integer<Result, fp::rn>(fp::widen(a))"}
  - {match: "__{half,bfloat16}2*_rz(*)", definition: "fp::to_integer<Result, fp::rz>(fp::widen(a))"}
  - {match: "__bfloat162{,u}char_rz(*)", definition: fp::to_integer<Result>(fp::extend(a))}
  - {match: "__{half,bfloat16}2*_rd(*)", definition: "fp::to_integer<Result, fp::rd>(fp::widen(a))"}
  - {match: "__{half,bfloat16}2*_ru(*)", definition: "fp::to_integer<Result, fp::ru>(fp::widen(a))"}
  - {match: "__{half,bfloat16}2float(*)", definition: fp::widen(a)}
  - {match: ["__{half,bfloat16}_as_*", "__*short_as_{half,bfloat16}(*)"], definition: fp::pun<Result>(a)}

  # Pairs and their lanes.
  - {match: "__float2{half,bfloat16}2_rn(*)", definition: "fp::pair_of<Result>(a, a)"}
  - {match: "__floats2{half,bfloat16}2_rn(*)", definition: "fp::pair_of<Result>(a, b)"}
  - {match: "__float22{half,bfloat16}2_rn(*)", definition: "fp::pair_of<Result>(a.x, a.y)"}
  - {match: "__{half,bfloat16}22float2(*)", definition: "make_float2(fp::widen(a.x), fp::widen(a.y))"}
  - {match: ["__halves2*", "make_{half,bfloat16}2(*)"], definition: "Result(a, b)"}
  - {match: ["__half2half2(*)", "__bfloat162bfloat162(*)"], definition: "Result(a, a)"}
  - {match: __low2float(*), definition: fp::widen(a.x)}
  - {match: __high2float(*), definition: fp::widen(a.y)}
  - {match: "__low2{half,bfloat16}(*)", definition: a.x}
  - {match: "__high2{half,bfloat16}(*)", definition: a.y}
  - {match: "__low2{half,bfloat16}2(*)", definition: "Result(a.x, a.x)"}
  - {match: "__high2{half,bfloat16}2(*)", definition: "Result(a.y, a.y)"}
  - {match: __lows2*, definition: "Result(a.x, b.x)"}
  - {match: __highs2*, definition: "Result(a.y, b.y)"}
  - {match: __lowhigh2highlow(*), definition: "Result(a.y, a.x)"}

  # Arithmetic.
  - {match: ["__hadd{,2}(*)", "operator+(__*, *)"], definition: "fp::compute<fp::add>(a, b)"}
  - {match: ["__hsub{,2}(*)", "operator-(__*, *)"], definition: "fp::compute<fp::subtract>(a, b)"}
  - {match: ["__hmul{,2}(*)", "operator[*](__*, *)"], definition: "fp::compute<fp::multiply>(a, b)"}
  - {match: ["__h{,2}div(*)", "operator/(__*, *)"], definition: "fp::compute<fp::divide>(a, b)"}
  - {match: "__hadd{,2}_rn(*)", definition: "fp::compute<fp::add, fp::unfused>(a, b)"}
  - {match: "__hsub{,2}_rn(*)", definition: "fp::compute<fp::subtract, fp::unfused>(a, b)"}
  - {match: "__hmul{,2}_rn(*)", definition: "fp::compute<fp::multiply, fp::unfused>(a, b)"}
  - {match: "__hadd{,2}_sat(*)", definition: "fp::compute<fp::add, fp::saturated>(a, b)"}
  - {match: "__hsub{,2}_sat(*)", definition: "fp::compute<fp::subtract, fp::saturated>(a, b)"}
  - {match: "__hmul{,2}_sat(*)", definition: "fp::compute<fp::multiply, fp::saturated>(a, b)"}
  - {match: "operator+=(__*)", definition: "a = fp::compute<fp::add>(a, b)"}
  - {match: "operator-=(__*)", definition: "a = fp::compute<fp::subtract>(a, b)"}
  - {match: "operator[*]=(__*)", definition: "a = fp::compute<fp::multiply>(a, b)"}
  - {match: "operator/=(__*)", definition: "a = fp::compute<fp::divide>(a, b)"}
  - {match: "operator++(__* &)", definition: fp::step<fp::add>(a)}
  - {match: "operator--(__* &)", definition: fp::step<fp::subtract>(a)}
  - {match: "operator++(__*, int)", definition: fp::step_after<fp::add>(a)}
  - {match: "operator--(__*, int)", definition: fp::step_after<fp::subtract>(a)}
  - {match: "operator+(__{half,half2,nv_bfloat16,nv_bfloat162})", definition: a}
  - {match: ["__hneg{,2}(*)", "operator-(__{half,half2,nv_bfloat16,nv_bfloat162})"], definition: fp::negate(a)}
  - {match: "__habs{,2}(*)", definition: fp::magnitude(a)}
  - {match: "__hfma{,2}(*)", definition: "fp::multiply_add(a, b, c)"}
  - {match: "__hfma{,2}_sat(*)", definition: "fp::multiply_add<fp::saturated>(a, b, c)"}
  - {match: "__hfma{,2}_relu(*)", definition: "fp::multiply_add<fp::rectified>(a, b, c)"}
  - {match: __hcmadd(*), definition: "fp::complex_multiply_add(a, b, c)"}
  - {match: "__hmax{,2}(*)", definition: "fp::choose<fp::maximum>(a, b)"}
  - {match: "__hmin{,2}(*)", definition: "fp::choose<fp::minimum>(a, b)"}
  - {match: "__hmax{,2}_nan(*)", definition: "fp::choose<fp::maximum_or_nan>(a, b)"}
  - {match: "__hmin{,2}_nan(*)", definition: "fp::choose<fp::minimum_or_nan>(a, b)"}
  - {match: atomicAdd(*), definition: "fp::atomic_add(a, b)"}

  # Comparisons.
  - {match: ["__h{,b}eq{,2,2_mask}(*)", "operator==(__*)"], definition: "fp::compare<Result, fp::eq>(a, b)"}
  - {match: ["__h{,b}lt{,2,2_mask}(*)", "operator<(__*)"], definition: "fp::compare<Result, fp::lt>(a, b)"}
  - {match: ["__h{,b}le{,2,2_mask}(*)", "operator<=(__*)"], definition: "fp::compare<Result, fp::le>(a, b)"}
  - {match: ["__h{,b}gt{,2,2_mask}(*)", "operator>(__*)"], definition: "fp::compare<Result, fp::gt>(a, b)"}
  - {match: ["__h{,b}ge{,2,2_mask}(*)", "operator>=(__*)"], definition: "fp::compare<Result, fp::ge>(a, b)"}
  - {match: ["__h{,b}neu{,2,2_mask}(*)", "operator!=(__*)"], definition: "fp::compare<Result, fp::neu>(a, b)"}
  - {match: "__h{,b}ne{,2,2_mask}(*)", definition: "fp::compare<Result, fp::ne>(a, b)"}
  - {match: "__h{,b}equ{,2,2_mask}(*)", definition: "fp::compare<Result, fp::equ>(a, b)"}
  - {match: "__h{,b}ltu{,2,2_mask}(*)", definition: "fp::compare<Result, fp::ltu>(a, b)"}
  - {match: "__h{,b}leu{,2,2_mask}(*)", definition: "fp::compare<Result, fp::leu>(a, b)"}
  - {match: "__h{,b}gtu{,2,2_mask}(*)", definition: "fp::compare<Result, fp::gtu>(a, b)"}
  - {match: "__h{,b}geu{,2,2_mask}(*)", definition: "fp::compare<Result, fp::geu>(a, b)"}
  - {match: "__hisnan{,2}(*)", definition: "fp::is_nan<Result>(a)"}
  - {match: __hisinf(*), definition: fp::infinity_sign(fp::extend(a))}

  # Elementary functions.
  - {match: "h{,2}ceil(*)", definition: fp::evaluate<fp::ceil_function>(a)}
  - {match: "h{,2}cos(*)", definition: fp::evaluate<fp::cos_function>(a)}
  - {match: "h{,2}exp(*)", definition: fp::evaluate<fp::exp_function>(a)}
  - {match: "h{,2}exp10(*)", definition: fp::evaluate<fp::exp10_function>(a)}
  - {match: "h{,2}exp2(*)", definition: fp::evaluate<fp::exp2_function>(a)}
  - {match: "h{,2}floor(*)", definition: fp::evaluate<fp::floor_function>(a)}
  - {match: "h{,2}log(*)", definition: fp::evaluate<fp::log_function>(a)}
  - {match: "h{,2}log10(*)", definition: fp::evaluate<fp::log10_function>(a)}
  - {match: "h{,2}log2(*)", definition: fp::evaluate<fp::log2_function>(a)}
  - {match: "h{,2}rcp(*)", definition: fp::evaluate<fp::reciprocal_function>(a)}
  - {match: "h{,2}rint(*)", definition: fp::evaluate<fp::rint_function>(a)}
  - {match: "h{,2}rsqrt(*)", definition: fp::evaluate<fp::rsqrt_function>(a)}
  - {match: "h{,2}sin(*)", definition: fp::evaluate<fp::sin_function>(a)}
  - {match: "h{,2}sqrt(*)", definition: fp::evaluate<fp::sqrt_function>(a)}
  - {match: "h{,2}tanh{,_approx}(*)", definition: fp::evaluate<fp::tanh_function>(a)}
  - {match: "h{,2}trunc(*)", definition: fp::evaluate<fp::trunc_function>(a)}

  # In place of HIP's plain load; cache_hints.h has the other hints.
  - match: __ldcg(const __half*)
    definition: "hipify_half::detail::hinted_access<hipify_half::detail::caching::device_wide, Result>::load(a)"

  # What HIP alone has.
  - {match: __clamp_01(*), definition: "fp::widen(a) < 0 ? fp::narrow<Result>(0) : fp::widen(a) > 1 ? fp::narrow<Result>(1) : a"}
  - {match: __hisinf2(*), definition: "fp::compare<Result, fp::eq>(fp::magnitude(a), fp::pun<Result>(0x7C007C00))"}
  - {match: amd_mixed_dot(*), definition: "__ockl_fdot2(a.data, b.data, c, d)"}
