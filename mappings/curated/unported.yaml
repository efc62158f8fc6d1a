# Libraries that are not ported, and that often show by their namespaces alone.
format: 1
names:
  - {kind: namespace, library: tensorrt, each: [nvinfer1, nvonnxparser]}
