# Written by hipify-half-harvest. Override it in mappings/curated/.
format: 1
symbols:
  - kind: constant
    library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_gl_interop.h}
    each:
      - cudaGLDeviceListAll
      - cudaGLDeviceListCurrentFrame
      - cudaGLDeviceListNextFrame
      - cudaGLMapFlagsNone
      - cudaGLMapFlagsReadOnly
      - cudaGLMapFlagsWriteDiscard
  - kind: constant
    library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
    each:
      - CUDA_C_16BF
      - CUDA_C_16F
      - CUDA_C_16I
      - CUDA_C_16U
      - CUDA_C_32F
      - CUDA_C_32I
      - CUDA_C_32U
      - CUDA_C_4I
      - CUDA_C_4U
      - CUDA_C_64F
      - CUDA_C_64I
      - CUDA_C_64U
      - CUDA_C_8I
      - CUDA_C_8U
      - CUDA_R_16BF
      - CUDA_R_16F
      - CUDA_R_16I
      - CUDA_R_16U
      - CUDA_R_32F
      - CUDA_R_32I
      - CUDA_R_32U
      - CUDA_R_4I
      - CUDA_R_4U
      - CUDA_R_64F
      - CUDA_R_64I
      - CUDA_R_64U
      - CUDA_R_8F_E4M3
      - CUDA_R_8F_E5M2
      - CUDA_R_8I
      - CUDA_R_8U
      - cudaAccessPropertyNormal
      - cudaAccessPropertyPersisting
      - cudaAccessPropertyStreaming
      - cudaAddressModeBorder
      - cudaAddressModeClamp
      - cudaAddressModeMirror
      - cudaAddressModeWrap
      - cudaBoundaryModeClamp
      - cudaBoundaryModeTrap
      - cudaBoundaryModeZero
      - cudaCGScopeGrid
      - cudaCGScopeInvalid
      - cudaChannelFormatKindFloat
      - cudaChannelFormatKindNV12
      - cudaChannelFormatKindNone
      - cudaChannelFormatKindSigned
      - cudaChannelFormatKindSignedBlockCompressed4
      - cudaChannelFormatKindSignedBlockCompressed5
      - cudaChannelFormatKindSignedBlockCompressed6H
      - cudaChannelFormatKindSignedNormalized16X1
      - cudaChannelFormatKindSignedNormalized16X2
      - cudaChannelFormatKindSignedNormalized16X4
      - cudaChannelFormatKindSignedNormalized8X1
      - cudaChannelFormatKindSignedNormalized8X2
      - cudaChannelFormatKindSignedNormalized8X4
      - cudaChannelFormatKindUnsigned
      - cudaChannelFormatKindUnsignedBlockCompressed1
      - cudaChannelFormatKindUnsignedBlockCompressed1SRGB
      - cudaChannelFormatKindUnsignedBlockCompressed2
      - cudaChannelFormatKindUnsignedBlockCompressed2SRGB
      - cudaChannelFormatKindUnsignedBlockCompressed3
      - cudaChannelFormatKindUnsignedBlockCompressed3SRGB
      - cudaChannelFormatKindUnsignedBlockCompressed4
      - cudaChannelFormatKindUnsignedBlockCompressed5
      - cudaChannelFormatKindUnsignedBlockCompressed6H
      - cudaChannelFormatKindUnsignedBlockCompressed7
      - cudaChannelFormatKindUnsignedBlockCompressed7SRGB
      - cudaChannelFormatKindUnsignedNormalized16X1
      - cudaChannelFormatKindUnsignedNormalized16X2
      - cudaChannelFormatKindUnsignedNormalized16X4
      - cudaChannelFormatKindUnsignedNormalized8X1
      - cudaChannelFormatKindUnsignedNormalized8X2
      - cudaChannelFormatKindUnsignedNormalized8X4
      - cudaClusterSchedulingPolicyDefault
      - cudaClusterSchedulingPolicyLoadBalancing
      - cudaClusterSchedulingPolicySpread
      - cudaComputeModeDefault
      - cudaComputeModeExclusive
      - cudaComputeModeExclusiveProcess
      - cudaComputeModeProhibited
      - cudaDevAttrAsyncEngineCount
      - cudaDevAttrCanFlushRemoteWrites
      - cudaDevAttrCanMapHostMemory
      - cudaDevAttrCanUseHostPointerForRegisteredMem
      - cudaDevAttrClockRate
      - cudaDevAttrClusterLaunch
      - cudaDevAttrComputeCapabilityMajor
      - cudaDevAttrComputeCapabilityMinor
      - cudaDevAttrComputeMode
      - cudaDevAttrComputePreemptionSupported
      - cudaDevAttrConcurrentKernels
      - cudaDevAttrConcurrentManagedAccess
      - cudaDevAttrCooperativeLaunch
      - cudaDevAttrDeferredMappingCudaArraySupported
      - cudaDevAttrDirectManagedMemAccessFromHost
      - cudaDevAttrEccEnabled
      - cudaDevAttrGPUDirectRDMAFlushWritesOptions
      - cudaDevAttrGPUDirectRDMASupported
      - cudaDevAttrGPUDirectRDMAWritesOrdering
      - cudaDevAttrGlobalL1CacheSupported
      - cudaDevAttrGlobalMemoryBusWidth
      - cudaDevAttrGpuOverlap
      - cudaDevAttrHostNativeAtomicSupported
      - cudaDevAttrHostRegisterReadOnlySupported
      - cudaDevAttrHostRegisterSupported
      - cudaDevAttrIntegrated
      - cudaDevAttrIsMultiGpuBoard
      - cudaDevAttrKernelExecTimeout
      - cudaDevAttrL2CacheSize
      - cudaDevAttrLocalL1CacheSupported
      - cudaDevAttrManagedMemory
      - cudaDevAttrMax
      - cudaDevAttrMaxAccessPolicyWindowSize
      - cudaDevAttrMaxBlockDimX
      - cudaDevAttrMaxBlockDimY
      - cudaDevAttrMaxBlockDimZ
      - cudaDevAttrMaxBlocksPerMultiprocessor
      - cudaDevAttrMaxGridDimX
      - cudaDevAttrMaxGridDimY
      - cudaDevAttrMaxGridDimZ
      - cudaDevAttrMaxPersistingL2CacheSize
      - cudaDevAttrMaxPitch
      - cudaDevAttrMaxRegistersPerBlock
      - cudaDevAttrMaxRegistersPerMultiprocessor
      - cudaDevAttrMaxSharedMemoryPerBlock
      - cudaDevAttrMaxSharedMemoryPerBlockOptin
      - cudaDevAttrMaxSharedMemoryPerMultiprocessor
      - cudaDevAttrMaxSurface1DLayeredLayers
      - cudaDevAttrMaxSurface1DLayeredWidth
      - cudaDevAttrMaxSurface1DWidth
      - cudaDevAttrMaxSurface2DHeight
      - cudaDevAttrMaxSurface2DLayeredHeight
      - cudaDevAttrMaxSurface2DLayeredLayers
      - cudaDevAttrMaxSurface2DLayeredWidth
      - cudaDevAttrMaxSurface2DWidth
      - cudaDevAttrMaxSurface3DDepth
      - cudaDevAttrMaxSurface3DHeight
      - cudaDevAttrMaxSurface3DWidth
      - cudaDevAttrMaxSurfaceCubemapLayeredLayers
      - cudaDevAttrMaxSurfaceCubemapLayeredWidth
      - cudaDevAttrMaxSurfaceCubemapWidth
      - cudaDevAttrMaxTexture1DLayeredLayers
      - cudaDevAttrMaxTexture1DLayeredWidth
      - cudaDevAttrMaxTexture1DLinearWidth
      - cudaDevAttrMaxTexture1DMipmappedWidth
      - cudaDevAttrMaxTexture1DWidth
      - cudaDevAttrMaxTexture2DGatherHeight
      - cudaDevAttrMaxTexture2DGatherWidth
      - cudaDevAttrMaxTexture2DHeight
      - cudaDevAttrMaxTexture2DLayeredHeight
      - cudaDevAttrMaxTexture2DLayeredLayers
      - cudaDevAttrMaxTexture2DLayeredWidth
      - cudaDevAttrMaxTexture2DLinearHeight
      - cudaDevAttrMaxTexture2DLinearPitch
      - cudaDevAttrMaxTexture2DLinearWidth
      - cudaDevAttrMaxTexture2DMipmappedHeight
      - cudaDevAttrMaxTexture2DMipmappedWidth
      - cudaDevAttrMaxTexture2DWidth
      - cudaDevAttrMaxTexture3DDepth
      - cudaDevAttrMaxTexture3DDepthAlt
      - cudaDevAttrMaxTexture3DHeight
      - cudaDevAttrMaxTexture3DHeightAlt
      - cudaDevAttrMaxTexture3DWidth
      - cudaDevAttrMaxTexture3DWidthAlt
      - cudaDevAttrMaxTextureCubemapLayeredLayers
      - cudaDevAttrMaxTextureCubemapLayeredWidth
      - cudaDevAttrMaxTextureCubemapWidth
      - cudaDevAttrMaxThreadsPerBlock
      - cudaDevAttrMaxThreadsPerMultiProcessor
      - cudaDevAttrMemoryClockRate
      - cudaDevAttrMemoryPoolSupportedHandleTypes
      - cudaDevAttrMemoryPoolsSupported
      - cudaDevAttrMultiGpuBoardGroupID
      - cudaDevAttrMultiProcessorCount
      - cudaDevAttrPageableMemoryAccess
      - cudaDevAttrPageableMemoryAccessUsesHostPageTables
      - cudaDevAttrPciBusId
      - cudaDevAttrPciDeviceId
      - cudaDevAttrPciDomainId
      - cudaDevAttrReserved92
      - cudaDevAttrReserved93
      - cudaDevAttrReserved94
      - cudaDevAttrReservedSharedMemoryPerBlock
      - cudaDevAttrSingleToDoublePrecisionPerfRatio
      - cudaDevAttrSparseCudaArraySupported
      - cudaDevAttrStreamPrioritiesSupported
      - cudaDevAttrSurfaceAlignment
      - cudaDevAttrTccDriver
      - cudaDevAttrTextureAlignment
      - cudaDevAttrTexturePitchAlignment
      - cudaDevAttrTimelineSemaphoreInteropSupported
      - cudaDevAttrTotalConstantMemory
      - cudaDevAttrUnifiedAddressing
      - cudaDevAttrWarpSize
      - cudaDevP2PAttrAccessSupported
      - cudaDevP2PAttrCudaArrayAccessSupported
      - cudaDevP2PAttrNativeAtomicSupported
      - cudaDevP2PAttrPerformanceRank
      - cudaEnableDefault
      - cudaEnableLegacyStream
      - cudaEnablePerThreadDefaultStream
      - cudaErrorAddressOfConstant
      - cudaErrorAlreadyAcquired
      - cudaErrorAlreadyMapped
      - cudaErrorApiFailureBase
      - cudaErrorArrayIsMapped
      - cudaErrorAssert
      - cudaErrorCallRequiresNewerDriver
      - cudaErrorCapturedEvent
      - cudaErrorCompatNotSupportedOnDevice
      - cudaErrorContextIsDestroyed
      - cudaErrorCooperativeLaunchTooLarge
      - cudaErrorCudartUnloading
      - cudaErrorDeviceAlreadyInUse
      - cudaErrorDeviceNotLicensed
      - cudaErrorDeviceUninitialized
      - cudaErrorDevicesUnavailable
      - cudaErrorDuplicateSurfaceName
      - cudaErrorDuplicateTextureName
      - cudaErrorDuplicateVariableName
      - cudaErrorECCUncorrectable
      - cudaErrorExternalDevice
      - cudaErrorFileNotFound
      - cudaErrorGraphExecUpdateFailure
      - cudaErrorHardwareStackError
      - cudaErrorHostMemoryAlreadyRegistered
      - cudaErrorHostMemoryNotRegistered
      - cudaErrorIllegalAddress
      - cudaErrorIllegalInstruction
      - cudaErrorIllegalState
      - cudaErrorIncompatibleDriverContext
      - cudaErrorInitializationError
      - cudaErrorInsufficientDriver
      - cudaErrorInvalidAddressSpace
      - cudaErrorInvalidChannelDescriptor
      - cudaErrorInvalidClusterSize
      - cudaErrorInvalidConfiguration
      - cudaErrorInvalidDevice
      - cudaErrorInvalidDeviceFunction
      - cudaErrorInvalidDevicePointer
      - cudaErrorInvalidFilterSetting
      - cudaErrorInvalidGraphicsContext
      - cudaErrorInvalidHostPointer
      - cudaErrorInvalidKernelImage
      - cudaErrorInvalidMemcpyDirection
      - cudaErrorInvalidNormSetting
      - cudaErrorInvalidPc
      - cudaErrorInvalidPitchValue
      - cudaErrorInvalidPtx
      - cudaErrorInvalidResourceHandle
      - cudaErrorInvalidSource
      - cudaErrorInvalidSurface
      - cudaErrorInvalidSymbol
      - cudaErrorInvalidTexture
      - cudaErrorInvalidTextureBinding
      - cudaErrorInvalidValue
      - cudaErrorJitCompilationDisabled
      - cudaErrorJitCompilerNotFound
      - cudaErrorLaunchFailure
      - cudaErrorLaunchFileScopedSurf
      - cudaErrorLaunchFileScopedTex
      - cudaErrorLaunchIncompatibleTexturing
      - cudaErrorLaunchMaxDepthExceeded
      - cudaErrorLaunchOutOfResources
      - cudaErrorLaunchPendingCountExceeded
      - cudaErrorLaunchTimeout
      - cudaErrorMapBufferObjectFailed
      - cudaErrorMemoryAllocation
      - cudaErrorMemoryValueTooLarge
      - cudaErrorMisalignedAddress
      - cudaErrorMissingConfiguration
      - cudaErrorMixedDeviceExecution
      - cudaErrorMpsClientTerminated
      - cudaErrorMpsConnectionFailed
      - cudaErrorMpsMaxClientsReached
      - cudaErrorMpsMaxConnectionsReached
      - cudaErrorMpsRpcFailure
      - cudaErrorMpsServerNotReady
      - cudaErrorNoDevice
      - cudaErrorNoKernelImageForDevice
      - cudaErrorNotMapped
      - cudaErrorNotMappedAsArray
      - cudaErrorNotMappedAsPointer
      - cudaErrorNotPermitted
      - cudaErrorNotReady
      - cudaErrorNotSupported
      - cudaErrorNotYetImplemented
      - cudaErrorNvlinkUncorrectable
      - cudaErrorOperatingSystem
      - cudaErrorPeerAccessAlreadyEnabled
      - cudaErrorPeerAccessNotEnabled
      - cudaErrorPeerAccessUnsupported
      - cudaErrorPriorLaunchFailure
      - cudaErrorProfilerAlreadyStarted
      - cudaErrorProfilerAlreadyStopped
      - cudaErrorProfilerDisabled
      - cudaErrorProfilerNotInitialized
      - cudaErrorSetOnActiveProcess
      - cudaErrorSharedObjectInitFailed
      - cudaErrorSharedObjectSymbolNotFound
      - cudaErrorSoftwareValidityNotEstablished
      - cudaErrorStartupFailure
      - cudaErrorStreamCaptureImplicit
      - cudaErrorStreamCaptureInvalidated
      - cudaErrorStreamCaptureIsolation
      - cudaErrorStreamCaptureMerge
      - cudaErrorStreamCaptureUnjoined
      - cudaErrorStreamCaptureUnmatched
      - cudaErrorStreamCaptureUnsupported
      - cudaErrorStreamCaptureWrongThread
      - cudaErrorStubLibrary
      - cudaErrorSymbolNotFound
      - cudaErrorSyncDepthExceeded
      - cudaErrorSynchronizationError
      - cudaErrorSystemDriverMismatch
      - cudaErrorSystemNotReady
      - cudaErrorTextureFetchFailed
      - cudaErrorTextureNotBound
      - cudaErrorTimeout
      - cudaErrorTooManyPeers
      - cudaErrorUnknown
      - cudaErrorUnmapBufferObjectFailed
      - cudaErrorUnsupportedExecAffinity
      - cudaErrorUnsupportedLimit
      - cudaErrorUnsupportedPtxVersion
      - cudaExternalMemoryHandleTypeD3D11Resource
      - cudaExternalMemoryHandleTypeD3D11ResourceKmt
      - cudaExternalMemoryHandleTypeD3D12Heap
      - cudaExternalMemoryHandleTypeD3D12Resource
      - cudaExternalMemoryHandleTypeNvSciBuf
      - cudaExternalMemoryHandleTypeOpaqueFd
      - cudaExternalMemoryHandleTypeOpaqueWin32
      - cudaExternalMemoryHandleTypeOpaqueWin32Kmt
      - cudaExternalSemaphoreHandleTypeD3D11Fence
      - cudaExternalSemaphoreHandleTypeD3D12Fence
      - cudaExternalSemaphoreHandleTypeKeyedMutex
      - cudaExternalSemaphoreHandleTypeKeyedMutexKmt
      - cudaExternalSemaphoreHandleTypeNvSciSync
      - cudaExternalSemaphoreHandleTypeOpaqueFd
      - cudaExternalSemaphoreHandleTypeOpaqueWin32
      - cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt
      - cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd
      - cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32
      - cudaFilterModeLinear
      - cudaFilterModePoint
      - cudaFlushGPUDirectRDMAWritesOptionHost
      - cudaFlushGPUDirectRDMAWritesOptionMemOps
      - cudaFlushGPUDirectRDMAWritesTargetCurrentDevice
      - cudaFlushGPUDirectRDMAWritesToAllDevices
      - cudaFlushGPUDirectRDMAWritesToOwner
      - cudaFormatModeAuto
      - cudaFormatModeForced
      - cudaFuncAttributeClusterDimMustBeSet
      - cudaFuncAttributeClusterSchedulingPolicyPreference
      - cudaFuncAttributeMax
      - cudaFuncAttributeMaxDynamicSharedMemorySize
      - cudaFuncAttributeNonPortableClusterSizeAllowed
      - cudaFuncAttributePreferredSharedMemoryCarveout
      - cudaFuncAttributeRequiredClusterDepth
      - cudaFuncAttributeRequiredClusterHeight
      - cudaFuncAttributeRequiredClusterWidth
      - cudaFuncCachePreferEqual
      - cudaFuncCachePreferL1
      - cudaFuncCachePreferNone
      - cudaFuncCachePreferShared
      - cudaGPUDirectRDMAWritesOrderingAllDevices
      - cudaGPUDirectRDMAWritesOrderingNone
      - cudaGPUDirectRDMAWritesOrderingOwner
      - cudaGraphDebugDotFlagsEventNodeParams
      - cudaGraphDebugDotFlagsExtSemasSignalNodeParams
      - cudaGraphDebugDotFlagsExtSemasWaitNodeParams
      - cudaGraphDebugDotFlagsHandles
      - cudaGraphDebugDotFlagsHostNodeParams
      - cudaGraphDebugDotFlagsKernelNodeAttributes
      - cudaGraphDebugDotFlagsKernelNodeParams
      - cudaGraphDebugDotFlagsMemcpyNodeParams
      - cudaGraphDebugDotFlagsMemsetNodeParams
      - cudaGraphDebugDotFlagsVerbose
      - cudaGraphExecUpdateError
      - cudaGraphExecUpdateErrorAttributesChanged
      - cudaGraphExecUpdateErrorFunctionChanged
      - cudaGraphExecUpdateErrorNodeTypeChanged
      - cudaGraphExecUpdateErrorNotSupported
      - cudaGraphExecUpdateErrorParametersChanged
      - cudaGraphExecUpdateErrorTopologyChanged
      - cudaGraphExecUpdateErrorUnsupportedFunctionChange
      - cudaGraphExecUpdateSuccess
      - cudaGraphInstantiateFlagAutoFreeOnLaunch
      - cudaGraphInstantiateFlagUseNodePriority
      - cudaGraphMemAttrReservedMemCurrent
      - cudaGraphMemAttrReservedMemHigh
      - cudaGraphMemAttrUsedMemCurrent
      - cudaGraphMemAttrUsedMemHigh
      - cudaGraphNodeTypeCount
      - cudaGraphNodeTypeEmpty
      - cudaGraphNodeTypeEventRecord
      - cudaGraphNodeTypeExtSemaphoreSignal
      - cudaGraphNodeTypeExtSemaphoreWait
      - cudaGraphNodeTypeGraph
      - cudaGraphNodeTypeHost
      - cudaGraphNodeTypeKernel
      - cudaGraphNodeTypeMemAlloc
      - cudaGraphNodeTypeMemFree
      - cudaGraphNodeTypeMemcpy
      - cudaGraphNodeTypeMemset
      - cudaGraphNodeTypeWaitEvent
      - cudaGraphUserObjectMove
      - cudaGraphicsCubeFaceNegativeX
      - cudaGraphicsCubeFaceNegativeY
      - cudaGraphicsCubeFaceNegativeZ
      - cudaGraphicsCubeFacePositiveX
      - cudaGraphicsCubeFacePositiveY
      - cudaGraphicsCubeFacePositiveZ
      - cudaGraphicsMapFlagsNone
      - cudaGraphicsMapFlagsReadOnly
      - cudaGraphicsMapFlagsWriteDiscard
      - cudaGraphicsRegisterFlagsNone
      - cudaGraphicsRegisterFlagsReadOnly
      - cudaGraphicsRegisterFlagsSurfaceLoadStore
      - cudaGraphicsRegisterFlagsTextureGather
      - cudaGraphicsRegisterFlagsWriteDiscard
      - cudaKernelNodeAttributeAccessPolicyWindow
      - cudaKernelNodeAttributeClusterDimension
      - cudaKernelNodeAttributeClusterSchedulingPolicyPreference
      - cudaKernelNodeAttributeCooperative
      - cudaKernelNodeAttributePriority
      - cudaLaunchAttributeAccessPolicyWindow
      - cudaLaunchAttributeClusterDimension
      - cudaLaunchAttributeClusterSchedulingPolicyPreference
      - cudaLaunchAttributeCooperative
      - cudaLaunchAttributeIgnore
      - cudaLaunchAttributePriority
      - cudaLaunchAttributeProgrammaticEvent
      - cudaLaunchAttributeProgrammaticStreamSerialization
      - cudaLaunchAttributeSynchronizationPolicy
      - cudaLimitDevRuntimePendingLaunchCount
      - cudaLimitDevRuntimeSyncDepth
      - cudaLimitMallocHeapSize
      - cudaLimitMaxL2FetchGranularity
      - cudaLimitPersistingL2CacheSize
      - cudaLimitPrintfFifoSize
      - cudaLimitStackSize
      - cudaMemAccessFlagsProtNone
      - cudaMemAccessFlagsProtRead
      - cudaMemAccessFlagsProtReadWrite
      - cudaMemAdviseSetAccessedBy
      - cudaMemAdviseSetPreferredLocation
      - cudaMemAdviseSetReadMostly
      - cudaMemAdviseUnsetAccessedBy
      - cudaMemAdviseUnsetPreferredLocation
      - cudaMemAdviseUnsetReadMostly
      - cudaMemAllocationTypeInvalid
      - cudaMemAllocationTypeMax
      - cudaMemAllocationTypePinned
      - cudaMemHandleTypeNone
      - cudaMemHandleTypePosixFileDescriptor
      - cudaMemHandleTypeWin32
      - cudaMemHandleTypeWin32Kmt
      - cudaMemLocationTypeDevice
      - cudaMemLocationTypeInvalid
      - cudaMemPoolAttrReleaseThreshold
      - cudaMemPoolAttrReservedMemCurrent
      - cudaMemPoolAttrReservedMemHigh
      - cudaMemPoolAttrUsedMemCurrent
      - cudaMemPoolAttrUsedMemHigh
      - cudaMemPoolReuseAllowInternalDependencies
      - cudaMemPoolReuseAllowOpportunistic
      - cudaMemPoolReuseFollowEventDependencies
      - cudaMemRangeAttributeAccessedBy
      - cudaMemRangeAttributeLastPrefetchLocation
      - cudaMemRangeAttributePreferredLocation
      - cudaMemRangeAttributeReadMostly
      - cudaMemcpyDefault
      - cudaMemcpyDeviceToDevice
      - cudaMemcpyDeviceToHost
      - cudaMemcpyHostToDevice
      - cudaMemcpyHostToHost
      - cudaMemoryTypeDevice
      - cudaMemoryTypeHost
      - cudaMemoryTypeManaged
      - cudaMemoryTypeUnregistered
      - cudaReadModeElementType
      - cudaReadModeNormalizedFloat
      - cudaResViewFormatFloat1
      - cudaResViewFormatFloat2
      - cudaResViewFormatFloat4
      - cudaResViewFormatHalf1
      - cudaResViewFormatHalf2
      - cudaResViewFormatHalf4
      - cudaResViewFormatNone
      - cudaResViewFormatSignedBlockCompressed4
      - cudaResViewFormatSignedBlockCompressed5
      - cudaResViewFormatSignedBlockCompressed6H
      - cudaResViewFormatSignedChar1
      - cudaResViewFormatSignedChar2
      - cudaResViewFormatSignedChar4
      - cudaResViewFormatSignedInt1
      - cudaResViewFormatSignedInt2
      - cudaResViewFormatSignedInt4
      - cudaResViewFormatSignedShort1
      - cudaResViewFormatSignedShort2
      - cudaResViewFormatSignedShort4
      - cudaResViewFormatUnsignedBlockCompressed1
      - cudaResViewFormatUnsignedBlockCompressed2
      - cudaResViewFormatUnsignedBlockCompressed3
      - cudaResViewFormatUnsignedBlockCompressed4
      - cudaResViewFormatUnsignedBlockCompressed5
      - cudaResViewFormatUnsignedBlockCompressed6H
      - cudaResViewFormatUnsignedBlockCompressed7
      - cudaResViewFormatUnsignedChar1
      - cudaResViewFormatUnsignedChar2
      - cudaResViewFormatUnsignedChar4
      - cudaResViewFormatUnsignedInt1
      - cudaResViewFormatUnsignedInt2
      - cudaResViewFormatUnsignedInt4
      - cudaResViewFormatUnsignedShort1
      - cudaResViewFormatUnsignedShort2
      - cudaResViewFormatUnsignedShort4
      - cudaResourceTypeArray
      - cudaResourceTypeLinear
      - cudaResourceTypeMipmappedArray
      - cudaResourceTypePitch2D
      - cudaRoundMinInf
      - cudaRoundNearest
      - cudaRoundPosInf
      - cudaRoundZero
      - cudaSharedMemBankSizeDefault
      - cudaSharedMemBankSizeEightByte
      - cudaSharedMemBankSizeFourByte
      - cudaSharedmemCarveoutDefault
      - cudaSharedmemCarveoutMaxL1
      - cudaSharedmemCarveoutMaxShared
      - cudaStreamAddCaptureDependencies
      - cudaStreamAttributeAccessPolicyWindow
      - cudaStreamAttributeSynchronizationPolicy
      - cudaStreamCaptureModeGlobal
      - cudaStreamCaptureModeRelaxed
      - cudaStreamCaptureModeThreadLocal
      - cudaStreamCaptureStatusActive
      - cudaStreamCaptureStatusInvalidated
      - cudaStreamCaptureStatusNone
      - cudaStreamSetCaptureDependencies
      - cudaSuccess
      - cudaSyncPolicyAuto
      - cudaSyncPolicyBlockingSync
      - cudaSyncPolicySpin
      - cudaSyncPolicyYield
      - cudaUserObjectNoDestructorSync
  - kind: constant
    library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
      - {since: 12.0}
    each:
      - cudaCSV
      - cudaKeyValuePair
  - kind: constant
    library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
      - {since: 13.0}
    each:
      - cudaCGScopeMultiGrid
      - cudaDevAttrCooperativeMultiDeviceLaunch
      - cudaDevAttrMaxTimelineSemaphoreInteropSupported
  - kind: constant
    library: runtime
    cuda:
      - {since: 12.0, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaDevAttrIpcEventSupport
      - cudaDevAttrMemSyncDomainCount
      - cudaDevAttrReserved122
      - cudaDevAttrReserved123
      - cudaDevAttrReserved124
      - cudaDriverEntryPointSuccess
      - cudaDriverEntryPointSymbolNotFound
      - cudaDriverEntryPointVersionNotSufficent
      - cudaErrorCdpNotSupported
      - cudaErrorCdpVersionMismatch
      - cudaGraphInstantiateError
      - cudaGraphInstantiateFlagDeviceLaunch
      - cudaGraphInstantiateFlagUpload
      - cudaGraphInstantiateInvalidStructure
      - cudaGraphInstantiateMultipleDevicesNotSupported
      - cudaGraphInstantiateNodeOperationNotSupported
      - cudaGraphInstantiateSuccess
      - cudaKernelNodeAttributeMemSyncDomain
      - cudaKernelNodeAttributeMemSyncDomainMap
      - cudaLaunchAttributeMemSyncDomain
      - cudaLaunchAttributeMemSyncDomainMap
      - cudaLaunchMemSyncDomainDefault
      - cudaLaunchMemSyncDomainRemote
      - cudaStreamAttributeMemSyncDomain
      - cudaStreamAttributeMemSyncDomainMap
      - cudaStreamAttributePriority
  - kind: constant
    library: runtime
    cuda:
      - {since: 12.1, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaDevAttrReserved127
      - cudaDevAttrReserved128
      - cudaDevAttrReserved129
      - cudaDevAttrReserved132
      - cudaErrorUnsupportedDevSideSync
  - kind: constant
    library: runtime
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaDevAttrHostNumaId
      - cudaDevAttrNumaConfig
      - cudaDevAttrNumaId
      - cudaDeviceNumaConfigNone
      - cudaDeviceNumaConfigNumaNode
      - cudaMemLocationTypeHost
      - cudaMemLocationTypeHostNuma
      - cudaMemLocationTypeHostNumaCurrent
      - cudaMemRangeAttributeLastPrefetchLocationId
      - cudaMemRangeAttributeLastPrefetchLocationType
      - cudaMemRangeAttributePreferredLocationId
      - cudaMemRangeAttributePreferredLocationType
  - kind: constant
    library: runtime
    cuda:
      - {since: 12.4, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaAsyncNotificationTypeOverBudget
      - cudaDevAttrMpsEnabled
      - cudaErrorLossyQuery
      - cudaGraphCondAssignDefault
      - cudaGraphCondTypeIf
      - cudaGraphCondTypeWhile
      - cudaGraphDebugDotFlagsConditionalNodeParams
      - cudaGraphDependencyTypeDefault
      - cudaGraphDependencyTypeProgrammatic
      - cudaGraphKernelNodeFieldEnabled
      - cudaGraphKernelNodeFieldGridDim
      - cudaGraphKernelNodeFieldInvalid
      - cudaGraphKernelNodeFieldParam
      - cudaGraphNodeTypeConditional
      - cudaKernelNodeAttributeDeviceUpdatableKernelNode
      - cudaLaunchAttributeDeviceUpdatableKernelNode
      - cudaLaunchAttributeLaunchCompletionEvent
      - cudaMemHandleTypeFabric
  - kind: constant
    library: runtime
    cuda:
      - {since: 12.6, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaDevAttrD3D12CigSupported
      - cudaErrorFunctionNotLoaded
      - cudaErrorInvalidResourceConfiguration
      - cudaErrorInvalidResourceType
      - cudaKernelNodeAttributePreferredSharedMemoryCarveout
      - cudaLaunchAttributePreferredSharedMemoryCarveout
  - kind: constant
    library: runtime
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_runtime.h}
    each:
      - CUDA_R_4F_E2M1
      - CUDA_R_6F_E2M3
      - CUDA_R_6F_E3M2
      - CUDA_R_8F_UE4M3
      - CUDA_R_8F_UE8M0
      - cudaChannelFormatKindUnsignedNormalized1010102
      - cudaDevAttrGpuPciDeviceId
      - cudaDevAttrGpuPciSubsystemId
      - cudaDevAttrHostNumaMultinodeIpcSupported
      - cudaErrorContained
      - cudaErrorTensorMemoryLeak
      - cudaGraphCondTypeSwitch
      - cudaGraphInstantiateConditionalHandleUnused
      - cudaJitCacheMode
      - cudaJitCacheOptionCA
      - cudaJitCacheOptionCG
      - cudaJitCacheOptionNone
      - cudaJitErrorLogBuffer
      - cudaJitErrorLogBufferSizeBytes
      - cudaJitFallbackStrategy
      - cudaJitGenerateDebugInfo
      - cudaJitGenerateLineInfo
      - cudaJitInfoLogBuffer
      - cudaJitInfoLogBufferSizeBytes
      - cudaJitLogVerbose
      - cudaJitMaxRegisters
      - cudaJitMaxThreadsPerBlock
      - cudaJitMinCtaPerSm
      - cudaJitOptimizationLevel
      - cudaJitOverrideDirectiveValues
      - cudaJitPositionIndependentCode
      - cudaJitThreadsPerBlock
      - cudaJitWallTime
      - cudaLaunchAttributePreferredClusterDimension
      - cudaLibraryBinaryIsPreserved
      - cudaLibraryHostUniversalFunctionAndDataTable
      - cudaMemcpyFlagDefault
      - cudaMemcpyFlagPreferOverlapWithCompute
      - cudaMemcpyOperandTypeArray
      - cudaMemcpyOperandTypeMax
      - cudaMemcpyOperandTypePointer
      - cudaMemcpySrcAccessOrderAny
      - cudaMemcpySrcAccessOrderDuringApiCall
      - cudaMemcpySrcAccessOrderInvalid
      - cudaMemcpySrcAccessOrderMax
      - cudaMemcpySrcAccessOrderStream
      - cudaPreferBinary
      - cudaPreferPtx
  - kind: constant
    library: runtime
    cuda:
      - {since: 12.9, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaDevAttrHostNumaMemoryPoolsSupported
      - cudaDevAttrReserved141
      - cudaDevAttrVulkanCigSupported
      - cudaGraphChildGraphOwnershipClone
      - cudaGraphChildGraphOwnershipMove
  - kind: constant
    library: runtime
    cuda:
      - {since: 13.0, callable: host_device, header: cuda_runtime.h}
    each:
      - CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC
      - CUDA_EMULATION_MANTISSA_CONTROL_FIXED
      - CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT
      - CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY
      - CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN
      - CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE
      - CUDA_EMULATION_STRATEGY_DEFAULT
      - CUDA_EMULATION_STRATEGY_EAGER
      - CUDA_EMULATION_STRATEGY_PERFORMANT
      - cudaAtomicCapabilityReduction
      - cudaAtomicCapabilityScalar128
      - cudaAtomicCapabilityScalar32
      - cudaAtomicCapabilityScalar64
      - cudaAtomicCapabilitySigned
      - cudaAtomicCapabilityUnsigned
      - cudaAtomicCapabilityVector32x4
      - cudaAtomicOperationAnd
      - cudaAtomicOperationCAS
      - cudaAtomicOperationExchange
      - cudaAtomicOperationFloatAdd
      - cudaAtomicOperationFloatMax
      - cudaAtomicOperationFloatMin
      - cudaAtomicOperationIntegerAdd
      - cudaAtomicOperationIntegerDecrement
      - cudaAtomicOperationIntegerIncrement
      - cudaAtomicOperationIntegerMax
      - cudaAtomicOperationIntegerMin
      - cudaAtomicOperationOr
      - cudaAtomicOperationXOR
      - cudaCGScopeReserved
      - cudaDevAttrHostMemoryPoolsSupported
      - cudaDevAttrOnlyPartialHostNativeAtomicSupported
      - cudaDevAttrReserved145
      - cudaDevAttrReserved96
      - cudaDevP2PAttrOnlyPartialNativeAtomicSupported
      - cudaKernelNodeAttributeNvlinkUtilCentricScheduling
      - cudaLaunchAttributeNvlinkUtilCentricScheduling
      - cudaLogLevelError
      - cudaLogLevelWarning
      - cudaMemAllocationTypeManaged
      - cudaMemLocationTypeNone
  - kind: constant
    library: runtime
    cuda:
      - {since: 13.1, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaDevResourceTypeInvalid
      - cudaDevResourceTypeSm
      - cudaDevResourceTypeWorkqueue
      - cudaDevResourceTypeWorkqueueConfig
      - cudaDevSmResourceGroupBackfill
      - cudaDevSmResourceGroupDefault
      - cudaDevSmResourceSplitIgnoreSmCoscheduling
      - cudaDevSmResourceSplitMaxPotentialClusterSize
      - cudaDevWorkqueueConfigScopeDeviceCtx
      - cudaDevWorkqueueConfigScopeGreenCtxBalanced
      - cudaErrorStreamDetached
  - kind: constant
    library: runtime
    cuda:
      - {since: 13.2, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaErrorVersionTranslation
      - cudaGraphChildGraphOwnershipInvalid
      - cudaHostTaskBlocking
      - cudaHostTaskSpinWait
      - cudaKernelFunctionTypeDeviceEntry
      - cudaKernelFunctionTypeFunction
      - cudaKernelFunctionTypeKernel
      - cudaKernelFunctionTypeUnspecified
      - cudaLaunchAttributePortableClusterSizeMode
      - cudaLaunchAttributeSharedMemoryMode
      - cudaLaunchPortableClusterModeAllowNonPortable
      - cudaLaunchPortableClusterModeDefault
      - cudaLaunchPortableClusterModeRequirePortable
      - cudaMemLocationTypeInvisible
      - cudaMemPoolAttrAllocationType
      - cudaMemPoolAttrExportHandleTypes
      - cudaMemPoolAttrHwDecompressEnabled
      - cudaMemPoolAttrLocationId
      - cudaMemPoolAttrLocationType
      - cudaMemPoolAttrMaxPoolSize
      - cudaSharedMemoryModeAllowNonPortable
      - cudaSharedMemoryModeDefault
      - cudaSharedMemoryModeRequirePortable
  - kind: constant
    library: runtime
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - HIP_AD_FORMAT_FLOAT
      - HIP_AD_FORMAT_HALF
      - HIP_AD_FORMAT_SIGNED_INT16
      - HIP_AD_FORMAT_SIGNED_INT32
      - HIP_AD_FORMAT_SIGNED_INT8
      - HIP_AD_FORMAT_UNSIGNED_INT16
      - HIP_AD_FORMAT_UNSIGNED_INT32
      - HIP_AD_FORMAT_UNSIGNED_INT8
      - HIP_C_16F
      - HIP_C_32F
      - HIP_C_64F
      - HIP_ERROR_INVALID_VALUE
      - HIP_ERROR_LAUNCH_OUT_OF_RESOURCES
      - HIP_ERROR_NOT_INITIALIZED
      - HIP_FUNC_ATTRIBUTE_BINARY_VERSION
      - HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA
      - HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES
      - HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES
      - HIP_FUNC_ATTRIBUTE_MAX
      - HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
      - HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK
      - HIP_FUNC_ATTRIBUTE_NUM_REGS
      - HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT
      - HIP_FUNC_ATTRIBUTE_PTX_VERSION
      - HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES
      - HIP_LIBRARY_MAJOR_VERSION
      - HIP_LIBRARY_MINOR_VERSION
      - HIP_LIBRARY_PATCH_LEVEL
      - HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS
      - HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES
      - HIP_POINTER_ATTRIBUTE_BUFFER_ID
      - HIP_POINTER_ATTRIBUTE_CONTEXT
      - HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL
      - HIP_POINTER_ATTRIBUTE_DEVICE_POINTER
      - HIP_POINTER_ATTRIBUTE_HOST_POINTER
      - HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE
      - HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE
      - HIP_POINTER_ATTRIBUTE_IS_MANAGED
      - HIP_POINTER_ATTRIBUTE_MAPPED
      - HIP_POINTER_ATTRIBUTE_MEMORY_TYPE
      - HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE
      - HIP_POINTER_ATTRIBUTE_P2P_TOKENS
      - HIP_POINTER_ATTRIBUTE_RANGE_SIZE
      - HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR
      - HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS
      - HIP_RESOURCE_TYPE_ARRAY
      - HIP_RESOURCE_TYPE_LINEAR
      - HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY
      - HIP_RESOURCE_TYPE_PITCH2D
      - HIP_RES_VIEW_FORMAT_FLOAT_1X16
      - HIP_RES_VIEW_FORMAT_FLOAT_1X32
      - HIP_RES_VIEW_FORMAT_FLOAT_2X16
      - HIP_RES_VIEW_FORMAT_FLOAT_2X32
      - HIP_RES_VIEW_FORMAT_FLOAT_4X16
      - HIP_RES_VIEW_FORMAT_FLOAT_4X32
      - HIP_RES_VIEW_FORMAT_NONE
      - HIP_RES_VIEW_FORMAT_SIGNED_BC4
      - HIP_RES_VIEW_FORMAT_SIGNED_BC5
      - HIP_RES_VIEW_FORMAT_SIGNED_BC6H
      - HIP_RES_VIEW_FORMAT_SINT_1X16
      - HIP_RES_VIEW_FORMAT_SINT_1X32
      - HIP_RES_VIEW_FORMAT_SINT_1X8
      - HIP_RES_VIEW_FORMAT_SINT_2X16
      - HIP_RES_VIEW_FORMAT_SINT_2X32
      - HIP_RES_VIEW_FORMAT_SINT_2X8
      - HIP_RES_VIEW_FORMAT_SINT_4X16
      - HIP_RES_VIEW_FORMAT_SINT_4X32
      - HIP_RES_VIEW_FORMAT_SINT_4X8
      - HIP_RES_VIEW_FORMAT_UINT_1X16
      - HIP_RES_VIEW_FORMAT_UINT_1X32
      - HIP_RES_VIEW_FORMAT_UINT_1X8
      - HIP_RES_VIEW_FORMAT_UINT_2X16
      - HIP_RES_VIEW_FORMAT_UINT_2X32
      - HIP_RES_VIEW_FORMAT_UINT_2X8
      - HIP_RES_VIEW_FORMAT_UINT_4X16
      - HIP_RES_VIEW_FORMAT_UINT_4X32
      - HIP_RES_VIEW_FORMAT_UINT_4X8
      - HIP_RES_VIEW_FORMAT_UNSIGNED_BC1
      - HIP_RES_VIEW_FORMAT_UNSIGNED_BC2
      - HIP_RES_VIEW_FORMAT_UNSIGNED_BC3
      - HIP_RES_VIEW_FORMAT_UNSIGNED_BC4
      - HIP_RES_VIEW_FORMAT_UNSIGNED_BC5
      - HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H
      - HIP_RES_VIEW_FORMAT_UNSIGNED_BC7
      - HIP_R_16F
      - HIP_R_32F
      - HIP_R_64F
      - HIP_SUCCESS
      - HIP_TR_ADDRESS_MODE_BORDER
      - HIP_TR_ADDRESS_MODE_CLAMP
      - HIP_TR_ADDRESS_MODE_MIRROR
      - HIP_TR_ADDRESS_MODE_WRAP
      - HIP_TR_FILTER_MODE_LINEAR
      - HIP_TR_FILTER_MODE_POINT
      - hipAccessPropertyNormal
      - hipAccessPropertyPersisting
      - hipAccessPropertyStreaming
      - hipAddressModeBorder
      - hipAddressModeClamp
      - hipAddressModeMirror
      - hipAddressModeWrap
      - hipArraySparseSubresourceTypeMiptail
      - hipArraySparseSubresourceTypeSparseLevel
      - hipBoundaryModeClamp
      - hipBoundaryModeTrap
      - hipBoundaryModeZero
      - hipChannelFormatKindFloat
      - hipChannelFormatKindNone
      - hipChannelFormatKindSigned
      - hipChannelFormatKindUnsigned
      - hipComputeModeDefault
      - hipComputeModeExclusive
      - hipComputeModeExclusiveProcess
      - hipComputeModeProhibited
      - hipDevP2PAttrAccessSupported
      - hipDevP2PAttrHipArrayAccessSupported
      - hipDevP2PAttrNativeAtomicSupported
      - hipDevP2PAttrPerformanceRank
      - hipDeviceAttributeAccessPolicyMaxWindowSize
      - hipDeviceAttributeAmdSpecificBegin
      - hipDeviceAttributeAmdSpecificEnd
      - hipDeviceAttributeAsicRevision
      - hipDeviceAttributeAsyncEngineCount
      - hipDeviceAttributeCanMapHostMemory
      - hipDeviceAttributeCanUseHostPointerForRegisteredMem
      - hipDeviceAttributeCanUseStreamWaitValue
      - hipDeviceAttributeClockInstructionRate
      - hipDeviceAttributeClockRate
      - hipDeviceAttributeComputeCapabilityMajor
      - hipDeviceAttributeComputeCapabilityMinor
      - hipDeviceAttributeComputeMode
      - hipDeviceAttributeComputePreemptionSupported
      - hipDeviceAttributeConcurrentKernels
      - hipDeviceAttributeConcurrentManagedAccess
      - hipDeviceAttributeCooperativeLaunch
      - hipDeviceAttributeCooperativeMultiDeviceLaunch
      - hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim
      - hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc
      - hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim
      - hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem
      - hipDeviceAttributeCudaCompatibleBegin
      - hipDeviceAttributeCudaCompatibleEnd
      - hipDeviceAttributeDeviceOverlap
      - hipDeviceAttributeDirectManagedMemAccessFromHost
      - hipDeviceAttributeEccEnabled
      - hipDeviceAttributeFineGrainSupport
      - hipDeviceAttributeGlobalL1CacheSupported
      - hipDeviceAttributeHdpMemFlushCntl
      - hipDeviceAttributeHdpRegFlushCntl
      - hipDeviceAttributeHostNativeAtomicSupported
      - hipDeviceAttributeImageSupport
      - hipDeviceAttributeIntegrated
      - hipDeviceAttributeIsLargeBar
      - hipDeviceAttributeIsMultiGpuBoard
      - hipDeviceAttributeKernelExecTimeout
      - hipDeviceAttributeL2CacheSize
      - hipDeviceAttributeLocalL1CacheSupported
      - hipDeviceAttributeLuid
      - hipDeviceAttributeLuidDeviceNodeMask
      - hipDeviceAttributeManagedMemory
      - hipDeviceAttributeMaxBlockDimX
      - hipDeviceAttributeMaxBlockDimY
      - hipDeviceAttributeMaxBlockDimZ
      - hipDeviceAttributeMaxBlocksPerMultiProcessor
      - hipDeviceAttributeMaxGridDimX
      - hipDeviceAttributeMaxGridDimY
      - hipDeviceAttributeMaxGridDimZ
      - hipDeviceAttributeMaxPitch
      - hipDeviceAttributeMaxRegistersPerBlock
      - hipDeviceAttributeMaxRegistersPerMultiprocessor
      - hipDeviceAttributeMaxSharedMemoryPerBlock
      - hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
      - hipDeviceAttributeMaxSurface1D
      - hipDeviceAttributeMaxSurface1DLayered
      - hipDeviceAttributeMaxSurface2D
      - hipDeviceAttributeMaxSurface2DLayered
      - hipDeviceAttributeMaxSurface3D
      - hipDeviceAttributeMaxSurfaceCubemap
      - hipDeviceAttributeMaxSurfaceCubemapLayered
      - hipDeviceAttributeMaxTexture1DLayered
      - hipDeviceAttributeMaxTexture1DLinear
      - hipDeviceAttributeMaxTexture1DMipmap
      - hipDeviceAttributeMaxTexture1DWidth
      - hipDeviceAttributeMaxTexture2DGather
      - hipDeviceAttributeMaxTexture2DHeight
      - hipDeviceAttributeMaxTexture2DLayered
      - hipDeviceAttributeMaxTexture2DLinear
      - hipDeviceAttributeMaxTexture2DMipmap
      - hipDeviceAttributeMaxTexture2DWidth
      - hipDeviceAttributeMaxTexture3DAlt
      - hipDeviceAttributeMaxTexture3DDepth
      - hipDeviceAttributeMaxTexture3DHeight
      - hipDeviceAttributeMaxTexture3DWidth
      - hipDeviceAttributeMaxTextureCubemap
      - hipDeviceAttributeMaxTextureCubemapLayered
      - hipDeviceAttributeMaxThreadsDim
      - hipDeviceAttributeMaxThreadsPerBlock
      - hipDeviceAttributeMaxThreadsPerMultiProcessor
      - hipDeviceAttributeMemoryBusWidth
      - hipDeviceAttributeMemoryClockRate
      - hipDeviceAttributeMemoryPoolsSupported
      - hipDeviceAttributeMultiGpuBoardGroupID
      - hipDeviceAttributeMultiprocessorCount
      - hipDeviceAttributePageableMemoryAccess
      - hipDeviceAttributePageableMemoryAccessUsesHostPageTables
      - hipDeviceAttributePciBusId
      - hipDeviceAttributePciDeviceId
      - hipDeviceAttributePciDomainID
      - hipDeviceAttributePersistingL2CacheMaxSize
      - hipDeviceAttributePhysicalMultiProcessorCount
      - hipDeviceAttributeReservedSharedMemPerBlock
      - hipDeviceAttributeSharedMemPerBlockOptin
      - hipDeviceAttributeSharedMemPerMultiprocessor
      - hipDeviceAttributeSingleToDoublePrecisionPerfRatio
      - hipDeviceAttributeStreamPrioritiesSupported
      - hipDeviceAttributeSurfaceAlignment
      - hipDeviceAttributeTccDriver
      - hipDeviceAttributeTextureAlignment
      - hipDeviceAttributeTexturePitchAlignment
      - hipDeviceAttributeTotalConstantMemory
      - hipDeviceAttributeTotalGlobalMem
      - hipDeviceAttributeUnifiedAddressing
      - hipDeviceAttributeVendorSpecificBegin
      - hipDeviceAttributeWarpSize
      - hipErrorAlreadyAcquired
      - hipErrorAlreadyMapped
      - hipErrorArrayIsMapped
      - hipErrorAssert
      - hipErrorCapturedEvent
      - hipErrorContextAlreadyCurrent
      - hipErrorContextAlreadyInUse
      - hipErrorContextIsDestroyed
      - hipErrorCooperativeLaunchTooLarge
      - hipErrorDeinitialized
      - hipErrorECCNotCorrectable
      - hipErrorFileNotFound
      - hipErrorGraphExecUpdateFailure
      - hipErrorHostMemoryAlreadyRegistered
      - hipErrorHostMemoryNotRegistered
      - hipErrorIllegalAddress
      - hipErrorIllegalState
      - hipErrorInitializationError
      - hipErrorInsufficientDriver
      - hipErrorInvalidConfiguration
      - hipErrorInvalidContext
      - hipErrorInvalidDevice
      - hipErrorInvalidDeviceFunction
      - hipErrorInvalidDevicePointer
      - hipErrorInvalidGraphicsContext
      - hipErrorInvalidHandle
      - hipErrorInvalidImage
      - hipErrorInvalidKernelFile
      - hipErrorInvalidMemcpyDirection
      - hipErrorInvalidPitchValue
      - hipErrorInvalidResourceHandle
      - hipErrorInvalidSource
      - hipErrorInvalidSymbol
      - hipErrorInvalidValue
      - hipErrorLaunchFailure
      - hipErrorLaunchOutOfResources
      - hipErrorLaunchTimeOut
      - hipErrorMapBufferObjectFailed
      - hipErrorMapFailed
      - hipErrorMemoryAllocation
      - hipErrorMissingConfiguration
      - hipErrorNoBinaryForGpu
      - hipErrorNoDevice
      - hipErrorNotFound
      - hipErrorNotInitialized
      - hipErrorNotMapped
      - hipErrorNotMappedAsArray
      - hipErrorNotMappedAsPointer
      - hipErrorNotReady
      - hipErrorNotSupported
      - hipErrorOperatingSystem
      - hipErrorOutOfMemory
      - hipErrorPeerAccessAlreadyEnabled
      - hipErrorPeerAccessNotEnabled
      - hipErrorPeerAccessUnsupported
      - hipErrorPriorLaunchFailure
      - hipErrorProfilerAlreadyStarted
      - hipErrorProfilerAlreadyStopped
      - hipErrorProfilerDisabled
      - hipErrorProfilerNotInitialized
      - hipErrorRuntimeMemory
      - hipErrorRuntimeOther
      - hipErrorSetOnActiveProcess
      - hipErrorSharedObjectInitFailed
      - hipErrorSharedObjectSymbolNotFound
      - hipErrorStreamCaptureImplicit
      - hipErrorStreamCaptureInvalidated
      - hipErrorStreamCaptureIsolation
      - hipErrorStreamCaptureMerge
      - hipErrorStreamCaptureUnjoined
      - hipErrorStreamCaptureUnmatched
      - hipErrorStreamCaptureUnsupported
      - hipErrorStreamCaptureWrongThread
      - hipErrorTbd
      - hipErrorUnknown
      - hipErrorUnmapFailed
      - hipErrorUnsupportedLimit
      - hipExternalMemoryHandleTypeD3D11Resource
      - hipExternalMemoryHandleTypeD3D11ResourceKmt
      - hipExternalMemoryHandleTypeD3D12Heap
      - hipExternalMemoryHandleTypeD3D12Resource
      - hipExternalMemoryHandleTypeOpaqueFd
      - hipExternalMemoryHandleTypeOpaqueWin32
      - hipExternalMemoryHandleTypeOpaqueWin32Kmt
      - hipExternalSemaphoreHandleTypeD3D12Fence
      - hipExternalSemaphoreHandleTypeOpaqueFd
      - hipExternalSemaphoreHandleTypeOpaqueWin32
      - hipExternalSemaphoreHandleTypeOpaqueWin32Kmt
      - hipFilterModeLinear
      - hipFilterModePoint
      - hipFuncAttributeMax
      - hipFuncAttributeMaxDynamicSharedMemorySize
      - hipFuncAttributePreferredSharedMemoryCarveout
      - hipFuncCachePreferEqual
      - hipFuncCachePreferL1
      - hipFuncCachePreferNone
      - hipFuncCachePreferShared
      - hipGraphExecUpdateError
      - hipGraphExecUpdateErrorFunctionChanged
      - hipGraphExecUpdateErrorNodeTypeChanged
      - hipGraphExecUpdateErrorNotSupported
      - hipGraphExecUpdateErrorParametersChanged
      - hipGraphExecUpdateErrorTopologyChanged
      - hipGraphExecUpdateErrorUnsupportedFunctionChange
      - hipGraphExecUpdateSuccess
      - hipGraphInstantiateFlagAutoFreeOnLaunch
      - hipGraphNodeTypeCount
      - hipGraphNodeTypeEmpty
      - hipGraphNodeTypeEventRecord
      - hipGraphNodeTypeGraph
      - hipGraphNodeTypeHost
      - hipGraphNodeTypeKernel
      - hipGraphNodeTypeMemcpy
      - hipGraphNodeTypeMemcpyFromSymbol
      - hipGraphNodeTypeMemcpyToSymbol
      - hipGraphNodeTypeMemset
      - hipGraphNodeTypeWaitEvent
      - hipGraphicsRegisterFlagsNone
      - hipGraphicsRegisterFlagsReadOnly
      - hipGraphicsRegisterFlagsSurfaceLoadStore
      - hipGraphicsRegisterFlagsTextureGather
      - hipGraphicsRegisterFlagsWriteDiscard
      - hipJitOptionCacheMode
      - hipJitOptionErrorLogBuffer
      - hipJitOptionErrorLogBufferSizeBytes
      - hipJitOptionFallbackStrategy
      - hipJitOptionFastCompile
      - hipJitOptionGenerateDebugInfo
      - hipJitOptionGenerateLineInfo
      - hipJitOptionInfoLogBuffer
      - hipJitOptionInfoLogBufferSizeBytes
      - hipJitOptionLogVerbose
      - hipJitOptionMaxRegisters
      - hipJitOptionNumOptions
      - hipJitOptionOptimizationLevel
      - hipJitOptionSm3xOpt
      - hipJitOptionTarget
      - hipJitOptionTargetFromContext
      - hipJitOptionThreadsPerBlock
      - hipJitOptionWallTime
      - hipKernelNodeAttributeAccessPolicyWindow
      - hipKernelNodeAttributeCooperative
      - hipLimitMallocHeapSize
      - hipLimitPrintfFifoSize
      - hipMemAccessFlagsProtNone
      - hipMemAccessFlagsProtRead
      - hipMemAccessFlagsProtReadWrite
      - hipMemAdviseSetAccessedBy
      - hipMemAdviseSetCoarseGrain
      - hipMemAdviseSetPreferredLocation
      - hipMemAdviseSetReadMostly
      - hipMemAdviseUnsetAccessedBy
      - hipMemAdviseUnsetCoarseGrain
      - hipMemAdviseUnsetPreferredLocation
      - hipMemAdviseUnsetReadMostly
      - hipMemAllocationGranularityMinimum
      - hipMemAllocationGranularityRecommended
      - hipMemAllocationTypeInvalid
      - hipMemAllocationTypeMax
      - hipMemAllocationTypePinned
      - hipMemHandleTypeGeneric
      - hipMemHandleTypeNone
      - hipMemHandleTypePosixFileDescriptor
      - hipMemHandleTypeWin32
      - hipMemHandleTypeWin32Kmt
      - hipMemLocationTypeDevice
      - hipMemLocationTypeInvalid
      - hipMemOperationTypeMap
      - hipMemOperationTypeUnmap
      - hipMemPoolAttrReleaseThreshold
      - hipMemPoolAttrReservedMemCurrent
      - hipMemPoolAttrReservedMemHigh
      - hipMemPoolAttrUsedMemCurrent
      - hipMemPoolAttrUsedMemHigh
      - hipMemPoolReuseAllowInternalDependencies
      - hipMemPoolReuseAllowOpportunistic
      - hipMemPoolReuseFollowEventDependencies
      - hipMemRangeAttributeAccessedBy
      - hipMemRangeAttributeCoherencyMode
      - hipMemRangeAttributeLastPrefetchLocation
      - hipMemRangeAttributePreferredLocation
      - hipMemRangeAttributeReadMostly
      - hipMemRangeCoherencyModeCoarseGrain
      - hipMemRangeCoherencyModeFineGrain
      - hipMemRangeCoherencyModeIndeterminate
      - hipMemcpyDefault
      - hipMemcpyDeviceToDevice
      - hipMemcpyDeviceToHost
      - hipMemcpyHostToDevice
      - hipMemcpyHostToHost
      - hipMemoryTypeArray
      - hipMemoryTypeDevice
      - hipMemoryTypeHost
      - hipMemoryTypeUnified
      - hipReadModeElementType
      - hipReadModeNormalizedFloat
      - hipResViewFormatFloat1
      - hipResViewFormatFloat2
      - hipResViewFormatFloat4
      - hipResViewFormatHalf1
      - hipResViewFormatHalf2
      - hipResViewFormatHalf4
      - hipResViewFormatNone
      - hipResViewFormatSignedBlockCompressed4
      - hipResViewFormatSignedBlockCompressed5
      - hipResViewFormatSignedBlockCompressed6H
      - hipResViewFormatSignedChar1
      - hipResViewFormatSignedChar2
      - hipResViewFormatSignedChar4
      - hipResViewFormatSignedInt1
      - hipResViewFormatSignedInt2
      - hipResViewFormatSignedInt4
      - hipResViewFormatSignedShort1
      - hipResViewFormatSignedShort2
      - hipResViewFormatSignedShort4
      - hipResViewFormatUnsignedBlockCompressed1
      - hipResViewFormatUnsignedBlockCompressed2
      - hipResViewFormatUnsignedBlockCompressed3
      - hipResViewFormatUnsignedBlockCompressed4
      - hipResViewFormatUnsignedBlockCompressed5
      - hipResViewFormatUnsignedBlockCompressed6H
      - hipResViewFormatUnsignedBlockCompressed7
      - hipResViewFormatUnsignedChar1
      - hipResViewFormatUnsignedChar2
      - hipResViewFormatUnsignedChar4
      - hipResViewFormatUnsignedInt1
      - hipResViewFormatUnsignedInt2
      - hipResViewFormatUnsignedInt4
      - hipResViewFormatUnsignedShort1
      - hipResViewFormatUnsignedShort2
      - hipResViewFormatUnsignedShort4
      - hipResourceTypeArray
      - hipResourceTypeLinear
      - hipResourceTypeMipmappedArray
      - hipResourceTypePitch2D
      - hipSharedMemBankSizeDefault
      - hipSharedMemBankSizeEightByte
      - hipSharedMemBankSizeFourByte
      - hipStreamAddCaptureDependencies
      - hipStreamCaptureModeGlobal
      - hipStreamCaptureModeRelaxed
      - hipStreamCaptureModeThreadLocal
      - hipStreamCaptureStatusActive
      - hipStreamCaptureStatusInvalidated
      - hipStreamCaptureStatusNone
      - hipStreamSetCaptureDependencies
      - hipSuccess
  - kind: constant
    library: runtime
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
      - {since: 5.7}
    each:
      - hipGraphNodeTypeMemcpy1D
  - kind: constant
    library: runtime
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
      - {since: 6.4, callable: host_device, header: hip/hip_gl_interop.h}
    each:
      - hipGLDeviceListAll
      - hipGLDeviceListCurrentFrame
      - hipGLDeviceListNextFrame
  - kind: constant
    library: runtime
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
      - {since: 6.4}
    each:
      - hipDeviceAttributeArch
      - hipDeviceAttributeGcnArch
      - hipDeviceAttributeGcnArchName
      - hipDeviceAttributeName
      - hipDeviceAttributeUuid
  - kind: constant
    library: runtime
    hip:
      - {since: 5.7, callable: host_device, header: hip/hip_runtime.h}
    each:
      - HIP_C_16BF
      - HIP_C_16I
      - HIP_C_16U
      - HIP_C_32I
      - HIP_C_32U
      - HIP_C_4I
      - HIP_C_4U
      - HIP_C_64I
      - HIP_C_64U
      - HIP_C_8I
      - HIP_C_8U
      - HIP_R_16BF
      - HIP_R_16I
      - HIP_R_16U
      - HIP_R_32I
      - HIP_R_32U
      - HIP_R_4I
      - HIP_R_4U
      - HIP_R_64I
      - HIP_R_64U
      - HIP_R_8I
      - HIP_R_8U
      - hipDeviceAttributeVirtualMemoryManagementSupported
      - hipDeviceAttributeWallClockRate
      - hipGraphDebugDotFlagsEventNodeParams
      - hipGraphDebugDotFlagsExtSemasSignalNodeParams
      - hipGraphDebugDotFlagsExtSemasWaitNodeParams
      - hipGraphDebugDotFlagsHandles
      - hipGraphDebugDotFlagsHostNodeParams
      - hipGraphDebugDotFlagsKernelNodeAttributes
      - hipGraphDebugDotFlagsKernelNodeParams
      - hipGraphDebugDotFlagsMemcpyNodeParams
      - hipGraphDebugDotFlagsMemsetNodeParams
      - hipGraphDebugDotFlagsVerbose
      - hipGraphInstantiateFlagDeviceLaunch
      - hipGraphInstantiateFlagUpload
      - hipGraphInstantiateFlagUseNodePriority
      - hipGraphMemAttrReservedMemCurrent
      - hipGraphMemAttrReservedMemHigh
      - hipGraphMemAttrUsedMemCurrent
      - hipGraphMemAttrUsedMemHigh
      - hipGraphNodeTypeExtSemaphoreSignal
      - hipGraphNodeTypeExtSemaphoreWait
      - hipGraphNodeTypeMemAlloc
      - hipGraphNodeTypeMemFree
      - hipGraphUserObjectMove
      - hipLimitRange
      - hipLimitStackSize
      - hipMemoryTypeManaged
      - hipUserObjectNoDestructorSync
  - kind: constant
    library: runtime
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_runtime.h}
    each:
      - HIP_GET_PROC_ADDRESS_SUCCESS
      - HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND
      - HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT
      - HIP_R_8F_E4M3
      - HIP_R_8F_E4M3_FNUZ
      - HIP_R_8F_E5M2
      - HIP_R_8F_E5M2_FNUZ
      - hipDeviceAttributeHostRegisterSupported
      - hipDeviceAttributeMemoryPoolSupportedHandleTypes
      - hipDeviceAttributeUnused1
      - hipDeviceAttributeUnused2
      - hipDeviceAttributeUnused3
      - hipDeviceAttributeUnused4
      - hipDeviceAttributeUnused5
      - hipErrorInvalidChannelDescriptor
      - hipErrorInvalidTexture
      - hipExternalMemoryHandleTypeNvSciBuf
      - hipExternalSemaphoreHandleTypeD3D11Fence
      - hipExternalSemaphoreHandleTypeKeyedMutex
      - hipExternalSemaphoreHandleTypeKeyedMutexKmt
      - hipExternalSemaphoreHandleTypeNvSciSync
      - hipExternalSemaphoreHandleTypeTimelineSemaphoreFd
      - hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32
      - hipFlushGPUDirectRDMAWritesOptionHost
      - hipFlushGPUDirectRDMAWritesOptionMemOps
      - hipGPUDirectRDMAWritesOrderingAllDevices
      - hipGPUDirectRDMAWritesOrderingNone
      - hipGPUDirectRDMAWritesOrderingOwner
      - hipGraphDependencyTypeDefault
      - hipGraphDependencyTypeProgrammatic
      - hipGraphInstantiateError
      - hipGraphInstantiateInvalidStructure
      - hipGraphInstantiateMultipleDevicesNotSupported
      - hipGraphInstantiateNodeOperationNotSupported
      - hipGraphInstantiateSuccess
      - hipGraphNodeTypeBatchMemOp
      - hipJitCacheOptionCA
      - hipJitCacheOptionCG
      - hipJitCacheOptionNone
      - hipJitInputCubin
      - hipJitInputFatBinary
      - hipJitInputLLVMArchivesOfBundledBitcode
      - hipJitInputLLVMBitcode
      - hipJitInputLLVMBundledBitcode
      - hipJitInputLibrary
      - hipJitInputNvvm
      - hipJitInputObject
      - hipJitInputPtx
      - hipJitInputSpirv
      - hipJitNumInputTypes
      - hipJitNumLegacyInputTypes
      - hipJitOptionFma
      - hipJitOptionFtz
      - hipJitOptionGlobalSymbolAddresses
      - hipJitOptionGlobalSymbolCount
      - hipJitOptionGlobalSymbolNames
      - hipJitOptionIRtoISAOptCountExt
      - hipJitOptionIRtoISAOptExt
      - hipJitOptionLto
      - hipJitOptionMaxThreadsPerBlock
      - hipJitOptionMinCTAPerSM
      - hipJitOptionOverrideDirectiveValues
      - hipJitOptionPositionIndependentCode
      - hipJitOptionPrecDiv
      - hipJitOptionPrecSqrt
      - hipJitPreferBinary
      - hipJitPreferPTX
      - hipKernelNodeAttributePriority
      - hipLaunchAttributeAccessPolicyWindow
      - hipLaunchAttributeCooperative
      - hipLaunchAttributePriority
      - hipMemcpyDeviceToDeviceNoCU
      - hipMemoryTypeUnregistered
      - hipStreamMemOpBarrier
      - hipStreamMemOpFlushRemoteWrites
      - hipStreamMemOpWaitValue32
      - hipStreamMemOpWaitValue64
      - hipStreamMemOpWriteValue32
      - hipStreamMemOpWriteValue64
  - kind: constant
    library: runtime
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - HIP_R_4F_E2M1
      - HIP_R_6F_E2M3
      - HIP_R_6F_E3M2
      - HIP_R_8F_UE8M0
      - hipDeviceAttributeHostNumaId
      - hipDeviceAttributeMaxAvailableVgprsPerThread
      - hipDeviceAttributeNumberOfXccs
      - hipDeviceAttributePciChipId
      - hipDeviceAttributePciDomainId
      - hipDriverEntryPointSuccess
      - hipDriverEntryPointSymbolNotFound
      - hipDriverEntryPointVersionNotSufficent
      - hipDrvLaunchAttributeCooperative
      - hipExtLimitScratchCurrent
      - hipExtLimitScratchMax
      - hipExtLimitScratchMin
      - hipLaunchAttributeMax
      - hipLaunchAttributeMemSyncDomain
      - hipLaunchAttributeMemSyncDomainMap
      - hipLaunchAttributeSynchronizationPolicy
      - hipLaunchMemSyncDomainDefault
      - hipLaunchMemSyncDomainRemote
      - hipLibraryBinaryIsPreserved
      - hipLibraryHostUniversalFunctionAndDataTable
      - hipMemAllocationTypeUncached
      - hipMemLocationTypeHost
      - hipMemLocationTypeHostNuma
      - hipMemLocationTypeHostNumaCurrent
      - hipMemLocationTypeNone
      - hipMemRangeFlagDmaBufMappingTypePcie
      - hipMemRangeFlagsMax
      - hipMemRangeHandleTypeDmaBufFd
      - hipMemRangeHandleTypeMax
      - hipMemcpyFlagDefault
      - hipMemcpyFlagPreferOverlapWithCompute
      - hipMemcpyOperandTypeArray
      - hipMemcpyOperandTypeMax
      - hipMemcpyOperandTypePointer
      - hipMemcpySrcAccessOrderAny
      - hipMemcpySrcAccessOrderDuringApiCall
      - hipMemcpySrcAccessOrderInvalid
      - hipMemcpySrcAccessOrderMax
      - hipMemcpySrcAccessOrderStream
      - hipStreamAttributeAccessPolicyWindow
      - hipStreamAttributeMemSyncDomain
      - hipStreamAttributeMemSyncDomainMap
      - hipStreamAttributePriority
      - hipStreamAttributeSynchronizationPolicy
      - hipSyncPolicyAuto
      - hipSyncPolicyBlockingSync
      - hipSyncPolicySpin
      - hipSyncPolicyYield
  - kind: macro
    library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
    each:
      - CUDART_CB
      - CUDART_DEVICE
      - CUDA_IPC_HANDLE_SIZE
      - cudaArrayColorAttachment
      - cudaArrayCubemap
      - cudaArrayDefault
      - cudaArrayDeferredMapping
      - cudaArrayLayered
      - cudaArraySparse
      - cudaArraySparsePropertiesSingleMipTail
      - cudaArraySurfaceLoadStore
      - cudaArrayTextureGather
      - cudaCpuDeviceId
      - cudaDeviceBlockingSync
      - cudaDeviceLmemResizeToMax
      - cudaDeviceMapHost
      - cudaDeviceMask
      - cudaDeviceScheduleAuto
      - cudaDeviceScheduleBlockingSync
      - cudaDeviceScheduleMask
      - cudaDeviceScheduleSpin
      - cudaDeviceScheduleYield
      - cudaEventBlockingSync
      - cudaEventDefault
      - cudaEventDisableTiming
      - cudaEventInterprocess
      - cudaEventRecordDefault
      - cudaEventRecordExternal
      - cudaEventWaitDefault
      - cudaEventWaitExternal
      - cudaExternalMemoryDedicated
      - cudaExternalSemaphoreSignalSkipNvSciBufMemSync
      - cudaExternalSemaphoreWaitSkipNvSciBufMemSync
      - cudaHostAllocDefault
      - cudaHostAllocMapped
      - cudaHostAllocPortable
      - cudaHostAllocWriteCombined
      - cudaHostRegisterDefault
      - cudaHostRegisterIoMemory
      - cudaHostRegisterMapped
      - cudaHostRegisterPortable
      - cudaHostRegisterReadOnly
      - cudaInvalidDeviceId
      - cudaIpcMemLazyEnablePeerAccess
      - cudaMemAttachGlobal
      - cudaMemAttachHost
      - cudaMemAttachSingle
      - cudaNvSciSyncAttrSignal
      - cudaNvSciSyncAttrWait
      - cudaOccupancyDefault
      - cudaOccupancyDisableCachingOverride
      - cudaPeerAccessDefault
      - cudaStreamDefault
      - cudaStreamLegacy
      - cudaStreamNonBlocking
      - cudaStreamPerThread
      - cudaSurfaceType1D
      - cudaSurfaceType1DLayered
      - cudaSurfaceType2D
      - cudaSurfaceType2DLayered
      - cudaSurfaceType3D
      - cudaSurfaceTypeCubemap
      - cudaSurfaceTypeCubemapLayered
      - cudaTextureType1D
      - cudaTextureType1DLayered
      - cudaTextureType2D
      - cudaTextureType2DLayered
      - cudaTextureType3D
      - cudaTextureTypeCubemap
      - cudaTextureTypeCubemapLayered
  - kind: macro
    library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
      - {since: 12.0}
    each:
      - cudaDevicePropDontCare
  - kind: macro
    library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
      - {since: 13.0}
    each:
      - cudaCooperativeLaunchMultiDeviceNoPostSync
      - cudaCooperativeLaunchMultiDeviceNoPreSync
  - kind: macro
    library: runtime
    cuda:
      - {since: 12.0, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaInitDeviceFlagsAreValid
      - cudaStreamFireAndForget
      - cudaStreamGraphFireAndForget
      - cudaStreamGraphTailLaunch
      - cudaStreamTailLaunch
  - kind: macro
    library: runtime
    cuda:
      - {since: 12.1, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaDeviceSyncMemops
  - kind: macro
    library: runtime
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaStreamGraphFireAndForgetAsSibling
  - kind: macro
    library: runtime
    cuda:
      - {since: 12.4, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaGraphKernelNodePortDefault
      - cudaGraphKernelNodePortLaunchCompletion
      - cudaGraphKernelNodePortProgrammatic
  - kind: macro
    library: runtime
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaMemPoolCreateUsageHwDecompress
  - kind: macro
    library: runtime
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - HIP_IMAGE_OBJECT_SIZE_DWORD
      - HIP_IPC_HANDLE_SIZE
      - HIP_KERNEL_NAME
      - HIP_LAUNCH_PARAM_BUFFER_POINTER
      - HIP_LAUNCH_PARAM_BUFFER_SIZE
      - HIP_LAUNCH_PARAM_END
      - HIP_SAMPLER_OBJECT_OFFSET_DWORD
      - HIP_SAMPLER_OBJECT_SIZE_DWORD
      - HIP_SYMBOL
      - HIP_TEXTURE_OBJECT_SIZE_DWORD
      - HIP_TRSA_OVERRIDE_FORMAT
      - HIP_TRSF_NORMALIZED_COORDINATES
      - HIP_TRSF_READ_AS_INTEGER
      - HIP_TRSF_SRGB
      - hipArrayCubemap
      - hipArrayDefault
      - hipArrayLayered
      - hipArraySurfaceLoadStore
      - hipArrayTextureGather
      - hipBlockDim_x
      - hipBlockDim_y
      - hipBlockDim_z
      - hipBlockIdx_x
      - hipBlockIdx_y
      - hipBlockIdx_z
      - hipCooperativeLaunchMultiDeviceNoPostSync
      - hipCooperativeLaunchMultiDeviceNoPreSync
      - hipCpuDeviceId
      - hipDeviceLmemResizeToMax
      - hipDeviceMallocDefault
      - hipDeviceMallocFinegrained
      - hipDeviceMapHost
      - hipDeviceScheduleAuto
      - hipDeviceScheduleBlockingSync
      - hipDeviceScheduleMask
      - hipDeviceScheduleSpin
      - hipDeviceScheduleYield
      - hipEventBlockingSync
      - hipEventDefault
      - hipEventDisableTiming
      - hipEventInterprocess
      - hipEventReleaseToDevice
      - hipEventReleaseToSystem
      - hipExtAnyOrderLaunch
      - hipExtHostRegisterCoarseGrained
      - hipGridDim_x
      - hipGridDim_y
      - hipGridDim_z
      - hipHostMallocCoherent
      - hipHostMallocDefault
      - hipHostMallocMapped
      - hipHostMallocNonCoherent
      - hipHostMallocNumaUser
      - hipHostMallocPortable
      - hipHostMallocWriteCombined
      - hipHostRegisterDefault
      - hipHostRegisterIoMemory
      - hipHostRegisterMapped
      - hipHostRegisterPortable
      - hipInvalidDeviceId
      - hipIpcMemLazyEnablePeerAccess
      - hipLaunchKernelGGL
      - hipLaunchKernelGGLInternal
      - hipMallocSignalMemory
      - hipMemAttachGlobal
      - hipMemAttachHost
      - hipMemAttachSingle
      - hipOccupancyDefault
      - hipStreamDefault
      - hipStreamNonBlocking
      - hipStreamPerThread
      - hipStreamWaitValueAnd
      - hipStreamWaitValueEq
      - hipStreamWaitValueGte
      - hipStreamWaitValueNor
      - hipTextureType1D
      - hipTextureType1DLayered
      - hipTextureType2D
      - hipTextureType2DLayered
      - hipTextureType3D
      - hipTextureTypeCubemap
      - hipTextureTypeCubemapLayered
      - hipThreadIdx_x
      - hipThreadIdx_y
      - hipThreadIdx_z
  - kind: macro
    library: runtime
    hip:
      - {since: 5.7, callable: host_device, header: hip/hip_runtime.h}
    each:
      - hipDeviceMallocUncached
      - hipEventDisableSystemFence
      - hipExternalMemoryDedicated
      - hipHostRegisterReadOnly
      - hipOccupancyDisableCachingOverride
  - kind: macro
    library: runtime
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_runtime.h}
    each:
      - HIP_DEPRECATED
      - HIP_DEPRECATED_MSG
      - hipDeviceMallocContiguous
      - hipEventRecordDefault
      - hipEventRecordExternal
      - hipEventWaitDefault
      - hipEventWaitExternal
      - hipGraphKernelNodePortDefault
      - hipGraphKernelNodePortLaunchCompletion
      - hipGraphKernelNodePortProgrammatic
      - hipHostAllocDefault
      - hipHostAllocMapped
      - hipHostAllocPortable
      - hipHostAllocWriteCombined
      - hipStreamLegacy
  - kind: macro
    library: runtime
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - hipEnableDefault
      - hipEnableLegacyStream
      - hipEnablePerThreadDefaultStream
      - hipExtHostRegisterUncached
      - hipHostAllocUncached
      - hipHostMallocUncached
  - kind: type
    library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_gl_interop.h}
    each:
      - cudaGLDeviceList
      - cudaGLMapFlags
  - kind: type
    library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
    each:
      - CUevent_st
      - CUexternalMemory_st
      - CUexternalSemaphore_st
      - CUfunc_st
      - CUgraphExec_st
      - CUgraphNode_st
      - CUgraph_st
      - CUmemPoolHandle_st
      - CUstream_st
      - CUuserObject_st
      - CUuuid
      - CUuuid_st
      - cudaAccessPolicyWindow
      - cudaAccessProperty
      - cudaArray
      - cudaArrayMemoryRequirements
      - cudaArraySparseProperties
      - cudaArray_const_t
      - cudaArray_t
      - cudaCGScope
      - cudaChannelFormatDesc
      - cudaChannelFormatKind
      - cudaClusterSchedulingPolicy
      - cudaComputeMode
      - cudaDataType
      - cudaDataType_t
      - cudaDeviceAttr
      - cudaDeviceP2PAttr
      - cudaDeviceProp
      - cudaError
      - cudaError_t
      - cudaEvent_t
      - cudaExtent
      - cudaExternalMemoryBufferDesc
      - cudaExternalMemoryHandleDesc
      - cudaExternalMemoryHandleType
      - cudaExternalMemoryMipmappedArrayDesc
      - cudaExternalMemory_t
      - cudaExternalSemaphoreHandleDesc
      - cudaExternalSemaphoreHandleType
      - cudaExternalSemaphoreSignalNodeParams
      - cudaExternalSemaphoreSignalParams
      - cudaExternalSemaphoreWaitNodeParams
      - cudaExternalSemaphoreWaitParams
      - cudaExternalSemaphore_t
      - cudaFlushGPUDirectRDMAWritesOptions
      - cudaFlushGPUDirectRDMAWritesScope
      - cudaFlushGPUDirectRDMAWritesTarget
      - cudaFuncAttribute
      - cudaFuncAttributes
      - cudaFuncCache
      - cudaFunction_t
      - cudaGPUDirectRDMAWritesOrdering
      - cudaGetDriverEntryPointFlags
      - cudaGraphDebugDotFlags
      - cudaGraphExecUpdateResult
      - cudaGraphExec_t
      - cudaGraphInstantiateFlags
      - cudaGraphMemAttributeType
      - cudaGraphNodeType
      - cudaGraphNode_t
      - cudaGraph_t
      - cudaGraphicsCubeFace
      - cudaGraphicsMapFlags
      - cudaGraphicsRegisterFlags
      - cudaGraphicsResource
      - cudaGraphicsResource_t
      - cudaHostFn_t
      - cudaHostNodeParams
      - cudaIpcEventHandle_st
      - cudaIpcEventHandle_t
      - cudaIpcMemHandle_st
      - cudaIpcMemHandle_t
      - cudaKernelNodeAttrID
      - cudaKernelNodeAttrValue
      - cudaKernelNodeParams
      - cudaLaunchAttribute
      - cudaLaunchAttributeID
      - cudaLaunchAttributeValue
      - cudaLaunchAttribute_st
      - cudaLaunchConfig_st
      - cudaLaunchConfig_t
      - cudaLimit
      - cudaMemAccessDesc
      - cudaMemAccessFlags
      - cudaMemAllocNodeParams
      - cudaMemAllocationHandleType
      - cudaMemAllocationType
      - cudaMemLocation
      - cudaMemLocationType
      - cudaMemPoolAttr
      - cudaMemPoolProps
      - cudaMemPoolPtrExportData
      - cudaMemPool_t
      - cudaMemRangeAttribute
      - cudaMemcpy3DParms
      - cudaMemcpy3DPeerParms
      - cudaMemcpyKind
      - cudaMemoryAdvise
      - cudaMemoryType
      - cudaMemsetParams
      - cudaMipmappedArray
      - cudaMipmappedArray_const_t
      - cudaMipmappedArray_t
      - cudaPitchedPtr
      - cudaPointerAttributes
      - cudaPos
      - cudaResourceDesc
      - cudaResourceType
      - cudaResourceViewDesc
      - cudaResourceViewFormat
      - cudaRoundMode
      - cudaSharedCarveout
      - cudaSharedMemConfig
      - cudaStreamAttrID
      - cudaStreamAttrValue
      - cudaStreamCallback_t
      - cudaStreamCaptureMode
      - cudaStreamCaptureStatus
      - cudaStreamUpdateCaptureDependenciesFlags
      - cudaStream_t
      - cudaSurfaceBoundaryMode
      - cudaSurfaceFormatMode
      - cudaSurfaceObject_t
      - cudaSynchronizationPolicy
      - cudaTextureAddressMode
      - cudaTextureDesc
      - cudaTextureFilterMode
      - cudaTextureObject_t
      - cudaTextureReadMode
      - cudaUUID_t
      - cudaUserObjectFlags
      - cudaUserObjectRetainFlags
      - cudaUserObject_t
      - libraryPropertyType
      - libraryPropertyType_t
  - kind: type
    library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
      - {since: 12.0}
    each:
      - cudaOutputMode
      - cudaOutputMode_t
      - cudaTextureDesc_v2
  - kind: type
    library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
      - {since: 12.0}
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - surfaceReference
      - textureReference
  - kind: type
    library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h}
      - {since: 13.0}
    each:
      - cudaExternalSemaphoreSignalParams_v1
      - cudaExternalSemaphoreWaitParams_v1
      - cudaLaunchParams
  - kind: type
    library: runtime
    cuda:
      - {since: 12.0, callable: host_device, header: cuda.h}
      - {since: 12.1, callable: host_device, header: cuda_runtime.h}
    each:
      - CUkern_st
  - kind: type
    library: runtime
    cuda:
      - {since: 12.0, callable: host_device, header: cuda.h}
      - {since: 12.8, callable: host_device, header: cuda_runtime.h}
    each:
      - CUlib_st
  - kind: type
    library: runtime
    cuda:
      - {since: 12.0, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaDriverEntryPointQueryResult
      - cudaGraphExecUpdateResultInfo
      - cudaGraphExecUpdateResultInfo_st
      - cudaGraphInstantiateParams
      - cudaGraphInstantiateParams_st
      - cudaGraphInstantiateResult
      - cudaLaunchMemSyncDomain
      - cudaLaunchMemSyncDomainMap
      - cudaLaunchMemSyncDomainMap_st
  - kind: type
    library: runtime
    cuda:
      - {since: 12.1, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaKernel_t
  - kind: type
    library: runtime
    cuda:
      - {since: 12.2, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaChildGraphNodeParams
      - cudaDeviceNumaConfig
      - cudaEventRecordNodeParams
      - cudaEventWaitNodeParams
      - cudaExternalSemaphoreSignalNodeParamsV2
      - cudaExternalSemaphoreWaitNodeParamsV2
      - cudaGraphNodeParams
      - cudaHostNodeParamsV2
      - cudaKernelNodeParamsV2
      - cudaMemAllocNodeParamsV2
      - cudaMemFreeNodeParams
      - cudaMemcpyNodeParams
      - cudaMemsetParamsV2
  - kind: type
    library: runtime
    cuda:
      - {since: 12.4, callable: host_device, header: cuda.h}
      - {since: 13.1, callable: host_device, header: cuda_runtime.h}
    each:
      - CUdevResourceDesc_st
  - kind: type
    library: runtime
    cuda:
      - {since: 12.4, callable: host_device, header: cuda_runtime.h}
    each:
      - CUgraphDeviceUpdatableNode_st
      - cudaAsyncCallback
      - cudaAsyncCallbackEntry
      - cudaAsyncCallbackHandle_t
      - cudaAsyncNotificationInfo
      - cudaAsyncNotificationInfo_t
      - cudaAsyncNotificationType
      - cudaAsyncNotificationType_enum
      - cudaConditionalNodeParams
      - cudaGraphConditionalHandle
      - cudaGraphConditionalHandleFlags
      - cudaGraphConditionalNodeType
      - cudaGraphDependencyType
      - cudaGraphDependencyType_enum
      - cudaGraphDeviceNode_t
      - cudaGraphEdgeData
      - cudaGraphEdgeData_st
      - cudaGraphKernelNodeField
      - cudaGraphKernelNodeUpdate
      - cudaMemFabricHandle_st
      - cudaMemFabricHandle_t
  - kind: type
    library: runtime
    cuda:
      - {since: 12.8, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaJitOption
      - cudaJit_CacheMode
      - cudaJit_Fallback
      - cudaLibraryOption
      - cudaLibrary_t
      - cudaMemcpy3DBatchOp
      - cudaMemcpy3DOperand
      - cudaMemcpy3DOperandType
      - cudaMemcpyAttributes
      - cudaMemcpyFlags
      - cudaMemcpySrcAccessOrder
      - cudaOffset3D
  - kind: type
    library: runtime
    cuda:
      - {since: 12.9, callable: host_device, header: cuda.h}
      - {since: 13.0, callable: host_device, header: cuda_runtime.h}
    each:
      - CUlogsCallbackEntry_st
  - kind: type
    library: runtime
    cuda:
      - {since: 12.9, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaGraphChildGraphNodeOwnership
  - kind: type
    library: runtime
    cuda:
      - {since: 13.0, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaAtomicOperation
      - cudaAtomicOperationCapability
      - cudaEmulationMantissaControl
      - cudaEmulationMantissaControl_t
      - cudaEmulationSpecialValuesSupport
      - cudaEmulationSpecialValuesSupport_t
      - cudaEmulationStrategy
      - cudaEmulationStrategy_t
      - cudaLogIterator
      - cudaLogLevel
      - cudaLogsCallbackHandle
      - cudaLogsCallback_t
  - kind: type
    library: runtime
    cuda:
      - {since: 13.1, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaDevResource
      - cudaDevResourceDesc_t
      - cudaDevResourceType
      - cudaDevResource_st
      - cudaDevSmResource
      - cudaDevSmResourceGroupParams
      - cudaDevSmResourceGroupParams_st
      - cudaDevSmResourceGroup_flags
      - cudaDevSmResourceSplitByCount_flags
      - cudaDevWorkqueueConfigResource
      - cudaDevWorkqueueConfigScope
      - cudaDevWorkqueueResource
      - cudaExecutionContext_st
      - cudaExecutionContext_t
  - kind: type
    library: runtime
    cuda:
      - {since: 13.2, callable: host_device, header: cuda_runtime.h}
    each:
      - cudaHostTaskSyncMode
      - cudaKernelFunctionType
      - cudaLaunchAttributePortableClusterMode
      - cudaSharedMemoryMode
  - kind: type
    library: runtime
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - HIP_ARRAY3D_DESCRIPTOR
      - HIP_ARRAY_DESCRIPTOR
      - HIP_MEMCPY3D
      - HIP_RESOURCE_DESC
      - HIP_RESOURCE_DESC_st
      - HIP_RESOURCE_VIEW_DESC
      - HIP_RESOURCE_VIEW_DESC_st
      - HIP_TEXTURE_DESC
      - HIP_TEXTURE_DESC_st
      - HIPaddress_mode
      - HIPaddress_mode_enum
      - HIPfilter_mode
      - HIPfilter_mode_enum
      - HIPresourceViewFormat
      - HIPresourceViewFormat_enum
      - HIPresourcetype
      - HIPresourcetype_enum
      - hipAccessPolicyWindow
      - hipAccessProperty
      - hipArray
      - hipArrayMapInfo
      - hipArraySparseSubresourceType
      - hipArray_Format
      - hipArray_const_t
      - hipArray_t
      - hipChannelFormatDesc
      - hipChannelFormatKind
      - hipComputeMode
      - hipCtx_t
      - hipDataType
      - hipDeviceArch_t
      - hipDeviceAttribute_t
      - hipDeviceP2PAttr
      - hipDeviceProp_t
      - hipDevice_t
      - hipDeviceptr_t
      - hipError_t
      - hipEvent_t
      - hipExtent
      - hipExternalMemoryBufferDesc
      - hipExternalMemoryBufferDesc_st
      - hipExternalMemoryHandleDesc
      - hipExternalMemoryHandleDesc_st
      - hipExternalMemoryHandleType
      - hipExternalMemoryHandleType_enum
      - hipExternalMemory_t
      - hipExternalSemaphoreHandleDesc
      - hipExternalSemaphoreHandleDesc_st
      - hipExternalSemaphoreHandleType
      - hipExternalSemaphoreHandleType_enum
      - hipExternalSemaphoreSignalParams
      - hipExternalSemaphoreSignalParams_st
      - hipExternalSemaphoreWaitParams
      - hipExternalSemaphoreWaitParams_st
      - hipExternalSemaphore_t
      - hipFuncAttribute
      - hipFuncAttributes
      - hipFuncCache_t
      - hipFunction_attribute
      - hipFunction_t
      - hipGraphExec
      - hipGraphExecUpdateResult
      - hipGraphExec_t
      - hipGraphInstantiateFlags
      - hipGraphNode
      - hipGraphNodeType
      - hipGraphNode_t
      - hipGraph_t
      - hipGraphicsRegisterFlags
      - hipGraphicsResource
      - hipGraphicsResource_t
      - hipHostFn_t
      - hipHostNodeParams
      - hipIpcEventHandle_st
      - hipIpcEventHandle_t
      - hipIpcMemHandle_st
      - hipIpcMemHandle_t
      - hipJitOption
      - hipKernelNodeAttrID
      - hipKernelNodeAttrValue
      - hipKernelNodeParams
      - hipLaunchParams
      - hipLaunchParams_t
      - hipLaunchParm
      - hipLibraryPropertyType
      - hipLimit_t
      - hipMemAccessDesc
      - hipMemAccessFlags
      - hipMemAllocationGranularity_flags
      - hipMemAllocationHandleType
      - hipMemAllocationProp
      - hipMemAllocationType
      - hipMemGenericAllocationHandle_t
      - hipMemHandleType
      - hipMemLocation
      - hipMemLocationType
      - hipMemOperationType
      - hipMemPoolAttr
      - hipMemPoolProps
      - hipMemPoolPtrExportData
      - hipMemPool_t
      - hipMemRangeAttribute
      - hipMemRangeCoherencyMode
      - hipMemcpy3DParms
      - hipMemcpyKind
      - hipMemoryAdvise
      - hipMemoryType
      - hipMemsetParams
      - hipMipmappedArray
      - hipMipmappedArray_const_t
      - hipMipmappedArray_t
      - hipModule_t
      - hipPitchedPtr
      - hipPointerAttribute_t
      - hipPointer_attribute
      - hipPos
      - hipResourceDesc
      - hipResourceType
      - hipResourceViewDesc
      - hipResourceViewFormat
      - hipSharedMemConfig
      - hipStreamCallback_t
      - hipStreamCaptureMode
      - hipStreamCaptureStatus
      - hipStreamUpdateCaptureDependenciesFlags
      - hipStream_t
      - hipSurfaceBoundaryMode
      - hipSurfaceObject_t
      - hipTexRef
      - hipTextureAddressMode
      - hipTextureDesc
      - hipTextureFilterMode
      - hipTextureObject_t
      - hipTextureReadMode
      - hipUUID
      - hipUUID_t
      - hip_Memcpy2D
      - ihipCtx_t
      - ihipEvent_t
      - ihipGraph
      - ihipMemGenericAllocationHandle
      - ihipMemPoolHandle_t
      - ihipModuleSymbol_t
      - ihipModule_t
      - ihipStream_t
  - kind: type
    library: runtime
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
      - {since: 6.4, callable: host_device, header: hip/hip_gl_interop.h}
    each:
      - hipGLDeviceList
  - kind: type
    library: runtime
    hip:
      - {since: 5.7, callable: host_device, header: hip/hip_runtime.h}
    each:
      - hipExternalSemaphoreSignalNodeParams
      - hipExternalSemaphoreWaitNodeParams
      - hipFunctionLaunchParams
      - hipFunctionLaunchParams_t
      - hipGraphDebugDotFlags
      - hipGraphMemAttributeType
      - hipMemAllocNodeParams
      - hipResourcetype
      - hipUserObject
      - hipUserObjectFlags
      - hipUserObjectRetainFlags
      - hipUserObject_t
  - kind: type
    library: runtime
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_runtime.h}
    each:
      - hipBatchMemOpNodeParams
      - hipChildGraphNodeParams
      - hipDeviceProp_tR0600
      - hipDriverProcAddressQueryResult
      - hipEventRecordNodeParams
      - hipEventWaitNodeParams
      - hipExternalMemoryMipmappedArrayDesc
      - hipExternalMemoryMipmappedArrayDesc_st
      - hipFlushGPUDirectRDMAWritesOptions
      - hipGPUDirectRDMAWritesOrdering
      - hipGraphDependencyType
      - hipGraphEdgeData
      - hipGraphInstantiateParams
      - hipGraphInstantiateResult
      - hipGraphNodeParams
      - hipJitCacheMode
      - hipJitFallback
      - hipJitInputType
      - hipLaunchAttributeID
      - hipLaunchAttributeValue
      - hipLinkState_t
      - hipMemFreeNodeParams
      - hipMemcpyNodeParams
      - hipStreamBatchMemOpParams
      - hipStreamBatchMemOpParams_union
      - hipStreamBatchMemOpType
      - ihipLinkState_t
  - kind: type
    library: runtime
    hip:
      - {since: 6.4, callable: host_device, header: hip/hip_runtime.h}
      - {since: 7.2}
    each:
      - HIP_MEMSET_NODE_PARAMS
  - kind: type
    library: runtime
    hip:
      - {since: 7.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - HIP_LAUNCH_CONFIG
      - HIP_LAUNCH_CONFIG_st
      - hipDriverEntryPointQueryResult
      - hipDrvLaunchAttribute
      - hipDrvLaunchAttributeID
      - hipDrvLaunchAttributeValue
      - hipKernel_t
      - hipLaunchAttribute
      - hipLaunchAttribute_st
      - hipLaunchConfig_st
      - hipLaunchConfig_t
      - hipLaunchMemSyncDomain
      - hipLaunchMemSyncDomainMap
      - hipLibraryOption
      - hipLibraryOption_e
      - hipLibrary_t
      - hipMemRangeFlags
      - hipMemRangeHandleType
      - hipMemcpy3DBatchOp
      - hipMemcpy3DOperand
      - hipMemcpy3DOperandType
      - hipMemcpy3DPeerParms
      - hipMemcpyAttributes
      - hipMemcpyFlags
      - hipMemcpySrcAccessOrder
      - hipOffset3D
      - hipStreamAttrID
      - hipStreamAttrValue
      - hipSynchronizationPolicy
      - ihipKernel_t
      - ihipLibrary_t
  - kind: variable
    library: runtime
    hip:
      - {since: 5.2, callable: host_device, header: hip/hip_runtime.h}
    each:
      - HIP_TRACE_API
  - library: runtime
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [1]}
    each:
      - cudaCGGetIntrinsicHandle
  - library: runtime
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaCGSynchronize
      - cudaCGSynchronizeGrid
      - cudaGetParameterBuffer
      - cudaLaunchDeviceV2
      - cudaLaunchDeviceV2_ptsz
  - library: runtime
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [2]}
      - {since: 12.0}
    each:
      - cudaEventRecord_ptsz
      - cudaMemcpy3DAsync_ptsz
  - library: runtime
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [3]}
    each:
      - cudaCGGetRank
      - cudaCGGetSize
  - library: runtime
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [3]}
      - {since: 12.0}
    each:
      - cudaEventRecordWithFlags_ptsz
      - cudaStreamWaitEvent_ptsz
  - library: runtime
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [4]}
    each:
      - cudaGetParameterBufferV2
  - library: runtime
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [4]}
      - {since: 12.0}
    each:
      - cudaMemset3DAsync_ptsz
      - cudaMemsetAsync_ptsz
  - library: runtime
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [5]}
      - {since: 12.0}
    each:
      - cudaMemcpyAsync_ptsz
  - library: runtime
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [6]}
    each:
      - cudaLaunchDevice
      - cudaLaunchDevice_ptsz
  - library: runtime
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [6]}
      - {since: 12.0}
    each:
      - cudaMemset2DAsync_ptsz
  - library: runtime
    cuda:
      - {since: 11.8, callable: device, header: cuda_runtime.h, arities: [8]}
      - {since: 12.0}
    each:
      - cudaMemcpy2DAsync_ptsz
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_gl_interop.h, arities: [1]}
    each:
      - cudaGLRegisterBufferObject
      - cudaGLSetGLDevice
      - cudaGLUnmapBufferObject
      - cudaGLUnregisterBufferObject
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_gl_interop.h, arities: [2]}
    each:
      - cudaGLMapBufferObject
      - cudaGLSetBufferObjectMapFlags
      - cudaGLUnmapBufferObjectAsync
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_gl_interop.h, arities: [3]}
    each:
      - cudaGLMapBufferObjectAsync
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_profiler_api.h, arities: [3]}
      - {since: 12.1}
    each:
      - cudaProfilerInitialize
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_runtime.h, arities: [0]}
      - {since: 13.0}
    each:
      - cudaThreadExit
      - cudaThreadSynchronize
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_runtime.h, arities: [1]}
      - {since: 12.0}
    each:
      - cudaUnbindTexture
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_runtime.h, arities: [1]}
      - {since: 13.0}
    each:
      - cudaSetDoubleForDevice
      - cudaSetDoubleForHost
      - cudaThreadGetCacheConfig
      - cudaThreadSetCacheConfig
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_runtime.h, arities: [2, 3]}
      - {since: 12.0}
    each:
      - cudaBindSurfaceToArray
      - cudaBindTextureToArray
      - cudaBindTextureToMipmappedArray
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_runtime.h, arities: [2, 3]}
      - {since: 13.0}
    each:
      - cudaLaunchCooperativeKernelMultiDevice
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_runtime.h, arities: [2]}
      - {since: 12.0}
    each:
      - cudaGetSurfaceReference
      - cudaGetTextureAlignmentOffset
      - cudaGetTextureReference
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_runtime.h, arities: [2]}
      - {since: 13.0}
    each:
      - cudaThreadGetLimit
      - cudaThreadSetLimit
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_runtime.h, arities: [3, 4, 5]}
      - {since: 12.0}
    each:
      - cudaBindTexture
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_runtime.h, arities: [6, 7]}
    each:
      - cudaMemcpyFromArrayAsync
      - cudaMemcpyToArrayAsync
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_runtime.h, arities: [6, 7]}
      - {since: 12.0}
    each:
      - cudaBindTexture2D
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_runtime.h, arities: [6]}
    each:
      - cudaMemcpyFromArray
      - cudaMemcpyToArray
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, deprecated: true, header: cuda_runtime.h, arities: [7, 8]}
    each:
      - cudaMemcpyArrayToArray
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_gl_interop.h, arities: [3]}
    each:
      - cudaGraphicsGLRegisterBuffer
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_gl_interop.h, arities: [4]}
    each:
      - cudaGLGetDevices
      - cudaGraphicsGLRegisterImage
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_profiler_api.h, arities: [0]}
    each:
      - cudaProfilerStart
      - cudaProfilerStop
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [0, 5]}
    each:
      - cudaCreateChannelDesc
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [0]}
    each:
      - cudaCreateChannelDescHalf
      - cudaCreateChannelDescHalf1
      - cudaCreateChannelDescHalf2
      - cudaCreateChannelDescHalf4
      - cudaCreateChannelDescNV12
      - cudaCtxResetPersistingL2Cache
      - cudaDeviceReset
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [1, 2]}
    each:
      - cudaEventCreate
      - cudaMemcpy3DPeerAsync
      - cudaUserObjectRelease
      - cudaUserObjectRetain
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [1]}
    each:
      - cudaDestroyExternalMemory
      - cudaDestroyExternalSemaphore
      - cudaDestroySurfaceObject
      - cudaDestroyTextureObject
      - cudaDeviceDisablePeerAccess
      - cudaDeviceGraphMemTrim
      - cudaDeviceSetCacheConfig
      - cudaDriverGetVersion
      - cudaEventQuery
      - cudaEventSynchronize
      - cudaFreeArray
      - cudaFreeHost
      - cudaFreeMipmappedArray
      - cudaGetDeviceFlags
      - cudaGraphDestroy
      - cudaGraphDestroyNode
      - cudaGraphExecDestroy
      - cudaGraphicsUnregisterResource
      - cudaHostUnregister
      - cudaIpcCloseMemHandle
      - cudaMemPoolDestroy
      - cudaMemcpy3D
      - cudaMemcpy3DPeer
      - cudaSetDevice
      - cudaSetDeviceFlags
      - cudaStreamCreate
      - cudaStreamQuery
      - cudaStreamSynchronize
      - cudaThreadExchangeStreamCaptureMode
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [1]}
      - {since: 12.4, callable: host, deprecated: true, header: cuda_runtime.h, arities: [1]}
    each:
      - cudaDeviceSetSharedMemConfig
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [2, 3, 4, 5, 6]}
      - {since: 13.0}
    each:
      - cudaStreamGetCaptureInfo_v2
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [2, 3, 4]}
    each:
      - cudaGraphRetainUserObject
      - cudaStreamAttachMemAsync
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [2, 3]}
    each:
      - cudaGraphReleaseUserObject
      - cudaGraphicsMapResources
      - cudaGraphicsUnmapResources
      - cudaLaunchKernelEx
      - cudaMallocHost
      - cudaMallocManaged
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaArrayGetSparseProperties
      - cudaChooseDevice
      - cudaCreateSurfaceObject
      - cudaDeviceEnablePeerAccess
      - cudaDeviceFlushGPUDirectRDMAWrites
      - cudaDeviceGetByPCIBusId
      - cudaDeviceGetDefaultMemPool
      - cudaDeviceGetMemPool
      - cudaDeviceGetStreamPriorityRange
      - cudaDeviceSetLimit
      - cudaDeviceSetMemPool
      - cudaFreeAsync
      - cudaFuncSetCacheConfig
      - cudaGetChannelDesc
      - cudaGetDeviceProperties
      - cudaGetExportTable
      - cudaGetFuncBySymbol
      - cudaGetSurfaceObjectResourceDesc
      - cudaGetSymbolAddress
      - cudaGetSymbolSize
      - cudaGetTextureObjectResourceDesc
      - cudaGetTextureObjectResourceViewDesc
      - cudaGetTextureObjectTextureDesc
      - cudaGraphChildGraphNodeGetGraph
      - cudaGraphClone
      - cudaGraphEventRecordNodeGetEvent
      - cudaGraphEventRecordNodeSetEvent
      - cudaGraphEventWaitNodeGetEvent
      - cudaGraphEventWaitNodeSetEvent
      - cudaGraphExternalSemaphoresSignalNodeGetParams
      - cudaGraphExternalSemaphoresSignalNodeSetParams
      - cudaGraphExternalSemaphoresWaitNodeGetParams
      - cudaGraphExternalSemaphoresWaitNodeSetParams
      - cudaGraphHostNodeGetParams
      - cudaGraphHostNodeSetParams
      - cudaGraphKernelNodeCopyAttributes
      - cudaGraphKernelNodeGetParams
      - cudaGraphKernelNodeSetParams
      - cudaGraphMemAllocNodeGetParams
      - cudaGraphMemFreeNodeGetParams
      - cudaGraphMemcpyNodeGetParams
      - cudaGraphMemcpyNodeSetParams
      - cudaGraphMemsetNodeGetParams
      - cudaGraphMemsetNodeSetParams
      - cudaGraphNodeGetType
      - cudaGraphUpload
      - cudaGraphicsResourceGetMappedMipmappedArray
      - cudaGraphicsResourceSetMapFlags
      - cudaHostGetFlags
      - cudaImportExternalMemory
      - cudaImportExternalSemaphore
      - cudaIpcGetEventHandle
      - cudaIpcGetMemHandle
      - cudaIpcOpenEventHandle
      - cudaMalloc3D
      - cudaMemGetInfo
      - cudaMemPoolCreate
      - cudaMemPoolExportPointer
      - cudaMemPoolTrimTo
      - cudaMipmappedArrayGetSparseProperties
      - cudaPointerGetAttributes
      - cudaSetValidDevices
      - cudaStreamBeginCapture
      - cudaStreamCopyAttributes
      - cudaStreamEndCapture
      - cudaStreamGetFlags
      - cudaStreamGetPriority
      - cudaStreamIsCapturing
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [2]}
      - {since: 12.0, callable: host_device, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaGraphLaunch
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [2]}
      - {since: 12.0}
    each:
      - cudaGetTextureObjectTextureDesc_v2
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [2]}
      - {since: 12.4, callable: host, deprecated: true, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaFuncSetSharedMemConfig
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [2]}
      - {since: 13.2, callable: host, header: cuda_runtime.h, arities: [1, 2]}
    each:
      - cudaGraphCreate
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [3, 4, 5, 6]}
    each:
      - cudaMemcpyFromSymbolAsync
      - cudaMemcpyToSymbolAsync
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [3, 4, 5]}
    each:
      - cudaMallocArray
      - cudaMemcpyFromSymbol
      - cudaMemcpyToSymbol
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [3, 4]}
    each:
      - cudaMalloc3DArray
      - cudaMallocAsync
      - cudaSignalExternalSemaphoresAsync
      - cudaWaitExternalSemaphoresAsync
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [3, 4]}
      - {since: 12.2, callable: host, header: cuda_runtime.h, arities: [3, 4, 5]}
      - {since: 13.0, callable: host, header: cuda_runtime.h, arities: [4, 5]}
    each:
      - cudaMemPrefetchAsync
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [3, 4]}
      - {since: 13.0, callable: host, header: cuda_runtime.h, arities: [4, 5]}
    each:
      - cudaStreamUpdateCaptureDependencies
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [3, 4]}
      - {since: 13.0}
    each:
      - cudaSignalExternalSemaphoresAsync_v2
      - cudaWaitExternalSemaphoresAsync_v2
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [3]}
    each:
      - cudaArrayGetMemoryRequirements
      - cudaArrayGetPlane
      - cudaDeviceCanAccessPeer
      - cudaDeviceGetGraphMemAttribute
      - cudaDeviceGetNvSciSyncAttributes
      - cudaDeviceGetPCIBusId
      - cudaDeviceGetTexture1DLinearMaxWidth
      - cudaDeviceSetGraphMemAttribute
      - cudaEventElapsedTime
      - cudaExternalMemoryGetMappedBuffer
      - cudaExternalMemoryGetMappedMipmappedArray
      - cudaFuncSetAttribute
      - cudaGetMipmappedArrayLevel
      - cudaGraphDebugDotPrint
      - cudaGraphExecChildGraphNodeSetParams
      - cudaGraphExecEventRecordNodeSetEvent
      - cudaGraphExecEventWaitNodeSetEvent
      - cudaGraphExecExternalSemaphoresSignalNodeSetParams
      - cudaGraphExecExternalSemaphoresWaitNodeSetParams
      - cudaGraphExecHostNodeSetParams
      - cudaGraphExecKernelNodeSetParams
      - cudaGraphExecMemcpyNodeSetParams
      - cudaGraphExecMemsetNodeSetParams
      - cudaGraphGetNodes
      - cudaGraphGetRootNodes
      - cudaGraphKernelNodeGetAttribute
      - cudaGraphKernelNodeSetAttribute
      - cudaGraphNodeFindInClone
      - cudaGraphNodeGetEnabled
      - cudaGraphNodeSetEnabled
      - cudaGraphicsResourceGetMappedPointer
      - cudaHostAlloc
      - cudaHostGetDevicePointer
      - cudaHostRegister
      - cudaIpcOpenMemHandle
      - cudaLaunchHostFunc
      - cudaLaunchKernelExC
      - cudaMemPoolGetAccess
      - cudaMemPoolGetAttribute
      - cudaMemPoolImportPointer
      - cudaMemPoolSetAccess
      - cudaMemPoolSetAttribute
      - cudaMemset
      - cudaMemset3D
      - cudaMipmappedArrayGetMemoryRequirements
      - cudaOccupancyMaxActiveClusters
      - cudaOccupancyMaxPotentialClusterSize
      - cudaStreamCreateWithPriority
      - cudaStreamGetAttribute
      - cudaStreamSetAttribute
      - make_cudaExtent
      - make_cudaPos
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [3]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [2, 3, 4, 5, 6]}
      - {since: 13.0, callable: host, header: cuda_runtime.h, arities: [2, 3, 4, 5, 6, 7]}
    each:
      - cudaStreamGetCaptureInfo
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [3]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [2, 3]}
    each:
      - cudaGraphInstantiateWithFlags
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [3]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [3, 4]}
      - {since: 13.0, callable: host, deprecated: true, header: cuda_runtime.h, arities: [3, 4]}
    each:
      - cudaGetDriverEntryPoint
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [3]}
      - {since: 13.0, callable: host, header: cuda_runtime.h, arities: [4]}
    each:
      - cudaGraphNodeGetDependencies
      - cudaGraphNodeGetDependentNodes
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [4, 5, 6]}
    each:
      - cudaLaunchCooperativeKernel
      - cudaLaunchKernel
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [4, 5]}
    each:
      - cudaMallocMipmappedArray
      - cudaUserObjectCreate
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [4]}
    each:
      - cudaArrayGetInfo
      - cudaCreateTextureObject
      - cudaDeviceGetP2PAttribute
      - cudaGraphAddEmptyNode
      - cudaGraphicsSubResourceGetMappedArray
      - cudaMallocFromPoolAsync
      - cudaMallocPitch
      - cudaMemAdvise
      - cudaMemPoolExportToShareableHandle
      - cudaMemPoolImportFromShareableHandle
      - cudaMemcpy
      - cudaOccupancyAvailableDynamicSMemPerBlock
      - cudaStreamAddCallback
      - make_cudaPitchedPtr
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [4]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [3, 4]}
    each:
      - cudaGraphExecUpdate
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [4]}
      - {since: 12.0}
    each:
      - cudaCreateTextureObject_v2
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [4]}
      - {since: 13.0, callable: host, header: cuda_runtime.h, arities: [5]}
    each:
      - cudaGraphAddDependencies
      - cudaGraphGetEdges
      - cudaGraphRemoveDependencies
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [5, 6]}
    each:
      - cudaMemcpyPeerAsync
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [5]}
    each:
      - cudaGraphAddChildGraphNode
      - cudaGraphAddEventRecordNode
      - cudaGraphAddEventWaitNode
      - cudaGraphAddExternalSemaphoresSignalNode
      - cudaGraphAddExternalSemaphoresWaitNode
      - cudaGraphAddHostNode
      - cudaGraphAddKernelNode
      - cudaGraphAddMemAllocNode
      - cudaGraphAddMemFreeNode
      - cudaGraphAddMemcpyNode
      - cudaGraphAddMemsetNode
      - cudaGraphMemcpyNodeSetParams1D
      - cudaMemRangeGetAttribute
      - cudaMemcpyPeer
      - cudaMemset2D
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [5]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [2, 3, 5]}
    each:
      - cudaGraphInstantiate
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [6]}
    each:
      - cudaGraphExecMemcpyNodeSetParams1D
      - cudaGraphMemcpyNodeSetParamsFromSymbol
      - cudaGraphMemcpyNodeSetParamsToSymbol
      - cudaMemRangeGetAttributes
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [7]}
    each:
      - cudaGraphExecMemcpyNodeSetParamsFromSymbol
      - cudaGraphExecMemcpyNodeSetParamsToSymbol
      - cudaMemcpy2D
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [8, 9]}
    each:
      - cudaMemcpy2DArrayToArray
      - cudaMemcpy2DFromArrayAsync
      - cudaMemcpy2DToArrayAsync
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [8]}
    each:
      - cudaGraphAddMemcpyNode1D
      - cudaMemcpy2DFromArray
      - cudaMemcpy2DToArray
  - library: runtime
    cuda:
      - {since: 11.8, callable: host, header: cuda_runtime.h, arities: [9]}
    each:
      - cudaGraphAddMemcpyNodeFromSymbol
      - cudaGraphAddMemcpyNodeToSymbol
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [0]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [0]}
    each:
      - cudaDeviceSynchronize
      - cudaGetLastError
      - cudaPeekAtLastError
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [1, 2, 3]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [1, 2, 3]}
    each:
      - cudaEventRecordWithFlags
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [1, 2]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [1, 2]}
    each:
      - cudaEventRecord
      - cudaMemcpy3DAsync
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [1]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [1]}
    each:
      - cudaDeviceGetCacheConfig
      - cudaEventDestroy
      - cudaFree
      - cudaGetDevice
      - cudaGetDeviceCount
      - cudaGetErrorName
      - cudaGetErrorString
      - cudaRuntimeGetVersion
      - cudaStreamDestroy
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [1]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [1]}
      - {since: 12.4, callable: host, deprecated: true, header: cuda_runtime.h, arities: [1]}
    each:
      - cudaDeviceGetSharedMemConfig
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [2, 3]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [2, 3]}
    each:
      - cudaStreamWaitEvent
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaFuncGetAttributes
      - cudaMalloc
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [2]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaDeviceGetLimit
      - cudaEventCreateWithFlags
      - cudaStreamCreateWithFlags
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [3, 4, 5, 6]}
    each:
      - cudaOccupancyMaxPotentialBlockSizeWithFlags
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [3, 4, 5]}
    each:
      - cudaOccupancyMaxPotentialBlockSize
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [3, 4]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [3, 4]}
    each:
      - cudaMemset3DAsync
      - cudaMemsetAsync
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [3]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [3]}
    each:
      - cudaDeviceGetAttribute
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [4, 5, 6]}
    each:
      - cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [4, 5]}
    each:
      - cudaOccupancyMaxPotentialBlockSizeVariableSMem
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [4, 5]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [4, 5]}
    each:
      - cudaMemcpyAsync
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [4]}
    each:
      - cudaOccupancyMaxActiveBlocksPerMultiprocessor
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [5, 6]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [5, 6]}
    each:
      - cudaMemset2DAsync
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [5]}
    each:
      - cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
  - library: runtime
    cuda:
      - {since: 11.8, callable: host_device, header: cuda_runtime.h, arities: [7, 8]}
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [7, 8]}
    each:
      - cudaMemcpy2DAsync
  - library: runtime
    cuda:
      - {since: 12.0, callable: device, header: cuda_runtime.h, arities: [0]}
    each:
      - cudaGetCurrentGraphExec
      - cudaGridDependencySynchronize
      - cudaTriggerProgrammaticLaunchCompletion
  - library: runtime
    cuda:
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaGraphExecGetFlags
      - cudaStreamGetId
  - library: runtime
    cuda:
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [2]}
      - {since: 13.0}
    each:
      - cudaGetDeviceProperties_v2
  - library: runtime
    cuda:
      - {since: 12.0, callable: host, header: cuda_runtime.h, arities: [3]}
    each:
      - cudaGraphInstantiateWithParams
      - cudaInitDevice
  - library: runtime
    cuda:
      - {since: 12.1, callable: host, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaGetKernel
  - library: runtime
    cuda:
      - {since: 12.2, callable: host, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaGraphNodeSetParams
  - library: runtime
    cuda:
      - {since: 12.2, callable: host, header: cuda_runtime.h, arities: [3]}
    each:
      - cudaGraphExecNodeSetParams
  - library: runtime
    cuda:
      - {since: 12.2, callable: host, header: cuda_runtime.h, arities: [4, 5]}
      - {since: 13.0}
    each:
      - cudaMemPrefetchAsync_v2
  - library: runtime
    cuda:
      - {since: 12.2, callable: host, header: cuda_runtime.h, arities: [4]}
      - {since: 13.0}
    each:
      - cudaMemAdvise_v2
  - library: runtime
    cuda:
      - {since: 12.2, callable: host, header: cuda_runtime.h, arities: [5]}
      - {since: 13.0, callable: host, header: cuda_runtime.h, arities: [6]}
    each:
      - cudaGraphAddNode
  - library: runtime
    cuda:
      - {since: 12.4, callable: device, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaGraphKernelNodeSetEnabled
      - cudaGraphKernelNodeSetGridDim
      - cudaGraphKernelNodeUpdatesApply
      - cudaGraphSetConditional
  - library: runtime
    cuda:
      - {since: 12.4, callable: device, header: cuda_runtime.h, arities: [3, 4]}
    each:
      - cudaGraphKernelNodeSetParam
  - library: runtime
    cuda:
      - {since: 12.4, callable: host, header: cuda_runtime.h, arities: [2, 3, 4, 5, 6, 7]}
      - {since: 13.0}
    each:
      - cudaStreamGetCaptureInfo_v3
  - library: runtime
    cuda:
      - {since: 12.4, callable: host, header: cuda_runtime.h, arities: [2, 3, 4]}
    each:
      - cudaGraphConditionalHandleCreate
  - library: runtime
    cuda:
      - {since: 12.4, callable: host, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaDeviceUnregisterAsyncNotification
      - cudaFuncGetName
  - library: runtime
    cuda:
      - {since: 12.4, callable: host, header: cuda_runtime.h, arities: [4, 5]}
      - {since: 13.0}
    each:
      - cudaStreamUpdateCaptureDependencies_v2
  - library: runtime
    cuda:
      - {since: 12.4, callable: host, header: cuda_runtime.h, arities: [4]}
    each:
      - cudaDeviceRegisterAsyncNotification
      - cudaFuncGetParamInfo
  - library: runtime
    cuda:
      - {since: 12.4, callable: host, header: cuda_runtime.h, arities: [4]}
      - {since: 13.0}
    each:
      - cudaGraphNodeGetDependencies_v2
      - cudaGraphNodeGetDependentNodes_v2
  - library: runtime
    cuda:
      - {since: 12.4, callable: host, header: cuda_runtime.h, arities: [5]}
      - {since: 13.0}
    each:
      - cudaGraphAddDependencies_v2
      - cudaGraphGetEdges_v2
      - cudaGraphRemoveDependencies_v2
  - library: runtime
    cuda:
      - {since: 12.4, callable: host, header: cuda_runtime.h, arities: [6]}
    each:
      - cudaStreamBeginCaptureToGraph
  - library: runtime
    cuda:
      - {since: 12.4, callable: host, header: cuda_runtime.h, arities: [6]}
      - {since: 13.0}
    each:
      - cudaGraphAddNode_v2
  - library: runtime
    cuda:
      - {since: 12.6, callable: host, header: cuda_runtime.h, arities: [4, 5]}
    each:
      - cudaGetDriverEntryPointByVersion
  - library: runtime
    cuda:
      - {since: 12.8, callable: host, header: cuda_runtime.h, arities: [1]}
    each:
      - cudaLibraryUnload
  - library: runtime
    cuda:
      - {since: 12.8, callable: host, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaLibraryGetKernelCount
      - cudaStreamGetDevice
  - library: runtime
    cuda:
      - {since: 12.8, callable: host, header: cuda_runtime.h, arities: [3]}
    each:
      - cudaLibraryEnumerateKernels
      - cudaLibraryGetKernel
      - cudaLibraryGetUnifiedFunction
  - library: runtime
    cuda:
      - {since: 12.8, callable: host, header: cuda_runtime.h, arities: [3]}
      - {since: 13.0}
    each:
      - cudaEventElapsedTime_v2
  - library: runtime
    cuda:
      - {since: 12.8, callable: host, header: cuda_runtime.h, arities: [4]}
    each:
      - cudaKernelSetAttributeForDevice
      - cudaLibraryGetGlobal
      - cudaLibraryGetManaged
  - library: runtime
    cuda:
      - {since: 12.8, callable: host, header: cuda_runtime.h, arities: [5]}
      - {since: 13.0, callable: host, header: cuda_runtime.h, arities: [4]}
    each:
      - cudaMemcpy3DBatchAsync
  - library: runtime
    cuda:
      - {since: 12.8, callable: host, header: cuda_runtime.h, arities: [7, 9]}
      - {since: 13.0, callable: host, header: cuda_runtime.h, arities: [6, 8]}
    each:
      - cudaMemcpyBatchAsync
  - library: runtime
    cuda:
      - {since: 12.8, callable: host, header: cuda_runtime.h, arities: [8]}
    each:
      - cudaLibraryLoadData
      - cudaLibraryLoadFromFile
  - library: runtime
    cuda:
      - {since: 13.0, callable: host, header: cuda_runtime.h, arities: [1]}
    each:
      - cudaLogsUnregisterCallback
  - library: runtime
    cuda:
      - {since: 13.0, callable: host, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaLogsCurrent
  - library: runtime
    cuda:
      - {since: 13.0, callable: host, header: cuda_runtime.h, arities: [3]}
    each:
      - cudaLogsDumpToFile
      - cudaLogsRegisterCallback
      - cudaMemGetDefaultMemPool
      - cudaMemGetMemPool
      - cudaMemSetMemPool
  - library: runtime
    cuda:
      - {since: 13.0, callable: host, header: cuda_runtime.h, arities: [4]}
    each:
      - cudaDeviceGetHostAtomicCapabilities
      - cudaLogsDumpToMemory
  - library: runtime
    cuda:
      - {since: 13.0, callable: host, header: cuda_runtime.h, arities: [5]}
    each:
      - cudaDeviceGetP2PAtomicCapabilities
      - cudaMemDiscardBatchAsync
  - library: runtime
    cuda:
      - {since: 13.0, callable: host, header: cuda_runtime.h, arities: [6, 8]}
    each:
      - cudaMemDiscardAndPrefetchBatchAsync
      - cudaMemPrefetchBatchAsync
  - library: runtime
    cuda:
      - {since: 13.1, callable: host, header: cuda_runtime.h, arities: [1]}
    each:
      - cudaExecutionCtxDestroy
      - cudaExecutionCtxSynchronize
  - library: runtime
    cuda:
      - {since: 13.1, callable: host, header: cuda_runtime.h, arities: [2, 3, 4, 5]}
    each:
      - cudaGraphConditionalHandleCreate_v2
  - library: runtime
    cuda:
      - {since: 13.1, callable: host, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaDeviceGetExecutionCtx
      - cudaExecutionCtxGetDevice
      - cudaExecutionCtxGetId
      - cudaExecutionCtxRecordEvent
      - cudaExecutionCtxWaitEvent
      - cudaGraphExecGetId
      - cudaGraphGetId
      - cudaGraphNodeGetContainingGraph
      - cudaGraphNodeGetLocalId
      - cudaGraphNodeGetToolsId
  - library: runtime
    cuda:
      - {since: 13.1, callable: host, header: cuda_runtime.h, arities: [3]}
    each:
      - cudaDevResourceGenerateDesc
      - cudaDeviceGetDevResource
      - cudaExecutionCtxGetDevResource
      - cudaStreamGetDevResource
  - library: runtime
    cuda:
      - {since: 13.1, callable: host, header: cuda_runtime.h, arities: [4]}
    each:
      - cudaExecutionCtxStreamCreate
      - cudaGreenCtxCreate
  - library: runtime
    cuda:
      - {since: 13.1, callable: host, header: cuda_runtime.h, arities: [6]}
    each:
      - cudaDevSmResourceSplit
      - cudaDevSmResourceSplitByCount
  - library: runtime
    cuda:
      - {since: 13.2, callable: host, header: cuda_runtime.h, arities: [2]}
    each:
      - cudaFuncGetParamCount
      - cudaGraphNodeGetParams
  - library: runtime
    cuda:
      - {since: 13.2, callable: host, header: cuda_runtime.h, arities: [3]}
    each:
      - cudaMemcpy3DWithAttributesAsync
  - library: runtime
    cuda:
      - {since: 13.2, callable: host, header: cuda_runtime.h, arities: [4]}
    each:
      - cudaLaunchHostFunc_v2
  - library: runtime
    cuda:
      - {since: 13.2, callable: host, header: cuda_runtime.h, arities: [5]}
    each:
      - cudaMemcpyWithAttributesAsync
  - library: runtime
    hip:
      - {since: 5.2, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [0]}
    each:
      - hipCtxSynchronize
      - hipProfilerStart
      - hipProfilerStop
  - library: runtime
    hip:
      - {since: 5.2, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [1]}
    each:
      - hipCtxDestroy
      - hipCtxDisablePeerAccess
      - hipCtxGetCacheConfig
      - hipCtxGetCurrent
      - hipCtxGetDevice
      - hipCtxGetFlags
      - hipCtxGetSharedMemConfig
      - hipCtxPopCurrent
      - hipCtxPushCurrent
      - hipCtxSetCacheConfig
      - hipCtxSetCurrent
      - hipCtxSetSharedMemConfig
      - hipUnbindTexture
  - library: runtime
    hip:
      - {since: 5.2, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [1]}
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [1]}
    each:
      - hipFreeHost
  - library: runtime
    hip:
      - {since: 5.2, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [2, 3]}
    each:
      - hipBindTextureToArray
  - library: runtime
    hip:
      - {since: 5.2, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [2]}
    each:
      - hipCtxEnablePeerAccess
      - hipCtxGetApiVersion
      - hipGetTextureAlignmentOffset
      - hipMallocHost
      - hipMemAllocHost
      - hipTexRefGetAddress
      - hipTexRefGetFilterMode
      - hipTexRefGetFlags
      - hipTexRefGetMaxAnisotropy
      - hipTexRefGetMipMappedArray
      - hipTexRefGetMipmapFilterMode
      - hipTexRefGetMipmapLevelBias
      - hipTexRefSetBorderColor
      - hipTexRefSetMaxAnisotropy
  - library: runtime
    hip:
      - {since: 5.2, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [3, 4, 5]}
    each:
      - hipBindTexture
  - library: runtime
    hip:
      - {since: 5.2, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [3]}
    each:
      - hipCtxCreate
      - hipTexRefGetAddressMode
      - hipTexRefGetFormat
      - hipTexRefGetMipmapLevelClamp
  - library: runtime
    hip:
      - {since: 5.2, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [3]}
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [2, 3]}
    each:
      - hipHostAlloc
  - library: runtime
    hip:
      - {since: 5.2, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [4]}
    each:
      - hipTexRefSetAddress
      - hipTexRefSetAddress2D
  - library: runtime
    hip:
      - {since: 5.2, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [6, 7]}
    each:
      - hipBindTexture2D
  - library: runtime
    hip:
      - {since: 5.2, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [6]}
    each:
      - hipMemcpyFromArray
      - hipMemcpyToArray
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [0, 5]}
    each:
      - hipCreateChannelDesc
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [0]}
    each:
      - hipCreateChannelDescHalf
      - hipCreateChannelDescHalf1
      - hipCreateChannelDescHalf2
      - hipDeviceReset
      - hipDeviceSynchronize
      - hipGetLastError
      - hipPeekAtLastError
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [1, 2]}
    each:
      - hipEventRecord
      - hipMemcpy3DAsync
      - hipMemcpyParam2DAsync
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [11]}
    each:
      - hipModuleLaunchKernel
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [1]}
    each:
      - hipApiName
      - hipArrayDestroy
      - hipDestroyExternalMemory
      - hipDestroyExternalSemaphore
      - hipDestroySurfaceObject
      - hipDestroyTextureObject
      - hipDeviceDisablePeerAccess
      - hipDeviceGetCacheConfig
      - hipDeviceGetSharedMemConfig
      - hipDeviceSetCacheConfig
      - hipDeviceSetSharedMemConfig
      - hipDriverGetVersion
      - hipDrvMemcpy2DUnaligned
      - hipDrvMemcpy3D
      - hipEventCreate
      - hipEventDestroy
      - hipEventQuery
      - hipEventSynchronize
      - hipFree
      - hipFreeArray
      - hipFreeMipmappedArray
      - hipGetDevice
      - hipGetDeviceCount
      - hipGetDeviceFlags
      - hipGetErrorName
      - hipGetErrorString
      - hipGetStreamDeviceId
      - hipGraphDestroy
      - hipGraphDestroyNode
      - hipGraphExecDestroy
      - hipGraphicsUnregisterResource
      - hipHostFree
      - hipHostUnregister
      - hipInit
      - hipIpcCloseMemHandle
      - hipKernelNameRef
      - hipLaunchByPtr
      - hipMemPoolDestroy
      - hipMemRelease
      - hipMemcpy3D
      - hipMemcpy3D_spt
      - hipMemcpyParam2D
      - hipMipmappedArrayDestroy
      - hipModuleUnload
      - hipRuntimeGetVersion
      - hipSetDevice
      - hipSetDeviceFlags
      - hipStreamCreate
      - hipStreamDestroy
      - hipStreamQuery
      - hipStreamQuery_spt
      - hipStreamSynchronize
      - hipStreamSynchronize_spt
      - hipTexObjectDestroy
      - hipThreadExchangeStreamCaptureMode
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [1]}
      - {since: 5.7}
    each:
      - hipRemoveActivityCallback
      - hipRemoveApiCallback
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [1]}
      - {since: 6.4, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [1]}
    each:
      - hipDevicePrimaryCtxRelease
      - hipDevicePrimaryCtxReset
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [2, 3, 4, 5, 6]}
    each:
      - hipStreamGetCaptureInfo_v2
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [2, 3, 4]}
    each:
      - hipConfigureCall
      - hipStreamAttachMemAsync
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [2, 3]}
    each:
      - hipExtLaunchMultiKernelMultiDevice
      - hipGraphicsMapResources
      - hipGraphicsUnmapResources
      - hipHostMalloc
      - hipLaunchCooperativeKernelMultiDevice
      - hipMallocManaged
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [2, 3]}
      - {since: 5.7, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [2, 3]}
    each:
      - hipBindTextureToMipmappedArray
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [2]}
    each:
      - hipArray3DCreate
      - hipArrayCreate
      - hipChooseDevice
      - hipCreateSurfaceObject
      - hipDeviceEnablePeerAccess
      - hipDeviceGet
      - hipDeviceGetByPCIBusId
      - hipDeviceGetDefaultMemPool
      - hipDeviceGetLimit
      - hipDeviceGetMemPool
      - hipDeviceGetStreamPriorityRange
      - hipDeviceGetUuid
      - hipDeviceSetMemPool
      - hipDeviceTotalMem
      - hipDrvMemcpy3DAsync
      - hipEventCreateWithFlags
      - hipFreeAsync
      - hipFuncGetAttributes
      - hipFuncSetCacheConfig
      - hipFuncSetSharedMemConfig
      - hipGetChannelDesc
      - hipGetDeviceProperties
      - hipGetSymbolAddress
      - hipGetSymbolSize
      - hipGetTextureObjectResourceDesc
      - hipGetTextureObjectResourceViewDesc
      - hipGetTextureObjectTextureDesc
      - hipGraphChildGraphNodeGetGraph
      - hipGraphClone
      - hipGraphCreate
      - hipGraphEventRecordNodeGetEvent
      - hipGraphEventRecordNodeSetEvent
      - hipGraphEventWaitNodeGetEvent
      - hipGraphEventWaitNodeSetEvent
      - hipGraphHostNodeGetParams
      - hipGraphHostNodeSetParams
      - hipGraphKernelNodeGetParams
      - hipGraphKernelNodeSetParams
      - hipGraphLaunch
      - hipGraphMemcpyNodeGetParams
      - hipGraphMemcpyNodeSetParams
      - hipGraphMemsetNodeGetParams
      - hipGraphMemsetNodeSetParams
      - hipGraphNodeGetType
      - hipHostGetFlags
      - hipImportExternalMemory
      - hipImportExternalSemaphore
      - hipIpcGetEventHandle
      - hipIpcGetMemHandle
      - hipIpcOpenEventHandle
      - hipKernelNameRefByPtr
      - hipMalloc
      - hipMalloc3D
      - hipMemAddressFree
      - hipMemGetAllocationPropertiesFromHandle
      - hipMemGetInfo
      - hipMemPoolCreate
      - hipMemPoolExportPointer
      - hipMemPoolTrimTo
      - hipMemPtrGetInfo
      - hipMemRetainAllocationHandle
      - hipMemUnmap
      - hipModuleLoad
      - hipModuleLoadData
      - hipPointerGetAttributes
      - hipStreamBeginCapture
      - hipStreamCreateWithFlags
      - hipStreamEndCapture
      - hipStreamGetFlags
      - hipStreamGetFlags_spt
      - hipStreamGetPriority
      - hipStreamGetPriority_spt
      - hipStreamIsCapturing
      - hipTexObjectGetResourceDesc
      - hipTexObjectGetResourceViewDesc
      - hipTexObjectGetTextureDesc
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [2]}
      - {since: 5.7, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [2]}
    each:
      - hipGetTextureReference
      - hipTexRefSetFilterMode
      - hipTexRefSetFlags
      - hipTexRefSetMipmapFilterMode
      - hipTexRefSetMipmapLevelBias
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [2]}
      - {since: 6.4, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [2]}
    each:
      - hipDevicePrimaryCtxRetain
      - hipDevicePrimaryCtxSetFlags
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [3, 4, 5, 6]}
    each:
      - hipOccupancyMaxPotentialBlockSizeWithFlags
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [3, 4, 5]}
    each:
      - hipMallocArray
      - hipMemcpyFromSymbol
      - hipMemcpyToSymbol
      - hipOccupancyMaxPotentialBlockSize
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [3, 4]}
    each:
      - hipMallocAsync
      - hipMemPrefetchAsync
      - hipMemset3DAsync
      - hipMemsetAsync
      - hipMemsetD16Async
      - hipMemsetD32Async
      - hipMemsetD8Async
      - hipStreamUpdateCaptureDependencies
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [3]}
    each:
      - hipDeviceCanAccessPeer
      - hipDeviceComputeCapability
      - hipDeviceGetAttribute
      - hipDeviceGetName
      - hipDeviceGetPCIBusId
      - hipEventElapsedTime
      - hipExtMallocWithFlags
      - hipExtStreamCreateWithCUMask
      - hipExtStreamGetCUMask
      - hipExternalMemoryGetMappedBuffer
      - hipFuncGetAttribute
      - hipFuncSetAttribute
      - hipGetMipmappedArrayLevel
      - hipGraphExecChildGraphNodeSetParams
      - hipGraphExecEventRecordNodeSetEvent
      - hipGraphExecEventWaitNodeSetEvent
      - hipGraphExecHostNodeSetParams
      - hipGraphExecKernelNodeSetParams
      - hipGraphExecMemcpyNodeSetParams
      - hipGraphExecMemsetNodeSetParams
      - hipGraphGetNodes
      - hipGraphGetRootNodes
      - hipGraphInstantiateWithFlags
      - hipGraphKernelNodeGetAttribute
      - hipGraphKernelNodeSetAttribute
      - hipGraphNodeFindInClone
      - hipGraphNodeGetDependencies
      - hipGraphNodeGetDependentNodes
      - hipGraphicsResourceGetMappedPointer
      - hipHostGetDevicePointer
      - hipHostRegister
      - hipIpcOpenMemHandle
      - hipLaunchHostFunc
      - hipMemGetAccess
      - hipMemGetAddressRange
      - hipMemGetAllocationGranularity
      - hipMemImportFromShareableHandle
      - hipMemMapArrayAsync
      - hipMemPoolGetAccess
      - hipMemPoolGetAttribute
      - hipMemPoolImportPointer
      - hipMemPoolSetAccess
      - hipMemPoolSetAttribute
      - hipMemcpyDtoD
      - hipMemcpyDtoH
      - hipMemcpyHtoD
      - hipMemset
      - hipMemset3D
      - hipMemset3D_spt
      - hipMemsetD16
      - hipMemsetD32
      - hipMemsetD8
      - hipMemset_spt
      - hipMipmappedArrayCreate
      - hipMipmappedArrayGetLevel
      - hipModuleGetFunction
      - hipModuleGetTexRef
      - hipPointerGetAttribute
      - hipSetupArgument
      - hipStreamCreateWithPriority
      - hipStreamGetCaptureInfo
      - make_hipExtent
      - make_hipPos
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [3]}
      - {since: 5.7, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [3]}
    each:
      - hipTexRefSetAddressMode
      - hipTexRefSetArray
      - hipTexRefSetFormat
      - hipTexRefSetMipmapLevelClamp
      - hipTexRefSetMipmappedArray
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [3]}
      - {since: 5.7}
    each:
      - hipRegisterActivityCallback
      - hipRegisterApiCallback
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [3]}
      - {since: 6.4, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [3]}
    each:
      - hipDevicePrimaryCtxGetState
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [3]}
      - {since: 6.4, callable: host, header: hip/hip_gl_interop.h, arities: [3]}
    each:
      - hipGraphicsGLRegisterBuffer
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [3]}
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [2, 3]}
    each:
      - hipStreamWaitEvent
      - hipStreamWaitEvent_spt
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [4, 5, 6]}
    each:
      - hipLaunchKernel
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [4, 5]}
    each:
      - hipMallocMipmappedArray
      - hipMemcpyAsync
      - hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
      - hipStreamWaitValue32
      - hipStreamWaitValue64
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [4]}
    each:
      - hipCreateTextureObject
      - hipDeviceGetP2PAttribute
      - hipDrvPointerGetAttributes
      - hipExtGetLinkTypeAndHopCount
      - hipGraphAddDependencies
      - hipGraphAddEmptyNode
      - hipGraphExecUpdate
      - hipGraphGetEdges
      - hipGraphRemoveDependencies
      - hipGraphicsSubResourceGetMappedArray
      - hipMalloc3DArray
      - hipMallocFromPoolAsync
      - hipMallocPitch
      - hipMemAdvise
      - hipMemCreate
      - hipMemExportToShareableHandle
      - hipMemPoolExportToShareableHandle
      - hipMemPoolImportFromShareableHandle
      - hipMemSetAccess
      - hipMemcpy
      - hipMemcpyAtoH
      - hipMemcpyDtoDAsync
      - hipMemcpyDtoHAsync
      - hipMemcpyHtoA
      - hipMemcpyHtoDAsync
      - hipMemcpy_spt
      - hipModuleGetGlobal
      - hipModuleOccupancyMaxActiveBlocksPerMultiprocessor
      - hipOccupancyMaxActiveBlocksPerMultiprocessor
      - hipSignalExternalSemaphoresAsync
      - hipStreamAddCallback
      - hipStreamWriteValue32
      - hipStreamWriteValue64
      - hipTexObjectCreate
      - hipWaitExternalSemaphoresAsync
      - make_hipPitchedPtr
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [4]}
      - {since: 6.4, callable: host, header: hip/hip_gl_interop.h, arities: [4]}
    each:
      - hipGLGetDevices
      - hipGraphicsGLRegisterImage
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [5, 6]}
    each:
      - hipMemcpyFromSymbolAsync
      - hipMemcpyPeerAsync
      - hipMemcpyToSymbolAsync
      - hipMemset2DAsync
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [5]}
    each:
      - hipGraphAddChildGraphNode
      - hipGraphAddEventRecordNode
      - hipGraphAddEventWaitNode
      - hipGraphAddHostNode
      - hipGraphAddKernelNode
      - hipGraphAddMemcpyNode
      - hipGraphAddMemsetNode
      - hipGraphInstantiate
      - hipGraphMemcpyNodeSetParams1D
      - hipMemAddressReserve
      - hipMemAllocPitch
      - hipMemMap
      - hipMemRangeGetAttribute
      - hipMemcpyPeer
      - hipMemcpyWithStream
      - hipMemset2D
      - hipMemset2D_spt
      - hipModuleLoadDataEx
      - hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
      - hipModuleOccupancyMaxPotentialBlockSize
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [5]}
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [3, 4, 5]}
    each:
      - hipMemcpyFromSymbol_spt
      - hipMemcpyToSymbol_spt
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [5]}
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [4, 5]}
    each:
      - hipMemcpyAsync_spt
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [6]}
    each:
      - hipGraphExecMemcpyNodeSetParams1D
      - hipGraphMemcpyNodeSetParamsFromSymbol
      - hipGraphMemcpyNodeSetParamsToSymbol
      - hipLaunchCooperativeKernel
      - hipMemRangeGetAttributes
      - hipModuleOccupancyMaxPotentialBlockSizeWithFlags
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [6]}
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [5, 6]}
    each:
      - hipLaunchCooperativeKernel_spt
      - hipLaunchKernel_spt
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [7, 8]}
    each:
      - hipMemcpy2DAsync
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [7]}
    each:
      - hipGraphExecMemcpyNodeSetParamsFromSymbol
      - hipGraphExecMemcpyNodeSetParamsToSymbol
      - hipMemcpy2D
      - hipMemcpy2D_spt
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [8, 9]}
    each:
      - hipMemcpy2DFromArrayAsync
      - hipMemcpy2DToArrayAsync
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [8]}
    each:
      - hipGraphAddMemcpyNode1D
      - hipMemcpy2DFromArray
      - hipMemcpy2DFromArray_spt
      - hipMemcpy2DToArray
      - hipMemcpy2DToArray_spt
  - library: runtime
    hip:
      - {since: 5.2, callable: host, header: hip/hip_runtime.h, arities: [9]}
    each:
      - hipExtLaunchKernel
      - hipGraphAddMemcpyNodeFromSymbol
      - hipGraphAddMemcpyNodeToSymbol
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [0]}
    each:
      - hipCreateChannelDescHalf4
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [1, 2]}
    each:
      - hipEventRecord_spt
      - hipUserObjectRelease
      - hipUserObjectRetain
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [10]}
    each:
      - hipModuleLaunchCooperativeKernel
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [1]}
    each:
      - hipDeviceGraphMemTrim
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [2, 3, 4]}
    each:
      - hipGraphRetainUserObject
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [2, 3]}
    each:
      - hipGraphReleaseUserObject
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [2]}
    each:
      - hipArray3DGetDescriptor
      - hipArrayGetDescriptor
      - hipDeviceSetLimit
      - hipDrvGetErrorName
      - hipDrvGetErrorString
      - hipGraphExternalSemaphoresSignalNodeGetParams
      - hipGraphExternalSemaphoresSignalNodeSetParams
      - hipGraphExternalSemaphoresWaitNodeGetParams
      - hipGraphExternalSemaphoresWaitNodeSetParams
      - hipGraphKernelNodeCopyAttributes
      - hipGraphLaunch_spt
      - hipGraphMemAllocNodeGetParams
      - hipGraphMemFreeNodeGetParams
      - hipGraphUpload
      - hipStreamBeginCapture_spt
      - hipStreamEndCapture_spt
      - hipStreamGetDevice
      - hipStreamIsCapturing_spt
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [2]}
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [1, 2]}
    each:
      - hipMemcpy3DAsync_spt
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [3]}
    each:
      - hipDeviceGetGraphMemAttribute
      - hipDeviceSetGraphMemAttribute
      - hipGraphDebugDotPrint
      - hipGraphExecExternalSemaphoresSignalNodeSetParams
      - hipGraphExecExternalSemaphoresWaitNodeSetParams
      - hipGraphNodeGetEnabled
      - hipGraphNodeSetEnabled
      - hipLaunchHostFunc_spt
      - hipModuleLaunchCooperativeKernelMultiDevice
      - hipPointerSetAttribute
      - hipStreamGetCaptureInfo_spt
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [4, 5, 6]}
    each:
      - hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [4, 5]}
    each:
      - hipOccupancyMaxPotentialBlockSizeVariableSMem
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [4]}
    each:
      - hipArrayGetInfo
      - hipStreamAddCallback_spt
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [4]}
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [3, 4]}
    each:
      - hipMemset3DAsync_spt
      - hipMemsetAsync_spt
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [5]}
    each:
      - hipGraphAddExternalSemaphoresSignalNode
      - hipGraphAddExternalSemaphoresWaitNode
      - hipGraphAddMemAllocNode
      - hipGraphAddMemFreeNode
      - hipUserObjectCreate
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [6]}
    each:
      - hipMemcpyFromArray_spt
      - hipStreamGetCaptureInfo_v2_spt
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [6]}
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [5, 6]}
    each:
      - hipMemcpyFromSymbolAsync_spt
      - hipMemcpyToSymbolAsync_spt
      - hipMemset2DAsync_spt
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [8]}
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [7, 8]}
    each:
      - hipMemcpy2DAsync_spt
  - library: runtime
    hip:
      - {since: 5.7, callable: host, header: hip/hip_runtime.h, arities: [9]}
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [8, 9]}
    each:
      - hipMemcpy2DFromArrayAsync_spt
      - hipMemcpy2DToArrayAsync_spt
  - library: runtime
    hip:
      - {since: 6.4, callable: host, deprecated: true, header: hip/hip_runtime.h, arities: [2]}
    each:
      - hipTexRefGetArray
      - hipTexRefGetBorderColor
  - library: runtime
    hip:
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [0]}
    each:
      - hipExtGetLastError
  - library: runtime
    hip:
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [1, 2, 3]}
    each:
      - hipEventRecordWithFlags
  - library: runtime
    hip:
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [1]}
    each:
      - hipLinkDestroy
  - library: runtime
    hip:
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [2]}
    each:
      - hipChooseDeviceR0600
      - hipDrvGraphMemcpyNodeGetParams
      - hipDrvGraphMemcpyNodeSetParams
      - hipGetDevicePropertiesR0600
      - hipGetFuncBySymbol
      - hipGraphBatchMemOpNodeGetParams
      - hipGraphBatchMemOpNodeSetParams
      - hipGraphExecGetFlags
      - hipGraphNodeSetParams
      - hipSetValidDevices
  - library: runtime
    hip:
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [2]}
      - {since: 7.2, callable: host, header: hip/hip_runtime.h, arities: [3]}
    each:
      - hipDeviceGetTexture1DLinearMaxWidth
  - library: runtime
    hip:
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [3]}
    each:
      - hipExternalMemoryGetMappedMipmappedArray
      - hipGraphExecBatchMemOpNodeSetParams
      - hipGraphExecNodeSetParams
      - hipGraphInstantiateWithParams
      - hipLinkComplete
  - library: runtime
    hip:
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [4]}
    each:
      - hipDrvGraphExecMemcpyNodeSetParams
      - hipDrvGraphExecMemsetNodeSetParams
      - hipLinkCreate
      - hipMemcpyAtoD
      - hipMemcpyDtoA
      - hipStreamBatchMemOp
  - library: runtime
    hip:
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [5]}
    each:
      - hipDrvGraphAddMemFreeNode
      - hipGetProcAddress
      - hipGraphAddBatchMemOpNode
      - hipGraphAddNode
      - hipMemcpyAtoA
      - hipMemcpyAtoHAsync
      - hipMemcpyHtoAAsync
  - library: runtime
    hip:
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [6]}
    each:
      - hipDrvGraphAddMemcpyNode
      - hipDrvGraphAddMemsetNode
      - hipLinkAddFile
      - hipStreamBeginCaptureToGraph
  - library: runtime
    hip:
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [8]}
    each:
      - hipLinkAddData
  - library: runtime
    hip:
      - {since: 6.4, callable: host, header: hip/hip_runtime.h, arities: [9]}
    each:
      - hipMemcpy2DArrayToArray
  - library: runtime
    hip:
      - {since: 7.2, callable: host, header: hip/hip_runtime.h, arities: [1, 2]}
    each:
      - hipMemcpy3DPeerAsync
  - library: runtime
    hip:
      - {since: 7.2, callable: host, header: hip/hip_runtime.h, arities: [1]}
    each:
      - hipLibraryUnload
      - hipMemcpy3DPeer
  - library: runtime
    hip:
      - {since: 7.2, callable: host, header: hip/hip_runtime.h, arities: [2, 3]}
    each:
      - hipLaunchKernelEx
  - library: runtime
    hip:
      - {since: 7.2, callable: host, header: hip/hip_runtime.h, arities: [2]}
    each:
      - hipKernelGetLibrary
      - hipKernelGetName
      - hipLibraryGetKernelCount
      - hipModuleGetFunctionCount
      - hipModuleLoadFatBinary
      - hipStreamCopyAttributes
      - hipStreamGetId
  - library: runtime
    hip:
      - {since: 7.2, callable: host, header: hip/hip_runtime.h, arities: [3]}
    each:
      - hipLaunchKernelExC
      - hipLibraryEnumerateKernels
      - hipLibraryGetKernel
      - hipStreamGetAttribute
      - hipStreamSetAttribute
  - library: runtime
    hip:
      - {since: 7.2, callable: host, header: hip/hip_runtime.h, arities: [4, 5]}
    each:
      - hipMemPrefetchAsync_v2
      - hipMemcpy3DBatchAsync
  - library: runtime
    hip:
      - {since: 7.2, callable: host, header: hip/hip_runtime.h, arities: [4]}
    each:
      - hipDrvLaunchKernelEx
      - hipGetDriverEntryPoint
      - hipGetDriverEntryPoint_spt
      - hipMemAdvise_v2
      - hipOccupancyAvailableDynamicSMemPerBlock
  - library: runtime
    hip:
      - {since: 7.2, callable: host, header: hip/hip_runtime.h, arities: [5, 6]}
    each:
      - hipMemsetD2D16Async
      - hipMemsetD2D32Async
      - hipMemsetD2D8Async
  - library: runtime
    hip:
      - {since: 7.2, callable: host, header: hip/hip_runtime.h, arities: [5]}
    each:
      - hipMemGetHandleForAddressRange
      - hipMemsetD2D16
      - hipMemsetD2D32
      - hipMemsetD2D8
  - library: runtime
    hip:
      - {since: 7.2, callable: host, header: hip/hip_runtime.h, arities: [8, 9]}
    each:
      - hipMemcpyBatchAsync
  - library: runtime
    hip:
      - {since: 7.2, callable: host, header: hip/hip_runtime.h, arities: [8]}
    each:
      - hipLibraryLoadData
      - hipLibraryLoadFromFile
