/* What the menu does about a friend: hosting, joining, meeting again and changing the game. */
#ifndef MENU_FRIEND_H
#define MENU_FRIEND_H

#include "controller.h"

enum app_status menu_friend_host(struct controller *ui, bool on_network);

/* Calls the host of the invitation that has been typed. */
void menu_friend_join(struct controller *ui);

/* After a call has failed. False if it did not come from the menu. */
bool menu_friend_explain_failure(struct controller *ui);

/* Takes up the shelved game, which must have a memo. */
void menu_friend_resume(struct controller *ui);

/* Whether the Game row shows another game than the one being played with a friend. */
bool menu_friend_shows_other_game(const struct controller *ui);

/* Whether choosing that entry would go on to that other game, with the same friend. */
bool menu_friend_changes_game(const struct controller *ui, enum menu_entry entry);
enum app_status menu_friend_change_game(struct controller *ui);

#endif
