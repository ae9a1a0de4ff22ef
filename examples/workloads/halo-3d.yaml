# yaml-language-server: $schema=../../schemas/workload.json
format: 1
summary: Conjugate gradients with a 7-point stencil on a cube that is cut into blocks
ranks: 64
grid: {x: auto, y: auto, z: auto}

parameters:
  n: 2048                   # Points along each edge of the cube.
  iterations: 20
  memory: 2.5 TB/s          # What one GPU sustains.
  point: 8 B
  block: n^3 / ranks * point

steps:
  - repeat: iterations
    steps:
      - halo: {x: n/y * n/z * point, y: n/x * n/z * point, z: n/x * n/y * point}
        overlap: faces
      - {compute: 3 * block / memory, jitter: 2%}    # The stencil, away from the faces.
      - wait: faces
      - allreduce: 8 B
      - {compute: 9 * block / memory, jitter: 2%}    # Three vector updates.
      - allreduce: 8 B
