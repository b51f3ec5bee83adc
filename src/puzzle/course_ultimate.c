/* The course for Ultimate. */
#include "course.h"

const struct lesson ultimate_lessons[] = {
    {
        .name = "send",
        .title = "Where a move sends",
        .text = "Three in a row wins a small board, and three small boards in a row"
                " win the game. The box that you take, within its small board, "
                "picks the board where the other side must play next.",
        .steps =
            {
                {.box = "f4",
                 .words = "That is the top right box of its small board, so it sends O to the"
                          " top right board."},
                {.box = "g3",
                 .words = "O takes a bottom left box, so X must go to the bottom left board."},
                {.box = "b8", .words = "A centre box sends O to the centre board."},
            },
        .tasks =
            {
                {.goal = GOAL_PICK,
                 .position = {.moves = "e5 d4"},
                 .ask = "Send O to the bottom right board.",
                 .answers = "c3",
                 .praise = "A bottom right box sends to the bottom right board.",
                 .hint = "Take the bottom right box of the board that you are in."},
                {.goal = GOAL_PICK,
                 .position = {.moves = "e5 f6 h8 d6 c7"},
                 .ask = "You are O. Send X to the top left board.",
                 .answers = "g1",
                 .praise = "A top left box sends to the top left board.",
                 .hint = "Take the top left box of the board that you are in."},
                {.goal = GOAL_PICK,
                 .position = {.moves = "e5 f4 g3 c9"},
                 .ask = "Keep O here, in the bottom right board.",
                 .answers = "i9",
                 .praise = "A move can send to its own board.",
                 .hint = "Which box sits in this board as this board sits in the whole?"},
            },
    },
    {
        .name = "free",
        .title = "Closed boards and free moves",
        .text = "A small board that is won or full is closed. Whoever is sent there"
                " gets a free move, in any open board. That is a big gift, so give "
                "it only on purpose.",
        .start = {.moves = "i2 g4 b2 e5 f6 g7 a2 a4"},
        .steps =
            {
                {.box = "c2",
                 .words = "X wins the top left board, which is now closed.",
                 .lit = "a2 b2 c2"},
                {.box = "i4",
                 .words = "O lines up two marks, and sends X to the top right board.",
                 .lit = "g4 i4"},
                {.box = "g1",
                 .words = "A top left box points at the closed board, so O may play anywhere."},
                {.box = "h4", .words = "O uses the free move to win a board.", .lit = "g4 h4 i4"},
            },
        .tasks =
            {
                {.goal = GOAL_PICK,
                 .position = {.moves = "c1 g2 b4 d1 b1 d3 b9 d7 a1 d2 a4 g1"},
                 .ask = "You have a free move. Win a small board with it.",
                 .answers = "c4",
                 .praise = "A free move reaches any board.",
                 .hint = "Look for two Xs in a row, in an open board."},
                {.goal = GOAL_PICK,
                 .position =
                     {.moves = "c1 h2 d4 a3 b9 e8 e4 f1 g1 a1 a2 c5 h4 e1 d2 c4 i1 g2 b5 e5 f4 h1 "
                               "e2 d1"},
                 .ask = "Do not give O a free move.",
                 .answers = "c2 b3 c3",
                 .praise = "O has to play where you chose.",
                 .hint = "Two boards are closed. Avoid the boxes that point at them."},
                {.goal = GOAL_WIN,
                 .position =
                     {.moves = "f6 g7 b1 e1 d1 a1 c1 g3 a8 c4 g2 a4 c2 h6 d8 b4 f3 g8 d3 c7 h2 f4 "
                               "i3 g9 b9 e7 e3 f9 i2 i4"},
                 .ask = "O has given you a free move.",
                 .answers = "c3",
                 .moves = 1,
                 .hint = "You have two boards of the top row."},
            },
        .cures_reasons = 1U << REASON_ROOM | 1U << REASON_PASSES_UP_LINE,
    },
    {
        .name = "keep",
        .title = "Not handing over a board",
        .text = "Before each move, look at the board that it sends to. If the other"
                " side has two in a row there, with the third box free, you are "
                "handing that board over.",
        .start = {.moves = "h1 d3 b8 e6 f9 g8 b5 f6 h7 d2 b6 e9"},
        .steps =
            {
                {.words = "O has two in a row in the top middle board, and in the centre "
                          "board.",
                 .lit = "d2 d3 e6 f6"},
                {.box = "e7", .words = "This sends O to the top middle board.", .lit = "d1"},
                {.box = "d1", .words = "O wins it.", .lit = "d1 d2 d3"},
                {.box = "f7",
                 .words = "This sends O to the top right board, where there is nothing to "
                          "win.",
                 .back = 2},
            },
        .tasks =
            {
                {.goal = GOAL_PICK,
                 .position = {.moves = "c1 h2 e5 d4 b1 d2 b4 d3 c7 g2 b5 e4"},
                 .ask = "Move so that O cannot win a small board next.",
                 .answers = "d1 f2 e3 f3",
                 .praise = "O has nothing to win there.",
                 .hint = "Find each board where O has two in a row, and send O elsewhere."},
                {.goal = GOAL_PICK,
                 .position = {.moves =
                                  "g8 b4 d1 a3 a8 a4 c2 g6 b8 d5 b5 f5 h4 d2 c5 g4 c3 i8 i4 i2"},
                 .ask = "Again, hand over no board.",
                 .answers = "h6 i6",
                 .praise = "O has nothing to win there.",
                 .hint = "O has two in a row in each board of the middle row."},
                {.goal = GOAL_PICK,
                 .position =
                     {.moves = "b1 d3 a8 a4 a1 a2 b5 d4 c1 g2 c5 h6 d7 e3 d8 a6 b8 d6 c8 h4 f1 g3 "
                               "d9 e2"},
                 .ask = "Only one box hands over nothing.",
                 .answers = "f6",
                 .praise = "Every other box let O win a board.",
                 .hint = "A closed board is no help: it gives O a free move."},
            },
        .cures_reasons = 1U << REASON_ALLOWS_LINE | 1U << REASON_ALLOWS_PRIZE,
    },
    {
        .name = "sacrifice",
        .title = "Giving up a board",
        .text = "Only three boards in a row win the game, so some boards do not "
                "matter. Give one away if every move there sends you where you want"
                " to go.",
        .start = {.moves = "a1 b2 d6 a8 b5 f4 i2 g4 b1 e1 f2 g5 b4 d2 a4 c2 h5 e4 f1 i1 g2 b6 "
                           "d8 a5 c4 h2 d4 a2 f3 g8 d5 g6 c7 g3 c8 b9 e8 c9"},
        .steps =
            {
                {.words = "X has two boards of the middle column, and needs f8 for the third.",
                 .lit = "d8 e8 f8"},
                {.box = "g9",
                 .words = "X lets O have the bottom left board. Every free box there points "
                          "at a closed board.",
                 .claim = CLAIM_WINS,
                 .lit = "a7 b7 b8 a9"},
                {.box = "a9",
                 .words = "O wins the board, but gives X a free move.",
                 .lit = "a9 b9 c9"},
                {.box = "f8", .words = "X wins the game.", .claim = CLAIM_WINS},
            },
        .tasks =
            {
                {.goal = GOAL_WIN,
                 .position =
                     {.moves = "b1 d2 c6 i7 i2 g4 b2 e5 d4 c2 g5 b5 e4 f2 i5 i4 h2 f5 h5 d5 a4 a3 "
                               "a7 c3 g8 b6 d9 a9 c7 h3 d8 b4 e3 f9 g9 b7 f1 h1 f3 g7 b3 d7 d3 b9"},
                 .ask = "You need g2. Let O have a board for it.",
                 .answers = "e9",
                 .moves = 2,
                 .hint = "Keep O in the bottom middle board, and see where each box there "
                         "sends you."},
                {.goal = GOAL_WIN,
                 .position =
                     {.moves = "c2 g4 b2 d5 b5 e5 e4 f1 i1 h1 e2 f5 h4 f2 i5 i4 h2 f3 g7 a2 a5 b4 "
                               "c5 i6 g9 a9 c9 i8 h6 d7 a1 a3 b9 d9 c7 h3 f7 g1 c3 h9"},
                 .ask = "Which board can you spare?",
                 .answers = "f8",
                 .moves = 2,
                 .hint = "You need c8. Find a board whose free boxes all give you a free "
                         "move."},
                {.goal = GOAL_WIN,
                 .position =
                     {.moves = "a1 c1 h2 d4 a3 b7 d3 c7 i2 h4 f3 h9 e7 e3 d7 a2 a4 c2 i4 i1 g2 a6 "
                               "b8 d6 a8 c6 h8 f4 c8 g4 b3 e8 e6 d8 c5 g5 b5 e4 e1 e2 c3 h7 d1 f8"},
                 .ask = "This time O can hold out a move longer.",
                 .answers = "i5",
                 .moves = 3,
                 .hint = "You need f1. Keep O in the board that you are in."},
            },
        .cures_reasons = 1U << REASON_PASSES_UP_PRIZE,
    },
    {.name = NULL},
};
