/* What the exact and renju rules add to the course for five in a row. */
#include "course.h"

const struct lesson renju_lessons[] = {
    {
        .name = "overline",
        .title = "Overlines",
        .text = "Six or more in a row is an overline. Under the exact rules it wins"
                " nothing, and in renju X may not even play it. So count past both "
                "ends of a line before you trust it.",
        .start = {.moves = "e8 d8 f8 f7 g8 h9 i8 i7 j8 g6 g7 k8 g9 f10 g10 i10"},
        .steps =
            {
                {.words = "h8 looks like a win for X, but it would join six in a row.",
                 .lit = "e8 f8 g8 h8 i8 j8"},
                {.words = "Column g has four Xs, and no other X beyond them.",
                 .lit = "g7 g8 g9 g10"},
                {.box = "g11", .words = "Exactly five, and X wins.", .claim = CLAIM_WINS},
            },
        .tasks =
            {
                {.goal = GOAL_WIN,
                 .position = {.moves = "h5 h4 h6 h11 h8 g7 h9 g9 h10 i7 i9 i8 j10 j9 k11 g10"},
                 .ask = "Make exactly five.",
                 .answers = "l12",
                 .moves = 1,
                 .hint = "Column h would make six. Try the diagonal."},
                {.goal = GOAL_DEFEND,
                 .position = {.moves = "f6 e5 g7 l12 i9 f10 j10 g9 k11 h9 i10 i7 h10 j7 g10"},
                 .ask = "X seems to have two fours. Block the real one.",
                 .answers = "k10",
                 .hint = "Count the Xs on the diagonal, and then in row 10."},
                {.goal = GOAL_WIN,
                 .position = {.moves = "e8 h7 h8 i9 i8 g9 j8 j6"},
                 .ask = "Make a four that can become exactly five at both ends.",
                 .answers = "k8",
                 .moves = 2,
                 .shape = SHAPE_OPEN_FOUR,
                 .hint = "Grow away from your mark at e8."},
            },
        .cures_reasons = 1U << REASON_PASSES_UP_SHAPE | 1U << REASON_ALLOWS_SHAPE,
        .cures_shapes = 1U << SHAPE_OVERLINE,
    },
    {
        .name = "forbidden",
        .title = "The forbidden moves",
        .text = "X moves first, so renju holds X back. X may not make a double "
                "three, a double four or an overline, unless the move makes exactly"
                " five. O may do all of them.",
        .start = {.moves = "h8 f8 g8 h7 i8 g9 j7 i10 j6 e10 k5 i7 l5 f6"},
        .steps =
            {
                {.words = "j5 would make two open threes, in row 5 and column j. X may not "
                          "play it.",
                 .lit = "j5 j6 j7 k5 l5"},
                {.box = "j8",
                 .words = "A four and one three is allowed. That is how X wins in renju.",
                 .claim = CLAIM_WINS,
                 .shape = SHAPE_FOUR_THREE},
                {.box = "k8", .words = "O blocks the four."},
                {.box = "j9",
                 .words = "X makes an open four.",
                 .claim = CLAIM_WINS,
                 .shape = SHAPE_OPEN_FOUR},
            },
        .tasks =
            {
                {.goal = GOAL_PICK,
                 .position = {.moves = "h8 h9 g9 g8 j7 j9 k7"},
                 .ask = "You are O. Point out X's forbidden box by playing there.",
                 .answers = "i7",
                 .praise = "X would have made two open threes there: a double three.",
                 .hint = "Where do two pairs of Xs cross?"},
                {.goal = GOAL_PICK,
                 .position = {.moves = "h8 h11 h9 d7 h10 g9 g7 i9 f7 i8 e7"},
                 .ask = "Again: play on the box that is forbidden to X.",
                 .answers = "h7",
                 .praise = "X would have made two fours there: a double four.",
                 .hint = "Where do two shut threes cross?"},
                {.goal = GOAL_WIN,
                 .position = {.moves = "h8 h11 h9 g9 h10 i10 i7 g8 j7 k6 j9 f10"},
                 .ask = "Now you are X. Win with a move that is allowed.",
                 .answers = "h7",
                 .moves = 3,
                 .shape = SHAPE_FOUR_THREE,
                 .hint = "A four-three is allowed. Use column h."},
            },
        .only_in = 1U << TTT_RENJU,
        .cures_reasons = 1U << REASON_PASSES_UP_SHAPE | 1U << REASON_ALLOWS_SHAPE,
        .cures_shapes = 1U << SHAPE_FORBIDDEN,
    },
    {
        .name = "trap",
        .title = "Winning by a forbidden move",
        .text = "A forbidden box stays forbidden even when X needs it for a block. "
                "So as O, look for a four whose last box is one that X may not "
                "play.",
        .start = {.moves = "e6 i8 f6 j9 g4 k10 g5 f7 l11"},
        .steps =
            {
                {.words = "X may not play g6, which would make a double three.",
                 .lit = "e6 f6 g4 g5 g6"},
                {.box = "h7",
                 .words = "O makes a four that can only be blocked at g6.",
                 .claim = CLAIM_WINS,
                 .shape = SHAPE_FOUR,
                 .lit = "g6"},
                {.box = "h6", .words = "X has to play somewhere else."},
                {.box = "g6", .words = "O makes five.", .claim = CLAIM_WINS},
            },
        .tasks =
            {
                {.goal = GOAL_WIN,
                 .position = {.moves = "h8 g11 h9 i9 i10 j8 j10 g7 k7"},
                 .ask = "Make a four that X may not block.",
                 .answers = "f12",
                 .moves = 2,
                 .shape = SHAPE_FOUR,
                 .hint = "h10 is forbidden. Leave it as the gap in your four."},
                {.goal = GOAL_WIN,
                 .position = {.moves = "e8 h5 f8 h6 g8 h7 i8 d8 j8 k8 h4"},
                 .ask = "An overline is forbidden too.",
                 .answers = "h9",
                 .moves = 2,
                 .shape = SHAPE_FOUR,
                 .hint = "X may not play h8, so leave it free."},
                {.goal = GOAL_WIN,
                 .position = {.moves = "f8 j7 g8 k7 h6 l7 m7 g9 e11 f10 i10"},
                 .ask = "Nothing is forbidden yet. Make X change that.",
                 .answers = "i7",
                 .moves = 3,
                 .shape = SHAPE_FOUR,
                 .hint = "Force X to block at h7, and then look at h8."},
            },
        .only_in = 1U << TTT_RENJU,
    },
    {.name = NULL},
};
