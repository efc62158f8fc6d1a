# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
overloads:
  - signature: __hip_fp8_e4m3_fnuz::__hip_fp8_e4m3_fnuz()
    result: __hip_fp8_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::__hip_fp8_e4m3_fnuz(__half)
    result: __hip_fp8_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::__hip_fp8_e4m3_fnuz(__nv_bfloat16)
    result: __hip_fp8_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::__hip_fp8_e4m3_fnuz(double)
    result: __hip_fp8_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::__hip_fp8_e4m3_fnuz(float)
    result: __hip_fp8_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::__hip_fp8_e4m3_fnuz(int)
    result: __hip_fp8_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::__hip_fp8_e4m3_fnuz(long)
    result: __hip_fp8_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::__hip_fp8_e4m3_fnuz(short)
    result: __hip_fp8_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::__hip_fp8_e4m3_fnuz(unsigned int)
    result: __hip_fp8_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::__hip_fp8_e4m3_fnuz(unsigned long)
    result: __hip_fp8_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::__hip_fp8_e4m3_fnuz(unsigned short)
    result: __hip_fp8_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator __half() const
    result: __half
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator __nv_bfloat16() const
    result: __nv_bfloat16
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator bool() const
    result: bool
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator char() const
    result: char
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator double() const
    result: double
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator float() const
    result: float
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator int() const
    result: int
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator long long() const
    result: long long
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator long() const
    result: long
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator short() const
    result: short
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator signed char() const
    result: signed char
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator unsigned char() const
    result: unsigned char
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator unsigned int() const
    result: unsigned int
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator unsigned long long() const
    result: unsigned long long
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator unsigned long() const
    result: unsigned long
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e4m3_fnuz::operator unsigned short() const
    result: unsigned short
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::__hip_fp8_e5m2_fnuz()
    result: __hip_fp8_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::__hip_fp8_e5m2_fnuz(__half)
    result: __hip_fp8_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::__hip_fp8_e5m2_fnuz(__nv_bfloat16)
    result: __hip_fp8_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::__hip_fp8_e5m2_fnuz(double)
    result: __hip_fp8_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::__hip_fp8_e5m2_fnuz(float)
    result: __hip_fp8_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::__hip_fp8_e5m2_fnuz(int)
    result: __hip_fp8_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::__hip_fp8_e5m2_fnuz(long)
    result: __hip_fp8_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::__hip_fp8_e5m2_fnuz(short)
    result: __hip_fp8_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::__hip_fp8_e5m2_fnuz(unsigned int)
    result: __hip_fp8_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::__hip_fp8_e5m2_fnuz(unsigned long)
    result: __hip_fp8_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::__hip_fp8_e5m2_fnuz(unsigned short)
    result: __hip_fp8_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator __half() const
    result: __half
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator __nv_bfloat16() const
    result: __nv_bfloat16
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator bool() const
    result: bool
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator char() const
    result: char
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator double() const
    result: double
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator float() const
    result: float
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator int() const
    result: int
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator long long() const
    result: long long
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator long() const
    result: long
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator short() const
    result: short
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator signed char() const
    result: signed char
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator unsigned char() const
    result: unsigned char
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator unsigned int() const
    result: unsigned int
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator unsigned long long() const
    result: unsigned long long
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator unsigned long() const
    result: unsigned long
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8_e5m2_fnuz::operator unsigned short() const
    result: unsigned short
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x2_e4m3_fnuz::__hip_fp8x2_e4m3_fnuz()
    result: __hip_fp8x2_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x2_e4m3_fnuz::__hip_fp8x2_e4m3_fnuz(__half2)
    result: __hip_fp8x2_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x2_e4m3_fnuz::__hip_fp8x2_e4m3_fnuz(__nv_bfloat162)
    result: __hip_fp8x2_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x2_e4m3_fnuz::__hip_fp8x2_e4m3_fnuz(double2)
    result: __hip_fp8x2_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x2_e4m3_fnuz::__hip_fp8x2_e4m3_fnuz(float2)
    result: __hip_fp8x2_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x2_e4m3_fnuz::operator __half2() const
    result: __half2
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x2_e4m3_fnuz::operator float2() const
    result: float2
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x2_e5m2_fnuz::__hip_fp8x2_e5m2_fnuz()
    result: __hip_fp8x2_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x2_e5m2_fnuz::__hip_fp8x2_e5m2_fnuz(__half2)
    result: __hip_fp8x2_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x2_e5m2_fnuz::__hip_fp8x2_e5m2_fnuz(__nv_bfloat162)
    result: __hip_fp8x2_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x2_e5m2_fnuz::__hip_fp8x2_e5m2_fnuz(double2)
    result: __hip_fp8x2_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x2_e5m2_fnuz::__hip_fp8x2_e5m2_fnuz(float2)
    result: __hip_fp8x2_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x2_e5m2_fnuz::operator __half2() const
    result: __half2
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x2_e5m2_fnuz::operator float2() const
    result: float2
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x4_e4m3_fnuz::__hip_fp8x4_e4m3_fnuz()
    result: __hip_fp8x4_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x4_e4m3_fnuz::__hip_fp8x4_e4m3_fnuz(__half2, __half2)
    result: __hip_fp8x4_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x4_e4m3_fnuz::__hip_fp8x4_e4m3_fnuz(__nv_bfloat162, __nv_bfloat162)
    result: __hip_fp8x4_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x4_e4m3_fnuz::__hip_fp8x4_e4m3_fnuz(double4)
    result: __hip_fp8x4_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x4_e4m3_fnuz::__hip_fp8x4_e4m3_fnuz(float4)
    result: __hip_fp8x4_e4m3_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x4_e4m3_fnuz::operator float4() const
    result: float4
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x4_e5m2_fnuz::__hip_fp8x4_e5m2_fnuz()
    result: __hip_fp8x4_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x4_e5m2_fnuz::__hip_fp8x4_e5m2_fnuz(__half2, __half2)
    result: __hip_fp8x4_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x4_e5m2_fnuz::__hip_fp8x4_e5m2_fnuz(__nv_bfloat162, __nv_bfloat162)
    result: __hip_fp8x4_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x4_e5m2_fnuz::__hip_fp8x4_e5m2_fnuz(double4)
    result: __hip_fp8x4_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x4_e5m2_fnuz::__hip_fp8x4_e5m2_fnuz(float4)
    result: __hip_fp8x4_e5m2_fnuz
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __hip_fp8x4_e5m2_fnuz::operator float4() const
    result: float4
    library: fp8
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_cvt_bfloat162raw_to_e8m0x2(__nv_bfloat162_raw, __nv_saturation_t, cudaRoundMode)
    result: unsigned short
    library: fp8
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_cvt_bfloat16raw2_to_fp8x2(__nv_bfloat162_raw, __nv_saturation_t, __nv_fp8_interpretation_t)
    result: unsigned short
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_cvt_bfloat16raw_to_e8m0(__nv_bfloat16_raw, __nv_saturation_t, cudaRoundMode)
    result: unsigned char
    library: fp8
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_cvt_bfloat16raw_to_fp8(__nv_bfloat16_raw, __nv_saturation_t, __nv_fp8_interpretation_t)
    result: unsigned char
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_cvt_double2_to_e8m0x2(double2, __nv_saturation_t, cudaRoundMode)
    result: unsigned short
    library: fp8
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_cvt_double2_to_fp8x2(double2, __nv_saturation_t, __nv_fp8_interpretation_t)
    result: unsigned short
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_cvt_double_to_e8m0(double, __nv_saturation_t, cudaRoundMode)
    result: unsigned char
    library: fp8
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_cvt_double_to_fp8(double, __nv_saturation_t, __nv_fp8_interpretation_t)
    result: unsigned char
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_cvt_e8m0_to_bf16raw(unsigned char)
    result: __nv_bfloat16_raw
    library: fp8
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_cvt_e8m0x2_to_bf162raw(unsigned short)
    result: __nv_bfloat162_raw
    library: fp8
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_cvt_float2_to_e8m0x2(float2, __nv_saturation_t, cudaRoundMode)
    result: unsigned short
    library: fp8
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_cvt_float2_to_fp8x2(float2, __nv_saturation_t, __nv_fp8_interpretation_t)
    result: unsigned short
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_cvt_float_to_e8m0(float, __nv_saturation_t, cudaRoundMode)
    result: unsigned char
    library: fp8
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_cvt_float_to_fp8(float, __nv_saturation_t, __nv_fp8_interpretation_t)
    result: unsigned char
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_cvt_fp8_to_halfraw(unsigned char, __nv_fp8_interpretation_t)
    result: __half_raw
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_cvt_fp8x2_to_halfraw2(unsigned short, __nv_fp8_interpretation_t)
    result: __half2_raw
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_cvt_halfraw2_to_fp8x2(__half2_raw, __nv_saturation_t, __nv_fp8_interpretation_t)
    result: unsigned short
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_cvt_halfraw_to_fp8(__half_raw, __nv_saturation_t, __nv_fp8_interpretation_t)
    result: unsigned char
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::__nv_fp8_e4m3()
    result: __nv_fp8_e4m3
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::__nv_fp8_e4m3(__half)
    result: __nv_fp8_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::__nv_fp8_e4m3(__nv_bfloat16)
    result: __nv_fp8_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::__nv_fp8_e4m3(double)
    result: __nv_fp8_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::__nv_fp8_e4m3(float)
    result: __nv_fp8_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::__nv_fp8_e4m3(int)
    result: __nv_fp8_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::__nv_fp8_e4m3(long long)
    result: __nv_fp8_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e4m3::__nv_fp8_e4m3(long)
    result: __nv_fp8_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::__nv_fp8_e4m3(short)
    result: __nv_fp8_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::__nv_fp8_e4m3(unsigned int)
    result: __nv_fp8_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::__nv_fp8_e4m3(unsigned long long)
    result: __nv_fp8_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e4m3::__nv_fp8_e4m3(unsigned long)
    result: __nv_fp8_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::__nv_fp8_e4m3(unsigned short)
    result: __nv_fp8_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator __half() const
    result: __half
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator __nv_bfloat16() const
    result: __nv_bfloat16
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator bool() const
    result: bool
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator char() const
    result: char
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator double() const
    result: double
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator float() const
    result: float
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator int() const
    result: int
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator long long() const
    result: long long
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator long() const
    result: long
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator short() const
    result: short
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator signed char() const
    result: signed char
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator unsigned char() const
    result: unsigned char
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator unsigned int() const
    result: unsigned int
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator unsigned long long() const
    result: unsigned long long
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator unsigned long() const
    result: unsigned long
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e4m3::operator unsigned short() const
    result: unsigned short
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::__nv_fp8_e5m2()
    result: __nv_fp8_e5m2
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::__nv_fp8_e5m2(__half)
    result: __nv_fp8_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::__nv_fp8_e5m2(__nv_bfloat16)
    result: __nv_fp8_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::__nv_fp8_e5m2(double)
    result: __nv_fp8_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::__nv_fp8_e5m2(float)
    result: __nv_fp8_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::__nv_fp8_e5m2(int)
    result: __nv_fp8_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::__nv_fp8_e5m2(long long)
    result: __nv_fp8_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e5m2::__nv_fp8_e5m2(long)
    result: __nv_fp8_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::__nv_fp8_e5m2(short)
    result: __nv_fp8_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::__nv_fp8_e5m2(unsigned int)
    result: __nv_fp8_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::__nv_fp8_e5m2(unsigned long long)
    result: __nv_fp8_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e5m2::__nv_fp8_e5m2(unsigned long)
    result: __nv_fp8_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::__nv_fp8_e5m2(unsigned short)
    result: __nv_fp8_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator __half() const
    result: __half
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator __nv_bfloat16() const
    result: __nv_bfloat16
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator bool() const
    result: bool
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator char() const
    result: char
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator double() const
    result: double
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator float() const
    result: float
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator int() const
    result: int
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator long long() const
    result: long long
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator long() const
    result: long
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator short() const
    result: short
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator signed char() const
    result: signed char
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator unsigned char() const
    result: unsigned char
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator unsigned int() const
    result: unsigned int
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator unsigned long long() const
    result: unsigned long long
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator unsigned long() const
    result: unsigned long
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e5m2::operator unsigned short() const
    result: unsigned short
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8_e8m0::__nv_fp8_e8m0()
    result: __nv_fp8_e8m0
    library: fp8
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::__nv_fp8_e8m0(__half)
    result: __nv_fp8_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::__nv_fp8_e8m0(__nv_bfloat16)
    result: __nv_fp8_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::__nv_fp8_e8m0(double)
    result: __nv_fp8_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::__nv_fp8_e8m0(float)
    result: __nv_fp8_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::__nv_fp8_e8m0(int)
    result: __nv_fp8_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::__nv_fp8_e8m0(long long)
    result: __nv_fp8_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::__nv_fp8_e8m0(long)
    result: __nv_fp8_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::__nv_fp8_e8m0(short)
    result: __nv_fp8_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::__nv_fp8_e8m0(unsigned int)
    result: __nv_fp8_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::__nv_fp8_e8m0(unsigned long long)
    result: __nv_fp8_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::__nv_fp8_e8m0(unsigned long)
    result: __nv_fp8_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::__nv_fp8_e8m0(unsigned short)
    result: __nv_fp8_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator __half() const
    result: __half
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator __nv_bfloat16() const
    result: __nv_bfloat16
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator bool() const
    result: bool
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator char() const
    result: char
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator double() const
    result: double
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator float() const
    result: float
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator int() const
    result: int
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator long long() const
    result: long long
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator long() const
    result: long
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator short() const
    result: short
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator signed char() const
    result: signed char
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator unsigned char() const
    result: unsigned char
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator unsigned int() const
    result: unsigned int
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator unsigned long long() const
    result: unsigned long long
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator unsigned long() const
    result: unsigned long
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8_e8m0::operator unsigned short() const
    result: unsigned short
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x2_e4m3::__nv_fp8x2_e4m3()
    result: __nv_fp8x2_e4m3
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x2_e4m3::__nv_fp8x2_e4m3(__half2)
    result: __nv_fp8x2_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x2_e4m3::__nv_fp8x2_e4m3(__nv_bfloat162)
    result: __nv_fp8x2_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x2_e4m3::__nv_fp8x2_e4m3(double2)
    result: __nv_fp8x2_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x2_e4m3::__nv_fp8x2_e4m3(float2)
    result: __nv_fp8x2_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x2_e4m3::operator __half2() const
    result: __half2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x2_e4m3::operator float2() const
    result: float2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x2_e5m2::__nv_fp8x2_e5m2()
    result: __nv_fp8x2_e5m2
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x2_e5m2::__nv_fp8x2_e5m2(__half2)
    result: __nv_fp8x2_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x2_e5m2::__nv_fp8x2_e5m2(__nv_bfloat162)
    result: __nv_fp8x2_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x2_e5m2::__nv_fp8x2_e5m2(double2)
    result: __nv_fp8x2_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x2_e5m2::__nv_fp8x2_e5m2(float2)
    result: __nv_fp8x2_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x2_e5m2::operator __half2() const
    result: __half2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x2_e5m2::operator float2() const
    result: float2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x2_e8m0::__nv_fp8x2_e8m0()
    result: __nv_fp8x2_e8m0
    library: fp8
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x2_e8m0::__nv_fp8x2_e8m0(__half2)
    result: __nv_fp8x2_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x2_e8m0::__nv_fp8x2_e8m0(__nv_bfloat162)
    result: __nv_fp8x2_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x2_e8m0::__nv_fp8x2_e8m0(double2)
    result: __nv_fp8x2_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x2_e8m0::__nv_fp8x2_e8m0(float2)
    result: __nv_fp8x2_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x2_e8m0::operator __half2() const
    result: __half2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x2_e8m0::operator __nv_bfloat162() const
    result: __nv_bfloat162
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x2_e8m0::operator float2() const
    result: float2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x4_e4m3::__nv_fp8x4_e4m3()
    result: __nv_fp8x4_e4m3
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x4_e4m3::__nv_fp8x4_e4m3(__half2, __half2)
    result: __nv_fp8x4_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x4_e4m3::__nv_fp8x4_e4m3(__nv_bfloat162, __nv_bfloat162)
    result: __nv_fp8x4_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x4_e4m3::__nv_fp8x4_e4m3(double4)
    result: __nv_fp8x4_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x4_e4m3::__nv_fp8x4_e4m3(double4_16a)
    result: __nv_fp8x4_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 13.0, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x4_e4m3::__nv_fp8x4_e4m3(double4_32a)
    result: __nv_fp8x4_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 13.0, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x4_e4m3::__nv_fp8x4_e4m3(float4)
    result: __nv_fp8x4_e4m3
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x4_e4m3::operator float4() const
    result: float4
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x4_e5m2::__nv_fp8x4_e5m2()
    result: __nv_fp8x4_e5m2
    library: fp8
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x4_e5m2::__nv_fp8x4_e5m2(__half2, __half2)
    result: __nv_fp8x4_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x4_e5m2::__nv_fp8x4_e5m2(__nv_bfloat162, __nv_bfloat162)
    result: __nv_fp8x4_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x4_e5m2::__nv_fp8x4_e5m2(double4)
    result: __nv_fp8x4_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x4_e5m2::__nv_fp8x4_e5m2(double4_16a)
    result: __nv_fp8x4_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 13.0, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x4_e5m2::__nv_fp8x4_e5m2(double4_32a)
    result: __nv_fp8x4_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 13.0, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x4_e5m2::__nv_fp8x4_e5m2(float4)
    result: __nv_fp8x4_e5m2
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x4_e5m2::operator float4() const
    result: float4
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp8.h}
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_fp8.h}
  - signature: __nv_fp8x4_e8m0::__nv_fp8x4_e8m0()
    result: __nv_fp8x4_e8m0
    library: fp8
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x4_e8m0::__nv_fp8x4_e8m0(__half2, __half2)
    result: __nv_fp8x4_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x4_e8m0::__nv_fp8x4_e8m0(__nv_bfloat162, __nv_bfloat162)
    result: __nv_fp8x4_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x4_e8m0::__nv_fp8x4_e8m0(double4)
    result: __nv_fp8x4_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x4_e8m0::__nv_fp8x4_e8m0(double4_16a)
    result: __nv_fp8x4_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 13.0, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x4_e8m0::__nv_fp8x4_e8m0(double4_32a)
    result: __nv_fp8x4_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 13.0, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x4_e8m0::__nv_fp8x4_e8m0(float4)
    result: __nv_fp8x4_e8m0
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
  - signature: __nv_fp8x4_e8m0::operator float4() const
    result: float4
    library: fp8
    explicit: true
    removed_by: [__CUDA_NO_FP8_CONVERSIONS__, __CUDA_NO_FP8_CONVERSION_OPERATORS__]
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_fp8.h}
