# Try it on your solution:  gamespec grade FILE_NAME SOLUTION --dry-run
# Grade the class:          gamespec grade FILE_NAME SUBMISSIONS --out results
# Only `game` is required. Paths are relative to this file, which is not for students.

game: GAME_NAME
# title: Homework 3

# The rule set: a preset, with any overrides after commas. OPTION=ONE|OTHER accepts either.
# rules: RULES_NAME

# Shell lines, run in a private copy of each submission. Without `engine`, a submission is built
# and started like the project of `gamespec init` in its language.
# `engine: auto` works out how to drive each Mancala project, with no adapter.
# Otherwise a submission gets the first recipe whose `when` matches one of its files.
# engine:
#   - when: "*.java"
#     build: javac -encoding UTF-8 *.java
#     run: java Adapter
#   - when: "*.py"
#     run: python3 adapter.py

# Your files, laid over every submission in place of the student's: the adapter and its kit.
# A recipe may have an `overlay` of its own.
# overlay: [adapter]

# For a class with no common API: one folder for each submission, under the submission's name.
# adapters: adapters

# The scenarios; by default the built-in ones. Hidden ones count alike, but are never shown.
# specs: [SPECS]
# hidden: [hidden-specs]

# Fields, operations, start options and kinds of bad move that the course does not ask for.
# waive: [moves, out-of-turn]

# Scenarios that do not count, by name or by tag.
# leave_out: [the name of a scenario, a-tag]

# With `cause`, each bug costs points in its own rule only, and gamespec also looks for bugs that no
# scenario shows. With `share`, a rule earns the share of its scenarios that pass.
scoring: cause

# A rule that is not named is worth nothing. Without `points`, the rules share 100 points equally.
# points:
RULE_POINTS
# Further points, for agreeing with the reference on positions that no scenario has.
# explore: {points: 10}

# Further points, for the code itself.
# checks:
#   - name: style
#     points: 10
#     limits: {lines: 25, complexity: 20, nesting: 4, parameters: 5}
#   - name: readme
#     points: 2
#     run: test -s README.md

# The code that you handed out. The checks skip each file and function that is unchanged.
# template: handout

# To charge for lateness, add `late: {penalty: 10}` or `late: {due: 2026-03-02 23:59, per_day: 10}`.
# For excuses and scores of your own, add `overrides: overrides.csv`, a table with the columns
# submission,score,late,comment. Changing either regrades nobody.

# Seconds for each request, and what else a submission may use.
# timeout: 2
# limits: {memory_mib: 640, processes: 64, build_seconds: 120}

# For a game that is not built in: the line that starts your own correct engine, in this folder.
# reference: python3 reference.py
