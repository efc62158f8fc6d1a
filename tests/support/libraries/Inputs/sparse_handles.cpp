// Stands in for the handles of hipSOLVER and hipSPARSE, which need a GPU.
#define __HIP_PLATFORM_AMD__
#include <hipsolver/hipsolver.h>
#include <hipsparse/hipsparse.h>

struct Description {
  hipsparseMatrixType_t Type = HIPSPARSE_MATRIX_TYPE_GENERAL;
  hipsparseIndexBase_t Base = HIPSPARSE_INDEX_BASE_ZERO;
};
static Description &of(hipsparseMatDescr_t Made) { return *static_cast<Description *>(Made); }

hipsolverStatus_t hipsolverSpCreate(hipsolverSpHandle_t *Made) { return *Made = Made, HIPSOLVER_STATUS_SUCCESS; }
hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t *Made) { return *Made = new Description, HIPSPARSE_STATUS_SUCCESS; }
hipsparseStatus_t hipsparseSetMatType(hipsparseMatDescr_t Made, hipsparseMatrixType_t Type) { return of(Made).Type = Type, HIPSPARSE_STATUS_SUCCESS; }
hipsparseStatus_t hipsparseSetMatIndexBase(hipsparseMatDescr_t Made, hipsparseIndexBase_t Base) { return of(Made).Base = Base, HIPSPARSE_STATUS_SUCCESS; }
hipsparseMatrixType_t hipsparseGetMatType(hipsparseMatDescr_t Made) { return of(Made).Type; }
hipsparseIndexBase_t hipsparseGetMatIndexBase(hipsparseMatDescr_t Made) { return of(Made).Base; }
