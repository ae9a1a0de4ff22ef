# Rates are each way, after line coding and before packet headers. A platform file may give any of
# these names in place of a rate.

# PCI Express Base Specification: 2.5 and 5 GT/s a lane at 8b/10b, 8 to 32 GT/s at 128b/130b, and
# 64 GT/s with 242 bytes in a flit of 256.
pcie1-x16: 4GB/s
pcie2-x8: 4GB/s
pcie2-x16: 8GB/s
pcie3-x8: 7.88GB/s
pcie3-x16: 15.75GB/s
pcie4-x8: 15.75GB/s
pcie4-x16: 31.5GB/s
pcie5-x8: 31.5GB/s
pcie5-x16: 63GB/s
pcie6-x16: 121GB/s

# One link. NVIDIA's architecture white papers: Pascal, Volta, Ampere, Hopper, Blackwell, Grace Hopper.
nvlink1: 20GB/s
nvlink2: 25GB/s
nvlink3: 25GB/s
nvlink4: 25GB/s
nvlink5: 50GB/s
nvlink-c2c: 450GB/s

# One Infinity Fabric link between GPUs. AMD's CDNA 2 and CDNA 3 white papers.
xgmi2: 46GB/s
xgmi3: 50GB/s
xgmi4: 64GB/s

# A port of four lanes. InfiniBand Architecture Specification, volume 2: 8b/10b up to QDR, then 64b/66b.
sdr: 8Gbps
ddr: 16Gbps
qdr: 32Gbps
fdr10: 40Gbps
fdr: 54.54Gbps
edr: 100Gbps
hdr100: 100Gbps
hdr: 200Gbps
ndr200: 200Gbps
ndr: 400Gbps
xdr: 800Gbps
