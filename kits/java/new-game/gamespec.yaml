# What every command does in this folder, and how a class is graded.
game: GAME_NAME
reference: test build/Reference.class -nt Reference.java || javac -encoding UTF-8 -d build Reference.java && java -cp build Reference
specs: [specs]
scoring: cause
