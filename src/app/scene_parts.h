/* The parts from which the modes put their scenes together. */
#ifndef SCENE_PARTS_H
#define SCENE_PARTS_H

#include "scene.h"

void scene_light(struct scene *scene, const struct ttt_line *marks);

/* The hint's marks, the chart of outcomes, and what the coach is busy with. */
void scene_add_findings(struct scene *scene, const struct app *app);

/* These add rows to the panel. An empty name makes a gap. */
void scene_add_fact(struct scene *scene, enum tone tone, const char *name, const char *value);
void scene_add_score(struct scene *scene, const struct match *match);
void scene_add_settings(struct scene *scene, const struct settings *settings);

#endif
