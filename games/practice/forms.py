from typing import cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.practice.cheats import CHEATS, cheats_at
from games.practice.cheats.base import Cheat
from games.practice.quiz import ROUNDS, Quiz

NO_CHEAT = _("That table has no such cheat. Choose one from this list.")
NO_QUIZ = _("That link to a guessing game is damaged. Start a new one here.")


class SeatForm(forms.Form):
    """A table's address names a cheat or a guessing game. With neither, the house is honest."""

    cheat = forms.ChoiceField(required=False, error_messages={"invalid_choice": NO_CHEAT})
    quiz = forms.RegexField(r"^\w{1,32}$", required=False, error_messages={"invalid": NO_QUIZ})
    marks = forms.RegexField(
        f"^[01]{{1,{ROUNDS}}}$", required=False, error_messages={"invalid": NO_QUIZ}
    )

    def __init__(self, data: QueryDict, game: str) -> None:
        super().__init__(data)
        self.game = game
        choices = [(cheat.slug, cheat.title) for cheat in cheats_at(game)]
        cast(forms.ChoiceField, self.fields["cheat"]).choices = choices

    def chosen_quiz(self) -> Quiz | None:
        quiz_id = self.cleaned_data["quiz"]
        return Quiz(self.game, quiz_id, self.cleaned_data["marks"]) if quiz_id else None

    def chosen_cheat(self) -> type[Cheat] | None:
        quiz = self.chosen_quiz()
        return quiz.cheat if quiz else CHEATS.get(self.cleaned_data["cheat"])
