/* What is inside an app, for the files of this folder alone. They all stand on state.c. */
#ifndef STATE_H
#define STATE_H

#include "app.h"

struct review {
    bool looks_back; /* at the game before */
    int jump;        /* asked for before any move was marked; or 0 */
};

/* What the player has asked the coach. It counts only where it was asked. */
struct request {
    uint64_t scene; /* from state_scene */
    bool hint;
    bool win;
};

struct app {
    struct match match;
    struct match previous; /* the game before, until a person moves in this one; or no game */
    bool asks_for_rematch;
    bool paused;

    enum mode mode;
    struct match stage; /* the position shown in any mode but play */
    union {
        struct review review;
    };

    struct ttt_ai *ai;
    double think_seconds;
    bool deepens;
    struct request request;
    bool shows_outcomes;
    struct findings findings;
    struct game_findings game_findings;

    struct store *store;
    struct change unsaved;
    struct text notice;
};

enum { IN_PLAY = 1 << MODE_PLAY, IN_REVIEW = 1 << MODE_REVIEW };

/* How a command works in some modes. `run` is called only if `check`, if any, says APP_DONE. */
struct handler {
    enum app_command command;
    unsigned modes;
    enum app_status (*check)(const struct app *app, int argument);
    enum app_status (*run)(struct app *app, int argument);
};

/* Each list ends with DO_NOTHING. */
extern const struct handler play_handlers[];
extern const struct handler consult_handlers[];
extern const struct handler review_handlers[];

/* Tells apart what is on show: the mode and the position. */
uint64_t state_scene(const struct app *app);

/* The request, if it was made in this scene; otherwise an empty one. */
struct request state_request(const struct app *app);

/* Leaves any other mode. */
void state_return_to_play(struct app *app);

/* Saves the game, and takes over another. The one that is left may stay as the game before. */
void state_replace_match(struct app *app, struct match next, bool may_look_back);

/* After any move, undo or redo. */
void state_moves_changed(struct app *app);

/* Whether a game with a friend is in play, in which the coach would be unfair. */
bool state_coach_is_off(const struct app *app);

/* What a hint or the review says of the position shown. All zeros if nothing. */
struct ttt_verdict state_known_verdict(const struct app *app);

/* These two are in review.c, for the end of its jobs. */
void review_is_ready(struct app *app);
void review_take_deeper(struct app *app);

static inline enum app_status done_if(bool works, enum app_status refusal)
{
    return works ? APP_DONE : refusal;
}

#endif
