format: 1
extends: openmpi-ucx@4.1
version: "5.0"
summary: Open MPI over UCX, with HAN

settings:
  coll_han_priority: 35

rules_file: {before_forced: no}

traits:
  stages_results_off_root: no
