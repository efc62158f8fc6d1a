# Cooperative groups are ours, since HIP's have the wavefront's width and no reductions.
format: 1
names:
  - cuda: cooperative_groups
    hip: "hipify_half::cooperative_groups"
    kind: namespace
    library: cooperative_groups
    header: ""
    support: thread_groups.h

headers:
  - library: cooperative_groups
    hip: ""
    support: thread_groups.h
    each: [cooperative_groups.h, cooperative_groups/reduce.h, cooperative_groups/scan.h]
