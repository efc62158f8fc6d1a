# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
names:
  - kind: type
    library: complex
    header: hip/hip_complex.h
    each:
      - {cuda: cuComplex, hip: hipComplex}
      - {cuda: cuDoubleComplex, hip: hipDoubleComplex}
      - {cuda: cuFloatComplex, hip: hipFloatComplex}
  - library: complex
    header: hip/hip_complex.h
    each:
      - {cuda: cuCabs, hip: hipCabs}
      - {cuda: cuCabsf, hip: hipCabsf}
      - {cuda: cuCadd, hip: hipCadd}
      - {cuda: cuCaddf, hip: hipCaddf}
      - {cuda: cuCdiv, hip: hipCdiv}
      - {cuda: cuCdivf, hip: hipCdivf}
      - {cuda: cuCfma, hip: hipCfma}
      - {cuda: cuCfmaf, hip: hipCfmaf}
      - {cuda: cuCimag, hip: hipCimag}
      - {cuda: cuCimagf, hip: hipCimagf}
      - {cuda: cuCmul, hip: hipCmul}
      - {cuda: cuCmulf, hip: hipCmulf}
      - {cuda: cuComplexDoubleToFloat, hip: hipComplexDoubleToFloat}
      - {cuda: cuComplexFloatToDouble, hip: hipComplexFloatToDouble}
      - {cuda: cuConj, hip: hipConj}
      - {cuda: cuConjf, hip: hipConjf}
      - {cuda: cuCreal, hip: hipCreal}
      - {cuda: cuCrealf, hip: hipCrealf}
      - {cuda: cuCsub, hip: hipCsub}
      - {cuda: cuCsubf, hip: hipCsubf}
      - {cuda: make_cuComplex, hip: make_hipComplex}
      - {cuda: make_cuDoubleComplex, hip: make_hipDoubleComplex}
      - {cuda: make_cuFloatComplex, hip: make_hipFloatComplex}
