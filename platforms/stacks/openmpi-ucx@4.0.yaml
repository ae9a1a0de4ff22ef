format: 1
extends: openmpi-ucx@4.1
version: "4.0"
summary: Open MPI over UCX, before the decision rules were rewritten
collectives_of: openmpi@1.8.5

settings:
  coll_han_priority: absent
  coll_ucc_enable: absent
  coll_ucc_priority: absent

traits:
  coll_han_priority: 0
  coll_ucc_enable: 0
  coll_ucc_priority: 0

suggestions:
  components: [coll_hcoll_enable=1, coll_hcoll_enable=1 HCOLL_ENABLE_SHARP=3]
