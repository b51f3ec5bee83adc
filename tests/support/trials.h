/* Ill-treats programs that save games. Each gives how many were lost, doubled or miscounted. */
#ifndef TRIALS_H
#define TRIALS_H

/* Each program is killed at a seeded moment while it writes. */
int trial_kills(int kills);

/* Each meets a file size limit at a seeded place, and has room again on the way out. */
int trial_full_disks(int disks);

int trial_programs(int programs, int games);

#endif
