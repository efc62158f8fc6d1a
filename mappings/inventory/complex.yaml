# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - kind: type
    library: complex
    cuda:
      - {since: 11.8, callable: host_device, header: cuComplex.h}
    each:
      - cuComplex
      - cuDoubleComplex
      - cuFloatComplex
  - kind: type
    library: complex
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_complex.h}
    each:
      - hipComplex
      - hipDoubleComplex
      - hipFloatComplex
  - library: complex
    cuda:
      - {since: 11.8, callable: host_device, header: cuComplex.h, arities: [1]}
    each:
      - cuCabs
      - cuCabsf
      - cuCimag
      - cuCimagf
      - cuComplexDoubleToFloat
      - cuComplexFloatToDouble
      - cuConj
      - cuConjf
      - cuCreal
      - cuCrealf
  - library: complex
    cuda:
      - {since: 11.8, callable: host_device, header: cuComplex.h, arities: [2]}
    each:
      - cuCadd
      - cuCaddf
      - cuCdiv
      - cuCdivf
      - cuCmul
      - cuCmulf
      - cuCsub
      - cuCsubf
      - make_cuComplex
      - make_cuDoubleComplex
      - make_cuFloatComplex
  - library: complex
    cuda:
      - {since: 11.8, callable: host_device, header: cuComplex.h, arities: [3]}
    each:
      - cuCfma
      - cuCfmaf
  - library: complex
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_complex.h, arities: [1]}
    each:
      - hipCabs
      - hipCabsf
      - hipCimag
      - hipCimagf
      - hipComplexDoubleToFloat
      - hipComplexFloatToDouble
      - hipConj
      - hipConjf
      - hipCreal
      - hipCrealf
      - hipCsqabs
      - hipCsqabsf
  - library: complex
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_complex.h, arities: [2]}
    each:
      - hipCadd
      - hipCaddf
      - hipCdiv
      - hipCdivf
      - hipCmul
      - hipCmulf
      - hipCsub
      - hipCsubf
      - make_hipComplex
      - make_hipDoubleComplex
      - make_hipFloatComplex
  - library: complex
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_complex.h, arities: [3]}
    each:
      - hipCfma
      - hipCfmaf
