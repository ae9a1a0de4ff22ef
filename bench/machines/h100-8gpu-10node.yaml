format: 1
extends: dgx-h100
summary: "8 H100, 8 NICs of 400 Gb/s (data of xxrjun/nccl-tests-cluster)"
