/* Decides which change is worth writing where. */
#include "saver.h"

#include "recent.h"

static void report(bool saved, bool *failing, const struct text *message, struct text *notice)
{
    if (message->at[0] != '\0' && (saved || !*failing)) {
        *notice = *message;
    }
    *failing = !saved;
}

void saver_save(void *saver, struct match *match, struct change change, struct text *notice)
{
    struct saver *self = saver;

    /* A slip in the menu makes the computer open, and that alone is no game to keep. */
    if (self->keeps_recent && change.moves &&
        (match_has_persons_move(match) || match->undone_count > 0)) {
        struct text error = {""};
        report(recent_write(match, &error), &self->recent_failing, &error, notice);
    }

    /* The first game is written at once. The next one leaves it in the file until a move. */
    self->is_other_game |= change.other_game;
    if (self->named.path != NULL && (change.moves || self->named.stamp == 0)) {
        struct text message = {""};
        report(named_save_write(&self->named, match, self->is_other_game, &message),
               &self->named_failing, &message, notice);
        self->is_other_game &= self->named_failing;
    }
}
