/* Seeded matches between the levels and a stand-in for a casual person. */
#ifndef MATCH_H
#define MATCH_H

#include <tictactoe/ai.h>

/* No level has this number. It stands for the player of casual.h. */
#define CASUAL ((enum ttt_level)0)

struct match {
    enum ttt_rules rules;
    int width;
    int height;
    int win_length;
    enum ttt_level player;
    enum ttt_level rival;
    int games;            /* the two take turns starting */
    uint64_t expert_work; /* for each move */
};

struct score {
    int wins; /* the player's */
    int losses;
    int ties;
    int wins_as_starter;  /* the player's */
    int starter_wins;     /* of either */
    double slowest_reply; /* of medium, hard and strong, in seconds of CPU */
};

struct score match_play(struct match match);

/* A tie counts half. */
double score_percent(struct score score);

#endif
