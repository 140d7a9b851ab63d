"""Times the shipped bank: loading it, drawing each question and judging an answer."""

import statistics
import time
from random import Random

from games.maths import Kind, Question, Variable, draw, judge, problems, shown_answer
from games.questions.shipped import questions

DRAWS = 100


def milliseconds_since(start: float) -> float:
    return (time.process_time() - start) * 1000


def main() -> None:
    start = time.process_time()
    bank = questions("pl")
    print(f"loading {len(bank)} questions: {milliseconds_since(start):.0f} ms")

    rng, drawing, judging = Random(0), [], []
    for question in bank.values():
        start = time.process_time()
        drawn = [draw(question, rng, "pl") for _ in range(DRAWS)]
        drawing.append(milliseconds_since(start) / DRAWS)
        entries = [(asked, shown_answer(asked)) for asked in drawn]
        start = time.process_time()
        for asked, typed in entries:
            judge(asked, typed)
        judging.append(milliseconds_since(start) / DRAWS)
    for name, times in (("a draw", drawing), ("a judgement", judging)):
        print(f"{name}: median {statistics.median(times):.2f} ms, slowest {max(times):.2f} ms")

    longest = "+".join(["a/7"] * 70)
    for name, conditions in (
        ("an impossible condition", ("a > 99",)),
        ("the same at the size limit", (f"{longest} > 0",) * 6 + (f"{longest} < 0",)),
    ):
        letters = (Variable("a", "1..99"),)
        question = Question(Kind.NUMBER, "{a}", ("a",), variables=letters, conditions=conditions)
        start = time.process_time()
        (problem,) = problems(question)
        print(f"refusing {name} ({problem.code}): {milliseconds_since(start):.0f} ms")


if __name__ == "__main__":
    main()
