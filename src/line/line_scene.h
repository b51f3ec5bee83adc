/* Reads the scene out: whatever in it the player has not heard yet. */
#ifndef LINE_SCENE_H
#define LINE_SCENE_H

#include "dialogue.h"

/* Prints the board if it is due, with what the coach makes of it, and any new remark. */
void line_scene_tell(struct dialogue *dialogue);

/* Does the job that the scene waits for, and tells what came of it. */
void line_scene_work(struct dialogue *dialogue);

/* Every move of the game under review, with what the coach says of it. */
void line_scene_tell_review(struct dialogue *dialogue);

/* The moves of the win that the coach has just spoken of, unless it takes only one. */
void line_scene_tell_win(struct dialogue *dialogue, const char *indent, const char *if_earlier);

/* Says what the task on the board asks for. */
void line_scene_tell_task(struct dialogue *dialogue);

#endif
