from functools import cache

import pytest

import cwkit

english = cache(cwkit.load_word_list)


@pytest.fixture
def design():
    """Returns designs of quick effort, from the default list unless `words` are given."""

    def call(*theme, words=None, seed=0, jobs=1, **options):
        control = options.pop("control", cwkit.Control(effort="quick", seed=seed, jobs=jobs))
        return list(cwkit.design(theme, words or english(), control=control, **options))

    return call
