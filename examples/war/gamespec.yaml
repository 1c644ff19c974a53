game: war
engine:
  run: PYTHONPATH=../../kits/python python3 -B adapter.py
