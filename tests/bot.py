"""A program for the tests, which plays well or badly on request: bot.py MANNER [ARGUMENT]

The manner `ending` flips, and runs ARGUMENT as Python on each result. There `won` says whether it won.
It notes its process id in `pids/`, and copies its input to `heard.jsonl`.
"""

import os
import sys
import time

manner, argument = [*sys.argv[1:], ""][:2]


def note(pid):
    os.makedirs("pids", exist_ok=True)
    open(f"pids/{pid}", "w").close()


def answer(data):
    os.write(1, data)


def start_a_sleeper():
    import subprocess

    note(subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"]).pid)


def take_turn(line):
    if manner == "say":
        answer(argument.encode().decode("unicode_escape").encode("latin-1"))
    elif manner == "eager":
        import json

        turn = json.loads(line)
        answer(turn["lifelines"][turn["seat"]][0].encode() + b"\n")
    elif manner == "random":
        answer(b"shuffle\n" if os.urandom(1)[0] < 30 else b"flip\n")
    elif manner == "die" and (not argument or f'"seat": "{argument}"'.encode() in line):
        print("last words", file=sys.stderr)
        sys.exit(3)
    elif manner == "hang":
        start_a_sleeper()
        time.sleep(600)
    elif manner == "close":
        os.close(1)
        time.sleep(600)
    elif manner in ("flood", "trickle"):
        while True:
            answer(b"x" * 65_536 if manner == "flood" else b"x")
            time.sleep(0.02)
    else:
        answer(b"flip\n")


note(os.getpid())
if manner == "deaf":
    time.sleep(600)
if manner == "linger":
    start_a_sleeper()
with open("heard.jsonl", "ab", buffering=0) as heard:
    for line in sys.stdin.buffer:
        heard.write(line)
        if line.startswith(b'{"turn"'):
            take_turn(line)
            seat = b'"p1"' if b'"seat": "p1"' in line else b'"p2"'
        elif manner == "ending" and line.startswith(b'{"winner"'):
            exec(argument, globals() | {"won": line.startswith(b'{"winner": ' + globals().get("seat", b"?"))})
open("input-ended", "w").close()
if manner == "linger":
    time.sleep(600)
if manner == "farewell":
    answer(b"bye\n")
    sys.exit(1)
