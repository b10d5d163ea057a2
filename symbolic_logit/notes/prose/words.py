"""The words that are looked for, in every language at once."""

import re
import tomllib
from enum import StrEnum, auto
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

FORMULA = "\ufffc"
"""Stands for a formula within a sentence."""


class Cue(StrEnum):
    """What a sentence may say of its formula, or a note of its subject."""

    # How a sentence is built
    ABBREVIATION = auto()
    AND = auto()
    OR = auto()
    LET = auto()
    IF = auto()
    NEGATION = auto()
    DOUBTED = auto()
    REPLACED = auto()
    FAILING = auto()
    UNTRUE = auto()
    TESTED = auto()
    CONDITION = auto()
    CONCLUSION = auto()
    NEUTRAL = auto()
    NAMING = auto()
    EXPLAINING = auto()
    JOINING = auto()
    SOME = auto()
    ONE_OF_MANY = auto()
    BY_CHANCE = auto()
    QUALIFYING = auto()
    JUSTIFYING = auto()
    GIVING_A_REASON = auto()
    EXPLAINING_A_STEP = auto()
    RESTRICTING = auto()
    MAIN_CLAUSE = auto()
    PREDICATE = auto()
    CONTRAST = auto()
    VARIANT = auto()
    # What a formula is for
    SOLVING = auto()
    SOLVED_FOR = auto()
    TO_BE_SOLVED = auto()
    SYSTEM = auto()
    SUPPOSING = auto()
    ANNOUNCING = auto()
    SATISFYING = auto()
    MODELLING = auto()
    WANTED = auto()
    AIM = auto()
    SETTING_UP = auto()
    GOING_ON = auto()
    GRANTING = auto()
    BRANCHING = auto()
    CONSEQUENT = auto()
    CLAUSE = auto()
    OPTIMUM = auto()
    LEAST = auto()
    GREATEST = auto()
    DERIVING = auto()
    LOGARITHM = auto()
    REDEFINING = auto()
    ANOTHER = auto()
    LIKEWISE = auto()
    SAME = auto()
    RESCALING = auto()
    KNOWN = auto()
    GENERAL = auto()
    NARROWED = auto()
    WITHDRAWN = auto()
    OTHER_CASE = auto()
    ELSEWHERE = auto()
    ON = auto()
    ARITHMETIC = auto()
    SUBJECT = auto()
    CONSTRAINED = auto()
    EXCEPT = auto()
    DEPENDENT = auto()
    ANY_LAW = auto()
    EXAMPLE = auto()
    # Why it may not be meant as written
    CONSTANTS = auto()
    WRONG = auto()
    QUIZ = auto()
    ANSWERED_FALSE = auto()
    INEXACT = auto()
    SCALED = auto()
    FROZEN = auto()
    AT_A_POINT = auto()
    LOCUS = auto()
    CLOSING_IF = auto()
    POSSIBLY = auto()
    SOME_MEMBERS = auto()
    WISHED = auto()
    SLOPE_IS_ZERO = auto()
    LOOSELY = auto()
    ALTERING_A_LAW = auto()
    EXAMPLE_VALUE = auto()
    PROVISO = auto()
    BY_A_PROPERTY = auto()
    A_REASON = auto()
    A_PROPERTY = auto()
    RENAMING = auto()
    OTHER_ARITHMETIC = auto()
    ENTRYWISE = auto()
    SUMS_UNWRITTEN = auto()
    NOT_USED = auto()
    ONE_SAMPLE = auto()
    CASES = auto()
    ONE_CASE = auto()
    # What is spoken of
    MATRICES = auto()
    STACKED = auto()
    IN_ROWS = auto()
    IN_COLUMNS = auto()
    COMPLEX = auto()
    NONCOMMUTATIVE = auto()
    BITS = auto()
    INFORMATION = auto()
    SIGMOID = auto()
    GAUSSIAN = auto()
    TANH = auto()
    ONE_HOT = auto()
    LABELS = auto()
    SIGNED = auto()
    WEIGHTS = auto()
    TOTAL_OF_ONE = auto()
    POSITIVE = auto()
    SPREAD = auto()
    EXPECTATION = auto()
    ENERGY = auto()
    PROJECTION = auto()
    SYMMETRIC = auto()
    MEAN = auto()
    OTHER_MEAN = auto()
    INDEPENDENT = auto()
    MARKOV = auto()
    INDEPENDENT_OF = auto()
    UNRELATED = auto()
    SAME_VARIANCE = auto()
    SAME_PRIOR = auto()
    # What a sign is said to mean
    ACTIVATION = auto()
    KRONECKER = auto()
    IDENTITY = auto()
    EIGENDECOMPOSITION = auto()
    SINGULAR_VALUES = auto()
    DIFFERENCE = auto()
    DENSITY = auto()
    NO_DENSITY = auto()
    EUCLIDEAN = auto()
    ANY_NORM = auto()
    FROBENIUS = auto()
    MATRIX_NORM = auto()
    SPECTRAL_NORM = auto()
    A_NORM = auto()
    CONVOLUTION = auto()
    AS_FAR_AS = auto()
    CROSS_PRODUCT = auto()
    DOT_PRODUCT = auto()
    TRANSITION = auto()
    COMPOSITION = auto()
    STANDARD_NORMAL = auto()
    CUMULATIVE = auto()
    PDF = auto()
    VARIANCE = auto()
    SAMPLE_VARIANCE = auto()
    VALUE_OR_CRITIC = auto()
    FRACTIONAL_PART = auto()
    COUNTING_STEPS = auto()
    SAMPLES = auto()
    CONDITIONALLY = auto()
    EULERS_NUMBER = auto()
    HALF_A_TURN = auto()
    GAMMA_FUNCTION = auto()
    BETA_FUNCTION = auto()
    A_QUANTITY = auto()
    BASE = auto()
    NATURAL = auto()

    def pattern(self, around: str = "{}") -> re.Pattern[str]:
        return pattern("cues", self.value, around)

    def within(self, text: str) -> str:
        """The words that give this cue, or nothing."""
        return _found(self, text) if text else ""

    @property
    def source(self) -> str:
        return source("cues", self.value)


@lru_cache(maxsize=4096)
def _found(cue: Cue, text: str) -> str:
    """The links of a chain all ask about the same sentence."""
    match = cue.pattern().search(text)
    return match[0].replace(FORMULA, "…") if match else ""


@cache
def _languages() -> list[dict[str, Any]]:
    return [tomllib.loads(file.read_text(encoding="utf-8")) for file in sorted(Path(__file__).parent.glob("*.toml"))]


def source(table: str, entry: str) -> str:
    found = [words for language in _languages() for words in language[table].get(entry, ())]
    alternatives = [f"(?x:{words[4:]})" if words.startswith("(?x)") else words for words in found]
    return "(?:" + "|".join(alternatives).replace("@", FORMULA) + ")"


@cache
def pattern(table: str, entry: str, around: str = "{}") -> re.Pattern[str]:
    """`around` is a regular expression with `{}` where the words stand."""
    return re.compile(around.replace("@", FORMULA).replace("{}", source(table, entry)), re.IGNORECASE)


class Text:
    """A whole note's prose. Each cue is looked for once."""

    def __init__(self, text: str = "") -> None:
        self.text, self._found = text, dict[Cue, bool]()

    def says(self, cue: Cue) -> bool:
        if cue not in self._found:
            self._found[cue] = bool(cue.within(self.text))
        return self._found[cue]
