# yaml-language-server: $schema=../../schemas/workload.json
format: 1
summary: A 3-D FFT over pencils, with two transposes
ranks: 64
grid: {row: auto, column: auto}

parameters:
  n: 2048                   # Points along each edge of the cube.
  transforms: 4
  speed: 4 Tflops           # What one GPU sustains in FFTs.
  pencil: n^3 / ranks * 16 B
  one_direction: n^3 / ranks * log2(n) * 5 flop / speed

steps:
  - repeat: transforms
    steps:
      - compute: one_direction
      - {alltoall: pencil, over: row}
      - compute: one_direction
      - {alltoall: pencil, over: column}
      - compute: one_direction
