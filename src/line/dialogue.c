/* Prints for line mode, saves once it has, and does the jobs that a command leaves. */
#include "dialogue.h"

#include "history.h"

const struct scene *dialogue_scene(struct dialogue *dialogue)
{
    scene_close(&dialogue->scene);
    if (!scene_open(&dialogue->scene, dialogue->app, TTT_NO_BOX)) {
        dialogue->failure = APP_NO_MEMORY;
        dialogue->scene.is_passing = true; /* so that no board is read out */
    }
    return &dialogue->scene;
}

bool dialogue_has_input(struct dialogue *dialogue)
{
    char line[MAX_LINE_BYTES + 1];
    line_reader_receive(&dialogue->input);
    return line_reader_peek(&dialogue->input, 0, line) != LINE_NOT_YET;
}

void dialogue_say(const struct dialogue *dialogue, struct text text)
{
    if (text.at[0] != '\0') {
        fprintf(dialogue->out, "%s\n", text.at);
    }
}

void dialogue_flush_and_save(const struct dialogue *dialogue)
{
    fflush(dialogue->out);
    app_save(dialogue->app);
    history_settle(dialogue->app); /* or a notice would wait for the next line */
    if (app_notice(dialogue->app)[0] != '\0') {
        fprintf(stderr, "tictactoe: %s\n", app_notice(dialogue->app));
        app_notify(dialogue->app, "");
    }
}

bool dialogue_report(struct dialogue *dialogue, enum app_status status, int box)
{
    if (app_status_is_fatal(status)) {
        dialogue->failure = status;
    } else {
        dialogue_say(dialogue, app_refusal(app_shown(dialogue->app), box, status));
    }
    return status == APP_DONE;
}

void dialogue_report_change(struct dialogue *dialogue, enum app_status status, int box)
{
    dialogue->board_is_due = dialogue_report(dialogue, status, box);
}

void dialogue_refuse(const struct dialogue *dialogue, const char *expected)
{
    dialogue_say(dialogue,
                 text_format("Expected %s, not %s.", expected, text_quote(dialogue->answer).at));
}

bool dialogue_work(struct dialogue *dialogue)
{
    dialogue_flush_and_save(dialogue);
    return dialogue_report(dialogue, app_work(dialogue->app, dialogue->watcher), TTT_NO_BOX);
}

bool dialogue_ask_coach(struct dialogue *dialogue, enum app_status command)
{
    bool works = dialogue_report(dialogue, command, TTT_NO_BOX);
    while (works && app_next_job(dialogue->app) != JOB_NONE) {
        works = dialogue_work(dialogue);
    }
    return works;
}
