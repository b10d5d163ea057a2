"""The soundness test at length: python -m tests.soundness.long_run [CLAIMS] [SEED] [SKIP]"""

import sys
import traceback
from collections import Counter
from itertools import islice
from random import Random

from tests.soundness import assumptions, claims
from tests.soundness.referee import Unsound, referee, written

MIX = ("scalar",) * 6 + ("sum",) * 2 + claims.TOPICS
"""A matrix claim takes as long as five scalar ones."""


def distinct_claims(seed):
    random, seen = Random(seed), set()
    while True:
        for topic in MIX:
            claim = claims.claim(random, topic)
            case = claim, assumptions.choose(random, claim)
            if case not in seen and claim[0] != claim[2]:
                seen.add(case)
                yield topic, *case


def main(count=100_000, seed=0, skip=0):
    counts = {topic: Counter() for topic in claims.TOPICS}
    for number, (topic, claim, facts) in islice(enumerate(distinct_claims(seed), 1), skip, count):
        try:
            verdict = referee(claim, facts)
        except Unsound as error:
            verdict = "UNSOUND"
            print(verdict, error, flush=True)
        except Exception:
            verdict = "ERROR"
            print(verdict, written(claim, facts), traceback.format_exc(limit=-1), flush=True)
        counts[topic][verdict] += 1
        if number % 2000 == 0:
            print(number, dict(sum(counts.values(), Counter())), file=sys.stderr, flush=True)
    counts["all"] = sum(counts.values(), Counter())
    for topic, verdicts in counts.items():
        print(f"{topic:11}", ", ".join(f"{found} {verdict}" for verdict, found in sorted(verdicts.items())))
    return int(counts["all"]["UNSOUND"] + counts["all"]["ERROR"] > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
