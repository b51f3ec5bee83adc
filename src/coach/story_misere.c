/* The role of a move where a line loses: what it leaves of the loser's safe boxes. */
#include "story_parts.h"

/* The free boxes that complete no line of a side's, and its marks that spoil the others. */
struct room {
    int count;
    int box; /* one of them */
    struct ttt_line marks;
};

static struct room room_of(const struct ttt_game *game, enum ttt_side side)
{
    struct room room = {.box = TTT_NO_BOX};
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_check_move(game, box) == TTT_OK &&
            !shapes_completes(game, box, side, &room.marks)) {
            room.count++;
            room.box = box;
        }
    }
    return room;
}

static struct text tell_room(const struct ttt_game *game, const struct room *room)
{
    if (room->count == 1) {
        return text_format("only %s safe", story_box(game, room->box).at);
    }
    return room->count == 0 ? text_format("no safe box")
                            : text_format("%d safe boxes", room->count);
}

void story_misere(const struct telling *move, struct story_step *step)
{
    const enum ttt_side loser = move->is_winners ? move->rival : move->mover;
    const struct room before = room_of(move->game, move->mover);
    if (shapes_completes(move->game, move->box, move->mover, &step->marks)) {
        if (before.count == 0) {
            step->role = ROLE_END;
            step->words = text_format("completes a line, as %c has no safe box", move->mover_mark);
        }
        return;
    }
    ttt_game_play(move->game, move->box);
    const bool goes_on = ttt_game_winner(move->game) == TTT_PLAYING;
    const struct room after = room_of(move->game, loser);
    ttt_game_undo(move->game);
    if (!goes_on) {
        return;
    }
    if (!move->is_winners && before.count == 1) {
        step->role = ROLE_FORCED;
        step->words = text_format("is forced, as any other box completes a line");
        step->marks = before.marks;
        return;
    }
    step->role = move->is_winners ? ROLE_SQUEEZE : ROLE_SPEND;
    step->target = after.count == 1 ? after.box : TTT_NO_BOX;
    step->marks = after.marks;
    step->words = text_format("%sleaves %c with %s", move->is_winners ? "" : "is safe, and ",
                              move->is_winners ? move->rival_mark : move->mover_mark,
                              tell_room(move->game, &after).at);
}
