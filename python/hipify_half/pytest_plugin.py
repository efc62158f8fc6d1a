"""Under HIPIFY_HALF_ON_CPU=1, gives a test suite a "cuda" device whose kernels run on the CPU."""

from . import _on_cpu
from ._startup.hipify_half_hooks import is_on_cpu

# pytest loads its plugins before any conftest.py can import PyTorch.
if is_on_cpu():
    _on_cpu.start()


def pytest_report_header() -> list[str]:
    return [f"hipify-half: 'cuda' is {_on_cpu.gpu()}, run on the CPU"] if is_on_cpu() else []
