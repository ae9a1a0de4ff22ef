# Figures are from the maker's data sheet for the product that `source` names. `memory` is of one
# GPU (half a K80 or an MI250X), `link` leads to the host, and `nvlinks` counts links of the kind
# `nvlink`. `ids` are PCI vendor and device numbers. `nic` is what such GPUs were usually sold with,
# and `import` assumes it where a file names none. Where two entries fit a file, it takes the first.
# `bridge` marks cards whose NVLinks serve only where a bridge joins two of them, and `domain`
# counts the nodes that one set of NVSwitches joins.
K80: {compute_capability: 37, memory: 240GB/s, link: pcie3-x16, nic: ConnectX-3,
      ids: [10de:102d], source: NVIDIA Tesla K80}
K40: {compute_capability: 35, memory: 288GB/s, link: pcie3-x16, nic: ConnectX-3,
      ids: [10de:1023, 10de:1024], source: NVIDIA Tesla K40}
M60: {compute_capability: 52, memory: 160GB/s, link: pcie3-x16, nic: ConnectX-3,
      ids: [10de:13f2], source: NVIDIA Tesla M60}
P100: {compute_capability: 60, memory: 732GB/s, link: pcie3-x16, nvlink: nvlink1, nvlinks: 4,
       nic: ConnectX-4, ids: [10de:15f9], source: NVIDIA Tesla P100 for NVLink servers}
P100-PCIe: {compute_capability: 60, memory: 732GB/s, link: pcie3-x16, nic: ConnectX-4,
            ids: [10de:15f7, 10de:15f8], source: NVIDIA Tesla P100 for PCIe servers}
P40: {compute_capability: 61, memory: 346GB/s, link: pcie3-x16, nic: ConnectX-4,
      ids: [10de:1b38], source: NVIDIA Tesla P40}
V100: {compute_capability: 70, memory: 900GB/s, link: pcie3-x16, nvlink: nvlink2, nvlinks: 6,
       nic: ConnectX-5, ids: [10de:1db1, 10de:1db5, 10de:1db8], source: NVIDIA V100 SXM2}
V100-PCIe: {compute_capability: 70, memory: 900GB/s, link: pcie3-x16, nic: ConnectX-5,
            ids: [10de:1db4, 10de:1db6], source: NVIDIA V100 PCIe}
T4: {compute_capability: 75, memory: 320GB/s, link: pcie3-x16, nic: ConnectX-5,
     ids: [10de:1eb8], source: NVIDIA T4}
A100: {compute_capability: 80, memory: 2039GB/s, link: pcie4-x16, nvlink: nvlink3, nvlinks: 12,
       nic: ConnectX-6, ids: [10de:20b2], source: NVIDIA A100 80GB SXM}
A100-40GB: {compute_capability: 80, memory: 1555GB/s, link: pcie4-x16, nvlink: nvlink3, nvlinks: 12,
            nic: ConnectX-6, ids: [10de:20b0], source: NVIDIA A100 40GB SXM}
A100-PCIe: {compute_capability: 80, memory: 1935GB/s, link: pcie4-x16, nvlink: nvlink3, nvlinks: 12,
            bridge: yes, nic: ConnectX-6, ids: [10de:20b5, 10de:20f1], source: NVIDIA A100 80GB PCIe}
A40: {compute_capability: 86, memory: 696GB/s, link: pcie4-x16, nvlink: 14.06GB/s, nvlinks: 4,
      bridge: yes, nic: ConnectX-6, ids: [10de:2235], source: NVIDIA A40}
A10: {compute_capability: 86, memory: 600GB/s, link: pcie4-x16, nic: ConnectX-6,
      ids: [10de:2236, 10de:2237], source: NVIDIA A10}
L40S: {compute_capability: 89, memory: 864GB/s, link: pcie4-x16, nic: ConnectX-6,
       ids: [10de:26b9], source: NVIDIA L40S}
H100: {compute_capability: 90, memory: 3350GB/s, link: pcie5-x16, nvlink: nvlink4, nvlinks: 18,
       nic: ConnectX-7, ids: [10de:2330], source: NVIDIA H100 SXM}
H100-PCIe: {compute_capability: 90, memory: 2000GB/s, link: pcie5-x16, nvlink: nvlink4, nvlinks: 12,
            bridge: yes, nic: ConnectX-7, ids: [10de:2331], source: NVIDIA H100 PCIe}
H800: {compute_capability: 90, memory: 3350GB/s, link: pcie5-x16, nvlink: nvlink4, nvlinks: 8,
       nic: ConnectX-7, ids: [10de:2324], source: NVIDIA H800 SXM}
H200: {compute_capability: 90, memory: 4800GB/s, link: pcie5-x16, nvlink: nvlink4, nvlinks: 18,
       nic: ConnectX-7, ids: [10de:2335], source: NVIDIA H200 SXM}
GH200: {compute_capability: 90, memory: 4000GB/s, link: nvlink-c2c, nvlink: nvlink4, nvlinks: 18,
        nic: Slingshot-11, ids: [10de:2342], source: NVIDIA GH200 Grace Hopper Superchip with HBM3}
B200: {compute_capability: 100, memory: 7700GB/s, link: pcie5-x16, nvlink: nvlink5, nvlinks: 18,
       nic: ConnectX-7, ids: [10de:2901], source: NVIDIA HGX B200}
GB200: {compute_capability: 100, memory: 8000GB/s, link: 225GB/s, nvlink: nvlink5, nvlinks: 18,
        domain: 18, nic: ConnectX-7, ids: [10de:2941], source: NVIDIA GB200 NVL72}

# GeForce drivers offer no GPUDirect RDMA, and from the RTX 30 series no peer access over PCIe.
GTX-1080Ti: {compute_capability: 61, memory: 484GB/s, link: pcie3-x16, gdr: no, nic: ConnectX-4,
             ids: [10de:1b06], source: NVIDIA GeForce GTX 1080 Ti}
GTX-1070: {compute_capability: 61, memory: 256GB/s, link: pcie3-x16, gdr: no, nic: ConnectX-4,
           ids: [10de:1b81], source: NVIDIA GeForce GTX 1070}
RTX-3090: {compute_capability: 86, memory: 936GB/s, link: pcie4-x16, nvlink: 14.06GB/s, nvlinks: 4,
           bridge: yes, gdr: no, peer_access: NV, nic: ConnectX-6, ids: [10de:2204],
           source: NVIDIA GeForce RTX 3090}
RTX-4090: {compute_capability: 89, memory: 1008GB/s, link: pcie4-x16, gdr: no, peer_access: NV,
           nic: ConnectX-6, ids: [10de:2684], source: NVIDIA GeForce RTX 4090}

# Infinity Fabric stands in the place of NVLink.
MI100: {memory: 1229GB/s, link: pcie4-x16, nvlink: xgmi2, nvlinks: 3, nic: ConnectX-6,
        ids: [1002:738c], source: AMD Instinct MI100}
MI250X: {memory: 1638GB/s, link: 36GB/s, nvlink: xgmi3, nvlinks: 7, nic: Slingshot-11,
         ids: [1002:7408, 1002:740c], source: AMD Instinct MI250X}
MI300X: {memory: 5300GB/s, link: pcie5-x16, nvlink: xgmi4, nvlinks: 7, nic: ConnectX-7,
         ids: [1002:74a1], source: AMD Instinct MI300X}
