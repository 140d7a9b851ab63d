"""`carabas questions check`: read a file as the import page would, and store nothing."""

import argparse
from dataclasses import asdict
from typing import Any

from config.commands.checking import read_file, remarks
from config.commands.output import emit
from games.maths import answer_text, question_to_json
from games.questions.formats import Entry, read_questions


def run(arguments: argparse.Namespace) -> None:
    reading = read_file(arguments.file, read_questions)
    lines = []
    for entry in reading.questions:
        question = entry.question
        prompt = " ".join(question.prompt.split())
        lines.append(f"{entry.where} ({question.kind}): {prompt} -> {answer_text(question)}")
        lines += (f"    {note}" for note in entry.notes)
    lines += remarks(reading.skipped, reading.notes)
    lines.append(
        f"Format: {reading.format}. Questions: {len(reading.questions)}. "
        f"Skipped: {len(reading.skipped)}."
    )
    result = {
        "format": reading.format,
        "questions": [_described(entry) for entry in reading.questions],
        "skipped": [asdict(item) for item in reading.skipped],
        "notes": reading.notes,
    }
    emit(result, "\n".join(lines), as_json=arguments.json)


def _described(entry: Entry) -> dict[str, Any]:
    return {
        **question_to_json(entry.question),
        "answer": answer_text(entry.question),
        "sets": entry.sets,
        "where": entry.where,
        "notes": entry.notes,
    }
