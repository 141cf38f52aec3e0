def read_words(
    data: bytes, *, default_score: int, most_lines: int, longest_line: int, highest_score: int
) -> tuple[list[tuple[int, str, bytes, bytes]], bool, bool] | None:
    """Return the `WordGroup`s' fields, and whether the list is scored and in lower case.

    A list that is untidy, empty or past a limit gives `None`.
    """
