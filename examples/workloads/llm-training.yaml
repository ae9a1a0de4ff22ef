# yaml-language-server: $schema=../../schemas/workload.json
format: 1
summary: One training step of a mixture-of-experts transformer
ranks: 1024

# Tensor, expert, data and pipeline parallelism. Neighbouring ranks differ in tp, and ep x dp
# replicas each take a part of the batch. With gcd, a small job gets what it has room for.
grid:
  tp: gcd(8, ranks)
  ep: gcd(8, ranks / tp / pp)
  dp: auto
  pp: gcd(8, ranks / tp)

parameters:
  layers: 32
  hidden: 8192
  sequence: 8192            # Tokens in a microbatch.
  microbatches: 16
  experts: 8
  chosen: 2                 # Experts for each token.
  speed: 500 Tflops         # What one GPU sustains.
  word: 2 B

  # Of one layer on one GPU. A backward pass takes twice as long as a forward one.
  attention_weights: 4 * hidden^2 / tp
  expert_weights: 8 * hidden^2 / tp
  attention: sequence * (attention_weights + sequence * hidden / tp) * 2 flop / speed
  expert: sequence * chosen * expert_weights * 2 flop / speed
  activations: sequence * hidden * word
  routed: chosen * activations / tp
  dense_state: attention_weights * word
  expert_state: expert_weights * experts / ep * word

steps:
  - pipeline: microbatches
    over: pp
    activations: activations / tp
    forward:
      - repeat: layers / pp
        steps:
          - compute: attention
          - {allreduce: activations, over: tp}
          - {alltoall: routed, over: ep}
          - compute: expert
          - {allreduce: activations, over: tp}
          - {alltoall: routed, over: ep}
    backward:
      - repeat: layers / pp
        steps:
          - {alltoall: routed, over: ep}
          - compute: 2 * expert
          - {allreduce: activations, over: tp}
          - {alltoall: routed, over: ep}
          - compute: 2 * attention
          - {allreduce: activations, over: tp}
          # The first stage finishes last, so it sends each layer's gradients as soon as they are
          # complete, while the next layer computes.
          - reduce_scatter: expert_state
            over: dp
            overlap: gradients
            only: {pp: first, microbatch: last}
          - reduce_scatter: dense_state
            over: [ep, dp]
            overlap: gradients
            only: {pp: first, microbatch: last}
  - wait: gradients
  # The others send theirs in one piece, while the pipeline drains.
  - {reduce_scatter: expert_state * layers / pp, over: dp, only: {pp: not first}}
  - {reduce_scatter: dense_state * layers / pp, over: [ep, dp], only: {pp: not first}}
  - allreduce: 4 B          # The norm of the gradients.
  # Each replica updates its shard of the weights, and all collect them.
  - {allgather: expert_state * layers / pp, over: dp}
  - {allgather: dense_state * layers / pp, over: [ep, dp]}
