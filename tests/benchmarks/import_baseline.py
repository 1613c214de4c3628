"""Times an import of SAGE's files against loading the same text with json and sqlite3 alone.

Usage: import_baseline.py BIN SAGE_FOLDER
"""

import json
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable


def load(folder: Path, database: Path) -> None:
    """Each record, and each of its messages, in one transaction with no index."""
    with sqlite3.connect(database) as db:
        db.execute("CREATE TABLE record (id INTEGER PRIMARY KEY, fields TEXT)")
        db.execute("CREATE TABLE message (record INTEGER, fields TEXT)")
        for path in sorted(folder.rglob("*.jsonl")):
            with path.open(encoding="utf-8") as lines:
                for record in map(json.loads, lines):
                    history = record.pop("history", [])
                    row = db.execute(
                        "INSERT INTO record (fields) VALUES (?)", [json.dumps(record, ensure_ascii=False)]
                    ).lastrowid
                    db.executemany(
                        "INSERT INTO message VALUES (?, ?)",
                        [(row, json.dumps(message, ensure_ascii=False)) for message in history],
                    )


def median_seconds(work: Callable[[Path], object]) -> float:
    times = []
    for _ in range(5):
        with tempfile.TemporaryDirectory() as scratch:
            start = time.perf_counter()
            work(Path(scratch, "new.undertone"))
            times.append(time.perf_counter() - start)
    return statistics.median(times)


def main() -> None:
    cli, folder = Path(sys.argv[1], "undertone-cli"), Path(sys.argv[2])
    python = median_seconds(lambda study: load(folder, study))
    own = median_seconds(lambda study: subprocess.run([cli, "import", study, folder], capture_output=True, check=True))
    print(f"Python {python:.2f} s, Undertone {own:.2f} s, {own / python:.2f} times as long")


if __name__ == "__main__":
    main()
