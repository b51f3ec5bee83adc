/* Compares each write with the game that it replaces, and makes the backup. */
#include "named_save.h"

#include "whole_file.h"

#include <limits.h>

enum { MAX_BACKUP_NAMES = 9 };

bool named_save_open(struct named_save *save, const char *path, struct text *error)
{
    struct save_file found;
    const bool may_replace = save_file_may_replace(path, &found, error);
    match_release(&found.match);
    save->path = path;
    return may_replace && save_file_report(path, whole_file_prepare(path), error);
}

void named_save_close(struct named_save *save)
{
    match_release(&save->furthest.match);
}

/* Takes over the game found in the file, unless that is our own and has only gone back. */
static void note_found(struct named_save *save, struct save_file *found)
{
    struct match *furthest = &save->furthest.match;
    const bool is_ours = whole_file_stamp(save->path) == save->stamp;
    if (is_ours && furthest->game != NULL && match_turns(&found->match) < match_turns(furthest)) {
        match_release(&found->match);
        return;
    }
    match_release(furthest);
    save->furthest = *found;
    save->is_inherited |= !is_ours;
    save->is_precious |= !is_ours || match_waiting(furthest) == WAITING_FOR_RESTART;
}

static bool back_up(struct named_save *save, struct text *message)
{
    for (int number = save->backup_is_inherited ? 2 : 1; number <= MAX_BACKUP_NAMES; number++) {
        char path[PATH_MAX + TEXT_SIZE];
        struct save_file earlier;
        snprintf(path, sizeof path, "%s~%s", save->path,
                 number > 1 ? text_format("%d", number).at : "");
        if (save_file_may_replace(path, &earlier, message)) {
            match_release(&earlier.match);
            const int failure =
                whole_file_replace(path, save->furthest.bytes, save->furthest.length);
            save->backup_is_inherited |= save->is_inherited && failure == 0;
            *message = text_format("the earlier game is kept as %s", text_printable(path).at);
            return save_file_report(path, failure, message);
        }
    }
    return false;
}

/* Redo can bring back a move, but not a resignation. */
static bool holds_all_of(const struct match *later, const struct match *earlier)
{
    return match_continues(later, earlier) &&
           (earlier->by_resignation == TTT_PLAYING || match_key(later) == match_key(earlier));
}

bool named_save_write(struct named_save *save, const struct match *match, bool is_other_game,
                      struct text *message)
{
    struct match *furthest = &save->furthest.match;
    struct save_file found;
    if (!save_file_may_replace(save->path, &found, message)) {
        return false;
    }
    if (found.match.game != NULL) {
        note_found(save, &found);
    }
    save->is_precious |= is_other_game && furthest->game != NULL;
    if (furthest->game != NULL && !holds_all_of(match, furthest)) {
        const bool was_played =
            match_turns(furthest) > 0 || furthest->by_resignation != TTT_PLAYING;
        if (save->is_precious && was_played && !back_up(save, message)) {
            return false;
        }
        match_release(furthest);
        save->is_precious = save->is_inherited = false;
    }
    if (!save_file_write(save->path, match, message)) {
        return false;
    }
    save->stamp = whole_file_stamp(save->path);
    return true;
}
