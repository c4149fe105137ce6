"""What a class's marks come to: a row for each hand-in, and how each question went."""

import re
from collections import Counter
from decimal import Decimal
from typing import NamedTuple

from engine.course.answers import Miss
from engine.course.homework.answer_marks import AnswerMark, to_hundredths
from engine.course.homework.marking import ClassMarks, MarkedHandIn, SetQuestion
from engine.course.in_words import response_in_words, right_response, typed_in_words
from engine.course.judging import Response, judge
from engine.course.lesson import Question
from engine.course.markup import escaped
from engine.course.quoting import QUOTED, Quotes
from engine.declarations.facts import Facts
from engine.text.decimals import shown
from engine.text.ledger import Ledger
from engine.text.words import agree, counted

FIRST_QUESTION = 2  # among the columns

_COMMONEST = 3


class QuestionResult(NamedTuple):
    title: str
    points: Decimal
    mean: Decimal | None  # None if no hand-in has the question
    right: int
    wrong: int  # or partly right
    blank: int
    mistakes: list[tuple[str, int]]  # the commonest, each with its count

    @property
    def counts_in_words(self) -> str:
        return f"{self.right:,} right, {self.wrong:,} not wholly right, {self.blank:,} blank"

    def as_markdown(self, number: int) -> str:
        mean = "no hand-in has it as it is now"
        if self.mean is not None:
            mean = f"a mean of {shown(self.mean)} out of {shown(self.points)}"
        mistakes = [f"- Wrong, from {counted(count, 'student')}: {words}" for words, count in self.mistakes]
        return "\n".join([f"**Q{number}.** {self.title} · {mean}", "", *mistakes])


def marks_table(marks: ClassMarks) -> Ledger:
    numbers = [f"Q{number}" for number in range(1, len(marks.questions) + 1)]

    def row(number: int) -> list[str]:
        each = marks.hand_ins[number - 1]
        if each.refusal:
            return [each.student, "", *[""] * len(numbers), "", each.file, f"Not marked. {each.refusal}"]
        points = [shown(answer.points) if answer else "" for answer in each.answers]
        return [each.student, shown(each.total), *points, shown(marks.out_of), each.file, " ".join(each.notes)]

    return Ledger(["Student", "Total", *numbers, "Out of", "File", "Note"], row)


def summary(marks: ClassMarks) -> str:
    totals = [each.total for each in marks.marked]
    words = f"{counted(len(totals), 'hand-in')} marked"
    if totals:
        words += f", with a mean of {shown(_mean(totals))} out of {shown(marks.out_of)}"
    refused = len(marks.hand_ins) - len(totals)
    noted = sum(bool(each.notes) for each in marks.marked)
    sentences = [f"{words}."]
    if noted:
        sentences.append(f"{noted:,} of them {agree(noted, 'has', 'have')} a note for you.")
    if refused:
        sentences.append(f"{counted(refused, 'file')} not marked.")
    return " ".join(sentences)


def question_results(marks: ClassMarks) -> list[QuestionResult]:
    results = []
    for index, question in enumerate(marks.questions):
        answers = [answer for each in marks.marked if (answer := each.answers[index])]
        right = sum(answer.share == 1 for answer in answers)
        blank = sum(answer.response.is_blank for answer in answers)
        results.append(
            QuestionResult(
                title=_with_facts(question.assigned.title, question),
                points=question.assigned.points,
                mean=_mean([answer.points for answer in answers]) if answers else None,
                right=right,
                wrong=len(answers) - right - blank,
                blank=blank,
                mistakes=_commonest(question, answers),
            )
        )
    return results


def verdict_on(hand_in: MarkedHandIn, answer: AnswerMark, question: SetQuestion) -> Miss:
    """What is shown beside one student's answer."""
    heading = f"{escaped(hand_in.student)}: {shown(answer.points)} out of {shown(question.assigned.points)}"
    asked = answer.step.question
    parts = [escaped(answer.note)]
    if answer.response.is_blank:
        parts.append("There is no answer.")
    elif asked:
        parts += ["**Their answer**", response_in_words(asked, answer.response)]
        if asked.is_typed and not answer.note:
            parts += _about_number(asked, answer.response, question.known)
    elif answer.built:
        parts += ["The lab shows what they built.", answer.mistake and f"**What is wrong**\n\n{answer.mistake}"]
    if asked and answer.share < 1:
        parts += ["**A right answer**", response_in_words(asked, right_response(asked, question.known))]
    return Miss(heading, "\n\n".join(filter(None, parts)))


def _about_number(asked: Question, response: Response, known: Facts) -> list[str]:
    """How it was typed, if that differs, and its slip, if that is a known one."""
    typed = " ".join("".join(response.typed[:1]).split())
    parts = [] if typed == typed_in_words(typed) else [escaped(f"It was typed as {typed}")]
    miss = judge(asked, response, known)
    if miss and miss.reply != asked.hint:
        parts.append(miss.reply)
    return parts


def _commonest(question: SetQuestion, answers: list[AnswerMark]) -> list[tuple[str, int]]:
    """With each student's own numbers, a slip is the same whatever numbers its words have."""
    words: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for mistake in (answer.mistake for answer in answers if answer.mistake):
        is_quotation = bool(question.assigned.kind) and "“" in mistake
        key = re.sub(r"[\d.,{}+-]", "", mistake) if is_quotation else mistake
        words.setdefault(key, _with_facts(mistake, question))
        counts[key] += 1
    return [(words[key], count) for key, count in counts.most_common(_COMMONEST)]


def _with_facts(text: str, question: SetQuestion) -> str:
    quotes = Quotes(question.known, question.known)
    return QUOTED.sub(lambda quote: quotes.words(quote[1]), text)


def _mean(values: list[Decimal]) -> Decimal:
    return to_hundredths(sum(values, Decimal(0)) / len(values))
