"""The public functions answer a wrong type as they answer any bad input: with a ValueError."""


def wrong_type(name: str, wanted: str, value: object) -> ValueError:
    return ValueError(f"{name} must be {wanted}, not {type(value).__name__}.")
