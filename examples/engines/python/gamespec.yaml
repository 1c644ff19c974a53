game: mancala
engine:
  run: PYTHONPATH=../../../kits/python python3 adapter.py
