"""The languages in which this app has words."""

from lanwords.store.library import languages


def language_names() -> dict[str, str]:
    """Each language's own name for itself, by its code."""
    return {code: language.name for code, language in languages().items()}
