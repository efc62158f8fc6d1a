"""Gives torch.cuda the answers of one GPU. In the CPU build its compiled half is missing."""

import os
import re
from contextlib import nullcontext
from importlib import import_module
from inspect import isfunction
from types import SimpleNamespace
from typing import Any

from .._port import capability
from . import folder, gpu, load_backend

torch: Any = import_module("torch")


class Stream(torch.Stream):  # type: ignore[misc]
    def __new__(cls, device: Any = None, priority: int = 0, **parts: int) -> Any:
        if parts:
            return super().__new__(cls, **parts)
        return super().__new__(
            cls, device=torch.device("cuda", index_of(device)), priority=priority
        )

    @property
    def cuda_stream(self) -> int:
        return int(self.stream_id)


class Event(torch.Event):  # type: ignore[misc]
    def __new__(cls, enable_timing: bool = False, *_: bool, **__: bool) -> Any:
        # PyTorch's methods take no subclass for an event.
        return torch.Event("cuda", enable_timing=enable_timing)


def index_of(device: Any) -> int:
    """A negative index stands for the current device."""
    index = device if isinstance(device, int) else torch.device(device or "cuda").index
    if (index or 0) > 0:
        raise RuntimeError(f"invalid device ordinal {index}: HIPIFY_HALF_ON_CPU has one device")
    return 0


def current_stream(device: Any = None) -> Stream:
    plain = torch.accelerator.current_stream(index_of(device))
    return Stream(stream_id=plain.stream_id, device_index=0, device_type=plain.device_type)


def default_stream(device: Any = None) -> Stream:
    return Stream(stream_id=0, device_index=0, device_type=current_stream(device).device_type)


def memory() -> tuple[int, int]:
    page = os.sysconf("SC_PAGE_SIZE")
    return page * os.sysconf("SC_AVPHYS_PAGES"), page * os.sysconf("SC_PHYS_PAGES")


def properties(device: Any = None) -> SimpleNamespace:
    index_of(device)
    major, minor = capability()
    return SimpleNamespace(
        name=f"{gpu()} on the CPU",
        gcnArchName=gpu(),
        major=major,
        minor=minor,
        total_memory=memory()[1],
        multi_processor_count=load_backend().hipify_half_processor_count(),
        warp_size=32,
    )


def restore_storage(storage: Any, location: str) -> Any:
    """For torch.load. The CPU build can make no storage on "cuda" but through a tensor."""
    if not location.startswith("cuda"):
        return None
    return torch.empty(0, dtype=torch.uint8).set_(storage).cuda().untyped_storage()


def hip_version() -> str:
    text = (folder() / "toolkit/include/hip/hip_version.h").read_text()
    return ".".join(re.findall(r"#define HIP_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", text))


def copy_of(function: Any) -> Any:
    return lambda *args, **kwargs: function(*args, **kwargs)


def show() -> None:
    def answer(value: Any) -> Any:
        return lambda *_, **__: value

    # The CPU's generator serves both devices.
    generator = torch.default_generator
    answers = {
        **dict.fromkeys(("is_available", "is_bf16_supported"), answer(True)),
        **dict.fromkeys(("init", "_lazy_init", "empty_cache", "ipc_collect"), answer(None)),
        **dict.fromkeys(("reset_peak_memory_stats", "synchronize"), answer(None)),
        **dict.fromkeys(("set_device", "_exchange_device", "_maybe_exchange_device"), index_of),
        **dict.fromkeys(("manual_seed", "manual_seed_all"), generator.manual_seed),
        "get_rng_state": lambda *_, **__: generator.get_state(),
        "set_rng_state": lambda state, *_, **__: generator.set_state(state),
        "default_generators": (generator,),
        "device_count": answer(1),
        "current_device": answer(0),
        "is_current_stream_capturing": answer(False),
        "get_device_properties": properties,
        "mem_get_info": lambda *_, **__: memory(),
        "Stream": Stream,
        "Event": Event,
        "current_stream": current_stream,
        "default_stream": default_stream,
        "set_stream": torch.accelerator.set_stream,
        "stream": lambda stream: nullcontext() if stream is None else stream,
    }
    # Dynamo tells PyTorch's functions apart by their identity.
    vars(torch.cuda).update(
        {name: copy_of(each) if isfunction(each) else each for name, each in answers.items()}
    )
    torch._C._cuda_getCurrentRawStream = lambda device: current_stream(device).cuda_stream
    torch.serialization.register_package(1, answer(None), restore_storage)
    torch.version.hip = hip_version()
