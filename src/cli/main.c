/* Reads the command line and runs the command. */
#include "games_out.h"
#include "gomocup.h"
#include "play.h"
#include "solve.h"
#include "timer.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static enum exit_status run(const struct options *options)
{
    switch (options->command) {
    case COMMAND_PLAY:
    case COMMAND_HOST:
    case COMMAND_JOIN:
    case COMMAND_ANALYSE:
    case COMMAND_PRACTICE:
    case COMMAND_LEARN:
        return play_run(options);
    case COMMAND_SOLVE:
        return solve_run(options);
    case COMMAND_GAMES:
    case COMMAND_EXPORT:
        return games_out_run(options);
    case COMMAND_ENGINE:
        return status_for(gomocup_run(STDIN_FILENO, stdout, options->seed, options->think_seconds));
    case COMMAND_HELP:
        options_print_help(stdout);
        break;
    case COMMAND_VERSION:
        printf("tictactoe %s\n", ttt_version());
        break;
    }
    return STATUS_OK;
}

static enum exit_status run_command_line(int argc, char **argv)
{
    struct options options;
    struct text error;
    if (!options_read(argc, argv, &options, &error)) {
        return complain(STATUS_WRONG_CALL, error.at);
    }
    if (!options.has_seed) {
        options.seed = (uint64_t)(timer_now() * 1e9);
    }
    enum exit_status status = run(&options);
    if (fflush(stdout) != 0 || ferror(stdout) != 0) {
        status =
            complain(STATUS_FAILED, text_format("cannot write the output: %s", strerror(errno)).at);
    }
    return status;
}

/* Gomocup boards start a program whose name begins so, and can give it no arguments. */
static bool is_engine_name(const char *path)
{
    static const char prefix[] = "pbrain-";
    const char *slash = strrchr(path, '/');
    return strncmp(slash != NULL ? slash + 1 : path, prefix, sizeof prefix - 1) == 0;
}

/* Runs "NAME ARGUMENT..." as "NAME engine ARGUMENT...". */
static enum exit_status run_as_engine(int argc, char **argv)
{
    char command[] = "engine";
    if (argc > 1 && strcmp(argv[1], command) == 0) {
        return run_command_line(argc, argv);
    }
    char **words = calloc((size_t)argc + 2, sizeof *words);
    if (words == NULL) {
        return status_for(TTT_NO_MEMORY);
    }
    words[0] = argv[0];
    words[1] = command;
    memcpy(words + 2, argv + 1, (size_t)argc * sizeof *words);
    const enum exit_status status = run_command_line(argc + 1, words);
    free(words);
    return status;
}

int main(int argc, char **argv)
{
    /* Only the character set: the messages are English, and 0.5 is a half everywhere. */
    setlocale(LC_CTYPE, "");

    const bool is_engine = argc > 0 && is_engine_name(argv[0]);
    return (int)(is_engine ? run_as_engine(argc, argv) : run_command_line(argc, argv));
}
