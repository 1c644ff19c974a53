# Needs `pip install open_spiel`.
game: mancala
engine:
  run: PYTHONPATH=../../kits/python python3 adapter.py
waive: [set, seeds]
