/*
 * The player's own mistakes and unsolved puzzles, kept in the state folder until they are learnt.
 * Each is a game whose side to move has something to find.
 */
#ifndef MISTAKES_H
#define MISTAKES_H

#include "archive.h"

/* The numbers are stored. */
enum origin { FROM_OWN_GAME, FROM_PUZZLE, FROM_PUZZLE_OF_NAMED_GRADE };

/* A puzzle's theme and grade. All zeros is a mistake's, and as a filter it lets everything pass. */
struct puzzle_kind {
    const char *theme;
    int grade;
};

struct mistake {
    uint64_t id;  /* the match_key of its position */
    int showings; /* how often it has been attempted */
    enum origin origin;
    int grade;
    struct match match; /* between two players; the caller releases it */
};

/* Whether the game has been searched for mistakes. */
bool mistakes_has_seen(struct archive *archive, const struct match *game);

/*
 * Notes that it has, and adds the positions before those turns, due at once and in that order. One
 * that is there already starts afresh. Each keeps its box of `better`, if any, as an undone move.
 */
void mistakes_add(struct archive *archive, const struct match *game, const struct ttt_line *turns,
                  const struct ttt_line *better, time_t now);

/* The same for one position, and not the whole game. A puzzle replaces nothing. */
void mistakes_add_one(struct archive *archive, const struct match *game, int turn, int better,
                      enum origin origin, struct puzzle_kind kind, time_t now);

/*
 * Gives one that is due under these rules and on this board: the newest that is not on the ladder
 * of repeats yet, or else the one longest due. False if there is none.
 */
bool mistakes_next(struct archive *archive, const struct settings *settings,
                   struct puzzle_kind filter, time_t now, struct mistake *mistake);

/* It leaves out a puzzle that was only set. */
int mistakes_count_due(struct archive *archive, const struct settings *settings, time_t now);

/* A puzzle that has never been failed is dropped when it is solved or skipped. Otherwise: */
enum attempt {
    ATTEMPT_CLEAN,   /* if it was due, the gap grows; after the last step it is learnt */
    ATTEMPT_FAILED,  /* or helped: it comes back in a day */
    ATTEMPT_SKIPPED, /* it comes back in a day, and keeps its step */
    ATTEMPT_UNFIT    /* it makes no puzzle, and is dropped */
};

void mistakes_note(struct archive *archive, uint64_t id, enum attempt attempt, time_t now);

#endif
