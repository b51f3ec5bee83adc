/* The course for misere on 3x3. */
#include "course.h"

const struct lesson misere_lessons[] = {
    {
        .name = "safe",
        .title = "Safe boxes",
        .text = "In misere, whoever makes three in a row loses. A box is safe for you"
                " if it makes no row of yours. Keep safe boxes for yourself, and "
                "leave the other player none.",
        .start = {.moves = "1 5 2 3 4 9"},
        .steps =
            {
                {.words = "X is to move. Box 7 would make three in a row, so it is not safe. "
                          "Boxes 6 and 8 are.",
                 .lit = "1 4 7"},
                {.box = "6",
                 .words = "Box 6 was no use to O, so X has wasted a chance.",
                 .claim = CLAIM_LOSES},
                {.box = "8",
                 .words = "O takes the last box that was safe for X.",
                 .claim = CLAIM_WINS},
                {.box = "7", .words = "X must make a row, and loses.", .claim = CLAIM_LOSES},
                {.box = "8",
                 .words = "X takes the one box that is safe for O. Boxes 6 and 7 each make a "
                          "row of O's.",
                 .claim = CLAIM_WINS,
                 .lit = "6 7",
                 .back = 3},
                {.box = "6", .words = "O has no safe box, and loses.", .claim = CLAIM_LOSES},
            },
        .tasks =
            {
                {.goal = GOAL_WIN,
                 .position = {.moves = "1 5 2 6 7 9"},
                 .ask = "You are X. Two boxes would make a row. Find the safe one.",
                 .answers = "8",
                 .moves = 1,
                 .praise = "That box makes no row of X's, so it is safe.",
                 .hint = "Look along the top row, and down the left side."},
                {.goal = GOAL_WIN,
                 .position = {.moves = "5 2 8 3 7 6"},
                 .ask = "You are X. Which box is safe for O? Take it away.",
                 .answers = "4",
                 .moves = 1,
                 .praise = "O had no safe box left.",
                 .hint = "Try each free box for O. Two of them make a row."},
                {.goal = GOAL_WIN,
                 .position = {.moves = "1 5 2 4 6"},
                 .ask = "You are O. Take X's safe boxes away, one by one.",
                 .answers = "7 8 9",
                 .moves = 2,
                 .praise = "Count the safe boxes of both sides before each move.",
                 .hint = "Box 3 is no use to X, so leave it for last."},
            },
        .cures_reasons = 1U << REASON_NONE | 1U << REASON_ALLOWS_LINE |
                         1U << REASON_PASSES_UP_PRIZE | 1U << REASON_ALLOWS_PRIZE |
                         1U << REASON_ROOM,
    },
    {
        .name = "mirror",
        .title = "The centre and the mirror",
        .text = "On 3x3, X has one first move that does not lose: the centre. After "
                "that, X answers each move with the box straight across the centre. "
                "This way X never loses.",
        .steps =
            {
                {.box = "5",
                 .words = "X starts in the centre. Every other box loses.",
                 .claim = CLAIM_ONLY},
                {.box = "1", .words = "O takes a corner.", .claim = CLAIM_HOLDS},
                {.box = "9",
                 .words = "X mirrors it, straight across the centre.",
                 .claim = CLAIM_ONLY,
                 .lit = "1 5 9"},
                {.box = "2", .words = "O takes an edge.", .claim = CLAIM_HOLDS},
                {.box = "8",
                 .words = "X mirrors again. A row through the centre always gets an O, so it is"
                          " never X's.",
                 .claim = CLAIM_ONLY,
                 .lit = "2 5 8"},
                {.box = "4",
                 .words = "Any other row of X's would be the mirror of a row that O had made "
                          "first.",
                 .claim = CLAIM_LOSES},
                {.box = "6",
                 .words = "X mirrors once more, and O has no safe box left.",
                 .claim = CLAIM_WINS,
                 .lit = "3 7"},
                {.box = "3", .words = "O must make a row, and loses.", .claim = CLAIM_LOSES},
            },
        .tasks =
            {
                {.goal = GOAL_DEFEND,
                 .ask = "You are X. Find the one first move that does not lose.",
                 .answers = "5",
                 .praise = "Yes, the centre. From now on, mirror.",
                 .hint = "It is the one box that has no mirror."},
                {.goal = GOAL_DEFEND,
                 .position = {.moves = "5 3"},
                 .ask = "Mirror O's move.",
                 .answers = "7",
                 .praise = "Straight across the centre. Every other box loses here.",
                 .hint = "Go from O's box through the centre."},
                {.goal = GOAL_DEFEND,
                 .position = {.moves = "5 6 4 1"},
                 .ask = "Mirror O's last move again.",
                 .answers = "9",
                 .praise = "Mirror every move, and you never lose as X.",
                 .hint = "O's last move was box 1."},
            },
    },
    {0},
};
