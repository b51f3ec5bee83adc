/* What choosing does in the menu and on the pages that it opens. */
#ifndef MENU_ACTIONS_H
#define MENU_ACTIONS_H

#include "controller.h"

/* Each gives the status of the command that it sent, or APP_DONE. */
enum app_status menu_actions_choose(struct controller *ui);
enum app_status menu_actions_click(struct controller *ui, struct Point2D point);

/* Reviews the selected recent game. */
enum app_status menu_actions_review(struct controller *ui);

/* Deletes it, once the player has said that this is meant. */
void menu_actions_delete(struct controller *ui);

void menu_actions_move(struct controller *ui, struct Point2D direction, bool by_page);

#endif
