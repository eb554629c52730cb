#!/usr/bin/env python3
"""Compiles the bundled kernels, and writes their launch files, inputs and expected results.

Needs numpy, and clang 22 or the compiler that CLANG names. The build itself needs neither.
"""

import json
import os
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

SOURCES = Path(__file__).resolve().parent
BUNDLED = SOURCES.parent / "src/main/resources/wavesim/bundled"
FLAGS = ["-O2", "-S", "--offload-device-only", "-nogpuinc", "-nogpulib", "-ffp-contract=off"]
TERSE = ["-fno-ident", "-fno-verbose-asm", "-fuse-cuid=none", "-Wno-unknown-cuda-version"]
TARGETS = {"sm_80": ("cuda", "ptx"), "gfx906": ("hip", "s"), "gfx942": ("hip", "s")}

# An entry of a launch file's args; an array under "file" or "expect" becomes a .npy file.
Argument = dict[str, Any]
Random = np.random.RandomState  # whose sequences numpy promises to keep


@dataclass
class Launch:
    grid: list[int]
    block: list[int]
    args: list[Argument]


def scalar(kind: str, value: float) -> Argument:
    return {"type": kind, "value": value}


def given(name: str, contents: NDArray[Any], **keys: object) -> Argument:
    return {"name": name, "file": contents, **keys}


def filled(name: str, kind: str, count: int, **keys: object) -> Argument:
    return {"name": name, "type": kind, "count": count, **keys}


def saxpy(_: Random) -> Launch:
    n = 2000
    x = filled("x", "f32", n, fill="iota")
    y = filled("y", "f32", n, fill=1.0, expect=(2.5 * np.arange(n) + 1).astype(np.float32))
    return Launch([8], [256], [scalar("f32", 2.5), x, y, scalar("u32", n)])


def reduce(_: Random) -> Launch:
    groups = 32
    expected = np.arange(groups * 256).reshape(groups, 256).sum(axis=1).astype(np.uint32)
    sums = filled("sums", "u32", groups, expect=expected)
    return Launch([groups], [256], [filled("in", "u32", groups * 256, fill="iota"), sums])


def matmul(random: Random) -> Launch:
    n = 32
    # Small integers, so that every sum is exact in any order.
    a, b = random.randint(-9, 10, (2, n, n)).astype(np.float32)
    c = filled("c", "f32", n * n, expect=a @ b)
    return Launch([n // 16, n // 16], [16, 16], [given("a", a), given("b", b), c, scalar("u32", n)])


def scan(random: Random) -> Launch:
    data = random.randint(-1000, 1000, (4, 128)).astype(np.int32)
    return Launch([4], [128], [given("data", data, expect=data.cumsum(axis=1, dtype=np.int32))])


def histogram(random: Random) -> Launch:
    data = random.triangular(0, 80, 256, 16 * 256).astype(np.uint8)
    bins = filled("bins", "u32", 16, expect=np.bincount(data // 16, minlength=16).tolist())
    return Launch([16], [256], [given("bytes", data), bins])


def stencil(random: Random) -> Launch:
    width, height = 50, 20
    old = random.rand(height, width).astype(np.float32)
    new = old.copy()
    new[1:-1, 1:-1] = np.float32(0.25) * ((old[1:-1, :-2] + old[1:-1, 2:]) + (old[:-2, 1:-1] + old[2:, 1:-1]))
    out = filled("out", "f32", new.size, expect=new)
    return Launch([2, 3], [32, 8], [given("in", old), out, scalar("u32", width), scalar("u32", height)])


def collatz(_: Random) -> Launch:
    def steps(n: int) -> int:
        count = 0
        while n != 1:
            n = 3 * n + 1 if n % 2 else n // 2
            count += 1
        return count

    first = 5_000_000_000
    expected = np.array([steps(first + i) for i in range(256)], np.uint16)
    return Launch([2], [128], [scalar("u64", first), filled("steps", "u16", 256, expect=expected)])


def normalize(random: Random) -> Launch:
    x, y = random.randn(2, 256)
    length = np.sqrt(x * x + y * y)
    return Launch([4], [64], [given("xs", x, expect=x / length), given("ys", y, expect=y / length)])


def transpose(_: Random) -> Launch:
    width, height = 64, 32
    matrix = np.arange(width * height, dtype=np.uint32).reshape(height, width)
    buffers = [filled("in", "u32", matrix.size, fill="iota"), filled("out", "u32", matrix.size, expect=matrix.T)]
    return Launch([width // 32, height // 32], [32, 8], [*buffers, scalar("u32", width), scalar("u32", height)])


def compact(_: Random) -> Launch:
    n = 24 * 128
    kept = len(range(0, n, 3))
    count = filled("count", "u32", 1, expect=[kept])
    return Launch([24], [128], [filled("in", "u32", n, fill="iota"), filled("kept", "u32", kept), count])


def ticket_lock(_: Random) -> Launch:
    groups = 12
    lock = [filled(name, "u32", 1, expect=[groups]) for name in ("next_ticket", "now_serving")]
    total = filled("total", "u32", 1, expect=[groups * (groups + 1) // 2])
    return Launch([groups], [64], [*lock, total, filled("order", "u32", groups)])


KERNELS: list[Callable[[Random], Launch]] = [
    saxpy,
    reduce,
    matmul,
    scan,
    histogram,
    stencil,
    collatz,
    normalize,
    transpose,
    compact,
    ticket_lock,
]


def write_entry(folder: Path, argument: Argument) -> str:
    """Saves the argument's arrays, and returns its line of the launch file."""
    fields = []
    for key, value in argument.items():
        if isinstance(value, np.ndarray):
            file = argument["name"] + (".expect.npy" if key == "expect" else ".npy")
            np.save(folder / file, np.ascontiguousarray(value))
            fields.append(f'{key} = "{file}"')
        else:
            fields.append(f"{key} = {json.dumps(value)}")
    return "  { " + ", ".join(fields) + " },\n"


def write_kernel(name: str, launch: Launch) -> None:
    folder = BUNDLED / name
    folder.mkdir(parents=True)
    source = SOURCES / f"{name}.cu"
    summary = source.read_text().splitlines()[0].removeprefix("// ")
    entries = "".join(write_entry(folder, argument) for argument in launch.args)
    for target, (language, extension) in TARGETS.items():
        code = folder / f"{target}.{extension}"
        compiler = [os.environ.get("CLANG", "clang-22"), "-x", language, f"--offload-arch={target}"]
        subprocess.run([*compiler, *FLAGS, *TERSE, source.name, "-o", str(code)], cwd=SOURCES, check=True)
        (folder / f"{target}.toml").write_text(
            f'# {summary}\ncode = "{code.name}"\ngrid = {launch.grid}\nblock = {launch.block}\nargs = [\n{entries}]\n'
        )


def main() -> None:
    shutil.rmtree(BUNDLED, ignore_errors=True)
    for kernel in KERNELS:
        write_kernel(kernel.__name__, kernel(Random(0)))


if __name__ == "__main__":
    main()
