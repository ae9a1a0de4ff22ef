format: 1
extends: dgx-h100
summary: 8 H100 on NVSwitch and 8 NICs of 400 Gb/s, as in xxrjun/nccl-tests-cluster
