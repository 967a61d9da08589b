import pytest
from django.core.exceptions import ValidationError

from games.table.forms import WholeNumberField
from tests.table.whole_numbers import READINGS


@pytest.mark.parametrize(("typed", "meant"), READINGS.items())
def test_a_whole_number_is_read_as_it_was_meant_or_refused(typed, meant):
    if meant is None:
        with pytest.raises(ValidationError, match="is not a whole number"):
            WholeNumberField().clean(typed)
    else:
        assert WholeNumberField().clean(typed) == meant
