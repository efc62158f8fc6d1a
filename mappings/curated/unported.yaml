# Libraries that are not ported, and that often show by their namespaces alone.
format: 1
names:
  - kind: namespace
    each:
      - {library: cutlass, each: [cutlass, cute]}
      - {library: tensorrt, each: [nvinfer1, nvonnxparser]}
