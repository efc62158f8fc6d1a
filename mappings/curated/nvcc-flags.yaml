# nvcc's options, for --translate-flags. A key with a value, as in --fmad=false, is for that value alone.
format: 1
flags:
  - takes: single
    each:
      - {nvcc: --define-macro, aliases: -D, hip: "-D{}"}
      - {nvcc: --undefine-macro, aliases: -U, hip: "-U{}"}
      - {nvcc: --include-path, aliases: -I, hip: "-I{}"}
      - {nvcc: --system-include, aliases: -isystem, hip: [-isystem, "{}"]}
      - {nvcc: --pre-include, aliases: -include, hip: [-include, "{}"]}
      - {nvcc: --library-path, aliases: -L, hip: "-L{}"}
      - {nvcc: --library, aliases: -l, hip: "-l{}"}
      - {nvcc: --output-file, aliases: -o, hip: [-o, "{}"]}
      - {nvcc: --optimize, aliases: -O, hip: "-O{}"}
      - {nvcc: --std, aliases: -std, hip: "-std={}"}
      - {nvcc: --x, aliases: -x, hip: [-x, "{}"]}
      - {nvcc: --relocatable-device-code, aliases: -rdc}
      - {nvcc: --fmad, aliases: -fmad}
      - {nvcc: --ftz, aliases: -ftz}
      - {nvcc: --prec-div, aliases: -prec-div}
      - {nvcc: --prec-sqrt, aliases: -prec-sqrt}
      - {nvcc: --default-stream, aliases: -default-stream}
      - {nvcc: --Werror, aliases: -Werror, takes: list}
      - {nvcc: --compiler-options, aliases: -Xcompiler, takes: list, hip: "{}"}
      - {nvcc: --linker-options, aliases: -Xlinker, takes: list, hip: [-Xlinker, "{}"]}
  - {nvcc: --x=cu, hip: [-x, hip]}
  - {nvcc: --relocatable-device-code=true, hip: -fgpu-rdc}
  - {nvcc: --fmad=false, hip: -ffp-contract=off}
  - {nvcc: --ftz=true, hip: -fgpu-flush-denormals-to-zero}
  - {hip: -fno-hip-fp32-correctly-rounded-divide-sqrt, each: [--prec-div=false, --prec-sqrt=false]}
  - {nvcc: --default-stream=per-thread, hip: -fgpu-default-stream=per-thread}
  - {nvcc: --Werror=all-warnings, hip: -Werror}

  - {hip: -lamdhip64, each: [--library=cudart, --library=cudart_static, --library=cuda]}
  - {nvcc: --library=cublas, hip: -lhipblas}
  - {nvcc: --library=cublasLt, hip: -lhipblaslt}
  - {nvcc: --library=curand, hip: -lhiprand}
  - {nvcc: --library=cufft, hip: -lhipfft}
  - {nvcc: --library=cusparse, hip: -lhipsparse}
  - {nvcc: --library=cusolver, hip: -lhipsolver}
  - {nvcc: --library=nvrtc, hip: -lhiprtc}
  - {nvcc: --library=nccl, hip: -lrccl}
  - {nvcc: --library=nvToolsExt, hip: -lroctx64}

  # Not -ffast-math: that would also assume that there are no NaNs, which nvcc does not.
  - nvcc: --use_fast_math
    aliases: -use_fast_math
    hip: [-fgpu-flush-denormals-to-zero, -fno-hip-fp32-correctly-rounded-divide-sqrt, -fgpu-approx-transcendentals]
    note: the approximations are AMD's, so their last bits differ
  - {nvcc: --compile, hip: -c}
  - {nvcc: --device-c, aliases: -dc, hip: [-fgpu-rdc, -c]}
  - {nvcc: --device-link, aliases: -dlink, hip: [-fgpu-rdc, --hip-link]}
  - {nvcc: --debug, hip: -g}
  - {nvcc: --device-debug, aliases: -G, hip: -g}
  - {nvcc: --generate-line-info, aliases: -lineinfo, hip: -gline-tables-only}
  - {nvcc: --disable-warnings, hip: -w}
  - {nvcc: --shared, hip: -shared}
  - {nvcc: --keep, aliases: -keep, hip: -save-temps}
  - {nvcc: --ptx, aliases: -ptx, hip: [--cuda-device-only, -S]}
  - {nvcc: --cubin, aliases: [-cubin, --fatbin, -fatbin], hip: [--cuda-device-only, -c]}
  - {nvcc: --resource-usage, aliases: -res-usage, hip: -Rpass-analysis=kernel-resource-usage}

  - takes: single
    note: dropped; name your AMD GPU with --offload-arch, and pass the NVIDIA one to hipify-half as --cuda-arch
    each:
      - {nvcc: --gpu-architecture, aliases: -arch}
      - {nvcc: --gpu-code, aliases: -code}
      - {nvcc: --generate-code, aliases: -gencode}
  - takes: single
    note: dropped; it is for one of NVIDIA's own tools
    each:
      - {nvcc: --ptxas-options, aliases: -Xptxas}
      - {nvcc: --nvlink-options, aliases: -Xnvlink}
      - {nvcc: -Xcudafe, aliases: [-Xfatbin, -Xcicc]}
      - {nvcc: --compiler-bindir, aliases: -ccbin}
      - {nvcc: --maxrregcount, aliases: -maxrregcount}

  # Clang needs nothing for these.
  - takes: single
    each:
      - {nvcc: --threads, aliases: -t}
      - {nvcc: --split-compile, aliases: -split-compile}
      - {nvcc: --cudart, aliases: -cudart}
      - {nvcc: --diag-suppress, aliases: [-diag-suppress, --diag-warn, -diag-warn, --diag-error, -diag-error]}
      - {nvcc: --compress-mode, aliases: -compress-mode}
      - {nvcc: --static-global-template-stub, aliases: -static-global-template-stub}
  - {nvcc: --expt-relaxed-constexpr, aliases: -expt-relaxed-constexpr}
  - {nvcc: --extended-lambda, aliases: [-extended-lambda, --expt-extended-lambda, -expt-extended-lambda]}
  - {nvcc: --forward-unknown-to-host-compiler, aliases: [-forward-unknown-to-host-compiler, -forward-unknown-opts]}
  - {nvcc: --Wno-deprecated-gpu-targets, aliases: -Wno-deprecated-gpu-targets}
  - {nvcc: --allow-unsupported-compiler, aliases: -allow-unsupported-compiler}
  - {nvcc: --extra-device-vectorization, aliases: -extra-device-vectorization}
  - {nvcc: --display-error-number, aliases: -err-no}
  - {nvcc: --restrict, aliases: -restrict}
