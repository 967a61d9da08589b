"""A verdict in words. The grade, the doubts and the cause all compare the same two options."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from games.decisions.explain.causes import Cause
from games.decisions.explain.explanation import Explanation
from games.decisions.explain.scene import Scene
from games.decisions.grading import FOLD, Gains, Verdict
from games.decisions.labels import ANSWERS

# A stored price is the same as today's if no gain has moved by this share of the stack's value.
UNCHANGED = 0.001


@dataclass(frozen=True)
class Ruling:
    """It needs no solve."""

    verdict: Verdict
    # Empty where nobody has answered, as in the calculator.
    answer: str = ""
    scene: Scene | None = None

    @property
    def has_todays_options(self) -> bool:
        return bool(self.scene and self.scene.names.keys() == self.verdict.gains.keys())

    def name_of(self, answer: str) -> str:
        names = self.scene.names if self.scene and self.has_todays_options else ANSWERS
        return str(names[answer])

    @property
    def doubt(self) -> str:
        """The assumption that the grade depends on, if any."""
        return self.verdict.depends_on(self.answer or self.other)

    @cached_property
    def other(self) -> str:
        """What the best is set against: the answer if it fell short, or the nearest that did."""
        verdict = self.verdict
        right = verdict.right_by([verdict.gains])
        if self.answer and self.answer not in right:
            return self.answer
        rest = sorted(set(verdict.answers) - {verdict.best}, key=lambda each: -verdict.gains[each])
        doubted = [each for each in rest if each not in right and verdict.depends_on(each)]
        is_in_doubt = not self.answer or verdict.depends_on(self.answer)
        return [*(doubted if is_in_doubt else []), *verdict.misses, *rest][0]

    @property
    def names(self) -> dict[str, str]:
        named = {"best": self.verdict.best, "other": self.other, "answer": self.answer}
        return {key: self.name_of(answer) for key, answer in named.items() if answer}

    def lead_in(self, gains: Gains) -> float:
        return gains[self.verdict.best] - gains[self.other]

    @property
    def lead(self) -> float:
        """Of the best over the other, by this hand alone."""
        return self.lead_in(self.verdict.gains)

    @property
    def other_leads(self) -> dict[str, list[float]]:
        """The same, without each thing that was assumed."""
        return {name: list(map(self.lead_in, each)) for name, each in self.verdict.doubts.items()}

    @property
    def turns(self) -> bool:
        """Whether the doubt puts the other ahead, where it might only have closed the gap."""
        return min(self.other_leads[self.doubt]) <= -0.005

    @property
    def amount(self) -> float:
        """The one figure of the grade."""
        verdict = self.verdict
        if self.answer != verdict.best and not verdict.is_miss(self.answer):
            return verdict.gains[verdict.best] - verdict.gains[self.answer]
        return verdict.cost(self.other) or self.lead

    @property
    def share(self) -> float:
        return self.amount / self.verdict.stack_value

    @property
    def is_eased(self) -> bool:
        """Whether a doubt has made the miss cost less than this hand alone says."""
        return 0 < self.verdict.cost(self.other) < self.lead - 0.005

    @property
    def is_clear(self) -> bool:
        return bool(self.verdict.misses)


@dataclass(frozen=True)
class Account:
    """A ruling beside today's price, which may not be the price that made it."""

    why: Explanation
    ruling: Ruling

    @property
    def is_repriced(self) -> bool:
        then, now = self.ruling.verdict, self.why.verdict
        return not self.ruling.has_todays_options or any(
            abs(gain - now.gains[answer]) > UNCHANGED * now.stack_value
            for answer, gain in then.gains.items()
        )

    def today(self, answer: str) -> str:
        """A verdict with other options than today's was of folding against going all in."""
        if self.ruling.has_todays_options or not answer:
            return answer
        return self.why.verdict.answers[0 if answer == FOLD else -1]

    @property
    def chosen(self) -> str:
        return self.today(self.ruling.answer)

    @cached_property
    def cause(self) -> Cause | None:
        """None if no option is clearly worse than the best."""
        verdict, prospects = self.why.verdict, self.why.prospects
        candidates = [self.today(self.ruling.other), *verdict.misses]
        worse = next(filter(verdict.is_miss, candidates), None)
        return Cause(self.why, prospects[verdict.best], prospects[worse]) if worse else None
