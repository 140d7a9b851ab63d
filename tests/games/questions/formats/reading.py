from games.questions.formats import read_questions


def entry(data, language="en"):
    reading = read_questions(data, language)
    assert reading.skipped == ()
    (only,) = reading.questions
    return only


def question(data, language="en"):
    return entry(data, language).question


def reason(data, language="en"):
    reading = read_questions(data, language)
    assert reading.questions == ()
    (only,) = reading.skipped
    return only.reason


def answers(data, language="en"):
    return [each.question.answers[0] for each in read_questions(data, language).questions]
