/* Works out where each mirror and turn of the board takes a box, and keys it by that. */
#include "symmetry.h"

int ttt_symmetry_image(int symmetry, int box, int width, int height)
{
    const int x = (symmetry & MIRROR_X) != 0 ? width - 1 - box % width : box % width;
    const int y = (symmetry & MIRROR_Y) != 0 ? height - 1 - box / width : box / width;
    return (symmetry & TRANSPOSE) != 0 ? x * height + y : y * width + x;
}

static void set_key(struct keys *keys, int symmetry, uint64_t fact)
{
    const struct key key = key_of_fact(fact);
    keys->hashes[symmetry] = key.hash;
    keys->checks[symmetry] = key.check;
}

struct keys ttt_keys_of_box(int box, int width, int height)
{
    struct keys keys;
    for (int i = 0; i < SYMMETRIES; i++) {
        const int symmetry = width == height ? i : i & ~TRANSPOSE;
        set_key(&keys, i, (uint64_t)ttt_symmetry_image(symmetry, box, width, height));
    }
    return keys;
}

struct keys ttt_keys_of_line(const struct keys *first, const struct keys *last, int side)
{
    struct keys keys;
    for (int i = 0; i < SYMMETRIES; i++) {
        set_key(&keys, i, first->hashes[i] + last->hashes[i] + (uint64_t)side);
    }
    return keys;
}
