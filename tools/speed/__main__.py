"""Runs the benchmarks that the command line names, or all."""

import os
import tempfile

from tools.common import chosen
from tools.speed import levels, playing, practice, record, replays, simulator

BENCHMARKS = [replays.start_up, replays.reading, replays.growth, replays.refusals, replays.reviewing]
BENCHMARKS += [
    replays.long_reviews,
    replays.folders,
    replays.reviewing_a_folder,
    playing.keys,
    playing.pipe,
    levels.players,
]
BENCHMARKS += [record.start_screen, record.bare_resume, practice.practice]
BENCHMARKS += [record.first_puzzle, record.cpus_answer]
BENCHMARKS += [simulator.fast_path, simulator.sim_process]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for benchmark in chosen(*BENCHMARKS):
            benchmark()
