add_library(tictactoe_ai OBJECT
  ai.c minimax.c ranked.c ratings.c symmetry.c table.c upright.c
  misere/misere.c misere/negamax.c
  standard/levels.c standard/press.c standard/standard.c standard/strong.c
  standard/prove/chain.c standard/prove/prover.c standard/prove/refine.c
  standard/prove/sieve.c standard/prove/solver.c standard/prove/tactics.c
  standard/prove/tally_board.c standard/prove/threat_node.c standard/prove/threat_space.c
  standard/prove/forbidden.c standard/prove/guide.c standard/prove/win_steps.c
  standard/search/alpha_beta.c standard/search/appraiser.c standard/search/aspect.c
  standard/search/candidates.c standard/search/fours.c standard/search/pattern.c
  standard/search/ranking.c standard/search/search.c standard/search/shape.c
  standard/search/shape_board.c standard/search/turn.c
  ultimate/board.c ultimate/ending.c ultimate/mcts.c ultimate/network.c
  ultimate/tree.c ultimate/ultimate.c
  ${PROJECT_SOURCE_DIR}/data/standard_weights.c ${PROJECT_SOURCE_DIR}/data/ultimate_weights.c)
target_include_directories(tictactoe_ai PUBLIC .)
target_link_libraries(tictactoe_ai PUBLIC tictactoe_core)
