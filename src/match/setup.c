/* Takes positions out of matches, and makes matches from positions. */
#include "setup.h"

struct position setup_now(const struct match *match)
{
    struct position position = {.mover =
                                    match_mark(match, ttt_game_player(match->game)->currentPlayer)};
    for (int box = 0; box < ttt_game_box_count(match->game); box++) {
        const enum ttt_value value = ttt_game_boxes(match->game)[box].value;
        if (value != TTT_FREE) {
            position.marks[box] = match_mark(match, side_of(value));
        }
    }
    return position;
}

struct position setup_start(const struct match *match)
{
    struct position position = setup_now(match);
    position.mover = match_mark(match, match->settings.first);
    for (int turn = 0; turn < match_turns(match); turn++) {
        position.marks[match_move_at(match, turn)] = 0;
    }
    return position;
}

bool setup_is_possible(const struct settings *settings)
{
    return settings_traits(settings)->can_be_set_up;
}

/* A game takes no mark once it is over, so one box of any line must come `last`. */
static enum ttt_status place_marks(struct match *match, const struct settings *settings,
                                   const struct position *position, int last)
{
    enum ttt_status status = match_start(match, settings);
    const int boxes = settings->board.width * settings->board.height;
    match->is_set_up = true;
    match->o_starts = position->mover == 'O';
    match->setup_key = match->o_starts;
    if (status == TTT_OK) {
        status = ttt_game_set_x_side(match->game, match_side_of(match, 'X'));
    }
    for (int box = 0; box < boxes; box++) {
        if (position->marks[box] != 0) {
            match->setup_key = hash_number(hash_number(match->setup_key, (uint64_t)box),
                                           (uint64_t)position->marks[box]);
        }
    }
    for (int i = 1; i <= boxes && status == TTT_OK; i++) {
        const int box = (last + i) % boxes;
        if (position->marks[box] != 0) {
            status = ttt_game_preset(match->game, box, match_side_of(match, position->marks[box]));
        }
    }
    return status;
}

static bool is_won(const struct match *match)
{
    return match->game != NULL && ttt_game_winner(match->game) != TTT_PLAYING &&
           ttt_game_winner(match->game) != TTT_TIE;
}

/* Whether the position is won only by way of that box. */
static bool hangs_on(const struct settings *settings, struct position position, int box)
{
    struct match without = {0};
    position.marks[box] = 0;
    const bool hangs = place_marks(&without, settings, &position, 0) == TTT_OK && !is_won(&without);
    match_release(&without);
    return hangs;
}

/* Fails with TTT_GAME_OVER if no one move could have made all its lines. */
static enum ttt_status build(struct match *match, const struct settings *settings,
                             const struct position *position)
{
    struct match first_try = {0};
    enum ttt_status status = place_marks(&first_try, settings, position, 0);
    status = status == TTT_OK && is_won(&first_try) ? TTT_GAME_OVER : status;
    struct match made = {0};
    for (int box = 0; status == TTT_GAME_OVER && box < ttt_game_box_count(first_try.game); box++) {
        if (ttt_game_is_winning_box(first_try.game, box) && hangs_on(settings, *position, box)) {
            status = place_marks(&made, settings, position, box);
        }
    }
    if (status == TTT_OK) {
        status = match_copy(made.game != NULL ? &made : &first_try, match);
    }
    match_release(&first_try);
    match_release(&made);
    return status;
}

static bool has_line(const struct settings *settings, struct position position, char mark)
{
    struct match alone = {0};
    for (size_t box = 0; box < COUNT_OF(position.marks); box++) {
        position.marks[box] = (char)(position.marks[box] == mark ? mark : 0);
    }
    place_marks(&alone, settings, &position, 0);
    const bool found = is_won(&alone);
    match_release(&alone);
    return found;
}

bool setup_match(struct match *match, const struct settings *settings,
                 const struct position *position, struct text *error)
{
    bool is_empty = position->mover == 'X';
    for (size_t box = 0; box < COUNT_OF(position->marks); box++) {
        is_empty &= position->marks[box] == 0;
    }
    if (!is_empty && !setup_is_possible(settings)) {
        *error = text_format("%s positions can be reached only by their moves",
                             ttt_rules_name(settings->rules));
        return false;
    }
    const enum ttt_status status = build(match, settings, position);
    if (status == TTT_GAME_OVER) {
        const bool both = has_line(settings, *position, 'X') && has_line(settings, *position, 'O');
        *error = text_format(both ? "both sides have a line"
                                  : "no one move could have made all those lines");
    } else if (status != TTT_OK) {
        *error = text_format("%s", ttt_status_text(status));
    }
    return status == TTT_OK;
}

enum ttt_status setup_seat(struct match *match, const struct match *from, enum seating seating,
                           enum ttt_level level)
{
    const struct position start = setup_start(from);
    struct settings settings = from->settings;
    settings_seat(&settings, seating);
    settings.level = level;
    if (match_turns(from) % 2 != 0 && seating != SEATING_TWO_PLAYERS) {
        settings.first = rival_of(settings.first);
    }
    struct match made = {0};
    enum ttt_status status = build(&made, &settings, &start);
    for (int turn = 0; turn < match_turns(from) && status == TTT_OK; turn++) {
        status = match_play(&made, match_move_at(from, turn));
    }
    if (status == TTT_OK) {
        status = match_copy(&made, match);
    }
    match_release(&made);
    return status;
}
