#include <stdio.h>

/* Cups 1 to 6 and the store at 7 are Player 1's; 8 to 13 and 0 are Player 2's. */
static int cups[14] = {0, 4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4};

static void show(void) {
    printf("\n      13  12  11  10   9   8\n    ");
    for (int cup = 13; cup >= 8; cup--) printf("[%2d]", cups[cup]);
    printf("\n[%2d]%24s[%2d]\n    ", cups[0], "", cups[7]);
    for (int cup = 1; cup <= 6; cup++) printf("[%2d]", cups[cup]);
    printf("\n       1   2   3   4   5   6\n\n");
}

static int stones_of(int player) {
    int stones = 0;
    for (int cup = 1; cup <= 6; cup++) stones += cups[cup + 7 * player];
    return stones;
}

static int owns(int player, int cup) { return cup > 7 * player && cup < 7 * player + 7; }

int main(void) {
    int player = 0, cup;
    while (stones_of(0) > 0 && stones_of(1) > 0) {
        int store = player == 0 ? 7 : 0;
        show();
        printf("Player %d, which cup? ", player + 1);
        if (scanf("%d", &cup) != 1) return 1;
        if (!owns(player, cup) || cups[cup] == 0) {
            printf("You cannot play that one.\n");
            continue;
        }
        int hand = cups[cup];
        cups[cup] = 0;
        while (hand > 0) {
            cup = (cup + 1) % 14;
            if (cup != 7 - store) {
                cups[cup]++;
                hand--;
            }
        }
        if (owns(player, cup) && cups[cup] == 1 && cups[14 - cup] > 0) {
            cups[store] += 1 + cups[14 - cup];
            cups[cup] = cups[14 - cup] = 0;
        }
        if (cup != store) player = 1 - player;
    }
    int first = cups[7] + stones_of(0), second = cups[0] + stones_of(1);
    printf("Final score: %d to %d. ", first, second);
    if (first == second) printf("A tie!\n");
    else printf("Player %d wins!\n", first > second ? 1 : 2);
    return 0;
}
