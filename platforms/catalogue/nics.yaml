# `rate` is of one port and `link` is the card's slot, from the maker's data sheet for the product
# that `source` names. `ids` are PCI vendor and device numbers.
ConnectX-3: {rate: fdr, link: pcie3-x8, ids: [15b3:1003, 15b3:1007], source: Mellanox ConnectX-3 VPI}
Connect-IB: {rate: fdr, link: pcie3-x16, ids: [15b3:1011], source: Mellanox Connect-IB}
ConnectX-4: {rate: edr, link: pcie3-x16, ids: [15b3:1013], source: Mellanox ConnectX-4 VPI}
ConnectX-5: {rate: edr, link: pcie3-x16, ids: [15b3:1017, 15b3:1019], source: Mellanox ConnectX-5 VPI}
ConnectX-6: {rate: hdr, link: pcie4-x16, ids: [15b3:101b], source: NVIDIA ConnectX-6 InfiniBand}
ConnectX-7: {rate: ndr, link: pcie5-x16, ids: [15b3:1021], source: NVIDIA ConnectX-7 InfiniBand}
ConnectX-8: {rate: xdr, link: pcie6-x16, ids: [15b3:1023], source: NVIDIA ConnectX-8 SuperNIC}
Omni-Path: {rate: 100Gbps, link: pcie3-x16, ids: [8086:24f0], source: Intel Omni-Path HFI 100 Series}
Slingshot-11: {rate: 200Gbps, link: pcie4-x16, ids: [17db:0501], source: HPE Slingshot 200Gb NIC}
EFA: {rate: 100Gbps, link: pcie4-x8, ids: [1d0f:efa0, 1d0f:efa1], source: Amazon EC2 P4 and P5 instances}
