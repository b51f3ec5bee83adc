/*
 * The terminal's bytes. A paste gives no key. Whatever came before, a pause and then ESC must be
 * heard as ESC.
 */
#include "fuzz.h"
#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct paste paste;
    struct decoder decoder = {.has_8_bit_controls = size % 2 == 0, .paste = &paste};
    key_strings_add(&decoder.own_keys, "\n", INPUT_DOWN);
    key_strings_add(&decoder.own_keys, "\033A", INPUT_UP);
    key_strings_add(&decoder.own_keys, "\001@\r", INPUT_NONE);
    for (size_t i = 0; i < size; i++) {
        const bool was_in_paste = decoder.is_in_paste;
        const struct input input = decoder_feed(&decoder, data[i]);
        require(input.key <= INPUT_OTHER);
        require(input.key == INPUT_NONE || (input.key == INPUT_PASTE) == was_in_paste);
    }
    decoder_time_out(&decoder);
    decoder_feed(&decoder, INPUT_ESCAPE);
    require(decoder_time_out(&decoder).key == INPUT_ESCAPE);
    return 0;
}
