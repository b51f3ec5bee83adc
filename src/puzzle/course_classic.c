/* The course for 3x3, in words for a child of seven. */
#include "course.h"

const struct lesson classic_lessons[] = {
    {
        .name = "line",
        .title = "Three in a row",
        .text = "X and O take turns. The first to get three in a row wins. A row can go across, "
                "down, or from corner to corner.",
        .start = {"1 4 2 5"},
        .steps =
            {
                {NULL, "X has two in the top row, and the third box is free.", .lit = "1 2 3"},
                {"3", "X takes it. Three in a row: X wins!", CLAIM_WINS},
            },
        .tasks =
            {
                {GOAL_WIN, {"7 1 8 5"}, "You are X. Make three in a row, across.", "9", 1},
            },
        .cures_reasons = 1U << REASON_PASSES_UP_LINE,
    },
    {
        .name = "exam",
        .title = "The exam",
        .text = "Answer every question with a move that does not lose.",
        .is_exam = true,
    },
    {0},
};
