"""How often each word is used as itself, and not as a name or an English word with the same letters."""

from lanwords.words.alphabet import Alphabet
from recipes import capitals, proper_names
from recipes.frequency import zipf
from recipes.vocabulary import Vocabulary

# Zipf frequencies.
BEYOND_DOUBT = 5.2
ENGLISH_LEAD = 0.7
LEAD_OVER_KIN = 2.0
DOUBTFUL_LEAD_OVER_KIN = 0.5
DROWNED_LEAD_OVER_KIN = -1.0
KNOWN_NAME = 2.5
KIN_OF_A_WORD = 2.3  # kin this frequent show that a word is in use beside a known name
LEAD_OVER_A_PLURAL = 1.6  # and so do rarer kin, if they are no further behind than a plural is
MAX_MISCOUNTED_LENGTH = 6  # letters; a longer word seldom shares them with an abbreviation or a fragment


class Usage:
    """A form is believed only as far as its kin, the other forms of its stem, are in use too."""

    def __init__(self, code: str, alphabet: Alphabet, words: Vocabulary) -> None:
        self._code = code
        self._unchecked = words.unchecked
        used = [
            (stem, {form: frequency for form in forms if (frequency := zipf(form, code))})
            for stem, forms in words.families
        ]
        all_forms = words.forms()
        self._known = self._namesakes(alphabet, all_forms, words.names)
        """Names by the language's own sources, or by how texts write them."""
        self._listed: set[str] = set()
        """Names by the lists of other languages."""
        self._drowned = set(capitals.names(code))
        """Forms whose count is mostly that of a name."""
        self._doubtful = set(self._known)
        """Forms whose count may be that of a name or a title."""
        if code != capitals.CAPITAL_NOUNS:
            capitalised = all_forms & capitals.capitalised(code).keys()
            titles = {form for form in capitalised if not capitals.is_spoken(form, code)}
            self._listed = self._listed_abroad(all_forms) | titles & words.unchecked
            self._drowned |= titles & self._listed
            self._doubtful |= self._listed | titles
        self._own: dict[str, float] = {}
        self._kin: dict[str, float] = {}
        vouched = self._vouched(used)
        for (stem, forms), (_, frequencies) in zip(words.families, used, strict=True):
            self._weigh(frequencies, vouched.get(stem, 0.0), inflects=len(forms) > 3)

    def __getitem__(self, word: str) -> float:
        return self._own.get(word, 0.0)

    def only_names(self) -> set[str]:
        """Names that a source also has in lower case, as a word that nobody seems to use."""
        code = self._code
        known = {
            form
            for form, frequency in self._known.items()
            if frequency >= KNOWN_NAME
            and self._kin.get(form, 0.0) < min(KIN_OF_A_WORD, frequency - LEAD_OVER_A_PLURAL)
        }
        listed = {form for form in self._listed if zipf(form, code) and not self._kin[form]}
        return {
            form
            for form in known | listed
            if form.islower()
            and not capitals.in_lower_case(form, code)
            and not capitals.is_word_abroad(form, code)
            and (form in self._unchecked or not capitals.is_spoken(form, code))
        }

    def _namesakes(self, alphabet: Alphabet, forms: set[str], listed: set[str]) -> dict[str, float]:
        """The forms that are written as a name is, or as one is without its accents, and that name's frequency."""
        code, names = self._code, listed | capitals.names(self._code)
        if code == capitals.CAPITAL_NOUNS:
            names |= {name + "s" for name in names}  # the genitive
        by_tiles = {alphabet.fold(name): zipf(name, code) for name in sorted(names, key=lambda n: zipf(n, code))}
        return {
            form: frequency
            for form in forms
            if (frequency := by_tiles.get(alphabet.fold(form), 0.0))
            and (form.casefold() in names or frequency > zipf(form, code))
        }

    def _listed_abroad(self, forms: set[str]) -> set[str]:
        """A name is in several lists, and as frequent abroad. For a word of a generous source, either will do."""
        often, once = proper_names.among(forms), proper_names.among(forms, fewest_lists=1)
        international = {form for form in once if capitals.is_international(form, self._code)}
        return (often & international) | ((often | international) & self._unchecked)

    def _is_english(self, word: str, lead: float = ENGLISH_LEAD) -> bool:
        return zipf(word, "en") > zipf(word, self._code) + lead

    def _vouched(self, families: list[tuple[str, dict[str, float]]]) -> dict[str, float]:
        """For each stem, how frequent its best witness is. "amando" speaks for "amar", and not for "amandar"."""
        by_use = sorted(families, key=lambda family: (zipf(family[0], self._code), family[0]))
        owners = {form: stem for stem, used in by_use for form in used}
        best: dict[str, float] = {}
        for form, stem in owners.items():
            if form not in self._drowned and not self._is_english(form):
                count = capitals.in_lower_case if form in self._doubtful else zipf
                best[stem] = max(count(form, self._code), best.get(stem, 0.0))
        return best

    def _weigh(self, used: dict[str, float], vouched: float, inflects: bool) -> None:
        plain = (form for form in used if form not in self._known and not self._is_english(form))
        witnesses = sorted(plain, key=used.__getitem__)[-2:]
        for form, frequency in used.items():
            kin = max((used[other] for other in witnesses if other != form), default=0.0)
            limits = [frequency]
            if form in self._doubtful:
                lead = DROWNED_LEAD_OVER_KIN if form in self._drowned else DOUBTFUL_LEAD_OVER_KIN
                limits.append(max(vouched + lead, capitals.in_lower_case(form, self._code)))
                self._kin[form] = max(vouched, self._kin.get(form, 0.0))
            if self._is_english(form, ENGLISH_LEAD if frequency < BEYOND_DOUBT else 2 * ENGLISH_LEAD):
                limits.append(kin + DOUBTFUL_LEAD_OVER_KIN)
            elif inflects and frequency < BEYOND_DOUBT and len(form) <= MAX_MISCOUNTED_LENGTH:
                limits.append(kin + LEAD_OVER_KIN)
            self._own[form] = max(min(limits), self[form])
