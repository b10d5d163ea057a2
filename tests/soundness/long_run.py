"""The soundness test at length: python -m tests.soundness.long_run"""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from itertools import islice
from math import inf
from random import Random
from time import monotonic, process_time

from tests.soundness.referee import Unsound, referee, written
from tests.soundness.topics import TOPICS

RETRIES = 50


def distinct_claims(seed, topics=TOPICS):
    """Each topic has its share of every round, for as long as it has new claims to give."""
    random, seen = Random(seed), set()
    while True:
        for topic in [name for name in topics for _ in range(TOPICS[name].share)]:
            for _ in range(RETRIES):
                claim, facts = TOPICS[topic].make(random)
                text = written(claim, facts)
                if text not in seen and claim[0] != claim[2]:
                    seen.add(text)
                    yield topic, claim, facts
                    break


def judged(claim, facts):
    """The verdict, what there is to say about it, and the seconds that it took."""
    started, remark = process_time(), ""
    try:
        verdict = referee(claim, facts)
    except Unsound as error:
        verdict, remark = "UNSOUND", str(error)
    except Exception:
        verdict, remark = "ERROR", f"{written(claim, facts)} {traceback.format_exc(limit=-2)}"
    return verdict, remark, process_time() - started


def outcomes(claims):
    """Each is judged in a worker, so that a crash in a library costs that claim alone, as in the command."""
    worker = ProcessPoolExecutor(1)
    try:
        for number, (topic, claim, facts) in claims:
            try:
                yield number, topic, *worker.submit(judged, claim, facts).result()
            except BrokenProcessPool:
                worker = ProcessPoolExecutor(1)
                yield number, topic, "crashed", str(written(claim, facts)), 0
    finally:
        worker.shutdown()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soundness.long_run")
    parser.add_argument("count", type=int, nargs="?", default=250_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--skip", type=int, default=0, help="start after this many claims")
    parser.add_argument("--topic", action="append", choices=TOPICS, help="only this one; may be repeated")
    parser.add_argument("--minutes", type=float, default=inf, help="stop after so long, and report what has run")
    arguments = parser.parse_args()
    topics = arguments.topic or list(TOPICS)
    counts, seconds = {topic: Counter() for topic in topics}, Counter()
    claims = enumerate(distinct_claims(arguments.seed, topics), 1)
    deadline = monotonic() + 60 * arguments.minutes
    for number, topic, verdict, remark, taken in outcomes(islice(claims, arguments.skip, arguments.count)):
        if remark:
            print(verdict, number, topic, remark, flush=True)
        counts[topic][verdict] += 1
        seconds[topic] += taken
        if monotonic() > deadline:
            break
        if number % 2000 == 0:
            print(number, dict(sum(counts.values(), Counter())), file=sys.stderr, flush=True)
    counts["all"], seconds["all"] = sum(counts.values(), Counter()), seconds.total()
    for topic, verdicts in counts.items():
        found = "; ".join(f"{count} {verdict}" for verdict, count in sorted(verdicts.items()))
        print(f"{topic:11} {verdicts.total():6} in {seconds[topic]:5.0f} s: {found}")
    return int(counts["all"]["UNSOUND"] + counts["all"]["ERROR"] > 0)


if __name__ == "__main__":
    sys.exit(main())
