/* A memo is a word for the role, and then the invitation. */
#include "memo.h"

#include <string.h>

static const char *const roles[] = {
    [ROLE_GUEST] = "guest ", [ROLE_HOST] = "host ", [ROLE_HOST_ON_NETWORK] = "lan "};

struct text memo_write(enum role role, const struct invitation *invitation)
{
    return text_format("%s%s/%s", roles[role], invitation_place(invitation).at, invitation->code);
}

bool memo_read(const char *memo, enum role *role, struct invitation *invitation)
{
    struct text error;
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        if (strncmp(memo, roles[i], strlen(roles[i])) == 0) {
            *role = (enum role)i;
            return invitation_read(memo + strlen(roles[i]), invitation, &error);
        }
    }
    return false;
}
