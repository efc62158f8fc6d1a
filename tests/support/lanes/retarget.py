"""Turns the LLVM IR of AMD device code into IR that the lane model runs."""

import re

# Intrinsics whose result depends on which lanes execute them together.
CROSS_LANE = re.compile(
    r"call .*@llvm\.amdgcn\.(ballot|[if]cmp|ds\.b?permute|ds\.swizzle|(update|mov)\.dpp"
    r"|read(first)?lane|permlane|wave\.barrier|s\.barrier|s\.sleep)"
)
DEFINITION = re.compile(r"^(define [^\n]*)\n(.*?)^}$", re.M | re.S)
LABEL = re.compile(r"^(\d+):[^\n]*\n", re.M)
KERNEL = re.compile(r"^define .*amdgpu_kernel void @([\w.$]+)\((.*)\)[^)]*\{$", re.M)
PARAMETER = re.compile(r"(.+?) %\d+(?:, |$)")
LINKAGE = r"(?:(?:internal|private|weak|weak_odr|linkonce_odr|hidden|protected|dso_local) )*"
DYNAMIC_SHARED_BYTES = 65536

# Applied in order, to each line.
REWRITES = [
    (r"^(target |attributes |\$|@llvm\.(compiler\.)?used|@__hip_cuid).*", ""),
    (r" #\d+|,? comdat(\(\S+\))?|,? addrspace\(\d+\)|amdgpu_kernel | syncscope\(\"[^\"]*\"\)", ""),
    (r"\baddrspacecast\b", "bitcast"),
    (r" byref\(", " byval("),
    # Device functions and variables share their names with the host's.
    (rf"^define {LINKAGE}", "define internal "),
    (
        r"^(@\S+) = external .*global \[0 x .*",
        r"\1 = internal alias i8, ptr @lanes.dynamic_shared",
    ),
    (rf"^(@(?!lanes_)\S+) = (?!external){LINKAGE}", r"\1 = internal "),
    (r"@llvm\.amdgcn\.([\w.]+)", lambda match: "@amdgcn_" + match[1].replace(".", "_")),
    (r" immarg|, !nontemporal !\d+", ""),
    # What an AMD GPU does with the choices that these intrinsics leave open.
    (r"^declare .*@llvm\.fmuladd.*|^declare .*@llvm\.(max|min)num.*", ""),
    (r"@llvm\.fmuladd", "@llvm.fma"),
    (r"@llvm\.(max|min)num", r"@llvm.\1imumnum"),
]


def components(blocks, successors):
    """The strongly connected components of the graph on blocks, in topological order."""
    index, low, stack, found = {}, {}, [], []

    def visit(block):
        index[block] = low[block] = len(index)
        stack.append(block)
        for successor in successors[block]:
            if successor in blocks and successor not in index:
                visit(successor)
            if successor in stack:
                low[block] = min(low[block], low[successor])
        if low[block] == index[block]:
            start = stack.index(block)
            found.append(stack[start:])
            del stack[start:]

    for block in blocks:
        if block not in index:
            visit(block)
    return found[::-1]


def mark_sites(body):
    """Numbers the places where lanes meet, so that running the lowest first reconverges them.

    Numbers follow the control flow. The top of a loop comes after its body, which holds back a
    lane that would start the next iteration before the others have finished this one.
    """
    _, *parts = LABEL.split(body)
    lines = {name: text.split("\n") for name, text in zip(parts[::2], parts[1::2], strict=True)}
    successors = {name: re.findall(r"label %(\d+)", "".join(lines[name])) for name in lines}
    sites = 0

    def site():
        nonlocal sites
        sites += 1
        return f"  call void @lanes_at_site(i32 {sites})\n"

    def mark(blocks):
        for header, *rest in components(blocks, successors):
            before = sites
            block = lines[header]
            block[:] = [site() + line if CROSS_LANE.search(line) else line for line in block]
            mark(rest)
            if (rest or header in successors[header]) and sites != before:
                top = next(i for i, line in enumerate(block) if " = phi " not in line)
                block.insert(top, site() + "  call void @lanes_meet()")

    mark(list(lines))
    return "".join(f"{name}:\n" + "\n".join(block) for name, block in lines.items())


def mark_function(match):
    head, body = match.groups()
    if not CROSS_LANE.search(body):
        return match[0]
    if not (kernel := KERNEL.match(head)):
        return ""  # It has been inlined wherever a kernel calls it.
    entry = len(PARAMETER.findall(kernel[2]))  # The first block's label is implied.
    return f"{head}\n" + mark_sites(f"{entry}:\n{body}") + "}"


def launcher(name, parameters):
    """A function that calls the kernel with the arguments that hipLaunchKernel points to."""
    lines, arguments = [f"define internal void @{name}.launch(ptr %all) {{"], []
    for i, parameter in enumerate(PARAMETER.findall(parameters)):
        lines.append(f"  %slot{i} = getelementptr ptr, ptr %all, i32 {i}")
        lines.append(f"  %at{i} = load ptr, ptr %slot{i}")
        if by_reference := re.search(r'byref\(([^()]*|%".*")\).* align (\d+)', parameter):
            arguments.append(f"ptr byref({by_reference[1]}) align {by_reference[2]} %at{i}")
        else:
            kind = re.match(r'<.*?>|\[.*\]|%".*"|\S+', parameter)[0]
            lines.append(f"  %value{i} = load {kind}, ptr %at{i}, align 1")
            arguments.append(f"{kind} %value{i}")
    return [*lines, f"  call void @{name}({', '.join(arguments)})", "  ret void", "}"]


def runtime_interface(kernels, lanes):
    """The definitions and declarations that Device.h expects of the device code."""
    lines = [
        "declare void @lanes_at_site(i32)",
        "declare void @lanes_meet()",
        f"@lanes.dynamic_shared = global [{DYNAMIC_SHARED_BYTES} x i8] zeroinitializer, align 256",
        f"@lanes_per_wavefront = constant i32 {lanes}",
    ]
    for name, parameters in kernels:
        lines.append(f'@{name}.name = constant [{len(name) + 1} x i8] c"{name}\\00"')
        lines += launcher(name, parameters)
    table = [f"ptr @{name}.{part}" for name, _ in kernels for part in ("name", "launch")]
    table += ["ptr null", "ptr null"]
    return [*lines, f"@lanes_kernels = constant [{len(table)} x ptr] [{', '.join(table)}]"]


def retarget(module, lanes):
    """The host's version of module, a device module whose calls are all inlined."""
    interface = runtime_interface(KERNEL.findall(module), lanes)
    module = DEFINITION.sub(mark_function, module) + "\n".join(interface) + "\n"
    for pattern, replacement in REWRITES:
        module = re.sub(pattern, replacement, module, flags=re.M)
    return module
