/* Lists the usual game of each rule set, then the second of each, and so on. */
#include "games.h"

#include "messages.h"

/* Of the rule sets with exact lines, or of the others. Counts `index` down past each game. */
static struct named_game game_among(bool exact_lines, size_t *index)
{
    bool has_more = true;
    for (int rank = 0; has_more; rank++) {
        has_more = false;
        for (enum ttt_rules rules = 0; ttt_rules_name(rules) != NULL; rules++) {
            const struct ttt_named_game *game = ttt_rules_game(rules, rank);
            if (game == NULL || ttt_rules_traits(rules)->exact_lines != exact_lines) {
                continue;
            }
            if ((*index)-- == 0) {
                return (struct named_game){game->name,
                                           game->summary,
                                           rules,
                                           {game->width, game->height, game->win_length}};
            }
            has_more = true;
        }
    }
    return (struct named_game){0};
}

/* The stricter kinds of five in a row follow the plain one. */
struct named_game games_at(size_t index)
{
    const struct named_game game = game_among(false, &index);
    return game.name != NULL ? game : game_among(true, &index);
}

size_t games_count(void)
{
    size_t count = 1;
    while (games_at(count).name != NULL) {
        count++;
    }
    return count;
}

size_t games_find(const struct settings *settings)
{
    for (size_t index = 0;; index++) {
        const struct named_game game = games_at(index);
        if (game.name == NULL ||
            (game.rules == settings->rules && board_equals(game.board, settings->board))) {
            return index;
        }
    }
}

struct text games_name(const struct settings *settings)
{
    const char *name = games_at(games_find(settings)).name;
    return name != NULL ? text_format("%s", name) : message_board(settings);
}
