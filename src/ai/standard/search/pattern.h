/*
 * What one side sees from a free box along one direction, in five in a row: on either hand, its own
 * marks among the next four boxes, up to the first that is blocked. Mirror images are one pattern.
 */
#ifndef TTT_PATTERN_H
#define TTT_PATTERN_H

enum {
    PATTERN_WIN_LENGTH = 5,
    HAND = PATTERN_WIN_LENGTH - 1,
    HANDS = (2 << HAND) - 1,
    NO_PATTERN = 0,
    PATTERNS = 1 + HANDS * (HANDS + 1) / 2
};

/* From views that reach HAND boxes each way. */
int ttt_pattern_of(unsigned own_view, unsigned blocked_view);

#endif
