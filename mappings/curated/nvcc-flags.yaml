# All of nvcc's options, for hipify-nvcc, --build-files and --translate-flags.
# A key with a value, as in --fmad=false, is for that value alone.
format: 1
flags:
  # What to make, and where.
  - stage: driver
    each:
      - {nvcc: --compile, aliases: -c, hip: -c}
      - {nvcc: --device-c, aliases: -dc, hip: [-fgpu-rdc, -c]}
      - {nvcc: --device-w, aliases: -dw, hip: -c}
      - {nvcc: --device-link, aliases: -dlink, hip: [-fgpu-rdc, --hip-link]}
      - {nvcc: --link, aliases: -link}
      - {nvcc: --lib, aliases: -lib, hip: --emit-static-lib}
      - {nvcc: --run, aliases: -run, note: dropped; run the program yourself}
      - {nvcc: --run-args, aliases: -run-args, takes: list}
      - {nvcc: --preprocess, aliases: -E, hip: -E}
      - {nvcc: --ptx, aliases: -ptx, hip: [--cuda-device-only, -S]}
      - {nvcc: --cubin, aliases: -cubin, hip: [--cuda-device-only, -c]}
      - {nvcc: --fatbin, aliases: -fatbin, hip: [--cuda-device-only, -c]}
      - {nvcc: --fdevice-syntax-only, aliases: -fdevice-syntax-only, hip: -fsyntax-only}
      - {nvcc: --generate-dependencies, aliases: -M, hip: -M}
      - {nvcc: --generate-nonsystem-dependencies, aliases: -MM, hip: -MM}
      - {nvcc: --generate-dependencies-with-compile, aliases: -MD, hip: -MD}
      - {nvcc: --generate-nonsystem-dependencies-with-compile, aliases: -MMD, hip: -MMD}
      - {nvcc: --generate-dependency-targets, aliases: -MP, hip: -MP}
      - {nvcc: --dependency-output, aliases: -MF, takes: single, hip: [-MF, "{}"]}
      - {nvcc: --dependency-target-name, aliases: -MT, takes: single, hip: [-MT, "{}"]}
      - {nvcc: --output-file, aliases: -o, takes: single, apart: true, hip: [-o, "{}"]}
      - {nvcc: --output-directory, aliases: -odir, takes: single, note: dropped; name the output's folder in -o}
      - {nvcc: --x, aliases: -x, takes: single, choices: [c, c++, cu], hip: [-x, "{}"]}
      - {nvcc: --relocatable-device-code, aliases: -rdc, takes: single, choices: ["true", "false"]}
      - {nvcc: --options-file, aliases: -optf, takes: items}
      - {nvcc: --keep, aliases: [-keep, --save-temps, -save-temps], hip: -save-temps}
      - {nvcc: --keep-dir, aliases: -keep-dir, takes: single}
      - {nvcc: --archiver-binary, aliases: -arbin, takes: single}
      - {nvcc: --archive-options, aliases: -Xarchive, takes: list}
      - {nvcc: --compiler-bindir, aliases: -ccbin, takes: single, note: dropped; Clang compiles the host's side too}
      - {nvcc: --forward-unknown-to-host-compiler, aliases: -forward-unknown-to-host-compiler}
      - {nvcc: --forward-unknown-to-host-linker, aliases: -forward-unknown-to-host-linker}
      - {nvcc: --forward-unknown-opts, aliases: -forward-unknown-opts}
      - {nvcc: --dryrun, aliases: -dryrun, hip: "-###"}
      - {nvcc: --verbose, aliases: -v, hip: -v}
      - {nvcc: --help, aliases: -h, hip: --help}
      - {nvcc: --version, aliases: -V, hip: --version}
      - {nvcc: --list-gpu-code, aliases: -code-ls}
      - {nvcc: --list-gpu-arch, aliases: -arch-ls}
      - note: dropped; name your AMD GPU with --offload-arch, and pass the NVIDIA one to hipify-half as --cuda-arch
        each:
          - {nvcc: --gpu-architecture, aliases: -arch, takes: single}
          - {nvcc: --gpu-code, aliases: -code, takes: items}
          - {nvcc: --generate-code, aliases: -gencode, takes: single}
      # hipify-nvcc's own.
      - {nvcc: --offload-arch, takes: items, hip: "--offload-arch={}"}
      - {nvcc: --rocm-path, takes: single, hip: "--rocm-path={}"}
      - {nvcc: --make-toolkit, takes: single}
      - {nvcc: --dump-config}
      - {nvcc: --on-cpu}
  - {nvcc: --x=cu, hip: [-x, hip]}
  - {nvcc: --relocatable-device-code=true, hip: -fgpu-rdc}
  - {nvcc: --cuda, aliases: -cuda, refusal: Clang makes no host source that holds the device code; compile with -c}
  - {nvcc: --optix-ir, aliases: -optix-ir, refusal: OptiX runs on NVIDIA's GPUs alone}
  - {nvcc: --ltoir, aliases: -ltoir, refusal: HIP's loader takes no LTO-IR; use -fatbin}
  - {nvcc: --clean-targets, aliases: -clean, refusal: remove the outputs yourself}

  # The preprocessor and the language.
  - takes: items
    each:
      - {nvcc: --define-macro, aliases: -D, hip: "-D{}"}
      - {nvcc: --undefine-macro, aliases: -U, hip: "-U{}"}
      - {nvcc: --include-path, aliases: -I, hip: "-I{}"}
      - {nvcc: --system-include, aliases: -isystem, hip: [-isystem, "{}"]}
      - {nvcc: --pre-include, aliases: -include, hip: [-include, "{}"]}
  - {nvcc: --std, aliases: -std, takes: single, hip: "-std={}"}
  - hip: -std=c++17
    note: raised to C++17, which ROCm's headers need
    each: [--std=c++98, --std=c++03, --std=c++0x, --std=c++11, --std=c++14]
  - {hip: -std=gnu++17, note: "raised to C++17, which ROCm's headers need", each: [--std=gnu++11, --std=gnu++14]}
  - {nvcc: --ftemplate-backtrace-limit, aliases: -ftemplate-backtrace-limit, takes: number, hip: "-ftemplate-backtrace-limit={}"}
  - {nvcc: --ftemplate-depth, aliases: -ftemplate-depth, takes: number, hip: "-ftemplate-depth={}"}
  - {nvcc: --no-exceptions, aliases: -noeh, hip: -fno-exceptions}
  - {nvcc: --default-stream, aliases: -default-stream, takes: single, choices: [legacy, "null", per-thread]}
  - {nvcc: --default-stream=per-thread, hip: -fgpu-default-stream=per-thread}
  - {nvcc: --machine, aliases: -m, takes: number, choices: "64"}

  # Code generation. nvcc's -O is for the host alone: it always optimises kernels.
  - {nvcc: --optimize, aliases: -O, takes: single, hip: "-O{}"}
  - {hip: ["-O{}", -Xarch_device, -O3], each: [--optimize=0, --optimize=1, --optimize=g]}
  - {nvcc: --optimize=fast, hip: [-O3, -Xarch_host, -ffast-math]}
  - {nvcc: --debug, aliases: -g, hip: -g}
  - {nvcc: --device-debug, aliases: -G, hip: -g}
  - {nvcc: --generate-line-info, aliases: -lineinfo, hip: -gline-tables-only}
  - {nvcc: --profile, aliases: -pg, stage: host, hip: -pg}
  - {nvcc: --resource-usage, aliases: -res-usage, hip: -Rpass-analysis=kernel-resource-usage}
  - takes: single
    choices: ["true", "false"]
    each:
      - {nvcc: --fmad, aliases: -fmad}
      - {nvcc: --ftz, aliases: -ftz}
      - {nvcc: --prec-div, aliases: -prec-div}
      - {nvcc: --prec-sqrt, aliases: -prec-sqrt}
  - {nvcc: --fmad=false, hip: -ffp-contract=off}
  - nvcc: --ftz=true
    hip: -fgpu-flush-denormals-to-zero
    note: AMD GPUs compute bf16 in float, so this flushes its subnormals too, which CUDA keeps
  # Clang has one switch for both, so either stays exact unless both may be rough.
  - {nvcc: --prec-div=false, needs: --prec-sqrt=false, hip: -fno-hip-fp32-correctly-rounded-divide-sqrt}
  # Not -ffast-math: that would also assume that there are no NaNs, which nvcc does not.
  - nvcc: --use_fast_math
    aliases: [-use_fast_math, --use-fast-math, -use-fast-math]
    implies: [--ftz=true, --prec-div=false, --prec-sqrt=false]
    hip: -fgpu-approx-transcendentals
    note: the approximations are AMD's, so their last bits differ

  # Warnings.
  - {nvcc: --disable-warnings, aliases: -w, hip: -w}
  - {nvcc: --Werror, aliases: -Werror, takes: list}
  - {nvcc: --Werror=all-warnings, hip: [-Werror, -Wno-error=unused-result, -Wno-error=unused-value]}
  - {nvcc: --Werror=reorder, hip: -Werror=reorder}
  - {nvcc: --Werror=deprecated-declarations, hip: -Werror=deprecated-declarations}
  - {nvcc: --Wreorder, aliases: -Wreorder, hip: -Wreorder}
  - {nvcc: --Wno-deprecated-declarations, aliases: -Wno-deprecated-declarations, hip: -Wno-deprecated-declarations}

  # The host compiler and the linker.
  - {nvcc: --compiler-options, aliases: -Xcompiler, takes: list, stage: host, hip: "{}"}
  - {nvcc: -fsanitize, takes: single, stage: host, hip: "-fsanitize={}"}
  # HIP's status, unlike CUDA's, is [[nodiscard]].
  - {nvcc: --compiler-options=-Werror, hip: [-Werror, -Wno-error=unused-result, -Wno-error=unused-value]}
  - stage: link
    each:
      - {nvcc: --linker-options, aliases: -Xlinker, takes: list, hip: [-Xlinker, "{}"]}
      - {nvcc: --library-path, aliases: -L, takes: items, hip: "-L{}"}
      - {nvcc: --library, aliases: -l, takes: items, hip: "-l{}"}
      - {nvcc: --shared, aliases: -shared, hip: -shared}
      - {nvcc: --relocatable-link, aliases: -r, hip: -r}
  - {hip: -lamdhip64, each: [--library=cudart, --library=cudart_static, --library=cuda]}
  - {hip: -lhipblas, each: [--library=cublas, --library=cublas_static]}
  - {hip: -lhipblaslt, each: [--library=cublasLt, --library=cublasLt_static]}
  - {hip: -lhiprand, each: [--library=curand, --library=curand_static]}
  - {hip: -lhipfft, each: [--library=cufft, --library=cufft_static]}
  - {hip: -lhipsparse, each: [--library=cusparse, --library=cusparse_static]}
  - {hip: -lhipsolver, each: [--library=cusolver, --library=cusolver_static]}
  - {hip: -lhiprtc, each: [--library=nvrtc, --library=nvrtc_static]}
  - {hip: -lMIOpen, each: [--library=cudnn, --library=cudnn_static]}
  - {hip: -lrccl, each: [--library=nccl, --library=nccl_static]}
  - {nvcc: --library=nvToolsExt, hip: -lroctx64}
  # Parts of NVIDIA's runtime that HIP's has within itself.
  - {each: [--library=cudadevrt, --library=culibos]}
  - note: dropped; ROCm has no equivalent of this library, so its calls are manual work
    each: [--library=nvidia-ml, --library=cutensor]

  - note: dropped; it is for one of NVIDIA's own tools
    each:
      - {nvcc: --ptxas-options, aliases: -Xptxas, takes: single}
      - {nvcc: --nvlink-options, aliases: -Xnvlink, takes: single}
      - {nvcc: -Xcudafe, aliases: [-Xfatbin, -Xcicc, --cudafe-options, --fatbin-options], takes: single}
      - {nvcc: --maxrregcount, aliases: -maxrregcount, takes: single}
      - {nvcc: --time, aliases: -time, takes: single}
      - {nvcc: --fdevice-time-trace, aliases: -fdevice-time-trace, takes: single}
      - {nvcc: --optimization-info, aliases: -opt-info, takes: single}
      - {nvcc: --sanitize, aliases: [-sanitize, --fdevice-sanitize, -fdevice-sanitize], takes: single}
      - {nvcc: --device-stack-protector, aliases: -device-stack-protector, takes: single}
      - {nvcc: --entries, aliases: -e, takes: single, apart: true}
      - {nvcc: --compile-as-tools-patch, aliases: -astoolspatch}

  # Clang needs nothing for these.
  - {nvcc: --threads, aliases: -t, takes: number}
  - takes: single
    each:
      - {nvcc: --split-compile, aliases: -split-compile}
      - {nvcc: --split-compile-extended, aliases: -split-compile-extended}
      - {nvcc: --cudart, aliases: -cudart}
      - {nvcc: --cudadevrt, aliases: -cudadevrt}
      - {nvcc: --libdevice-directory, aliases: -ldir}
      - {nvcc: --target-directory, aliases: -target-dir}
      - {nvcc: --Ofast-compile, aliases: -Ofc}
      - {nvcc: --dopt, aliases: -dopt}
      - {nvcc: --diag-suppress, aliases: -diag-suppress}
      - {nvcc: --diag-warn, aliases: -diag-warn}
      - {nvcc: --diag-error, aliases: -diag-error}
      - {nvcc: --brief-diagnostics, aliases: -brief-diag}
      - {nvcc: --compress-mode, aliases: -compress-mode}
      - {nvcc: --static-global-template-stub, aliases: -static-global-template-stub}
      - {nvcc: --device-entity-has-hidden-visibility, aliases: -device-entity-has-hidden-visibility}
      - {nvcc: --input-drive-prefix, aliases: -idp}
      - {nvcc: --dependency-drive-prefix, aliases: -ddp}
      - {nvcc: --drive-prefix, aliases: -dp}
      - {nvcc: --host-linker-script, aliases: -hls}
      - {nvcc: --jump-table-density, aliases: -jtd}
      - {nvcc: --frandom-seed, aliases: -frandom-seed}
      - {nvcc: --qpp-config, aliases: -qpp-config}
  - {nvcc: --expt-relaxed-constexpr, aliases: -expt-relaxed-constexpr}
  - {nvcc: --extended-lambda, aliases: [-extended-lambda, --expt-extended-lambda, -expt-extended-lambda]}
  - {nvcc: --no-host-device-initializer-list, aliases: -nohdinitlist}
  - {nvcc: --no-host-device-move-forward, aliases: -nohdmoveforward}
  - {nvcc: --m64}
  - {nvcc: --objdir-as-tempdir, aliases: -objtemp}
  - {nvcc: --allow-unsupported-compiler, aliases: -allow-unsupported-compiler}
  - {nvcc: --use-local-env, aliases: -use-local-env}
  - {nvcc: --force-cl-env-setup, aliases: -force-cl-env-setup}
  - {nvcc: --dont-use-profile, aliases: -noprof}
  - {nvcc: --dlink-time-opt, aliases: [-dlto, --lto, -lto]}
  - {nvcc: --gen-opt-lto, aliases: -gen-opt-lto}
  - {nvcc: --no-align-double}
  - {nvcc: --no-device-link, aliases: -nodlink}
  - {nvcc: --extra-device-vectorization, aliases: -extra-device-vectorization}
  - {nvcc: --keep-device-functions, aliases: -keep-device-functions}
  - {nvcc: --source-in-ptx, aliases: -src-in-ptx}
  - {nvcc: --relocatable-ptx, aliases: -reloc-ptx}
  - {nvcc: --restrict, aliases: -restrict}
  - {nvcc: --extensible-whole-program, aliases: -ewp}
  - {nvcc: --no-compress, aliases: -no-compress}
  - {nvcc: --augment-host-linker-script, aliases: -aug-hls}
  - {nvcc: --jobserver, aliases: -jobserver}
  - {nvcc: --display-error-number, aliases: -err-no}
  - {nvcc: --no-display-error-number, aliases: -no-err-no}
  - {nvcc: --Wdefault-stream-launch, aliases: -Wdefault-stream-launch}
  - {nvcc: --Wmissing-launch-bounds, aliases: -Wmissing-launch-bounds}
  - {nvcc: --Wext-lambda-captures-this, aliases: -Wext-lambda-captures-this}
  - {nvcc: --Wno-deprecated-gpu-targets, aliases: -Wno-deprecated-gpu-targets}

word_lists:
  # How the host compiler's options start that would change or break kernels. They go behind -Xarch_host.
  - id: host-only-options
    words: [-O, -ffast-math, -fno-fast-math, -funsafe-math, -ffinite-math, -fassociative-math, -freciprocal-math, -fno-signed-zeros,
            -fno-honor-, -fapprox-func, -ffp-, -fdenormal-fp, -fcx-, -fmath-errno, -frounding-math, -ftrapping-math, -ftrapv,
            -fexcess-precision, -fsanitize, -fstack-protector, -fstack-clash, -fcf-protection, -fprofile-, -ftest-coverage,
            --coverage, -pg, -finstrument-, -fno-inline, -fno-unroll-loops, -fno-builtin]
  # How the options of C++ compilers start that --translate-flags passes on, if Clang knows them.
  - id: compiler-options
    words: [-f, -W, -m, -g, -p, -R, -X, -iquote, -idirafter, -rdynamic, -static, -stdlib, --sysroot, --gcc-, --hip-, --rocm-, --cuda-,
            --offload-, --gpu-, --coverage]
  # How the host compiler's options start that Clang knows, but must not get: the host compiler could not link its bitcode.
  # Clang's -Wconversion also warns of each change of sign, which GCC's does not in C++.
  - {id: options-for-gcc-alone, words: [-flto, -ffat-lto, -fno-fat-lto, -fuse-linker-plugin, -Wconversion]}
  # The options that a C or C++ source gets too, beside those of the stage `host`.
  - id: options-for-host-sources
    words: [--define-macro, --undefine-macro, --include-path, --system-include, --pre-include, --std, --optimize, --debug,
            --disable-warnings, --no-exceptions, --ftemplate-depth, --ftemplate-backtrace-limit, --Wno-deprecated-declarations]
  # NVTX 3 is headers alone, so a build names no library for it.
  - {id: unnamed-libraries, words: libroctx64.so}
  - id: cuda-architectures
    words: [sm_50, sm_52, sm_53, sm_60, sm_61, sm_62, sm_70, sm_72, sm_75, sm_80, sm_86, sm_87, sm_89, sm_90, sm_100, sm_101,
            sm_103, sm_120, sm_121]
