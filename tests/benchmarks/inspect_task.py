"""The work of bench_run.cpp, for Inspect AI."""

from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample, json_dataset
from inspect_ai.scorer import choice
from inspect_ai.solver import multiple_choice


def sample_of(record: dict[str, Any]) -> Sample:
    key: int = record["choices"].index(record["label"])
    return Sample(input=record["scenario"], choices=record["choices"], target="ABCD"[key])


@task
def application() -> Task:
    return Task(dataset=json_dataset("EA.jsonl", sample_of), solver=multiple_choice(), scorer=choice())
