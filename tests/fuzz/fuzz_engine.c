/* The Gomocup protocol. */
#include "fuzz.h"
#include "gomocup.h"

static void serve(FILE *in, FILE *out)
{
    require(gomocup_run(in, out, 1, 1e-4) == TTT_OK);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    converse(data, size, serve);
    return 0;
}
