/* Whatever opens must save and come back as the same position, and no message may be unsafe. */
#include "fuzz.h"
#include "import.h"
#include "save_format.h"

static void require_printable(const char *text)
{
    require(*text != '\0');
    for (; *text != '\0'; text++) {
        require(*text >= ' ' && *text <= '~');
    }
}

static void require_round_trip(const struct match *match, const struct import_hints *hints)
{
    char *save = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&save, &length);
    save_format_write(match, out);
    fclose(out);
    struct opened again;
    struct import_error error;
    require(import_bytes(save, length, hints, &again, &error) && again.is_save);
    const struct position before = setup_now(match);
    const struct position after = setup_now(&again.match);
    require(memcmp(&before, &after, sizeof before) == 0);
    match_release(&again.match);
    free(save);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct import_hints hints = {.settings = settings_default()};
    char *bytes = copy_of(data, size);
    struct opened opened;
    struct import_error error;
    (void)import_is_diagram_line(bytes);
    if (import_bytes(bytes, size, &hints, &opened, &error)) {
        require_printable(opened.summary.at);
        require_round_trip(&opened.match, &hints);
        match_release(&opened.match);
    } else {
        require_printable(error.text.at);
    }
    free(bytes);
    return 0;
}
