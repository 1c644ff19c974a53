LETTERS = "ABCDEF"
rows = [[4] * 6 + [0], [4] * 6 + [0]]


def show(names: list[str]) -> None:
    print(f"\n{names[1]}: ({rows[1][6]})", *reversed(rows[1][:6]))
    print(f"{names[0]}:    ", *rows[0][:6], f"({rows[0][6]})")


def sow(player: int, house: int) -> bool:
    mine, theirs = rows[player], rows[1 - player]
    track = [(mine, at) for at in range(7)] + [(theirs, at) for at in range(6)]
    beans, mine[house] = mine[house], 0
    for step in range(1, beans + 1):
        row, at = track[(house + step) % 13]
        row[at] += 1
    if row is mine and at < 6 and mine[at] == 1 and theirs[5 - at]:
        mine[6] += 1 + theirs[5 - at]
        mine[at] = theirs[5 - at] = 0
    return row is rows[0] and at == 6


def play() -> None:
    names = [input("First player's name: "), input("Second player's name: ")]
    player = 0
    while all(any(row[:6]) for row in rows):
        show(names)
        letter = input(f"{names[player]}, pick a house from A to F: ").upper()
        if letter not in list(LETTERS) or rows[player][LETTERS.index(letter)] == 0:
            print("Not a house with beans.")
        elif not sow(player, LETTERS.index(letter)):
            player = 1 - player
    rows[:] = [[0] * 6 + [sum(row)] for row in rows]
    show(names)
    lead = rows[0][6] - rows[1][6]
    print("It is a draw." if lead == 0 else f"The winner is {names[lead < 0]}.")


if input("1) Two players  2) Quit\n> ") == "1":
    play()
