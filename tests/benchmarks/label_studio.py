"""Times Label Studio, on loopback, and Undertone on the same 10,000 made-up cases. It needs Linux.

Usage: label_studio.py BIN LABEL_STUDIO_PROGRAM
"""

import csv
import json
import os
import random
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import Any, Callable

TOKEN = "0123456789abcdef"
INTERFACE = """<View><Text name="text" value="$text"/>
<Choices name="hidden" toName="text"><Choice value="yes"/><Choice value="no"/></Choices></View>"""


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def made_up_cases() -> list[dict[str, str]]:
    words = "she he said never again quiet kitchen late sister manager smiled door phone after".split()
    draw = random.Random(1)
    return [{"text": " ".join(draw.choices(words, k=60))} for _ in range(10_000)]


class LabelStudio:
    def __init__(self, program: str, folder: Path) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        quiet = {"COLLECT_ANALYTICS": "false", "LATEST_VERSION_CHECK": "false", "SENTRY_DSN": "",
                 "FRONTEND_SENTRY_DSN": "", "FEATURE_FLAGS_OFFLINE": "true"}
        self.process = subprocess.Popen(
            [program, "start", "--no-browser", "--internal-host", "127.0.0.1", "--port", str(self.port),
             "--data-dir", folder, "--username", "bench@example.org", "--password", "made-up-password",
             "--user-token", TOKEN, "--enable-legacy-api-token"],
            env=os.environ | quiet, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while not self.answers():
            if self.process.poll() is not None:
                sys.exit("Label Studio did not start.")
            time.sleep(0.05)

    def answers(self) -> bool:
        try:
            return bool(self.ask("projects"))
        except OSError:
            return False

    def ask(self, path: str, body: object = None) -> Any:
        request = urllib.request.Request(
            f"http://127.0.0.1:{self.port}/api/{path}", None if body is None else json.dumps(body).encode(),
            {"Authorization": f"Token {TOKEN}", "Content-Type": "application/json"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.load(reply)

    def megabytes(self) -> int:
        return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[0]) // 1024

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()


def measure_label_studio(program: str, folder: Path, cases: list[dict[str, str]]) -> None:
    server = LabelStudio(program, folder)
    try:
        project = server.ask("projects", {"title": "Bench", "label_config": INTERFACE})["id"]
        print(f"Label Studio: import {milliseconds(lambda: server.ask(f'projects/{project}/import', cases)):.0f} ms")
        server.stop()
        start = time.perf_counter()
        server = LabelStudio(program, folder)
        print(f"Label Studio: second start {1000 * (time.perf_counter() - start):.0f} ms")
        pages = [milliseconds(lambda: server.ask(f"tasks?project={project}&page=1&page_size=30")) for _ in range(9)]
        print(f"Label Studio: list of 30, median {statistics.median(pages):.0f} ms")
        label = {"result": [{"from_name": "hidden", "to_name": "text", "type": "choices", "value": {"choices": ["yes"]}}]}
        saves = [milliseconds(lambda: server.ask(f"tasks/{task}/annotations", label)) for task in range(1, 201)]
        print(f"Label Studio: saving a label, median {statistics.median(saves):.1f} ms")
        print(f"Label Studio: memory of the server alone {server.megabytes()} MB", flush=True)
    finally:
        server.stop()


def measure_undertone(programs: Path, folder: Path, cases: list[dict[str, str]]) -> None:
    table, study = folder / "cases.csv", folder / "cases.undertone"
    with table.open("w", newline="") as file:
        csv.writer(file).writerows([["text"]] + [[case["text"]] for case in cases])

    def command(*arguments: str | Path) -> None:
        subprocess.run([programs / "undertone-cli", *arguments], capture_output=True, check=True)

    print(f"Undertone: import {milliseconds(lambda: command('import', study, table)):.0f} ms", flush=True)
    command("sample", study, "--round", "Round 1", "--limit", str(len(cases)))
    subprocess.run([programs / "undertone-tests", "BenchScale", "start", "cases"], check=True,
                   env=os.environ | {"UNDERTONE_BENCH_STUDY": str(study)})


def main() -> None:
    cases = made_up_cases()
    with tempfile.TemporaryDirectory() as scratch:
        measure_label_studio(sys.argv[2], Path(scratch, "label-studio"), cases)
        measure_undertone(Path(sys.argv[1]), Path(scratch), cases)


if __name__ == "__main__":
    main()
