"""An engine that refuses every move, and misbehaves as its argument says."""

import ctypes
import fcntl
import json
import sys
import termios
import threading
import time

FAULT = sys.argv[1]
STATE = {
    "south": [4] * 6,
    "north": [4] * 6,
    "south_store": 0,
    "north_store": 0,
    "turn": "south",
    "winner": None,
}


def answer(number, op):
    replies = {
        "hello": {"protocol": 1, "ops": ["start", "move"]},
        "start": {"state": STATE},
        "move": {"legal": False, "state": STATE},
    }
    print(json.dumps({"id": number, **replies[op]}), flush=FAULT != "unflushed")


def spin():
    while True:
        pass


def answer_without_reading(number):
    fcntl.fcntl(0, fcntl.F_SETPIPE_SZ, 4096)
    seen = bytes(4)
    while True:
        unread = fcntl.ioctl(0, termios.FIONREAD, bytes(4))
        if unread != seen:
            seen, number = unread, number + 1
            answer(number, "move")
        time.sleep(0.001)


if FAULT == "menu":
    input("Press enter to play: ")
for line in sys.stdin:
    request = json.loads(line)
    if request.get("move") == 8:
        if FAULT == "input":
            int(input("Which pit? "))
        elif FAULT == "loop":
            spin()
        elif FAULT == "segfault":
            ctypes.string_at(0)
        elif FAULT == "thread":
            threading.Thread(target=spin).start()
        elif FAULT == "deaf":
            answer(request["id"], "move")
            answer_without_reading(request["id"])
    answer(request["id"], request["op"])
