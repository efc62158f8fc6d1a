# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
overloads:
  - signature: __clamp_01(__half)
    result: __half
    library: fp16
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __double2half(double)
    result: __half
    library: fp16
    cuda:
      - {since: 11.0, callable: host_device, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
  - signature: __float22half2_rn(float2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __float2half(float)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __float2half2_rn(float)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __float2half_rd(float)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __float2half_rn(float)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __float2half_ru(float)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __float2half_rz(float)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __floats2half2_rn(float, float)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __h2div(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __habs(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __habs2(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hadd(__half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hadd2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hadd2_rn(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.6, callable: device, least_arch: 530, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hadd2_sat(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hadd_rn(__half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.6, callable: device, least_arch: 530, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hadd_sat(__half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half22float2(__half2)
    result: float2
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half2::__half2()
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half2::__half2(_Float16 __attribute__((ext_vector_type(2))))
    result: __half2
    library: fp16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half2::__half2(__half, __half)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half2::__half2(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half2::__half2(__half2_raw)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half2::operator _Float16 __attribute__((ext_vector_type(2)))() const
    result: _Float16 __attribute__((ext_vector_type(2)))
    library: fp16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half2::operator __half2_raw() const
    result: __half2_raw
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half2::operator=(__half2)
    result: __half2 &
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half2::operator=(__half2_raw)
    result: __half2 &
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half2char_rz(__half)
    result: signed char
    library: fp16
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __half2float(__half)
    result: float
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half2half2(__half)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half2int_rd(__half)
    result: int
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2int_rn(__half)
    result: int
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2int_ru(__half)
    result: int
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2int_rz(__half)
    result: int
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2ll_rd(__half)
    result: long long
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2ll_rn(__half)
    result: long long
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2ll_ru(__half)
    result: long long
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2ll_rz(__half)
    result: long long
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2short_rd(__half)
    result: short
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2short_rn(__half)
    result: short
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2short_ru(__half)
    result: short
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2short_rz(__half)
    result: short
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2uchar_rz(__half)
    result: unsigned char
    library: fp16
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __half2uint_rd(__half)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2uint_rn(__half)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2uint_ru(__half)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2uint_rz(__half)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2ull_rd(__half)
    result: unsigned long long
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2ull_rn(__half)
    result: unsigned long long
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2ull_ru(__half)
    result: unsigned long long
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2ull_rz(__half)
    result: unsigned long long
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2ushort_rd(__half)
    result: unsigned short
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2ushort_rn(__half)
    result: unsigned short
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2ushort_ru(__half)
    result: unsigned short
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half2ushort_rz(__half)
    result: unsigned short
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half::__half()
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::__half(T)
    result: __half
    library: fp16
    removed_by: [__HIP_NO_HALF_CONVERSIONS__]
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::__half(_Float16)
    result: __half
    library: fp16
    removed_by: [__HIP_NO_HALF_CONVERSIONS__]
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::__half(__half)
    result: __half
    library: fp16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::__half(__half_raw)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::__half(__nv_bfloat16)
    result: __half
    library: fp16
    explicit: true
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __half::__half(double)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::__half(float)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::__half(int)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::__half(long long)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::__half(long)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::__half(short)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::__half(unsigned int)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::__half(unsigned long long)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::__half(unsigned long)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::__half(unsigned short)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator T() const
    result: T
    library: fp16
    removed_by: [__HIP_NO_HALF_CONVERSIONS__]
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator __half_raw() const
    result: __half_raw
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator __half_raw() const volatile
    result: __half_raw
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator bool() const
    result: bool
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator char() const
    result: char
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator float() const
    result: float
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator int() const
    result: int
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator long long() const
    result: long long
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator long() const
    result: long
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator short() const
    result: short
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator signed char() const
    result: signed char
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator unsigned char() const
    result: unsigned char
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator unsigned int() const
    result: unsigned int
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator unsigned long long() const
    result: unsigned long long
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator unsigned long() const
    result: unsigned long
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator unsigned short() const
    result: unsigned short
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator=(T)
    result: __half &
    library: fp16
    removed_by: [__HIP_NO_HALF_CONVERSIONS__]
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator=(__half)
    result: __half &
    library: fp16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator=(__half_raw)
    result: __half &
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator=(__half_raw) volatile
    result: volatile __half &
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator=(const volatile __half_raw &) volatile
    result: volatile __half &
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host, header: hip/hip_fp16.h}
  - signature: __half::operator=(double)
    result: __half &
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator=(float)
    result: __half &
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half::operator=(int)
    result: __half &
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half::operator=(long long)
    result: __half &
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half::operator=(short)
    result: __half &
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half::operator=(unsigned int)
    result: __half &
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half::operator=(unsigned long long)
    result: __half &
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half::operator=(unsigned short)
    result: __half &
    library: fp16
    removed_by: [__CUDA_NO_HALF_CONVERSIONS__]
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __half_as_short(__half)
    result: short
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __half_as_ushort(__half)
    result: unsigned short
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __halves2half2(__half, __half)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hbeq2(__half2, __half2)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hbequ2(__half2, __half2)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hbge2(__half2, __half2)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hbgeu2(__half2, __half2)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hbgt2(__half2, __half2)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hbgtu2(__half2, __half2)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hble2(__half2, __half2)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hbleu2(__half2, __half2)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hblt2(__half2, __half2)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hbltu2(__half2, __half2)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hbne2(__half2, __half2)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hbneu2(__half2, __half2)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hcmadd(__half2, __half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.1, callable: device, least_arch: 530, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
  - signature: __hdiv(__half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __heq(__half, __half)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __heq2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __heq2_mask(__half2, __half2)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 12.0, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hequ(__half, __half)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hequ2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hequ2_mask(__half2, __half2)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 12.0, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hfma(__half, __half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __hfma2(__half2, __half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: __hfma2_relu(__half2, __half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_fp16.h}
      - {since: 12.2, callable: device, least_arch: 530, header: cuda_fp16.h}
  - signature: __hfma2_sat(__half2, __half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: __hfma_relu(__half, __half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_fp16.h}
      - {since: 12.2, callable: device, least_arch: 530, header: cuda_fp16.h}
  - signature: __hfma_sat(__half, __half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __hge(__half, __half)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hge2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hge2_mask(__half2, __half2)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 12.0, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hgeu(__half, __half)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hgeu2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hgeu2_mask(__half2, __half2)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 12.0, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hgt(__half, __half)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hgt2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hgt2_mask(__half2, __half2)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 12.0, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hgtu(__half, __half)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hgtu2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hgtu2_mask(__half2, __half2)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 12.0, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __high2float(__half2)
    result: float
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __high2half(__half2)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __high2half2(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __highs2half2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hisinf(__half)
    result: int
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h, result: bool}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h, result: bool}
  - signature: __hisinf2(__half2)
    result: __half2
    library: fp16
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: __hisnan(__half)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hisnan2(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hle(__half, __half)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hle2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hle2_mask(__half2, __half2)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 12.0, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hleu(__half, __half)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hleu2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hleu2_mask(__half2, __half2)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 12.0, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hlt(__half, __half)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hlt2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hlt2_mask(__half2, __half2)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 12.0, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hltu(__half, __half)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hltu2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hltu2_mask(__half2, __half2)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 12.0, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hmax(__half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.0, callable: device, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hmax2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.0, callable: device, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hmax2_nan(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hmax_nan(__half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hmin(__half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.0, callable: device, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hmin2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.0, callable: device, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hmin2_nan(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hmin_nan(__half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 800, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 800, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hmul(__half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hmul2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hmul2_rn(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.6, callable: device, least_arch: 530, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hmul2_sat(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hmul_rn(__half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.6, callable: device, least_arch: 530, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hmul_sat(__half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hne(__half, __half)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hne2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hne2_mask(__half2, __half2)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 12.0, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hneg(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hneg2(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hneu(__half, __half)
    result: bool
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hneu2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hneu2_mask(__half2, __half2)
    result: unsigned int
    library: fp16
    cuda:
      - {since: 12.0, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
  - signature: __hsub(__half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hsub2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hsub2_rn(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.6, callable: device, least_arch: 530, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hsub2_sat(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hsub_rn(__half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.6, callable: device, least_arch: 530, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __hsub_sat(__half, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __int2half_rd(int)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __int2half_rn(int)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 7.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __int2half_ru(int)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __int2half_rz(int)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ldca(const __half *)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ldca(const __half2 *)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __ldcg(const __half *)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ldcg(const __half2 *)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __ldcs(const __half *)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ldcs(const __half2 *)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __ldcv(const __half *)
    result: __half
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 320, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
  - signature: __ldcv(const __half2 *)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 320, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
  - signature: __ldg(const __half *)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ldg(const __half2 *)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __ldlu(const __half *)
    result: __half
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 320, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
  - signature: __ldlu(const __half2 *)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 320, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
  - signature: __ll2half_rd(long long)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ll2half_rn(long long)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ll2half_ru(long long)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ll2half_rz(long long)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __low2float(__half2)
    result: float
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __low2half(__half2)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __low2half2(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __lowhigh2highlow(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __lows2half2(__half2, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: __shfl(__half, int, int)
    result: __half
    library: fp16
    cuda:
      - {since: 7.5, callable: device, least_arch: 300, deprecated: true, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 300, deprecated: true, header: cuda_fp16.h}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_fp16.h}
  - signature: __shfl(__half2, int, int)
    result: __half2
    library: fp16
    cuda:
      - {since: 7.5, callable: device, least_arch: 300, deprecated: true, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 300, deprecated: true, header: cuda_fp16.h}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_fp16.h}
  - signature: __shfl_down(__half, unsigned int, int)
    result: __half
    library: fp16
    cuda:
      - {since: 7.5, callable: device, least_arch: 300, deprecated: true, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 300, deprecated: true, header: cuda_fp16.h}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_fp16.h}
  - signature: __shfl_down(__half2, unsigned int, int)
    result: __half2
    library: fp16
    cuda:
      - {since: 7.5, callable: device, least_arch: 300, deprecated: true, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 300, deprecated: true, header: cuda_fp16.h}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_fp16.h}
  - signature: __shfl_down_sync(unsigned int, __half, unsigned int, int)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 300, header: cuda_fp16.h}
  - signature: __shfl_down_sync(unsigned int, __half2, unsigned int, int)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 300, header: cuda_fp16.h}
  - signature: __shfl_sync(unsigned int, __half, int, int)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 300, header: cuda_fp16.h}
  - signature: __shfl_sync(unsigned int, __half2, int, int)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 300, header: cuda_fp16.h}
  - signature: __shfl_up(__half, unsigned int, int)
    result: __half
    library: fp16
    cuda:
      - {since: 7.5, callable: device, least_arch: 300, deprecated: true, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 300, deprecated: true, header: cuda_fp16.h}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_fp16.h}
  - signature: __shfl_up(__half2, unsigned int, int)
    result: __half2
    library: fp16
    cuda:
      - {since: 7.5, callable: device, least_arch: 300, deprecated: true, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 300, deprecated: true, header: cuda_fp16.h}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_fp16.h}
  - signature: __shfl_up_sync(unsigned int, __half, unsigned int, int)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 300, header: cuda_fp16.h}
  - signature: __shfl_up_sync(unsigned int, __half2, unsigned int, int)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 300, header: cuda_fp16.h}
  - signature: __shfl_xor(__half, int, int)
    result: __half
    library: fp16
    cuda:
      - {since: 7.5, callable: device, least_arch: 300, deprecated: true, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 300, deprecated: true, header: cuda_fp16.h}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_fp16.h}
  - signature: __shfl_xor(__half2, int, int)
    result: __half2
    library: fp16
    cuda:
      - {since: 7.5, callable: device, least_arch: 300, deprecated: true, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 300, deprecated: true, header: cuda_fp16.h}
    hip:
      - {since: 5.7, callable: device, header: hip/hip_fp16.h}
  - signature: __shfl_xor_sync(unsigned int, __half, int, int)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 300, header: cuda_fp16.h}
  - signature: __shfl_xor_sync(unsigned int, __half2, int, int)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 300, header: cuda_fp16.h}
  - signature: __short2half_rd(short)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __short2half_rn(short)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __short2half_ru(short)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __short2half_rz(short)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __short_as_half(short)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: __stcg(__half *, __half)
    result: void
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 320, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
  - signature: __stcg(__half2 *, __half2)
    result: void
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 320, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
  - signature: __stcs(__half *, __half)
    result: void
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 320, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
  - signature: __stcs(__half2 *, __half2)
    result: void
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 320, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
  - signature: __stwb(__half *, __half)
    result: void
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 320, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
  - signature: __stwb(__half2 *, __half2)
    result: void
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 320, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
  - signature: __stwt(__half *, __half)
    result: void
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 320, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
  - signature: __stwt(__half2 *, __half2)
    result: void
    library: fp16
    cuda:
      - {since: 11.0, callable: device, least_arch: 320, from_docs: true, header: cuda_fp16.h}
      - {since: 11.8, callable: device, least_arch: 320, header: cuda_fp16.h}
  - signature: __uint2half_rd(unsigned int)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __uint2half_rn(unsigned int)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __uint2half_ru(unsigned int)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __uint2half_rz(unsigned int)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ull2half_rd(unsigned long long)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ull2half_rn(unsigned long long)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ull2half_ru(unsigned long long)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ull2half_rz(unsigned long long)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ushort2half_rd(unsigned short)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ushort2half_rn(unsigned short)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ushort2half_ru(unsigned short)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ushort2half_rz(unsigned short)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: __ushort_as_half(unsigned short)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: amd_mixed_dot(__half2, __half2, float, bool)
    result: float
    library: fp16
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: atomicAdd(__half *, __half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 700, header: cuda_fp16.h}
  - signature: atomicAdd(__half2 *, __half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 600, header: cuda_fp16.h}
      - {since: 12.2, callable: device, header: cuda_fp16.h}
  - signature: h2ceil(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: h2cos(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: h2exp(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: h2exp10(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: h2exp2(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: h2floor(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: h2log(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: h2log10(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: h2log2(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: h2rcp(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: h2rint(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: h2rsqrt(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: h2sin(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: h2sqrt(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: h2tanh(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 12.8, callable: device, header: cuda_fp16.h}
  - signature: h2tanh_approx(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 12.8, callable: device, header: cuda_fp16.h}
  - signature: h2trunc(__half2)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
  - signature: hceil(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: hcos(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: hexp(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: hexp10(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: hexp2(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: hfloor(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: hlog(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: hlog10(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: hlog2(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: hrcp(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: hrint(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: hrsqrt(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: hsin(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: hsqrt(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: htanh(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 12.8, callable: device, header: cuda_fp16.h}
  - signature: htanh_approx(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 12.8, callable: device, header: cuda_fp16.h}
  - signature: htrunc(__half)
    result: __half
    library: fp16
    cuda:
      - {since: 11.8, callable: device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
  - signature: make_half2(__half, __half)
    result: __half2
    library: fp16
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator!=(__half, __half)
    result: bool
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator!=(__half2, __half2)
    result: bool
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator*(__half, __half)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator*(__half2, __half2)
    result: __half2
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator*=(__half &, __half)
    result: __half &
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator*=(__half2 &, __half2)
    result: __half2 &
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator+(__half)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator+(__half, __half)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator+(__half2)
    result: __half2
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator+(__half2, __half2)
    result: __half2
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator++(__half &)
    result: __half &
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator++(__half &, int)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator++(__half2 &)
    result: __half2 &
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator++(__half2 &, int)
    result: __half2
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator+=(__half &, __half)
    result: __half &
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator+=(__half2 &, __half2)
    result: __half2 &
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator-(__half)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator-(__half, __half)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator-(__half2)
    result: __half2
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator-(__half2, __half2)
    result: __half2
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator--(__half &)
    result: __half &
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator--(__half &, int)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator--(__half2 &)
    result: __half2 &
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator--(__half2 &, int)
    result: __half2
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator-=(__half &, __half)
    result: __half &
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator-=(__half2 &, __half2)
    result: __half2 &
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator/(__half, __half)
    result: __half
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator/(__half2, __half2)
    result: __half2
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator/=(__half &, __half)
    result: __half &
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator/=(__half2 &, __half2)
    result: __half2 &
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator<(__half, __half)
    result: bool
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator<(__half2, __half2)
    result: bool
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator<=(__half, __half)
    result: bool
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator<=(__half2, __half2)
    result: bool
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator==(__half, __half)
    result: bool
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator==(__half2, __half2)
    result: bool
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator>(__half, __half)
    result: bool
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator>(__half2, __half2)
    result: bool
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator>=(__half, __half)
    result: bool
    library: fp16
    removed_by: [__CUDA_NO_HALF_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: operator>=(__half2, __half2)
    result: bool
    library: fp16
    removed_by: [__CUDA_NO_HALF2_OPERATORS__]
    cuda:
      - {since: 11.8, callable: device, least_arch: 530, header: cuda_fp16.h}
      - {since: 12.2, callable: host_device, header: cuda_fp16.h}
    hip:
      - {since: 5.2, callable: device, header: hip/hip_fp16.h}
      - {since: 6.4, callable: host_device, header: hip/hip_fp16.h}
  - signature: unsafeAtomicAdd(__half *, __half)
    result: __half
    library: fp16
    hip:
      - {since: 7.2, callable: device, header: hip/hip_fp16.h}
  - signature: unsafeAtomicAdd(__half2 *, __half2)
    result: __half2
    library: fp16
    hip:
      - {since: 6.4, callable: device, header: hip/hip_fp16.h}
