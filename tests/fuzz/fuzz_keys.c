/* The terminal's bytes. Whatever came before, a pause and then ESC must be heard as ESC. */
#include "fuzz.h"
#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct decoder decoder = {0};
    for (size_t i = 0; i < size; i++) {
        require(decoder_feed(&decoder, data[i]).key <= INPUT_OTHER);
    }
    decoder_time_out(&decoder);
    decoder_feed(&decoder, INPUT_ESCAPE);
    require(decoder_time_out(&decoder).key == INPUT_ESCAPE);
    return 0;
}
