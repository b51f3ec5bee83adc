#ifndef FUZZ_H
#define FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(int claim)
{
    if (!claim) {
        abort();
    }
}

/* With a NUL at the end. The caller frees it. */
static inline char *copy_of(const uint8_t *data, size_t size)
{
    char *copy = calloc(size + 1, 1);
    require(copy != NULL);
    return memcpy(copy, data, size);
}

/* Feeds the data to a front end, and requires that it never answers with a control character. */
static inline void converse(const uint8_t *data, size_t size, void (*run)(FILE *in, FILE *out))
{
    char *input = copy_of(data, size);
    char *output = NULL;
    size_t length = 0;
    FILE *in = fmemopen(input, size, "r");
    FILE *out = open_memstream(&output, &length);
    run(in, out);
    fclose(in);
    fclose(out);
    for (size_t i = 0; i < length; i++) {
        require(output[i] == '\n' || (output[i] >= ' ' && output[i] <= '~'));
    }
    free(input);
    free(output);
}

#endif
