/* Whatever the stats and the mistakes hold, a change either is refused or reads back as made. */
#include "fuzz.h"
#include "mistakes.h"
#include "stats.h"

#include <sys/stat.h>
#include <unistd.h>

static void put(const char *path, const uint8_t *data, size_t size)
{
    FILE *file = fopen(path, "wb");
    require(file != NULL && fwrite(data, 1, size, file) == size && fclose(file) == 0);
}

static void try_stats(const struct settings *settings)
{
    static struct stats before;
    static struct stats after;
    struct text notice = {""};
    struct text refusal = {""};
    stats_read(&before, &notice);
    stats_set_grade(settings, 25, &refusal);
    stats_read(&after, &notice);
    require(after.count == before.count);
    require(stats_grade(settings) == (refusal.at[0] == '\0' ? 25 : 0));
    require(strpbrk(notice.at, "\033\a\n") == NULL);
}

static void try_mistakes(const struct settings *settings)
{
    struct text notice = {""};
    struct mistake first = {0};
    struct mistake second = {0};
    if (mistakes_next(settings, 1000, &first, &notice)) {
        require(match_waiting(&first.match) == WAITING_FOR_PERSON);
        mistakes_note(first.id, ATTEMPT_FAILED, 1000, &notice);
        require(!mistakes_next(settings, 1000, &second, &notice) || second.id != first.id);
    }
    match_release(&first.match);
    match_release(&second.match);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char home[] = "/tmp/tictactoe-fuzz-XXXXXX";
    require(mkdtemp(home) != NULL && setenv("XDG_STATE_HOME", home, 1) == 0);
    const struct text folder = text_format("%s/tictactoe", home);
    require(mkdir(folder.at, 0700) == 0);
    const char *const names[] = {"record.txt", "mistakes.txt", ".record.lock", ".mistakes.lock"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        put(text_format("%s/%s", folder.at, names[i]).at, data, size);
    }
    const struct settings settings = settings_default();
    try_stats(&settings);
    try_mistakes(&settings);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        unlink(text_format("%s/%s", folder.at, names[i]).at);
    }
    require(rmdir(folder.at) == 0 && rmdir(home) == 0);
    return 0;
}
