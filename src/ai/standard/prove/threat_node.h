/* One position of threat space: what is plain about it, or else which moves need a search. */
#ifndef TTT_THREAT_NODE_H
#define TTT_THREAT_NODE_H

#include "threat_space.h"

struct threat_node {
    struct goal goal;
    bool is_root;
    int effort;  /* the binary digits in the most work that one earlier visit took */
    bool is_new; /* no earlier visit has looked for a chain */
    /* The mover's best box, if that is plain. Else a defence that is not among the branches. */
    int box;
    int unlisted_length; /* of the win after any such defence */
    bool must_block;     /* at the box, in place of all the branches */
    bool concedes;       /* the pair, likewise */
    struct pair pair;
    int count;
    struct branch *branches;
};

/*
 * Gives the length of a win or NO_FORCING_WIN if that is plain. Otherwise it gives NOT_FOUND, and
 * names a box to block or a pair to concede, or else lists the boxes of the branches.
 */
int ttt_threat_node_expand(struct threat_node *node, struct prover *prover);

#endif
