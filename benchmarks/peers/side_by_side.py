"""Times wavesim, Oclgrind and PoCL on the same kernels, each on one thread, and prints Markdown tables."""

import argparse
import json
import math
import os
import shutil
import statistics
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
HOST = [sys.executable, str(HERE / "opencl_host.py")]

MODES = {
    "PLAIN": ["--no-timing", "--no-checks", "--no-compile"],
    "RESULTS": ["--no-timing", "--no-checks"],
    "TIMED": ["--no-checks"],
    "CHECKED": [],
}
JVM_FLAGS = [
    "--add-modules=jdk.incubator.vector",
    "-XX:+UseSerialGC",
    "-XX:CompileCommand=quiet",
    "-XX:CompileCommand=CompileThresholdScaling,wavesim.jit.Compiled*::*,0.02",
]
OCLGRIND_SECONDS = 2.0
WARM_SECONDS = 8
WARM_LAUNCHES = 3


@dataclass(frozen=True)
class Peers:
    """Seconds for the whole grid."""

    oclgrind: float
    pocl: float


@dataclass(frozen=True)
class Measurement:
    """Seconds for a first launch in a new process, and for a launch that has been repeated."""

    instructions: int
    cold: float
    warm: float


def output(command: list[str], **environment: str) -> str:
    result = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(f"exit status {result.returncode} from: {' '.join(command)}\n{result.stderr}")
    return result.stdout


def seconds(command: list[str], **environment: str) -> list[float]:
    return [float(line) for line in output(command, **environment).split()]


def time_peers(source: Path, launch_file: Path, repeats: int) -> Peers:
    grid = tomllib.loads(launch_file.read_text(encoding="utf-8"))["grid"]
    host = [*HOST, str(source), str(launch_file)]
    oclgrind = ["oclgrind", "--num-threads", "1", *host]
    one_group = seconds([*oclgrind, "2", "1"])[-1]
    groups = max(1, min(grid[0], round(OCLGRIND_SECONDS / one_group)))
    part = statistics.median(seconds([*oclgrind, str(repeats), str(groups)]))
    # The variable's name changed in PoCL 4. The first launch compiles the kernel.
    pocl = seconds([*host, str(repeats + 1)], POCL_MAX_PTHREAD_COUNT="1", POCL_CPU_MAX_CU_COUNT="1")[1:]
    return Peers(part * math.prod(grid) / groups, statistics.median(pocl))


def time_wavesim(launch_file: Path, mode: str, repeats: int) -> Measurement:
    run = [str(ROOT / "wavesim"), "run", str(launch_file), "--threads", "1", "--json", "-", *MODES[mode]]
    reports = [json.loads(output(run)) for _ in range(repeats)]
    java = str(Path(os.environ["JAVA_HOME"], "bin", "java")) if "JAVA_HOME" in os.environ else "java"
    main = ["-cp", str(ROOT / "benchmarks/target/benchmarks.jar"), "wavesim.benchmarks.RepeatedLaunches"]
    launches = seconds([java, *JVM_FLAGS, *main, str(launch_file), mode, str(WARM_LAUNCHES), str(WARM_SECONDS)])
    return Measurement(
        reports[0]["wave_instructions"],
        statistics.median(report["simulate_seconds"] for report in reports),
        statistics.median(launches[len(launches) // 2 :]),
    )


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_header(title: str, *cells: str) -> None:
    print(f"\n{title}\n")
    print_row(*cells)
    print_row(*("---" for _ in cells))


def print_mode(mode: str, peers: dict[Path, Peers], repeats: int) -> None:
    columns = ["Cold s", "Warm s", "Warm M instr/s", "Cold x Oclgrind", "Warm x Oclgrind", "Warm x PoCL"]
    print_header(f"wavesim {' '.join(MODES[mode])}".strip(), "Kernel", *columns)
    ratios = []
    for launch_file, peer in peers.items():
        own = time_wavesim(launch_file, mode, repeats)
        rate = own.instructions / own.warm / 1e6
        ratios.append((rate, peer.oclgrind / own.cold, peer.oclgrind / own.warm, peer.pocl / own.warm))
        name = f"{launch_file.parent.name} {launch_file.stem}"
        print_row(name, f"{own.cold:.2f}", f"{own.warm:.2f}", *format_ratios(*ratios[-1]))
    means = [statistics.geometric_mean(column) for column in zip(*ratios, strict=True)]
    print_row("Geometric mean", "", "", *format_ratios(*means))


def format_ratios(rate: float, cold: float, warm: float, pocl: float) -> list[str]:
    return [f"{rate:.1f}", f"{cold:.0f}", f"{warm:.0f}", f"{pocl:.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds a folder for each kernel, with its .cl and launch files")
    parser.add_argument("--kernels", nargs="+", help="default: all")
    parser.add_argument("--modes", nargs="+", choices=MODES, default=["PLAIN", "RESULTS", "TIMED"])
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    if not shutil.which("oclgrind"):
        sys.exit("install Oclgrind and PoCL (on Debian: oclgrind pocl-opencl-icd)")
    if not (ROOT / "benchmarks/target/benchmarks.jar").exists():
        sys.exit("build the benchmarks first: mvn package -DskipTests")

    peers: dict[Path, Peers] = {}
    print_header("Peers", "Kernel", "Oclgrind s", "PoCL s")
    for source in sorted(arguments.folder.glob("*/*.cl")):
        if not arguments.kernels or source.parent.name in arguments.kernels:
            launch_files = sorted(source.parent.glob("*.toml"))
            times = time_peers(source, launch_files[0], arguments.repeats)
            peers |= dict.fromkeys(launch_files, times)
            print_row(source.parent.name, f"{times.oclgrind:.1f}", f"{times.pocl:.3f}")
    if not peers:
        sys.exit(f"no kernels in {arguments.folder}")
    for mode in arguments.modes:
        print_mode(mode, peers, arguments.repeats)


if __name__ == "__main__":
    main()
