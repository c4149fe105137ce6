import argparse
import os
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tests.screens.inspection import FOLDER, inspect
from tests.screens.tour import DISPLAYS, GROUPS

PARTS = 2  # into which each lab's examples are dealt, to keep the processes equally busy


def main():
    parser = argparse.ArgumentParser("./run screens", description=sys.modules[__package__].__doc__)
    parser.add_argument("words", nargs="*", help="only where the name has all of these, such as 1280 presenting bounds")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth example and step")
    parser.add_argument("--theme", choices=("light", "dark"), default="light")
    options = parser.parse_args()

    wanted = {
        group: [display for display in DISPLAYS if all(word in f"{display.name}-{group}" for word in options.words)]
        for group in GROUPS
    }
    shares = [slice(part * options.every, None, PARTS * options.every) for part in range(PARTS)]
    work = [(group, share, displays) for group, displays in wanted.items() if displays for share in shares]
    if not work:
        parser.error("no screens have such a name")
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)

    total = 0
    total_faults = 0
    with ProcessPoolExecutor(min(os.cpu_count() or 1, 8), get_context("spawn")) as pool:
        for job in [pool.submit(inspect, *each, options.theme) for each in work]:
            count, faults = job.result()
            total += count
            total_faults += len(faults)
            for fault in faults:
                print(fault, flush=True)
    print(f"{total:,} screens, {total_faults:,} faults. The contact sheets are in {FOLDER}.")
    return 1 if total_faults else 0


if __name__ == "__main__":
    sys.exit(main())
