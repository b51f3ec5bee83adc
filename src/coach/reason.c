/* Picks the reasons that fit the rules, and holds the words that they share. */
#include "notation.h"
#include "reasons.h"

const struct reasons *reasons_for(const struct ttt_traits *traits)
{
    static const struct reasons standard = {merit_standard, reasons_standard, contrast_standard};
    static const struct reasons misere = {merit_misere, reasons_misere, contrast_misere};
    static const struct reasons ultimate = {merit_ultimate, reasons_ultimate, contrast_ultimate};
    if (threats_stand(traits)) {
        return &standard;
    }
    if (traits->line_loses && traits->any_free_box) {
        return &misere;
    }
    return traits->small_board_size > 0 ? &ultimate : NULL;
}

bool reason_find(struct match *match, struct choice choice, struct reason *reason)
{
    const struct reasons *reasons = reasons_for(ttt_game_traits(match->game));
    *reason = (struct reason){.box = TTT_NO_BOX};
    if (reasons != NULL && choice.played != choice.better &&
        ttt_game_check_move(match->game, choice.played) == TTT_OK &&
        ttt_game_check_move(match->game, choice.better) == TTT_OK) {
        reasons->contrast(match, choice, reason);
    }
    return reason->kind != REASON_NONE;
}

struct text reason_tell(const struct reason *reason)
{
    return text_format("%s%s%s", reason->fault.at, reason->remedy.at[0] != '\0' ? " " : "",
                       reason->remedy.at);
}

static struct text box_after(const char *word, const struct match *match, int box)
{
    const struct board board = match->settings.board;
    return text_format("%s%s", board_has_digits(board) ? word : "", notation_name(board, box).at);
}

struct text reason_box(const struct match *match, int box)
{
    return box_after("box ", match, box);
}

struct text reason_subject(const struct match *match, int box)
{
    return box_after("Box ", match, box);
}

struct text reason_place(const struct match *match, int box)
{
    const struct board board = match->settings.board;
    if (!board_has_digits(board)) {
        return reason_box(match, box);
    }
    if (box == ttt_game_box_count(match->game) / 2) {
        return text_format("the centre");
    }
    return box_after(box % 2 == 0 ? "corner " : "edge ", match, box);
}
