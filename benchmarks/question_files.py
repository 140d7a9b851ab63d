"""Time and memory to read question files of two sizes: both should grow with the count."""

import os
import time
import tracemalloc

import django

COUNTS = (1_000, 10_000)


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from games.maths import Kind, Question
    from games.questions.formats import FORMATS, Entry, export_questions, read_questions

    def question(n: int) -> Question:
        prompt, answer = f"What is {n} + {n}?", str(2 * n)
        if n % 2:
            return Question(Kind.NUMBER, prompt, (answer,), worked=f"Double {n}.")
        return Question(Kind.CHOICE, prompt, (answer,), (answer, str(2 * n + 1), str(2 * n + 2)))

    print("format  questions  CPU seconds  peak MB")
    for name in FORMATS:
        for count in COUNTS:
            data = export_questions((Entry(question(n)) for n in range(count)), name, "en").content
            start = time.process_time()
            read = len(read_questions(data).questions)
            seconds = time.process_time() - start
            tracemalloc.start()
            read_questions(data)
            peak = tracemalloc.get_traced_memory()[1] / 2**20
            tracemalloc.stop()
            print(f"{name:7} {read:9} {seconds:12.2f} {peak:8.1f}")


if __name__ == "__main__":
    main()
