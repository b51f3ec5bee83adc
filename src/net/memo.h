/* How to meet a friend again, as the one line that is kept with their game. */
#ifndef MEMO_H
#define MEMO_H

#include "invitation.h"

enum role { ROLE_GUEST, ROLE_HOST, ROLE_HOST_ON_NETWORK };

struct text memo_write(enum role role, const struct invitation *invitation);
bool memo_read(const char *memo, enum role *role, struct invitation *invitation);

#endif
